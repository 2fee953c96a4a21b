//! One scenario in the library: run, edit, share, copy, rename, practise, print, export and delete.

use std::rc::Rc;

use runsheet::engine::count_of;
use runsheet::games::GAMES;
use runsheet::storage::library::ScenarioFile;

use super::list::List;
use crate::platform::{clock, page};
use crate::ui::components::{Button, RowChoices, RowMenu, Tone, View, block, group, inline, link, tag, text};
use crate::ui::scenarios::{self, Listing};
use crate::ui::shell::{self, Local};
use crate::ui::{console, games, route};

pub fn view(list: &Local<List>, listing: &Listing) -> View {
    let Listing { id, card, load_error, .. } = listing;
    let menu = RowMenu(id.clone());
    let way = |label: &str, address: String| link("button", &address, views![label]);
    let (about, ways) = match load_error {
        Some(load_error) => {
            let words = text("soft small", &format!("It is kept untouched, but {load_error}."));
            let record = scenarios::library().dump(id).unwrap_or_default();
            let download =
                Button::new("Download", move || shell::download("unreadable scenario", "txt", &record));
            (
                views![inline("label", "A scenario that cannot be opened"), words],
                views![download, menu.delete()],
            )
        }
        None => {
            let run = (card.problems == 0).then(|| way("Run", route::new_game(id)));
            (
                about(listing),
                views![run, way("Edit", route::edit(id, "")), way("Share", route::share(id)), menu.more()],
            )
        }
    };
    let is_own = !scenarios::is_built_in(id);
    let below = menu.view(&|| {
        let button = |label: &str, act: fn(ScenarioFile)| {
            let (list, id) = (list.clone(), id.clone());
            Button::with_handler(label, menu.closing(Rc::new(move || act_on(&list, &id, Box::new(act)))))
        };
        let more = views![
            button("Copy", copy),
            scenarios::open(id).ok().map(|own| menu.rename(&own.written_title())),
            (card.problems == 0).then(|| console::ways_to_try(&card.game, id)),
            (card.problems == 0).then(|| way("Print", route::print(id))),
            button("Export", |scenario_file| scenarios::export(&scenario_file)),
            is_own.then(|| menu.delete()),
        ];
        let ((renamed, renaming), doomed) = ((id.clone(), list.clone()), id.clone());
        let retitle = move |title: &str| {
            let title = title.to_owned();
            act_on(&renaming, &renamed, Box::new(move |scenario_file| rename(scenario_file, &title)));
        };
        let delete = list.on_tap(move |list| {
            scenarios::delete(&doomed);
            list.listings = scenarios::listings();
        });
        let caution = "Games that you have started keep their own copy.";
        RowChoices { more, untitled: None, rename: Rc::new(retitle), caution, delete: Rc::new(delete) }
    });
    group("game", card.name(), views![block("grow", about), block("row", ways), below])
}

fn about(listing: &Listing) -> Vec<View> {
    let card = &listing.card;
    let tags = views![
        listing.origin().is_none().then(|| tag(Tone::Plain, "Built in")),
        listing.tags(),
        games::find(&card.game).map(|screens| tag(Tone::Plain, screens.name)),
        (card.problems > 0)
            .then(|| tag(Tone::Bad, &format!("Draft: {}", count_of(card.problems, "problem")))),
        scenarios::save_error(&listing.id).map(|_| tag(Tone::Bad, "not saved")),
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

/// Does something with the scenario, and then reads the library again.
fn act_on(list: &Local<List>, id: &str, act: Box<dyn FnOnce(ScenarioFile)>) {
    let list = list.clone();
    let then = move |scenario_file: Result<ScenarioFile, String>| {
        scenario_file.map_or_else(shell::tell, act);
        list.reset(List { listings: scenarios::listings(), ..list.get() });
        shell::redraw();
    };
    scenarios::with_file(id, Box::new(then));
}

fn copy(scenario_file: ScenarioFile) {
    let copy = scenario_file.copy(scenarios::new_id(), clock::now(), GAMES);
    scenarios::add(&copy);
    let address = route::edit(&copy.id, "");
    let words = format!("“{}” is at the top of your library.", copy.card.name());
    shell::offer(words, "Edit it", Rc::new(move || page::go_to(&address)));
}

fn rename(mut scenario_file: ScenarioFile, title: &str) {
    match scenario_file.retitle(title, clock::now(), GAMES) {
        Ok(()) => scenarios::keep(&scenario_file),
        Err(cause) => shell::tell(cause),
    }
}
