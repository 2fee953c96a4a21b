//! The Override sheet.

use runsheet::games::side_sheets::wording::{count_name, outcome_name, row_name};
use runsheet::games::side_sheets::{Change, Count, MOST_COUNTED, Outcome, Rating, Row, Sheet, Step};

use super::{PlayContext, choice};
use crate::ui::components::{View, block, card, counter};
use crate::ui::console::{alternatives, break_button, session_clock};

const COUNTED: (i64, i64) = (0, MOST_COUNTED as i64);

pub fn sheet(context: &PlayContext) -> Vec<View> {
    let (state, campaign) = (context.state, &context.state.campaign);
    let picked = context.pick_sheet("Sheet", campaign.characters().chain(campaign.side_sheets()).collect());
    let drop = state
        .has_something_at_hand()
        .then(|| context.ruling("Leave this part out", Change::Drop).detail("what was spent stays spent"));
    let evening = views![
        context.ruled_count("Tension", campaign.tension, COUNTED, &Change::Tension),
        session_clock(context.console),
        alternatives(views![drop, break_button(context.console)]),
    ];
    views![
        context.reason_field(),
        roll(context),
        picked.map(|(sheet, picker)| card("", "", views![picker, counts(context, sheet)])),
        card("", "", evening)
    ]
}

fn roll(context: &PlayContext) -> Option<View> {
    let rows = match &context.state.step {
        Step::Thrown(roll) => {
            let side = |name, is_success| {
                let button = |row| {
                    let outcome = Outcome { is_success, row };
                    context
                        .ruling(row_name(row), Change::Outcome(outcome))
                        .named(outcome_name(outcome))
                        .pressed(outcome == roll.outcome)
                };
                choice(name, Row::ALL.map(button).into())
            };
            views![side("Success", true), side("Failure", false)]
        }
        Step::Spending(_, purse) => {
            let set = |label: &str, left: i64| context.nudge(label, Change::Purse(left as u16));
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

fn counts(context: &PlayContext, sheet: &Sheet) -> Vec<View> {
    let id = || sheet.id.clone();
    let count = |count| {
        context.ruled_count(count_name(count), sheet.count(count), COUNTED, &|value| {
            Change::Count(id(), count, value)
        })
    };
    let tag = |(index, tag): (u8, &Rating)| {
        context.nudge(&tag.name, Change::Exhausted(id(), index, !tag.is_exhausted)).pressed(tag.is_exhausted)
    };
    let standing = match sheet.side() {
        None => block("row wrap nudges", Count::ALL.map(count).into()),
        Some(side) => choice(
            "Out",
            vec![context.nudge("Face down", Change::Out(id(), !side.is_out)).pressed(side.is_out)],
        ),
    };
    views![
        standing,
        (!sheet.tags.is_empty())
            .then(|| choice("Exhausted", (0..u8::MAX).zip(&sheet.tags).map(tag).collect()))
    ]
}
