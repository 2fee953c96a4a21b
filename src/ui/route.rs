//! Fragment routes, which need no server and work under any sub-path.

use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;

use super::app::{self, Page};
use super::widgets::{View, heading, link, page_frame, text};
use super::{about, catalogue, home, play, screens};
use crate::platform::{files, page};

pub const HOME: &str = "#/";
pub const ABOUT: &str = "#/about";

pub fn new_game(scenario: &str) -> String {
    format!("#/new/{scenario}")
}

pub fn play(game: &str) -> String {
    format!("#/play/{game}")
}

pub fn follow() {
    let fragment = page::fragment();
    let steps: Vec<&str> =
        fragment.trim_start_matches('#').split('/').filter(|step| !step.is_empty()).collect();
    match steps[..] {
        [] => app::show(home::page()),
        ["about"] => app::show(Rc::new(about::About)),
        ["new", scenario] => set_up(scenario),
        ["play", game] => app::show(play::open(game)),
        _ => app::show(message("No such page", "Runsheet has no page at this address.")),
    }
}

fn set_up(id: &str) {
    let Some(listing) = catalogue::find(id) else {
        return app::show(message("No such scenario", &format!("Runsheet has no scenario called “{id}”.")));
    };
    let asked_from = page::fragment();
    spawn_local(async move {
        let text = files::fetch_text(&listing.path()).await;
        let text = text.ok_or_else(|| "it has not been downloaded yet. Connect once, and reload".to_owned());
        if page::fragment() == asked_from {
            let page = text.and_then(|text| screens::set_up(listing.game, text));
            app::show(page.unwrap_or_else(|cause| {
                message(listing.title, &format!("This scenario cannot be opened: {cause}."))
            }));
        }
    });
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
        let body =
            views![heading(&self.title), text("", &self.text), link("button", HOME, views!["Back to Home"])];
        page_frame(&self.title, "narrow", body, None)
    }
}
