//! Seats as buttons, and the sheet for a room that changes.

use runsheet::games::management::wording::{seat_name, seat_short};
use runsheet::games::management::{Action, Holder, Seat};

use super::{Picks, PlayContext};
use crate::ui::components::{Button, Field, View, block, card, chips, inline};
use crate::ui::console::break_button;

pub fn pick_seat(
    context: &PlayContext,
    name: &str,
    picked: Option<Seat>,
    pick: fn(&mut Picks, Seat),
) -> View {
    let chip =
        |seat: Seat| seat_button(context, seat, move |picks| pick(picks, seat)).pressed(picked == Some(seat));
    chips("fill seats", name, context.state.seating.seats().into_iter().map(chip).collect())
}

pub fn pick_seats(context: &PlayContext, name: &str, seats: &[Seat]) -> View {
    let chip = |&seat: &Seat| {
        let is_picked = context.picks.seats.contains(&seat);
        let toggle = move |picks: &mut Picks| {
            if is_picked { picks.seats.retain(|&other| other != seat) } else { picks.seats.push(seat) }
        };
        seat_button(context, seat, toggle).pressed(is_picked)
    };
    chips("fill seats", name, seats.iter().map(chip).collect())
}

fn seat_button(context: &PlayContext, seat: Seat, change: impl Fn(&mut Picks) + 'static) -> Button {
    Button::new(seat_short(seat), context.local.on_tap(change))
        .detail(context.state.seating.player_name(seat))
}

pub fn panel(context: &PlayContext) -> Vec<View> {
    let state = context.state;
    let arrival = state.seating.next_free().map(|seat| format!("as {}", seat_name(seat))).unwrap_or_default();
    let top = vec![
        context.button("A player arrives", Action::Join).detail(&arrival),
        break_button(context.console),
    ];
    let seats = state.seating.seats();
    let holder = |&seat: &Seat| {
        context.button(seat_short(seat), Action::HandCard(seat)).pressed(state.card_holder == seat)
    };
    let title = format!("{} seats · {} carry a vote", seats.len(), state.seating.majority());
    views![
        chips("fill", "The room", top),
        card("", &title, seats.iter().map(|&seat| seat_row(context, seat)).collect()),
        card(
            "",
            "Holds the Decision Card",
            views![chips("fill seats", "Holds the Decision Card", seats.iter().map(holder).collect())]
        ),
    ]
}

fn seat_row(context: &PlayContext, seat: Seat) -> View {
    let seating = &context.state.seating;
    let name = match seating.holder(seat) {
        Holder::Doubled(with) => context
            .button("Own player again", Action::Rename(seat, String::new()))
            .detail(&format!("the {} plays it now", seat_name(*with)))
            .view(),
        _ => {
            let typed = context
                .picks
                .renaming
                .as_ref()
                .filter(|(typing, _)| *typing == seat)
                .map(|(_, name)| name.as_str());
            let on_input = context.local.on_value(move |picks, name| picks.renaming = Some((seat, name)));
            let (act, local) = (context.actor(), context.local.clone());
            let field = Field::new(
                &format!("{}'s name", seat_name(seat)),
                "Name",
                typed.unwrap_or(seating.player_name(seat)),
                on_input,
            );
            let on_done = move |name| {
                local.update(|picks| picks.renaming = None);
                act(&Action::Rename(seat, name));
            };
            field.on_done(on_done).view()
        }
    };
    let double = |with: Seat| {
        let label = format!("{} doubles the {}", seat_name(with), seat_name(seat));
        context
            .button(seat_short(with), Action::Double { seat, with })
            .pressed(*seating.holder(seat) == Holder::Doubled(with))
            .named(label)
    };
    let change = match seat.is_core() {
        true => views![
            inline("soft small", "Doubled by"),
            Seat::CORE.into_iter().filter(|&with| with != seat).map(double).collect::<Vec<_>>()
        ],
        false => {
            views![context.button("Leaves", Action::Leave(seat)).named(format!("{} leaves", seat_name(seat)))]
        }
    };
    block("seat", views![inline("label", seat_name(seat)), name, block("row", change)])
}
