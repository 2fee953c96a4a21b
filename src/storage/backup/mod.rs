//! Everything in storage as one file. It holds the records as they lie, so it needs no knowledge of what a later
//! release keeps there, and carries what this one cannot read.

mod item;
mod merge;

use std::cell::RefCell;

use serde::Deserialize;
use serde_json::{Map, Value};

use super::library::{Library, ScenarioFile};
use super::pictures::Pictures;
use super::save::{Label, LoadError, MOST_BYTES, read};
use super::store::{AnyStoredSession, DEVICE, GAMES, KeyValueStore, PREFIX, SaveError, Store, is_temporary};
use crate::engine::Moment;
use crate::engine::hash::content_hash;
use crate::engine::json::json;
use crate::scenario::text_file;

pub use item::Kind;
pub use merge::{Outcome, RestoreStatus};

pub const FORMAT: u32 = 1;
const FILE_MARK: &str = "backup";
/// Far more than a browser has room for.
const MOST_RECORDS: usize = 50_000;

/// Records in the order of their keys.
#[derive(Default)]
pub struct Backup(RefCell<Vec<(String, String)>>);

#[derive(Deserialize)]
struct File {
    check: Option<String>,
    #[serde(default)]
    records: Map<String, Value>,
}

/// What storage has refused, and only memory holds.
#[derive(Clone, Copy, Default)]
pub struct Unsaved<'a> {
    /// Last played first.
    pub games: &'a [&'a AnyStoredSession],
    pub scenarios: &'a [ScenarioFile],
}

/// True even of a backup that stops short. Inside a JSON string these quotes would be escaped.
pub fn is_marked(text: &str) -> bool {
    let marks = [r#""runsheet":"backup""#, r#""runsheet": "backup""#];
    is_dump(text) || text.trim_start().starts_with('{') && marks.iter().any(|mark| text.contains(mark))
}

/// What `Store::dump` gives for a game that cannot be opened, which is restored as a backup of that game alone.
fn is_dump(text: &str) -> bool {
    let first_key = text.trim_start().strip_prefix('[').and_then(|rest| rest.split('"').nth(1));
    first_key.is_some_and(|key| key.starts_with(GAMES))
}

impl Backup {
    pub fn of(storage: &dyn KeyValueStore, unsaved: Unsaved, at: Moment) -> Backup {
        let backup = Backup::default();
        for key in storage.keys().iter().filter(|key| key.starts_with(PREFIX)) {
            storage.get(key).inspect(|value| backup.put(key, value));
        }
        // A backup has room for anything, so none of these writes can fail.
        let store = Store(&backup);
        for stored in unsaved.games.iter().rev() {
            // Another tab has saved moves of its own, so both games go in.
            let id = if store.is_overtaken(stored) {
                backup.free_id(Kind::Game, &stored.id)
            } else {
                stored.id.clone()
            };
            let is_new = !backup.holds(Kind::Game, &id);
            store.delete(&id);
            let _ = store.save_copy(&id, stored, at);
            if is_new {
                store.move_to_front(&id);
            }
        }
        for scenario_file in unsaved.scenarios {
            let is_overtaken = Library(&backup).is_overtaken(scenario_file);
            let id = if is_overtaken {
                backup.free_id(Kind::Scenario, &scenario_file.id)
            } else {
                scenario_file.id.clone()
            };
            let _ = Library(&backup).write(&ScenarioFile { id, ..scenario_file.clone() });
        }
        let backup = backup.without_temporary_records();
        Pictures(&backup).remove_unused(Pictures(&backup).ids());
        backup
    }

    pub fn to_file(&self, at: Moment) -> String {
        let lines: Vec<String> =
            self.0.borrow().iter().map(|(key, value)| format!("{}:{}", json(key), json(value))).collect();
        format!(
            "{{\"runsheet\":\"{FILE_MARK}\",\"format\":{FORMAT},\"made\":{},\"check\":\"{}\",\"records\":{{\n{}\n}}}}\n",
            at.0,
            self.check(),
            lines.join(",\n")
        )
    }

    pub fn from_file(bytes: &[u8]) -> Result<Backup, LoadError> {
        let broken = |cause: &str| LoadError::Broken(cause.to_owned());
        let text = text_file::decode(bytes, MOST_BYTES).map_err(LoadError::Broken)?;
        if is_dump(&text) {
            return Backup::of_dump(&text);
        }
        match read::<Label>(&text, "the backup")? {
            label if label.runsheet != FILE_MARK => return Err(broken("it is not a backup from Runsheet")),
            label if label.format > FORMAT => return Err(LoadError::Newer),
            _ => {}
        }
        let File { check, records } = read(&text, "the backup")?;
        let is_ours = |(key, value): (&String, &Value)| key.starts_with(PREFIX) && value.is_string();
        if records.len() > MOST_RECORDS || !records.iter().all(is_ours) {
            return Err(broken("the backup is damaged: it holds records that Runsheet did not write"));
        }
        let backup = Backup::default();
        records.iter().for_each(|(key, value)| backup.put(key, value.as_str().unwrap_or_default()));
        match check {
            Some(check) if check == backup.check() => Ok(backup.without_temporary_records()),
            _ => Err(broken("the backup is damaged: it has changed since it was made")),
        }
    }

    fn of_dump(text: &str) -> Result<Backup, LoadError> {
        let backup = Backup::default();
        for (key, value) in read::<Vec<(String, Option<String>)>>(text, "the file")?.iter().take(MOST_RECORDS)
        {
            value.iter().filter(|_| key.starts_with(PREFIX)).for_each(|value| backup.put(key, value));
        }
        Ok(backup.without_temporary_records())
    }

    pub fn is_empty(&self) -> bool {
        Kind::ALL.iter().all(|kind| kind.ids(self).is_empty())
    }

    /// Trials, rehearsals, and what is true of one browser alone.
    pub(super) fn without_temporary_records(self) -> Backup {
        let store = Store(&self);
        store.list().iter().filter(|id| is_temporary(id)).for_each(|id| store.delete(id));
        store.set_order(&store.list());
        self.0.borrow_mut().retain(|(key, _)| !key.starts_with(DEVICE));
        self
    }

    fn check(&self) -> String {
        let hashes = |(key, value): &(String, String)| content_hash(key) + &content_hash(value);
        content_hash(&self.0.borrow().iter().map(hashes).collect::<String>())
    }

    fn holds(&self, kind: Kind, id: &str) -> bool {
        self.find(&kind.key(id)).is_ok()
    }

    /// A sound id that nothing here has.
    fn free_id(&self, kind: Kind, id: &str) -> String {
        let mut id = kind.next_id(id);
        while self.holds(kind, &id) {
            id = kind.next_id(&id);
        }
        id
    }

    fn put(&self, key: &str, value: &str) {
        match self.find(key) {
            Ok(place) => value.clone_into(&mut self.0.borrow_mut()[place].1),
            Err(place) => self.0.borrow_mut().insert(place, (key.to_owned(), value.to_owned())),
        }
    }

    fn find(&self, key: &str) -> Result<usize, usize> {
        self.0.borrow().binary_search_by(|(other, _)| other.as_str().cmp(key))
    }
}

impl KeyValueStore for Backup {
    fn get(&self, key: &str) -> Option<String> {
        self.find(key).ok().map(|place| self.0.borrow()[place].1.clone())
    }

    fn set(&self, key: &str, value: &str) -> Result<(), SaveError> {
        self.put(key, value);
        Ok(())
    }

    fn remove(&self, key: &str) {
        if let Ok(place) = self.find(key) {
            self.0.borrow_mut().remove(place);
        }
    }

    fn keys(&self) -> Vec<String> {
        self.0.borrow().iter().map(|(key, _)| key.clone()).collect()
    }
}
