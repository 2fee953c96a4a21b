//! Two tracks of phases on one clock (F2 to F5).
//!
//! Where the day stands follows from the time played, so it runs on while a tablet sleeps, and undo never
//! turns it back.

use serde::{Deserialize, Serialize};

use crate::engine::{MINUTE, Millis};

pub const TURN: Millis = 50 * MINUTE;
pub const MOST_TURNS: u8 = 24;
/// A game seldom passes this (F5).
pub const LONG_DAY: Millis = 8 * 60 * MINUTE;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Track {
    Surface,
    Digger,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    Organisation,
    Specialisation,
    Debate,
    Voting,
    Communications,
    AllHands,
    ToStations,
    Manoeuvring,
    Repair,
    Rest,
    CheckIn,
}

/// Ties the day's own time to the time played: it stands at `time` until `from`, and then runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    pub time: Millis,
    pub from: Millis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Schedule {
    pub turns: u8,
    /// Turns count from 0.
    pub lunch: Option<u8>,
    pub run: Run,
}

/// One phase of one turn, in the day's own time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    pub turn: u8,
    pub phase: Phase,
    pub start: Millis,
    pub end: Millis,
}

impl Track {
    pub const ALL: [Track; 2] = [Track::Surface, Track::Digger];

    pub fn phases(self) -> &'static [Phase] {
        use Phase::*;
        match self {
            Track::Surface => &[Organisation, Specialisation, Debate, Voting, Communications],
            Track::Digger => &[AllHands, ToStations, Manoeuvring, Repair, Rest, CheckIn],
        }
    }
}

impl Phase {
    pub fn minutes(self) -> u8 {
        [10, 15, 10, 5, 10, 5, 10, 10, 10, 10, 5][self as usize]
    }

    pub fn track(self) -> Track {
        if Track::Surface.phases().contains(&self) { Track::Surface } else { Track::Digger }
    }

    /// The phase's place on its track, from 0.
    pub fn place(self) -> usize {
        self as usize - self.track().phases()[0] as usize
    }
}

impl Run {
    pub fn time_at(self, played: Millis) -> Millis {
        self.time.saturating_add(played.saturating_sub(self.from).max(0))
    }

    /// When the day will reach a time that is still to come.
    pub fn played_at(self, time: Millis) -> Millis {
        self.from.saturating_add(time.saturating_sub(self.time))
    }

    /// The phase on each track gains the time, so that the two stay in step.
    pub fn extended(self, played: Millis, by: Millis) -> Run {
        Run { time: self.time_at(played), from: self.from.max(played).saturating_add(by) }
    }
}

impl Schedule {
    pub fn start_of(self, turn: u8) -> Millis {
        (i64::from(turn) + i64::from(self.lunch.is_some_and(|lunch| lunch < turn))) * TURN
    }

    pub fn length(self) -> Millis {
        self.start_of(self.turns)
    }

    /// Whether a whole turn's phases lie between two times of play. Those of lunch take twice as long.
    pub fn has_turn_between(self, earlier: Millis, later: Millis) -> bool {
        let paced = |played: Millis| {
            let time = self.run.time_at(played);
            let of_lunch = |lunch: u8| time.saturating_sub(self.start_of(lunch)).clamp(0, 2 * TURN);
            time.saturating_sub(self.lunch.map_or(0, of_lunch) / 2)
        };
        paced(later).saturating_sub(paced(earlier)) >= TURN
    }

    pub fn spans(self, track: Track) -> impl Iterator<Item = Span> {
        (0..self.turns).flat_map(move |turn| {
            let (mut end, minute) =
                (self.start_of(turn), if self.lunch == Some(turn) { 2 * MINUTE } else { MINUTE });
            track.phases().iter().map(move |&phase| {
                let start = end;
                end += i64::from(phase.minutes()) * minute;
                Span { turn, phase, start, end }
            })
        })
    }

    /// The phase at hand, and then those to come.
    pub fn ahead(self, track: Track, time: Millis) -> impl Iterator<Item = Span> {
        self.spans(track).filter(move |span| span.end > time)
    }
}
