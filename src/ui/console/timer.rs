//! The timer on screen, and its alarm.

use std::cell::Cell;

use runsheet::engine::{MINUTE, Millis, Moment, SECOND, count_of, minutes_and_seconds};

use super::Console;
use crate::platform::{clock, sound};
use crate::ui::components::{Button, View, alert, block, inline, mood, whole_seconds};
use crate::ui::shell;

/// Sooner than this after the alarm, nobody needs telling when it went.
const JUST_NOW: Millis = 5 * SECOND;

/// Redraws when a figure on screen would change, and sounds the alarm when the timer reaches zero.
#[derive(Default)]
pub struct Watch {
    shown: Cell<(Option<i64>, Option<i64>, i64)>,
    was_ticking: Cell<bool>,
}

impl Watch {
    pub fn tick(&self, console: &Console, at: Moment) {
        let timer = console.session().meta().timer;
        let ago = timer.and_then(|timer| timer.ran_out_ago(at));
        if self.was_ticking.replace(timer.is_some_and(|timer| timer.is_ticking(at))) && ago.is_some() {
            sound::alarm();
        }
        if self.note_shown(console, at) {
            shell::redraw();
        }
    }

    /// Says whether the figures have changed. Each drawing notes its own, or a tap that starts a timer would draw twice.
    pub fn note_shown(&self, console: &Console, at: Moment) -> bool {
        let session = console.session();
        let timer = session.meta().timer;
        let left = timer.map(|timer| whole_seconds(timer.left(at)));
        let ago = timer.and_then(|timer| timer.ran_out_ago(at)).map(|ago| ago / SECOND);
        let shown = (left, ago, session.played(at) / MINUTE);
        self.shown.replace(shown) != shown
    }
}

pub fn view(console: &Console, at: Moment) -> Option<View> {
    let timer = console.session().meta().timer?;
    let (seconds, is_ticking) = (whole_seconds(timer.left(at)), timer.is_ticking(at));
    let class = format!("timer {}", mood(timer, at));
    let toggle = console.on_tap(|session, at| session.meta_mut().toggle_timer(at));
    let toggle = (seconds > 0).then(|| {
        if is_ticking { Button::new("Pause", toggle) } else { Button::new("Resume", toggle).class("open") }
    });
    Some(block("row timing", views![inline(&class, &minutes_and_seconds(seconds)), toggle]))
}

/// The time left, for a header on a screen so small that the timer can scroll away.
pub fn glance(console: &Console) -> Option<View> {
    let left = console.session().meta().timer_left(clock::now())?;
    Some(inline("glance", &format!("{} ", minutes_and_seconds(whole_seconds(left)))))
}

/// The alarm that can be seen. After a sleep or a reload it says how long ago the timer ran out.
pub fn alarm(console: &Console, at: Moment) -> Option<View> {
    let timer = console.session().meta().timer.filter(|timer| timer.left(at) == 0)?;
    let ago = timer
        .ran_out_ago(at)
        .filter(|&ago| ago >= JUST_NOW)
        .map(|ago| format!("The timer ran out {} ago.", rough_length(ago)));
    Some(block("alarm buzzer", views![alert("Time is up"), ago.map(|words| inline("", &words))]))
}

pub fn rough_length(length: Millis) -> String {
    let (count, unit) = match length / SECOND {
        seconds @ ..60 => (seconds, "second"),
        seconds @ ..7200 => (seconds / 60, "minute"),
        seconds @ ..172_800 => (seconds / 3600, "hour"),
        seconds => (seconds / 86_400, "day"),
    };
    count_of(count as usize, unit)
}
