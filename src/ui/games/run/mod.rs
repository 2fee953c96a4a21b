//! The screens of The Run.

mod board;
mod futures;
mod hiring;
mod obstacle;
mod opportunities;
mod overrides;
mod panels;
mod payoff;
mod set_up;
mod stage;

use std::rc::Rc;

use runsheet::games::run::wording::{danger, grade_name};
use runsheet::games::run::{Action, Change, Gear, Grade, Hurdle, Run, Step};
use serde::{Deserialize, Serialize};

use crate::ui::components::{Button, Field, View, chips};
use crate::ui::console::{self, NewGame, Panel, Scene, Screens};
use crate::ui::navigation::Page;

type PlayContext<'a> = console::PlayContext<'a, Run>;

const CREW: Panel = Panel::Game("The crew");
const JOB: Panel = Panel::Game("The job");
const PRIZE: Panel = Panel::Game("A personal prize");
const SIDE_JOBS: Panel = Panel::Game("Side jobs");
const RECAST: Panel = Panel::Game("Another obstacle");

#[derive(Clone, Default, Serialize, Deserialize)]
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
    const MARK: &'static str = "M6 4h12l4 6-10 11L2 10ZM2 10h20M9 10l3 11 3-11";
    const PANELS: &'static [Panel] = &[CREW, JOB, PRIZE, SIDE_JOBS, RECAST];

    type Picks = Picks;
    type Change = Change;

    fn set_up(game: NewGame<Run>) -> Rc<dyn Page> {
        Rc::new(set_up::SetUp::new(game))
    }

    /// What a player has answered outlasts an override, such as one that corrects their runner's name.
    fn step_key(context: &PlayContext) -> String {
        match context.state.step() {
            Step::Questions(seat) => format!("questions {seat}"),
            _ => context.console.session().position().to_string(),
        }
    }

    fn scene(context: &PlayContext) -> Scene {
        let skip = match context.state.step() {
            Step::Obstacle(die) => Some(Action::Face { die, hurdle: Some(Hurdle::Own(String::new())) }),
            Step::Briefing | Step::Getaway => Some(Action::Continue),
            _ => None,
        };
        Scene {
            pace: format!("{} min", context.played / runsheet::engine::MINUTE),
            board: board::view(context),
            side: board::side(context),
            tools: vec![context.console.panel_button("Crew", CREW), context.console.panel_button("Job", JOB)],
            panel: match context.console.panel() {
                Some(CREW) => panels::crew(context),
                Some(JOB) => views![panels::preparation(&context.state.job)],
                Some(PRIZE) => opportunities::prize(context),
                Some(SIDE_JOBS) => opportunities::side_jobs(context),
                Some(RECAST) => obstacle::recast(context),
                _ => Vec::new(),
            },
            skip: skip.map(|action| context.handler(action)),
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
