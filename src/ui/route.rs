//! Fragment routes, which need no server and work under any sub-path.

use std::rc::Rc;

use runsheet::formats::library::Volume;
use runsheet::formats::link::{ClockLink, Link};

use super::app::{self, Page};
use super::library::{self, shelf};
use super::widgets::{View, heading, link, page_frame, text, update_offer};
use super::{about, editor, fault, history, home, play, report, room, screens};
use crate::platform::page;

pub const HOME: &str = "#/";
pub const ABOUT: &str = "#/about";
pub const HISTORY: &str = "#/history";
pub const LIBRARY: &str = "#/library";
pub const TABLE: &str = "#/table";
pub const REFUSED: &str = "#/history/recover";
pub const ARRIVED: &str = "#/library/add";

pub fn new_game(scenario: &str) -> String {
    format!("#/new/{scenario}")
}

pub fn play(game: &str) -> String {
    format!("#/play/{game}")
}

/// `address` is a page of the editor, a place in the scenario, or nothing.
pub fn edit(scenario: &str, address: &str) -> String {
    format!("#/edit/{scenario}/{address}").trim_end_matches('/').to_owned()
}

pub fn practise(scenario: &str) -> String {
    format!("#/practise/{scenario}")
}

pub fn lab(scenario: &str) -> String {
    format!("#/lab/{scenario}")
}

pub fn print(scenario: &str) -> String {
    format!("#/print/{scenario}")
}

pub fn report(game: &str) -> String {
    format!("#/report/{game}")
}

pub fn share(scenario: &str) -> String {
    format!("#/share/{scenario}")
}

pub fn follow() {
    if room::stays_turned() {
        return;
    }
    let fragment = page::fragment();
    let steps: Vec<&str> =
        fragment.trim_start_matches('#').split('/').filter(|step| !step.is_empty()).collect();
    match steps[..] {
        [] => app::show(home::page()),
        ["about"] => app::show(Rc::new(about::About)),
        ["history"] => app::show(history::page()),
        ["history", "recover"] => app::show(history::recovery::refused_file()),
        ["library"] => app::show(library::page()),
        ["library", "add"] => app::show(library::arrived_page()),
        // Back from the editor leads to the built-in's set-up, where the IM wants their adaptation.
        ["new", scenario] => match editor::copy_of(scenario) {
            Some(copy) => page::replace_with(&new_game(&copy)),
            None => with_scenario(scenario, set_up),
        },
        ["practise", scenario] => with_scenario(scenario, play::practise),
        ["edit", scenario] => editor::open(scenario, ""),
        ["edit", scenario, address] => editor::open(scenario, address),
        ["print", scenario] => with_scenario(scenario, super::print::show),
        ["lab", scenario] => super::lab::open(scenario, None),
        ["lab", scenario, against] => super::lab::open(scenario, Some(against)),
        ["share", scenario] => with_scenario(scenario, library::share),
        ["table"] => app::show(room::window(None)),
        ["table", game] => app::show(room::window(Some(game))),
        ["report"] => app::show(report::page(None)),
        ["report", game] => app::show(report::page(Some(game))),
        ["play", game] => app::show(play::open(game)),
        _ => match (Link::find(&fragment), ClockLink::find(&fragment)) {
            (Some(link), _) => library::open_link(link),
            (_, Some(clock)) => app::show(fault::clock_page(clock)),
            (None, None) => app::show(message("No such page", "Runsheet has no page at this address.")),
        },
    }
}

/// A way to show a page that takes a moment to make, unless the address has changed by then.
pub fn showing_later() -> impl Fn(Rc<dyn Page>) {
    let asked_from = page::fragment();
    move |made| {
        if page::fragment() == asked_from {
            app::show(made);
        }
    }
}

pub fn with_scenario(id: &str, then: impl FnOnce(Volume) + 'static) {
    let asked_from = page::fragment();
    let then = move |volume: Result<Volume, String>| match volume {
        _ if page::fragment() != asked_from => {}
        Ok(volume) => then(volume),
        Err(cause) => app::show(message("No such scenario", &cause)),
    };
    shelf::with_volume(id, Box::new(then));
}

fn set_up(volume: Volume) {
    if volume.card.problems > 0 {
        return page::replace_with(&edit(&volume.id, editor::PROBLEMS));
    }
    let title = volume.card.name().to_owned();
    app::show(
        screens::set_up(volume)
            .unwrap_or_else(|cause| message(&title, &format!("This scenario cannot be opened: {cause}."))),
    );
}

struct Message {
    title: String,
    text: String,
}

pub fn message(title: &str, text: &str) -> Rc<dyn Page> {
    Rc::new(Message { title: title.to_owned(), text: text.to_owned() })
}

impl Page for Message {
    fn view(&self) -> View {
        let home = link("button", HOME, views!["Back to Home"]);
        page_frame(
            &self.title,
            "narrow",
            views![heading(&self.title), text("", &self.text), update_offer(), home],
            None,
        )
    }
}
