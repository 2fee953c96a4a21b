//! What every screen shares: the redraw, a screen's unsaved input, and the notice.
//!
//! Leptos compares each drawing with the last and touches only the nodes that differ.

use std::cell::RefCell;
use std::rc::Rc;

use leptos::prelude::*;
use runsheet::engine::Rule;
use runsheet::engine::json::{json, parse};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::platform::files::{self, Sent};
use crate::platform::page;
use crate::platform::pending::Slot;

/// A short message, such as the reason for a refusal.
#[derive(Clone, PartialEq)]
pub struct Notice {
    pub text: String,
    pub rule: Option<Rule>,
}

/// A button on the notice, with its label.
type Offer = (&'static str, Rc<dyn Fn()>);

/// A screen's own unsaved input, such as a half-entered vote. Changing it redraws the page.
#[derive(Default)]
pub struct Local<T> {
    value: Rc<RefCell<T>>,
    store: Option<StoreValue<T>>,
}

type StoreValue<T> = Rc<dyn Fn(&T)>;

thread_local! {
    static REDRAW: ArcTrigger = ArcTrigger::new();
    static NOTICE: RefCell<Option<Notice>> = const { RefCell::new(None) };
    static OFFER: RefCell<Option<Offer>> = const { RefCell::new(None) };
    static STEP: RefCell<String> = const { RefCell::new(String::new()) };
}

/// Makes the view that calls this run again at each `redraw`.
pub fn track_redraws() {
    REDRAW.with(Track::track);
}

pub fn redraw() {
    REDRAW.with(Notify::notify);
}

/// A page names the step that it is drawing. A new one takes the focus, and this says whether it is new.
pub fn enter_step(step: String, title: &str) -> bool {
    let last = STEP.replace(step.clone());
    if last != step {
        page::set_title(title);
        if !last.is_empty() {
            request_animation_frame(page::follow_step);
        }
    }
    last != step
}

pub fn tell(text: impl Into<String>) {
    post(Notice { text: text.into(), rule: None });
}

pub fn post(notice: Notice) {
    NOTICE.set(Some(notice));
    OFFER.set(None);
    redraw();
}

pub fn offer(text: String, label: &'static str, take_up: Rc<dyn Fn()>) {
    tell(text);
    OFFER.set(Some((label, take_up)));
}

pub fn offered() -> Option<Offer> {
    OFFER.with_borrow(Clone::clone)
}

pub fn download(title: &str, extension: &str, text: &str) {
    files::save(title, extension, text, tell_if_unsent);
}

pub fn tell_if_unsent(sent: Sent) {
    match sent {
        Sent::Downloading | Sent::Shared => {}
        Sent::Cancelled => tell("The file was not saved. To keep it, try again and choose Save to Files."),
        Sent::Refused => tell("This browser refused to save the file."),
        Sent::Unsure => tell(
            "This installed app could not share the file, and may not have saved it. Look for it in Files.",
        ),
    }
}

pub fn dismiss() {
    NOTICE.set(None);
    OFFER.set(None);
    redraw();
}

pub fn notice() -> Option<Notice> {
    NOTICE.with_borrow(Clone::clone)
}

impl<T: Clone + 'static> Local<T> {
    pub fn new(value: T) -> Self {
        Self { value: Rc::new(RefCell::new(value)), store: None }
    }

    /// Input that outlasts a reload. It answers `question`, and starts from `initial` once that has changed.
    pub fn pending(slot: Slot, question: &str, initial: T) -> Self
    where
        T: Serialize + DeserializeOwned,
    {
        let stored = slot.read().and_then(|text| parse::<(String, T)>(&text).ok());
        let stored = stored.filter(|(asked, _)| asked == question).map(|(_, value)| value);
        if stored.is_none() {
            slot.write(None);
        }
        let question = question.to_owned();
        let store = move |value: &T| slot.write(Some(json(&(&question, value)).get().to_owned()));
        Self { store: Some(Rc::new(store)), ..Self::new(stored.unwrap_or(initial)) }
    }

    pub fn get(&self) -> T {
        self.value.borrow().clone()
    }

    /// For use while drawing, when no further redraw is needed.
    pub fn reset(&self, value: T) {
        self.value.replace(value);
        self.store();
    }

    pub fn update(&self, change: impl FnOnce(&mut T)) {
        change(&mut self.value.borrow_mut());
        self.store();
        dismiss();
    }

    fn store(&self) {
        self.store.iter().for_each(|store| store(&self.value.borrow()));
    }

    /// A tap handler that makes this change.
    pub fn on_tap<F: Fn(&mut T) + 'static>(&self, change: F) -> impl Fn() + use<T, F> {
        let local = self.clone();
        move || local.update(&change)
    }

    /// A handler that makes this change with the value that a widget reports.
    pub fn on_value<V, F: Fn(&mut T, V) + 'static>(&self, change: F) -> impl Fn(V) + use<T, V, F> {
        let local = self.clone();
        move |value| local.update(|state| change(state, value))
    }
}

impl<T> Clone for Local<T> {
    fn clone(&self) -> Self {
        Self { value: self.value.clone(), store: self.store.clone() }
    }
}
