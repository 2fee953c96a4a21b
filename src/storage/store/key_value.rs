//! All that the app asks of a key-value store.

use std::cell::RefCell;

/// The browser's localStorage, or a stand-in for it.
pub trait KeyValueStore {
    fn get(&self, key: &str) -> Option<String>;
    /// A write that fails leaves the old value.
    fn set(&self, key: &str, value: &str) -> Result<(), SaveError>;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
    /// The kind of device that it is on, such as "iPad", if that is known.
    fn device(&self) -> &'static str {
        ""
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveError {
    Blocked,
    Full,
    /// Another tab has written it since this one read it.
    Overtaken,
    /// The game was stored, and has since been deleted in another tab or cleared from the browser.
    Removed,
}

/// A store that remembers what each change replaced.
struct UndoableWrites<'a> {
    storage: &'a dyn KeyValueStore,
    replaced: RefCell<Vec<(String, Option<String>)>>,
}

/// Makes all of the writes, or takes back those that were made.
pub fn all_or_nothing(
    storage: &dyn KeyValueStore,
    write: impl FnOnce(&dyn KeyValueStore) -> Result<(), SaveError>,
) -> Result<(), SaveError> {
    let writes = UndoableWrites { storage, replaced: RefCell::default() };
    write(&writes).inspect_err(|_| {
        // In reverse, each old value has the room that it had before.
        for (key, old) in writes.replaced.take().into_iter().rev() {
            match old {
                Some(old) => drop(storage.set(&key, &old)),
                None => storage.remove(&key),
            }
        }
    })
}

impl KeyValueStore for UndoableWrites<'_> {
    fn get(&self, key: &str) -> Option<String> {
        self.storage.get(key)
    }

    fn set(&self, key: &str, value: &str) -> Result<(), SaveError> {
        let old = self.storage.get(key);
        self.storage.set(key, value)?;
        self.replaced.borrow_mut().push((key.to_owned(), old));
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.replaced.borrow_mut().push((key.to_owned(), self.storage.get(key)));
        self.storage.remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.storage.keys()
    }

    fn device(&self) -> &'static str {
        self.storage.device()
    }
}
