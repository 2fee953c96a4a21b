//! The library: built-in, own and received scenarios, and the ways that they come and go.

mod list;
mod preview;
mod receive;
mod row;
mod share;

pub use list::{new_button, page};
pub use receive::{arrived_page, open_link, take_file};
pub use share::show as share;
