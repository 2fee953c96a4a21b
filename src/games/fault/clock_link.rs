//! A link that gives a day of Fault's schedule to another device. It holds no scenario and no secret.

use super::{MOST_TURNS, Run, Schedule};
use crate::engine::Moment;
use crate::scenario::link::{LinkError, envelope};

const MARK: &str = "clock";
const GAME: &str = "fault";

/// A link's schedule runs from a time on the wall clock, in place of a time played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClockLink(Schedule);

impl ClockLink {
    /// `origin` is when play would have begun had it never paused.
    pub fn new(schedule: Schedule, origin: Moment) -> ClockLink {
        ClockLink(Schedule {
            run: Run { from: origin.plus(schedule.run.from).0, ..schedule.run },
            ..schedule
        })
    }

    pub fn find(pasted: &str) -> Option<Result<ClockLink, LinkError>> {
        let read = |(game, body): (String, Vec<u8>)| match body.as_chunks::<8>() {
            _ if game != GAME => Err(LinkError::Newer),
            (&[from, time, [turns @ 1..=MOST_TURNS, lunch, ..]], _) => {
                let run = Run { from: i64::from_le_bytes(from), time: i64::from_le_bytes(time) };
                Ok(ClockLink(Schedule { turns, lunch: lunch.checked_sub(1), run }))
            }
            _ => Err(LinkError::Changed),
        };
        Some(envelope::find(pasted, MARK)?.and_then(read))
    }

    pub fn schedule(self) -> Schedule {
        self.0
    }

    pub fn fragment(self) -> String {
        let Schedule { turns, lunch, run } = self.0;
        let counts = [turns, lunch.map_or(0, |lunch| lunch.saturating_add(1)), 0, 0, 0, 0, 0, 0];
        envelope::fragment(MARK, GAME, &[run.from.to_le_bytes(), run.time.to_le_bytes(), counts].concat())
    }
}
