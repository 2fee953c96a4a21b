//! The words for every event, refusal and spoken line. Labels that belong to one screen stay with it.

mod log;
mod refusals;
mod script;
mod terms;

pub use log::CREW;
pub(super) use log::{describe, label};
pub(super) use script::status;
pub use script::{duty_text, script, showdown_text};
pub use terms::*;
