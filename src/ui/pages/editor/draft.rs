//! The scenario being edited. Every change passes through here, and is saved whether or not it is sound.

use leptos::prelude::*;
use runsheet::Problem;
use runsheet::engine::hash::content_hash;
use runsheet::engine::json::{json, parse};
use runsheet::engine::{Place, t};
use runsheet::games::GAMES;
use runsheet::scenario::MOST_BYTES;
use runsheet::scenario::form::{Document, Edit, History, too_long};
use runsheet::storage::library::{Card, ScenarioFile};

use super::typing::Typing;
use crate::platform::pending::Slot;
use crate::platform::{clock, page};
use crate::ui::route::Route;
use crate::ui::scenarios::{self, Scenarios, use_scenarios};
use crate::ui::shell::{Notices, use_notices};

/// The address of the text view.
pub const TEXT: &str = "text";
/// Undo for the scenario that was last edited in this tab, with its id and the hash of its text.
const STORED_HISTORY: Slot = Slot::Tab("editor-history");

/// The draft outlives the editor's page, so that undo reaches across a trial.
#[derive(Clone, Copy)]
pub struct Draft {
    pub(super) content: RwSignal<Content>,
    /// The editor's page.
    pub(super) address: RwSignal<String>,
    /// The field on it that a link or a new item has led to.
    pub(super) sought: RwSignal<Place>,
    pub(super) typing: RwSignal<Option<Typing>>,
    scenarios: Scenarios,
    notices: Notices,
}

pub struct Content {
    pub file: ScenarioFile,
    pub problems: Vec<Problem>,
    pub history: History,
    /// The built-in that it was when the editor opened.
    copied_from: Option<String>,
}

pub fn provide_draft() {
    let file = ScenarioFile { id: String::new(), card: Card::default(), text: String::new() };
    let content = Content { file, problems: Vec::new(), history: History::default(), copied_from: None };
    provide_context(Draft {
        content: RwSignal::new(content),
        address: RwSignal::default(),
        sought: RwSignal::default(),
        typing: RwSignal::default(),
        scenarios: use_scenarios(),
        notices: use_notices(),
    });
}

pub fn use_draft() -> Draft {
    expect_context()
}

impl Draft {
    /// The copy that editing has made of this built-in.
    pub fn copy_of(self, id: &str) -> Option<String> {
        self.content
            .with(|content| (content.copied_from.as_deref() == Some(id)).then(|| content.file.id.clone()))
    }

    /// From a trial of this scenario to the page that it was started from.
    pub fn way_back(self, id: &str) -> Route {
        Route::edit(id, &if self.id() == id { self.address.get() } else { String::new() })
    }

    pub(super) fn id(self) -> String {
        self.content.read().file.id.clone()
    }

    pub(super) fn route_to(self, address: &str) -> Route {
        Route::edit(&self.id(), address)
    }

    pub(super) fn open(self, file: ScenarioFile) {
        self.enter_typing();
        let problems = GAMES.check_text(&file.text).err().unwrap_or_default();
        let earlier = STORED_HISTORY.read().and_then(|text| parse::<(String, String, History)>(&text).ok());
        let earlier = earlier.filter(|(id, hash, _)| *id == file.id && *hash == content_hash(&file.text));
        let history = earlier.map(|(.., history)| history).unwrap_or_default().resumed(file.text.clone());
        self.content.set(Content { file, problems, history, copied_from: None });
        self.turn_to("");
    }

    pub(super) fn turn_to(self, address: &str) {
        if self.address.get() != address {
            self.address.set(address.to_owned());
            self.sought.set(address.into());
        }
    }

    /// Opens the place's own page, or seeks it on this one.
    pub(super) fn go_to(self, place: &Place) {
        let address = place.to_string();
        let page_of =
            |address: &str| self.content.read().document().and_then(|own| own.page(address).trail.pop());
        if page_of(&address) != page_of(&self.address.get()) {
            return self.route_to(&address).go();
        }
        self.sought.set(place.clone());
        request_animation_frame(page::seek);
    }

    /// Says whether it was made.
    pub(super) fn edit(self, edit: &Edit) -> bool {
        self.enter_typing();
        let edited = self.content.with(|content| content.document().map(|document| document.edited(edit)));
        let field = if let Edit::Enter(place, _) = edit { Some(place.to_string()) } else { None };
        edited.is_some_and(|edited| self.write(edited, field))
    }

    pub(super) fn type_text(self, text: String) {
        let text = Some(text).filter(|text| text.len() <= MOST_BYTES).ok_or_else(too_long);
        self.write(text, Some(String::new()));
    }

    /// Undo and redo show the page that they change.
    pub(super) fn travel(self, step: fn(&mut History) -> Option<String>) {
        if self.has_caught_up() {
            return;
        }
        let address = step(&mut self.content.write().history);
        self.save();
        if let Some(address) = address.filter(|_| self.address.get() != TEXT) {
            self.route_to(&address).go();
        }
    }

    /// Takes up what has been saved elsewhere, as a step that can be undone.
    pub(super) fn catch_up(self) -> bool {
        self.enter_typing();
        let Ok(stored) = self.scenarios.open(&self.id()) else { return false };
        let mut content = self.content.write();
        if stored.text == content.file.text {
            if !content.file.version().descends_from(&stored.version()) {
                content.file = stored;
            }
            return false;
        }
        content.history.change(stored.text.clone(), &self.address.get(), None, clock::now());
        content.problems = GAMES.check_text(&stored.text).err().unwrap_or_default();
        content.file = stored;
        true
    }

    fn has_caught_up(self) -> bool {
        let was_behind = self.catch_up();
        if was_behind {
            self.notices.tell(t!("editor-changed-elsewhere"));
        }
        was_behind
    }

    fn write(self, text: Result<String, String>, field: Option<String>) -> bool {
        match text {
            _ if self.has_caught_up() => false,
            Err(refusal) => {
                self.notices.tell(refusal);
                false
            }
            Ok(text) => {
                self.content.write().history.change(text, &self.address.get(), field, clock::now());
                self.save();
                true
            }
        }
    }

    fn save(self) {
        self.keep();
        // Storage may hold another tab's edit, beside which this one has become a copy.
        self.catch_up();
        let Content { file, history, .. } = &*self.content.read();
        STORED_HISTORY.write(Some(json(&(&file.id, content_hash(history.text()), history)).to_string()));
    }

    /// The first change to a built-in makes it a copy.
    fn keep(self) {
        let Content { file, problems, history, copied_from } = &mut *self.content.write();
        if file.text == history.text() {
            return;
        }
        *problems = file.rewrite(history.text().to_owned(), clock::now(), GAMES);
        if !scenarios::is_built_in(&file.id) {
            return self.scenarios.keep(file, GAMES);
        }
        *copied_from = Some(std::mem::replace(&mut file.id, scenarios::new_id()));
        self.scenarios.add(file, GAMES);
        Route::edit(&file.id, &self.address.get()).replace();
    }
}

impl Content {
    /// Nothing while the text is too broken for forms.
    pub fn document(&self) -> Option<Document<'_>> {
        Document::read(&self.file.text, GAMES.form(&self.file.card.game)?, &self.problems)
    }

    /// The game's forms with nothing in them.
    pub fn blank_document(&self) -> Option<Document<'static>> {
        Document::read("()", GAMES.form(&self.file.card.game)?, &[])
    }
}
