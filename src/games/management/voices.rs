//! The four functions that the IM voices (M4). None of this is for the room.

use super::scenario::Npc;
use super::state::Stage;
use super::{Seat, State};

/// What one of the four functions knows and presses for at this point.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Voice {
    pub seat: Seat,
    pub name: String,
    /// A player holds the seat, so the IM passes on its facts and does not speak for it.
    pub is_played: bool,
    /// The voice has something to add to the latest inject.
    pub is_topical: bool,
    pub facts: Vec<String>,
    pub advice: Option<String>,
    pub pressure: Option<String>,
}

impl State {
    pub fn voices(&self) -> Vec<Voice> {
        let scenario = &self.scenario;
        let latest = self.latest_inject().filter(|_| !matches!(self.stage, Stage::Closed { .. }));
        let voice = |npc: &Npc| {
            let line = latest.and_then(|inject| inject.voices.iter().find(|line| line.seat == npc.seat));
            let is_played = self.seating.is_seated(npc.seat);
            let facts =
                line.map(|line| &line.fact).into_iter().chain([&npc.fact]).filter(|fact| !fact.is_blank());
            let pressure =
                line.map(|line| &line.pressure).filter(|text| !text.is_blank()).unwrap_or(&npc.pressure);
            Voice {
                seat: npc.seat,
                name: scenario.fill(&npc.name),
                is_played,
                is_topical: line.is_some(),
                facts: facts.map(|fact| scenario.names.reveal(fact)).collect(),
                advice: (!is_played).then(|| scenario.names.reveal(&npc.advice)),
                pressure: (!is_played).then(|| scenario.fill(pressure)),
            }
        };
        scenario.npcs.iter().map(voice).collect()
    }
}
