//! Entering what the table chose: an ordinary choice, or a vote.

use runsheet::games::management::wording::action_text;
use runsheet::games::management::{Action, Ballot, Change, Deliberation, Motion};

use super::seats::{pick_seat, pick_seats};
use super::stage::inject_secret;
use super::{Table, options};
use crate::ui::components::{Button, Role, card, setting, text};
use crate::ui::console::{Entry, alternatives};

pub fn choice(table: &Table) -> Entry {
    let state = table.state;
    let picked = state
        .courses_on_offer()
        .into_iter()
        .find(|course| table.picks.motion == Some(Motion::Option(course.id.clone())));
    let needs_actor = picked.is_some_and(|course| state.doubt(course).is_some());
    let actor = picked.map(|_| {
        card(
            "follow-up",
            if needs_actor { "It needs a roll. Who leads it?" } else { "Who leads it? (optional)" },
            views![pick_seat(table, "Acting seat", table.picks.seat, |picks, seat| picks.seat = Some(seat))],
        )
    });
    let primary = match picked {
        Some(course) => {
            let action = Action::Choose { option: course.id.clone(), by: table.picks.seat };
            table.primary(&action_text(state, &action, table.now), action)
        }
        None => Button::waiting("Tap their choice", "Tap the option that the table has settled on.")
            .role(Role::Primary),
    };
    Entry {
        below: views![options::pickable(table), actor, inject_secret(table)],
        primary: Some(primary),
        ..Entry::default()
    }
}

pub fn ballot(table: &Table, open: &Deliberation) -> Entry {
    let (state, picks) = (table.state, &table.picks);
    let waiting = |label, reason| Some(Button::waiting(label, reason).role(Role::Primary));
    let primary = match picked_ballot(table).map(Action::Vote) {
        Some(action) => Some(table.primary(&action_text(state, &action, table.now), action)),
        None if picks.motion.is_some() => {
            waiting("Tap who proposed it", "Tap the seat that proposed this option.")
        }
        None if open.proposals_left == 0 => None,
        None => waiting(
            "Tap the option proposed",
            "Tap the option that was proposed, who proposed it, and the hands that are up.",
        ),
    };
    // A proposer nearly always votes for their own proposal, so their hand goes up with it. A correction takes
    // no hand down, since the IM has seen those that are up.
    let proposer = pick_seat(table, "Proposed by", picks.seat, |picks, seat| {
        let earlier = picks.seat.replace(seat);
        if earlier.is_some_and(|earlier| picks.seats == [earlier]) {
            picks.seats.clear();
        }
        if !picks.seats.contains(&seat) {
            picks.seats.push(seat);
        }
    });
    let seats = state.seating.seats();
    let needed = format!("{} of {} needed", state.seating.majority(), seats.len());
    let tally = views![
        setting("Proposed by", "", proposer),
        setting("Hands up for", &needed, pick_seats(table, "Hands up for", &seats))
    ];
    let can_vote = open.proposals_left > 0 || picks.motion.is_some();
    let below = views![
        options::pickable(table),
        can_vote.then(|| card("tally follow-up", "", tally)),
        (open.proposals_left == 0 && picks.motion.is_some())
            .then(|| alternatives(views![table.worded(Action::NoResolution)])),
        inject_secret(table),
    ];
    Entry { below, primary, ..Entry::default() }
}

/// If the buzzer has come between a vote's entry and its tap, that tap must not throw the vote away.
pub fn time_up(table: &Table) -> Entry {
    let take_back = Action::overriding(Change::TakeExpiryBack);
    let is_entered = picked_ballot(table).is_some() && table.refusal(&take_back).is_none();
    let (take_back, options) =
        (table.button("Hands were up: enter the vote", take_back), options::printed(table, ""));
    if !is_entered {
        return Entry::below(views![alternatives(views![take_back]), options]);
    }
    let lapse = table.state.natural_action(table.now).map(|action| table.worded(action));
    Entry {
        above: views![text(
            "banner calm label",
            "Were the hands up before the buzzer? Then tap the blue button. If not, say this:"
        )],
        below: views![alternatives(views![lapse]), options],
        primary: Some(take_back.role(Role::Primary)),
    }
}

/// The vote as tapped so far, less anyone who has left since.
pub fn picked_ballot(table: &Table) -> Option<Ballot> {
    let (picks, seating) = (&table.picks, &table.state.seating);
    let hands = picks.seats.iter().copied().filter(|&seat| seating.is_seated(seat)).collect();
    Some(Ballot {
        motion: picks.motion.clone()?,
        proposer: picks.seat.filter(|&seat| seating.is_seated(seat))?,
        hands,
    })
}
