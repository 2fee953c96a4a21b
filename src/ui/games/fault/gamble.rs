//! Gambling: the stakes, the bids and the showdown.

use runsheet::engine::count_of;
use runsheet::games::fault::wording::{colour_name, showdown_text, station_name};
use runsheet::games::fault::{Action, Colour, Gamble, Station};

use super::{PlayContext, cards};
use crate::ui::components::{Button, Role, View, bullets, card, chips, counter, setting, text};
use crate::ui::console::Entry;

const MOST_STAKED: i64 = 20;

pub fn wager(context: &PlayContext) -> Entry {
    let stakes = [0, 1].map(|player| context.picks.counts[player] + 1);
    let stake = |player: usize| {
        let set = |label: &str, stake: i64| {
            Button::new(label, context.local.on_tap(move |picks| picks.counts[player] = stake as u8 - 1))
        };
        counter(
            ["The first stakes", "The other stakes"][player],
            &count_of(stakes[player].into(), "green"),
            (stakes[player].into(), 1, MOST_STAKED),
            &set,
        )
    };
    let [one, other] = context.picks.stations;
    let action = one.zip(other).zip(cards::throw(context)).map(|((one, other), throw)| Action::Wager {
        players: [one, other],
        stakes,
        throw,
    });
    let rows = views![
        setting("Bids first", "", context.stations("Bids first", 0, &Station::ALL)),
        setting("Against", "", context.stations("Against", 1, &Station::ALL)),
        stake(0),
        stake(1),
        cards::dice(context),
    ];
    let primary = one.or(other).map(|_| {
        context
            .once_picked("Throw for the hand size", action, "Tap both players, and both faces or neither.")
            .role(Role::Primary)
    });
    Entry { primary, ..Entry::below(views![card("", "A wager", rows)]) }
}

pub fn bidding(context: &PlayContext, gamble: &Gamble) -> Entry {
    let bid = |(index, &(count, colour)): (usize, &(u8, Colour))| {
        format!("{} bids {count} {}.", station_name(gamble.players[index % 2]), colour_name(colour))
    };
    let bids: Vec<String> = gamble.bids.iter().enumerate().map(bid).collect();
    let so_far = card(
        "",
        "",
        views![
            text("label", &format!("Each will draw {}.", count_of(gamble.hand_size.into(), "card"))),
            bullets(&bids)
        ],
    );
    if let Some(draw) = context.state.draw_due() {
        let (entry, primary) = cards::draw(context, draw);
        return Entry { primary: Some(primary), ..Entry::below(views![so_far, entry]) };
    }
    let (next, (least, most)) = (station_name(gamble.order()[0]), gamble.next_bids());
    let row = |colour: Colour| {
        let button = |count: u8| {
            context.button(&format!("{count} {}", colour_name(colour)), Action::Bid(count, colour))
        };
        chips("fill", colour_name(colour), (least..=most).map(button).collect())
    };
    let rows: Vec<View> = Colour::ALL.map(row).into();
    let call = context.primary(&format!("{next} calls"), Action::Call);
    Entry { primary: Some(call), ..Entry::below(views![so_far, card("", &format!("{next} bids"), rows)]) }
}

pub fn showdown(context: &PlayContext) -> Option<View> {
    let (result, lines) = showdown_text(context.state)?;
    Some(card("showdown", "The last wager", views![text("title", &result), bullets(&lines)]))
}
