//! Follows a timetable: it redraws each second, and chimes when a phase ends.

use std::cell::{Cell, RefCell};

use runsheet::display::{DisplayModel, Reading, Timetable};

use crate::platform::{clock, sound};
use crate::ui::components::{Button, whole_seconds};
use crate::ui::shell;

#[derive(Default)]
pub struct Chimes {
    /// The phases at hand, at the last tick. There are none during a pause.
    phases: RefCell<Option<Vec<(u8, u8)>>>,
    shown: Cell<Option<i64>>,
}

impl Chimes {
    /// After a sleep it chimes once, however many phases have passed.
    pub fn tick(&self, timetable: Option<&Timetable>) {
        let at = clock::now();
        let readings = timetable.map(|timetable| timetable.read(at)).unwrap_or_default();
        let soonest = readings.iter().min_by_key(|reading| reading.left);
        let phase = |reading: &Reading| (reading.slot.number, reading.slot.place);
        let phases = timetable.map(|_| readings.iter().map(phase).collect::<Vec<_>>());
        if self.phases.replace(phases.clone()).zip(phases).is_some_and(|(before, now)| before != now) {
            sound::alarm();
        }
        let seconds = soonest.map(|reading| whole_seconds(reading.left));
        if self.shown.replace(seconds) != seconds {
            shell::redraw();
        }
    }

    /// A browser stays silent until its window has been tapped.
    pub fn button(&self, display_model: &DisplayModel) -> Option<Button> {
        let prime = || {
            sound::prime();
            sound::alarm();
            shell::redraw();
        };
        (display_model.timetable.is_some() && !sound::can_be_heard())
            .then(|| Button::new("Turn the chime on", prime))
    }
}
