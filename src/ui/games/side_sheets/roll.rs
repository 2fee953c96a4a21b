//! The throw, its result, and doubling down.

use runsheet::games::side_sheets::wording::{bonus_terms, needs_text, outcome_name, purse_text, sum_text};
use runsheet::games::side_sheets::{Action, Call, Die, Outcome, Roll};

use super::PlayContext;
use crate::ui::components::{View, block, card, faces, group, inline, live, reading, text};
use crate::ui::console::{Entry, Panel, alternatives};

pub fn called(context: &PlayContext, call: &Call) -> Entry {
    let sum = format!("Bonus +{}: {}", call.bonus(), bonus_terms(call));
    let die = card("", "Tap what the die shows", views![die(context, call, None, Action::Throw)]);
    let primary = context.primary("Let the app roll", Action::Throw(Die::App));
    Entry {
        primary: Some(primary),
        ..Entry::below(views![text("label", &sum), odds(context, call, None), die])
    }
}

pub fn thrown(context: &PlayContext, roll: &Roll) -> Entry {
    let (call, standing) = (&roll.call, Some(roll.outcome));
    let others = views![
        context.button("Double down with the app's die", Action::DoubleDown(Die::App)),
        context.console.panel_button("Set the row by hand", Panel::Override),
    ];
    let again = views![
        odds(context, call, standing),
        die(context, call, standing, Action::DoubleDown),
        alternatives(others)
    ];
    let title = format!("To double down, throw again and tap the face · needs {}", needs_text(call));
    Entry { above: views![result(roll)], ..Entry::below(views![card("", &title, again)]) }
}

pub fn result(roll: &Roll) -> View {
    let face = roll.throws.last().map(|throw| throw.face.to_string()).unwrap_or_default();
    live(
        if roll.outcome.is_success { "card throw success" } else { "card throw failure" },
        reading(&face, roll.throws.len(), &outcome_name(roll.outcome), &sum_text(roll)),
    )
}

/// What the next throw may bring, from the worst to the best.
pub fn odds(context: &PlayContext, call: &Call, standing: Option<Outcome>) -> View {
    let cell = |(outcome, chance, earned): (Outcome, u8, u16)| {
        let label = format!("{chance}% · {}", purse_text(outcome.is_success, earned));
        let class = if outcome.is_success { "success" } else { "failure" };
        block(class, views![inline("label", &label), inline("detail", &outcome_name(outcome))])
    };
    group("odds", "Odds", context.state.prospects(call, standing).into_iter().map(cell).collect())
}

fn die(context: &PlayContext, call: &Call, standing: Option<Outcome>, action: fn(Die) -> Action) -> View {
    faces(1..=20, |face| {
        let outcome = call.outcome(face, standing);
        context
            .button(&face.to_string(), action(Die::Face(face)))
            .class(if outcome.is_success { "success" } else { "" })
            .named(format!("{face}: {}", outcome_name(outcome)))
    })
}
