//! The GM outranks the app. An override is refused only where it would make no sense.

use super::{Ruled, Turn};
use crate::engine::require;
use crate::games::run::{Change, Die, Event, Refusal, Stage, Standing};

impl Turn<'_> {
    pub(super) fn overrule(&mut self, change: &Change, reason: &str) -> Ruled {
        let (mut change, about) = (change.clone(), self.subject_of(change)?);
        if let Change::Rename { name: typed, .. } | Change::AddUpgrade { upgrade: typed, .. } = &mut change {
            *typed = typed.trim().to_owned();
        }
        self.record(Event::Overridden { change, about, reason: reason.trim().to_owned() })
    }

    /// The name of the runner whom it concerns, if it can be made.
    fn subject_of(&self, change: &Change) -> Result<String, Refusal> {
        let runner = |runner: usize| self.roster.get(runner).ok_or(Refusal::NoSuchRunner);
        let pay = |die: usize| self.dice.get(die).and_then(Die::pay).ok_or(Refusal::NoResult);
        let unrolled =
            |die: usize| require(self.dice.get(die).is_some_and(|die| die.pay().is_none()), Refusal::NotNow);
        // A die that joined a pool any later would never be faced, or never be rolled.
        let in_time = |is_won: bool| {
            let last = if is_won { Stage::Payoff } else { Stage::Running };
            require((Stage::Hiring..=last).contains(&self.stage) && !self.dice.is_empty(), Refusal::NotNow)
        };
        match *change {
            Change::AddDie { is_won, .. } => in_time(is_won).and(self.require_room())?,
            Change::MoveDie { die, is_won } => unrolled(die).and(in_time(is_won))?,
            Change::RemoveDie(die) | Change::SetGrade(die, _) => unrolled(die)?,
            Change::SetOutcome(_) => {
                return Ok(self.last_move.as_ref().ok_or(Refusal::NotNow)?.who.name.clone());
            }
            Change::SetPay(die, _) => pay(die).map(drop)?,
            Change::Give { die, seat } => return Ok(pay(die).and(self.survivor(seat))?.name),
            Change::Revive(seat) => {
                return Ok(require(!self.is_alive(seat), Refusal::NotNow).and(self.who(seat))?.name);
            }
            Change::SetFuture(seat, _) => {
                return Ok(require(self.stage == Stage::Futures, Refusal::NotNow)
                    .and(self.survivor(seat))?
                    .name);
            }
            Change::Recall(number) => {
                require(runner(number)?.standing != Standing::Ready, Refusal::NotNow)?;
                return Ok(runner(number)?.name.clone());
            }
            Change::Rename { runner: number, ref name } => {
                let old = &runner(number)?.name;
                if !old.eq_ignore_ascii_case(name.trim()) {
                    self.free_name(name)?;
                }
                return Ok(old.clone());
            }
            Change::AddUpgrade { runner: number, ref upgrade } => {
                return Ok(require(!upgrade.trim().is_empty(), Refusal::NeedsUpgrade)
                    .and(runner(number))?
                    .name
                    .clone());
            }
            Change::RemoveUpgrade { runner: number, place } => {
                require(place < runner(number)?.upgrades.len(), Refusal::NeedsUpgrade)?;
                return Ok(runner(number)?.name.clone());
            }
        }
        Ok(String::new())
    }
}
