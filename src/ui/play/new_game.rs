//! A game that is being set up, and the page that every game sets up on.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

use runsheet::engine::{Game, Scenario, Sequel};

use super::{keeping, ways_to_try};
use crate::platform::wake_lock;
use crate::ui::app::Local;
use crate::ui::library::shelf;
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

/// A scenario's text, and its set-up.
type InHand = (Rc<str>, Rc<dyn Any>);

thread_local! {
    /// The set-up that was last left unstarted, so that a look at the print kit loses no names.
    static LATEST: Cell<Option<Box<dyn Any>>> = const { Cell::new(None) };
    /// The same for the print kit, which knows no game.
    static IN_HAND: RefCell<Option<InHand>> = const { RefCell::new(None) };
}

/// The set-up that was last shown for this scenario.
pub fn set_up_in_hand(text: &str) -> Option<Rc<dyn Any>> {
    IN_HAND
        .with_borrow(|held| held.as_ref().filter(|(own, _)| **own == *text).map(|(_, setup)| setup.clone()))
}

impl<G: Game> NewGame<G> {
    pub fn new(id: String, scenario: G::Scenario, text: &str) -> Self {
        let (scenario, text) = (Rc::new(scenario), Rc::from(text));
        let earlier = LATEST.take().and_then(|latest| latest.downcast::<Self>().ok());
        // A sequel is read afresh, since its campaign may have moved on.
        let earlier = earlier.filter(|earlier| earlier.text == text && earlier.sequel.get().is_none());
        let setup = earlier.map_or_else(|| G::usual_setup(&scenario), |earlier| earlier.setup.get());
        let game = Self { scenario, setup: Local::new(setup), sequel: Local::default(), id, text };
        LATEST.set(Some(Box::new(game.shared())));
        game
    }

    /// Whether it holds choices from an earlier visit to the page.
    pub(super) fn is_under_way(&self) -> bool {
        self.setup.get() != G::usual_setup(&self.scenario)
    }

    fn shared(&self) -> Self {
        let Self { scenario, setup, sequel, id, text } = self;
        Self {
            scenario: scenario.clone(),
            setup: setup.clone(),
            sequel: sequel.clone(),
            id: id.clone(),
            text: text.clone(),
        }
    }

    /// What there is to settle, beside the facilitator's preparation.
    pub fn page(&self, summary: &str, choices: Vec<View>, preparation: View) -> View {
        let game = self.shared();
        let start = move || {
            LATEST.set(None);
            keeping::begin::<G>(
                game.scenario.clone(),
                game.text.to_string(),
                game.setup.get(),
                game.sequel.get(),
            );
        };
        // Whatever starts must open again.
        let flaw = G::check_setup(&self.scenario, &self.setup.get()).err();
        IN_HAND.set(flaw.is_none().then(|| (self.text.clone(), Rc::new(self.setup.get()) as Rc<dyn Any>)));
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
        shelf::save_warning(id),
        (!wake_lock::is_supported()).then(|| text(
            "banner",
            "This browser cannot keep the screen awake. Turn off auto-lock for the session."
        )),
        block("halves set-up", halves),
    ];
    let note = text("soft grow small", "The game begins with a briefing. Every tap is saved.");
    page_frame(title, "", body, Some(views![note, start.role(Role::Primary)]))
}
