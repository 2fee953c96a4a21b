//! The console's own screen as the table view. Only a long press brings the console back.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use leptos::prelude::*;
use runsheet::display::DisplayModel;
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent};

use crate::platform::{display, page};
use crate::ui::components::{Button, Erase, View, inline, nodes, table_view};
use crate::ui::{route, shell};

/// The button's fill in `room.css` takes as long.
const HOLD: Duration = Duration::from_millis(1200);

thread_local! {
    static GAME: RefCell<Option<String>> = RefCell::new(display::turned_game());
    /// Counts presses and releases, so it is odd while the button is held.
    static PRESSES: Cell<u32> = const { Cell::new(0) };
}

pub fn is_turned() -> bool {
    GAME.with_borrow(Option::is_some)
}

/// Sends any other address back to the turned game, so that Back shows the room nothing. Says whether it did.
pub fn stays_turned() -> bool {
    let Some(game) = GAME.with_borrow(Clone::clone) else { return false };
    if super::find(&game).is_err() {
        turn(None);
        return false;
    }
    let has_strayed = page::fragment() != route::play(&game);
    if has_strayed {
        page::go_to(&route::play(&game));
    }
    has_strayed
}

pub fn turned(display_model: &DisplayModel, x_card: Button) -> View {
    table_view::screen("turned", display_model, views![hold_button(), x_card])
}

pub(super) fn turn(game: Option<String>) {
    display::keep_turned_game(game.as_deref());
    GAME.set(game);
    PRESSES.set(PRESSES.get().next_multiple_of(2));
    shell::redraw();
}

fn is_held() -> bool {
    PRESSES.get() % 2 == 1
}

fn hold_button() -> View {
    let content = views![
        inline("label", "Hold to return to the console"),
        inline("detail", "With a keyboard, hold Space on this button")
    ];
    view! {
        <button
            class=format!("button hold {}", if is_held() { "held" } else { "" })
            on:pointerdown=|event| press(&event)
            on:pointerup=|event| press(&event)
            on:pointerleave=|event| press(&event)
            on:keydown=|event| press(&event)
            on:keyup=|event| press(&event)
            on:blur=|event| press(&event)
            on:contextmenu=|event| event.prevent_default()
        >
            {nodes(content)}
        </button>
    }
    .erased()
}

fn press(event: &Event) {
    let is_other_key =
        event.dyn_ref::<KeyboardEvent>().is_some_and(|key| !matches!(&*key.key(), " " | "Enter"));
    let is_down = event.type_().ends_with("down");
    if is_other_key || is_down == is_held() {
        return;
    }
    let press = PRESSES.get().wrapping_add(1);
    PRESSES.set(press);
    if is_down {
        let leave = move || {
            if PRESSES.get() == press {
                turn(None);
            }
        };
        set_timeout(leave, HOLD);
    }
    shell::redraw();
}
