//! An evening of Side Sheets, as its report tells it.

use super::wording::{bonus_terms, call_title, outcome_name, purse_text, ratings_text, standing_text};
use super::{CampaignState, Count, Event, Numbers, Roll, Setup, Sheet, SideSheets, State, Step};
use crate::documents::report::{
    Chart, HasReport, Listing, Point, ReportData, Series, Typed, Verdict, Visitor, fact, replay,
};
use crate::engine::{MINUTE, Session, count_of};

/// A roll that was kept, with the situation that it was for and its boons or banes.
struct Kept {
    roll: Roll,
    situation: String,
    earned: u16,
}

impl HasReport for SideSheets {
    fn report_data(session: &Session<SideSheets>, spoilers: bool) -> ReportData {
        let (state, cast) = (session.state(), session.scenario());
        let start = &session.setup().campaign;
        let mut versions = start.sheets.clone();
        let mut kept = Vec::new();
        replay(session, |_, event, then| match (event, &then.step) {
            (Event::Written { sheet, .. }, _) => versions.push(sheet.clone()),
            (&Event::Kept { earned, .. }, Step::Spending(roll, _)) => {
                let told = then.situation().filter(|it| spoilers && !state.is_left_out(it));
                let situation = told.map(|it| cast.fill(&it.title)).unwrap_or_default();
                kept.push(Kept { roll: roll.clone(), situation, earned });
            }
            _ => {}
        });
        // The table may meet the situations that are left on another evening.
        let is_truth_told = spoilers && state.next_situation().is_none() && !cast.truth.is_blank();
        let mut listings = vec![rolls(&kept), sheets(&state.campaign)];
        listings.extend(is_truth_told.then(|| Listing {
            title: "What was really going on",
            paragraphs: vec![cast.reveal(&cast.truth)],
            ..Listing::default()
        }));
        let numbers = if cast.numbers == Numbers::USUAL {
            "The usual ones."
        } else {
            "This cast changes some of them."
        };
        ReportData {
            premise: cast.fill(&cast.summary),
            is_pastime: true,
            verdict: state.is_over().then(|| verdict(state, &kept)),
            chart: chart(points(session)),
            listings,
            house_rules: vec![
                fact("Doubling down", "It could be repeated, and no result passed Legendary (S6)."),
                fact("The wider rules' numbers", numbers),
            ],
            ..attendance(&versions)
        }
    }

    fn typed_in_setup(setup: &mut Setup, each: Visitor) {
        setup.campaign.sheets.iter_mut().for_each(|sheet| typed_on(sheet, each));
    }

    /// A sheet, a stat or a tag may have been named after a player.
    fn typed_in(event: &mut Event, each: Visitor) {
        let typed: Vec<&mut String> = match event {
            Event::Called(call) => {
                let tag = call.tag.iter_mut().map(|tag| &mut tag.name);
                tag.chain([&mut call.roller.name, &mut call.sheet.name, &mut call.stat.name]).collect()
            }
            Event::Bought { subject, .. } => vec![subject],
            Event::Threatened { sheet, .. }
            | Event::WentOut(sheet)
            | Event::Rested(sheet)
            | Event::Removed(sheet) => {
                vec![&mut sheet.name]
            }
            Event::Stressed { character, instead_of, .. } => {
                instead_of.iter_mut().chain([&mut character.name]).collect()
            }
            Event::Awarded(characters) => {
                characters.iter_mut().map(|character| &mut character.name).collect()
            }
            Event::Raised { payer: character, name, .. } | Event::TagBought { character, name, .. } => {
                vec![&mut character.name, name]
            }
            Event::Written { sheet, .. } => return typed_on(sheet, each),
            Event::Overridden { subject, reason, .. } => {
                each(Typed::Reason, reason);
                vec![subject]
            }
            _ => Vec::new(),
        };
        typed.into_iter().for_each(|words| each(Typed::Words, words));
    }

    fn spoils(event: &Event) -> bool {
        matches!(event, Event::Framed(Some(_)))
    }
}

fn typed_on(sheet: &mut Sheet, each: Visitor) {
    sheet.character_mut().into_iter().for_each(|character| each(Typed::Player, &mut character.player));
    let ratings = sheet.stats.iter_mut().chain(&mut sheet.tags).map(|rating| &mut rating.name);
    ratings.chain([&mut sheet.name, &mut sheet.about]).for_each(|words| each(Typed::Words, words));
}

/// Whoever has played each character, under its latest name. `versions` are the sheets as they were written.
fn attendance(versions: &[Sheet]) -> ReportData {
    let mut report_data = ReportData::default();
    for sheet in versions {
        let last = versions.iter().rfind(|other| other.id == sheet.id).unwrap_or(sheet);
        sheet.character().into_iter().for_each(|character| report_data.seat(&last.name, &character.player));
    }
    report_data
}

fn verdict(state: &State, kept: &[Kept]) -> Verdict {
    let successes = kept.iter().filter(|kept| kept.roll.outcome.is_success).count();
    let doubled = kept.iter().filter(|kept| kept.roll.throws.len() > 1).count();
    let through = kept.iter().filter(|kept| !kept.roll.call.is_own_sheet()).count();
    let out = state.campaign.sheets.iter().filter(|sheet| sheet.is_out()).count();
    Verdict {
        headline: format!(
            "Evening {}: {successes} of {} succeeded",
            state.evening,
            count_of(kept.len(), "roll")
        ),
        details: vec![format!(
            "The table made {} through a side sheet, and doubled down on {}. It ended with {} face down, and tension at {}.",
            count_of(through, "roll"),
            count_of(doubled, "roll"),
            count_of(out, "side sheet"),
            state.campaign.tension
        )],
    }
}

fn values(campaign: &CampaignState) -> Vec<u8> {
    let total =
        |count| campaign.sheets.iter().fold(0, |total: u8, sheet| total.saturating_add(sheet.count(count)));
    vec![total(Count::Drive), total(Count::Stress), campaign.tension]
}

fn point(label: String, minute: i64, campaign: &CampaignState) -> Point {
    Point { label, mark: String::new(), minute, values: values(campaign) }
}

/// A roll's point takes in what it cost and what it bought. What happens between two rolls has a point of its own.
fn points(session: &Session<SideSheets>) -> Vec<Point> {
    const BETWEEN: &str = "Between";
    let mut points = vec![point("Start".to_owned(), 0, &session.setup().campaign)];
    // Whether the roll is still being settled, and the last action that was part of it.
    let (mut is_settling, mut settled_by) = (false, None);
    replay(session, |entry, event, state| {
        let (action, minute) = (Some(std::ptr::from_ref(entry)), entry.played / MINUTE);
        if matches!(event, Event::Kept { .. }) {
            points.push(point(format!("Roll\u{A0}{}", state.rolls), minute, &state.campaign));
            is_settling = true;
        }
        let (now, is_of_roll) = (values(&state.campaign), is_settling || settled_by == action);
        if is_of_roll {
            (is_settling, settled_by) = (matches!(state.step, Step::Spending(..) | Step::Harm(_)), action);
        }
        match points.last_mut() {
            _ if matches!(state.step, Step::Called(_) | Step::Thrown(_)) => {}
            Some(last) if is_of_roll || last.label == BETWEEN || last.values == now => last.values = now,
            _ => points.push(point(BETWEEN.to_owned(), minute, &state.campaign)),
        }
    });
    points
}

fn chart(points: Vec<Point>) -> Chart {
    let series = |(lane, name): (usize, &'static str)| {
        let most = points.iter().filter_map(|point| point.values.get(lane).copied()).fold(3, u8::max);
        Series::counting(name, most, lane > 0)
    };
    Chart {
        title: "The table after each roll",
        key: "Drive and stress are the characters' totals. Drive is spent to improve a roll, and tension is trouble that the GM holds in reserve.",
        series: ["Drive", "Stress", "Tension"].into_iter().enumerate().map(series).collect(),
        points,
    }
}

fn rolls(kept: &[Kept]) -> Listing {
    let row = |Kept { roll, situation, earned }: &Kept| {
        let faces: Vec<String> = roll.throws.iter().map(|throw| throw.face.to_string()).collect();
        vec![
            format!("{situation}\n{}", call_title(&roll.call)).trim_start().to_owned(),
            format!("+{}: {}", roll.call.bonus(), bonus_terms(&roll.call)),
            roll.call.difficulty.to_string(),
            faces.join(", then "),
            format!("{}, {}", outcome_name(roll.outcome), purse_text(roll.outcome.is_success, *earned)),
        ]
    };
    Listing {
        title: "The rolls",
        columns: &["Roll", "Bonus", "Difficulty", "The die", "Result"],
        rows: kept.iter().map(row).collect(),

        ..Listing::default()
    }
}

fn sheets(campaign: &CampaignState) -> Listing {
    let row = |sheet: &Sheet| {
        vec![
            sheet.name.clone(),
            standing_text(campaign, sheet),
            ratings_text(&sheet.stats),
            ratings_text(&sheet.tags),
        ]
    };
    Listing {
        title: "The sheets as they stand",
        columns: &["Sheet", "Standing", "Stats", "Tags"],
        rows: campaign.characters().chain(campaign.side_sheets()).map(row).collect(),

        ..Listing::default()
    }
}
