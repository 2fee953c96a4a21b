//! The names of things, and the sums.

use crate::engine::{count_of, list_of};
use crate::games::side_sheets::{
    Call, CampaignState, Cast, Count, Outcome, Purchase, Rating, Roll, Row, Sheet, Situation,
};

/// "3★".
pub fn stars(stars: u8) -> String {
    format!("{stars}★")
}

/// "Motor pool 3★".
pub fn rating_text(rating: &Rating) -> String {
    format!(
        "{}\u{A0}{}{}",
        rating.name,
        stars(rating.stars),
        if rating.is_exhausted { " (exhausted)" } else { "" }
    )
}

pub fn ratings_text(ratings: &[Rating]) -> String {
    ratings.iter().map(rating_text).collect::<Vec<_>>().join(", ")
}

pub fn count_name(count: Count) -> &'static str {
    ["drive", "stress", "experience"][count as usize]
}

/// "4 drive, 1 stress, 2 experience".
pub fn counts_text(sheet: &Sheet) -> String {
    Count::ALL.map(|count| format!("{} {}", sheet.count(count), count_name(count))).join(", ")
}

pub fn owners_text(campaign: &CampaignState, sheet: &Sheet) -> String {
    let owners: Vec<String> = campaign.owners(sheet).map(|owner| owner.name.clone()).collect();
    let owners = match owners.len() {
        0 => "nobody".to_owned(),
        count if count > 2 && count == campaign.characters().count() => "everyone".to_owned(),
        _ => list_of(&owners),
    };
    format!("Owned by {owners}")
}

/// A character's counts, or a side sheet's owners and whether it is out.
pub fn standing_text(campaign: &CampaignState, sheet: &Sheet) -> String {
    match sheet.side() {
        None => counts_text(sheet),
        Some(side) => {
            format!("{}{}", if side.is_out { "Face down. " } else { "" }, owners_text(campaign, sheet))
        }
    }
}

pub fn row_name(row: Row) -> &'static str {
    ["Plain", "Critical", "Overwhelming", "Legendary"][row as usize]
}

pub fn outcome_name(outcome: Outcome) -> String {
    format!("{} {}", row_name(outcome.row), if outcome.is_success { "success" } else { "failure" })
}

/// "9 boons", "no banes".
pub fn purse_text(is_success: bool, amount: u16) -> String {
    let noun = if is_success { "boon" } else { "bane" };
    if amount == 0 { format!("no {noun}s") } else { count_of(amount.into(), noun) }
}

/// "Ines rolls Transportation through the Bureau".
pub fn call_title(call: &Call) -> String {
    let through = if call.is_own_sheet() { String::new() } else { format!(" through {}", call.sheet.name) };
    format!("{} rolls {}{through}", call.roller.name, call.stat.name)
}

/// "Transportation 1 + Motor pool 3 + drive 3".
pub fn bonus_terms(call: &Call) -> String {
    let mut terms = format!("{} {}", call.stat.name, call.stat.stars);
    if let Some(tag) = &call.tag {
        terms += &format!(" + {} {}{}", tag.name, tag.adds, if tag.fits { "" } else { " (a poor fit)" });
    }
    if call.drive > 0 {
        terms += &format!(" + drive {}", call.drive);
    }
    terms
}

/// "9 or more".
pub fn needs_text(call: &Call) -> String {
    if call.needs() == 20 { "a 20".to_owned() } else { format!("{} or more", call.needs()) }
}

/// The last throw's sum: "Die 20 + Transportation 1 = 21, against 16".
pub fn sum_text(roll: &Roll) -> String {
    let Some(throw) = roll.throws.last() else { return String::new() };
    let call = &roll.call;
    let note = match (throw.total >= call.difficulty.into(), throw.outcome.is_success) {
        _ if throw.outcome != roll.outcome => ". The GM set the row",
        (false, true) => ". A natural 20 always succeeds",
        (true, false) => ". A natural 1 always fails",
        _ => "",
    };
    format!("Die {} + {} = {}, against {}{note}", throw.face, bonus_terms(call), throw.total, call.difficulty)
}

pub fn purchase_name(campaign: &CampaignState, purchase: &Purchase) -> String {
    match purchase {
        Purchase::RecoverTag(sheet, tag) => {
            let tag = campaign.sheet(sheet).and_then(|sheet| sheet.tags.get(usize::from(*tag)));
            format!("Recover {}", tag.map_or("a tag", |tag| &tag.name))
        }
        Purchase::GainDrive => "Gain a drive".to_owned(),
        Purchase::RecoverStress => "Recover a stress".to_owned(),
        Purchase::InflictStress => "Inflict a stress".to_owned(),
        Purchase::AddTension => "Add a tension".to_owned(),
    }
}

/// The stat that a situation is rolled with.
pub fn stat_text(campaign: &CampaignState, cast: &Cast, situation: &Situation) -> String {
    let nearest = || format!("The stat nearest to {}", cast.fill(&situation.stat));
    campaign.stat_for(cast, situation).unwrap_or_else(nearest)
}
