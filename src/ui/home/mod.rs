//! Home: the game in progress first, then the scenarios, then the other games kept here.

mod browse;
mod games;

use std::rc::Rc;

use super::app::{self, Local, Page};
use super::play;
use super::widgets::{Button, View, block, heading, page_frame, text};
use crate::platform::offline::{self, Offline};
use crate::platform::storage;

struct Home {
    filter: Local<browse::Filter>,
    shelf: Local<games::Shelf>,
}

pub fn page() -> Rc<dyn Page> {
    Rc::new(Home { filter: Local::default(), shelf: Local::new(games::Shelf::read()) })
}

impl Page for Home {
    fn view(&self) -> View {
        let blocked = "This browser is blocking storage. You can play, but a game will last only until this tab closes unless you export it.";
        let body = views![
            block(
                "welcome",
                views![
                    heading("Run the table, not the paperwork"),
                    text(
                        "soft",
                        "Runsheet tells you what to say and do next, and keeps every rule, track and timer. Pick a scenario to begin."
                    ),
                ]
            ),
            (!storage::is_available()).then(|| text("banner", blocked)),
            update_offer(),
            games::resume(&self.shelf),
            browse::view(&self.filter),
            games::view(&self.shelf),
        ];
        page_frame("", "", body, None)
    }

    fn storage_changed(&self) {
        self.shelf.reset(games::Shelf::read());
        app::redraw();
    }
}

/// Only Home offers an update, so one never interrupts play, and never while a reload would lose a game.
fn update_offer() -> Option<View> {
    (offline::status() == Offline::UpdateWaiting && play::unsaved().is_empty()).then(|| {
        let update = || {
            offline::update(|| {
                app::tell("Close Runsheet's other tabs and windows first, so that no game is interrupted.")
            })
        };
        block(
            "banner calm",
            views![
                text("grow", "A new version is ready. Your games will be kept."),
                Button::new("Update now", update)
            ],
        )
    })
}
