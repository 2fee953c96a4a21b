//! The words for every event, refusal and spoken line. Labels that belong to one screen stay with it.

mod buttons;
mod call;
mod debrief;
mod log;
mod opening;
mod refusals;
mod room;
mod round;
mod terms;

pub use buttons::action_text;
pub(super) use call::outcome_text;
pub use debrief::{call_text, ending_story, false_leads, timeline, verdict_text};
pub(super) use log::{describe, label};
pub use opening::quick_answers;
pub(super) use room::{MOVE_LAPSES, WELCOME, turn_title, unmasking};
pub use round::{attempt_words, cover_words, scripted as scripted_words};
pub use terms::*;

use super::state::Phase;
use super::{Aim, Page, State, Step};
use crate::engine::{GamePhase, Now, Script, Status};

pub fn script(state: &State, now: Now) -> Script {
    match state.step() {
        Step::Opening(part) => opening::script(state, part),
        Step::Picks => opening::picks(state),
        Step::Reveal => round::reveal(state),
        Step::Discuss => round::discuss(state),
        Step::Nominate(side) => round::nominate(state, side),
        Step::Act(side) => round::turn(state, side),
        Step::Script(side, scripted) => round::scripted(state, side, scripted, Aim::Usual),
        Step::Report(report) => round::report(state, report),
        Step::RoundEnd => round::end(state, now),
        Step::Transition => round::transition(state),
        Step::Call(open) => call::script(state, open),
        Step::Close(reason, page) => debrief::script(state, reason, page),
    }
}

pub(super) fn status(state: &State) -> Status {
    let (stage, round) = state.stage_and_round();
    let finished = matches!(state.phase, Phase::Closed { page: Page::Done, .. });
    let (phase, progress) = match (state.phase, state.verdict()) {
        (Phase::Opening(_) | Phase::Picks, _) => (GamePhase::Opening, "Opening".to_owned()),
        (Phase::Round(_), _) => (GamePhase::Round, round_name(stage, round)),
        (Phase::Transition, _) => (GamePhase::Transition, format!("After {}", stage_name(stage))),
        (_, Some(verdict)) if finished => (GamePhase::Debrief, ending_name(verdict.ending).0.to_owned()),
        _ => (GamePhase::Debrief, "Debrief".to_owned()),
    };
    Status { phase, progress, finished }
}
