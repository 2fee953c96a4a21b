//! Everything that is written down: scenario files, links, saves, backups, and their layout in storage.

pub mod ancestry;
pub mod backup;
pub mod campaign;
pub mod file_name;
pub mod form;
pub mod hash;
pub mod help;
pub mod incoming;
pub mod library;
pub mod link;
pub mod salvage;
pub mod save;
pub mod scenario;
pub mod store;
pub mod text_file;
mod tree;
