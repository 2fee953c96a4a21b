//! One module for each page of the app.

pub mod about;
pub mod editor;
pub mod history;
pub mod home;
pub mod lab;
pub mod library;
pub mod message;
pub mod play;
pub mod print;
pub mod report;
pub mod table_view;

use runsheet::storage::library::ScenarioFile;

use super::components::{Button, View, block, text};
use super::{console, navigation, scenarios, shell};
use crate::platform::{offline, page};

pub fn with_scenario(id: &str, then: impl FnOnce(ScenarioFile) + 'static) {
    let asked_from = page::fragment();
    let then = move |scenario_file: Result<ScenarioFile, String>| match scenario_file {
        _ if page::fragment() != asked_from => {}
        Ok(scenario_file) => then(scenario_file),
        Err(cause) => navigation::show(message::page("No such scenario", &cause)),
    };
    scenarios::with_file(id, Box::new(then));
}

/// No play screen offers an update, and nothing does while a reload would lose what storage has refused.
fn update_offer() -> Option<View> {
    (offline::has_update() && console::is_all_saved()).then(|| {
        let update = || {
            offline::update(|| {
                shell::tell("Close Runsheet's other tabs and windows first, so that no game is interrupted.")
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
