//! Takes in a link, pasted text or a file, and finds out what it is. Nothing is stored until the preview says so.

use std::cell::RefCell;
use std::fmt::Display;
use std::rc::Rc;

use runsheet::formats::backup::Backup;
use runsheet::formats::incoming::Incoming;
use runsheet::formats::link::{Link, Unopened};
use runsheet::formats::save;
use runsheet::formats::store::Kept;
use wasm_bindgen_futures::spawn_local;
use web_sys::File;

use super::catalogue::{self, NOT_DOWNLOADED};
use super::preview::Preview;
use crate::platform::{entropy, files, page};
use crate::ui::app::{self, Page};
use crate::ui::history::{self, recovery};
use crate::ui::{play, route};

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
            None => app::tell(format!("{name} was not imported: the browser cannot read it.")),
        }
    });
}

pub fn arrived_page() -> Rc<dyn Page> {
    match ARRIVED.with_borrow(Clone::clone) {
        Some(preview) => preview,
        None => super::page(),
    }
}

pub fn open_link(link: Result<Link, Unopened>) {
    let show = route::showing_later();
    let refusal = |cause: String| route::message("This link cannot be opened", &cause);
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
    match Incoming::of(bytes) {
        Incoming::Game => match Kept::import(entropy::game_id(), bytes) {
            Ok(kept) => page::go_to(&play::adopt(kept)),
            Err(damage) => recovery::game_file(refusal(&damage), bytes.to_vec()),
        },
        Incoming::Backup => match Backup::from_file(bytes) {
            Ok(backup) => history::restore(&backup, Vec::new()),
            Err(damage) => recovery::backup_file(refusal(&damage), bytes.to_vec()),
        },
        Incoming::Link(Ok(link)) => page::go_to(&link.fragment()),
        Incoming::Clock(Ok(clock)) => page::go_to(&clock.fragment()),
        Incoming::Link(Err(cause)) | Incoming::Clock(Err(cause)) => app::tell(cause.to_string()),
        Incoming::Scenario(text) => catalogue::with_bases(Box::new(move |bases| {
            ARRIVED.set(Some(Rc::new(Preview::new(&text, &bases.unwrap_or_default(), None))));
            page::go_to(route::ARRIVED);
        })),
        Incoming::Unknown(cause) => app::tell(refusal(&cause)),
    }
}
