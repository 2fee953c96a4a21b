//! The service worker, which keeps one whole build for use without a network.

use std::cell::{Cell, RefCell};

use leptos::prelude::window;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{ServiceWorkerContainer, ServiceWorkerRegistration};

use super::{page, property};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offline {
    Preparing,
    /// The worker has just found every file in its cache.
    Ready,
    Unavailable,
}

thread_local! {
    static REGISTRATION: RefCell<Option<ServiceWorkerRegistration>> = const { RefCell::new(None) };
    static LAST_HEARD: Cell<Offline> = const { Cell::new(Offline::Preparing) };
}

pub fn register() {
    // A debug build changes on every edit, and a cached one would hide that.
    let Some(container) = container().filter(|_| !cfg!(debug_assertions)) else {
        return LAST_HEARD.set(Offline::Unavailable);
    };
    page::listen(&container, "controllerchange", |_| check_cache());
    page::listen(&container, "message", |message| match word_of(&message).as_str() {
        "whole" => LAST_HEARD.set(Offline::Ready),
        "repairing" => LAST_HEARD.set(Offline::Preparing),
        "lacking" => LAST_HEARD.set(Offline::Unavailable),
        _ => {}
    });
    spawn_local(async move {
        // A tool that blocks workers may answer with nothing.
        match JsFuture::from(container.register("sw.js")).await.and_then(JsCast::dyn_into) {
            Ok(registration) => REGISTRATION.set(Some(registration)),
            Err(_) => LAST_HEARD.set(Offline::Unavailable),
        }
        check_cache();
    });
}

pub fn status() -> Offline {
    let has_no_worker =
        |own: ServiceWorkerRegistration| own.active().or(own.waiting()).or(own.installing()).is_none();
    if registration().is_some_and(has_no_worker) { Offline::Unavailable } else { LAST_HEARD.get() }
}

/// Whether a newer build waits for the user's word.
pub fn has_update() -> bool {
    registration().is_some_and(|own| own.active().is_some() && own.waiting().is_some())
}

/// The worker looks its cache over, and fills it again if it must.
pub fn check_cache() {
    if let Some(worker) = registration().and_then(|own| own.active()) {
        let _ = worker.post_message(&"check".into());
    }
}

/// A browser looks by itself only when a page loads, which an installed app may not do for weeks.
pub fn look_for_update() {
    if let Some(looked) = registration().and_then(|own| own.update().ok()) {
        spawn_local(async move { drop(JsFuture::from(looked).await) });
    }
}

/// Reloads into the waiting build. The worker declines while another window of the app is open.
pub fn update(declined: impl Fn() + 'static) {
    let (Some(waiting), Some(container)) = (registration().and_then(|own| own.waiting()), container()) else {
        return;
    };
    page::listen(&container, "controllerchange", |_| drop(window().location().reload()));
    page::listen(&container, "message", move |message| {
        if word_of(&message) == "declined" {
            declined();
        }
    });
    let _ = waiting.post_message(&"activate".into());
}

fn word_of(message: &web_sys::Event) -> String {
    property(message, "data").and_then(|data| data.as_string()).unwrap_or_default()
}

fn registration() -> Option<ServiceWorkerRegistration> {
    REGISTRATION.with_borrow(Clone::clone)
}

fn container() -> Option<ServiceWorkerContainer> {
    property(&window().navigator(), "serviceWorker").map(JsCast::unchecked_into)
}
