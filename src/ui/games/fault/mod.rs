//! The screens of Fault: Control's desk.

mod board;
mod cards;
mod clock;
mod contact;
mod council;
mod crew;
mod digger;
mod gamble;
mod hall;
mod overrides;
mod pending_votes;
mod repairs;
mod set_up;
mod stage;

use std::rc::Rc;

pub use clock::page as clock_page;
use runsheet::engine::Audience;
use runsheet::games::fault::wording::CREW;
use runsheet::games::fault::{Action, Area, Cards, Change, Colour, District, Fault, News, Number, Station};
use serde::{Deserialize, Serialize};

use crate::platform::pending::Slot;
use crate::ui::components::{Field, View};
use crate::ui::console::{self, NewGame, Panel, Scene, Screens};
use crate::ui::navigation::Page;
use crate::ui::shell::Local;

type PlayContext<'a> = console::PlayContext<'a, Fault>;

const CLOCK: Panel = Panel::Game("The crew's clock");

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Picks {
    /// Which of an area's several jobs is open.
    job: usize,
    words: String,
    member: Option<District>,
    policy: Option<Number>,
    stations: [Option<Station>; 2],
    colours: [Option<Colour>; 2],
    /// Real cards as they are entered.
    entered: Cards,
    /// Real dice as they are entered.
    faces: Vec<u8>,
    /// The reds that each station leaves in its deck, or the greens that each player stakes beyond one.
    counts: [u8; 4],
    is_ticked: bool,
}

impl Screens for Fault {
    const PITCH: &'static str = "An all-day game. Districts govern a breaking city while five of their own dig beneath it. You are Control.";
    const TABLE_SIZE: &'static str = "about 25 players";
    const MARK: &'static str = "M2 8h20M5 8V4h4v4M15 8V3h4v5M12 8l-3 5 5 3-3 6";
    const PANELS: &'static [Panel] = &[CLOCK];

    type Picks = Picks;
    type Change = Change;

    fn set_up(game: NewGame<Fault>) -> Rc<dyn Page> {
        Rc::new(set_up::SetUp::new(game))
    }

    /// A phase is no step, or the clock would take the keyboard from Control in the middle of a word.
    /// Nor is a player's choice for their hand, or each tap would cover it again.
    fn step_key(context: &PlayContext) -> String {
        let phase = context.console.session().status_at(context.at).phase;
        let choices = context.state.play.as_ref().map_or(0, |play| play.private_choices);
        format!("{phase:?} {} {}", context.console.session().position().saturating_sub(choices), area() as u8)
    }

    fn scene(context: &PlayContext) -> Scene {
        let state = context.state;
        let told =
            state.announced.iter().rev().filter(|(turn, _)| *turn == state.turn.number).map(|(_, news)| news);
        let news = state
            .news_due()
            .chain(told)
            .find(|news| !matches!(news, News::Decree(_)))
            .filter(|_| area() == Area::Hall);
        Scene {
            pace: board::pace(context),
            audience: if matches!(area(), Area::Hall | Area::Council) { Audience::Room } else { CREW },
            board: board::view(context),
            side: board::side(context),
            panel: if context.console.panel() == Some(CLOCK) { clock::panel(context) } else { Vec::new() },
            skip: news.map(|news| context.handler(Action::overriding(Change::Drop(news.clone())))),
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

/// The open area outlasts the picks, which each action clears.
fn open_area() -> Local<Area> {
    Local::pending(Slot::Tab("fault-area"), "", Area::default())
}

fn area() -> Area {
    open_area().get()
}

fn open(area: Area) -> impl Fn() {
    open_area().on_tap(move |open| *open = area)
}

impl PlayContext<'_> {
    fn words(&self, name: &'static str) -> View {
        Field::new(name, name, &self.picks.words, self.local.on_value(|picks, words| picks.words = words))
            .view()
    }
}
