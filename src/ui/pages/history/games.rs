//! The games kept in this browser, for Home and History: resume, report, rename, export and delete.

use std::rc::Rc;

use runsheet::engine::Review;
use runsheet::storage::save::{Head, LoadError};
use runsheet::storage::store::is_temporary;

use crate::platform::clock;
use crate::platform::storage::{self, Usage, store};
use crate::ui::components::{
    Button, RowChoices, RowMenu, Tone, View, block, card, group, inline, link, tag, text, version_tag,
};
use crate::ui::shell::{self, Local};
use crate::ui::{console, games, route};

#[derive(Clone)]
pub struct Games {
    /// Last played first.
    rows: Rc<[Row]>,
    /// How many heads to read, and how many games that leaves out.
    most: usize,
    pub unread: usize,
    /// Measuring reads all of storage, so it is done only along with all the heads.
    pub(super) usage: Usage,
}

struct Row {
    id: String,
    head: Result<Head, LoadError>,
    is_saved: bool,
}

impl Games {
    pub fn read(most: usize) -> Games {
        let (mut ids, unsaved) = (console::ids(), console::unsaved());
        ids.retain(|id| !is_temporary(id));
        let row = |id: &String| match unsaved.iter().find(|console| console.id() == *id) {
            Some(console) => Row { id: id.clone(), head: Ok(console.head()), is_saved: false },
            None => Row { id: id.clone(), head: store().head(id), is_saved: true },
        };
        Games {
            rows: ids.iter().take(most).map(row).collect::<Vec<_>>().into(),
            most,
            unread: ids.len().saturating_sub(most),
            usage: if most == usize::MAX { storage::usage() } else { Usage::default() },
        }
    }

    pub fn read_again(self) -> Games {
        Games::read(self.most)
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// The game's tag, if another version of the same game is here too.
    pub(super) fn version_of(&self, head: &Head) -> Option<View> {
        let beginning = |head: &Head| (head.meta.seed, head.meta.clock.started);
        let versions = self.heads().filter(|(_, other)| beginning(other) == beginning(head)).count();
        (versions > 1).then(|| version_tag(&head.ancestry, head.touched))
    }

    /// Those that can be read, with their ids.
    pub fn heads(&self) -> impl Iterator<Item = (&str, &Head)> {
        self.rows.iter().filter_map(|row| Some((row.id.as_str(), row.head.as_ref().ok()?)))
    }
}

pub fn game_list(local: &Local<Games>) -> View {
    let games = local.get();
    if games.rows.is_empty() {
        return text("soft", "Each game that you start is kept here, in this browser.");
    }
    card("games", "", games.rows.iter().map(|row| game_row(local, row)).collect())
}

pub fn whereabouts(head: &Head) -> String {
    format!("{} · last played {}", head.progress, clock::day_and_time(head.touched))
}

/// Changes the review as it now stands in storage, whatever another tab has done since the list was read.
pub(super) fn change_review(games: &Local<Games>, id: &str, change: &dyn Fn(&mut Review)) {
    let changed = console::find(id).map(|console| {
        console.change_latest(&|session, _| change(&mut session.meta_mut().review));
        console.save_error()
    });
    games.update(|games| *games = Games::read(games.most));
    match changed {
        Ok(None) => {}
        Ok(Some(_)) => shell::tell(
            "Storage has refused this change. Unless there is room before this tab closes, it will be lost.",
        ),
        Err(load_error) => shell::tell(format!("This game cannot be changed: {load_error}.")),
    }
}

fn game_row(games: &Local<Games>, row: &Row) -> View {
    let Row { id, head, is_saved } = row;
    let menu = RowMenu(id.clone());
    let export = |label: &str| {
        let id = id.clone();
        Button::new(label, move || console::export(&id))
    };
    let (title, detail, ways) = match head {
        Ok(head) => {
            let ways = views![
                link("button", &route::play(id), views![if head.finished { "Open" } else { "Resume" }]),
                link("button", &route::report(id), views!["Report"]),
                menu.more(),
            ];
            (head.title.as_str(), whereabouts(head), ways)
        }
        Err(load_error) => (
            "A game that cannot be opened",
            format!("It is kept untouched, but {load_error}."),
            views![link("button", &route::play(id), views!["Recover"]), export("Download"), menu.delete()],
        ),
    };
    let below = menu.view(&|| {
        let ((renamed, renaming), doomed) = ((id.clone(), games.clone()), id.clone());
        let delete = games.on_tap(move |games| {
            console::delete(&doomed);
            *games = Games::read(games.most);
        });
        RowChoices {
            more: views![menu.rename(title), export("Export"), menu.delete()],
            untitled: Some("The scenario's own title"),
            rename: Rc::new(move |title| {
                change_review(&renaming, &renamed, &|review| review.title = title.to_owned())
            }),
            caution: "Its report and its actions go with it.",
            delete: Rc::new(delete),
        }
    });
    let screens = head.as_ref().ok().and_then(|head| games::find(&head.game));
    let tags = views![
        screens.map(|screens| tag(Tone::Plain, screens.name)),
        head.as_ref().ok().and_then(|head| games.get().version_of(head)),
        (!is_saved).then(|| tag(Tone::Bad, "not saved"))
    ];
    let about = views![
        block("row wrap", views![inline("label", title), block("tags", tags)]),
        text("soft small", &detail)
    ];
    group("game", title, views![block("grow", about), block("row", ways), below])
}
