//! The IM outranks the app. Each override is logged, and then acts through ordinary events.

use super::{Ruled, Turn};
use crate::engine::{Dice, Id, Now, require};
use crate::games::comrades::state::Phase;
use crate::games::comrades::{
    CallOutcome, CallStep, Cause, Change, EndReason, Event, Marker, Opening, Refusal, Side, State, Step, Tier,
};

impl Turn<'_> {
    pub(super) fn overrule(&mut self, change: &Change, reason: &str, dice: &mut Dice, now: Now) -> Ruled {
        self.check_override(change, now)?;
        self.emit(Event::Overridden { change: change.clone(), reason: reason.trim().to_owned() });
        match change {
            Change::Set(marker, value) => self.set(*marker, *value, Cause::Override),
            Change::RevealFact(fact) => {
                self.emit(Event::FactRevealed { hire: self.holder_of(fact)?, fact: fact.clone() })
            }
            Change::SetSuspect(Some(hire)) => self.emit(Event::Accused { hire: hire.clone(), by_lot: false }),
            Change::SetSuspect(None) => self.emit(Event::CallSettled(CallOutcome::NoAccusation)),
            Change::SetControl { control, live: true } if self.is_about_to_cross(control) => {
                self.open_script(Side::Cell, dice)
            }
            Change::SkipStep => self.skip_step(dice)?,
            Change::End => self.end_early(dice),
            _ => {}
        }
        Ok(())
    }

    /// An override needs something to act on, and no more.
    fn check_override(&self, change: &Change, now: Now) -> Ruled {
        match change {
            Change::SetTimer { .. } => require(now.timer_left.is_some(), Refusal::NoTimer),
            Change::SkipStep => Ok(()),
            Change::LeaveOut => require(self.case_without_step().is_some(), Refusal::NotNow),
            _ if matches!(self.phase, Phase::Closed { .. }) => Err(Refusal::CaseOver),
            Change::Set(marker, value) => {
                require(*value <= self.highest_setting(*marker), Refusal::OffTheTrack)
            }
            Change::SetActions { side, player, .. } => {
                require(usize::from(*player) < self.setup.players(*side).len(), Refusal::TableSize)
            }
            Change::SetControl { control, .. } => {
                require(self.case.control(control).is_some(), Refusal::NotInCase)
            }
            Change::RevealFact(fact) => self.holder_of(fact).map(drop),
            Change::SetSuspect(hire) => {
                require(self.voters().is_some(), Refusal::NotNow)?;
                hire.iter().try_for_each(|hire| self.require_hire(hire))
            }
            Change::SetRoll { .. } => Err(Refusal::NotNow),
            Change::RestoreRound => require(self.is_in_round() && self.stage.shortened, Refusal::NotNow),
            Change::SkipEvent => require(self.is_in_round() && !self.round.event_skipped, Refusal::NotNow),
            Change::SetLookups(_)
            | Change::SetRolls(..)
            | Change::SetCall { .. }
            | Change::SetCover { .. }
            | Change::End => Ok(()),
        }
    }

    fn skip_step(&mut self, dice: &mut Dice) -> Ruled {
        match self.step() {
            // The welcome holds the X card, which every table must hear about.
            Step::Opening(Opening::Welcome) => return Err(Refusal::OpeningFirst),
            Step::Picks => {
                self.seal(dice);
                self.begin_stage(0);
            }
            Step::Nominate(_) | Step::Act(_) | Step::Script(..) => {
                self.tell();
                self.next_step(dice);
            }
            // What it drew was never read out, so it stays hidden.
            Step::Report(_) => self.close_report(dice),
            Step::Call(call) if call.step == CallStep::Meeting => self.emit(Event::MeetingOver),
            Step::Call(call) if call.outcome().is_none() => {
                self.emit(Event::CallSettled(if call.suspect.is_some() {
                    CallOutcome::Declined
                } else {
                    CallOutcome::NoAccusation
                }));
            }
            _ => self.proceed(dice)?,
        }
        Ok(())
    }

    fn end_early(&mut self, dice: &mut Dice) {
        self.tell();
        self.seal(dice);
        if self.call.is_some() {
            self.waiting_call.into_iter().for_each(|side| self.emit(Event::CallVoided(side)));
            self.emit(Event::CallClosed);
        }
        self.cap_payoff(Cause::RoundEnd);
        self.emit(Event::Ended(EndReason::Override));
    }
}

impl State {
    /// The end of the marker's track. A Payoff that has passed it can still come down a step at a time (C18).
    pub fn highest_setting(&self, marker: Marker) -> u8 {
        match marker {
            Marker::Payoff => self.numbers().track.max(self.payoff),
            Marker::Exposure => self.numbers().track,
            Marker::Tier => Tier::Clean as u8,
        }
    }

    /// The hire whose file in play still hides this fact.
    fn holder_of(&self, fact: &Id) -> Result<Id, Refusal> {
        if !self.is_in_round() {
            return Err(Refusal::NotNow);
        }
        let hides = |hire: &Id| {
            self.file(hire)
                .is_some_and(|file| file.facts.iter().any(|own| own.id == *fact && self.is_hidden(own)))
        };
        self.hires_left().into_iter().find(hides).ok_or(Refusal::NotHidden)
    }
}
