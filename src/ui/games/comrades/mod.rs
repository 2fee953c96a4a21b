//! The screens of Comrades.

mod board;
mod call;
mod close;
mod hires;
mod overrides;
mod preparation;
mod roll;
mod set_up;
mod sheets;
mod stage;
mod turn;

use std::mem::discriminant;
use std::rc::Rc;

use runsheet::engine::Id;
use runsheet::games::comrades::wording::{action_text, pace_text};
use runsheet::games::comrades::{Action, Aim, Change, Comrades, Plan, Role, Step};

use crate::ui::components::{Button, View};
use crate::ui::console::{self, NewGame, Scene, Screens, Sheet};
use crate::ui::navigation::Page;

type Table<'a> = console::Table<'a, Comrades>;

const SEATS: Sheet = Sheet::Game("The seats");
const ANSWERS: Sheet = Sheet::Game("Quick answers");
const FILES: Sheet = Sheet::Game("The files");
const CALLERS: Sheet = Sheet::Game("Who stops the line?");

#[derive(Clone, Default)]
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

    type Picks = Picks;
    type Change = Change;

    fn set_up(game: NewGame<Comrades>) -> Rc<dyn Page> {
        Rc::new(set_up::SetUp::new(game))
    }

    fn step_key(table: &Table) -> String {
        let step = table.state.step();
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

    fn scene(table: &Table) -> Scene {
        let state = table.state;
        Scene {
            pace: pace_text(state.pace(table.played)),
            audience: stage::viewer(table),
            hand_over: stage::hand_over(table),
            banner: stage::whereabouts(table),
            board: board::view(table),
            side: board::side(table),
            tools: vec![
                table.console.sheet_button("Seats", SEATS),
                table.console.sheet_button("Answers", ANSWERS),
            ],
            sheet: match table.console.sheet() {
                Some(SEATS) => sheets::room(table),
                Some(ANSWERS) => sheets::answers(table),
                Some(FILES) => hires::files(table),
                Some(CALLERS) => call::callers(table),
                _ => Vec::new(),
            },
            skip: state.leaving_out().map(|action| table.handler(action)),
            ..stage::scene(table)
        }
    }

    fn overrides(table: &Table) -> Vec<View> {
        overrides::sheet(table)
    }

    fn overriding(change: Change, reason: String) -> Action {
        Action::Override(change, reason)
    }
}

impl Table<'_> {
    /// A button with the game's own words for the action.
    fn offer(&self, action: Action) -> Button {
        self.closing_button(&action_text(self.state, &action), action)
    }

    fn next(&self, action: Action) -> Option<Button> {
        Some(self.primary(&action_text(self.state, &action), action))
    }
}
