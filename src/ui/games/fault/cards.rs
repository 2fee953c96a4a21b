//! Hands, and the entering of real cards and dice.

use runsheet::engine::count_of;
use runsheet::games::fault::wording::{cards_text, colour_name, member_name, pile_name, station_name};
use runsheet::games::fault::{Action, Cards, Colour, Dealer, Draw, Pile, Post, Station, Throw};

use super::PlayContext;
use crate::ui::components::{Button, Role, View, block, card, chips, inline, secret, setting, text};

const CLASSES: [&str; 3] = ["playing card-0", "playing card-1", "playing card-2"];

/// The app's deal is covered, for that station's player to uncover. Real cards are on the table already.
pub fn is_covered(context: &PlayContext, station: Station) -> bool {
    context.state.setup.dealer == Dealer::App && !context.state.hand(station).is_empty()
}

/// `private` goes under the cover with the cards.
pub fn hand(context: &PlayContext, station: Station, private: Option<View>) -> View {
    let held = context.state.hand(station);
    if !is_covered(context, station) {
        return text("soft small", &cards_text(held));
    }
    let card = |(place, &colour): (usize, &Colour)| {
        let (name, mut lowered) = (colour_name(colour), held.clone());
        lowered.0[place..].rotate_left(1);
        let button = if lowered == *held {
            Button::new(name, || {})
        } else {
            context.button(name, Action::Arrange(station, lowered))
        };
        button.class(CLASSES[colour as usize])
    };
    let content = views![
        chips("", "The hand, top card first", held.0.iter().enumerate().map(card).collect()),
        (held.len() > 1).then(|| text(
            "soft small",
            "It goes back with the left card on top. Tap a card to put it last."
        )),
        private,
    ];
    for_player(context, station, "hand", content)
}

/// A cover for whoever works the station this turn.
pub fn for_player(context: &PlayContext, station: Station, what: &str, content: Vec<View>) -> View {
    let state = context.state;
    let player = member_name(state, state.crew_of(station).unwrap_or(state.holder(Post::At(station))));
    secret(&format!("{}'s {what}, for {player} alone", station_name(station)), content)
}

/// What to enter for the draw that is due, and the button that makes it.
pub fn draw(context: &PlayContext, Draw { from, to, count }: Draw) -> (Option<View>, Button) {
    let cards = count_of(count.into(), "card");
    if let (Dealer::App, Pile::Hand(station)) = (context.state.setup.dealer, to) {
        return (
            None,
            context.primary(&format!("Deal {cards} to {}", station_name(station)), Action::Draw(None)),
        );
    }
    let entered = &context.picks.entered;
    let add = |colour: Colour| {
        let add = context.local.on_tap(move |picks| {
            picks.entered.0.truncate(usize::from(count).saturating_sub(1));
            picks.entered.0.push(colour);
        });
        Button::new(&format!("+ {}", colour_name(colour)), add).class(CLASSES[colour as usize])
    };
    let clear = Button::new("Clear", context.local.on_tap(|picks| picks.entered = Cards::default()));
    let title =
        format!("{} {cards} from {}", if to == Pile::Supply { "Discard" } else { "Draw" }, pile_name(from));
    let so_far = inline("label grow", &format!("{} of {count}: {}", entered.len(), cards_text(entered)));
    let entry = card(
        "",
        &title,
        views![block(
            "row wrap",
            views![chips("", "What came up", Colour::ALL.map(add).into()), so_far, clear]
        )],
    );
    (
        Some(entry),
        context.button("Enter these cards", Action::Draw(Some(entered.clone()))).role(Role::Primary),
    )
}

pub fn colours(context: &PlayContext, name: &str, slot: usize, offered: &[Colour]) -> View {
    let chip = |&colour: &Colour| {
        let is_picked = context.picks.colours[slot] == Some(colour);
        context
            .pick(colour_name(colour), is_picked, move |picks| {
                picks.colours[slot] = (!is_picked).then_some(colour)
            })
            .class(CLASSES[colour as usize])
    };
    chips("", name, offered.iter().map(chip).collect())
}

/// With no faces tapped, the app rolls.
pub fn dice(context: &PlayContext) -> View {
    let face = |face: u8| {
        let tap = context.local.on_tap(move |picks| {
            picks.faces.truncate(picks.faces.len() % 2);
            picks.faces.push(face);
        });
        Button::new(&face.to_string(), tap)
    };
    let note = match context.picks.faces[..] {
        [one, other] => format!("{one} and {other}"),
        [one] => format!("{one}, and the other?"),
        _ => "Or leave them, and the app rolls".to_owned(),
    };
    setting("Real repair dice", &note, chips("", "The faces that came up", (1..=6).map(face).collect()))
}

/// Nothing while only one of two faces has been tapped.
pub fn throw(context: &PlayContext) -> Option<Throw> {
    (context.picks.faces.len() != 1).then(|| context.picks.faces[..].try_into().ok())
}
