//! What the whole room may see. An obstacle is in it only once the crew have faced it.

use super::wording::{cut_text, die_title, future_name, odds_lines, script, status};
use super::{Grade, Move, Pay, Payout, Stage, State, Step};
use crate::engine::Scenario;

#[derive(Debug, PartialEq)]
pub struct RoomView {
    pub title: String,
    pub progress: String,
    pub heading: String,
    pub step: Step,
    pub words: Vec<String>,
    pub job_pool: Vec<DieView>,
    pub payoff_pool: Vec<DieView>,
    /// Each with who holds it.
    pub results: Vec<(Pay, Option<String>)>,
    pub last_move: Option<Move>,
    pub last_throw: Option<(Grade, u8, Payout)>,
    pub odds: Vec<(String, f64)>,
    pub crew: Vec<MemberView>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct DieView {
    pub grade: Grade,
    pub title: String,
    /// The die is being faced, or is the next to be rolled.
    pub is_at_hand: bool,
    /// How many dice had reached the payoff pool, if this was the last of them.
    pub arrival: Option<usize>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct MemberView {
    pub name: String,
    pub is_dead: bool,
    /// The runner's trade, then their cut, and then their future.
    pub note: String,
}

impl RoomView {
    pub fn of(state: &State) -> RoomView {
        let (step, script) = (state.step(), script(state));
        let die = |die: usize| DieView {
            grade: state.dice[die].grade,
            title: die_title(state, die),
            is_at_hand: [Step::Obstacle(die), Step::Payoff(Some(die))].contains(&step),
            arrival: (state.stage == Stage::Running && state.arrivals.last() == Some(&die))
                .then_some(state.arrivals.len()),
        };
        let member = |seat: usize| MemberView {
            name: state.name(seat).to_owned(),
            is_dead: !state.is_alive(seat),
            note: match state.crew[seat].future {
                _ if !state.is_alive(seat) => "Dead".to_owned(),
                Some(future) => future_name(future).to_owned(),
                None if state.stage >= Stage::Sharing => cut_text(&state.cut(seat)),
                None => state.runner(seat).map(|runner| runner.trade.clone()).unwrap_or_default(),
            },
        };
        let result = |(die, pay)| (pay, state.holder(die).map(|seat| state.name(seat).to_owned()));
        RoomView {
            title: state.job.title(),
            progress: status(state).progress,
            heading: script.title,
            step,
            words: script.say,
            job_pool: state.job_pool().into_iter().map(die).collect(),
            payoff_pool: state.payoff_pool().into_iter().map(die).collect(),
            results: state.results().into_iter().map(result).collect(),
            last_move: state.last_move.clone(),
            last_throw: state.throws.last().map(|&(_, grade, face, payout)| (grade, face, payout)),
            odds: if step == Step::Odds { odds_lines(state) } else { Vec::new() },
            crew: (0..state.crew.len()).map(member).collect(),
        }
    }
}
