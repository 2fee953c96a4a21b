//! A game as one object, for code that serves every game and names none.

mod devices;
mod list;
mod module;
mod owner;
mod session;

pub use devices::{DeviceSession, MOST_OBSERVATIONS, confirmation};
pub use list::GameList;
pub use module::{CompleteGame, GameModule};
pub use owner::SessionOwner;
pub use session::{GameSession, SavedSession, SessionError};
