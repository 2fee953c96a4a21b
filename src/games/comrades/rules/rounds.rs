//! The opening, the sealing, and the march of rounds and stages (C1 to C3, C5 to C7).

use super::{Ruled, Turn, by_lot};
use crate::engine::{Dice, Id, MINUTE, Now};
use crate::games::comrades::case::{ROUNDS, STAGES, StoryEvent};
use crate::games::comrades::state::Phase;
use crate::games::comrades::{
    Cause, EndReason, Event, Opening, Player, Refusal, RoundStep, Seal, Setup, Side, State,
};

impl Turn<'_> {
    pub(super) fn read_opening(&mut self, part: Opening, dice: &mut Dice) {
        self.emit(Event::OpeningRead(part));
        if self.setup.seal != Seal::Cell {
            self.seal(dice);
        }
        match part {
            Opening::Rules if self.setup.mode.seats(Side::Cell) => {
                self.emit(Event::PicksOpened { minutes: self.numbers().picks })
            }
            Opening::Rules => self.begin_stage(0),
            _ => {}
        }
    }

    /// Seals the IM's pick or the lot's, unless a persona is sealed already.
    pub(super) fn seal(&mut self, dice: &mut Dice) {
        let hire = match &self.setup.seal {
            _ if self.persona.is_some() => None,
            Seal::Im(hire) => Some(hire.clone()),
            Seal::Lot | Seal::Cell => by_lot(&self.hires_left(), dice),
        };
        hire.into_iter().for_each(|hire| self.emit(Event::Sealed(hire)));
    }

    pub(super) fn seal_by_cell(&mut self, hire: &Id) -> Ruled {
        if self.phase != Phase::Picks || self.setup.seal != Seal::Cell {
            return Err(Refusal::NotNow);
        }
        self.require_hire(hire)?;
        self.emit(Event::Sealed(hire.clone()));
        Ok(())
    }

    pub(super) fn seat(&mut self, side: Side, players: &[Player]) -> Ruled {
        if !self.setup.mode.seats(side) {
            return Err(Refusal::ImPlaysThatSide(side));
        } else if !Setup::is_sound_table(side, players) {
            return Err(Refusal::TableSize);
        } else if self.round.declared.is_some() {
            return Err(Refusal::CoveredMoveFirst);
        }
        self.emit(Event::Seated { side, players: players.to_vec() });
        Ok(())
    }

    /// Nothing has happened since the last action, so the game stands now where it stood at minute 40.
    pub(super) fn pass_cut_off(&mut self, now: Now) {
        if !self.cut_off_passed && self.is_past_cut_off(now) {
            self.emit(Event::CutOff { shortened: self.is_shortened(now) });
        }
    }

    pub(super) fn begin_stage(&mut self, stage: u8) {
        self.emit(Event::StageBegan(stage.min(STAGES - 1)));
        self.begin_round(0);
    }

    fn begin_round(&mut self, round: u8) {
        self.raise_waiting_tier();
        self.emit(Event::RoundBegan { stage: self.stage.number, round, tier: self.tier });
    }

    /// The Company resolves first and the cell second.
    pub(super) fn next_step(&mut self, dice: &mut Dice) {
        let Phase::Round(done) = self.phase else { return };
        let step = match done {
            RoundStep::Reveal => RoundStep::Discuss,
            RoundStep::Discuss => RoundStep::Turn(Side::Company),
            RoundStep::Turn(Side::Company) => RoundStep::Turn(Side::Cell),
            RoundStep::Turn(Side::Cell) | RoundStep::End => RoundStep::End,
        };
        self.emit(Event::StepReached(step));
        match step {
            RoundStep::Turn(side) if !self.setup.mode.seats(side) => self.open_script(side, dice),
            RoundStep::Turn(Side::Cell) => self.call_as_company(false, dice),
            _ => {}
        }
    }

    pub(super) fn finish_round(&mut self, dice: &mut Dice) {
        let is_second = self.round.number + 1 >= ROUNDS;
        if is_second {
            self.call_as_company(true, dice);
        }
        if self.call.is_some() {
            return;
        }
        let ends_stage = is_second || self.stage.shortened;
        if ends_stage {
            self.check_stage();
        }
        if self.cap_payoff(Cause::RoundEnd) {
            self.emit(Event::Ended(EndReason::PayoffReached));
        } else if !ends_stage {
            self.begin_round(self.round.number + 1);
        } else {
            self.emit(if self.is_last_stage() {
                Event::Ended(EndReason::LastStageOver)
            } else {
                Event::StageEnded
            });
        }
    }
}

impl State {
    /// Whether the stage has lost its second round, or will with the next action (C5).
    pub fn is_shortened(&self, now: Now) -> bool {
        let is_due = !self.cut_off_passed && self.is_past_cut_off(now);
        self.stage.shortened || (is_due && self.is_in_round() && self.round.number == 0)
    }

    pub fn is_last_stage(&self) -> bool {
        self.stage.number + 1 >= STAGES
    }

    /// The first round is taught, step by step (C4).
    pub fn is_taught(&self) -> bool {
        self.stage_and_round() == (0, 0)
    }

    /// The round's event, unless it has been left out.
    pub fn story_event(&self) -> Option<&StoryEvent> {
        self.case.event(self.stage.number, self.round.number).filter(|_| !self.round.event_skipped)
    }

    fn is_past_cut_off(&self, now: Now) -> bool {
        now.played >= i64::from(self.numbers().cut_off) * MINUTE
    }
}
