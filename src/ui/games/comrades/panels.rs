//! The quick answers, and the sheet for a room that changes.

use runsheet::engine::count_of;
use runsheet::games::comrades::wording::{quick_answers, role_name, side_name};
use runsheet::games::comrades::{Action, Player, Side};

use super::turn::player_name;
use super::{PlayContext, preparation};
use crate::ui::components::{Field, View, block, card, chips, inline, text};
use crate::ui::console::break_button;

pub fn answers(context: &PlayContext) -> Vec<View> {
    let answer = |(question, answer): (&str, String)| {
        block("", views![inline("label small", question), text("quote", &answer)])
    };
    views![block("card say answers", quick_answers(context.state).into_iter().map(answer).collect())]
}

pub fn room(context: &PlayContext) -> Vec<View> {
    views![
        chips("fill", "The room", vec![break_button(context.console)]),
        preparation::clock(&context.state.case, context.began()),
        context.state.setup.mode.tables().map(|side| players(context, side)).collect::<Vec<_>>(),
        preparation::view(&context.state.case, context.state.setup.mode),
    ]
}

fn players(context: &PlayContext, side: Side) -> View {
    let (state, seated) = (context.state, context.state.setup.players(side));
    let row = |index: usize| {
        let (mut rest, name) = (seated.to_vec(), player_name(state, side, index as u8));
        rest.remove(index);
        let changed = move |players: &[Player], change: &dyn Fn(&mut Player)| {
            let mut players = players.to_vec();
            players.get_mut(index).into_iter().for_each(change);
            Action::Seat(side, players)
        };
        let (roles, player) = (side.roles(), &seated[index]);
        let next = roles[(player.role as usize + 1) % roles.len()];
        let role = context
            .button(role_name(player.role), changed(seated, &|player| player.role = next))
            .class("role");
        let (act, players) = (context.actor(), seated.to_vec());
        let rename =
            move |typed: String| act(&changed(&players, &|player| player.name = typed.trim().to_owned()));
        let field =
            Field::deferred(&format!("{}, player {}", side_name(side).1, index + 1), &player.name, rename);
        let leaves = context.button("Leaves", Action::Seat(side, rest)).named(format!("{name} leaves"));
        block("row", views![role, field.hinting("Name (optional)").view(), leaves])
    };
    let mut larger = state.setup.clone();
    larger.seat(side, seated.len() + 1);
    let arrival = context.button(
        &format!("A player joins {}", side_name(side).0),
        Action::Seat(side, larger.players(side).to_vec()),
    );
    card(
        "",
        &format!("{} · {}", side_name(side).1, count_of(seated.len(), "player")),
        views![
            arrival,
            (0..seated.len()).map(row).collect::<Vec<_>>(),
            text("soft small", "Tap a role to change it.")
        ],
    )
}
