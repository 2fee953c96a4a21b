//! How a timer reads, on the console and in the table view alike.

use runsheet::engine::{Millis, Moment, SECOND, Timer};

const HURRY_SECONDS: i64 = 30;

/// How a timer looks, as a class.
pub fn mood(timer: Timer, at: Moment) -> &'static str {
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
