//! The last screen of any game.

use super::{Console, Entry, Sheet, alternatives};
use crate::platform::page;
use crate::ui::route;
use crate::ui::widgets::{Button, Role};

/// Once the debrief is done.
pub fn farewell(console: &Console) -> Entry {
    let exporter = console.clone();
    let keep = views![
        Button::new("Export this game", move || exporter.export()),
        console.sheet_button("Read the log", Sheet::Log),
        Button::new("Back to Home", || page::go_to(route::HOME)),
    ];
    let address = route::report(&console.id());
    let report = Button::new("Open the report", move || page::go_to(&address)).role(Role::Primary);
    Entry { primary: Some(report), ..Entry::below(views![alternatives(keep)]) }
}
