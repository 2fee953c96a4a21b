//! Restoring: storage gains what a backup has and it lacks, each item whole or not at all.

use super::item::{Body, Item, Kind, MergeEffect, raw_game};
use super::{Backup, Unsaved};
use crate::engine::Moment;
use crate::engine::json::json;
use crate::registry::GameList;
use crate::storage::ancestry::Version;
use crate::storage::library::{Library, ScenarioFile};
use crate::storage::store::{GAMES, KeyValueStore, SCENARIOS, SaveError, Store, all_or_nothing, head_key};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RestoreStatus {
    Added,
    /// What was here has gained the backup's changes, and kept its own.
    Advanced,
    /// Both had changed the same thing, and both versions are now here.
    KeptBoth,
    /// The same, or a later state of it.
    AlreadyThere,
    NotRestored(SaveError),
}

/// What became of one item of a backup.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub kind: Kind,
    pub name: String,
    pub status: RestoreStatus,
}

struct Merge<'a> {
    from: &'a Backup,
    into: Store<'a>,
    /// What there was to begin with, in storage or in memory, and a key for each item added since.
    here: Backup,
    unsaved: Unsaved<'a>,
    games: GameList,
    /// The ids of the games that were written.
    arrived: Vec<String>,
}

impl Backup {
    pub fn restore(
        &self,
        storage: &dyn KeyValueStore,
        unsaved: Unsaved,
        at: Moment,
        games: GameList,
    ) -> Vec<Outcome> {
        let here = Backup::of(storage, unsaved, at);
        let mut merge = Merge { from: self, into: Store(storage), here, unsaved, games, arrived: Vec::new() };
        let mut outcomes = Vec::new();
        for kind in Kind::ALL {
            if kind == Kind::Campaign {
                // A game that was brought up to date has written its chapter again.
                merge.here = Backup::of(storage, unsaved, at);
            }
            merge.all_of(kind, &mut outcomes);
        }
        merge.order_games();
        outcomes
    }
}

impl Merge<'_> {
    fn all_of(&mut self, kind: Kind, outcomes: &mut Vec<Outcome>) {
        let items = |storage: &Backup| -> Vec<Item> {
            kind.ids(storage).into_iter().map(|id| Item::read(storage, kind, id, self.games)).collect()
        };
        let (theirs, mut ours) = (items(self.from), items(&self.here));
        // An item that matches its namesake stands for no other, so that copies which were made on purpose stay apart.
        let is_paired =
            |our: &Item| theirs.iter().any(|their| their.id == our.id && self.effect(our, their).is_some());
        let mut is_spoken_for: Vec<bool> = ours.iter().map(is_paired).collect();
        for their in &theirs {
            let rank = |(place, our): (usize, &Item)| {
                let effect = self.effect(our, their)?;
                let rank = match effect {
                    MergeEffect::Nothing => 0,
                    MergeEffect::Ancestry(_) => 1,
                    MergeEffect::Changes(_) if our.id == their.id || !is_spoken_for[place] => 2,
                    MergeEffect::Changes(_) => return None,
                };
                Some(((rank, our.id != their.id), place, effect))
            };
            let status = match ours.iter().enumerate().filter_map(rank).min_by_key(|(rank, ..)| *rank) {
                None => self.add(kind, their, ours.iter().any(|our| our.is_related_to(their))),
                Some((_, _, MergeEffect::Nothing)) => Ok(RestoreStatus::AlreadyThere),
                Some((_, place, MergeEffect::Ancestry(merged))) => {
                    // Nothing that a reader would miss depends on this write.
                    let _ = self.update(kind, &mut ours[place], their, merged);
                    Ok(RestoreStatus::AlreadyThere)
                }
                Some((_, place, MergeEffect::Changes(merged))) => {
                    is_spoken_for[place] = true;
                    let updated = self.update(kind, &mut ours[place], their, merged);
                    self.arrived
                        .extend((kind == Kind::Game && updated.is_ok()).then(|| ours[place].id.clone()));
                    updated.map(|()| RestoreStatus::Advanced)
                }
            };
            outcomes.push(Outcome {
                kind,
                name: their.name.clone(),
                status: status.unwrap_or_else(RestoreStatus::NotRestored),
            });
        }
    }

    fn effect(&self, our: &Item, their: &Item) -> Option<MergeEffect> {
        let Unsaved { games, scenarios } = self.unsaved;
        let is_unsaved =
            games.iter().any(|kept| kept.id == our.id) || scenarios.iter().any(|it| it.id == our.id);
        match (&our.body, &their.body) {
            // A game whose scenario the backup lacks may be one that opens here.
            (Body::Game(_), Body::Raw(text)) => {
                (raw_game(Store(&self.here), &our.id) == *text).then_some(MergeEffect::Nothing)
            }
            _ => match our.effect_of(their)? {
                // What only this tab's memory holds would be saved over any change.
                MergeEffect::Changes(_) if is_unsaved => None,
                _ if is_unsaved => Some(MergeEffect::Nothing),
                effect => Some(effect),
            },
        }
    }

    fn update(&self, kind: Kind, our: &mut Item, their: &Item, merged: Version) -> Result<(), SaveError> {
        match (&our.body, &their.body) {
            (Body::Game(ours), Body::Game(theirs)) => {
                self.into.save_merged(ours, theirs, merged, self.games)?
            }
            (Body::Scenario(ours), Body::Scenario(theirs)) => {
                Library(self.into.0).save_merged(ours, theirs, merged)?
            }
            _ => {}
        }
        *our = Item::read(self.into.0, kind, our.id.clone(), self.games);
        Ok(())
    }

    fn add(&mut self, kind: Kind, their: &Item, is_twin: bool) -> Result<RestoreStatus, SaveError> {
        let mut id = their.id.clone();
        if self.here.holds(kind, &id) || !kind.is_sound(&id) {
            id = self.here.free_id(kind, &id);
            while self.from.holds(kind, &id) {
                id = self.here.free_id(kind, &id);
            }
        }
        match &their.body {
            _ if kind == Kind::Game => {
                all_or_nothing(self.into.0, |storage| {
                    self.copy_game(Store(storage), &their.id, &id, is_twin)
                })?;
                self.arrived.push(id.clone());
            }
            Body::Scenario(scenario_file) if is_twin => {
                let mut twin = ScenarioFile { id: id.clone(), ..scenario_file.clone() };
                twin.card.ancestry = twin.version().ancestry;
                twin.card.ancestry.last_change.is_restored = true;
                Library(self.into.0).write(&twin)?;
            }
            _ => self.into.0.set(&kind.key(&id), &self.from.get(&kind.key(&their.id)).unwrap_or_default())?,
        }
        self.here.put(&kind.key(&id), "");
        Ok(if is_twin { RestoreStatus::KeptBoth } else { RestoreStatus::Added })
    }

    /// Copies the records as they are, with the head last.
    fn copy_game(&self, into: Store, their_id: &str, id: &str, is_twin: bool) -> Result<(), SaveError> {
        let (from, storage) = (Store(self.from), into.0);
        let mut head = self.from.get(&head_key(their_id)).unwrap_or_default();
        into.keys_of(id).iter().for_each(|key| storage.remove(key));
        for key in from.scenario_keys_of(their_id) {
            let (Some(hash), Some(text)) = (key.strip_prefix(SCENARIOS), self.from.get(&key)) else {
                continue;
            };
            let scenario = into.keep_scenario(hash, &text)?;
            if (scenario != hash || is_twin)
                && let (Ok(kept), Ok(mut sound)) = (from.open(their_id, self.games), from.head(their_id))
            {
                (sound.scenario, sound.ancestry) = (scenario, kept.version().ancestry);
                sound.ancestry.last_change.is_restored = is_twin;
                head = json(&sound).to_string();
            }
        }
        let folder = format!("{GAMES}{their_id}/");
        // Any head but its own would be another game's, under an id that nothing has checked.
        for key in from.keys_of(their_id).iter().filter(|key| !key.ends_with("/head")) {
            storage.set(
                &key.replacen(&folder, &format!("{GAMES}{id}/"), 1),
                &self.from.get(key).unwrap_or_default(),
            )?;
        }
        storage.set(&head_key(id), &head)
    }

    /// Each side's games keep their order, and the two are interleaved by when they were played.
    fn order_games(&self) {
        if self.arrived.is_empty() {
            return;
        }
        let played = |id: &String| self.into.head(id).map(|head| head.touched).unwrap_or_default();
        let mut ids = self.into.list();
        ids.retain(|id| !self.arrived.contains(id));
        let mut place = 0;
        for id in &self.arrived {
            place += ids[place..].iter().take_while(|other| played(other) >= played(id)).count();
            ids.insert(place, id.clone());
            place += 1;
        }
        self.into.set_order(&ids);
    }
}
