//! All that the app asks of a key-value store.

/// The browser's localStorage, or a stand-in for it.
pub trait Shelf {
    fn get(&self, key: &str) -> Option<String>;
    /// A write that fails leaves the old value.
    fn set(&self, key: &str, value: &str) -> Result<(), NotSaved>;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotSaved {
    Blocked,
    Full,
    /// Another tab has written this game since this one read it.
    Overtaken,
}
