//! Calling a roll, throwing it and doubling down (S2 to S6).

use super::{Ruled, rating, require};
use crate::engine::{Dice, Id};
use crate::games::side_sheets::{
    Call, Count, DIFFICULTIES, Die, Event, Outcome, Plan, Refusal, Roll, Sheet, State, Step, TagUse, Throw,
};

const USUAL_DIFFICULTY: u8 = 11;

impl State {
    /// The roll that a plan would make.
    pub fn call(&self, plan: &Plan) -> Result<Call, Refusal> {
        let (roller, sheet, numbers) =
            (self.character(&plan.roller)?, self.sheet(&plan.sheet)?, &self.cast.numbers);
        require(sheet.belongs_to(&roller.id), Refusal::NotAnOwner)?;
        require(!sheet.is_out(), Refusal::IsOut)?;
        let drive = roller.count(Count::Drive);
        require(plan.drive <= drive, Refusal::TooLittleDrive(drive))?;
        require(
            sheet.side().is_some() || plan.drive <= numbers.own_drive,
            Refusal::TooMuchDrive(numbers.own_drive),
        )?;
        require((DIFFICULTIES.0..=DIFFICULTIES.1).contains(&plan.difficulty), Refusal::NoSuchDifficulty)?;
        let tag = |index| {
            let tag = rating(&sheet.tags, index)?;
            require(!tag.is_exhausted, Refusal::Exhausted)?;
            let adds = tag.stars.saturating_sub(if plan.is_poor_fit { numbers.poor_fit } else { 0 });
            Ok(TagUse { index, name: tag.name.clone(), adds, fits: !plan.is_poor_fit })
        };
        Ok(Call {
            roller: roller.named(),
            sheet: sheet.named(),
            stat: rating(&sheet.stats, plan.stat)?.clone(),
            tag: plan.tag.map(tag).transpose()?,
            drive: plan.drive,
            difficulty: plan.difficulty,
        })
    }

    /// A roll that can be called as it stands: the situation's, as far as the sheets allow.
    pub fn suggested_plan(&self) -> Plan {
        let situation = self.situation();
        let difficulty = situation.map_or(USUAL_DIFFICULTY, |situation| situation.difficulty);
        let sheet = situation.and_then(|situation| situation.sheet.clone()).unwrap_or_default();
        let mut rollers: Vec<&Sheet> =
            self.campaign.sheet(&sheet).into_iter().flat_map(|sheet| self.campaign.owners(sheet)).collect();
        if rollers.is_empty() {
            rollers.extend(self.campaign.characters());
        }
        // The die goes round the table.
        let last = self.last.as_ref().map(|(roll, _)| &roll.call.roller.id);
        let turn = rollers.iter().position(|roller| Some(&roller.id) == last).map_or(0, |last| last + 1);
        let roller =
            rollers.get(turn).or(rollers.first()).map(|roller| roller.id.clone()).unwrap_or_default();
        let plan = Plan { roller: roller.clone(), difficulty, ..Plan::default() };
        self.replan_for(&self.replan_through(&plan, &sheet), &roller)
    }

    /// The situation's stat, where the plan's sheet lacks it, so that the GM has to choose another.
    pub fn lacking_stat(&self, plan: &Plan) -> Option<String> {
        let stat = self.cast.fill(&self.situation()?.stat);
        let is_suggested_sheet = plan.sheet == self.replan_for(&self.suggested_plan(), &plan.roller).sheet;
        (is_suggested_sheet && self.campaign.sheet(&plan.sheet)?.place_of(&stat).is_none()).then_some(stat)
    }

    /// The plan that made a call, if its sheet still has that stat.
    pub fn plan_of(&self, call: &Call) -> Option<Plan> {
        Some(Plan {
            roller: call.roller.id.clone(),
            sheet: call.sheet.id.clone(),
            stat: self.campaign.sheet(&call.sheet.id)?.stats.iter().position(|stat| *stat == call.stat)?
                as u8,
            tag: call.tag.as_ref().map(|tag| tag.index),
            is_poor_fit: call.tag.as_ref().is_some_and(|tag| !tag.fits),
            drive: call.drive,
            difficulty: call.difficulty,
        })
    }

    /// The plan through another sheet, which has other stats and tags.
    pub fn replan_through(&self, plan: &Plan, sheet: &Id) -> Plan {
        let stats = |id| self.campaign.sheet(id).map_or(&[][..], |sheet| &sheet.stats);
        let place = |name: &str| self.campaign.sheet(sheet)?.place_of(name);
        let kept = stats(&plan.sheet).get(usize::from(plan.stat)).and_then(|stat| place(&stat.name));
        let suggested = || place(&self.cast.fill(&self.situation()?.stat));
        let is_own = *sheet == plan.roller;
        Plan {
            sheet: sheet.clone(),
            stat: kept.or_else(suggested).unwrap_or(0) as u8,
            tag: None,
            is_poor_fit: false,
            drive: if is_own { plan.drive.min(self.cast.numbers.own_drive) } else { plan.drive },
            ..plan.clone()
        }
    }

    /// The plan for another roller, through their own sheet if the planned one is closed to them.
    pub fn replan_for(&self, plan: &Plan, roller: &Id) -> Plan {
        let plan = Plan { roller: roller.clone(), drive: 0, ..plan.clone() };
        let is_open =
            self.campaign.sheet(&plan.sheet).is_some_and(|sheet| sheet.belongs_to(roller) && !sheet.is_out());
        if is_open { plan } else { self.replan_through(&plan, roller) }
    }

    pub fn earned(&self, call: &Call, outcome: Outcome) -> u16 {
        self.cast.numbers.earned(outcome, call.difficulty, call.drive)
    }

    /// Each outcome of the next throw, with its chance in a hundred and its boons or banes.
    pub fn prospects(&self, call: &Call, standing: Option<Outcome>) -> Vec<(Outcome, u8, u16)> {
        call.odds(standing)
            .into_iter()
            .map(|(outcome, chance)| (outcome, chance, self.earned(call, outcome)))
            .collect()
    }

    /// The roll whose result can still change.
    pub(super) fn open_roll(&self) -> Result<&Roll, Refusal> {
        match &self.step {
            Step::Thrown(roll) => Ok(roll),
            Step::Called(_) => Err(Refusal::ThrowFirst),
            Step::Spending(..) => Err(Refusal::ResultIsKept),
            _ => Err(Refusal::NoRoll),
        }
    }
}

pub(super) fn throw(state: &State, die: Die, dice: &mut Dice) -> Ruled {
    match &state.step {
        Step::Called(call) => Ok(vec![Event::Thrown(thrown(call, None, die, dice)?)]),
        Step::Thrown(_) | Step::Spending(..) => Err(Refusal::AlreadyThrown),
        _ => Err(Refusal::NoRoll),
    }
}

pub(super) fn double_down(state: &State, die: Die, dice: &mut Dice) -> Ruled {
    let roll = state.open_roll()?;
    Ok(vec![Event::DoubledDown(thrown(&roll.call, Some(roll.outcome), die, dice)?)])
}

fn thrown(call: &Call, standing: Option<Outcome>, die: Die, dice: &mut Dice) -> Result<Throw, Refusal> {
    let face = match die {
        Die::App => dice.roll(20),
        Die::Face(face @ 1..=20) => face,
        Die::Face(_) => return Err(Refusal::NoSuchFace),
    };
    let total = u16::from(face) + call.bonus();
    Ok(Throw { face, is_real: die != Die::App, total, outcome: call.outcome(face, standing) })
}
