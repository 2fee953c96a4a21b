//! How a timer reads, on the console and in the table view alike.

use leptos::prelude::*;
use runsheet::engine::{self, Millis, Moment, SECOND, minutes_and_seconds};

const HURRY_SECONDS: i64 = 30;

#[component]
pub fn Timer(timer: engine::Timer, now: Signal<Moment>) -> impl IntoView {
    view! {
        <span class=move || format!("timer {}", mood(timer, now.get()))>
            {move || minutes_and_seconds(whole_seconds(timer.left(now.get())))}
        </span>
    }
}

/// How a timer looks, as a class.
pub fn mood(timer: engine::Timer, at: Moment) -> &'static str {
    match whole_seconds(timer.left(at)) {
        0 => "out",
        _ if !timer.is_ticking(at) => "paused",
        ..=HURRY_SECONDS => "hurry",
        _ => "",
    }
}

/// Rounded up, so that 0:00 shows only once the time has really gone.
pub fn whole_seconds(left: Millis) -> i64 {
    left.saturating_add(SECOND - 1) / SECOND
}
