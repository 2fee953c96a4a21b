//! The editor: forms and a text view of one draft, for any game.

mod controls;
mod draft;
mod forms;
mod reword;
mod text_view;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use draft::{Draft, State};
use leptos::prelude::request_animation_frame;
use runsheet::engine::count_of;
use runsheet::games::GAMES;
use runsheet::scenario::form::History;
use runsheet::storage::store::SaveError;

use super::history::Warning;
use crate::platform::{page, storage};
use crate::ui::components::{Button, Role, View, block, frame, home_link, inline, link, live};
use crate::ui::navigation::{self, Page};
use crate::ui::pages::with_scenario;
use crate::ui::{games, route, scenarios, shell};

pub const PROBLEMS: &str = "problems";
const TEXT: &str = "text";

thread_local! {
    /// The draft outlives its pages, so that undo reaches across them and across a trial.
    static LATEST: RefCell<Option<Draft>> = const { RefCell::new(None) };
}

struct Editor {
    draft: Draft,
    /// Whether storage was last seen to have lost it.
    is_gone: Cell<bool>,
    erasure: Warning,
}

/// The copy that editing has just made of this built-in.
pub fn copy_of(id: &str) -> Option<String> {
    let draft = LATEST.with_borrow(Clone::clone).filter(|_| navigation::is_showing::<Editor>())?;
    let state = draft.state();
    (state.copied_from.as_deref() == Some(id)).then(|| state.scenario_file.id.clone())
}

pub fn open(id: &str, address: &str) {
    let address = address.to_owned();
    match LATEST.with_borrow(Clone::clone) {
        // Back from a fresh copy leads to pages of the built-in, which are the copy's by now.
        Some(draft)
            if navigation::is_showing::<Editor>() && draft.state().copied_from.as_deref() == Some(id) =>
        {
            page::replace_with(&draft.link_to(&address));
        }
        Some(draft)
            if draft.state().scenario_file.id == id
                && (scenarios::is_built_in(id) || scenarios::open(id).is_ok()) =>
        {
            show(draft, &address);
        }
        _ => with_scenario(id, move |scenario_file| show(Draft::of(scenario_file), &address)),
    }
}

/// From a trial of this scenario to the page that it was started from.
pub fn way_back(id: &str) -> String {
    let latest = LATEST.with_borrow(Clone::clone).filter(|draft| draft.state().scenario_file.id == id);
    route::edit(id, &latest.map(|draft| draft.state().address.clone()).unwrap_or_default())
}

fn show(draft: Draft, address: &str) {
    let has_moved = !navigation::is_showing::<Editor>() || draft.state().address != address;
    draft.turn_to(address);
    draft.catch_up();
    LATEST.set(Some(draft.clone()));
    navigation::show(Rc::new(Editor { draft, is_gone: Cell::new(false), erasure: Warning::if_due() }));
    if has_moved {
        // After the frame in which a new page takes the focus.
        request_animation_frame(|| request_animation_frame(page::seek));
    }
}

impl Editor {
    fn header(&self, state: &State) -> Vec<View> {
        let id = &state.scenario_file.id;
        let standing = match save_error(id) {
            _ if scenarios::is_built_in(id) => "Edits make a copy",
            Some(_) => "Not saved",
            None => "Saved in your library",
        };
        let about =
            views![inline("title", state.scenario_file.card.name()), live("soft small", views![standing])];
        let ways = views![
            GAMES.lab_plan(&state.scenario_file.card.game).map(|_| link(
                "button",
                &route::lab(id),
                views!["Lab"]
            )),
            state.problems.is_empty().then(|| link("button", &route::new_game(id), views!["Set up a game"])),
            link("button", &route::share(id), views!["Share"]),
            link("button quiet", route::LIBRARY, views!["Library"])
        ];
        views![home_link("Home"), block("grow draft", about), ways]
    }

    fn footer(&self, state: &State) -> Vec<View> {
        let travel = |label: &str, can: bool, step: fn(&mut History) -> Option<String>| {
            let draft = self.draft.clone();
            match can {
                true => Button::new(label, move || draft.travel(step)),
                false => {
                    Button::waiting(label, &format!("There is nothing to {}.", label.to_ascii_lowercase()))
                }
            }
        };
        let count = count_of(state.problems.len(), "problem");
        let (problems, trial) = if state.problems.is_empty() {
            let draft = self.draft.clone();
            let start = move || games::trial(draft.state().scenario_file.clone()).unwrap_or_else(shell::tell);
            (inline("tag good", "✓ No problems"), Button::new("Try it", start))
        } else {
            let waiting =
                Button::waiting("Try it", &format!("Mend the {count} first. The draft is kept meanwhile."));
            (link("button danger", &self.draft.link_to(PROBLEMS), views![count.as_str()]), waiting)
        };
        let tools = views![
            travel("Undo", state.history.can_undo(), History::undo).role(Role::Undo),
            travel("Redo", state.history.can_redo(), History::redo),
            live("", views![problems]),
        ];
        views![block("row grow", tools), trial.role(Role::Primary)]
    }

    fn save_warning(&self, state: &State) -> Option<View> {
        Some(scenarios::unsaved_banner(
            "draft",
            save_error(&state.scenario_file.id)?,
            "You can write on.",
            state.scenario_file.clone(),
        ))
    }
}

fn save_error(id: &str) -> Option<SaveError> {
    scenarios::save_error(id).or(scenarios::is_gone(id).then_some(SaveError::Removed))
}

impl Page for Editor {
    fn check_storage(&self) {
        let scenario_file = &self.draft.state().scenario_file;
        let is_gone = scenarios::is_gone(&scenario_file.id);
        if is_gone && storage::is_cleared() {
            scenarios::keep(scenario_file);
        }
        if self.is_gone.replace(is_gone) != is_gone {
            shell::redraw();
        }
    }

    fn view(&self) -> View {
        let state = self.draft.state();
        shell::enter_step(format!("edit {}", state.address), "Editor · Runsheet");
        let body = block(
            "editor",
            views![self.save_warning(&state), self.erasure.view(), forms::view(&self.draft, &state)],
        );
        frame(self.header(&state), body, Some(self.footer(&state)))
    }

    fn storage_changed(&self) {
        self.draft.catch_up();
    }
}
