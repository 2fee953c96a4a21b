//! A player cell's one cover roll a stage (C17).

use super::{Ruled, Turn};
use crate::engine::Dice;
use crate::games::comrades::{Aim, Die, Event, Plan, Refusal, Role, Side, State};

impl Turn<'_> {
    pub(super) fn cover(&mut self, plan: Plan, holder: Role, die: &Die, dice: &mut Dice) -> Ruled {
        self.check_cover(plan)?;
        if !self.cover_candidates().contains(&holder) {
            return Err(Refusal::CannotHoldCover(holder));
        }
        self.roll_cover(holder, Some(plan), die, dice)
    }

    pub(super) fn roll_cover(
        &mut self,
        holder: Role,
        plan: Option<Plan>,
        die: &Die,
        dice: &mut Dice,
    ) -> Ruled {
        let roll = self.throw(self.numbers().cover, Aim::Usual, die, dice)?.ok_or(Refusal::CoverIsRolled)?;
        self.emit(Event::CoverRolled { holder, plan, roll });
        Ok(())
    }
}

impl State {
    pub fn check_cover(&self, plan: Plan) -> Ruled {
        self.check_plan(plan)?;
        if !plan.verb.scores() {
            Err(Refusal::CoverIsForScoring)
        } else if !self.has_cover() || self.round.declared.is_some() {
            Err(Refusal::CoverSpent)
        } else if self.rolls_left(Side::Cell) < 2 {
            Err(Refusal::CoverNeedsTwoRolls)
        } else {
            self.check_roll(plan)
        }
    }

    /// The seated roles that have not held it. A role repeats only when no other is left.
    pub fn cover_candidates(&self) -> Vec<Role> {
        let seated = || Side::Cell.roles().into_iter().filter(|&role| self.setup.is_seated(role));
        let has_fresh = seated().any(|role| !self.cover_holders.contains(&role));
        seated().filter(|role| !has_fresh || !self.cover_holders.contains(role)).collect()
    }
}
