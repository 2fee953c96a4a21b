//! Controls that any game may put on its sheets.

use std::rc::Rc;

use runsheet::engine::{HaltKind, MINUTE, Millis, Note, minutes_and_seconds};
use runsheet::storage::store::SaveError;

use super::Console;
use super::timer::rough_length;
use crate::platform::clock;
use crate::ui::components::{Button, View, block, not_saved, setting, stepper, text, whole_seconds};
use crate::ui::shell;

const TIMER_NUDGE_SECONDS: i64 = 30;
const PUT_ASIDE: Millis = 30 * MINUTE;

pub fn break_button(console: &Console) -> Button {
    let console = console.clone();
    let take_break = move || {
        console.show(None);
        console.change(&|session, at| session.meta_mut().halt(HaltKind::Break, at));
    };
    Button::new("Take a break", take_break).detail("stops every clock")
}

/// `set` makes the button for the game's own override of the timer.
pub fn timer_control(left: Millis, set: &dyn Fn(&str, u16) -> Button) -> View {
    let seconds = whole_seconds(left);
    let nudge = |label: &str, by: i32| {
        set(label, (seconds + i64::from(by) * TIMER_NUDGE_SECONDS).clamp(0, u16::MAX.into()) as u16)
    };
    setting("Timer", "", stepper("timer", &minutes_and_seconds(seconds), nudge))
}

/// The control that corrects the session's clock, as after a night between two sittings.
pub fn session_clock(console: &Console) -> View {
    let minutes = console.session().played(clock::now()) / MINUTE;
    let set = |label: &str, minutes: i64| {
        Button::new(
            label,
            console
                .on_tap(move |session, at| session.meta_mut().clock.set_played(minutes.max(0) * MINUTE, at)),
        )
    };
    let at_last_action = console.session().played_at_last_action() / MINUTE;
    let back = (minutes > at_last_action + 10)
        .then(|| set(&format!("Back to {at_last_action} min"), at_last_action));
    let nudge =
        stepper("session time", &format!("{minutes} min"), |label, by| set(label, minutes + i64::from(by)));
    setting("Session clock", "Time played so far", block("row", views![back, nudge]))
}

/// After a long silence, such as a night or a wait for the players, it offers to take that time off the clock.
pub fn idle_offer(console: &Console) -> Option<View> {
    let (session, at) = (console.session(), clock::now());
    let last = session.played_at_last_action();
    let idle = Some(session.played(at).saturating_sub(last)).filter(|&idle| idle >= PUT_ASIDE)?;
    let words = format!("The last move was {} ago, and the session's clock has run on.", rough_length(idle));
    let leave_out = console.on_tap(move |session, at| session.meta_mut().clock.set_played(last, at));
    Some(block("banner calm", views![text("grow", &words), Button::new("Leave that time out", leave_out)]))
}

/// Notes lie outside undo, so the notice offers to put one back.
pub fn note_row(console: &Console, note: &Note, words: &str) -> View {
    let (console, note, name) = (console.clone(), note.clone(), format!("Remove: {}", note.text));
    let remove = move || {
        console.change_latest(&|session, _| session.meta_mut().remove_note(&note));
        let (console, note) = (console.clone(), note.clone());
        let put_back =
            move || console.change_latest(&|session, _| session.meta_mut().put_note_back(note.clone()));
        shell::offer("It is removed.".to_owned(), "Put it back", Rc::new(put_back));
    };
    block("row", views![text("grow", words), Button::new("Remove", remove).named(name).class("quiet")])
}

pub fn save_warning(console: &Console) -> Option<View> {
    let (cause, console) = (console.save_error()?, console.clone());
    let keeper = console.clone();
    let buttons = views![
        (cause == SaveError::Removed).then(|| Button::new("Keep it here", move || keeper.store_afresh())),
        Button::new("Download the game", move || console.export()),
    ];
    Some(not_saved("game", cause, "You can play on.", buttons))
}
