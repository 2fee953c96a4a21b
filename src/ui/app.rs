//! The shell: one page at a time, drawn again whenever anything that it shows has changed.
//!
//! Leptos compares each drawing with the last and touches only the nodes that differ.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use leptos::prelude::*;
use runsheet::engine::Rule;
use wasm_bindgen::JsCast;
use web_sys::File;

use super::widgets::{View, close_row_menu, cover_secrets, cover_undrawn_secret, nodes};
use super::{play, route};
use crate::platform::files::{self, Sent};
use crate::platform::offline::{self, Offline};
use crate::platform::wake_lock::{self, Lock};
use crate::platform::{double_tap, page, sound};

const TICK: Duration = Duration::from_millis(200);
/// A tab hears nothing when room is made or its own storage is cleared, so it looks.
const STORAGE_CHECK: Duration = Duration::from_secs(1);
const CACHE_CHECK: Duration = Duration::from_secs(30);
const UPDATE_CHECK: Duration = Duration::from_secs(30 * 60);

/// The offline copy, whether an update waits, the screen lock, and whether an alarm would be heard.
type Device = (Offline, bool, Lock, bool);

pub trait Page: Any {
    fn view(&self) -> View;
    /// It has just taken the place of another page.
    fn shown(&self) {}

    /// Time has passed.
    fn tick(&self) {}
    /// Another tab has written to storage.
    fn storage_changed(&self) {}
    /// Storage may have lost what the page shows.
    fn check_storage(&self) {}

    /// The user has tapped, which is when a browser allows sound.
    fn tapped(&self) {}
    fn escape(&self) {}
    fn dropped(&self, _: File) {}
}

/// A short message, such as the reason for a refusal.
#[derive(Clone, PartialEq)]
pub struct Notice {
    pub text: String,
    pub rule: Option<Rule>,
}

/// A button on the notice, with its label.
type Offer = (&'static str, Rc<dyn Fn()>);

/// A screen's own passing state, such as a half-entered vote. Changing it redraws the page.
#[derive(Default)]
pub struct Local<T>(Rc<RefCell<T>>);

thread_local! {
    static REDRAW: ArcTrigger = ArcTrigger::new();
    static PAGE: RefCell<Option<Rc<dyn Page>>> = const { RefCell::new(None) };
    static NOTICE: RefCell<Option<Notice>> = const { RefCell::new(None) };
    static OFFER: RefCell<Option<Offer>> = const { RefCell::new(None) };
    static STEP: RefCell<String> = const { RefCell::new(String::new()) };
    static DEVICE: Cell<Option<Device>> = const { Cell::new(None) };
}

pub fn mount() {
    let Some(root) = document().get_element_by_id("app") else { return };
    root.set_text_content(None);
    let draw = || {
        REDRAW.with(Track::track);
        let drawn = nodes(views![current().map(|page| page.view())]);
        cover_undrawn_secret();
        drawn
    };
    leptos::mount::mount_to(root.unchecked_into(), move || draw).forget();

    let window = window();
    page::listen(&window, "hashchange", |_| route::follow());
    page::listen(&window, "storage", |_| with_page(Page::storage_changed));
    page::listen(&window, "click", |_| {
        wake_lock::retry();
        with_page(Page::tapped);
    });
    page::listen(&window, "keydown", |event| {
        if event.dyn_ref::<web_sys::KeyboardEvent>().is_some_and(|key| key.key() == "Escape") {
            dismiss();
            with_page(Page::escape);
        }
    });
    // Left to itself, a browser would leave the app to show a dropped file.
    page::listen(&window, "dragover", |event| {
        files::dragged(&event).iter().for_each(|_| event.prevent_default())
    });
    page::listen(&window, "drop", |event| {
        let Some(dropped) = files::dragged(&event) else { return };
        event.prevent_default();
        match current().zip(dropped.get(0)) {
            _ if dropped.length() > 1 => tell("Drop one file at a time."),
            Some((page, file)) => page.dropped(file),
            None => {}
        }
    });
    page::listen(&document(), "visibilitychange", |_| {
        if page::is_visible() {
            wake_lock::renew();
            with_page(Page::storage_changed);
            check_storage();
            check_build();
            tick();
        }
    });
    page::listen(&window, "online", |_| check_build());
    page::listen(&window, "beforeunload", |event| {
        play::save_all_again();
        if !play::is_all_saved() {
            event.prevent_default();
        }
    });
    double_tap::guard();
    set_interval(check_storage, STORAGE_CHECK);
    set_interval(offline::check_cache, CACHE_CHECK);
    set_interval(offline::look_for_update, UPDATE_CHECK);
    set_interval(tick, TICK);
    route::follow();
    offline::register();
}

pub fn show(page: Rc<dyn Page>) {
    PAGE.set(Some(page));
    cover_secrets();
    close_row_menu();
    wake_lock::keep_awake(false);
    offline::check_cache();
    dismiss();
    with_page(Page::shown);
}

pub fn is_showing<P: Page>() -> bool {
    current().is_some_and(|page| (page.as_ref() as &dyn Any).is::<P>())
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

fn check_storage() {
    with_page(Page::check_storage);
    if !play::is_all_saved() {
        play::save_all_again();
        if play::is_all_saved() {
            with_page(Page::storage_changed);
            redraw();
        }
    }
}

fn check_build() {
    offline::check_cache();
    offline::look_for_update();
}

fn tick() {
    let device = Some((offline::status(), offline::has_update(), wake_lock::status(), sound::can_be_heard()));
    if DEVICE.replace(device) != device {
        redraw();
    }
    with_page(Page::tick);
}

fn current() -> Option<Rc<dyn Page>> {
    PAGE.with_borrow(Clone::clone)
}

fn with_page(action: fn(&dyn Page)) {
    if let Some(page) = current() {
        action(page.as_ref());
    }
}

impl<T: Clone + 'static> Local<T> {
    pub fn new(value: T) -> Self {
        Self(Rc::new(RefCell::new(value)))
    }

    pub fn get(&self) -> T {
        self.0.borrow().clone()
    }

    /// For use while drawing, when no further redraw is needed.
    pub fn reset(&self, value: T) {
        self.0.replace(value);
    }

    pub fn update(&self, change: impl FnOnce(&mut T)) {
        change(&mut self.0.borrow_mut());
        dismiss();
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
        Self(self.0.clone())
    }
}
