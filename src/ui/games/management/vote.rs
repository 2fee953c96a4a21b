//! Entering what the table chose: an ordinary choice, or a vote.

use runsheet::games::management::wording::action_text;
use runsheet::games::management::{Action, Ballot, Change, Deliberation, Motion};

use super::seats::{pick_seat, pick_seats};
use super::stage::inject_secret;
use super::{PlayContext, options};
use crate::ui::components::{Button, Role, card, setting, text};
use crate::ui::console::{Entry, alternatives};

pub fn choice(context: &PlayContext) -> Entry {
    let state = context.state;
    let picked = state
        .options_on_offer()
        .into_iter()
        .find(|decision_option| context.picks.motion == Some(Motion::Option(decision_option.id.clone())));
    let needs_actor = picked.is_some_and(|decision_option| state.doubt(decision_option).is_some());
    let actor = picked.map(|_| {
        card(
            "follow-up",
            if needs_actor { "It needs a roll. Who leads it?" } else { "Who leads it? (optional)" },
            views![
                pick_seat(context, "Acting seat", context.picks.seat, |picks, seat| picks.seat = Some(seat))
            ],
        )
    });
    let primary = match picked {
        Some(decision_option) => {
            let action = Action::Choose { option: decision_option.id.clone(), by: context.picks.seat };
            context.primary(&action_text(state, &action, context.now), action)
        }
        None => Button::waiting("Tap their choice", "Tap the option that the table has settled on.")
            .role(Role::Primary),
    };
    Entry {
        below: views![options::pickable(context), actor, inject_secret(context)],
        primary: Some(primary),
        ..Entry::default()
    }
}

pub fn ballot(context: &PlayContext, open: &Deliberation) -> Entry {
    let (state, picks) = (context.state, &context.picks);
    let waiting = |label, reason| Some(Button::waiting(label, reason).role(Role::Primary));
    let primary = match picked_ballot(context).map(Action::Vote) {
        Some(action) => Some(context.primary(&action_text(state, &action, context.now), action)),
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
    let proposer = pick_seat(context, "Proposed by", picks.seat, |picks, seat| {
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
        setting("Hands up for", &needed, pick_seats(context, "Hands up for", &seats))
    ];
    let can_vote = open.proposals_left > 0 || picks.motion.is_some();
    let below = views![
        options::pickable(context),
        can_vote.then(|| card("tally follow-up", "", tally)),
        (open.proposals_left == 0 && picks.motion.is_some())
            .then(|| alternatives(views![context.worded(Action::NoResolution)])),
        inject_secret(context),
    ];
    Entry { below, primary, ..Entry::default() }
}

/// If the buzzer has come between a vote's entry and its tap, that tap must not throw the vote away.
pub fn time_up(context: &PlayContext) -> Entry {
    let take_back = Action::overriding(Change::TakeExpiryBack);
    let is_entered = picked_ballot(context).is_some() && context.refusal(&take_back).is_none();
    let (take_back, options) =
        (context.button("Hands were up: enter the vote", take_back), options::printed(context, ""));
    if !is_entered {
        return Entry::below(views![alternatives(views![take_back]), options]);
    }
    let lapse = context.state.natural_action(context.now).map(|action| context.worded(action));
    Entry {
        above: views![text(
            "banner calm label",
            "Were the hands up before the buzzer? Then tap the blue button. If not, say this:"
        )],
        below: views![alternatives(views![lapse]), options],
        primary: Some(take_back.role(Role::Primary)),
        ..Entry::default()
    }
}

/// The vote as tapped so far, less anyone who has left since.
pub fn picked_ballot(context: &PlayContext) -> Option<Ballot> {
    let (picks, seating) = (&context.picks, &context.state.seating);
    let hands = picks.seats.iter().copied().filter(|&seat| seating.is_seated(seat)).collect();
    Some(Ballot {
        motion: picks.motion.clone()?,
        proposer: picks.seat.filter(|&seat| seating.is_seated(seat))?,
        hands,
    })
}
