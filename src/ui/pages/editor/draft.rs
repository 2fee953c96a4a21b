//! The scenario being edited. Every change passes through here, and is saved whether or not it is sound.

use std::cell::{Ref, RefCell};
use std::rc::Rc;

use leptos::prelude::request_animation_frame;
use runsheet::engine::Place;
use runsheet::games::GAMES;
use runsheet::scenario::MOST_BYTES;
use runsheet::scenario::form::{Document, Edit, History, TOO_LONG};
use runsheet::storage::library::ScenarioFile;
use runsheet::{Problem, check_scenario};

use crate::platform::pending::Slot;
use crate::platform::{clock, page};
use crate::ui::shell::Local;
use crate::ui::{route, scenarios, shell};

#[derive(Clone)]
pub struct Draft(Rc<RefCell<State>>);

pub struct State {
    pub scenario_file: ScenarioFile,
    pub problems: Vec<Problem>,
    pub history: History,
    /// The editor's page.
    pub address: String,
    /// The field on it that a link or a new item has led to.
    pub sought: Place,
    /// The built-in that it was when the editor opened.
    pub copied_from: Option<String>,
}

impl Draft {
    pub fn of(scenario_file: ScenarioFile) -> Draft {
        let problems = check_scenario(scenario_file.text.as_bytes()).err().unwrap_or_default();
        let earlier =
            stored_history(&scenario_file.id).get().filter(|history| history.text() == scenario_file.text);
        let history = earlier.unwrap_or_else(|| History::of(scenario_file.text.clone()));
        Draft(Rc::new(RefCell::new(State {
            scenario_file,
            problems,
            history,
            address: String::new(),
            sought: Place::default(),
            copied_from: None,
        })))
    }

    pub fn state(&self) -> Ref<'_, State> {
        self.0.borrow()
    }

    pub fn turn_to(&self, address: &str) {
        let mut state = self.0.borrow_mut();
        if state.address != address {
            (state.address, state.sought) = (address.to_owned(), address.into());
        }
    }

    pub fn link_to(&self, address: &str) -> String {
        route::edit(&self.state().scenario_file.id, address)
    }

    /// Opens the place's own page, or seeks it on this one.
    pub fn go_to(&self, place: &Place) {
        let address = place.to_string();
        let page_of =
            |address: &str| self.state().document().and_then(|document| document.page(address).trail.pop());
        if page_of(&address) != page_of(&self.state().address) {
            return page::go_to(&self.link_to(&address));
        }
        self.0.borrow_mut().sought = place.clone();
        request_animation_frame(page::seek);
    }

    /// Says whether it was made.
    pub fn edit(&self, edit: &Edit) -> bool {
        let edited = self.state().document().map(|document| document.edited(edit));
        let field = if let Edit::Enter(place, _) = edit { Some(place.to_string()) } else { None };
        edited.is_some_and(|edited| self.write(edited, field))
    }

    pub fn type_text(&self, text: String) {
        self.write(
            Some(text).filter(|text| text.len() <= MOST_BYTES).ok_or_else(|| TOO_LONG.to_owned()),
            Some(String::new()),
        );
    }

    /// Undo and redo show the page that they change.
    pub fn travel(&self, step: fn(&mut History) -> Option<String>) {
        if self.has_caught_up() {
            return;
        }
        let address = step(&mut self.0.borrow_mut().history);
        self.save();
        if let Some(address) = address.filter(|_| self.state().address != super::TEXT) {
            page::go_to(&self.link_to(&address));
        }
    }

    /// Takes up what has been saved elsewhere, as a step that can be undone.
    pub fn catch_up(&self) -> bool {
        let mut state = self.0.borrow_mut();
        let Ok(stored) = scenarios::open(&state.scenario_file.id) else { return false };
        if stored.text == state.scenario_file.text {
            if !state.scenario_file.version().descends_from(&stored.version()) {
                state.scenario_file = stored;
            }
            return false;
        }
        let address = state.address.clone();
        state.history.change(stored.text.clone(), &address, None, clock::now());
        state.problems = check_scenario(stored.text.as_bytes()).err().unwrap_or_default();
        state.scenario_file = stored;
        shell::redraw();
        true
    }

    fn has_caught_up(&self) -> bool {
        let was_behind = self.catch_up();
        if was_behind {
            shell::tell("This scenario was changed in another tab, and now shows as it stands.");
        }
        was_behind
    }

    fn write(&self, text: Result<String, String>, field: Option<String>) -> bool {
        match text {
            _ if self.has_caught_up() => false,
            Err(refusal) => {
                shell::tell(refusal);
                false
            }
            Ok(text) => {
                let address = self.state().address.clone();
                self.0.borrow_mut().history.change(text, &address, field, clock::now());
                self.save();
                true
            }
        }
    }

    fn save(&self) {
        self.keep();
        // Storage may hold another tab's edit, beside which this one has become a copy.
        self.catch_up();
        let state = self.state();
        stored_history(&state.scenario_file.id).reset(Some(state.history.clone()));
    }

    /// The first change to a built-in makes it a copy.
    fn keep(&self) {
        shell::dismiss();
        let State { scenario_file, problems, history, address, copied_from, .. } = &mut *self.0.borrow_mut();
        if scenario_file.text == history.text() {
            return;
        }
        *problems = scenario_file.rewrite(history.text().to_owned(), clock::now(), GAMES);
        if !scenarios::is_built_in(&scenario_file.id) {
            return scenarios::keep(scenario_file);
        }
        *copied_from = Some(std::mem::replace(&mut scenario_file.id, scenarios::new_id()));
        scenarios::add(scenario_file);
        page::replace_with(&route::edit(&scenario_file.id, address));
    }
}

/// Undo for the scenario that was last edited in this tab.
fn stored_history(id: &str) -> Local<Option<History>> {
    Local::pending(Slot::Tab("editor-history"), id, None)
}

impl State {
    /// Nothing while the text is too broken for forms.
    pub fn document(&self) -> Option<Document<'_>> {
        Document::read(&self.scenario_file.text, GAMES.form(&self.scenario_file.card.game)?, &self.problems)
    }

    /// The game's forms with nothing in them.
    pub fn blank_document(&self) -> Option<Document<'static>> {
        Document::read("()", GAMES.form(&self.scenario_file.card.game)?, &[])
    }
}
