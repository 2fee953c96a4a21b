//! The screens of Malware & Management.

mod attempt;
mod board;
mod close;
mod options;
mod overrides;
mod preparation;
mod seats;
mod set_up;
mod side;
mod stage;
mod story;
mod triangle;
mod vote;

use std::rc::Rc;

use runsheet::games::management::wording::{action_text, pace_text};
use runsheet::games::management::{
    Action, Arm, Change, Management, Motion, Risk, Seat, Step, Strength, Triangle,
};

use crate::ui::components::{Button, View};
use crate::ui::console::{self, NewGame, Scene, Screens, Sheet};
use crate::ui::navigation::Page;

type Table<'a> = console::Table<'a, Management>;

const SEATS: Sheet = Sheet::Game("The seats");
const TIPS: Sheet = Sheet::Game("Tips");
const VOICES: Sheet = Sheet::Game("Voices");
const IMPROVISE: Sheet = Sheet::Game("Improvise");
const RUNNING_ORDER: Sheet = Sheet::Game("Running order");
const PREPARATION: Sheet = Sheet::Game("The scenario");

#[derive(Clone, Default)]
pub struct Picks {
    motion: Option<Motion>,
    /// The proposer, the acting seat or the thrower, as the step has it.
    seat: Option<Seat>,
    /// The hands in a vote, or the backers of a roll.
    seats: Vec<Seat>,
    specialty: Option<Strength>,
    /// The arm under the finger, and the setting that letting go would make.
    drag: Option<(Arm, Triangle)>,
    /// The last two different arms that were changed, latest first.
    arms: [Option<Arm>; 2],
    voice: Option<Seat>,
    renaming: Option<(Seat, String)>,
    words: String,
    cost: Option<Risk>,
    roller: Option<Seat>,
}

impl Screens for Management {
    const PITCH: &'static str = "Executives fund, authorise and defend the response to spreading malware. Two or three players can double up seats.";
    const TABLE_SIZE: &'static str = "4 to 8 players";

    type Picks = Picks;
    type Change = Change;

    fn set_up(game: NewGame<Management>) -> Rc<dyn Page> {
        Rc::new(set_up::SetUp::new(game))
    }

    /// Running out of time is no new step, so that hands already tapped survive taking the expiry back.
    fn step_key(table: &Table) -> String {
        let state = table.state;
        let step = match state.step(table.now) {
            Step::Vote(open) | Step::TimeUp(open) => format!("vote {}", open.votes.len()),
            // A called roll has another actor, so it must not inherit the option's backers and strength.
            Step::Attempt(attempt) if attempt.option.is_none() => {
                format!("called {}", stage::attempt_stage(attempt))
            }
            Step::Attempt(attempt) => format!("attempt {}", stage::attempt_stage(attempt)),
            Step::Brief(step) => format!("brief {}", step as u8),
            Step::Close(_, page) => format!("close {:?}", close::page_key(page)),
            other => format!("{:?}", std::mem::discriminant(&other)),
        };
        format!("{step} {}", state.latest_inject().map_or("", |inject| inject.id.as_str()))
    }

    fn scene(table: &Table) -> Scene {
        let pace = table.state.pace(table.played);
        let tips = table.console.sheet_button("Tips", TIPS);
        Scene {
            pace: pace_text(pace),
            board: board::view(table),
            side: side::view(table, pace),
            tools: vec![table.console.sheet_button("Seats", SEATS), tips],
            sheet: match table.console.sheet() {
                Some(SEATS) => seats::sheet(table),
                Some(TIPS) => story::tips(),
                Some(VOICES) => story::voices(table),
                Some(IMPROVISE) => story::improvise(table),
                Some(RUNNING_ORDER) => story::running_order(table),
                Some(PREPARATION) => views![
                    preparation::view(&table.state.scenario),
                    preparation::escalation_card(&table.state.scenario)
                ],
                _ => Vec::new(),
            },
            skip: table.state.leaving_out().map(|action| table.handler(action)),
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
    fn worded(&self, action: Action) -> Button {
        self.closing_button(&action_text(self.state, &action, self.now), action)
    }
}
