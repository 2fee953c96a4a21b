//! Nobody can scroll a television, so each part of the screen takes the largest text that fits it.

use std::cell::Cell;

use leptos::prelude::{request_animation_frame, window};

use crate::platform::display::Frame;
use crate::platform::page;

/// Sizes are percentages of one that `room.css` takes from the viewport.
const STEP: usize = 4;
/// Lesser things are left out before the text goes below this.
const COMFORTABLE: u8 = 80;
const SMALLEST: u8 = 40;
/// The steps by which `room.css` leaves things out.
const MOST_SHED: u8 = 5;

thread_local! {
    static FOLLOWS_RESIZES: Cell<bool> = const { Cell::new(false) };
}

/// Call this while drawing. It measures before the browser next paints.
pub fn soon() {
    request_animation_frame(fit_all);
    if !FOLLOWS_RESIZES.replace(true) {
        page::listen(&window(), "resize", |_| fit_all());
    }
}

/// False for a screen that has just been put up, even if it shows what the last one did.
pub fn is_done() -> bool {
    Frame::find(".room-middle[style]").is_some()
}

fn fit_all() {
    for (selector, largest) in [(".room-side", 108), (".room-middle", 144)] {
        let Some(frame) = Frame::find(selector) else { continue };
        let shed = (0..MOST_SHED).find(|&shed| frame.fits_at(COMFORTABLE, shed)).unwrap_or(MOST_SHED);
        let _ = (SMALLEST..=largest).rev().step_by(STEP).any(|percent| frame.fits_at(percent, shed));
    }
}
