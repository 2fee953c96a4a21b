//! Making, changing and removing sheets (S1). Set-up asks the same questions of a campaign's sheets.

use super::{Ruled, require};
use crate::engine::Id;
use crate::games::side_sheets::{
    CampaignState, Character, Count, Event, Kind, MOST_COUNTED, MOST_RATINGS, MOST_SHEETS, MOST_STARS,
    PLAYERS, Refusal, Sheet, State,
};

impl CampaignState {
    /// The sheet as it would be written, with its words trimmed.
    pub fn accept(&self, sheet: &Sheet) -> Result<Sheet, Refusal> {
        let mut sheet = sheet.clone();
        let ratings = sheet.stats.iter_mut().chain(&mut sheet.tags).map(|rating| &mut rating.name);
        for name in ratings.chain([&mut sheet.name]) {
            *name = name.trim().to_owned();
            require(!name.is_empty(), Refusal::NeedsName)?;
        }
        require(!sheet.stats.is_empty(), Refusal::NeedsStat)?;
        require(sheet.stats.len().max(sheet.tags.len()) <= MOST_RATINGS, Refusal::SheetIsFull)?;
        let is_rated = sheet.stats.iter().all(|stat| stat.stars <= MOST_STARS)
            && sheet.tags.iter().all(|tag| (1..=MOST_STARS).contains(&tag.stars));
        require(is_rated, Refusal::StarsOutOfRange)?;
        require(
            Count::ALL.iter().all(|&count| sheet.count(count) <= MOST_COUNTED),
            Refusal::CountOutOfRange,
        )?;
        if let Some(side) = sheet.side() {
            require(!side.owners.is_empty(), Refusal::NeedsOwner)?;
            require(
                side.owners.iter().all(|id| self.characters().any(|character| character.id == *id)),
                Refusal::NotACharacter,
            )?;
        }
        match self.sheet(&sheet.id) {
            Some(old) => require(old.side().is_some() == sheet.side().is_some(), Refusal::KindIsFixed),
            None => {
                let has_seat = sheet.side().is_some() || self.characters().count() < PLAYERS.1.into();
                require(has_seat && self.sheets.len() < MOST_SHEETS, Refusal::TooManySheets)
            }
        }?;
        Ok(sheet)
    }

    pub fn may_remove(&self, id: &Id) -> Result<(), Refusal> {
        require(self.characters().any(|character| character.id != *id), Refusal::LastCharacter)
    }
}

/// What play has done to a sheet stays as it is, since only an override may change that.
pub(super) fn write(state: &State, sheet: &Sheet) -> Ruled {
    state.at_leisure()?;
    let (mut sheet, old) = (state.campaign.accept(sheet)?, state.campaign.sheet(&sheet.id));
    match (&mut sheet.kind, old.map(|old| &old.kind)) {
        (Kind::Character(new), Some(Kind::Character(old))) => {
            *new = Character { player: std::mem::take(&mut new.player), ..*old };
        }
        (Kind::Side(new), Some(Kind::Side(old))) => new.is_out = old.is_out,
        _ => {}
    }
    for tag in &mut sheet.tags {
        let same = old.and_then(|old| old.tags.iter().find(|other| other.name == tag.name));
        tag.is_exhausted = same.map_or(tag.is_exhausted, |same| same.is_exhausted);
    }
    Ok(vec![Event::Written { sheet, is_new: old.is_none() }])
}

pub(super) fn remove(state: &State, id: &Id) -> Ruled {
    state.at_leisure()?;
    let sheet = state.sheet(id)?;
    state.campaign.may_remove(id)?;
    Ok(vec![Event::Removed(sheet.named())])
}
