//! Backing, the stakes, the roll and its result.

use runsheet::games::management::wording::{
    action_text, costs_text, outcome_name, seat_name, strength_text, throw_text,
};
use runsheet::games::management::{Action, Attempt, AttemptStep, DecisionOption, Outcome, Ruling, Target};

use super::PlayContext;
use super::seats::{pick_seat, pick_seats};
use crate::ui::components::{Button, Tone, View, block, card, chips, faces, inline, reading, tag, text};
use crate::ui::console::{Entry, alternatives};

pub fn entry(context: &PlayContext, attempt: &Attempt) -> Entry {
    let decision_option = attempt.option.as_ref().and_then(|id| context.state.scenario.decision_option(id));
    match &attempt.step {
        AttemptStep::Backing(target) => backing(context, attempt, decision_option, *target),
        AttemptStep::Stakes(target) => stakes(context, attempt, decision_option, *target),
        AttemptStep::Settled(ruling) => settled(context, decision_option, ruling),
    }
}

fn backing(
    context: &PlayContext,
    attempt: &Attempt,
    decision_option: Option<&DecisionOption>,
    target: Target,
) -> Entry {
    let (state, specialty) = (context.state, context.picks.specialty);
    let others = state.possible_backers();
    let backers: Vec<_> = others.iter().copied().filter(|seat| context.picks.seats.contains(seat)).collect();
    let support = state.support(&backers, specialty).unwrap_or_default();
    let strength = |(strength, grade)| {
        let ((name, meaning), is_picked) = (strength_text(strength), specialty == Some(strength));
        let is_suggested =
            decision_option.is_some_and(|decision_option| decision_option.plays_to.contains(&strength));
        let toggle = context.local.on_tap(move |picks| picks.specialty = (!is_picked).then_some(strength));
        let button = Button::new(&format!("{name} +{grade}"), toggle).detail(meaning).pressed(is_picked);
        if is_suggested { button.holding(tag(Tone::Good, "fits this option")) } else { button }
    };
    let strengths = attempt
        .actor
        .map(|seat| (seat, state.rules.strengths.of(seat)))
        .filter(|(_, strengths)| !strengths.is_empty());
    let strengths = strengths.map(|(seat, strengths)| {
        let title = format!("Does it play to a strength of the {}? You rule", seat_name(seat));
        card("", &title, views![chips("fill", "Specialty", strengths.into_iter().map(strength).collect())])
    });
    let suggestion = state.suggests_automatic(&support).then(|| {
        text("hint", "Every other seat backs it and a strength applies, so consider skipping the roll.")
    });
    let below = views![
        card(
            "",
            &format!("Backed by · +{}", support.backing()),
            views![pick_seats(context, "Backed by", &others)]
        ),
        strengths,
        odds(target, support.bonus(), decision_option),
        alternatives(views![context.worded(Action::RuleAutomatic), suggestion]),
    ];
    let action = Action::Back { backers, specialty };
    Entry {
        below,
        primary: Some(context.primary(&action_text(state, &action, context.now), action)),
        ..Entry::default()
    }
}

fn stakes(
    context: &PlayContext,
    attempt: &Attempt,
    decision_option: Option<&DecisionOption>,
    target: Target,
) -> Entry {
    let (bonus, thrower) =
        (attempt.support.bonus(), context.picks.seat.filter(|&seat| context.state.seating.is_seated(seat)));
    let face = |face: u8| {
        let outcome = target.outcome(i32::from(face) + i32::from(bonus));
        let button = context.button(&face.to_string(), Action::Roll { face: Some(face), thrower });
        button
            .class(["success", "partial", "failure"][outcome as usize])
            .named(format!("{face}: {}", outcome_name(outcome)))
    };
    let below = views![
        odds(target, bonus, decision_option),
        card("", "Tap what the die shows, or let the app roll", views![faces(1..=20, face)]),
        card(
            "",
            "Thrown by",
            views![pick_seat(context, "Thrown by", thrower.or(attempt.actor), |picks, seat| picks.seat =
                Some(seat))]
        ),
    ];
    let action = Action::Roll { face: None, thrower };
    Entry {
        below,
        primary: Some(context.primary(&action_text(context.state, &action, context.now), action)),
        ..Entry::default()
    }
}

fn settled(context: &PlayContext, decision_option: Option<&DecisionOption>, ruling: &Ruling) -> Entry {
    let outcome = ruling.outcome();
    let class = ["card throw success", "card throw partial", "card throw failure"][outcome as usize];
    let (face, detail) = match ruling {
        Ruling::Thrown(throw) => (throw.face.to_string(), throw_text(throw)),
        Ruling::NotInDoubt => ("✓".to_owned(), "Not in doubt, so no roll. Its costs still apply.".to_owned()),
        Ruling::Automatic => ("✓".to_owned(), "Ruled automatic. Its costs still apply.".to_owned()),
        Ruling::Overridden(_) => ("!".to_owned(), "Set by override.".to_owned()),
    };
    let result = block(class, reading(&face, 1, outcome_name(outcome), &detail));
    let doubt = || {
        context.button(
            "Rule it in doubt",
            Action::RuleInDoubt(
                decision_option.and_then(|decision_option| decision_option.target).unwrap_or(Target::MIDDLE),
            ),
        )
    };
    let others = views![
        (*ruling == Ruling::NotInDoubt).then(doubt),
        (matches!(ruling, Ruling::Thrown(_)) && outcome != Outcome::Success)
            .then(|| context.worded(Action::Retry)),
    ];
    Entry { above: views![result], below: views![alternatives(others)], primary: None, ..Entry::default() }
}

/// Each outcome with its chance, its faces and what it would mean.
fn odds(target: Target, bonus: u8, decision_option: Option<&DecisionOption>) -> View {
    let harm =
        decision_option.map(|decision_option| decision_option.complication).filter(|steps| !steps.is_none());
    let meanings = [
        "as intended".to_owned(),
        "it works, with a story complication".to_owned(),
        harm.map_or("the result comes late".to_owned(), |steps| format!("late, and {}", costs_text(steps))),
    ];
    let cell = |outcome: Outcome| {
        let (chance, class) =
            (target.odds(bonus)[outcome as usize], ["success", "partial", "failure"][outcome as usize]);
        block(
            class,
            views![
                inline("label", &format!("{chance}% {}", outcome_name(outcome))),
                inline("detail", &meanings[outcome as usize])
            ],
        )
    };
    card(
        "",
        &format!("Target {} · d20 + {bonus}", target.number()),
        views![block("odds", Outcome::ALL.into_iter().map(cell).collect())],
    )
}
