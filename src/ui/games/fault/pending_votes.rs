//! What is half entered for a vote. Control breaks off to do other things, so it outlasts the picks, which each
//! action and each change of area clears.

use std::cell::RefCell;
use std::thread::LocalKey;

use runsheet::games::fault::{District, Number, Specialisation, Stance};

use super::PlayContext;
use crate::ui::shell::Local;

#[derive(Clone, Default)]
pub struct PendingVote {
    /// The Chair's, as far as it has been changed.
    pub order: Vec<Number>,
    pub absent: Vec<Specialisation>,
    pub motion: String,
    pub stances: [Stance; 5],
    pub votes: [Option<District>; 5],
    /// Who has said that they vote for nobody.
    pub abstains: [bool; 5],
}

/// A half-entered vote, and the question that it answers.
type Held = RefCell<(String, Local<PendingVote>)>;

thread_local! {
    static SITTING: Held = Held::default();
    static COUNCIL_VOTE: Held = Held::default();
    static CREW_VOTE: Held = Held::default();
    static POLL: Held = Held::default();
}

pub fn sitting(context: &PlayContext) -> Local<PendingVote> {
    answering(context, &SITTING, [context.state.turn.number.into(), 0, 0])
}

pub fn council_vote(context: &PlayContext, policy: Number) -> Local<PendingVote> {
    answering(context, &COUNCIL_VOTE, [context.state.turn.number.into(), policy.into(), 0])
}

pub fn crew_vote(context: &PlayContext) -> Local<PendingVote> {
    answering(
        context,
        &CREW_VOTE,
        [context.state.turn.number.into(), context.state.crew_votes, context.picks.job],
    )
}

/// An election, or the Council's answer to a tie. Either may run on into another turn.
pub fn poll(context: &PlayContext, is_sent_up: bool) -> Local<PendingVote> {
    answering(context, &POLL, [context.state.elections, is_sent_up.into(), 0])
}

/// Another question, or another game, starts with no votes.
fn answering(
    context: &PlayContext,
    held: &'static LocalKey<Held>,
    question: [usize; 3],
) -> Local<PendingVote> {
    let question = format!("{} {} {question:?}", context.console.id(), context.console.session().meta().seed);
    held.with_borrow_mut(|(asked, pending_vote)| {
        if *asked != question {
            (*asked, *pending_vote) = (question, Local::default());
        }
        pending_vote.clone()
    })
}
