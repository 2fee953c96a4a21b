//! The table view: the roll at hand with its odds, or the side sheets face up and face down.

use super::wording::{
    bonus_terms, needs_text, outcome_name, owners_text, purchase_name, purse_text, rating_text, ratings_text,
    sum_text,
};
use super::{CampaignState, Count, Outcome, Rating, RoomView, Sheet, SideSheets};
use crate::display::{Card, DisplayModel, HasDisplay, Panel, Roll, Standing, Tone, Track};

/// The fewest and the most that are drawn. Tension itself has no end.
const TENSION_CELLS: (u8, u8) = (6, 12);

impl HasDisplay for SideSheets {
    fn display_model(view: RoomView) -> DisplayModel {
        let campaign = &view.campaign;
        let called = view.call.iter().map(|call| Roll {
            faces: Vec::new(),
            title: format!("Needs {}", needs_text(call)),
            detail: format!("{} gives +{}, against {}", bonus_terms(call), call.bonus(), call.difficulty),
            tone: Tone::Plain,
        });
        let thrown = view.roll.iter().map(|roll| Roll {
            faces: roll.throws.last().map(|throw| throw.face).into_iter().collect(),
            title: outcome_name(roll.outcome)
                + &view
                    .stake
                    .map(|stake| format!(", {}", purse_text(roll.outcome.is_success, stake)))
                    .unwrap_or_default(),
            detail: sum_text(roll),
            tone: tone(roll.outcome),
        });
        let lead = if view.roll.is_some() { "Doubling down, " } else { "" };
        let odds = view.odds.iter().rev().map(|&(outcome, chance, earned)| {
            let earned = purse_text(outcome.is_success, earned);
            tone(outcome).tag(&format!("{lead}{chance}%: {}, {earned}", outcome_name(outcome)))
        });
        let menu = view.menu.iter().map(|(price, item)| {
            let price = purse_text(item.takes_boons(), (*price).into());
            Tone::Plain.tag(&format!("{}: {price}", purchase_name(campaign, item)))
        });
        let sheets = campaign.side_sheets().filter(|_| view.shows_sheets).map(|sheet| card(campaign, sheet));
        let mut panels = vec![
            Panel::Words(view.words),
            Panel::Lines(odds.chain(menu).collect()),
            Panel::Cards(sheets.collect()),
        ];
        panels.retain(|panel| !panel.is_empty());
        let tension = Track {
            name: "Tension".to_owned(),
            value: campaign.tension.to_string(),
            filled: campaign.tension,
            cells: campaign.tension.clamp(TENSION_CELLS.0, TENSION_CELLS.1),
            tone: Tone::Wary,
            ..Track::default()
        };
        let gauge = |sheet: &Sheet| {
            let [drive, stress, _] = Count::ALL.map(|count| sheet.count(count));
            Tone::Plain.gauge(&sheet.name, &format!("{drive}\u{A0}drive, {stress}\u{A0}stress"))
        };
        DisplayModel {
            title: view.title,
            progress: view.progress,
            heading: view.heading,
            rolls: called.chain(thrown).collect(),
            panels,
            tracks: vec![tension],
            gauges: campaign.characters().map(gauge).collect(),
            ..DisplayModel::default()
        }
    }
}

fn tone(outcome: Outcome) -> Tone {
    if outcome.is_success { Tone::Good } else { Tone::Bad }
}

fn card(campaign: &CampaignState, sheet: &Sheet) -> Card {
    let title = sheet.name.clone();
    if sheet.is_out() {
        return Card {
            title,
            subtitle: "Face down until it rests".to_owned(),
            standing: Standing::Out,
            ..Card::default()
        };
    }
    let tag = |tag: &Rating| if tag.is_exhausted { Tone::Bad } else { Tone::Good }.tag(&rating_text(tag));
    Card {
        title,
        subtitle: owners_text(campaign, sheet),
        text: ratings_text(&sheet.stats),
        tags: sheet.tags.iter().map(tag).collect(),
        ..Card::default()
    }
}
