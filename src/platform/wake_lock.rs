//! Keeps the screen on during play. web-sys has this only behind an unstable flag.

use std::cell::{Cell, RefCell};

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::{device, property};

/// What the IM should know of the screen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lock {
    /// The lock is held, has been asked for, or is not wanted.
    Fine,
    NeedsTap,
    Unavailable,
}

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
    static REFUSAL: Cell<Lock> = const { Cell::new(Lock::Fine) };
    static HELD: RefCell<Option<Sentinel>> = const { RefCell::new(None) };
}

/// Before iOS 18.4 an installed app is granted a lock that does nothing.
pub fn is_supported() -> bool {
    let is_hollow =
        device::is_on_home_screen() && device::ios_version().is_none_or(|version| version < (18, 4));
    wake_lock().is_some() && !is_hollow
}

pub fn status() -> Lock {
    match WANTED.get() {
        false => Lock::Fine,
        true if !is_supported() => Lock::Unavailable,
        true => REFUSAL.get(),
    }
}

pub fn keep_awake(wanted: bool) {
    if WANTED.replace(wanted) != wanted {
        renew();
    }
}

/// The browser drops the lock whenever the page is hidden, so this runs again on each return.
pub fn renew() {
    request(Lock::NeedsTap);
}

fn request(if_refused: Lock) {
    hold(None);
    let Some(lock) = wake_lock().filter(|_| WANTED.get()) else { return };
    spawn_local(async move {
        let sentinel = JsFuture::from(lock.request("screen")).await.ok();
        REFUSAL.set(if sentinel.is_some() { Lock::Fine } else { if_refused });
        if let Some(sentinel) = sentinel {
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
        request(Lock::Unavailable);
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
