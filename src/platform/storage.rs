//! localStorage as a shelf for saves.

use gloo_storage::{LocalStorage, Storage as _};
use runsheet::formats::store::{NotSaved, PREFIX, Shelf, Store};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{DomException, Storage, StorageManager};

use super::property;

struct Browser;

pub fn store() -> Store<'static> {
    Store(&Browser)
}

pub fn is_available() -> bool {
    storage().is_some()
}

/// Asks the browser not to evict saves when its disk runs low. It may refuse.
pub fn ask_to_persist() {
    if let Some(manager) = property(&leptos::prelude::window().navigator(), "storage") {
        let _ = manager.unchecked_into::<StorageManager>().persist();
    }
}

/// gloo throws when storage is blocked, so it is probed first.
fn storage() -> Option<Storage> {
    web_sys::window()?.local_storage().ok()??;
    Some(LocalStorage::raw())
}

impl Shelf for Browser {
    fn get(&self, key: &str) -> Option<String> {
        storage()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> Result<(), NotSaved> {
        let is_quota = |error: JsValue| {
            error.dyn_ref::<DomException>().is_some_and(|error| error.name().contains("Quota"))
        };
        let written = storage().ok_or(NotSaved::Blocked)?.set_item(key, value);
        written.map_err(|error| if is_quota(error) { NotSaved::Full } else { NotSaved::Blocked })
    }

    fn remove(&self, key: &str) {
        if let Some(storage) = storage() {
            let _ = storage.remove_item(key);
        }
    }

    fn keys(&self) -> Vec<String> {
        let Some(storage) = storage() else { return Vec::new() };
        let keys = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
        keys.filter(|key| key.starts_with(PREFIX)).collect()
    }
}
