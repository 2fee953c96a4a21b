//! The library: built-in, own and received scenarios, and the ways that they come and go.

mod catalogue;
mod list;
mod preview;
mod receive;
mod row;
mod share;
pub mod shelf;

pub use list::{new_button, page};
pub use receive::{arrived_page, open_link, take_file};
pub use row::export;
pub use share::{copy_button, show as share};
pub use shelf::{Listing, listings, with_every_text};
