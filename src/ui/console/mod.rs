//! The console that every game plays in: saving, undo, the timer, the X card, dice, rules, log and notes.

mod campaign;
mod context;
mod controls;
mod device_hints;
mod farewell;
mod hand_over;
mod new_game;
mod open_game;
mod panels;
mod rehearsal;
mod rulings;
mod screen;
mod screens;
mod sender;
mod sessions;
mod show_table;
mod stage;
mod timer;
mod turned;

pub use campaign::{CampaignPicker, HasCampaign};
pub use context::PlayContext;
pub use controls::{break_button, note_row, save_warning, session_clock, timer_control};
pub use farewell::farewell;
pub use hand_over::HandOver;
pub use new_game::{NewGame, set_up_in_hand};
pub use open_game::{Console, Panel};
pub use rehearsal::{unfinished_rehearsal, ways_to_try};
pub use screen::{Scene, Scenes, Screen};
pub use screens::Screens;
pub use sessions::{
    adopt, begin_temporary, delete, export, find, ids, is_all_saved, latest, rehearsed_scenario,
    save_all_again, tried_scenario, unsaved,
};
pub use stage::{Entry, alternatives};
pub use turned::stays_turned;
