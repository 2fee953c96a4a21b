//! Keeps the screen on during play. web-sys has this only behind an unstable flag.

use std::cell::{Cell, RefCell};

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::property;

#[wasm_bindgen]
extern "C" {
    type WakeLock;
    #[wasm_bindgen(method)]
    fn request(this: &WakeLock, kind: &str) -> Promise;

    type Sentinel;
    #[wasm_bindgen(method)]
    fn release(this: &Sentinel);
}

thread_local! {
    static WANTED: Cell<bool> = const { Cell::new(false) };
    static HELD: RefCell<Option<Sentinel>> = const { RefCell::new(None) };
}

pub fn is_supported() -> bool {
    wake_lock().is_some()
}

pub fn keep_awake(wanted: bool) {
    if WANTED.replace(wanted) != wanted {
        renew();
    }
}

/// The browser drops the lock whenever the page is hidden, so this runs again on each return.
pub fn renew() {
    hold(None);
    let Some(lock) = wake_lock().filter(|_| WANTED.get()) else { return };
    spawn_local(async move {
        if let Ok(sentinel) = JsFuture::from(lock.request("screen")).await {
            hold(Some(sentinel.unchecked_into()));
        }
        if !WANTED.get() {
            hold(None);
        }
    });
}

/// Safari grants the lock only during a tap, so a refused one is asked for again on the next.
pub fn retry() {
    if HELD.with_borrow(Option::is_none) {
        renew();
    }
}

fn hold(sentinel: Option<Sentinel>) {
    if let Some(old) = HELD.replace(sentinel) {
        old.release();
    }
}

fn wake_lock() -> Option<WakeLock> {
    property(&leptos::prelude::window().navigator(), "wakeLock").map(JsCast::unchecked_into)
}
