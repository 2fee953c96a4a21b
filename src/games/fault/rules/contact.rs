//! The signal, letters, EVA and transfers (F24, F25, F28, F29).

use super::{Ruled, Ruling, require};
use crate::games::fault::{District, Event, Phase, Post, Refusal, Rest, Signal, State, Station, Transfer};

impl Ruling<'_> {
    /// A turn has one contact, even over lunch (F4).
    pub(super) fn make_contact(&mut self) -> Ruled {
        require(self.turn.signal != Signal::NoSignal, Refusal::NoSignal)?;
        require(!self.turn.has_contact, Refusal::AlreadyInContact)?;
        self.record(Event::ContactMade)
    }

    pub(super) fn post(&mut self, to: &str) -> Ruled {
        require(!to.trim().is_empty(), Refusal::NeedsAddressee)?;
        self.record(Event::Posted(to.trim().to_owned()))
    }

    pub(super) fn deliver(&mut self) -> Ruled {
        require(!self.letters.is_empty(), Refusal::NoLetters)?;
        require(self.turn.signal >= Signal::LimitedTwoWay, Refusal::SignalTooWeak)?;
        self.during(Phase::CheckIn, 24)?;
        self.record(Event::Delivered(self.letters.iter().map(|letter| letter.to.clone()).collect()))
    }

    pub(super) fn go_outside(&mut self, member: District, engineer_told: bool) -> Ruled {
        require(self.outside.is_none(), Refusal::SomeoneIsOutside)?;
        self.during(Phase::Rest, 25)?;
        require(self.turn.rest[member] == Rest::Unspent, Refusal::RestSpent)?;
        require(
            engineer_told || member == self.holder(Post::At(Station::Engineering)),
            Refusal::TellTheEngineer,
        )?;
        self.record(Event::WentOutside(member))
    }

    /// If a transfer has been agreed, it is the newcomer who comes in (F29).
    pub(super) fn come_in(&mut self) -> Ruled {
        let member = self.outside.ok_or(Refusal::NobodyIsOutside)?;
        self.emit(Event::CameIn(member));
        if self.has_agreed_transfer(member) { self.record(Event::Transferred(member)) } else { Ok(()) }
    }

    pub(super) fn request_transfer(&mut self, member: District) -> Ruled {
        require(self.crew[member].transfer.is_none(), Refusal::TransferUnderWay)?;
        self.during(Phase::CheckIn, 29)?;
        require(self.turn.has_contact, Refusal::NoContact)?;
        self.record(Event::TransferRequested(member))
    }

    pub(super) fn answer_transfer(&mut self, member: District, newcomer: Option<&str>) -> Ruled {
        require(self.awaits_answer(member), Refusal::NoAnswerDue)?;
        require(self.turn.has_contact, Refusal::NoContact)?;
        self.record(Event::TransferAnswered { member, newcomer: newcomer.map(|name| name.trim().to_owned()) })
    }
}

impl State {
    /// The answer comes in a later turn than the request.
    pub fn awaits_answer(&self, member: District) -> bool {
        matches!(self.crew[member].transfer, Some(Transfer::Requested { turn }) if turn < self.turn.number)
    }

    pub fn has_agreed_transfer(&self, member: District) -> bool {
        matches!(self.crew[member].transfer, Some(Transfer::Agreed(_)))
    }
}
