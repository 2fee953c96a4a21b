//! The console that every game plays in: saving, undo, the timer, the X card, dice, rules, log and notes.

mod console;
mod keeping;
mod screen;
mod sheets;
mod table;
mod timer;

pub use console::{Console, Sheet};
pub use keeping::{adopt, begin, delete, export, open, unsaved};
pub use screen::Scene;
pub use sheets::session_clock;
pub use table::Table;
pub use timer::minutes_and_seconds;

pub use super::widgets::View;
