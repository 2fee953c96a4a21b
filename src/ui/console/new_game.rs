//! A game that is being set up, and the page that every game sets up on.

use std::hash::BuildHasher;
use std::rc::Rc;

use fnv::FnvBuildHasher;
use runsheet::engine::json::{Json, json, parse};
use runsheet::engine::{Moment, Scenario, Sequel};
use runsheet::registry::CompleteGame;
use serde::{Deserialize, Serialize};

use super::{sessions, ways_to_try};
use crate::platform::pending::Slot;
use crate::platform::wake_lock;
use crate::ui::components::{Button, Role, View, block, heading, link, page_frame, text};
use crate::ui::shell::Local;
use crate::ui::{route, scenarios};

pub struct NewGame<G: CompleteGame> {
    pub scenario: Rc<G::Scenario>,
    pub setup: Local<G::Setup>,
    pub(super) basis: Local<Option<Basis>>,
    id: String,
    /// The scenario's file, which the save will keep.
    text: Rc<str>,
}

/// The chapter that a set-up carries on from, and when that last changed.
pub(super) type Basis = (Sequel, Moment);

/// A set-up as it was last shown, so that a reload or a look at the print kit loses no names, and the kit can follow it.
#[derive(Clone, Serialize, Deserialize)]
struct LastShown {
    setup: Json,
    is_sound: bool,
    basis: Option<Basis>,
}

/// The set-up that was last shown for this scenario, if a game could start from it.
pub fn set_up_in_hand(scenario: &str) -> Option<Json> {
    last_shown(scenario).get().filter(|shown| shown.is_sound).map(|shown| shown.setup)
}

fn last_shown(scenario: &str) -> Local<Option<LastShown>> {
    let fingerprint = FnvBuildHasher::default().hash_one(scenario);
    Local::pending(Slot::Tab("set-up"), &fingerprint.to_string(), None)
}

impl<G: CompleteGame> NewGame<G> {
    pub fn new(id: String, scenario: G::Scenario, text: &str) -> Self {
        let earlier =
            last_shown(text).get().and_then(|shown| Some((parse(shown.setup.get()).ok()?, shown.basis)));
        let (setup, basis) = earlier.unwrap_or_else(|| (G::usual_setup(&scenario), None));
        Self {
            scenario: Rc::new(scenario),
            setup: Local::new(setup),
            basis: Local::new(basis),
            id,
            text: text.into(),
        }
    }

    /// Whether it holds choices from an earlier visit to the page.
    pub(super) fn is_under_way(&self) -> bool {
        self.setup.get() != G::usual_setup(&self.scenario)
    }

    fn shared(&self) -> Self {
        let Self { scenario, setup, basis, id, text } = self;
        Self {
            scenario: scenario.clone(),
            setup: setup.clone(),
            basis: basis.clone(),
            id: id.clone(),
            text: text.clone(),
        }
    }

    /// What there is to settle, beside the facilitator's preparation.
    pub fn page(&self, summary: &str, choices: Vec<View>, preparation: View) -> View {
        let game = self.shared();
        let start = move || {
            last_shown(&game.text).reset(None);
            sessions::begin::<G>(
                game.scenario.clone(),
                game.text.to_string(),
                game.setup.get(),
                game.basis.get().map(|(sequel, _)| sequel),
            );
        };
        // Whatever starts must open again.
        let flaw = G::check_setup(&self.scenario, &self.setup.get()).err();
        last_shown(&self.text).reset(Some(LastShown {
            setup: json(&self.setup.get()),
            is_sound: flaw.is_none(),
            basis: self.basis.get(),
        }));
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
        scenarios::save_warning(id),
        (!wake_lock::is_supported()).then(|| text(
            "banner",
            "This browser cannot keep the screen awake. Turn off auto-lock for the session."
        )),
        block("halves set-up", halves),
    ];
    let note = text("soft grow small", "The game begins with a briefing. Every tap is saved.");
    page_frame(title, "", body, Some(views![note, start.role(Role::Primary)]))
}
