//! Everything that is written down: scenario files, saves, and their layout in storage.

pub mod help;
pub mod save;
pub mod scenario;
pub mod store;
pub mod text_file;
mod tree;
