//! The ordinary ways to go on, for tests.

use crate::engine::Now;
use crate::games::management::{
    Action, AttemptStep, Ballot, Mark, Motion, Page, Seat, State, Step, Triangle,
};

/// Seats are alike in a vote and in backing, so each count is listed once, with the first seats.
pub(crate) fn legal_actions(state: &State, now: Now) -> Vec<Action> {
    if now.halt.is_some() {
        return Vec::new();
    }
    let mut actions: Vec<Action> = state.natural_action(now).into_iter().collect();
    match state.step(now) {
        Step::ClockDue(clock) => actions.push(Action::MarkClock(clock.clone(), Mark::Met)),
        Step::Containment => actions.push(Action::Declare { contained: !state.looks_contained() }),
        Step::Choice => actions.extend(choices(state)),
        Step::Triangle(_) => actions.extend(Triangle::all().map(Action::SetTriangle)),
        Step::Vote(_) => actions.extend(votes(state)),
        Step::Attempt(attempt) => match &attempt.step {
            AttemptStep::Backing(_) => actions.extend(backings(state, attempt.actor)),
            AttemptStep::Stakes(_) => {
                actions.extend((1..=20).map(|face| Action::Roll { face: Some(face), thrower: None }))
            }
            AttemptStep::Settled(_) => {}
        },
        Step::Close(_, Page::Verdict | Page::Replay(_) | Page::Questions) => {
            actions.push(Action::ShortenDebrief)
        }
        _ => {}
    }
    actions
}

fn choices(state: &State) -> Vec<Action> {
    let mut choices = Vec::new();
    for decision_option in state.options_on_offer() {
        choices.extend(
            state
                .seating
                .seats()
                .into_iter()
                .map(|seat| Action::Choose { option: decision_option.id.clone(), by: Some(seat) }),
        );
    }
    choices
}

fn votes(state: &State) -> Vec<Action> {
    let options = state
        .options_on_offer()
        .into_iter()
        .map(|decision_option| Motion::Option(decision_option.id.clone()));
    let purchases =
        state.conditions_on_offer().into_iter().map(|condition| Motion::Buy(condition.id.clone()));
    let seats = state.seating.seats();
    let mut votes = Vec::new();
    for motion in options.chain(purchases).filter(|motion| state.check_motion(motion).is_ok()) {
        for &proposer in &seats {
            votes.extend(
                prefixes(&seats)
                    .map(|hands| Action::Vote(Ballot { motion: motion.clone(), proposer, hands })),
            );
        }
    }
    votes
}

fn backings(state: &State, actor: Option<Seat>) -> Vec<Action> {
    let strengths = actor.map(|seat| state.rules.strengths.of(seat)).unwrap_or_default();
    let mut backings = Vec::new();
    for specialty in strengths.into_iter().map(|(strength, _)| Some(strength)).chain([None]) {
        backings
            .extend(prefixes(&state.possible_backers()).map(|backers| Action::Back { backers, specialty }));
    }
    backings
}

fn prefixes(seats: &[Seat]) -> impl Iterator<Item = Vec<Seat>> {
    (0..=seats.len()).map(|count| seats[..count].to_vec())
}
