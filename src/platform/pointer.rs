//! What the screen was last pressed with. Older Safari says "mouse" of every click, or nothing, so the press is asked.

use std::cell::Cell;

use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::{MouseEvent, PointerEvent};

use super::page;

thread_local! {
    static IS_TOUCH: Cell<bool> = const { Cell::new(false) };
}

pub fn watch() {
    page::listen(&window(), "pointerdown", |event| {
        IS_TOUCH.set(event.dyn_ref::<PointerEvent>().is_some_and(|press| press.pointer_type() != "mouse"));
    });
}

/// Whether a finger or a pen made the click. One from a keyboard has a count of zero.
pub fn is_touch(click: &MouseEvent) -> bool {
    IS_TOUCH.get() && click.detail() > 0
}
