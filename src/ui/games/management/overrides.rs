//! The Override sheet: the IM outranks the app.

use runsheet::engine::count_of;
use runsheet::games::management::wording::{arm_name, clock_text, level_name, outcome_name, risk_name};
use runsheet::games::management::{
    Action, Arm, Attempt, Change, Condition, Effect, Level, MOST_DECISIONS, Outcome, Risk, Step, Target,
};

use super::PlayContext;
use super::seats::pick_seat;
use super::vote::picked_ballot;
use crate::ui::components::{self, Button, View, block, card, chips, secret, setting};
use crate::ui::console::{alternatives, session_clock, timer_control};

pub fn panel(context: &PlayContext) -> Vec<View> {
    let state = context.state;
    let conditions =
        state.scenario.conditions.iter().map(|condition| condition_row(context, condition)).collect();
    // From the vote on, a skip takes the whole decision with it.
    let skip = match state.step(context.now) {
        Step::Vote(_) | Step::TimeUp(_) | Step::Choice | Step::Attempt(Attempt { option: Some(_), .. }) => {
            if state.deliberation().is_some() {
                "Drop this decision"
            } else {
                "Drop this choice"
            }
        }
        Step::Inject(_) => "Drop this inject",
        _ => "Skip this step",
    };
    let steps = views![
        context.ruling(skip, Change::SkipStep),
        context.worded(Action::CallTime),
        context.ruling("End now: contained", Change::End { contained: true }),
        context.ruling("End now: not contained", Change::End { contained: false }),
    ];
    views![
        context.reason_field(),
        card("", "Set a marker", Risk::ALL.into_iter().map(|risk| risk_row(context, risk)).collect()),
        card("", "This step", views![alternatives(steps), results(context), decision(context)]),
        (!state.scenario.conditions.is_empty())
            .then(|| secret("the conditions, to add, lift or resize", conditions)),
        called_roll(context),
        card("", "Counts and clocks", counts(context)),
    ]
}

/// A count that the IM can nudge within `least..=most`.
fn counter(
    context: &PlayContext,
    name: &str,
    shown: &str,
    range: (i64, i64, i64),
    set: &dyn Fn(i64) -> Change,
) -> View {
    components::counter(name, shown, range, &|label, next| context.nudge(label, set(next)))
}

fn risk_row(context: &PlayContext, risk: Risk) -> View {
    let level = |level: Level| {
        context
            .ruling(level_name(level), Change::SetRisk(risk, level))
            .pressed(context.state.board[risk] == level)
    };
    setting(
        risk_name(risk),
        "",
        chips("", &format!("Set {}", risk_name(risk)), Level::ALL.into_iter().map(level).collect()),
    )
}

fn results(context: &PlayContext) -> Option<View> {
    if context.state.attempt().is_some() {
        let set = |outcome: Outcome| context.ruling(outcome_name(outcome), Change::SetOutcome(outcome));
        return Some(setting(
            "Set the roll's result",
            "",
            chips("", "Set the result", Outcome::ALL.into_iter().map(set).collect()),
        ));
    }
    context.state.deliberation()?;
    let set = |label, carried| match picked_ballot(context) {
        Some(ballot) => context.ruling(label, Change::SetVote { ballot, carried }),
        None => Button::waiting(label, "First tap the option and its proposer on the vote screen."),
    };
    Some(setting(
        "Set the vote's result",
        "Whatever the hands",
        chips("", "Set the vote", vec![set("It carries", true), set("It fails", false)]),
    ))
}

fn decision(context: &PlayContext) -> Vec<View> {
    let Some(open) = context.state.deliberation() else { return Vec::new() };
    let timer = context.now.timer_left.map(|left| {
        timer_control(left, &|label, seconds| context.nudge(label, Change::SetTimer { seconds }))
    });
    let left = open.proposals_left;
    let proposals = (!open.has_carried()).then(|| {
        counter(context, "Proposals left", &left.to_string(), (left.into(), 0, 9), &|count| {
            Change::SetProposalsLeft(count as u8)
        })
    });
    let arm = |arm: Arm| {
        let points = open.triangle.points(arm);
        let set = |points: i64| {
            Change::SetTriangle(open.triangle.with(arm, points as u8, None).unwrap_or(open.triangle))
        };
        counter(
            context,
            &format!("Triangle: {}", arm_name(arm)),
            &points.to_string(),
            (points.into(), 1, 8),
            &set,
        )
    };
    views![timer, proposals, Arm::ALL.into_iter().map(arm).collect::<Vec<_>>()]
}

fn condition_row(context: &PlayContext, condition: &Condition) -> View {
    let (view, id) = (context.state.condition_view(condition), || condition.id.clone());
    let Some(held) = context.state.held(&condition.id) else {
        return setting(
            &view.name,
            &view.effect,
            context.ruling("Add", Change::AddCondition(id())).named(format!("Add {}", view.name)).view(),
        );
    };
    let lift = setting(
        &view.name,
        &view.effect,
        context.ruling("Lift", Change::LiftCondition(id())).named(format!("Lift {}", view.name)).view(),
    );
    if !matches!(condition.effect, Effect::Shield(_)) {
        return lift;
    }
    let resize = |steps, decisions| Change::ResizeShield { condition: id(), steps, decisions };
    // One more than the game has decisions stands for lasting to the end.
    let lasting = held.decisions.unwrap_or(MOST_DECISIONS + 1);
    let length = held.decisions.map_or("to the end".to_owned(), |count| count_of(count.into(), "decision"));
    let set_length =
        |count: i64| resize(held.steps, Some(count as u8).filter(|&count| count <= MOST_DECISIONS));
    block(
        "stack tight",
        views![
            lift,
            counter(
                context,
                "Steps it cancels",
                &held.steps.to_string(),
                (held.steps.into(), 1, 3),
                &|steps| resize(steps as u8, held.decisions)
            ),
            counter(
                context,
                "How long it lasts",
                &length,
                (lasting.into(), 1, (MOST_DECISIONS + 1).into()),
                &set_length
            ),
        ],
    )
}

fn called_roll(context: &PlayContext) -> View {
    let call = |target: Target| {
        let label = format!("Target {}", target.number());
        match context.picks.roller {
            Some(seat) => context.closing_button(&label, Action::CallRoll { seat, target }),
            None => Button::waiting(&label, "First tap the seat that acts."),
        }
    };
    let seat =
        pick_seat(context, "Seat that rolls", context.picks.roller, |picks, seat| picks.roller = Some(seat));
    card(
        "",
        "Call a roll outside any option",
        views![seat, chips("fill", "Target", Target::ALL.into_iter().map(call).collect())],
    )
}

fn counts(context: &PlayContext) -> Vec<View> {
    let used = context.state.decisions_used;
    let mut rows = views![counter(
        context,
        "Decisions used",
        &used.to_string(),
        (used.into(), 0, MOST_DECISIONS.into()),
        &|count| Change::SetDecisionsUsed(count as u8)
    )];
    for clock in context.state.clock_views() {
        let set = |hours: i64| Change::SetClock { clock: clock.id.clone(), hours_left: hours as u16 };
        rows.push(counter(
            context,
            &clock.name,
            &clock_text(&clock),
            (clock.minutes_left.max(0) / 60, 0, u16::MAX.into()),
            &set,
        ));
    }
    views![rows, session_clock(context.console)]
}
