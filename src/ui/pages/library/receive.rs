//! Takes in a link, pasted text or a file, and finds out what it is. Nothing is in_storage until the preview says so.

use std::cell::RefCell;
use std::fmt::Display;
use std::rc::Rc;

use runsheet::games::GAMES;
use runsheet::scenario::link::{Link, LinkError};
use runsheet::storage::backup::Backup;
use runsheet::storage::incoming::Incoming;
use runsheet::storage::save;
use runsheet::storage::store::StoredSession;
use wasm_bindgen_futures::spawn_local;
use web_sys::File;

use super::preview::Preview;
use crate::platform::{entropy, files, page};
use crate::ui::navigation::{self, Page};
use crate::ui::pages::history::{self, recovery};
use crate::ui::pages::message;
use crate::ui::scenarios::catalogue::{self, NOT_DOWNLOADED};
use crate::ui::{console, route, shell};

thread_local! {
    /// What was last pasted or picked, which has no address of its own.
    static ARRIVED: RefCell<Option<Rc<Preview>>> = const { RefCell::new(None) };
}

pub fn take_text(text: &str) {
    take("What you pasted", text.as_bytes());
}

pub fn take_file(file: File) {
    spawn_local(async move {
        let name = format!("“{}”", file.name());
        match files::read(&file, save::MOST_BYTES).await {
            Some(bytes) => take(&name, &bytes),
            None => shell::tell(format!("{name} was not imported: the browser cannot read it.")),
        }
    });
}

pub fn arrived_page() -> Rc<dyn Page> {
    match ARRIVED.with_borrow(Clone::clone) {
        Some(preview) => preview,
        None => super::page(),
    }
}

pub fn open_link(link: Result<Link, LinkError>) {
    let show = navigation::showing_later();
    let refusal = |cause: String| message::page("This link cannot be opened", &cause);
    let link = match link {
        Ok(link) => link,
        Err(cause) => return show(refusal(cause.to_string())),
    };
    catalogue::with_bases(Box::new(move |bases| {
        let is_stranded = bases.is_none() && link.base_id().is_some();
        let bases = bases.unwrap_or_default();
        show(match link.scenario(&bases) {
            _ if is_stranded => refusal(NOT_DOWNLOADED.to_owned()),
            Ok(text) => Rc::new(Preview::new(&text, &bases, Some(&link))),
            Err(cause) => refusal(cause.to_string()),
        });
    }));
}

fn take(name: &str, bytes: &[u8]) {
    let refusal = |cause: &dyn Display| format!("{name} was not imported: {cause}.");
    match Incoming::of(bytes, GAMES) {
        Incoming::Game => match StoredSession::import(entropy::game_id(), bytes, GAMES) {
            Ok(stored) => page::go_to(&console::adopt(stored)),
            Err(load_error) => recovery::game_file(refusal(&load_error), bytes.to_vec()),
        },
        Incoming::Backup => match Backup::from_file(bytes) {
            Ok(backup) => history::restore(&backup, Vec::new()),
            Err(load_error) => recovery::backup_file(refusal(&load_error), bytes.to_vec()),
        },
        Incoming::Link(Ok(link)) => page::go_to(&link.fragment()),
        Incoming::GameLink(Ok(fragment)) => page::go_to(&fragment),
        Incoming::Link(Err(cause)) | Incoming::GameLink(Err(cause)) => shell::tell(cause.to_string()),
        Incoming::Scenario(text) => catalogue::with_bases(Box::new(move |bases| {
            ARRIVED.set(Some(Rc::new(Preview::new(&text, &bases.unwrap_or_default(), None))));
            page::go_to(route::ARRIVED);
        })),
        Incoming::Unknown(cause) => shell::tell(refusal(&cause)),
    }
}
