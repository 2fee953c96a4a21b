//! Everything in storage as one file. It holds the records as they lie, so it needs no knowledge of what a later
//! release keeps there, and carries what this one cannot read.

mod item;
mod merge;

use std::cell::RefCell;

use super::hash::content_hash;
use super::library::{Library, Volume};
use super::save::{Damage, Label, MOST_BYTES, json, read};
use super::store::{DEVICE, GAMES, Kept, NotSaved, PREFIX, Shelf, Store, is_passing};
use super::text_file;
use super::tree::{Node, Shape};
use crate::engine::Moment;

pub use item::Kind;
pub use merge::{Fate, Outcome};

pub const FORMAT: u32 = 1;
const FILE_MARK: &str = "backup";
/// Far more than a browser has room for.
const MOST_RECORDS: usize = 50_000;

/// Records in the order of their keys.
#[derive(Default)]
pub struct Backup(RefCell<Vec<(String, String)>>);

/// What storage has refused, and only memory holds.
#[derive(Clone, Copy, Default)]
pub struct Unsaved<'a> {
    /// Last played first.
    pub games: &'a [&'a Kept],
    pub scenarios: &'a [Volume],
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
    pub fn of(shelf: &dyn Shelf, unsaved: Unsaved, at: Moment) -> Backup {
        let backup = Backup::default();
        for key in shelf.keys().iter().filter(|key| key.starts_with(PREFIX)) {
            shelf.get(key).inspect(|value| backup.put(key, value));
        }
        // A backup has room for anything, so none of these writes can fail.
        let store = Store(&backup);
        for kept in unsaved.games.iter().rev() {
            // Another tab has saved moves of its own, so both games go in.
            let id =
                if store.is_overtaken(kept) { backup.free_id(Kind::Game, &kept.id) } else { kept.id.clone() };
            let is_new = !backup.holds(Kind::Game, &id);
            store.delete(&id);
            let _ = store.save_copy(&id, kept, at);
            if is_new {
                store.move_to_front(&id);
            }
        }
        for volume in unsaved.scenarios {
            let is_overtaken = Library(&backup).is_overtaken(volume);
            let id =
                if is_overtaken { backup.free_id(Kind::Scenario, &volume.id) } else { volume.id.clone() };
            let _ = Library(&backup).write(&Volume { id, ..volume.clone() });
        }
        backup.without_passing_records()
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

    pub fn from_file(bytes: &[u8]) -> Result<Backup, Damage> {
        let broken = |cause: &str| Damage::Broken(cause.to_owned());
        let text = text_file::decode(bytes, MOST_BYTES).map_err(Damage::Broken)?;
        if is_dump(&text) {
            return Backup::of_dump(&text);
        }
        match read::<Label>(&text, "the backup")? {
            label if label.runsheet != FILE_MARK => return Err(broken("it is not a backup from Runsheet")),
            label if label.format > FORMAT => return Err(Damage::Newer),
            _ => {}
        }
        let root: Node = read(&text, "the backup")?;
        let records = root.field("records").map_or(&[][..], |records| &records.children);
        let is_ours = |record: &Node| record.key.starts_with(PREFIX) && record.shape == Shape::TextOrWord;
        if records.len() > MOST_RECORDS || !records.iter().all(is_ours) {
            return Err(broken("the backup is damaged: it holds records that Runsheet did not write"));
        }
        let backup = Backup::default();
        records.iter().for_each(|record| backup.put(&record.key, &record.text));
        match root.field("check") {
            Some(check) if check.text == backup.check() => Ok(backup.without_passing_records()),
            _ => Err(broken("the backup is damaged: it has changed since it was made")),
        }
    }

    fn of_dump(text: &str) -> Result<Backup, Damage> {
        let backup = Backup::default();
        for record in read::<Node>(text, "the file")?.children.iter().take(MOST_RECORDS) {
            if let [key, value] = &record.children[..]
                && key.text.starts_with(PREFIX)
                && value.shape == Shape::TextOrWord
            {
                backup.put(&key.text, &value.text);
            }
        }
        Ok(backup.without_passing_records())
    }

    pub fn is_empty(&self) -> bool {
        Kind::ALL.iter().all(|kind| kind.ids(self).is_empty())
    }

    /// Trials, rehearsals, and what is true of one browser alone.
    pub(super) fn without_passing_records(self) -> Backup {
        let store = Store(&self);
        store.list().iter().filter(|id| is_passing(id)).for_each(|id| store.delete(id));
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

impl Shelf for Backup {
    fn get(&self, key: &str) -> Option<String> {
        self.find(key).ok().map(|place| self.0.borrow()[place].1.clone())
    }

    fn set(&self, key: &str, value: &str) -> Result<(), NotSaved> {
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
