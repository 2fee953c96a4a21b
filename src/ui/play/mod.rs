//! The console that every game plays in: saving, undo, the timer, the X card, dice, rules, log and notes.

mod campaign;
mod console;
mod controls;
mod device_hints;
mod farewell;
mod hand_over;
mod keeping;
mod new_game;
mod rehearsal;
mod rulings;
mod screen;
mod sheets;
mod stage;
mod table;
mod timer;

pub use campaign::{CampaignPicker, Serial};
pub use console::{Console, Sheet};
pub use controls::{break_button, note_row, save_warning, session_clock, timer_control};
pub use farewell::farewell;
pub use hand_over::HandOver;
pub use keeping::{
    adopt, begin_passing, delete, export, find, ids, is_all_saved, latest, open, rehearsed_scenario,
    save_all_again, tried_scenario, unsaved,
};
pub use new_game::{NewGame, set_up_in_hand};
pub use rehearsal::{practise, unfinished_rehearsal, ways_to_try};
pub use screen::Scene;
pub use stage::{Entry, alternatives};
pub use table::Table;
pub use timer::{mood, whole_seconds};

pub use super::widgets::View;
