//! What every game's rules are written with.

use std::borrow::Cow;
use std::ops::Deref;

use super::{Dice, Game, Now, Refusal, Stream};

/// The events of an action being decided, and the state as they would leave it.
pub struct Transaction<'a, G: Game> {
    state: Cow<'a, G::State>,
    events: Vec<G::Event>,
}

impl<'a, G: Game> Transaction<'a, G> {
    /// No event can be had without a transaction, so nothing at all is played under the X card or on a break.
    pub fn open(state: &'a G::State, now: Now) -> Result<Self, G::Refusal> {
        match now.halt {
            Some(kind) => Err(G::Refusal::halted(kind)),
            None => Ok(Self { state: Cow::Borrowed(state), events: Vec::new() }),
        }
    }

    /// A transaction that keeps its state from one action to the next, so that simulated play copies none.
    pub fn owning(state: G::State) -> Self {
        Self { state: Cow::Owned(state), events: Vec::new() }
    }

    pub fn emit(&mut self, event: G::Event) {
        G::apply(self.state.to_mut(), &event);
        self.events.push(event);
    }

    /// Emits the event, as a rule's last word.
    pub fn record(&mut self, event: G::Event) -> Result<(), G::Refusal> {
        self.emit(event);
        Ok(())
    }

    pub fn events(&self) -> &[G::Event] {
        &self.events
    }

    pub fn forget_events(&mut self) {
        self.events.clear();
    }

    pub fn into_events(self) -> Vec<G::Event> {
        self.events
    }
}

impl<G: Game> Deref for Transaction<'_, G> {
    type Target = G::State;

    fn deref(&self) -> &G::State {
        &self.state
    }
}

pub fn require<R: Refusal>(holds: bool, refusal: R) -> Result<(), R> {
    if holds { Ok(()) } else { Err(refusal) }
}

/// Those of the candidates that the rules accept.
pub fn accepted<G: Game>(state: &G::State, mut candidates: Vec<G::Action>, now: Now) -> Vec<G::Action> {
    candidates.retain(|action| G::decide(state, action, &mut Dice::new(0, Stream::Game, 0), now).is_ok());
    candidates
}
