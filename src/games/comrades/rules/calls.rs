//! Stopping the line: cost, fingers, meeting, gate and cut (C28 to C36).

use super::{Ruled, Turn};
use crate::engine::Id;
use crate::games::comrades::case::HIRES;
use crate::games::comrades::{
    Call, CallOutcome, CallStep, Cause, Control, EndReason, Event, Fact, Grounds, Marker, MeetingAnswers,
    Question, Record, Refusal, Side, State, Tier,
};

/// A meeting's three questions, in order.
pub const MEETING_TOPICS: [Record; 3] = [Record::Id, Record::Device, Record::Money];

impl Turn<'_> {
    pub(super) fn call(&mut self, first: Side, both: bool) -> Ruled {
        self.check_call(first)?;
        if both {
            self.check_call(first.other())?;
        }
        self.open_call(first, false);
        if both {
            self.emit(Event::CallWaits(first.other()));
        }
        Ok(())
    }

    /// The other table calls while a call is open. It waits, and is paid only when it opens.
    pub(super) fn queue_call(&mut self, side: Side, both: bool) -> Ruled {
        self.check_call(side)?;
        if both || self.waiting_call.is_some() {
            return Err(Refusal::CallOpen);
        }
        self.emit(Event::CallWaits(side));
        Ok(())
    }

    pub(super) fn open_call(&mut self, caller: Side, by_im: bool) {
        self.emit(Event::CallMade { caller, by_im });
        self.set(Marker::Payoff, self.payoff.saturating_sub(self.numbers().call_payoff), Cause::Call);
        self.expose(self.numbers().call_exposure, Cause::Call);
    }

    pub(super) fn count(&mut self, fingers: [u8; HIRES]) -> Ruled {
        let most = self.voters().ok_or(Refusal::NotNow)?;
        let pointers = fingers.iter().fold(0u8, |sum, &count| sum.saturating_add(count));
        if pointers > most {
            return Err(Refusal::TooManyFingers { most });
        }
        let pointed_at = || self.case.hires.iter().zip(fingers).filter(|&(_, count)| count > 0);
        pointed_at().try_for_each(|(hire, _)| self.require_hire(&hire.id))?;
        let top: Vec<Id> = pointed_at()
            .filter(|(_, count)| Some(count) == fingers.iter().max())
            .map(|(hire, _)| hire.id.clone())
            .collect();
        let is_first_vote = self.open()?.step == CallStep::Count;
        self.emit(Event::Counted(fingers));
        self.emit(match &top[..] {
            [hire] => Event::Accused { hire: hire.clone(), by_lot: false },
            [_, _, ..] if is_first_vote => Event::Tied { pointers, hires: top },
            _ => Event::CallSettled(CallOutcome::NoAccusation),
        });
        Ok(())
    }

    pub(super) fn ask(&mut self, question: Option<&Id>) -> Ruled {
        let topic = self.meeting_topic().ok_or(Refusal::NotNow)?;
        if question.is_some_and(|id| self.meeting_questions().all(|question| question.id != *id)) {
            return Err(Refusal::WrongTopic);
        }
        let suspect = self.suspect()?.clone();
        self.answer(&suspect, question, Some(topic), self.setup.meeting == MeetingAnswers::CountAsClues);
        Ok(())
    }

    pub(super) fn mark_looks(&mut self, on_looks: bool) -> Ruled {
        self.suspect()?;
        self.emit(Event::LooksMarked(on_looks));
        Ok(())
    }

    pub(super) fn give_grounds(&mut self, grounds: &Grounds) -> Ruled {
        if self.open()?.step != CallStep::Gate {
            return Err(Refusal::NotNow);
        }
        self.check_gate()?;
        if matches!(grounds, Grounds::Control(id) if self.stopping_controls().iter().all(|control| control.id != *id))
        {
            return Err(Refusal::WouldNotHaveStopped);
        }
        self.emit(Event::GroundsGiven(grounds.clone()));
        if *grounds == Grounds::Looks {
            self.emit(Event::CallSettled(CallOutcome::LooksAlone));
        }
        Ok(())
    }

    pub(super) fn decline(&mut self) -> Ruled {
        if !matches!(self.open()?.step, CallStep::Gate | CallStep::Approve) {
            return Err(Refusal::NotNow);
        }
        self.check_gate()?;
        self.emit(Event::CallSettled(CallOutcome::Declined));
        Ok(())
    }

    pub(super) fn advance_call(&mut self) -> Ruled {
        match self.open()?.step {
            CallStep::Meeting if self.meeting_topic().is_none() => self.emit(Event::MeetingOver),
            CallStep::Gate => self.emit(Event::CallSettled(match self.check_gate() {
                Ok(()) => return Err(Refusal::NotNow),
                Err(Refusal::NotClueLeader) => CallOutcome::NotLeader,
                Err(_) => CallOutcome::GateUnmet,
            })),
            CallStep::Approve => self.cut()?,
            CallStep::Over(_) => self.close_call(),
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    pub(super) fn close_call(&mut self) {
        self.emit(Event::CallClosed);
        if let Some(side) = self.waiting_call {
            self.open_call(side, false);
        }
    }

    /// Approve-cut. Any cut ends the round on the spot, and voids a call that waits.
    fn cut(&mut self) -> Ruled {
        let is_operator = self.persona.as_ref() == Some(self.suspect()?);
        self.emit(Event::CallSettled(if is_operator {
            CallOutcome::OperatorCut
        } else {
            CallOutcome::Wrongful
        }));
        self.waiting_call.into_iter().for_each(|side| self.emit(Event::CallVoided(side)));
        if is_operator {
            self.cap_payoff(Cause::Frozen);
            self.emit(Event::Ended(EndReason::OperatorCut));
            return Ok(());
        }
        self.expose(self.numbers().wrongful, Cause::Wrongful);
        self.set(Marker::Tier, Tier::Noisy as u8, Cause::Wrongful);
        let next = match self.cap_payoff(Cause::RoundEnd) {
            true => Event::Ended(EndReason::PayoffReached),
            false if self.is_last_stage() => Event::Ended(EndReason::WrongfulInLastStage),
            false => Event::StageEnded,
        };
        self.emit(next);
        Ok(())
    }
}

impl State {
    /// Whether that table may stop the line now.
    pub fn check_call(&self, side: Side) -> Ruled {
        if !self.setup.mode.seats(side) {
            Err(Refusal::ImPlaysThatSide(side))
        } else if !self.is_in_round() {
            Err(Refusal::CallOutsideRound)
        } else if !self.has_call(side) {
            Err(Refusal::CallSpent(side))
        } else if self.round.declared.is_some() {
            Err(Refusal::CoveredMoveFirst)
        } else {
            Ok(())
        }
    }

    /// How many may point in the open vote: every player, and after a tie only those who pointed before.
    pub fn voters(&self) -> Option<u8> {
        match self.call.as_ref()?.step {
            CallStep::Count => Some(Side::ALL.map(|side| self.setup.players(side).len() as u8).iter().sum()),
            CallStep::Recount { pointers, .. } => Some(pointers),
            _ => None,
        }
    }

    /// The record that the meeting's next question is on.
    pub fn meeting_topic(&self) -> Option<Record> {
        let call = self.call.as_ref().filter(|call| call.step == CallStep::Meeting)?;
        MEETING_TOPICS.get(call.answers.len()).copied()
    }

    pub fn meeting_questions(&self) -> impl Iterator<Item = &Question> {
        self.case.questions.iter().filter(|question| Some(question.record) == self.meeting_topic())
    }

    /// Whether the hire's revealed clues are enough for a cut (C33).
    pub fn opens_gate(&self, hire: &Id) -> bool {
        let has = |is_kind: fn(&Fact) -> bool| self.revealed_facts(hire).any(is_kind);
        has(Fact::is_money_clue) && has(Fact::is_process_clue)
    }

    /// Whether the suspect can be cut.
    pub fn check_gate(&self) -> Ruled {
        let suspect = self.suspect()?;
        if !self.opens_gate(suspect) {
            Err(Refusal::GateUnmet)
        } else if self.open()?.caller == Side::Cell && self.clue_leaders() != [suspect.clone()] {
            Err(Refusal::NotClueLeader)
        } else {
            Ok(())
        }
    }

    /// The controls of the suspect's revealed clues. Those of hidden clues would give them away.
    pub fn stopping_controls(&self) -> Vec<&Control> {
        let Ok(suspect) = self.suspect() else { return Vec::new() };
        let stops = |control: &&Control| {
            self.revealed_facts(suspect).any(|fact| fact.clue && fact.control.as_ref() == Some(&control.id))
        };
        self.case.controls.iter().filter(stops).collect()
    }

    pub(super) fn open(&self) -> Result<&Call, Refusal> {
        self.call.as_ref().ok_or(Refusal::NotNow)
    }

    fn suspect(&self) -> Result<&Id, Refusal> {
        self.open()?.suspect.as_ref().ok_or(Refusal::NotNow)
    }
}
