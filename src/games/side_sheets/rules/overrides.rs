//! The GM outranks the app. An override is refused only when there is nothing for it to change.

use super::{Ruled, rating, require};
use crate::games::side_sheets::{Change, Event, MOST_COUNTED, Refusal, State, Step};

pub(super) fn overrule(state: &State, change: &Change, reason: &str) -> Ruled {
    let counted = |value: u8| require(value <= MOST_COUNTED, Refusal::CountOutOfRange);
    let subject = match change {
        Change::Count(id, _, value) => {
            counted(*value).and(state.character(id)).map(|sheet| sheet.name.as_str())
        }
        &Change::Tension(tension) => counted(tension).map(|()| ""),
        Change::Purse(_) => {
            require(matches!(state.step, Step::Spending(..)), Refusal::NothingToSpend).map(|()| "")
        }
        Change::Outcome(_) => state.open_roll().map(|_| ""),
        Change::Exhausted(id, tag, _) => rating(&state.sheet(id)?.tags, *tag).map(|tag| tag.name.as_str()),
        Change::Out(id, _) => {
            let sheet = state.sheet(id)?;
            require(sheet.side().is_some(), Refusal::NotASideSheet).map(|()| sheet.name.as_str())
        }
        Change::LeaveOut => require(state.framed.is_some(), Refusal::NoSuchSituation).map(|()| ""),
        Change::Drop => require(state.has_something_at_hand(), Refusal::NoRoll).map(|()| ""),
    }?;
    let (subject, reason) = (subject.to_owned(), reason.trim().to_owned());
    Ok(vec![Event::Overridden { change: change.clone(), subject, reason }])
}

impl State {
    /// What the X card does here. It takes words away, and never a die that has been thrown.
    pub fn leaving_out(&self) -> Option<Change> {
        match self.step {
            Step::Thrown(_) | Step::Spending(..) => self.framed.is_some().then_some(Change::LeaveOut),
            _ => self.has_something_at_hand().then_some(Change::Drop),
        }
    }

    /// A roll, a side sheet's stress or a situation.
    pub fn has_something_at_hand(&self) -> bool {
        match self.step {
            Step::Opening | Step::Closing | Step::Done => false,
            Step::Free => self.framed.is_some(),
            Step::Called(_) | Step::Thrown(_) | Step::Spending(..) | Step::Harm(_) => true,
        }
    }
}
