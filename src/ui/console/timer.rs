//! The timer on screen, and its alarm.

use std::cell::Cell;

use leptos::prelude::*;
use runsheet::engine::{MINUTE, Millis, Moment, SECOND, count_of, minutes_and_seconds};

use super::Console;
use crate::platform::{clock, sound};
use crate::ui::components::{Button, Erase, Timer, View, alert, block, inline, whole_seconds};
use crate::ui::shell;

/// Sooner than this after the alarm, nobody needs telling when it went.
const JUST_NOW: Millis = 5 * SECOND;

/// Moves the timer's figures on, redraws when the rest of the screen would change, and sounds the alarm at zero.
#[derive(Default)]
pub struct Watch {
    second: ArcTrigger,
    seconds_left: Cell<Option<i64>>,
    shown: Cell<Shown>,
    was_ticking: Cell<bool>,
}

/// What the screen around the timer was drawn from.
#[derive(Clone, Copy, Default, PartialEq)]
struct Shown {
    is_out: bool,
    seconds_since_alarm: Option<i64>,
    minutes_played: i64,
}

impl Watch {
    /// `shows_seconds` is for a screen that has the seconds outside its `Timer`.
    pub fn tick(&self, console: &Console, at: Moment, shows_seconds: bool) {
        let timer = console.session().meta().timer;
        let ago = timer.and_then(|timer| timer.ran_out_ago(at));
        if self.was_ticking.replace(timer.is_some_and(|timer| timer.is_ticking(at))) && ago.is_some() {
            sound::alarm();
        }
        let (shown, seconds_left) = (self.shown.get(), self.seconds_left.get());
        self.note_shown(console, at);
        let is_new_second = seconds_left != self.seconds_left.get();
        if shown != self.shown.get() || (is_new_second && shows_seconds) {
            shell::redraw();
        } else if is_new_second {
            self.second.notify();
        }
    }

    /// Each drawing notes its own figures, or a tap that starts a timer would draw twice.
    pub fn note_shown(&self, console: &Console, at: Moment) {
        let session = console.session();
        let timer = session.meta().timer;
        self.seconds_left.set(timer.map(|timer| whole_seconds(timer.left(at))));
        self.shown.set(Shown {
            is_out: self.seconds_left.get() == Some(0),
            seconds_since_alarm: timer.and_then(|timer| timer.ran_out_ago(at)).map(|ago| ago / SECOND),
            minutes_played: session.played(at) / MINUTE,
        });
    }

    /// The time, which changes with each second of the timer.
    pub fn now(&self) -> Signal<Moment> {
        let second = self.second.clone();
        Signal::derive(move || {
            second.track();
            clock::now()
        })
    }
}

pub fn view(console: &Console, at: Moment, now: Signal<Moment>) -> Option<View> {
    let timer = console.session().meta().timer?;
    let (seconds, is_ticking) = (whole_seconds(timer.left(at)), timer.is_ticking(at));
    let toggle = console.on_tap(|session, at| session.meta_mut().toggle_timer(at));
    let toggle = (seconds > 0).then(|| {
        if is_ticking { Button::new("Pause", toggle) } else { Button::new("Resume", toggle).class("open") }
    });
    Some(block("row timing", views![view! { <Timer timer now /> }.erased(), toggle]))
}

/// The time left, for a header on a screen so small that the timer can scroll away.
pub fn glance(console: &Console, now: Signal<Moment>) -> Option<View> {
    let timer = console.session().meta().timer?;
    let left = move || format!("{} ", minutes_and_seconds(whole_seconds(timer.left(now.get()))));
    Some(view! { <span class="glance">{left}</span> }.erased())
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
