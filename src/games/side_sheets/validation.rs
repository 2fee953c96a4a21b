//! Whether stored facts are in range. Sheets come and go in play, so only a situation's id has to resolve.

use super::{CampaignState, Cast, DIFFICULTIES, Event, MOST_RATINGS, MOST_SHEETS, MOST_STARS, Sheet};
use crate::engine::{Validation, found, within};

pub(super) fn campaign(campaign: &CampaignState) -> Validation {
    within(campaign.sheets.len(), 1, MOST_SHEETS)?;
    campaign.sheets.iter().try_for_each(sheet)
}

pub(super) fn event(cast: &Cast, event: &Event) -> Validation {
    match event {
        Event::Framed(Some(id)) => found(cast.situation(id).is_some(), "situation", id),
        Event::Called(call) => within(call.difficulty.into(), DIFFICULTIES.0.into(), DIFFICULTIES.1.into()),
        Event::Thrown(throw) | Event::DoubledDown(throw) => within(throw.face.into(), 1, 20),
        &Event::Raised { stars, .. } => within(stars.into(), 0, MOST_STARS.into()),
        Event::Written { sheet: written, .. } => sheet(written),
        _ => Ok(()),
    }
}

fn sheet(sheet: &Sheet) -> Validation {
    within(sheet.stats.len().max(sheet.tags.len()), 0, MOST_RATINGS)?;
    sheet
        .stats
        .iter()
        .chain(&sheet.tags)
        .try_for_each(|rating| within(rating.stars.into(), 0, MOST_STARS.into()))
}
