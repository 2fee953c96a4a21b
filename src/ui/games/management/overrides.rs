//! The Override sheet: the IM outranks the app.

use runsheet::engine::count_of;
use runsheet::games::management::wording::{arm_name, clock_text, level_name, outcome_name, risk_name};
use runsheet::games::management::{
    Action, Arm, Attempt, Change, Condition, Effect, Level, MOST_DECISIONS, Outcome, Risk, Step, Target,
};

use super::Table;
use super::seats::pick_seat;
use super::vote::picked_ballot;
use crate::ui::components::{self, Button, View, block, card, chips, secret, setting};
use crate::ui::console::{alternatives, session_clock, timer_control};

pub fn sheet(table: &Table) -> Vec<View> {
    let state = table.state;
    let conditions =
        state.scenario.conditions.iter().map(|condition| condition_row(table, condition)).collect();
    // From the vote on, a skip takes the whole decision with it.
    let skip = match state.step(table.now) {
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
        table.ruling(skip, Change::SkipStep),
        table.worded(Action::CallTime),
        table.ruling("End now: contained", Change::End { contained: true }),
        table.ruling("End now: not contained", Change::End { contained: false }),
    ];
    views![
        table.reason_field(),
        card("", "Set a marker", Risk::ALL.into_iter().map(|risk| risk_row(table, risk)).collect()),
        card("", "This step", views![alternatives(steps), results(table), decision(table)]),
        (!state.scenario.conditions.is_empty())
            .then(|| secret("the conditions, to add, lift or resize", conditions)),
        called_roll(table),
        card("", "Counts and clocks", counts(table)),
    ]
}

/// A count that the IM can nudge within `least..=most`.
fn counter(
    table: &Table,
    name: &str,
    shown: &str,
    range: (i64, i64, i64),
    set: &dyn Fn(i64) -> Change,
) -> View {
    components::counter(name, shown, range, &|label, next| table.nudge(label, set(next)))
}

fn risk_row(table: &Table, risk: Risk) -> View {
    let level = |level: Level| {
        table
            .ruling(level_name(level), Change::SetRisk(risk, level))
            .pressed(table.state.board[risk] == level)
    };
    setting(
        risk_name(risk),
        "",
        chips("", &format!("Set {}", risk_name(risk)), Level::ALL.into_iter().map(level).collect()),
    )
}

fn results(table: &Table) -> Option<View> {
    if table.state.attempt().is_some() {
        let set = |outcome: Outcome| table.ruling(outcome_name(outcome), Change::SetOutcome(outcome));
        return Some(setting(
            "Set the roll's result",
            "",
            chips("", "Set the result", Outcome::ALL.into_iter().map(set).collect()),
        ));
    }
    table.state.deliberation()?;
    let set = |label, carried| match picked_ballot(table) {
        Some(ballot) => table.ruling(label, Change::SetVote { ballot, carried }),
        None => Button::waiting(label, "First tap the option and its proposer on the vote screen."),
    };
    Some(setting(
        "Set the vote's result",
        "Whatever the hands",
        chips("", "Set the vote", vec![set("It carries", true), set("It fails", false)]),
    ))
}

fn decision(table: &Table) -> Vec<View> {
    let Some(open) = table.state.deliberation() else { return Vec::new() };
    let timer = table
        .now
        .timer_left
        .map(|left| timer_control(left, &|label, seconds| table.nudge(label, Change::SetTimer { seconds })));
    let left = open.proposals_left;
    let proposals = (!open.has_carried()).then(|| {
        counter(table, "Proposals left", &left.to_string(), (left.into(), 0, 9), &|count| {
            Change::SetProposalsLeft(count as u8)
        })
    });
    let arm = |arm: Arm| {
        let points = open.triangle.points(arm);
        let set = |points: i64| {
            Change::SetTriangle(open.triangle.with(arm, points as u8, None).unwrap_or(open.triangle))
        };
        counter(
            table,
            &format!("Triangle: {}", arm_name(arm)),
            &points.to_string(),
            (points.into(), 1, 8),
            &set,
        )
    };
    views![timer, proposals, Arm::ALL.into_iter().map(arm).collect::<Vec<_>>()]
}

fn condition_row(table: &Table, condition: &Condition) -> View {
    let (view, id) = (table.state.condition_view(condition), || condition.id.clone());
    let Some(held) = table.state.held(&condition.id) else {
        return setting(
            &view.name,
            &view.effect,
            table.ruling("Add", Change::AddCondition(id())).named(format!("Add {}", view.name)).view(),
        );
    };
    let lift = setting(
        &view.name,
        &view.effect,
        table.ruling("Lift", Change::LiftCondition(id())).named(format!("Lift {}", view.name)).view(),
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
                table,
                "Steps it cancels",
                &held.steps.to_string(),
                (held.steps.into(), 1, 3),
                &|steps| resize(steps as u8, held.decisions)
            ),
            counter(
                table,
                "How long it lasts",
                &length,
                (lasting.into(), 1, (MOST_DECISIONS + 1).into()),
                &set_length
            ),
        ],
    )
}

fn called_roll(table: &Table) -> View {
    let call = |target: Target| {
        let label = format!("Target {}", target.number());
        match table.picks.roller {
            Some(seat) => table.closing_button(&label, Action::CallRoll { seat, target }),
            None => Button::waiting(&label, "First tap the seat that acts."),
        }
    };
    let seat =
        pick_seat(table, "Seat that rolls", table.picks.roller, |picks, seat| picks.roller = Some(seat));
    card(
        "",
        "Call a roll outside any option",
        views![seat, chips("fill", "Target", Target::ALL.into_iter().map(call).collect())],
    )
}

fn counts(table: &Table) -> Vec<View> {
    let used = table.state.decisions_used;
    let mut rows = views![counter(
        table,
        "Decisions used",
        &used.to_string(),
        (used.into(), 0, MOST_DECISIONS.into()),
        &|count| Change::SetDecisionsUsed(count as u8)
    )];
    for clock in table.state.clock_views() {
        let set = |hours: i64| Change::SetClock { clock: clock.id.clone(), hours_left: hours as u16 };
        rows.push(counter(
            table,
            &clock.name,
            &clock_text(&clock),
            (clock.minutes_left.max(0) / 60, 0, u16::MAX.into()),
            &set,
        ));
    }
    views![rows, session_clock(table.console)]
}
