//! A scenario's print kit, shown as the paper that it will be.

use std::rc::Rc;

use runsheet::documents::kit::{Audience, Kit};
use runsheet::games::GAMES;
use runsheet::storage::library::ScenarioFile;

use super::editor;
use crate::platform::{device, files, page};
use crate::ui::components::{
    Button, Role, View, block, document_view, heading, link, page_frame, pick_one, text,
};
use crate::ui::navigation::{self, Page};
use crate::ui::pages::message;
use crate::ui::shell::Local;
use crate::ui::{console, route};

struct Print {
    id: String,
    kit: Kit,
    /// 0 is everything, and the kit's audiences follow.
    part: Local<usize>,
}

pub fn show(ScenarioFile { id, card, text }: ScenarioFile) {
    if card.problems > 0 {
        return page::replace_with(&route::edit(&id, editor::PROBLEMS));
    }
    let (show, path) = (navigation::showing_later(), format!("kit/{}.md", card.game));
    let then = move |wording: Option<Vec<String>>| {
        let wording = wording
            .ok_or_else(|| "its rules have not been downloaded yet, so try again with a network".to_owned());
        show(
            match wording.and_then(|wording| {
                let game = GAMES.get(&card.game).ok_or("its game is unknown")?;
                game.print_kit(&text, console::set_up_in_hand(&text).as_ref(), &wording.concat())
            }) {
                Ok(kit) => Rc::new(Print { id, kit, part: Local::new(0) }),
                Err(cause) => message::page(card.name(), &format!("This kit cannot be printed: {cause}.")),
            },
        );
    };
    files::fetch_all(vec![path], Box::new(then));
}

/// Safari prints no page numbers of ours.
fn dialog_hint() -> &'static str {
    match device::is_webkit() {
        true => "The print dialog can also save a PDF. For page numbers, turn on its headers and footers.",
        false => "The print dialog can also save a PDF.",
    }
}

impl Page for Print {
    fn view(&self) -> View {
        let (audiences, part) = (self.kit.audiences(), self.part.get());
        let only = part.checked_sub(1).and_then(|index| audiences.get(index).copied());
        let names: Vec<String> = audiences.iter().map(|&audience| self.kit.name_of(audience)).collect();
        let parts: Vec<&str> = ["Everything"].into_iter().chain(names.iter().map(String::as_str)).collect();
        let title = format!("Print kit: {}", self.kit.title());
        let advice = format!(
            "Print on one side of A4 or Letter. The {} come last, and hold every secret.",
            self.kit.name_of(Audience::Im)
        );
        let advice = text("soft", &advice);
        let set_up = link("button", &route::new_game(&self.id), views!["Set up a game"]);
        let body = views![
            block("row wrap intro", views![block("grow", views![heading(&title), advice]), set_up]),
            pick_one("What to print", &parts, Some(part), self.part.on_value(|part, picked| *part = picked)),
            document_view(&self.kit.html(only)),
        ];
        let note = text("soft grow small", dialog_hint());
        page_frame(
            &title,
            "",
            body,
            Some(views![note, Button::new("Print", page::print).role(Role::Primary)]),
        )
    }
}
