//! The service worker, which keeps one whole build for use without a network.

use std::cell::RefCell;

use leptos::prelude::window;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{ServiceWorkerContainer, ServiceWorkerRegistration, ServiceWorkerState};

use super::{page, property};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offline {
    Preparing,
    Ready,
    /// Ready, and a newer build waits for the user's word.
    UpdateWaiting,
    Unavailable,
}

enum Worker {
    Asked,
    Registered(ServiceWorkerRegistration),
    Refused,
}

thread_local! {
    static WORKER: RefCell<Worker> = const { RefCell::new(Worker::Asked) };
}

pub fn register() {
    // A debug build changes on every edit, and a cached one would hide that.
    let Some(container) = container().filter(|_| !cfg!(debug_assertions)) else {
        return WORKER.set(Worker::Refused);
    };
    spawn_local(async move {
        let registration = JsFuture::from(container.register("sw.js")).await;
        // A tool that blocks workers may answer with nothing.
        WORKER.set(registration.and_then(JsCast::dyn_into).map_or(Worker::Refused, Worker::Registered));
    });
}

pub fn status() -> Offline {
    WORKER.with_borrow(|worker| match worker {
        Worker::Asked => Offline::Preparing,
        Worker::Refused => Offline::Unavailable,
        Worker::Registered(registration) => match (registration.active(), registration.waiting()) {
            (Some(_), Some(_)) => Offline::UpdateWaiting,
            (Some(active), None) if active.state() == ServiceWorkerState::Activated => Offline::Ready,
            (None, None) if registration.installing().is_none() => Offline::Unavailable,
            _ => Offline::Preparing,
        },
    })
}

/// Reloads into the waiting build. The worker declines while another window of the app is open.
pub fn update(declined: impl Fn() + 'static) {
    let waiting =
        WORKER.with_borrow(|worker| if let Worker::Registered(own) = worker { own.waiting() } else { None });
    let (Some(waiting), Some(container)) = (waiting, container()) else { return };
    page::listen(&container, "controllerchange", |_| drop(window().location().reload()));
    page::listen(&container, "message", move |_| declined());
    let _ = waiting.post_message(&"activate".into());
}

fn container() -> Option<ServiceWorkerContainer> {
    property(&window().navigator(), "serviceWorker").map(JsCast::unchecked_into)
}
