//! The games kept in this browser: resume, export, import and delete.

use runsheet::engine::count_of;
use runsheet::formats::save::{Damage, Head};

use crate::platform::storage::store;
use crate::platform::{clock, page};
use crate::ui::app::Local;
use crate::ui::widgets::{Button, Role, Tone, View, block, card, file_picker, inline, subheading, tag, text};
use crate::ui::{library, play, route};

/// Home reads this many heads at first, however many games there are.
const FIRST_SHOWN: usize = 6;

#[derive(Clone)]
pub struct Shelf {
    /// Last played first.
    rows: Vec<Row>,
    unread: usize,
    deleting: Option<String>,
}

#[derive(Clone)]
struct Row {
    id: String,
    head: Result<Head, Damage>,
    is_saved: bool,
}

impl Shelf {
    pub fn read() -> Shelf {
        Shelf::of_first(FIRST_SHOWN)
    }

    fn of_first(count: usize) -> Shelf {
        let unsaved = play::unsaved();
        let mut rows: Vec<Row> = unsaved
            .iter()
            .filter(|console| play::tried_scenario(&console.id()).is_none())
            .map(|console| Row { id: console.id(), head: Ok(console.head()), is_saved: false })
            .collect();
        let mut stored = store().list();
        stored.retain(|id| play::tried_scenario(id).is_none() && rows.iter().all(|row| row.id != *id));
        rows.extend(stored.iter().take(count).map(|id| Row {
            id: id.clone(),
            head: store().head(id),
            is_saved: true,
        }));
        Shelf { rows, unread: stored.len().saturating_sub(count), deleting: None }
    }
}

pub fn resume(shelf: &Local<Shelf>) -> Option<View> {
    let rows = shelf.get().rows;
    let (id, head) =
        rows.iter().find_map(|row| Some((&row.id, row.head.as_ref().ok().filter(|head| !head.finished)?)))?;
    let about = block(
        "grow",
        views![subheading("", "In progress"), inline("title", &head.title), text("soft", &whereabouts(head))],
    );
    Some(block("card resume", views![about, opener("Resume", id).role(Role::Primary)]))
}

pub fn view(local: &Local<Shelf>) -> View {
    let shelf = local.get();
    let title = block(
        "row",
        views![subheading("large grow", "Your games"), file_picker("Import a game", library::take_file)],
    );
    let rows: Vec<View> =
        shelf.rows.iter().map(|row| game_row(local, row, shelf.deleting.as_ref() == Some(&row.id))).collect();
    let none =
        rows.is_empty().then(|| text("soft", "Each game that you start is kept here, in this browser."));
    let show_all = local.on_tap(|shelf| *shelf = Shelf::of_first(usize::MAX));
    let more = (shelf.unread > 0)
        .then(|| Button::new(&format!("Show {}", count_of(shelf.unread, "older game")), show_all));
    block("stack", views![title, none, (!rows.is_empty()).then(|| card("games", "", rows)), more])
}

fn game_row(shelf: &Local<Shelf>, row: &Row, is_deleting: bool) -> View {
    let (title, detail) = match &row.head {
        Ok(head) => (head.title.as_str(), whereabouts(head)),
        Err(damage) => ("A game that cannot be opened", format!("It is kept untouched, but {damage}.")),
    };
    let (id, doomed) = (row.id.clone(), row.id.clone());
    let buttons = if is_deleting {
        let delete = shelf.on_tap(move |shelf| {
            play::delete(&doomed);
            *shelf = Shelf::of_first(shelf.rows.len().max(FIRST_SHOWN));
        });
        views![
            Button::new("Delete for good", delete).class("danger"),
            Button::new("Keep it", shelf.on_tap(|shelf| shelf.deleting = None))
        ]
    } else {
        views![
            row.head.is_ok().then(|| opener("Open", &id)),
            Button::new(if row.head.is_ok() { "Export" } else { "Download" }, move || play::export(&id)),
            Button::new("Delete", shelf.on_tap(move |shelf| shelf.deleting = Some(doomed.clone()))),
        ]
    };
    let warning = (!row.is_saved).then(|| tag(Tone::Bad, "not saved"));
    block(
        "game",
        views![
            block("grow", views![inline("label", title), warning, text("soft small", &detail)]),
            block("row", buttons)
        ],
    )
}

fn opener(label: &str, id: &str) -> Button {
    let address = route::play(id);
    Button::new(label, move || page::go_to(&address))
}

fn whereabouts(head: &Head) -> String {
    format!("{} · last played {}", head.progress, clock::day_and_time(head.touched))
}
