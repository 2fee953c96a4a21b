//! Mounts the app, follows its address, and passes the browser's events to the page that is showing.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use leptos::prelude::*;
use runsheet::games::fault::ClockLink;
use runsheet::scenario::link::Link;
use wasm_bindgen::JsCast;

use super::components::{cover_undrawn_secret, finish_typing, nodes};
use super::games::fault;
use super::navigation::{self, Page, current, with_page};
use super::pages::{
    about, editor, history, home, lab, library, message, play, print, report, table_view, with_scenario,
};
use super::shell::{dismiss, redraw, tell, track_redraws};
use super::{console, route};
use crate::platform::offline::{self, Offline};
use crate::platform::wake_lock::{self, Lock};
use crate::platform::{double_tap, files, page, pending, sound};

const TICK: Duration = Duration::from_millis(200);
/// A tab hears nothing when room is made or its own storage is cleared, so it looks.
const STORAGE_CHECK: Duration = Duration::from_secs(1);
const CACHE_CHECK: Duration = Duration::from_secs(30);
const UPDATE_CHECK: Duration = Duration::from_secs(30 * 60);

/// The offline copy, whether an update waits, the screen lock, and whether an alarm would be heard.
type Device = (Offline, bool, Lock, bool);

thread_local! {
    static DEVICE: Cell<Option<Device>> = const { Cell::new(None) };
}

pub fn mount() {
    let Some(root) = document().get_element_by_id("app") else { return };
    root.set_text_content(None);
    let draw = || {
        track_redraws();
        let drawn = nodes(views![current().map(|page| page.view())]);
        cover_undrawn_secret();
        drawn
    };
    leptos::mount::mount_to(root.unchecked_into(), move || draw).forget();

    let window = window();
    page::listen(&window, "hashchange", |_| {
        pending::clear_page_slots();
        follow_address();
    });
    page::listen(&window, "pagehide", |_| finish_typing());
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
        finish_typing();
        console::save_all_again();
        if !console::is_all_saved() {
            event.prevent_default();
        }
    });
    double_tap::guard();
    set_interval(check_storage, STORAGE_CHECK);
    set_interval(offline::check_cache, CACHE_CHECK);
    set_interval(offline::look_for_update, UPDATE_CHECK);
    set_interval(tick, TICK);
    follow_address();
    offline::register();
}

fn follow_address() {
    if console::stays_turned() {
        return;
    }
    let fragment = page::fragment();
    let steps: Vec<&str> =
        fragment.trim_start_matches('#').split('/').filter(|step| !step.is_empty()).collect();
    match steps[..] {
        [] => navigation::show(home::page()),
        ["about"] => navigation::show(Rc::new(about::About)),
        ["history"] => navigation::show(history::page()),
        ["history", "recover"] => navigation::show(history::recovery::refused_file()),
        ["library"] => navigation::show(library::page()),
        ["library", "add"] => navigation::show(library::arrived_page()),
        // Back from the editor leads to the built-in's set-up, where the IM wants their adaptation.
        ["new", scenario] => match editor::copy_of(scenario) {
            Some(copy) => page::replace_with(&route::new_game(&copy)),
            None => with_scenario(scenario, play::set_up),
        },
        ["practise", scenario] => with_scenario(scenario, play::practise),
        ["edit", scenario] => editor::open(scenario, ""),
        ["edit", scenario, address] => editor::open(scenario, address),
        ["print", scenario] => with_scenario(scenario, print::show),
        ["lab", scenario] => lab::open(scenario, None),
        ["lab", scenario, against] => lab::open(scenario, Some(against)),
        ["share", scenario] => with_scenario(scenario, library::share),
        ["table"] => navigation::show(table_view::window(None)),
        ["table", game] => navigation::show(table_view::window(Some(game))),
        ["report"] => navigation::show(report::page(None)),
        ["report", game] => navigation::show(report::page(Some(game))),
        ["play", game] => navigation::show(play::open(game)),
        _ => match (Link::find(&fragment), ClockLink::find(&fragment)) {
            (Some(link), _) => library::open_link(link),
            (_, Some(clock)) => navigation::show(
                fault::clock_page(clock)
                    .unwrap_or_else(|cause| message::page("This clock cannot be opened", &cause)),
            ),
            (None, None) => {
                navigation::show(message::page("No such page", "Runsheet has no page at this address."))
            }
        },
    }
}

fn check_storage() {
    with_page(Page::check_storage);
    if !console::is_all_saved() {
        console::save_all_again();
        if console::is_all_saved() {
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
