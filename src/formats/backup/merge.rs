//! Restoring: what a backup has and storage lacks is added, each item whole or not at all.

use super::item::{Item, Kind};
use super::{Backup, Unsaved};
use crate::engine::Moment;
use crate::formats::campaign;
use crate::formats::save::{Head, json};
use crate::formats::store::{GAMES, NotSaved, SCENARIOS, Shelf, Store, head_key};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Added,
    /// The stored game was an earlier state of it.
    Advanced,
    /// Another version was stored under its id, and both are now there.
    KeptBoth,
    /// The same, or a later state of it.
    AlreadyThere,
    NotRestored(NotSaved),
}

/// What became of one item of a backup.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub kind: Kind,
    pub name: String,
    pub fate: Fate,
}

struct Merge<'a> {
    from: &'a Backup,
    into: Store<'a>,
    /// What there was to begin with, in storage or in memory, and a key for each item added since.
    here: Backup,
    unsaved: Unsaved<'a>,
    /// The ids of the games that were written.
    arrived: Vec<String>,
}

/// A game must not be held back because its chapter did not fit. The chapter is an item of its own, which is
/// tried again after the games.
struct ChaptersMayWait<'a>(&'a dyn Shelf);

impl Shelf for ChaptersMayWait<'_> {
    fn get(&self, key: &str) -> Option<String> {
        self.0.get(key)
    }

    fn set(&self, key: &str, value: &str) -> Result<(), NotSaved> {
        self.0
            .set(key, value)
            .or_else(|cause| if key.starts_with(campaign::KEYS) { Ok(()) } else { Err(cause) })
    }

    fn remove(&self, key: &str) {
        self.0.remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.0.keys()
    }
}

impl Backup {
    pub fn restore(&self, shelf: &dyn Shelf, unsaved: Unsaved, at: Moment) -> Vec<Outcome> {
        let here = Backup::of(shelf, unsaved, at);
        let mut merge = Merge { from: self, into: Store(shelf), here, unsaved, arrived: Vec::new() };
        let mut outcomes = Vec::new();
        for kind in Kind::ALL {
            if kind == Kind::Campaign {
                // A game that was brought up to date has written its chapter again.
                merge.here = Backup::of(shelf, unsaved, at);
            }
            merge.all_of(kind, &mut outcomes);
        }
        merge.order_games();
        outcomes
    }
}

impl Merge<'_> {
    fn all_of(&mut self, kind: Kind, outcomes: &mut Vec<Outcome>) {
        let items = |shelf: &Backup| -> Vec<Item> {
            kind.ids(shelf).into_iter().map(|id| Item::read(shelf, kind, id)).collect()
        };
        let (theirs, mut ours) = (items(self.from), items(&self.here));
        let unsaved = self.unsaved.games;
        // A game that is ahead of storage in this tab would write over whatever it was advanced to.
        let advances =
            |their: &Item, our: &Item| their.follows(our) && unsaved.iter().all(|kept| kept.id != our.id);
        let is_related = |our: &Item, their: &Item| our.covers(their) || advances(their, our);
        // One that matches its namesake stands for no other, so that a backup's own twins all come back.
        let is_paired: Vec<bool> = ours
            .iter()
            .map(|our| theirs.iter().any(|their| their.id == our.id && is_related(our, their)))
            .collect();
        for their in theirs {
            let namesake = (0..ours.len()).find(|&place| is_paired[place] && ours[place].id == their.id);
            // An earlier restore or an import may have put it under another id.
            let find = |test: &dyn Fn(&Item) -> bool| {
                (0..ours.len()).find(|&place| !is_paired[place] && test(&ours[place]))
            };
            let relative = namesake
                .or_else(|| find(&|our| our.covers(&their)))
                .or_else(|| find(&|our| advances(&their, our)));
            let name = their.name.clone();
            let fate = match relative.map(|place| &mut ours[place]) {
                Some(our) if advances(&their, our) => self.advance(our, their),
                Some(_) => Ok(Fate::AlreadyThere),
                None => self.add(kind, &their.id),
            };
            outcomes.push(Outcome { kind, name, fate: fate.unwrap_or_else(Fate::NotRestored) });
        }
    }

    fn advance(&mut self, our: &mut Item, their: Item) -> Result<Fate, NotSaved> {
        if let (Some(stored), Some(later)) = (&mut our.game, their.game) {
            *stored = Store(&ChaptersMayWait(self.into.0)).advance(stored, later)?;
            self.arrived.push(our.id.clone());
        }
        Ok(Fate::Advanced)
    }

    fn add(&mut self, kind: Kind, their_id: &str) -> Result<Fate, NotSaved> {
        let is_taken = self.here.holds(kind, their_id);
        let mut id = their_id.to_owned();
        if is_taken || !kind.is_sound(&id) {
            id = self.here.free_id(kind, &id);
            while self.from.holds(kind, &id) {
                id = self.here.free_id(kind, &id);
            }
        }
        if kind == Kind::Game {
            self.add_game(their_id, &id)?;
        } else {
            self.into.0.set(&kind.key(&id), &self.from.get(&kind.key(their_id)).unwrap_or_default())?;
        }
        self.here.put(&kind.key(&id), "");
        Ok(if is_taken { Fate::KeptBoth } else { Fate::Added })
    }

    /// A game that does not fit gives back the room that it took, which a smaller one may use.
    fn add_game(&mut self, their_id: &str, id: &str) -> Result<(), NotSaved> {
        // A first save that failed may have left chunks under this id.
        self.into.delete(id);
        let mut scenarios = Vec::new();
        let copied = self.copy_game(their_id, id, &mut scenarios);
        if copied.is_ok() {
            self.arrived.push(id.to_owned());
        } else {
            self.into.delete(id);
            scenarios.iter().for_each(|key| self.into.0.remove(key));
        }
        copied
    }

    /// Copies the records as they are, with the head last. Notes the keys of the scenarios that it adds.
    fn copy_game(&self, their_id: &str, id: &str, scenarios: &mut Vec<String>) -> Result<(), NotSaved> {
        let (from, shelf) = (Store(self.from), self.into.0);
        let mut head = self.from.get(&head_key(their_id)).unwrap_or_default();
        let before = shelf.keys();
        for key in from.scenario_keys_of(their_id) {
            let (Some(hash), Some(text)) = (key.strip_prefix(SCENARIOS), self.from.get(&key)) else {
                continue;
            };
            let scenario = self.into.keep_scenario(hash, &text)?;
            scenarios.extend(Some(format!("{SCENARIOS}{scenario}")).filter(|key| !before.contains(key)));
            if scenario != hash
                && let Ok(sound) = from.open(their_id).and_then(|_| from.head(their_id))
            {
                head = json(&Head { scenario, ..sound }).to_string();
            }
        }
        let folder = format!("{GAMES}{their_id}/");
        // Any head but its own would be another game's, under an id that nothing has checked.
        for key in from.keys_of(their_id).iter().filter(|key| !key.ends_with("/head")) {
            shelf.set(
                &key.replacen(&folder, &format!("{GAMES}{id}/"), 1),
                &self.from.get(key).unwrap_or_default(),
            )?;
        }
        shelf.set(&head_key(id), &head)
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
