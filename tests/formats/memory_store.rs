//! A stand-in for localStorage that records its writes and can run out of room.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use runsheet::storage::store::{KeyValueStore, SaveError};

#[derive(Clone, Default)]
pub struct MemoryStore {
    pub records: RefCell<BTreeMap<String, String>>,
    /// Each key that was written, with the bytes that it took.
    pub writes: RefCell<Vec<(String, usize)>>,
    /// How many more writes succeed. With none, they all do.
    pub writes_left: Cell<Option<usize>>,
    /// A full browser still takes a value that is shorter than the one that it replaces.
    pub takes_shorter: Cell<bool>,
}

impl KeyValueStore for MemoryStore {
    fn get(&self, key: &str) -> Option<String> {
        self.records.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), SaveError> {
        let is_shorter = self.takes_shorter.get() && self.get(key).is_some_and(|old| value.len() < old.len());
        if let Some(left) = self.writes_left.get().filter(|_| !is_shorter) {
            self.writes_left.set(Some(left.checked_sub(1).ok_or(SaveError::Full)?));
        }
        self.writes.borrow_mut().push((key.to_owned(), key.len() + value.len()));
        self.records.borrow_mut().insert(key.to_owned(), value.to_owned());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.records.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.records.borrow().keys().cloned().collect()
    }
}
