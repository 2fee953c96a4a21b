//! A session of whichever game, and the way to one from its saved parts.

use std::fmt;
use std::sync::Arc;

use super::{CompleteGame, DeviceSession};
use crate::display::{self, DisplayModel};
use crate::documents::report::{Options, Report, compile};
use crate::engine::json::{Json, json, parse};
use crate::engine::{AnySession, Entry, Game, Moment, Scenario, Session, SessionMeta};
use crate::scenario::load;
use crate::simulation::rehearsal::Card;

/// A session with all that storage, the table view, devices, the report and a rehearsal ask of it.
pub trait GameSession: AnySession + DeviceSession {
    fn setup_json(&self) -> Json;
    fn entry_json(&self, index: usize) -> Json;
    fn entry_time(&self, index: usize) -> Option<Moment>;
    fn campaign_json(&self) -> Option<Json>;
    fn scenario_title(&self) -> String;
    /// See `Session::caught_up`.
    fn as_of(&self, at: Moment) -> Option<Box<dyn GameSession>>;
    /// At that time, or else as of the last action.
    fn display_model(&self, at: Option<Moment>) -> DisplayModel;
    fn report(&self, options: Options) -> Report;
    fn cue_card(&self, at: Moment) -> Option<Card>;
    /// Becomes this session of the same game. On an error it stays as it was.
    fn replace_with(&mut self, saved: SavedSession) -> Result<(), SessionError>;
}

pub struct SavedSession<'a> {
    pub scenario: &'a str,
    pub setup: &'a Json,
    pub meta: &'a SessionMeta,
    pub entries: &'a [Json],
    pub position: usize,
}

/// The part of a saved session that cannot be read, with the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SessionError {
    Scenario(String),
    Setup(String),
    /// Counted from 1.
    Action(usize, String),
}

impl SavedSession<'_> {
    /// Checks structure alone: neither the rules nor the author's checks run again.
    pub fn restore<G: Game>(self) -> Result<Session<G>, SessionError> {
        let scenario: G::Scenario = load(self.scenario).map_err(SessionError::Scenario)?;
        let setup: G::Setup = parse(self.setup.get()).map_err(SessionError::Setup)?;
        G::check_setup(&scenario, &setup).map_err(|error| SessionError::Setup(error.to_string()))?;
        let mut log = Vec::with_capacity(self.entries.len());
        for (number, entry) in (1..).zip(self.entries) {
            let entry: Entry<G::Event> =
                parse(entry.get()).map_err(|cause| SessionError::Action(number, cause))?;
            let fits = entry.events.iter().try_for_each(|event| G::check_event(&scenario, event));
            fits.map_err(|error| SessionError::Action(number, error.to_string()))?;
            log.push(entry);
        }
        Ok(Session::restore(Arc::new(scenario), setup, self.meta.clone(), log, self.position))
    }
}

impl<G: CompleteGame> GameSession for Session<G> {
    fn setup_json(&self) -> Json {
        json(self.setup())
    }

    fn entry_json(&self, index: usize) -> Json {
        json(&self.entries().get(index))
    }

    fn entry_time(&self, index: usize) -> Option<Moment> {
        self.entries().get(index).map(|entry| entry.received.unwrap_or(entry.at))
    }

    fn campaign_json(&self) -> Option<Json> {
        G::campaign(self.state()).as_ref().map(json)
    }

    fn scenario_title(&self) -> String {
        self.scenario().title()
    }

    fn as_of(&self, at: Moment) -> Option<Box<dyn GameSession>> {
        Some(Box::new(self.caught_up(at)?))
    }

    fn display_model(&self, at: Option<Moment>) -> DisplayModel {
        display::model_at(self, at)
    }

    fn report(&self, options: Options) -> Report {
        compile(self, options)
    }

    fn cue_card(&self, at: Moment) -> Option<Card> {
        G::REHEARSAL.map(|card| card(self, at))
    }

    fn replace_with(&mut self, saved: SavedSession) -> Result<(), SessionError> {
        *self = saved.restore()?;
        Ok(())
    }
}

impl fmt::Display for SessionError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            SessionError::Scenario(cause) => write!(formatter, "its scenario is damaged: {cause}"),
            SessionError::Setup(cause) => write!(formatter, "its set-up is damaged: {cause}"),
            SessionError::Action(number, cause) => write!(formatter, "action {number} is damaged: {cause}"),
        }
    }
}
