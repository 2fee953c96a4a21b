//! The screens of The Run.

mod board;
mod futures;
mod hiring;
mod obstacle;
mod opportunities;
mod overrides;
mod payoff;
mod set_up;
mod sheets;
mod stage;

use std::rc::Rc;

use runsheet::games::run::wording::{danger, grade_name};
use runsheet::games::run::{Action, Change, Gear, Grade, Hurdle, Run, Step};

use crate::ui::components::{Button, Field, View, chips};
use crate::ui::console::{self, NewGame, Scene, Screens, Sheet};
use crate::ui::navigation::Page;

type Table<'a> = console::Table<'a, Run>;

const CREW: Sheet = Sheet::Game("The crew");
const JOB: Sheet = Sheet::Game("The job");
const PRIZE: Sheet = Sheet::Game("A personal prize");
const SIDE_JOBS: Sheet = Sheet::Game("Side jobs");
const RECAST: Sheet = Sheet::Game("Another obstacle");

#[derive(Clone, Default)]
pub struct Picks {
    seat: Option<usize>,
    die: Option<usize>,
    gear: Option<Gear>,
    is_skilled: bool,
    /// The move's panel is open where it would not be.
    is_moving: bool,
    has_answer: bool,
    player: Option<String>,
    answers: [String; 3],
    words: [String; 2],
    /// The Override sheet's own, so that it leaves the step's as they are.
    ruled_die: Option<usize>,
    ruled_runner: Option<usize>,
    ruled_words: String,
}

impl Screens for Run {
    const PITCH: &'static str = "A heist in one evening. Each obstacle is a die, and the dice that the crew get past become their pay. You are the GM.";
    const TABLE_SIZE: &'static str = "1 to 8 players";

    type Picks = Picks;
    type Change = Change;

    fn set_up(game: NewGame<Run>) -> Rc<dyn Page> {
        Rc::new(set_up::SetUp::new(game))
    }

    /// What a player has answered outlasts an override, such as one that corrects their runner's name.
    fn step_key(table: &Table) -> String {
        match table.state.step() {
            Step::Questions(seat) => format!("questions {seat}"),
            _ => table.console.session().position().to_string(),
        }
    }

    fn scene(table: &Table) -> Scene {
        let skip = match table.state.step() {
            Step::Obstacle(die) => Some(Action::Face { die, hurdle: Some(Hurdle::Own(String::new())) }),
            Step::Briefing | Step::Getaway => Some(Action::Continue),
            _ => None,
        };
        Scene {
            pace: format!("{} min", table.played / runsheet::engine::MINUTE),
            board: board::view(table),
            side: board::side(table),
            tools: vec![table.console.sheet_button("Crew", CREW), table.console.sheet_button("Job", JOB)],
            sheet: match table.console.sheet() {
                Some(CREW) => sheets::crew(table),
                Some(JOB) => views![sheets::preparation(&table.state.job)],
                Some(PRIZE) => opportunities::prize(table),
                Some(SIDE_JOBS) => opportunities::side_jobs(table),
                Some(RECAST) => obstacle::recast(table),
                _ => Vec::new(),
            },
            skip: skip.map(|action| table.handler(action)),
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
    fn words(&self, slot: usize, name: &'static str) -> View {
        let type_in = self.local.on_value(move |picks, typed| picks.words[slot] = typed);
        Field::new(name, name, &self.picks.words[slot], type_in).view()
    }

    /// A row of the living, of whom one is picked.
    fn survivors(&self, name: &str, picked: Option<usize>) -> View {
        let chip = |seat: usize| {
            self.pick(self.state.name(seat), picked == Some(seat), move |picks| picks.seat = Some(seat))
        };
        chips("", name, self.state.survivors().into_iter().map(chip).collect())
    }
}

/// A button for each colour of die.
fn grades(name: &str, button: &dyn Fn(&str, Grade) -> Button) -> View {
    let graded = |grade: Grade| shaded(button(grade_name(grade), grade).detail(danger(grade)), grade);
    chips("fill", name, Grade::ALL.map(graded).into())
}

fn shaded(button: Button, grade: Grade) -> Button {
    button.class(["shade-0", "shade-1", "shade-2"][grade as usize])
}
