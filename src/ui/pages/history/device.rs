//! When things last happened in this browser. Each is also held in memory, in case storage refuses it.

use std::cell::Cell;

use runsheet::engine::Moment;
use runsheet::storage::store::DEVICE;

use crate::platform::clock;
use crate::platform::storage::store;

#[derive(Clone, Copy)]
pub enum DeviceEvent {
    BackedUp,
    Warned,
    /// A rehearsal was begun, or the offer of one declined.
    RehearsalAnswered,
}

thread_local! {
    static HELD: [Cell<Option<Moment>>; 3] = const { [const { Cell::new(None) }; 3] };
}

impl DeviceEvent {
    pub fn last(self) -> Option<Moment> {
        let stored = store().0.get(&self.key()).and_then(|millis| millis.parse().ok()).map(Moment);
        stored.max(HELD.with(|held| held[self as usize].get()))
    }

    pub fn note(self) {
        let now = clock::now();
        HELD.with(|held| held[self as usize].set(Some(now)));
        let _ = store().0.set(&self.key(), &now.0.to_string());
    }

    fn key(self) -> String {
        format!("{DEVICE}{}", ["backed-up", "warned", "rehearsal"][self as usize])
    }
}
