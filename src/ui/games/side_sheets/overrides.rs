//! The Override sheet.

use runsheet::games::side_sheets::wording::{count_name, outcome_name, row_name};
use runsheet::games::side_sheets::{Change, Count, MOST_COUNTED, Outcome, Rating, Row, Sheet, Step};

use super::{Table, choice};
use crate::ui::components::{View, block, card, counter};
use crate::ui::console::{alternatives, break_button, session_clock};

const COUNTED: (i64, i64) = (0, MOST_COUNTED as i64);

pub fn sheet(table: &Table) -> Vec<View> {
    let (state, troupe) = (table.state, &table.state.troupe);
    let picked = table.pick_sheet("Sheet", troupe.characters().chain(troupe.side_sheets()).collect());
    let drop = state
        .has_something_at_hand()
        .then(|| table.ruling("Leave this part out", Change::Drop).detail("what was spent stays spent"));
    let evening = views![
        table.ruled_count("Tension", troupe.tension, COUNTED, &Change::Tension),
        session_clock(table.console),
        alternatives(views![drop, break_button(table.console)]),
    ];
    views![
        table.reason_field(),
        roll(table),
        picked.map(|(sheet, picker)| card("", "", views![picker, counts(table, sheet)])),
        card("", "", evening)
    ]
}

fn roll(table: &Table) -> Option<View> {
    let rows = match &table.state.step {
        Step::Thrown(roll) => {
            let side = |name, is_success| {
                let button = |row| {
                    let outcome = Outcome { is_success, row };
                    table
                        .ruling(row_name(row), Change::Outcome(outcome))
                        .named(outcome_name(outcome))
                        .pressed(outcome == roll.outcome)
                };
                choice(name, Row::ALL.map(button).into())
            };
            views![side("Success", true), side("Failure", false)]
        }
        Step::Spending(_, purse) => {
            let set = |label: &str, left: i64| table.nudge(label, Change::Purse(left as u16));
            views![counter(
                "Left to spend",
                &purse.left.to_string(),
                (purse.left.into(), 0, u16::MAX.into()),
                &set
            )]
        }
        _ => return None,
    };
    Some(card("", "", rows))
}

fn counts(table: &Table, sheet: &Sheet) -> Vec<View> {
    let id = || sheet.id.clone();
    let count = |count| {
        table.ruled_count(count_name(count), sheet.count(count), COUNTED, &|value| {
            Change::Count(id(), count, value)
        })
    };
    let tag = |(index, tag): (u8, &Rating)| {
        table.nudge(&tag.name, Change::Exhausted(id(), index, !tag.is_exhausted)).pressed(tag.is_exhausted)
    };
    let standing = match sheet.side() {
        None => block("row wrap nudges", Count::ALL.map(count).into()),
        Some(side) => choice(
            "Out",
            vec![table.nudge("Face down", Change::Out(id(), !side.is_out)).pressed(side.is_out)],
        ),
    };
    views![
        standing,
        (!sheet.tags.is_empty())
            .then(|| choice("Exhausted", (0..u8::MAX).zip(&sheet.tags).map(tag).collect()))
    ]
}
