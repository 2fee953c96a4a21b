//! The library's page.

use std::rc::Rc;

use runsheet::storage::library::ScenarioFile;

use super::{receive, row};
use crate::platform::page;
use crate::ui::components::{
    Button, Field, View, block, card, chips, file_picker, heading, page_frame, text, text_area,
};
use crate::ui::games::{self, GameScreens};
use crate::ui::navigation::Page;
use crate::ui::pages::history::Warning;
use crate::ui::route;
use crate::ui::scenarios::{self, Listing};
use crate::ui::shell::{self, Local};

#[derive(Clone, Default)]
pub struct List {
    pub listings: Vec<Listing>,
    pub search: String,
    pub pasted: String,
}

struct LibraryPage(Local<List>, Warning);

pub fn page() -> Rc<dyn Page> {
    Rc::new(LibraryPage(
        Local::new(List { listings: scenarios::listings(), ..List::default() }),
        Warning::if_due(),
    ))
}

pub fn new_button(label: &str, screens: &GameScreens) -> Button {
    let edit = |made: Result<ScenarioFile, String>| match made {
        Ok(scenario_file) => {
            scenarios::add(&scenario_file);
            page::go_to(&route::edit(&scenario_file.id, ""));
        }
        Err(cause) => shell::tell(cause),
    };
    let game = screens.id;
    Button::new(label, move || scenarios::with_template(game, Box::new(edit)))
        .named(format!("{label}: a new scenario of {}", screens.name))
}

impl LibraryPage {
    fn ways_in(&self, pasted: &str) -> View {
        let text_to_open = pasted.to_owned();
        let open = match pasted.trim() {
            "" => Button::waiting("Open", "Paste a link or a scenario's text into the box first."),
            _ => Button::new("Open", move || receive::take_text(&text_to_open)),
        };
        let paste = text_area(
            "A link, or a scenario's text",
            pasted,
            self.0.on_value(|list, text| list.pasted = text),
        );
        let receive = views![
            text("soft small", "Paste a link or a scenario's text, or drop its file on this page."),
            block("paste", views![paste]),
            block("row wrap", views![open, file_picker("Pick a file", receive::take_file)]),
        ];
        let write = views![
            text("soft small", "Start from a small scenario that already plays, or edit a built-in below."),
            chips(
                "",
                "Write one",
                games::ALL.iter().map(|screens| new_button(screens.name, screens)).collect()
            ),
        ];
        block("halves ways-in", views![card("", "Add one", receive), card("", "Write one", write)])
    }
}

impl Page for LibraryPage {
    fn view(&self) -> View {
        let List { listings, search, pasted } = self.0.get();
        let row = |listing: &Listing| row::view(&self.0, listing);
        let rows: Vec<View> = listings.iter().filter(|listing| matches(listing, &search)).map(row).collect();
        let rows = if rows.is_empty() {
            text("card soft", "No scenario has those words.")
        } else {
            card("games", "", rows)
        };
        let search = Field::new(
            "Search",
            "Search by title, firm, summary or game",
            &search,
            self.0.on_value(|list, words| list.search = words),
        );
        page_frame(
            "Library",
            "",
            views![
                heading("Library"),
                self.1.view(),
                self.ways_in(&pasted),
                block("stack", views![search.view(), rows])
            ],
            None,
        )
    }

    fn storage_changed(&self) {
        self.0.reset(List { listings: scenarios::listings(), ..self.0.get() });
        shell::redraw();
    }

    fn dropped(&self, file: web_sys::File) {
        receive::take_file(file);
    }
}

/// The browser knows the letter case of every script, which spares the app its tables.
fn matches(listing: &Listing, search: &str) -> bool {
    let lower = |text: &str| String::from(js_sys::JsString::from(text).to_lower_case());
    let game = games::find(&listing.card.game).map_or("", |screens| screens.name);
    let words = lower(
        &[
            listing.card.name(),
            &listing.card.summary,
            &listing.card.firm,
            game,
            listing.origin().unwrap_or("Built in"),
        ]
        .join(" "),
    );
    lower(search).split_whitespace().all(|word| words.contains(word))
}
