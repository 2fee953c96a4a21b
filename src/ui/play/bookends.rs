//! The first and the last screen of any game.

use std::rc::Rc;

use super::{Console, Entry, Sheet, alternatives};
use crate::platform::{page, wake_lock};
use crate::ui::route;
use crate::ui::widgets::{Button, Role, View, block, heading, link, page_frame, text};

/// What there is to settle, beside the facilitator's preparation.
pub fn set_up_page(
    id: &str,
    title: &str,
    summary: &str,
    choices: Vec<View>,
    preparation: View,
    start: Rc<dyn Fn()>,
) -> View {
    let ways = views![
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
        block("halves set-up", views![block("stack", choices), preparation]),
    ];
    let note = text("soft grow small", "The game begins with a briefing. Every tap is saved.");
    page_frame(
        title,
        "",
        body,
        Some(views![note, Button::with_handler("Start the game", start).role(Role::Primary)]),
    )
}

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
