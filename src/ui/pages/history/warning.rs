//! Says once that the browser may erase the site's data, when there is first something to lose.

use runsheet::storage::store::is_temporary;
use wasm_bindgen_futures::spawn_local;

use super::backups::back_up;
use super::device::DeviceEvent;
use crate::platform::storage::{self, store};
use crate::ui::components::{Button, View, block, live, text};
use crate::ui::scenarios;
use crate::ui::shell::{self, Local};

const WORDS: &str = "This browser may erase your games and scenarios, when it is short of room or after some days \
    without a visit. Make a backup now and then, and install Runsheet with Add to Home Screen or Install. If the \
    installed app starts empty, restore a backup there.";

/// Whether it is showing.
pub struct Warning(Local<bool>);

impl Warning {
    pub fn if_due() -> Warning {
        let is_showing = Local::new(false);
        let has_something_to_lose =
            || store().list().iter().any(|id| !is_temporary(id)) || !scenarios::library().ids().is_empty();
        if DeviceEvent::Warned.last().is_none() && has_something_to_lose() {
            let is_showing = is_showing.clone();
            spawn_local(async move {
                is_showing.reset(storage::may_be_erased().await);
                shell::redraw();
            });
        }
        Warning(is_showing)
    }

    pub fn view(&self) -> Option<View> {
        self.0.get().then(|| {
            // The warning counts as said only once it is drawn, since the page may be left before the browser answers.
            if DeviceEvent::Warned.last().is_none() {
                DeviceEvent::Warned.note();
            }
            let close = Button::new("Got it", self.0.on_tap(|is_showing| *is_showing = false));
            let words = live("grow", views![text("", WORDS)]);
            block("banner calm erasable", views![words, Button::new("Back up now", back_up), close])
        })
    }
}
