//! Phases that follow one another by the clock. A window reads them for itself, so it needs no console to go on.

use serde::{Deserialize, Serialize};

use crate::engine::{Millis, Moment};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timetable {
    /// What each slot's end counts from.
    pub origin: Moment,
    /// The lanes run side by side.
    pub lanes: Vec<Lane>,
    /// What follows the last slot.
    pub after: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lane {
    pub name: String,
    /// How many slots make a round.
    pub places: u8,
    pub slots: Vec<Slot>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slot {
    pub name: String,
    /// "Turn 3".
    pub round: String,
    /// The round's number, and the slot's place in it, from 0.
    pub number: u8,
    pub place: u8,
    pub ends: Millis,
}

/// One lane at one moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reading<'a> {
    pub lane: &'a Lane,
    pub slot: &'a Slot,
    pub left: Millis,
    pub next: &'a str,
}

impl Timetable {
    /// One for each lane, or none once the last slot has ended.
    pub fn read(&self, at: Moment) -> Vec<Reading<'_>> {
        let elapsed = at.0.saturating_sub(self.origin.0);
        let mut readings = Vec::new();
        for lane in &self.lanes {
            let mut ahead = lane.slots.iter().filter(|slot| slot.ends > elapsed);
            let Some(slot) = ahead.next() else { continue };
            let next = ahead.next().map_or(&self.after, |next| &next.name);
            readings.push(Reading { lane, slot, left: slot.ends.saturating_sub(elapsed), next });
        }
        readings
    }
}
