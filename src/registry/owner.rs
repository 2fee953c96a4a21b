//! A session that is owned with its type or without, as code that serves every game sees it.

use std::ops::{Deref, DerefMut};

use super::{CompleteGame, GameSession};
use crate::engine::Session;

/// A `Session<G>` for a game's own screens, or a `Box<dyn GameSession>` from the list of games.
pub trait SessionOwner: AsRef<dyn GameSession> + AsMut<dyn GameSession> + Send + Sync + 'static {}

impl SessionOwner for Box<dyn GameSession> {}

impl<G: CompleteGame> SessionOwner for Session<G> {}

impl<G: CompleteGame> AsRef<dyn GameSession> for Session<G> {
    fn as_ref(&self) -> &(dyn GameSession + 'static) {
        self
    }
}

impl<G: CompleteGame> AsMut<dyn GameSession> for Session<G> {
    fn as_mut(&mut self) -> &mut (dyn GameSession + 'static) {
        self
    }
}

impl Deref for dyn SessionOwner {
    type Target = dyn GameSession;

    fn deref(&self) -> &Self::Target {
        self.as_ref()
    }
}

impl DerefMut for dyn SessionOwner {
    fn deref_mut(&mut self) -> &mut Self::Target {
        self.as_mut()
    }
}
