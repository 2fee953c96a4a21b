//! An open game, as storage deals with it.

use super::{is_temporary, parts};
use crate::engine::hash::content_hash;
use crate::engine::json::json;
use crate::engine::{AnySession, Game, Moment, Review, Session};
use crate::registry::{GameList, GameSession, SessionOwner};
use crate::storage::ancestry::{Ancestry, Parts};
use crate::storage::campaign::Chapter;
use crate::storage::save::{Head, LoadError, Record};

/// A session, and what is known of its copy in storage.
pub struct StoredSession<S: ?Sized = Box<dyn GameSession>> {
    pub id: String,
    pub(crate) scenario: String,
    pub(super) scenario_hash: String,
    /// The revision of the stored head, or 0 before the first save.
    pub(crate) revision: u64,
    /// When it was last played, and how play stood then.
    pub(super) played: (Moment, String),
    /// Whether its chapter has been written since, so that a new title does not bring back a deleted roster.
    pub(super) is_handed_on: bool,
    /// Whether storage has held it, so that its absence means a removal.
    pub(super) was_stored: bool,
    pub(super) ancestry: Ancestry,
    /// The game's parts as the ancestry last saw them.
    pub(super) parts: Parts,
    /// It comes last, so that a reference to the whole coerces to one to an `AnyStoredSession`.
    pub session: S,
}

pub type AnyStoredSession = StoredSession<dyn SessionOwner>;

impl<S> StoredSession<S> {
    pub fn new(id: String, session: S, scenario: String) -> StoredSession<S> {
        StoredSession {
            id,
            session,
            scenario_hash: content_hash(&scenario),
            scenario,
            revision: 0,
            played: Default::default(),
            is_handed_on: false,
            was_stored: false,
            ancestry: Ancestry::default(),
            parts: Parts::new(),
        }
    }
}

impl StoredSession {
    pub fn of_record(id: String, record: Record, games: GameList) -> Result<StoredSession, LoadError> {
        let session = record.open(games)?;
        let (ancestry, parts) = (record.head.ancestry, parts::of(session.as_ref()));
        Ok(StoredSession { ancestry, parts, ..StoredSession::new(id, session, record.scenario) })
    }

    /// An imported game gets an id of its own, so it never overwrites another.
    pub fn import(id: String, file: &[u8], games: GameList) -> Result<StoredSession, LoadError> {
        StoredSession::of_record(id, Record::from_file(file)?, games)
    }
}

impl<S: SessionOwner + ?Sized> StoredSession<S> {
    /// Takes all but the session from a record that storage holds, and that the session was opened from.
    pub(super) fn match_storage(&mut self, record: Record) {
        let Record { head, scenario, .. } = record;
        (self.scenario, self.scenario_hash) = (scenario, head.scenario);
        (self.revision, self.ancestry) = (head.revision, head.ancestry);
        self.parts = parts::of(self.session.as_ref());
        self.played = (head.touched, self.state_of_play());
        (self.is_handed_on, self.was_stored) = (true, true);
        let length = self.session.as_ref().length();
        self.session.as_mut().mark_stored(length);
    }

    /// Opens the game again from memory, with its type. The copy is as far ahead of storage as this one.
    pub fn copy_as<G: Game>(&self) -> Result<StoredSession<Session<G>>, LoadError> {
        let mut session = Record::of(self.session.as_ref(), &self.scenario, self.played.0).open_as::<G>()?;
        session.mark_stored(self.session.as_ref().stored());
        Ok(StoredSession {
            id: self.id.clone(),
            scenario: self.scenario.clone(),
            scenario_hash: self.scenario_hash.clone(),
            revision: self.revision,
            played: self.played.clone(),
            is_handed_on: self.is_handed_on,
            was_stored: self.was_stored,
            ancestry: self.ancestry.clone(),
            parts: self.parts.clone(),
            session,
        })
    }

    /// The next save stores it afresh, though storage has lost it or it has a new id.
    pub fn store_afresh(&mut self) {
        (self.was_stored, self.is_handed_on) = (false, false);
    }

    /// The whole game, to export.
    pub fn record(&self, at: Moment) -> Record {
        let mut record = Record::of(self.session.as_ref(), &self.scenario, self.last_played(at));
        record.head.ancestry = self.ancestry(at);
        record
    }

    pub fn head(&self, at: Moment) -> Head {
        let head = Head::of(self.session.as_ref(), &self.scenario_hash, self.revision, self.last_played(at));
        Head { ancestry: self.ancestry(at), ..head }
    }

    /// With whatever has changed since the last save.
    fn ancestry(&self, at: Moment) -> Ancestry {
        let mut ancestry = self.ancestry.clone();
        ancestry.record(&self.parts, &parts::of(self.session.as_ref()), at);
        ancestry
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn chapter(&self, at: Moment) -> Option<Chapter> {
        Chapter::of(self.session.as_ref(), self.last_played(at)).filter(|_| !is_temporary(&self.id))
    }

    /// The result is `now` only if play has moved since the last save. Work on the review, such as a new title, is not play.
    pub fn last_played(&self, now: Moment) -> Moment {
        if self.played.1 == self.state_of_play() { self.played.0 } else { now }
    }

    pub(super) fn record_changes(&mut self, device: &str, at: Moment) {
        let before = std::mem::replace(&mut self.parts, parts::of(self.session.as_ref()));
        if self.ancestry.record(&before, &self.parts, at) {
            device.clone_into(&mut self.ancestry.last_change.device);
        }
        let state = self.state_of_play();
        if state != self.played.1 {
            (self.played, self.is_handed_on) = ((at, state), false);
        }
    }

    pub(super) fn state_of_play(&self) -> String {
        let session = self.session.as_ref();
        let mut meta = session.meta().clone();
        meta.review = Review::default();
        let last = session.entry_json(session.length().saturating_sub(1));
        format!("{} {} {last} {}", session.position(), session.length(), json(&meta))
    }
}
