//! Whether stored facts are in range. Sheets come and go in play, so only a situation's id has to resolve.

use super::{Cast, DIFFICULTIES, Event, MOST_RATINGS, MOST_SHEETS, MOST_STARS, Sheet, Troupe};
use crate::engine::{Fit, found, within};

pub(super) fn troupe(troupe: &Troupe) -> Fit {
    within(troupe.sheets.len(), 1, MOST_SHEETS)?;
    troupe.sheets.iter().try_for_each(sheet)
}

pub(super) fn event(cast: &Cast, event: &Event) -> Fit {
    match event {
        Event::Framed(Some(id)) => found(cast.situation(id).is_some(), "situation", id),
        Event::Called(call) => within(call.difficulty.into(), DIFFICULTIES.0.into(), DIFFICULTIES.1.into()),
        Event::Thrown(throw) | Event::DoubledDown(throw) => within(throw.face.into(), 1, 20),
        &Event::Raised { stars, .. } => within(stars.into(), 0, MOST_STARS.into()),
        Event::Written { sheet: written, .. } => sheet(written),
        _ => Ok(()),
    }
}

fn sheet(sheet: &Sheet) -> Fit {
    within(sheet.stats.len().max(sheet.tags.len()), 0, MOST_RATINGS)?;
    sheet
        .stats
        .iter()
        .chain(&sheet.tags)
        .try_for_each(|rating| within(rating.stars.into(), 0, MOST_STARS.into()))
}
