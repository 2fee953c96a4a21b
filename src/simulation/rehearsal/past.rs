//! All that a cue is made from.

use super::Rehearsed;
use crate::engine::{AnySession, Dice, Entry, Game, Moment, Now, Session, Stream};

pub struct Past<'a, G: Game> {
    pub state: &'a G::State,
    pub now: Now,
    /// Less those that are undone.
    pub entries: &'a [Entry<G::Event>],
    /// Which of the game's awkward moments have come up.
    pub moments: [bool; 3],
    seed: u64,
}

impl<'a, G: Rehearsed> Past<'a, G> {
    pub(super) fn of(session: &'a Session<G>, at: Moment) -> Self {
        let entries = session.entries().get(..session.position()).unwrap_or_default();
        let add = |met: [bool; 3], more: [bool; 3]| [0, 1, 2].map(|index| met[index] || more[index]);
        let moments = entries.iter().map(G::moments_in).fold([false; 3], add);
        Past { state: session.state(), now: session.now(at), entries, moments, seed: session.meta().seed }
    }

    pub fn count(&self, is_kind: fn(&G::Event) -> bool) -> usize {
        self.entries.iter().flat_map(|entry| &entry.events).filter(|event| is_kind(event)).count()
    }

    pub fn has(&self, is_kind: fn(&G::Event) -> bool) -> bool {
        self.count(is_kind) > 0
    }

    /// A number below `bound`, which is always the same for one `occasion`. It draws nothing from the game's dice.
    pub fn lot(&self, occasion: usize, bound: usize) -> usize {
        Dice::new(!self.seed, Stream::Free, occasion as u64).below(bound)
    }
}
