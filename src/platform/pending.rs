//! Where half-entered input waits, so that a reload finds it. None of it is a save: it is in no backup, and a
//! write that the browser refuses is still held until the tab closes.

use std::cell::RefCell;
use std::collections::HashMap;

use leptos::prelude::window;
use runsheet::storage::store::pending_key;
use web_sys::Storage;

const PAGE: &str = "runsheet/page/";
const TAB: &str = "runsheet/tab/";

/// A named place for one piece of input, by how long it should last.
#[derive(Clone)]
pub enum Slot {
    /// Until the game with this id is deleted.
    Game(String, &'static str),
    /// Until the tab closes.
    Tab(&'static str),
    /// Until the address changes.
    Page(&'static str),
}

thread_local! {
    /// What this tab has read or written, so that another tab on the same game does not type over it.
    static HELD: RefCell<HashMap<String, Option<String>>> = RefCell::default();
}

impl Slot {
    pub fn read(&self) -> Option<String> {
        let stored = || self.storage()?.get_item(&self.key()).ok()?;
        HELD.with_borrow_mut(|held| held.entry(self.key()).or_insert_with(stored).clone())
    }

    pub fn write(&self, text: Option<String>) {
        if self.read() == text {
            return;
        }
        let key = self.key();
        if let Some(storage) = self.storage() {
            // Older input must not come back in place of what was refused.
            if text.as_ref().is_none_or(|text| storage.set_item(&key, text).is_err()) {
                let _ = storage.remove_item(&key);
            }
        }
        HELD.with_borrow_mut(|held| held.insert(key, text));
    }

    fn key(&self) -> String {
        match self {
            Slot::Game(id, name) => pending_key(id, name),
            Slot::Tab(name) => format!("{TAB}{name}"),
            Slot::Page(name) => format!("{PAGE}{name}"),
        }
    }

    fn storage(&self) -> Option<Storage> {
        match self {
            Slot::Game(..) => window().local_storage().ok()?,
            Slot::Tab(_) | Slot::Page(_) => window().session_storage().ok()?,
        }
    }
}

pub fn clear_page_slots() {
    let storage = window().session_storage().ok().flatten();
    HELD.with_borrow_mut(|held| {
        for (key, _) in held.extract_if(|key, _| key.starts_with(PAGE)) {
            let _ = storage.as_ref().map(|storage| storage.remove_item(&key));
        }
    });
}
