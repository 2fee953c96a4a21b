//! A game or a backup that cannot be opened: why not, and what can be had from it.

use std::cell::RefCell;
use std::rc::Rc;

use runsheet::engine::{Note, count_of};
use runsheet::games::GAMES;
use runsheet::storage::recovery::{self, Recovered};
use runsheet::storage::save::LoadError;

use crate::platform::storage::store;
use crate::platform::{entropy, page};
use crate::ui::components::{Button, Role, View, block, card, heading, link, page_frame, text};
use crate::ui::navigation::Page;
use crate::ui::scenarios::with_every_text;
use crate::ui::shell::{self, Local};
use crate::ui::{console, route};

struct Unreadable {
    cause: String,
    /// The stored game, as opposed to a file.
    id: Option<String>,
    /// None while it is looked for.
    recovered: Local<Option<Rc<Recovered>>>,
}

thread_local! {
    /// The file that was last refused, which has no address of its own.
    static REFUSED: RefCell<Option<Rc<Unreadable>>> = const { RefCell::new(None) };
}

pub fn refused_file() -> Rc<dyn Page> {
    match REFUSED.with_borrow(Clone::clone) {
        Some(page) => page,
        None => super::page(),
    }
}

pub fn stored_game(id: &str, load_error: &LoadError) -> Rc<dyn Page> {
    let (recovered, own) = (Local::default(), id.to_owned());
    let found = recovered.on_value(|recovered, found| *recovered = Some(Rc::new(found)));
    with_every_text(move |spares| found(Recovered::of_stored(store(), &own, spares, GAMES)));
    let cause = format!("The cause: {load_error}. Nothing has been changed or deleted.");
    Rc::new(Unreadable { cause, id: Some(id.to_owned()), recovered })
}

/// Tells of a refused game, with a way on if any of it is sound.
pub fn game_file(refusal: String, bytes: Vec<u8>) {
    with_every_text(move |spares| {
        let recovered = Rc::new(Recovered::of_file(&bytes, spares, GAMES));
        if recovered.is_empty() {
            return shell::tell(refusal);
        }
        let (cause, recovered) = (refusal.clone(), Local::new(Some(recovered)));
        REFUSED.set(Some(Rc::new(Unreadable { cause, id: None, recovered })));
        shell::offer(refusal, "See what is sound", Rc::new(|| page::go_to(route::REFUSED)));
    });
}

pub fn backup_file(refusal: String, bytes: Vec<u8>) {
    with_every_text(move |spares| {
        let (backup, missing) = recovery::of_backup(&bytes, spares, GAMES);
        if backup.is_empty() {
            return shell::tell(refusal);
        }
        shell::offer(
            refusal,
            "Restore what is whole",
            Rc::new(move || super::restore(&backup, missing.clone())),
        );
    });
}

impl Page for Unreadable {
    fn view(&self) -> View {
        let as_it_is = self
            .id
            .clone()
            .map(|id| Button::new("Download", move || console::export(&id)).detail("as it is"));
        let body = views![
            heading("This game cannot be opened"),
            text("", &self.cause),
            self.recovered.get().map(|recovered| card(
                "",
                "What is sound",
                views![block("stack", sound(&recovered))]
            )),
            block("row wrap", views![as_it_is, link("button", route::HOME, views!["Back to Home"])]),
        ];
        page_frame("Unreadable game", "narrow", body, None)
    }
}

fn sound(recovered: &Rc<Recovered>) -> Vec<View> {
    let Some(found) = recovered.game.as_ref().map(|game| game.head.position) else { return parts(recovered) };
    let extent = match recovered.claimed {
        Some(claimed) if claimed == found => format!("All of it, with {}.", count_of(found, "action")),
        Some(claimed) => format!("The set-up, and the first {found} of its {}.", count_of(claimed, "action")),
        None => format!("The set-up, and its first {}.", count_of(found, "action")),
    };
    let recovered = recovered.clone();
    let recover = move || {
        recovered
            .keep(entropy::game_id(), GAMES)
            .into_iter()
            .for_each(|kept| page::go_to(&console::adopt(kept)))
    };
    views![
        text("", &format!("{extent} You can play on from there in a copy.")),
        block("row", views![Button::new("Recover a copy", recover).role(Role::Primary)])
    ]
}

fn parts(recovered: &Recovered) -> Vec<View> {
    if recovered.is_empty() {
        return views![text(
            "",
            "Nothing here can be read. A backup or an exported copy may still hold the game."
        )];
    }
    let file = |label: &str, name: &'static str, extension: &'static str, words: String| {
        Button::new(label, move || shell::download(name, extension, &words))
    };
    let notes = Some(recovered.notes.iter().map(Note::with_topic).collect::<Vec<_>>().join("\n\n"));
    let buttons = views![
        recovered.scenario.clone().map(|words| file("Save its scenario", "recovered scenario", "ron", words)),
        notes.filter(|words| !words.is_empty()).map(|words| file(
            "Save its notes",
            "recovered notes",
            "txt",
            words
        ))
    ];
    views![text("", "Too little is left to play on, but you can keep these."), block("row wrap", buttons)]
}
