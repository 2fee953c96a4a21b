//! A game that is being set up, and the page that every game sets up on.

use std::rc::Rc;

use runsheet::engine::{Game, Scenario, Sequel};

use super::{keeping, ways_to_try};
use crate::platform::wake_lock;
use crate::ui::app::Local;
use crate::ui::route;
use crate::ui::widgets::{Button, Role, View, block, heading, link, page_frame, text};

pub struct NewGame<G: Game> {
    pub scenario: Rc<G::Scenario>,
    pub setup: Local<G::Setup>,
    pub(super) sequel: Local<Option<Sequel>>,
    id: String,
    /// The scenario's file, which the save will keep.
    text: Rc<str>,
}

impl<G: Game> NewGame<G> {
    pub fn new(id: String, scenario: G::Scenario, text: &str) -> Self {
        let setup = Local::new(G::usual_setup(&scenario));
        Self { scenario: Rc::new(scenario), setup, sequel: Local::default(), id, text: text.into() }
    }

    /// What there is to settle, beside the facilitator's preparation.
    pub fn page(&self, summary: &str, choices: Vec<View>, preparation: View) -> View {
        let (scenario, text) = (self.scenario.clone(), self.text.clone());
        let (setup, sequel) = (self.setup.clone(), self.sequel.clone());
        let start =
            move || keeping::begin::<G>(scenario.clone(), text.to_string(), setup.get(), sequel.get());
        // Whatever starts must open again.
        let flaw = G::check_setup(&self.scenario, &self.setup.get()).err();
        let start = match flaw {
            None => Button::new(START, start),
            Some(flaw) => Button::waiting(START, &format!("The game cannot start as it is set up: {flaw}.")),
        };
        page(
            G::ID,
            &self.id,
            &self.scenario.title(),
            summary,
            views![block("stack", choices), preparation],
            start,
        )
    }
}

const START: &str = "Start the game";

fn page(game: &str, id: &str, title: &str, summary: &str, halves: Vec<View>, start: Button) -> View {
    let ways = views![
        ways_to_try(game, id),
        link("button", &route::edit(id, ""), views!["Adapt"]),
        link("button", &route::print(id), views!["Print"]),
        link("button", &route::share(id), views!["Share"])
    ];
    let body = views![
        block("row wrap intro", views![block("grow", views![heading(title), text("soft", summary)]), ways]),
        (!wake_lock::is_supported()).then(|| text(
            "banner",
            "This browser cannot keep the screen awake. Turn off auto-lock for the session."
        )),
        block("halves set-up", halves),
    ];
    let note = text("soft grow small", "The game begins with a briefing. Every tap is saved.");
    page_frame(title, "", body, Some(views![note, start.role(Role::Primary)]))
}
