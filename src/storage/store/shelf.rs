//! All that the app asks of a key-value store.

use std::cell::RefCell;

/// The browser's localStorage, or a stand-in for it.
pub trait Shelf {
    fn get(&self, key: &str) -> Option<String>;
    /// A write that fails leaves the old value.
    fn set(&self, key: &str, value: &str) -> Result<(), NotSaved>;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
    /// The kind of device that it is on, such as "iPad", if that is known.
    fn device(&self) -> &'static str {
        ""
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotSaved {
    Blocked,
    Full,
    /// Another tab has written it since this one read it.
    Overtaken,
    /// It was stored, and has since been deleted in another tab or cleared from the browser.
    Removed,
}

/// A shelf that remembers what each change replaced.
struct Transaction<'a> {
    shelf: &'a dyn Shelf,
    replaced: RefCell<Vec<(String, Option<String>)>>,
}

/// Makes all of the writes, or takes back those that were made.
pub fn all_or_nothing(
    shelf: &dyn Shelf,
    write: impl FnOnce(&dyn Shelf) -> Result<(), NotSaved>,
) -> Result<(), NotSaved> {
    let transaction = Transaction { shelf, replaced: RefCell::default() };
    write(&transaction).inspect_err(|_| {
        // In reverse, each old value has the room that it had before.
        for (key, old) in transaction.replaced.take().into_iter().rev() {
            match old {
                Some(old) => drop(shelf.set(&key, &old)),
                None => shelf.remove(&key),
            }
        }
    })
}

impl Shelf for Transaction<'_> {
    fn get(&self, key: &str) -> Option<String> {
        self.shelf.get(key)
    }

    fn set(&self, key: &str, value: &str) -> Result<(), NotSaved> {
        let old = self.shelf.get(key);
        self.shelf.set(key, value)?;
        self.replaced.borrow_mut().push((key.to_owned(), old));
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.replaced.borrow_mut().push((key.to_owned(), self.shelf.get(key)));
        self.shelf.remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.shelf.keys()
    }

    fn device(&self) -> &'static str {
        self.shelf.device()
    }
}
