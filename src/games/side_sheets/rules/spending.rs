//! Boons, banes and tension (S5, S9).

use super::{Ruled, rating, require, stress};
use crate::engine::Id;
use crate::games::side_sheets::{Count, Event, MOST_COUNTED, Purchase, Purse, Refusal, Roll, State, Step};

impl State {
    /// What this roll's boons or banes are for, whether or not it can be afforded.
    pub fn menu(&self, roll: &Roll) -> Vec<Purchase> {
        if !roll.outcome.is_success {
            return vec![Purchase::InflictStress, Purchase::AddTension];
        }
        let mut menu = vec![Purchase::GainDrive, Purchase::RecoverStress];
        let is_in_roll = |id: &Id| *id == roll.call.sheet.id || *id == roll.call.roller.id;
        for sheet in self.campaign.sheets.iter().rev().filter(|sheet| is_in_roll(&sheet.id)) {
            let exhausted = (0..u8::MAX).zip(&sheet.tags).filter(|(_, tag)| tag.is_exhausted);
            menu.extend(exhausted.map(|(index, _)| Purchase::RecoverTag(sheet.id.clone(), index)));
        }
        menu
    }
}

pub(super) fn keep(state: &State, roll: &Roll) -> Vec<Event> {
    let earned = state.earned(&roll.call, roll.outcome);
    let mut events = vec![Event::Kept { outcome: roll.outcome, earned }];
    // With nothing to spend and nothing to read out, the step would be empty.
    if earned == 0 && roll.outcome.is_success && state.framed.is_none() {
        events.extend(settle(roll, Purse { left: 0, stress: 0 }));
    }
    events
}

pub(super) fn buy(state: &State, purchase: &Purchase) -> Ruled {
    let Step::Spending(roll, purse) = &state.step else { return Err(Refusal::NothingToSpend) };
    require(purchase.takes_boons() == roll.outcome.is_success, Refusal::WrongPurse(purchase.takes_boons()))?;
    let roller = state.character(&roll.call.roller.id)?;
    let has_room = |count: u8| require(count < MOST_COUNTED, Refusal::CountOutOfRange);
    let subject = match purchase {
        Purchase::RecoverTag(sheet, tag) => {
            require(*sheet == roll.call.sheet.id || *sheet == roller.id, Refusal::NotThisRollsTag)?;
            let tag = rating(&state.sheet(sheet)?.tags, *tag)?;
            require(tag.is_exhausted, Refusal::NotExhausted).map(|()| &tag.name)
        }
        Purchase::GainDrive => has_room(roller.count(Count::Drive)).map(|()| &roller.name),
        Purchase::RecoverStress => {
            require(roller.count(Count::Stress) > 0, Refusal::NoStress).map(|()| &roller.name)
        }
        Purchase::InflictStress => has_room(purse.stress).map(|()| &roll.call.sheet.name),
        Purchase::AddTension => has_room(state.campaign.tension).map(|()| &roll.call.sheet.name),
    }?;
    let price = state.cast.numbers.price(purchase);
    require(u16::from(price) <= purse.left, Refusal::TooDear { price, left: purse.left })?;
    Ok(vec![Event::Bought { purchase: purchase.clone(), subject: subject.clone(), price }])
}

pub(super) fn spend_tension(state: &State) -> Ruled {
    match &state.step {
        Step::Spending(roll, _) => require(!roll.outcome.is_success, Refusal::WrongPurse(false)),
        _ => state.between_rolls(),
    }?;
    require(state.campaign.tension > 0, Refusal::TooLittleTension)?;
    Ok(vec![Event::TensionSpent(1)])
}

pub(super) fn settle(roll: &Roll, purse: Purse) -> Vec<Event> {
    let mut events = vec![Event::Settled { is_success: roll.outcome.is_success, unspent: purse.left }];
    if purse.stress > 0 {
        let call = &roll.call;
        events.push(stress::coming_to(
            call.sheet.clone(),
            !call.is_own_sheet(),
            purse.stress,
            Some(&call.roller.id),
        ));
    }
    events
}
