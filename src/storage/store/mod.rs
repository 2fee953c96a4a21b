//! How saves lie in a key-value store. `docs/saves.md` describes the records and the order of writes.

mod key_value;
mod keys;
mod merge;
mod parts;
mod stored_session;

use serde::{Deserialize, Serialize};

use super::campaign::Campaigns;
use super::save::{Head, LoadError, Record, read};
use crate::engine::json::{Json, json};
use crate::engine::{Moment, Session};
use crate::registry::{CompleteGame, GameList, GameSession, SessionOwner};

pub use key_value::{KeyValueStore, SaveError, all_or_nothing};
pub use keys::{DEVICE, PREFIX, REHEARSAL, TRIAL, is_temporary, pending_key};
pub(super) use keys::{GAMES, INDEX, SCENARIOS, chunk_key, head_key, scenario_key};
pub use stored_session::{AnyStoredSession, StoredSession};

pub(super) const CHUNK_LENGTH: usize = 32;

#[derive(Serialize, Deserialize)]
struct Chunk {
    revision: u64,
    entries: Vec<Json>,
}

#[derive(Clone, Copy)]
pub struct Store<'a>(pub &'a dyn KeyValueStore);

impl Store<'_> {
    pub fn save(self, stored: &mut AnyStoredSession, at: Moment) -> Result<(), SaveError> {
        stored.record_changes(self.0.device(), at);
        match self.try_to_save(stored, at) {
            Err(SaveError::Full) if self.free_headless_logs() => self.try_to_save(stored, at),
            saved => saved,
        }
    }

    fn try_to_save(self, stored: &mut AnyStoredSession, at: Moment) -> Result<(), SaveError> {
        match self.head(&stored.id) {
            Err(LoadError::Missing) if stored.was_stored => Err(SaveError::Removed),
            // Nothing would list or free the records of a game that has no head.
            Err(LoadError::Missing) => all_or_nothing(self.0, |storage| {
                Store(storage).prepare(stored)?;
                Store(storage).write(stored, at)
            }),
            Ok(head) if head.revision == stored.revision => {
                self.distrust_redo(stored, &head);
                self.retreat(stored, head)?;
                self.write(stored, at)
            }
            _ => Err(SaveError::Overtaken),
        }
    }

    /// Writes the chunks that changed, any chapter, and then the head, which is what makes them count.
    fn write(self, stored: &mut AnyStoredSession, at: Moment) -> Result<(), SaveError> {
        let revision = stored.revision.saturating_add(1);
        let (in_storage, length) = (stored.session.stored(), stored.session.length());
        if in_storage < length {
            self.write_log(&stored.id, stored.session.as_ref(), in_storage, revision)?;
        }
        // Were the head first, a reload would show a game that looks saved, and whose roster is not.
        if !stored.is_handed_on {
            self.hand_on(stored, at)?;
            stored.is_handed_on = true;
        }
        let head = Head { revision, ..stored.head(at) };
        self.write_head(stored, head)?;
        stored.session.mark_stored(length);
        self.trim_log(&stored.id, length);
        Ok(())
    }

    fn hand_on(self, stored: &AnyStoredSession, at: Moment) -> Result<(), SaveError> {
        if is_temporary(&stored.id) {
            Ok(())
        } else {
            Campaigns(self.0).keep(stored.session.as_ref(), stored.last_played(at))
        }
    }

    /// Writes the whole of a game under a free id, and leaves it as unsaved as it was.
    pub(super) fn save_copy(self, id: &str, stored: &AnyStoredSession, at: Moment) -> Result<(), SaveError> {
        let (scenario, revision) =
            (self.keep_scenario(&stored.scenario_hash, &stored.scenario)?, stored.revision.saturating_add(1));
        self.write_log(id, stored.session.as_ref(), 0, revision)?;
        self.0.set(&head_key(id), json(&Head { scenario, revision, ..stored.head(at) }).get())?;
        self.hand_on(stored, at)
    }

    /// Reads only. A save that cannot be opened stays exactly as it is.
    pub fn open(self, id: &str, games: GameList) -> Result<StoredSession, LoadError> {
        self.open_with(id, |record| record.open(games))
    }

    pub fn open_as<G: CompleteGame>(self, id: &str) -> Result<StoredSession<Session<G>>, LoadError> {
        self.open_with(id, Record::open_as)
    }

    fn open_with<S: SessionOwner>(
        self,
        id: &str,
        open: impl FnOnce(&Record) -> Result<S, LoadError>,
    ) -> Result<StoredSession<S>, LoadError> {
        let record = self.record(id)?;
        let mut stored = StoredSession::new(id.to_owned(), open(&record)?, String::new());
        stored.match_storage(record);
        Ok(stored)
    }

    /// Takes up what storage holds under its id, if that is a game of the same kind. On an error it stays as it was.
    pub fn reopen(self, stored: &mut AnyStoredSession) -> Result<(), LoadError> {
        let record = self.record(&stored.id)?;
        let saved = record.saved_session(stored.session.game())?;
        stored.session.replace_with(saved)?;
        stored.match_storage(record);
        Ok(())
    }

    fn record(self, id: &str) -> Result<Record, LoadError> {
        let mut head = self.head(id)?;
        let lost = |part: &str| LoadError::Broken(format!("{part} is missing"));
        let scenario = self.0.get(&scenario_key(&head.scenario)).ok_or_else(|| lost("its scenario"))?;
        let mut entries = Vec::new();
        while entries.len() < head.length {
            let text = self.0.get(&chunk_key(id, entries.len() / CHUNK_LENGTH));
            let chunk: Chunk = read(&text.ok_or_else(|| lost("part of its log"))?, "its log")?;
            // The write stopped before the head, and had already replaced what waited for redo.
            if chunk.revision > head.revision {
                head.length = head.position;
            }
            let is_full = chunk.entries.len() == CHUNK_LENGTH;
            entries.extend(chunk.entries);
            if !is_full {
                break;
            }
        }
        entries.truncate(head.length);
        Ok(Record::new(head, scenario, entries))
    }

    /// Whether storage has held the game, and no longer does.
    pub fn has_lost(self, stored: &AnyStoredSession) -> bool {
        stored.was_stored && self.0.get(&head_key(&stored.id)).is_none()
    }

    pub fn head(self, id: &str) -> Result<Head, LoadError> {
        Head::parse(&self.0.get(&head_key(id)).ok_or(LoadError::Missing)?)
    }

    pub fn is_overtaken(self, stored: &AnyStoredSession) -> bool {
        // This runs before every action, and the revision ends the head, so there is seldom need to read it all.
        let Some(text) = self.0.get(&head_key(&stored.id)) else { return false };
        !text.ends_with(&format!("\"revision\":{}}}", stored.revision))
            && Head::parse(&text).is_ok_and(|head| head.revision != stored.revision)
    }

    /// The ids of all stored games, last played first. The keys overrule a lost or stale index.
    pub fn list(self) -> Vec<String> {
        let keys = self.0.keys();
        let in_storage: Vec<&str> =
            keys.iter().filter_map(|key| key.strip_prefix(GAMES)?.strip_suffix("/head")).collect();
        let index = self.0.get(INDEX).unwrap_or_default();
        let mut ids: Vec<String> = Vec::new();
        for id in index.lines().filter(|id| in_storage.contains(id)).chain(in_storage.iter().copied()) {
            if !ids.iter().any(|listed| listed == id) {
                ids.push(id.to_owned());
            }
        }
        ids
    }

    pub fn move_to_front(self, id: &str) {
        let mut ids = self.list();
        ids.retain(|other| other != id);
        ids.insert(0, id.to_owned());
        self.set_order(&ids);
    }

    pub(super) fn set_order(self, ids: &[String]) {
        // The index only orders the games, so losing this write loses nothing.
        let _ = self.0.set(INDEX, &ids.join("\n"));
    }

    pub fn delete(self, id: &str) {
        let was_stored = self.0.get(&head_key(id)).is_some();
        self.0.remove(&head_key(id));
        self.keys_of(id).iter().for_each(|key| self.0.remove(key));
        let pending = pending_key(id, "");
        self.0.keys().iter().filter(|key| key.starts_with(&pending)).for_each(|key| self.0.remove(key));
        if was_stored {
            self.free_unused_scenarios();
        }
    }

    /// A tab that is killed during a first save leaves them. Says whether there were any.
    fn free_headless_logs(self) -> bool {
        let (ids, mut keys) = (self.list(), self.0.keys());
        let game_of = |key: &str| Some(key.strip_prefix(GAMES)?.rsplit_once("/log/")?.0.to_owned());
        keys.retain(|key| game_of(key).is_some_and(|id| !ids.contains(&id)));
        keys.iter().for_each(|key| self.0.remove(key));
        if !keys.is_empty() {
            self.free_unused_scenarios();
        }
        !keys.is_empty()
    }

    fn free_unused_scenarios(self) {
        let needed: Vec<String> = self.list().iter().flat_map(|id| self.scenario_keys_of(id)).collect();
        let is_unused = |key: &&String| key.starts_with(SCENARIOS) && !needed.contains(key);
        self.0.keys().iter().filter(is_unused).for_each(|key| self.0.remove(key));
    }

    /// A game's records as they are, for a save that cannot be opened. `Backup::from_file` reads them back.
    pub fn dump(self, id: &str) -> String {
        let keys = [self.keys_of(id), self.scenario_keys_of(id)].concat();
        let records: Vec<(&String, Option<String>)> = keys.iter().map(|key| (key, self.0.get(key))).collect();
        json(&records).to_string()
    }

    /// Stores the scenario of a game that storage does not hold, and marks its whole log for writing.
    fn prepare(self, stored: &mut AnyStoredSession) -> Result<(), SaveError> {
        stored.session.mark_stored(0);
        stored.is_handed_on = false;
        stored.scenario_hash = self.keep_scenario(&stored.scenario_hash, &stored.scenario)?;
        Ok(())
    }

    /// Gives the name that the text is stored under, which is `hash` unless another text has taken that.
    pub(super) fn keep_scenario(self, hash: &str, scenario: &str) -> Result<String, SaveError> {
        let mut hash = hash.to_owned();
        loop {
            let key = scenario_key(&hash);
            match self.0.get(&key) {
                None => return self.0.set(&key, scenario).map(|()| hash),
                Some(text) if text == scenario => return Ok(hash),
                Some(_) => hash.push('+'),
            }
        }
    }

    fn write_log(
        self,
        id: &str,
        session: &dyn GameSession,
        from: usize,
        revision: u64,
    ) -> Result<(), SaveError> {
        let length = session.length();
        for number in from / CHUNK_LENGTH..length.div_ceil(CHUNK_LENGTH) {
            let indexes = number * CHUNK_LENGTH..length.min((number + 1) * CHUNK_LENGTH);
            let chunk = Chunk { revision, entries: indexes.map(|index| session.entry_json(index)).collect() };
            self.0.set(&chunk_key(id, number), json(&chunk).get())?;
        }
        Ok(())
    }

    /// Frees the chunks that a log of this length does not reach.
    fn trim_log(self, id: &str, length: usize) {
        let beyond = (length.div_ceil(CHUNK_LENGTH)..).map(|number| chunk_key(id, number));
        beyond.take_while(|key| self.0.get(key).is_some()).for_each(|key| self.0.remove(&key));
    }

    /// Another tab's save may have replaced what waits for redo, and then failed before its head.
    fn distrust_redo(self, stored: &mut AnyStoredSession, head: &Head) {
        let is_replaced = |number: usize| {
            let text = self.0.get(&chunk_key(&stored.id, number)).unwrap_or_default();
            !read::<Chunk>(&text, "its log").is_ok_and(|chunk| chunk.revision <= head.revision)
        };
        let in_storage = stored.session.stored();
        if in_storage > head.position
            && (head.position / CHUNK_LENGTH..in_storage.div_ceil(CHUNK_LENGTH)).any(is_replaced)
        {
            stored.session.mark_stored(head.position);
        }
    }

    /// After failed writes, undo may have gone back past the stored position. The head then steps back
    /// to where both logs agree before any chunk changes, so that it never describes a mix of the two.
    fn retreat(self, stored: &mut AnyStoredSession, mut head: Head) -> Result<(), SaveError> {
        let agreed = stored.session.stored();
        if agreed >= head.position {
            return Ok(());
        }
        (head.position, head.length, head.meta.timer) = (agreed, agreed, None);
        head.revision = head.revision.saturating_add(1);
        self.write_head(stored, head)
    }

    fn write_head(self, stored: &mut AnyStoredSession, head: Head) -> Result<(), SaveError> {
        self.0.set(&head_key(&stored.id), json(&head).get())?;
        (stored.revision, stored.was_stored) = (head.revision, true);
        Ok(())
    }

    /// A head that cannot be read may need any of them.
    pub(super) fn scenario_keys_of(self, id: &str) -> Vec<String> {
        match self.head(id) {
            Ok(head) => vec![scenario_key(&head.scenario)],
            Err(_) => self.0.keys().into_iter().filter(|key| key.starts_with(SCENARIOS)).collect(),
        }
    }

    pub(super) fn keys_of(self, id: &str) -> Vec<String> {
        let folder = format!("{GAMES}{id}/");
        self.0.keys().into_iter().filter(|key| key.starts_with(&folder)).collect()
    }
}
