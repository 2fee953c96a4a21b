//! Windows as screens for a room: a second one, full screen, and text that is sized to fit.

use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, Storage};

use super::page;

const TURNED: &str = "runsheet/turned";

/// Says whether the browser allowed it. A second call brings the same window forward.
pub fn open_window(fragment: &str) -> bool {
    let address = page::site() + fragment;
    let opened =
        window().open_with_url_and_target_and_features(&address, "runsheet-table", "width=1280,height=720");
    opened.ok().flatten().inspect(|opened| drop(opened.focus())).is_some()
}

pub fn can_fill_screen() -> bool {
    document().fullscreen_enabled()
}

pub fn toggle_full_screen() {
    match document().document_element() {
        Some(root) if document().fullscreen_element().is_none() => drop(root.request_fullscreen()),
        _ => document().exit_fullscreen(),
    }
}

/// The game that this tab was turned to the room for. It outlasts a reload, and no other tab sees it.
pub fn turned_game() -> Option<String> {
    tab_storage()?.get_item(TURNED).ok()?
}

pub fn keep_turned_game(game: Option<&str>) {
    if let Some(storage) = tab_storage() {
        let _ = game.map_or_else(|| storage.remove_item(TURNED), |game| storage.set_item(TURNED, game));
    }
}

/// An element whose content must not overflow it.
pub struct Frame(HtmlElement);

impl Frame {
    pub fn find(selector: &str) -> Option<Frame> {
        document().query_selector(selector).ok()?.map(|element| Frame(element.unchecked_into()))
    }

    /// Sets the size of its text and how much its styles leave out, and says whether all then fits.
    pub fn fits_at(&self, percent: u8, shed: u8) -> bool {
        // The content security policy refuses a style attribute that is set as text.
        let _ = self.0.style().set_property("font-size", &format!("{percent}%"));
        let _ = self.0.set_attribute("data-shed", &"x".repeat(shed.into()));
        self.0.scroll_height() <= self.0.client_height() && self.0.scroll_width() <= self.0.client_width()
    }
}

fn tab_storage() -> Option<Storage> {
    window().session_storage().ok()?
}
