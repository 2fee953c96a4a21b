//! Stress, who takes it, and rest (S7, S8).

use super::{Ruled, require};
use crate::engine::Id;
use crate::games::side_sheets::{Event, Harm, MOST_COUNTED, Named, Refusal, Sheet, Source, State, Step};

impl State {
    /// Who may take a side sheet's stress in its place: the roller, or between rolls any owner.
    pub fn stand_ins(&self, harm: &Harm) -> Vec<&Sheet> {
        let owners =
            self.campaign.sheet(&harm.sheet).into_iter().flat_map(|sheet| self.campaign.owners(sheet));
        owners.filter(|owner| harm.roller.as_ref().is_none_or(|roller| *roller == owner.id)).collect()
    }
}

/// A character takes it at once. A side sheet waits to see whether somebody will take it instead.
pub(super) fn coming_to(sheet: Named, is_side_sheet: bool, amount: u8, roller: Option<&Id>) -> Event {
    if is_side_sheet {
        Event::Threatened { sheet, amount, roller: roller.cloned() }
    } else {
        Event::Stressed { character: sheet, amount, instead_of: None }
    }
}

pub(super) fn inflict(state: &State, sheet: &Id, amount: u8, source: Source) -> Ruled {
    state.between_rolls()?;
    let sheet = state.sheet(sheet)?;
    require(!sheet.is_out(), Refusal::IsOut)?;
    require((1..=MOST_COUNTED).contains(&amount), Refusal::CountOutOfRange)?;
    let mut events = Vec::new();
    if source == Source::Tension {
        let price = u8::try_from(state.cast.numbers.stress_price(amount)).ok();
        let price = price.filter(|&price| price <= state.campaign.tension);
        events.push(Event::TensionSpent(price.ok_or(Refusal::TooLittleTension)?));
    }
    events.push(coming_to(sheet.named(), sheet.side().is_some(), amount, None));
    Ok(events)
}

pub(super) fn bear(state: &State, bearer: &Id) -> Ruled {
    let Step::Harm(harm) = &state.step else { return Err(Refusal::NoStressDue) };
    let sheet = state.sheet(&harm.sheet)?;
    if *bearer == sheet.id {
        return Ok(vec![Event::WentOut(sheet.named())]);
    }
    let refusal = if harm.roller.is_some() { Refusal::OnlyTheRoller } else { Refusal::NotAnOwner };
    let character =
        state.stand_ins(harm).into_iter().find(|owner| owner.id == *bearer).ok_or(refusal)?.named();
    Ok(vec![Event::Stressed { character, amount: harm.amount, instead_of: Some(sheet.name.clone()) }])
}

pub(super) fn rest(state: &State, sheet: &Id) -> Ruled {
    state.at_leisure()?;
    let sheet = state.sheet(sheet)?;
    require(sheet.needs_rest(), Refusal::NothingToRest)?;
    Ok(vec![Event::Rested(sheet.named())])
}
