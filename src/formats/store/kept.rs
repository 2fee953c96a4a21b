//! An open game, as storage deals with it.

use super::is_passing;
use crate::engine::{Moment, Review};
use crate::formats::campaign::Chapter;
use crate::formats::hash::content_hash;
use crate::formats::save::{Damage, Head, Record, Recorded, json};
use crate::games;

/// A session, and what is known of its copy in storage.
pub struct Kept {
    pub id: String,
    pub session: Box<dyn Recorded>,
    pub(crate) scenario: String,
    pub(super) scenario_hash: String,
    /// The revision of the stored head, or 0 before the first save.
    pub(crate) revision: u64,
    /// When it was last played, and how play stood then.
    pub(super) played: (Moment, String),
    /// Whether its chapter has been written since, so that a new title does not bring back a deleted roster.
    pub(super) is_handed_on: bool,
}

impl Kept {
    pub fn new(id: String, session: Box<dyn Recorded>, scenario: String) -> Kept {
        Kept {
            id,
            session,
            scenario_hash: content_hash(&scenario),
            scenario,
            revision: 0,
            played: Default::default(),
            is_handed_on: false,
        }
    }

    /// An imported game gets an id of its own, so it never overwrites another.
    pub fn import(id: String, file: &[u8]) -> Result<Kept, Damage> {
        let record = Record::from_file(file)?;
        Ok(Kept::new(id, games::open(&record)?, record.scenario))
    }

    pub fn export(&self, at: Moment) -> String {
        Record::of(self.session.as_ref(), &self.scenario, self.last_played(at)).to_file()
    }

    pub fn head(&self, at: Moment) -> Head {
        Head::of(self.session.as_ref(), &self.scenario_hash, self.revision, self.last_played(at))
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn chapter(&self, at: Moment) -> Option<Chapter> {
        Chapter::of(self.session.as_ref(), self.last_played(at)).filter(|_| !is_passing(&self.id))
    }

    /// It is `now` only if play has moved since the last save. Work on the review, such as a new title, is not play.
    pub fn last_played(&self, now: Moment) -> Moment {
        if self.played.1 == self.state_of_play() { self.played.0 } else { now }
    }

    pub(super) fn mark_played(&mut self, at: Moment) {
        let state = self.state_of_play();
        if state != self.played.1 {
            (self.played, self.is_handed_on) = ((at, state), false);
        }
    }

    pub(super) fn state_of_play(&self) -> String {
        let (session, mut desk) = (&self.session, self.session.desk().clone());
        desk.review = Review::default();
        let last = session.entry_json(session.length().saturating_sub(1));
        format!("{} {} {last} {}", session.position(), session.length(), json(&desk))
    }
}
