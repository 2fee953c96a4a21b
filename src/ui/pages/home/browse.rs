//! The scenarios, by game, length and table size.

use leptos::prelude::*;

use crate::ui::components::{Erase, Tone, View, block, inline, link, nodes, pick_one, subheading, tag, text};
use crate::ui::games::{self, GameScreens};
use crate::ui::pages::library::new_button;
use crate::ui::route;
use crate::ui::scenarios::Listing;
use crate::ui::shell::Local;

const LENGTHS: [(&str, u16); 3] = [("Any", u16::MAX), ("Up to 1 h", 60), ("Up to 2 h", 120)];
const SIZES: [(&str, (u8, u8)); 4] =
    [("Any", (1, u8::MAX)), ("1–3", (1, 3)), ("4–8", (4, 8)), ("9 or more", (9, u8::MAX))];

/// Each is an index, where 0 is no filter.
#[derive(Clone, Default)]
pub struct Filter {
    game: usize,
    length: usize,
    size: usize,
}

pub fn view(filter: &Local<Filter>, listings: &[Listing]) -> View {
    let (all_screens, Filter { game, length, size }) = (games::ALL, filter.get());
    let games: Vec<&str> =
        ["All"].into_iter().chain(all_screens.iter().map(|screens| screens.name)).collect();
    let control = |name: &str, labels: &[&str], picked: usize, set: fn(&mut Filter, usize)| {
        block(
            "filter",
            views![inline("soft", name), pick_one(name, labels, Some(picked), filter.on_value(set))],
        )
    };
    let controls = views![
        control("Game", &games, game, |filter, index| filter.game = index),
        control("Length", &LENGTHS.map(|(label, _)| label), length, |filter, index| filter.length = index),
        control("Players", &SIZES.map(|(label, _)| label), size, |filter, index| filter.size = index),
    ];
    let ((_, most_minutes), (_, (fewest, most))) = (LENGTHS[length], SIZES[size]);
    let fits = |&(index, screens): &(usize, &GameScreens)| {
        (game == 0 || game == index + 1) && screens.players.0 <= most && fewest <= screens.players.1
    };
    let group = |title: &str, is_exercise: bool| {
        let games = all_screens
            .iter()
            .enumerate()
            .filter(fits)
            .filter(|(_, screens)| screens.is_exercise == is_exercise);
        let sections: Vec<View> =
            games.filter_map(|(_, screens)| section(screens, listings, most_minutes)).collect();
        (!sections.is_empty()).then(|| block("stack game-group", views![subheading("", title), sections]))
    };
    let (exercises, others) = (group("Security exercises", true), group("Games", false));
    let nothing = (exercises.is_none() && others.is_none())
        .then(|| text("card soft", "No scenario fits those filters."));
    let summary = match [game, length, size].into_iter().filter(|&index| index > 0).count() {
        0 => "Filter".to_owned(),
        count => format!("Filter ({count} on)"),
    };
    let filters = view! {
        <details class="filter-menu">
            <summary class="button">{summary}</summary>
            <div class="filters">{nodes(controls)}</div>
        </details>
    };
    block("stack", views![filters.erased(), nothing, exercises, others])
}

#[component]
fn GameMark(path: &'static str) -> impl IntoView {
    view! { <svg class="game-mark" viewBox="0 0 24 24" aria-hidden="true"><path d=path /></svg> }
}

fn section(screens: &GameScreens, listings: &[Listing], most_minutes: u16) -> Option<View> {
    let fits = |listing: &&Listing| listing.card.game == screens.id && listing.card.minutes <= most_minutes;
    let ready = listings.iter().filter(fits).filter(|listing| listing.card.problems == 0);
    let cards: Vec<View> = ready.map(|listing| scenario_card(listing, screens)).collect();
    let about = block("grow", views![subheading("large", screens.name), text("soft", screens.pitch)]);
    let intro = block(
        "row wrap intro",
        views![
            view! { <GameMark path=screens.mark /> }.erased(),
            about,
            new_button("Write your own", screens)
        ],
    );
    (!cards.is_empty()).then(|| {
        block(&format!("stack game-section game-{}", screens.id), views![intro, block("scenarios", cards)])
    })
}

fn scenario_card(listing: &Listing, screens: &GameScreens) -> View {
    let tags = block(
        "tags",
        views![
            tag(Tone::Plain, &format!("{} min", listing.card.minutes)),
            tag(Tone::Plain, screens.table_size),
            listing.tags()
        ],
    );
    link(
        "card scenario",
        &route::new_game(&listing.id),
        views![inline("title", listing.card.name()), text("grow", &listing.card.summary), tags],
    )
}
