//! Two copies of one game, made into one that has the changes of both.

use super::parts::{self, PLAY};
use super::{SaveError, Store, StoredSession, all_or_nothing};
use crate::registry::GameList;
use crate::storage::ancestry::Version;
use crate::storage::save::Record;

impl StoredSession {
    pub fn version(&self) -> Version {
        Version::new(self.parts.clone(), self.ancestry.clone())
    }

    /// Nothing if they are different games, or if both have changed the same part.
    pub fn merge(&self, other: &StoredSession) -> Option<Version> {
        let (ours, theirs) = (&self.session, &other.session);
        let beginning = |stored: &StoredSession| {
            let meta = stored.session.meta();
            (stored.session.game(), meta.seed, meta.clock.started, meta.sequel.clone())
        };
        let is_same_game = beginning(self) == beginning(other)
            && ours.setup_json().get() == theirs.setup_json().get()
            && self.scenario == other.scenario;
        let (mut our_version, mut their_version) = is_same_game.then(|| (self.version(), other.version()))?;
        let is_settled =
            our_version.descends_from(&their_version) || their_version.descends_from(&our_version);
        if !is_settled && self.parts.get(PLAY) != other.parts.get(PLAY) {
            if their_version.lacks_ancestry(PLAY) && self.continues(other) {
                our_version.supersede(&their_version, PLAY);
            } else if our_version.lacks_ancestry(PLAY) && other.continues(self) {
                their_version.supersede(&our_version, PLAY);
            }
        }
        our_version.merge(&their_version).filter(|merged| merged.parts.contains_key(PLAY))
    }

    /// Without an ancestry, play is later if its log begins with the other's whole log.
    fn continues(&self, other: &StoredSession) -> bool {
        let age = |stored: &StoredSession| (stored.session.length(), stored.played.0);
        self.shared_entries(other) == other.session.length() && age(self) > age(other)
    }

    fn shared_entries(&self, other: &StoredSession) -> usize {
        let (ours, theirs) = (&self.session, &other.session);
        let is_same = |&index: &usize| ours.entry_json(index).get() == theirs.entry_json(index).get();
        (0..ours.length().min(theirs.length())).take_while(is_same).count()
    }
}

impl Store<'_> {
    /// Writes the merged version of two copies over the stored one.
    pub(in crate::storage) fn save_merged(
        self,
        in_storage: &StoredSession,
        other: &StoredSession,
        merged: Version,
        games: GameList,
    ) -> Result<(), SaveError> {
        let is_our_play = merged.parts.get(PLAY) == in_storage.parts.get(PLAY);
        let further = if is_our_play { in_storage } else { other };
        let at = in_storage.played.0.max(other.played.0);
        let record = Record::of(further.session.as_ref(), &in_storage.scenario, at);
        let mut session = record.open(games).map_err(|_| SaveError::Blocked)?;
        if merged.parts != in_storage.parts {
            parts::fill(session.meta_mut(), &merged.parts, [in_storage.session.meta(), other.session.meta()]);
        }
        session.mark_stored(in_storage.shared_entries(further));
        let mut stored = StoredSession {
            scenario_hash: in_storage.scenario_hash.clone(),
            revision: in_storage.revision,
            was_stored: true,
            ancestry: merged.ancestry,
            parts: parts::of(session.as_ref()),
            ..StoredSession::new(in_storage.id.clone(), session, record.scenario)
        };
        (stored.played, stored.is_handed_on) = ((at, stored.state_of_play()), is_our_play);
        all_or_nothing(self.0, |storage| Store(storage).save(&mut stored, at))
    }
}
