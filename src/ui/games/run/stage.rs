//! The middle of the screen, step by step.

use runsheet::games::run::wording::{action_text, script};
use runsheet::games::run::{Action, Stage, Step};

use super::{PlayContext, futures, hiring, obstacle, panels, payoff};
use crate::ui::components::steps;
use crate::ui::console::{Entry, Scene, alternatives, farewell};

const PARTS: [&str; 5] = ["The offer", "Hiring", "The run", "The payoff", "What now"];

pub fn scene(context: &PlayContext) -> Scene {
    let state = context.state;
    let entry = match state.step() {
        Step::Safety | Step::Getaway => Entry::default(),
        Step::Briefing => Entry::below(views![panels::truth(&state.job)]),
        Step::FirstDie => hiring::first_die(context),
        Step::Hire => {
            Entry { primary: hiring::hire_typed(context), ..Entry::below(hiring::recruits(context)) }
        }
        Step::Questions(seat) => hiring::questions(context, seat),
        Step::Pool => obstacle::entry(context, None),
        Step::Obstacle(die) => obstacle::entry(context, Some(die)),
        Step::Errand(number) => Entry::below(views![alternatives(views![
            context.button("They leave it undone", Action::AbandonSideJob(number))
        ])]),
        Step::Odds => Entry::below(payoff::odds(state)),
        Step::Payoff(next) => payoff::roll(context, next),
        Step::Sharing => payoff::sharing(context),
        Step::Future(seat, future) => futures::entry(context, seat, future),
        Step::Done => {
            let mut entry = farewell(context.console);
            entry.below.insert(0, panels::roster(&state.roster_after().runners));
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
    let natural = state.natural_action().map(|action| context.primary(&action_text(state, &action), action));
    entry.scene(views![part.map(|part| steps(&PARTS, part))], script(state), Vec::new(), natural)
}
