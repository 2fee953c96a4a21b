//! The words for every event, refusal and spoken line. Labels that belong to one screen stay with it.

mod debrief;
mod log;
mod news;
mod refusals;
mod room;
mod script;
mod terms;

pub use debrief::{replay_lines, verdict};
pub(super) use log::{describe, label, support_text, vote_text};
pub use log::{move_text, part_text, throw_text};
pub(super) use news::expiry_text;
pub(super) use room::caption;
pub(super) use script::status;
pub use script::{action_text, script, tip_text};
pub use terms::*;
