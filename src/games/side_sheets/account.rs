//! An evening of Side Sheets, as its report tells it.

use super::wording::{bonus_terms, call_title, outcome_name, purse_text, ratings_text, standing_text};
use super::{Count, Event, Numbers, Roll, Sheet, SideSheets, State, Step, Troupe};
use crate::engine::{MINUTE, Session, count_of};
use crate::report::{Account, Chart, Listing, Point, Reported, Series, Verdict, fact, replay};

/// A roll that was kept, with the situation that it was for and its boons or banes.
struct Kept {
    roll: Roll,
    situation: String,
    earned: u16,
}

impl Reported for SideSheets {
    fn account(session: &Session<SideSheets>, spoilers: bool) -> Account {
        let (state, cast) = (session.state(), session.scenario());
        let start = &session.setup().troupe;
        let mut versions = start.sheets.clone();
        let (mut kept, mut points) = (Vec::new(), vec![point("Start".to_owned(), 0, start)]);
        replay(session, |entry, event, state| {
            match (event, &state.step) {
                (Event::Written { sheet, .. }, _) => versions.push(sheet.clone()),
                (&Event::Kept { earned, .. }, Step::Spending(roll, _)) => {
                    let situation = state.situation().map(|it| cast.fill(&it.title)).unwrap_or_default();
                    kept.push(Kept { roll: roll.clone(), situation, earned });
                    points.push(point(
                        format!("Roll\u{A0}{}", kept.len()),
                        entry.played / MINUTE,
                        &state.troupe,
                    ));
                }
                _ => {}
            }
            // A roll's point takes in all that follows from it, up to the next call.
            let is_after_roll = !kept.is_empty() && !matches!(state.step, Step::Called(_) | Step::Thrown(_));
            if let Some(last) = points.last_mut().filter(|_| is_after_roll) {
                last.values = values(&state.troupe);
            }
        });
        let mut listings = vec![rolls(&kept), sheets(&state.troupe)];
        listings.extend((spoilers && !cast.truth.is_blank()).then(|| Listing {
            title: "What was really going on",
            paragraphs: vec![cast.reveal(&cast.truth)],
            ..Listing::default()
        }));
        let numbers = if cast.numbers == Numbers::USUAL {
            "The usual ones."
        } else {
            "This cast changes some of them."
        };
        Account {
            premise: cast.fill(&cast.summary),
            is_pastime: true,
            verdict: state.is_over().then(|| verdict(state, &kept)),
            chart: chart(points),
            listings,
            house_rules: vec![
                fact("Doubling down", "It could be repeated, and no result passed Legendary (S6)."),
                fact("The wider rules' numbers", numbers),
            ],
            ..attendance(&versions)
        }
    }

    /// A sheet, a stat or a tag may have been named after a player.
    fn anonymise(event: &mut Event, scrub: &dyn Fn(&str) -> String) {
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
            Event::Written { sheet, .. } => {
                let ratings = sheet.stats.iter_mut().chain(&mut sheet.tags).map(|rating| &mut rating.name);
                ratings.chain([&mut sheet.name]).collect()
            }
            Event::Overridden { subject, reason, .. } => vec![subject, reason],
            _ => Vec::new(),
        };
        typed.into_iter().for_each(|words| *words = scrub(words));
    }

    fn spoils(_: &Event) -> bool {
        false
    }
}

/// Whoever has played each character, under its latest name. `versions` are the sheets as they were written.
fn attendance(versions: &[Sheet]) -> Account {
    let mut account = Account::default();
    for sheet in versions {
        let last = versions.iter().rfind(|other| other.id == sheet.id).unwrap_or(sheet);
        sheet.character().into_iter().for_each(|character| account.seat(&last.name, &character.player));
    }
    account
}

fn verdict(state: &State, kept: &[Kept]) -> Verdict {
    let successes = kept.iter().filter(|kept| kept.roll.outcome.is_success).count();
    let doubled = kept.iter().filter(|kept| kept.roll.throws.len() > 1).count();
    let through = kept.iter().filter(|kept| !kept.roll.call.is_own_sheet()).count();
    let out = state.troupe.sheets.iter().filter(|sheet| sheet.is_out()).count();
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
            state.troupe.tension
        )],
    }
}

fn values(troupe: &Troupe) -> Vec<u8> {
    let total =
        |count| troupe.sheets.iter().fold(0, |total: u8, sheet| total.saturating_add(sheet.count(count)));
    vec![total(Count::Drive), total(Count::Stress), troupe.tension]
}

fn point(label: String, minute: i64, troupe: &Troupe) -> Point {
    Point { label, mark: String::new(), minute, values: values(troupe) }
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
        is_typed: true,
        ..Listing::default()
    }
}

fn sheets(troupe: &Troupe) -> Listing {
    let row = |sheet: &Sheet| {
        vec![
            sheet.name.clone(),
            standing_text(troupe, sheet),
            ratings_text(&sheet.stats),
            ratings_text(&sheet.tags),
        ]
    };
    Listing {
        title: "The sheets as they stand",
        columns: &["Sheet", "Standing", "Stats", "Tags"],
        rows: troupe.characters().chain(troupe.side_sheets()).map(row).collect(),
        is_typed: true,
        ..Listing::default()
    }
}
