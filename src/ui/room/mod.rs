//! The table view, in a second window or on the tablet itself. Nothing here knows a game.

mod chimes;
mod drawing;
mod fit;
mod help;
mod sender;
mod turned;
mod window;

pub use chimes::Chimes;
pub use drawing::screen;
pub use help::help;
pub use sender::{Sender, dice_switch};
pub use turned::{is_turned, stays_turned, turned};
pub use window::window;
