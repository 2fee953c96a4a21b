//! The screens of Comrades.

mod board;
mod call;
mod close;
mod hires;
mod overrides;
mod panels;
mod preparation;
mod roll;
mod set_up;
mod stage;
mod turn;

use std::mem::discriminant;
use std::rc::Rc;

use runsheet::engine::Id;
use runsheet::games::comrades::wording::{action_text, pace_text};
use runsheet::games::comrades::{Action, Aim, Change, Comrades, Plan, Role, Step};
use serde::{Deserialize, Serialize};

use crate::ui::components::{Button, View};
use crate::ui::console::{self, NewGame, Panel, Scene, Screens};
use crate::ui::navigation::Page;

type PlayContext<'a> = console::PlayContext<'a, Comrades>;

const SEATS: Panel = Panel::Game("The seats");
const ANSWERS: Panel = Panel::Game("Quick answers");
const FILES: Panel = Panel::Game("The files");
const CALLERS: Panel = Panel::Game("Who stops the line?");

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Picks {
    plan: Option<Plan>,
    hire: Option<Id>,
    control: Option<Id>,
    /// The outer option is whether one has been tapped. The inner is none for a question not on the card.
    question: Option<Option<Id>>,
    aim: Aim,
    /// The role that holds cover, if the cell wants it for this move.
    holder: Option<Role>,
    nominated: Vec<Plan>,
    fingers: [u8; 3],
    /// What is being typed in the debrief.
    words: [String; 2],
}

impl Screens for Comrades {
    const PITCH: &'static str = "One of three new hires is a fraud. Play the Company that checks them, the cell behind the hire, or both at two tables.";
    const TABLE_SIZE: &'static str = "1 to 6 a table";
    const MARK: &'static str = "M4 6h16v15H4ZM10 3h4v5h-4ZM12 11a2 2 0 1 0 .01 0M8 19q4-4 8 0";
    const IS_EXERCISE: bool = true;
    const PANELS: &'static [Panel] = &[SEATS, ANSWERS, FILES, CALLERS];

    type Picks = Picks;
    type Change = Change;

    fn set_up(game: NewGame<Comrades>) -> Rc<dyn Page> {
        Rc::new(set_up::SetUp::new(game))
    }

    fn step_key(context: &PlayContext) -> String {
        let step = context.state.step();
        let part = match step {
            Step::Opening(part) => format!("{}", part as u8),
            Step::Nominate(side) | Step::Act(side) => format!("{}", side as u8),
            Step::Script(_, script) => format!("{:?}", discriminant(&script.cover)),
            Step::Call(call) => format!("{:?} {}", discriminant(&call.step), call.answers.len()),
            Step::Close(_, page) => format!("{}", page as u8),
            _ => String::new(),
        };
        format!("{:?} {part}", discriminant(&step))
    }

    fn scene(context: &PlayContext) -> Scene {
        let state = context.state;
        Scene {
            pace: pace_text(state.pace(context.played)),
            audience: stage::viewer(context),
            hand_over: stage::hand_over(context),
            banner: stage::whereabouts(context),
            board: board::view(context),
            side: board::side(context),
            tools: vec![
                context.console.panel_button("Seats", SEATS),
                context.console.panel_button("Answers", ANSWERS),
            ],
            panel: match context.console.panel() {
                Some(SEATS) => panels::room(context),
                Some(ANSWERS) => panels::answers(context),
                Some(FILES) => hires::files(context),
                Some(CALLERS) => call::callers(context),
                _ => Vec::new(),
            },
            skip: state.leaving_out().map(|action| context.handler(action)),
            ..stage::scene(context)
        }
    }

    fn overrides(context: &PlayContext) -> Vec<View> {
        overrides::panel(context)
    }

    fn overriding(change: Change, reason: String) -> Action {
        Action::Override(change, reason)
    }
}

impl PlayContext<'_> {
    /// A button with the game's own words for the action.
    fn offer(&self, action: Action) -> Button {
        self.closing_button(&action_text(self.state, &action), action)
    }

    fn next(&self, action: Action) -> Option<Button> {
        Some(self.primary(&action_text(self.state, &action), action))
    }
}
