//! The words for every event, refusal and spoken line. Labels that belong to one screen stay with it.

mod log;
mod refusals;
mod script;
mod terms;

pub(super) use log::{describe, label};
pub(super) use script::status;
pub use script::{QUESTIONS, action_text, script};
pub use terms::*;
