//! Typing in a form. A change to the draft reads, checks and saves its whole text, so letters wait for a pause.

use std::time::Duration;

use leptos::prelude::*;
use runsheet::engine::{Millis, Moment, Place};
use runsheet::scenario::form::Edit;

use super::draft::Draft;
use crate::platform::clock;
use crate::ui::scenarios::is_built_in;
use crate::ui::shell::on_window;

const PAUSE: Duration = Duration::from_millis(250);
/// Typing that never pauses is entered this often, which is as much as a crash can take.
const LONGEST_WAIT: Millis = 1000;

/// What a field shows, and the draft does not hold yet.
pub(super) struct Typing {
    place: Place,
    text: String,
    began: Moment,
    timer: Option<TimeoutHandle>,
}

impl Draft {
    pub(super) fn type_in(self, place: Place, text: String) {
        if self.typing.read_untracked().as_ref().is_some_and(|typing| typing.place != place) {
            self.enter_typing();
        }
        let now = clock::now();
        let began = self.take_typing().map_or(now, |earlier| earlier.began);
        let timer = set_timeout_with_handle(move || self.enter_typing(), PAUSE).ok();
        self.typing.set(Some(Typing { place, text, began, timer }));
        // A built-in becomes a copy with an address of its own, which must not happen after the author has left.
        if timer.is_none() || now.since(began) >= LONGEST_WAIT || is_built_in(&self.id()) {
            self.enter_typing();
        }
    }

    pub(super) fn typed_in(self, place: &Place) -> Option<String> {
        self.typing.read().as_ref().filter(|typing| typing.place == *place).map(|typing| typing.text.clone())
    }

    /// Comes before anything else that reads the draft to act on it.
    pub(super) fn enter_typing(self) {
        if let Some(Typing { place, text, .. }) = self.take_typing() {
            self.edit(&Edit::Enter(place, text));
        }
    }

    /// For as long as the calling component lives. `popstate` comes before the next page is drawn.
    pub(super) fn enter_typing_before_leaving(self) {
        for event in ["popstate", "blur", "visibilitychange", "beforeunload", "pagehide"] {
            on_window(event, move |_| self.enter_typing());
        }
    }

    fn take_typing(self) -> Option<Typing> {
        let typing = self.typing.try_maybe_update(|typing| (typing.is_some(), typing.take())).flatten()?;
        typing.timer.inspect(|timer| timer.clear());
        Some(typing)
    }
}
