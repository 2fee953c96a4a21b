//! A game as one object, for code that serves every game and names none.

mod list;
mod module;
mod session;

pub use list::GameList;
pub use module::{CompleteGame, GameModule};
pub use session::{GameSession, SavedSession, SessionError};
