//! Gathers a report from a session, leaving out what its options say.

use super::names::Scrubber;
use super::{Account, Entry, FORMAT, Objective, Options, Report, Reported, Zone};
use crate::engine::{
    AnySession, Audience, Improvement, LineKind, MINUTE, Scenario, Session, TimedLine, with_asides,
};

const HIDDEN_OVERRIDE: &str = "An override, whose words would give the story away.";

/// `zone` serves for a save that does not say where it was played.
pub fn compile<G: Reported>(session: &Session<G>, options: Options, zone: Zone) -> Report {
    let account = G::account(session, options.spoilers);
    let scrubber = Scrubber::new(&account.attendance, &session.desk().review);
    let scrub = |typed: &str| if options.names { typed.to_owned() } else { scrubber.scrub(typed) };
    let (mut lines, tells_reasons) = (Vec::<TimedLine>::new(), options.spoilers || account.verdict.is_some());
    for entry in session.entries().iter().take(session.position()) {
        for mut event in entry.events.iter().filter(|event| options.spoilers || !G::spoils(event)).cloned() {
            if !options.names {
                G::anonymise(&mut event, &scrub);
            }
            for line in G::describe(session.scenario(), session.setup(), &event) {
                match lines.last_mut() {
                    Some(ruling) if line.kind == LineKind::Reason && tells_reasons => {
                        ruling.line.text.extend([" ", &line.text])
                    }
                    _ => lines.push(line.timed(entry.at, &session.desk().clock)),
                }
            }
        }
    }
    let zone = session.desk().zone.map_or(zone, Zone);
    Report {
        game: G::NAME,
        scenario: session.scenario().title(),
        ..assemble(session, account, lines, options, zone, &scrub)
    }
}

fn assemble(
    session: &dyn AnySession,
    mut account: Account,
    lines: Vec<TimedLine>,
    options: Options,
    zone: Zone,
    scrub: &dyn Fn(&str) -> String,
) -> Report {
    let (desk, is_draft) = (session.desk(), account.verdict.is_none());
    let review = &desk.review;
    let named = |name: &str| if options.names { name.trim().to_owned() } else { String::new() };
    let written = |lines: &[String]| {
        lines.iter().filter(|line| !line.trim().is_empty()).map(|line| scrub(line.trim())).collect()
    };
    account.attendance.iter_mut().for_each(|attendee| attendee.name = named(&attendee.name));
    let typed = account.listings.iter_mut().filter(|listing| listing.is_typed);
    typed.flat_map(|listing| listing.rows.iter_mut().flatten()).for_each(|cell| *cell = scrub(cell));
    let span = (desk.clock.started, lines.last().map_or(desk.clock.started, |last| last.at));

    let mut desk = desk.clone();
    // What the table said in the debrief has a topic. The facilitator's own notes have none, and may hold anything.
    desk.notes.retain(|note| options.spoilers || !note.topic.is_empty());
    desk.notes.iter_mut().for_each(|note| note.text = scrub(&note.text));
    let entry = |TimedLine { at, mut line }: TimedLine| {
        let is_open = match line.audience {
            Audience::Room => true,
            Audience::Table(_) => options.spoilers || !is_draft,
            Audience::Facilitator => options.spoilers,
        };
        let kind = match line.kind {
            LineKind::Note => "note",
            LineKind::Halt => "pause",
            LineKind::Override => "override",
            LineKind::Play | LineKind::Detail if is_open => "play",
            LineKind::Play | LineKind::Detail | LineKind::Reason => return None,
        };
        if line.kind == LineKind::Override && !is_open {
            HIDDEN_OVERRIDE.clone_into(&mut line.text);
        }
        let rule = line.rule.map(|rule| rule.to_string()).unwrap_or_default();
        Some(Entry { time: zone.iso(at), kind, text: line.text, rule, at })
    };
    let objective =
        |(index, text)| Objective { text, rating: review.rating(index).map(|rating| rating.name()) };
    let action = |action: &Improvement| Improvement {
        action: scrub(action.action.trim()),
        owner: named(&action.owner),
        ..action.clone()
    };
    Report {
        runsheet: "report",
        format: FORMAT,
        title: if review.title.trim().is_empty() { session.title() } else { scrub(&session.title()) },
        game: "",
        scenario: String::new(),
        is_draft,
        has_names: options.names,
        has_spoilers: options.spoilers,
        started: zone.iso(span.0),
        ended: zone.iso(span.1),
        minutes_played: session.played_at_last_action().max(0).saturating_add(MINUTE / 2) / MINUTE,
        organisation: review.organisation.trim().to_owned(),
        facilitator: named(&review.facilitator),
        attendees: named(&review.attendance),
        observers: named(&review.observers),
        summary: scrub(review.summary.trim()),
        objectives: std::mem::take(&mut account.objectives).into_iter().enumerate().map(objective).collect(),
        strengths: written(&review.strengths),
        gaps: written(&review.gaps),
        actions: review
            .actions
            .iter()
            .filter(|action| !action.action.trim().is_empty())
            .map(action)
            .collect(),
        account,
        timeline: with_asides(lines, &desk, None).into_iter().filter_map(entry).collect(),
        zone,
        span,
    }
}
