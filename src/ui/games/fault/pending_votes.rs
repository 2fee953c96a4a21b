//! What is half entered for a vote. Control breaks off to do other things, so it outlasts the picks, which each
//! action and each change of area clears.

use runsheet::games::fault::{District, Number, Specialisation, Stance};
use serde::{Deserialize, Serialize};

use super::PlayContext;
use crate::ui::shell::Local;

#[derive(Clone, Default, Serialize, Deserialize)]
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

pub fn sitting(context: &PlayContext) -> Local<PendingVote> {
    answering(context, "sitting", [context.state.turn.number.into(), 0, 0])
}

pub fn council_vote(context: &PlayContext, policy: Number) -> Local<PendingVote> {
    answering(context, "council-vote", [context.state.turn.number.into(), policy.into(), 0])
}

pub fn crew_vote(context: &PlayContext) -> Local<PendingVote> {
    answering(
        context,
        "crew-vote",
        [context.state.turn.number.into(), context.state.crew_votes, context.picks.job],
    )
}

/// An election, or the Council's answer to a tie. Either may run on into another turn.
pub fn poll(context: &PlayContext, is_sent_up: bool) -> Local<PendingVote> {
    answering(context, "poll", [context.state.elections, is_sent_up.into(), 0])
}

/// Another question starts with no votes.
fn answering(context: &PlayContext, vote: &'static str, question: [usize; 3]) -> Local<PendingVote> {
    context.console.pending(vote, &format!("{question:?}"))
}
