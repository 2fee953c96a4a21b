//! One scenario in the library: run, edit, share, copy, rename, practise, print, export and delete.

use std::rc::Rc;

use runsheet::engine::count_of;
use runsheet::formats::library::Volume;

use super::list::List;
use super::{Listing, shelf};
use crate::platform::clock;
use crate::ui::app::{self, Local};
use crate::ui::widgets::{Button, Field, Tone, View, block, group, inline, link, tag, text};
use crate::ui::{play, route, screens};

#[derive(Clone, PartialEq)]
pub enum Asking {
    More,
    Title(String),
    Delete,
}

pub fn view(list: &Local<List>, listing: &Listing, asking: Option<&Asking>) -> View {
    let Listing { id, card, damage } = listing;
    let ask = |label: &str, asking: Option<Asking>| {
        let asking = asking.map(|asking| (id.clone(), asking));
        Button::new(label, list.on_tap(move |list| list.asking = asking.clone()))
    };
    let way = |label: &str, address: String| link("button", &address, views![label]);
    let (about, ways) = match damage {
        Some(damage) => {
            let words = text("soft small", &format!("It is kept untouched, but {damage}."));
            let record = shelf::library().dump(id).unwrap_or_default();
            let download =
                Button::new("Download", move || app::download("unreadable scenario", "txt", &record));
            (
                views![inline("label", "A scenario that cannot be opened"), words],
                views![download, ask("Delete", Some(Asking::Delete))],
            )
        }
        None => {
            let more = ask("More", asking.is_none().then_some(Asking::More)).class(if asking.is_some() {
                "open"
            } else {
                ""
            });
            let run = (card.problems == 0).then(|| way("Run", route::new_game(id)));
            (
                about(listing),
                views![run, way("Edit", route::edit(id, "")), way("Share", route::share(id)), more],
            )
        }
    };
    let is_own = !shelf::is_built_in(id);
    let below = asking.map(|asking| match asking {
        Asking::More => views![
            Button::with_handler(
                "Copy",
                acting(list, id, |volume| shelf::add(&volume.copy(shelf::new_id(), clock::now())))
            ),
            is_own.then(|| ask("Rename", Some(Asking::Title(card.title.clone())))),
            (card.problems == 0).then(|| play::ways_to_try(&card.game, id)),
            (card.problems == 0).then(|| way("Print", route::print(id))),
            Button::with_handler("Export", acting(list, id, |volume| export(&volume))),
            is_own.then(|| ask("Delete", Some(Asking::Delete))),
        ],
        Asking::Title(title) => {
            let (typed_for, new_title) = (id.clone(), title.clone());
            let type_in = list
                .on_value(move |list, title| list.asking = Some((typed_for.clone(), Asking::Title(title))));
            let rename = match title.trim() {
                "" => Rc::new(|| app::tell("Type a title first.")),
                _ => acting(list, id, move |volume| rename(volume, &new_title)),
            };
            views![
                block(
                    "grow",
                    views![Field::new("New title", "", title, type_in).on_enter(rename.clone()).view()]
                ),
                Button::with_handler("Rename", rename),
                ask("Cancel", None)
            ]
        }
        Asking::Delete => {
            let doomed = id.clone();
            let delete = list.on_tap(move |list| {
                shelf::delete(&doomed);
                list.refresh();
            });
            let note = text("soft small grow", "Games that you have started keep their own copy.");
            views![note, Button::new("Delete for good", delete).class("danger"), ask("Keep it", None)]
        }
    });
    group(
        "game",
        card.name(),
        views![block("grow", about), block("row", ways), below.map(|below| block("row below", below))],
    )
}

pub fn export(volume: &Volume) {
    app::download(&volume.card.title, "ron", &volume.text);
}

fn about(listing: &Listing) -> Vec<View> {
    let card = &listing.card;
    let tags = views![
        listing.origin().is_none().then(|| tag(Tone::Plain, "Built in")),
        listing.tags(),
        screens::cover(&card.game).map(|cover| tag(Tone::Plain, cover.name)),
        (card.problems > 0)
            .then(|| tag(Tone::Bad, &format!("Draft: {}", count_of(card.problems, "problem")))),
        shelf::trouble(&listing.id).map(|_| tag(Tone::Bad, "not saved")),
    ];
    let changed = listing
        .origin()
        .map(|_| inline("soft small", &format!("Changed {}", clock::day_and_time(card.touched))));
    views![
        block("row wrap", views![inline("label", card.name()), block("tags", tags)]),
        text("soft small", &card.summary),
        changed
    ]
}

/// A tap handler that does something with the scenario, and then reads the library again.
fn acting(list: &Local<List>, id: &str, act: impl Fn(Volume) + 'static) -> Rc<dyn Fn()> {
    fn erased(list: Local<List>, id: String, act: Rc<dyn Fn(Volume)>) -> Rc<dyn Fn()> {
        Rc::new(move || {
            let (list, act) = (list.clone(), act.clone());
            let then = move |volume: Result<Volume, String>| {
                list.update(|list| list.asking = None);
                volume.map_or_else(app::tell, &*act);
                list.reset(List { listings: shelf::listings(), ..list.get() });
            };
            shelf::with_volume(&id, Box::new(then));
        })
    }
    erased(list.clone(), id.to_owned(), Rc::new(act))
}

fn rename(mut volume: Volume, title: &str) {
    match volume.retitle(title.trim(), clock::now()) {
        Ok(()) => shelf::keep(&volume),
        Err(cause) => app::tell(cause),
    }
}
