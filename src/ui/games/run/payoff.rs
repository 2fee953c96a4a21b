//! The odds, the rolling, and the sharing out.

use runsheet::games::run::wording::{chance_text, cut_text, grade_name, odds_lines, pay_name, payout_name};
use runsheet::games::run::{Action, Grade, Pay, Payout, State, WAYS};

use super::hiring::waiting;
use super::{PlayContext, board};
use crate::ui::components::{View, block, card, chips, faces, inline, text, thrown};
use crate::ui::console::Entry;

pub fn odds(state: &State) -> Vec<View> {
    let odds = state.odds();
    let chance = |(name, chance): (String, f64)| {
        block("row", views![inline("grow", &name), inline("label", &chance_text(chance))])
    };
    let grades: Vec<Grade> = Grade::ALL.into_iter().filter(|grade| odds.0.contains(grade)).collect();
    let row = |class: &str, name: &str, cell: &dyn Fn(Grade) -> String| {
        block(
            class,
            views![
                inline("grow", name),
                grades.iter().map(|&grade| inline("cell", &cell(grade))).collect::<Vec<_>>()
            ],
        )
    };
    let ways = |pay: Pay| row("row", pay_name(pay), &|grade| grade.ways_to(pay).to_string());
    let each =
        views![row("row label", "", &|grade| grade_name(grade).to_owned()), Vec::from(Pay::ALL.map(ways))];
    let halves = views![
        card(
            "chances",
            "The chance that this pool pays",
            odds_lines(state).into_iter().map(chance).collect()
        ),
        card("chances", &format!("How one die ends, out of {WAYS}"), each)
    ];
    views![block("halves payoff-odds", halves)]
}

pub fn roll(context: &PlayContext, next: Option<usize>) -> Entry {
    let state = context.state;
    let last = state.throws.last().map(|&(_, grade, face, payout)| {
        let is_rich = !matches!(payout, Payout::Pays(Pay::Hundred | Pay::StreetChange));
        let words =
            views![inline("title", &payout_name(payout)), inline("", &format!("{} die", grade_name(grade)))];
        let die =
            block(&format!("thrown shade-{}", grade as u8), views![thrown(&[face], state.throws.len())]);
        card(
            if is_rich { "throw payout success" } else { "throw payout" },
            "",
            views![die, block("grow", words)],
        )
    });
    let real = next.map(|die| {
        let face = |face: u8| {
            context
                .button(&face.to_string(), Action::RollPayoff(Some(face)))
                .detail(&payout_name(state.dice[die].grade.payout(face)))
        };
        card("one-die", "Or tap what a real die shows", views![faces(1..=6, face)])
    });
    Entry {
        above: views![last],
        below: views![real, board::take("haul", state)],
        primary: None,
        ..Entry::default()
    }
}

/// One result is in hand, the best that nobody holds unless another is tapped, and one tap gives it to a runner.
pub fn sharing(context: &PlayContext) -> Entry {
    let state = context.state;
    let in_hand = context.picks.die.or(state.common_pile().first().copied());
    let result = |(die, pay): (usize, Pay)| {
        let holder = match state.holder(die) {
            Some(seat) if state.owner(die) == Some(seat) => format!("{}’s prize", state.name(seat)),
            Some(seat) => state.name(seat).to_owned(),
            None => "Nobody’s yet".to_owned(),
        };
        context.pick(pay_name(pay), in_hand == Some(die), move |picks| picks.die = Some(die)).detail(&holder)
    };
    let runner = |seat: usize| {
        let give = in_hand.map(|die| Action::Give { die, seat });
        context
            .once_picked(state.name(seat), give, "Tap the result that changes hands.")
            .detail(&cut_text(&state.cut(seat)))
            .class("option")
    };
    let title = in_hand
        .and_then(|die| state.dice[die].pay())
        .map_or("The cuts".to_owned(), |pay| format!("Who takes it? {}", pay_name(pay)));
    let below = views![
        card(
            "",
            "The results",
            views![chips("", "The results", state.results().into_iter().map(result).collect())]
        ),
        card(
            "",
            &title,
            views![chips("options", "Who takes it", state.survivors().into_iter().map(runner).collect())]
        ),
        text(
            "hint",
            "Street change or better lets a runner retire. If guns come out, a death is under Crew."
        ),
    ];
    let lacking = context
        .refusal(&Action::Continue)
        .map(|notice| waiting("The cut is agreed", &format!("{} Tap who takes it.", notice.text)));
    Entry { primary: lacking, ..Entry::below(below) }
}
