//! The last screen of any game.

use super::{Console, Entry, Panel, alternatives, rehearsed_scenario};
use crate::platform::page;
use crate::ui::components::{Button, Role, link};
use crate::ui::route;

/// Once the debrief is done.
pub fn farewell(console: &Console) -> Entry {
    if let Some(scenario) = rehearsed_scenario(&console.id()) {
        return after_rehearsal(console, scenario);
    }
    let exporter = console.clone();
    let keep = views![
        Button::new("Export this game", move || exporter.export()),
        console.panel_button("Read the log", Panel::Log),
        Button::new("Back to Home", || page::go_to(route::HOME)),
    ];
    let address = route::report(&console.id());
    let report = Button::new("Open the report", move || page::go_to(&address)).role(Role::Primary);
    Entry { primary: Some(report), ..Entry::below(views![alternatives(keep)]) }
}

fn after_rehearsal(console: &Console, scenario: &str) -> Entry {
    let others = views![
        link("button", &route::practise(scenario), views!["Practise again"]),
        link("button", &route::report(&console.id()), views!["See the report"]),
        link("button", route::HOME, views!["Back to Home"]),
    ];
    let address = route::new_game(scenario);
    let set_up = Button::new("Set up a real game", move || page::go_to(&address)).role(Role::Primary);
    Entry { primary: Some(set_up), ..Entry::below(views![alternatives(others)]) }
}
