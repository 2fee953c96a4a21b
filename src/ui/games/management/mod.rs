//! The screens of Malware & Management.

mod attempt;
mod board;
mod close;
mod options;
mod overrides;
mod preparation;
mod risk_board;
mod seats;
mod set_up;
mod side;
mod stage;
mod story;
mod triangle;
mod triangle_chart;
mod vote;

use std::rc::Rc;

use leptos::prelude::ArcRwSignal;
use runsheet::games::management::wording::{action_text, pace_text};
use runsheet::games::management::{Action, Arm, Change, Management, Motion, Risk, Seat, Step, Strength};
use serde::{Deserialize, Serialize};

use crate::ui::components::{Button, View};
use crate::ui::console::{self, NewGame, Panel, Scene, Screens};
use crate::ui::navigation::Page;

type PlayContext<'a> = console::PlayContext<'a, Management>;

const SEATS: Panel = Panel::Game("The seats");
const TIPS: Panel = Panel::Game("Tips");
const VOICES: Panel = Panel::Game("Voices");
const IMPROVISE: Panel = Panel::Game("Improvise");
const RUNNING_ORDER: Panel = Panel::Game("Running order");
const PREPARATION: Panel = Panel::Game("The scenario");

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Picks {
    motion: Option<Motion>,
    /// The proposer, the acting seat or the thrower, as the step has it.
    seat: Option<Seat>,
    /// The hands in a vote, or the backers of a roll.
    seats: Vec<Seat>,
    specialty: Option<Strength>,
    /// The arm under the finger, and the setting that letting go would make.
    #[serde(skip)]
    drag: ArcRwSignal<triangle_chart::Drag>,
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
    const MARK: &'static str = "M12 3 22 20H2ZM12 3v11M2 20l10-6 10 6";
    const IS_EXERCISE: bool = true;
    const PANELS: &'static [Panel] = &[SEATS, TIPS, VOICES, IMPROVISE, RUNNING_ORDER, PREPARATION];

    type Picks = Picks;
    type Change = Change;

    fn set_up(game: NewGame<Management>) -> Rc<dyn Page> {
        Rc::new(set_up::SetUp::new(game))
    }

    /// Running out of time is no new step, so that hands already tapped survive taking the expiry back.
    fn step_key(context: &PlayContext) -> String {
        let state = context.state;
        let step = match state.step(context.now) {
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

    fn scene(context: &PlayContext) -> Scene {
        let pace = context.state.pace(context.played);
        let tips = context.console.panel_button("Tips", TIPS);
        Scene {
            pace: pace_text(pace),
            board: board::view(context),
            side: side::view(context, pace),
            tools: vec![context.console.panel_button("Seats", SEATS), tips],
            panel: match context.console.panel() {
                Some(SEATS) => seats::panel(context),
                Some(TIPS) => story::tips(),
                Some(VOICES) => story::voices(context),
                Some(IMPROVISE) => story::improvise(context),
                Some(RUNNING_ORDER) => story::running_order(context),
                Some(PREPARATION) => views![
                    preparation::view(&context.state.scenario),
                    preparation::escalation_card(&context.state.scenario)
                ],
                _ => Vec::new(),
            },
            skip: context.state.leaving_out().map(|action| context.handler(action)),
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
    fn worded(&self, action: Action) -> Button {
        self.closing_button(&action_text(self.state, &action, self.now), action)
    }
}
