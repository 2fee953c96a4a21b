//! The report's pages: a summary, the findings, the decisions, and then the record.

use super::zone::Day;
use super::{Attendee, Decision, Entry, EntryKind, Fact, Listing, Objective, Offer, Report, chart, length};
use crate::documents::document::Block::{self, Bullets, Facts, Group, Text};
use crate::documents::document::{facts, heading, note, table, text};
use crate::engine::{Improvement, count_of};

pub fn document(report: &Report) -> Block {
    let details = [
        findings(report),
        decisions(report),
        report.report_data.listings.iter().flat_map(listing).collect(),
        conduct(report),
    ];
    let parts = vec![
        Group("summary", summary(report)),
        Group("details", details.concat()),
        Group("record", timeline(report)),
    ];
    Group("paper report", parts)
}

fn summary(report: &Report) -> Vec<Block> {
    let report_data = &report.report_data;
    let kind = match (report_data.is_pastime, report.is_draft) {
        _ if report.is_trial => "A trial or rehearsal · No record of a real session",
        (false, true) => "Draft after-action report · A training record",
        (false, false) => "After-action report · A training record",
        (true, true) => "Draft record of play",
        (true, false) => "Record of play",
    };
    let scenario = if report.title == report.scenario {
        String::new()
    } else {
        format!(", scenario “{}”", report.scenario)
    };
    let verdict = match &report_data.verdict {
        Some(verdict) => {
            [heading(3, &verdict.headline)].into_iter().chain(verdict.details.iter().map(text)).collect()
        }
        None => vec![
            heading(3, "No verdict yet"),
            text("The game has not ended. This draft shows it as it stands."),
        ],
    };
    let mut blocks = vec![
        Text("kind", kind.to_owned()),
        heading(1, &report.title),
        Text("premise", report_data.premise.clone()),
        facts(&[
            ("Organisation", report.organisation.clone()),
            ("Held", held(report)),
            (
                if report_data.is_pastime { "Game" } else { "Exercise" },
                format!(
                    "{}{scenario}, with {} of play",
                    report.game,
                    count_of(report.minutes_played as usize, "minute")
                ),
            ),
            ("Attendance", attendance(report)),
            ("Observers", report.observers.clone()),
            ("Facilitator", report.facilitator.clone()),
        ]),
        Group("verdict", [heading(2, "Verdict")].into_iter().chain(verdict).collect()),
    ];
    blocks.extend(section(
        "The facilitator's summary",
        Some(&report.summary).filter(|words| !words.is_empty()).map(text),
    ));
    blocks.extend(section(
        report_data.chart.title,
        [chart::figure(&report_data.chart), note(report_data.chart.key)],
    ));
    let row = |(index, decision): (usize, &Decision)| {
        vec![
            format!("{}. {}", index + 1, decision.title),
            decision.choice.clone(),
            length(decision.seconds),
            decision.chance.clone(),
        ]
    };
    let rows = report_data.decisions.iter().enumerate().map(row).collect();
    blocks.extend(section(
        &format!("{} in brief", report_data.decisions_title),
        filled("brief", &["Decision", "What was decided", "Took", "The die"], rows),
    ));
    blocks.extend(section("Objectives", objectives(&report.objectives)));
    blocks.push(note(small_print(report)));
    blocks
}

fn held(report: &Report) -> String {
    let (zone, (start, end)) = (report.zone, report.span);
    let last_day =
        if zone.day(end) == zone.day(start) { String::new() } else { format!("{}, ", zone.day(end).long()) };
    format!(
        "{}, {} to {last_day}{} ({})",
        zone.day(start).long(),
        zone.time(start),
        zone.time(end),
        zone.name()
    )
}

fn attendance(report: &Report) -> String {
    if !report.attendees.is_empty() {
        return report.attendees.clone();
    }
    let (players, attendance) = (report.report_data.players, &report.report_data.attendance);
    let seat = |Attendee { role, name }: &Attendee| {
        if name.is_empty() { role.clone() } else { format!("{name} ({role})") }
    };
    let seats: Vec<String> = attendance.iter().map(seat).collect();
    let seats = seats.join(if seats.iter().any(|seat| seat.contains(',')) { "; " } else { ", " });
    match players {
        None => format!("{}: {seats}", count_of(attendance.len(), "player")),
        Some(players) if attendance.iter().all(|attendee| attendee.name.is_empty()) => {
            count_of(players, "player")
        }
        Some(players) => format!("{}, among them {seats}", count_of(players, "player")),
    }
}

fn objectives(objectives: &[Objective]) -> Option<Block> {
    if objectives.iter().all(|objective| objective.rating.is_none()) {
        return bullets(&objectives.iter().map(|objective| objective.text.clone()).collect::<Vec<_>>());
    }
    let row = |objective: &Objective| {
        vec![objective.text.clone(), objective.rating.unwrap_or("Not rated").to_owned()]
    };
    filled(
        "ratings",
        &["Objective", "The facilitator's rating (HSEEP scale)"],
        objectives.iter().map(row).collect(),
    )
}

fn small_print(report: &Report) -> String {
    let plan = match report.actions.len() {
        0 => String::new(),
        count => format!("An improvement plan of {} follows. ", count_of(count, "action")),
    };
    let left_out = match (report.has_names, report.has_spoilers) {
        (true, true) => " It gives the scenario away, so keep it from those who have yet to play.",
        (false, true) => {
            " Names are left out. It gives the scenario away, so keep it from those who have yet to play."
        }
        (true, false) => " The story and its secrets are left out.",
        (false, false) => " Names, the story and its secrets are left out.",
    };
    let nature = if report.report_data.is_pastime {
        "This records a game, and everything in its story is invented."
    } else {
        "This records an exercise on an invented incident. It has no score, and is no claim of compliance or readiness."
    };
    let private = if report.has_notes { " It holds the facilitator's private notes." } else { "" };
    format!("{plan}{nature}{left_out}{private}")
}

fn findings(report: &Report) -> Vec<Block> {
    let row = |(index, action): (usize, &Improvement)| {
        let due = Day::parse(&action.due).map_or(action.due.clone(), Day::long);
        let status = if action.is_done { "Done" } else { "Open" };
        vec![format!("{}. {}", index + 1, action.action), action.owner.clone(), due, status.to_owned()]
    };
    let columns = &["Action", "Owner", "Due", "Status"];
    let plan = filled("plan", columns, report.actions.iter().enumerate().map(row).collect());
    [
        section("Strengths", bullets(&report.strengths)),
        section("Gaps", bullets(&report.gaps)),
        section("Improvement plan", plan),
    ]
    .concat()
}

fn decisions(report: &Report) -> Vec<Block> {
    let report_data = &report.report_data;
    let mut blocks: Vec<Block> =
        report_data.decisions.iter().enumerate().map(|(index, it)| decision(index + 1, it)).collect();
    if !blocks.is_empty() {
        let method = "A decision is sound or not by what the table knew at the time. The die settles only what came of it, so it is shown apart.";
        let first = vec![
            heading(2, report_data.decisions_title),
            note(format!("{} {method}", report_data.procedure)),
            blocks.remove(0),
        ];
        blocks.insert(0, Group("kept", first));
    }
    blocks
}

fn decision(number: usize, decision: &Decision) -> Block {
    let option = |offer: &Offer| {
        vec![if offer.is_taken { "✓" } else { "" }.to_owned(), offer.title.clone(), offer.terms.clone()]
    };
    let part = |class, title: &str, lines: &[Fact]| {
        (!lines.is_empty()).then(|| Group(class, vec![Text("part", title.to_owned()), named(lines)]))
    };
    let mut blocks = vec![heading(3, format!("{number}. {}", decision.title))];
    blocks.extend((!decision.situation.is_empty()).then(|| text(&decision.situation)));
    blocks.extend(filled(
        "offers",
        &["Taken", "Option", "As it stood"],
        decision.options.iter().map(option).collect(),
    ));
    blocks.extend(part(
        "judgement",
        decision.judgement_title.unwrap_or("The table's decision"),
        &decision.judgement,
    ));
    blocks.extend(part("luck", "The luck of the die", &decision.luck));
    blocks.extend(part("outcome", "The result", &decision.result));
    Group("decision", blocks)
}

fn listing(listing: &Listing) -> Vec<Block> {
    section(
        listing.title,
        listing.paragraphs.iter().map(text).chain(filled("", listing.columns, listing.rows.clone())),
    )
}

/// How the game was run.
fn conduct(report: &Report) -> Vec<Block> {
    let of_kind = |kind: EntryKind, column: &str| {
        let entries = report.timeline.iter().filter(|entry| entry.kind == kind);
        filled(
            "timed",
            &["Time", column],
            entries.map(|entry| vec![report.zone.time(entry.at), entry.text.clone()]).collect(),
        )
    };
    let overrides = of_kind(EntryKind::Override, "What the facilitator changed")
        .unwrap_or_else(|| text("The facilitator overrode nothing."));
    let rules = [
        named(&report.report_data.house_rules),
        note(
            "Where the game's own text is silent, Runsheet's house rules applied. Its Rules sheet labels each.",
        ),
    ];
    [
        section("Overrides", Some(overrides)),
        section("House rules and settings", rules),
        section("Notes", of_kind(EntryKind::Note, "Note")),
    ]
    .concat()
}

/// Each day has a heading of its own, so a time is never in doubt after midnight.
fn timeline(report: &Report) -> Vec<Block> {
    let zone = report.zone;
    let mut blocks = vec![heading(2, "Full timeline")];
    for day in report.timeline.chunk_by(|one, next| zone.day(one.at) == zone.day(next.at)) {
        let row = |action: &[Entry]| {
            let line = |entry: &Entry| match entry.kind {
                EntryKind::Override => format!("Override: {}", entry.text),
                EntryKind::Note => format!("Note: {}", entry.text),
                _ => entry.text.clone(),
            };
            vec![zone.time(action[0].at), action.iter().map(line).collect::<Vec<_>>().join(" ")]
        };
        let rows = day.chunk_by(|one, next| one.at == next.at && one.kind == next.kind).map(row).collect();
        blocks.push(table(
            "timed",
            &["Time", &format!("{}, {}", zone.day(day[0].at).long(), zone.name())],
            rows,
        ));
    }
    blocks.extend(report.timeline.is_empty().then(|| text("Nothing has happened yet.")));
    blocks
}

/// Nothing, if there is nothing to put under the heading.
fn section(title: &str, blocks: impl IntoIterator<Item = Block>) -> Vec<Block> {
    let mut blocks: Vec<Block> = blocks.into_iter().collect();
    if !blocks.is_empty() {
        blocks.insert(0, heading(2, title));
    }
    blocks
}

fn filled(class: &'static str, columns: &[&str], rows: Vec<Vec<String>>) -> Option<Block> {
    (!rows.is_empty()).then(|| table(class, columns, rows))
}

fn bullets(items: &[String]) -> Option<Block> {
    (!items.is_empty()).then(|| Bullets(items.to_vec()))
}

fn named(lines: &[Fact]) -> Block {
    Facts(
        lines
            .iter()
            .filter(|fact| !fact.text.is_empty())
            .map(|fact| (fact.name.clone(), fact.text.clone()))
            .collect(),
    )
}
