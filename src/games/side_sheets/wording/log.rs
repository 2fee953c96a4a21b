//! Each event as a line of the log, and as a few words for undo. No line holds a player's name.

use super::terms::*;
use crate::engine::{Audience, Line, Rule, list_of};
use crate::games::side_sheets::{Cast, Change, Event, Purchase, Throw};

pub fn describe(cast: &Cast, event: &Event) -> Option<Vec<Line>> {
    let (rule, text) = match event {
        Event::Began => (1, "The evening begins.".to_owned()),
        Event::Framed(None) => (1, "The situation is set aside.".to_owned()),
        Event::Framed(Some(id)) => (1, format!("A situation: {}.", cast.fill(&cast.situation(id)?.title))),
        Event::Called(call) => (
            3,
            format!(
                "{}, against {}. {} gives +{}.",
                call_title(call),
                call.difficulty,
                bonus_terms(call),
                call.bonus()
            ),
        ),
        Event::Thrown(throw) => (4, throw_text(throw)),
        Event::DoubledDown(throw) => (6, format!("The roller doubles down. {}", throw_text(throw))),
        &Event::Kept { outcome, earned } => {
            (5, format!("{} stands, with {}.", outcome_name(outcome), purse_text(outcome.is_success, earned)))
        }
        Event::Bought { purchase, subject, price } => {
            let bought = match purchase {
                Purchase::RecoverTag(..) => format!("{subject} is recovered"),
                Purchase::GainDrive => format!("{subject} gains a drive"),
                Purchase::RecoverStress => format!("{subject} recovers a stress"),
                Purchase::InflictStress => format!("A stress is coming to {subject}"),
                Purchase::AddTension => "Tension rises by 1".to_owned(),
            };
            (9, format!("{bought}, for {}.", purse_text(purchase.takes_boons(), (*price).into())))
        }
        Event::TensionSpent(amount) => (9, format!("The GM spends {amount} tension.")),
        Event::Settled { unspent: 0, .. } => return None,
        &Event::Settled { is_success, unspent } => {
            (9, format!("The roll ends with {} left to the story.", purse_text(is_success, unspent)))
        }
        Event::Threatened { sheet, amount, .. } => (7, format!("{} faces {amount} stress.", sheet.name)),
        Event::Stressed { character, amount, instead_of } => {
            let instead =
                instead_of.as_ref().map(|sheet| format!(" in place of {sheet}")).unwrap_or_default();
            (7, format!("{} takes {amount} stress{instead}.", character.name))
        }
        Event::WentOut(sheet) => (7, format!("{} is out, and is turned face down.", sheet.name)),
        Event::Rested(sheet) => (8, format!("{} rests, and is ready again with every tag.", sheet.name)),
        Event::Awarded(characters) => {
            let names: Vec<String> = characters.iter().map(|character| character.name.clone()).collect();
            (10, format!("1 experience goes to {}.", list_of(&names)))
        }
        Event::Raised { payer, name, stars: now, price, .. } => {
            (10, format!("{} spends {price} experience to raise {name} to {}.", payer.name, stars(*now)))
        }
        Event::TagBought { character, name, price } => {
            (10, format!("{} spends {price} experience on a new tag, {name}.", character.name))
        }
        Event::Written { sheet, is_new } => {
            let ratings = ratings_text(&[&sheet.stats[..], &sheet.tags].concat());
            (
                1,
                format!(
                    "The GM {} a sheet for {}: {ratings}.",
                    if *is_new { "makes" } else { "rewrites" },
                    sheet.name
                ),
            )
        }
        Event::Removed(sheet) => (1, format!("{} leaves the story.", sheet.name)),
        Event::Ended => (1, "Play ends for the evening.".to_owned()),
        Event::Closed => (1, "The sheets are put away for next time.".to_owned()),
        Event::Overridden { change, subject, reason } => {
            return Some(Line::ruling(ruling(change, subject), Audience::Room, reason));
        }
    };
    Some(vec![Line::public(Rule('S', rule), text)])
}

fn throw_text(throw: &Throw) -> String {
    let die = if throw.is_real { "The die shows" } else { "The app rolls" };
    format!("{die} {}, for a total of {}. {}.", throw.face, throw.total, outcome_name(throw.outcome))
}

fn ruling(change: &Change, subject: &str) -> String {
    match *change {
        Change::Count(_, count, value) => {
            format!("The GM sets the {} of {subject} to {value}.", count_name(count))
        }
        Change::Tension(tension) => format!("The GM sets tension to {tension}."),
        Change::Purse(left) => format!("The GM sets what is left to spend to {left}."),
        Change::Outcome(outcome) => format!("The GM sets the row: {}.", outcome_name(outcome)),
        Change::Exhausted(_, _, true) => format!("The GM exhausts {subject}."),
        Change::Exhausted(_, _, false) => format!("The GM recovers {subject}."),
        Change::Out(_, is_out) => {
            format!("The GM turns {subject} face {}.", if is_out { "down" } else { "up" })
        }
        Change::Drop | Change::LeaveOut => "The GM leaves this part out.".to_owned(),
    }
}

pub fn label(event: &Event) -> Option<&'static str> {
    Some(match event {
        Event::Began => return None,
        Event::Framed(_) => "the situation",
        Event::Called(_) => "calling the roll",
        Event::Thrown(_) => "the throw",
        Event::DoubledDown(_) => "doubling down",
        Event::Kept { .. } => "keeping the result",
        Event::Bought { purchase, .. } if purchase.takes_boons() => "spending boons",
        Event::Bought { .. } => "spending banes",
        Event::TensionSpent(_) => "spending tension",
        Event::Settled { .. } => "ending the roll",
        Event::Threatened { .. } | Event::Stressed { .. } => "the stress",
        Event::WentOut(_) => "going face down",
        Event::Rested(_) => "the rest",
        Event::Awarded(_) => "the experience",
        Event::Raised { .. } => "raising a tag",
        Event::TagBought { .. } => "the new tag",
        Event::Written { .. } => "saving a sheet",
        Event::Removed(_) => "removing a sheet",
        Event::Ended => "ending the evening",
        Event::Closed => "putting the sheets away",
        Event::Overridden { .. } => "the override",
    })
}
