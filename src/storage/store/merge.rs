//! Two copies of one game, made into one that has the changes of both.

use super::parts::{self, PLAY};
use super::{Kept, NotSaved, Store, all_or_nothing};
use crate::registry::GameList;
use crate::storage::ancestry::Version;
use crate::storage::save::Record;

impl Kept {
    pub fn version(&self) -> Version {
        Version::new(self.parts.clone(), self.ancestry.clone())
    }

    /// Nothing if they are different games, or if both have changed the same part.
    pub fn merge(&self, other: &Kept) -> Option<Version> {
        let (ours, theirs) = (&self.session, &other.session);
        let beginning = |kept: &Kept| {
            let desk = kept.session.desk();
            (kept.session.game(), desk.seed, desk.clock.started, desk.sequel.clone())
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
    fn continues(&self, other: &Kept) -> bool {
        let age = |kept: &Kept| (kept.session.length(), kept.played.0);
        self.shared_entries(other) == other.session.length() && age(self) > age(other)
    }

    fn shared_entries(&self, other: &Kept) -> usize {
        let (ours, theirs) = (&self.session, &other.session);
        let is_same = |&index: &usize| ours.entry_json(index).get() == theirs.entry_json(index).get();
        (0..ours.length().min(theirs.length())).take_while(is_same).count()
    }
}

impl Store<'_> {
    /// Writes the merged version of two copies over the stored one.
    pub(in crate::storage) fn save_merged(
        self,
        stored: &Kept,
        other: &Kept,
        merged: Version,
        games: GameList,
    ) -> Result<(), NotSaved> {
        let is_our_play = merged.parts.get(PLAY) == stored.parts.get(PLAY);
        let further = if is_our_play { stored } else { other };
        let at = stored.played.0.max(other.played.0);
        let record = Record::of(further.session.as_ref(), &stored.scenario, at);
        let mut session = record.open(games).map_err(|_| NotSaved::Blocked)?;
        if merged.parts != stored.parts {
            parts::fill(session.desk_mut(), &merged.parts, [stored.session.desk(), other.session.desk()]);
        }
        session.mark_stored(stored.shared_entries(further));
        let mut kept = Kept {
            scenario_hash: stored.scenario_hash.clone(),
            revision: stored.revision,
            was_stored: true,
            ancestry: merged.ancestry,
            parts: parts::of(session.as_ref()),
            ..Kept::new(stored.id.clone(), session, record.scenario)
        };
        (kept.played, kept.is_handed_on) = ((at, kept.state_of_play()), is_our_play);
        all_or_nothing(self.0, |shelf| Store(shelf).save(&mut kept, at))
    }
}
