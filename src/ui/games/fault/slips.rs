//! What is half entered for a vote. Control breaks off to do other things, so it outlasts the picks, which each
//! action and each change of area clears.

use std::cell::RefCell;
use std::thread::LocalKey;

use runsheet::games::fault::{District, Number, Specialisation, Stance};

use super::Table;
use crate::ui::shell::Local;

#[derive(Clone, Default)]
pub struct Slip {
    /// The Chair's, as far as it has been changed.
    pub order: Vec<Number>,
    pub absent: Vec<Specialisation>,
    pub motion: String,
    pub stances: [Stance; 5],
    pub votes: [Option<District>; 5],
    /// Who has said that they vote for nobody.
    pub abstains: [bool; 5],
}

/// A slip, and the question that it answers.
type Held = RefCell<(String, Local<Slip>)>;

thread_local! {
    static SITTING: Held = Held::default();
    static COUNCIL_VOTE: Held = Held::default();
    static CREW_VOTE: Held = Held::default();
    static POLL: Held = Held::default();
}

pub fn sitting(table: &Table) -> Local<Slip> {
    answering(table, &SITTING, [table.state.turn.number.into(), 0, 0])
}

pub fn council_vote(table: &Table, policy: Number) -> Local<Slip> {
    answering(table, &COUNCIL_VOTE, [table.state.turn.number.into(), policy.into(), 0])
}

pub fn crew_vote(table: &Table) -> Local<Slip> {
    answering(table, &CREW_VOTE, [table.state.turn.number.into(), table.state.crew_votes, table.picks.job])
}

/// An election, or the Council's answer to a tie. Either may run on into another turn.
pub fn poll(table: &Table, is_sent_up: bool) -> Local<Slip> {
    answering(table, &POLL, [table.state.elections, is_sent_up.into(), 0])
}

/// Another question, or another game, gets a clean slip.
fn answering(table: &Table, held: &'static LocalKey<Held>, question: [usize; 3]) -> Local<Slip> {
    let question = format!("{} {} {question:?}", table.console.id(), table.console.session().desk().seed);
    held.with_borrow_mut(|(asked, slip)| {
        if *asked != question {
            (*asked, *slip) = (question, Local::default());
        }
        slip.clone()
    })
}
