//! The middle of the screen, step by step.

use runsheet::games::run::wording::{action_text, script};
use runsheet::games::run::{Action, Stage, Step};

use super::{Table, futures, hiring, obstacle, payoff, sheets};
use crate::ui::components::steps;
use crate::ui::console::{Entry, Scene, alternatives, farewell};

const PARTS: [&str; 5] = ["The offer", "Hiring", "The run", "The payoff", "What now"];

pub fn scene(table: &Table) -> Scene {
    let state = table.state;
    let entry = match state.step() {
        Step::Safety | Step::Getaway => Entry::default(),
        Step::Briefing => Entry::below(views![sheets::truth(&state.job)]),
        Step::FirstDie => hiring::first_die(table),
        Step::Hire => Entry::below(hiring::recruits(table)),
        Step::Questions(seat) => hiring::questions(table, seat),
        Step::Pool => obstacle::entry(table, None),
        Step::Obstacle(die) => obstacle::entry(table, Some(die)),
        Step::Errand(number) => Entry::below(views![alternatives(views![
            table.button("They leave it undone", Action::AbandonSideJob(number))
        ])]),
        Step::Odds => Entry::below(payoff::odds(state)),
        Step::Payoff(next) => payoff::roll(table, next),
        Step::Sharing => payoff::sharing(table),
        Step::Future(seat, future) => futures::entry(table, seat, future),
        Step::Done => {
            let mut entry = farewell(table.console);
            entry.below.insert(0, sheets::roster(&state.roster_after().runners));
            entry
        }
    };
    let part = match state.stage {
        Stage::Safety | Stage::Briefing => Some(0),
        Stage::Hiring => Some(1),
        Stage::Running => None,
        Stage::Odds | Stage::Payoff | Stage::Sharing => Some(3),
        Stage::Futures => Some(4),
    };
    let natural = state.natural_action().map(|action| table.primary(&action_text(state, &action), action));
    entry.scene(views![part.map(|part| steps(&PARTS, part))], script(state), Vec::new(), natural)
}
