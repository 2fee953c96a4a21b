//! Every scenario by its id, whether it is built in, stored, or held in memory because storage refused it.

pub mod catalogue;

use std::cell::RefCell;

use runsheet::games::GAMES;
use runsheet::storage::library::{Card, ID_PREFIX, Library, ScenarioFile};
use runsheet::storage::save::LoadError;
use runsheet::storage::store::SaveError;

use crate::platform::storage::{self, store};
use crate::platform::{clock, entropy, files};
use crate::ui::components::{Button, Tone, View, not_saved, tag, version_tag};
use crate::ui::shell;
use catalogue::NOT_DOWNLOADED;

#[derive(Clone)]
pub struct Listing {
    pub id: String,
    pub card: Card,
    /// Why its record cannot be read.
    pub load_error: Option<LoadError>,
    /// Whether another scenario in the library would be listed alike.
    pub has_twin: bool,
}

thread_local! {
    static UNSAVED: RefCell<Vec<(ScenarioFile, SaveError)>> = const { RefCell::new(Vec::new()) };
}

impl Listing {
    /// Nothing for a built-in.
    pub fn origin(&self) -> Option<&'static str> {
        (!is_built_in(&self.id)).then_some(if self.card.received.is_some() { "Received" } else { "Yours" })
    }

    pub fn tags(&self) -> Vec<View> {
        let firm = Some(&self.card.firm).filter(|firm| !firm.is_empty());
        views![
            self.origin().map(|origin| tag(Tone::Good, origin)),
            firm.map(|firm| tag(Tone::Plain, firm)),
            self.has_twin.then(|| version_tag(&self.card.ancestry, self.card.touched))
        ]
    }
}

pub fn is_built_in(id: &str) -> bool {
    !id.starts_with(ID_PREFIX)
}

pub fn new_id() -> String {
    format!("{ID_PREFIX}{}", entropy::game_id())
}

/// Own and received scenarios, last changed first, and then the built-ins.
pub fn listings() -> Vec<Listing> {
    let mut listings: Vec<Listing> = Vec::new();
    for id in own_ids() {
        let (card, load_error) = match open(&id) {
            Ok(scenario_file) => (scenario_file.card, None),
            Err(load_error) => (Card::default(), Some(load_error)),
        };
        let place = listings.partition_point(|other| other.card.touched > card.touched);
        listings.insert(place, Listing { id, card, load_error, has_twin: false });
    }
    let cards: Vec<Card> = listings.iter().map(|listing| listing.card.clone()).collect();
    for listing in listings.iter_mut().filter(|listing| listing.load_error.is_none()) {
        listing.has_twin = cards.iter().filter(|card| card.looks_like(&listing.card)).count() > 1;
    }
    for built_in in catalogue::ALL {
        let mut card = Card::default();
        (card.game, card.title) = (built_in.game.to_owned(), built_in.title.to_owned());
        (card.summary, card.minutes) = (built_in.summary.to_owned(), built_in.minutes);
        listings.push(Listing { id: built_in.id.to_owned(), card, load_error: None, has_twin: false });
    }
    listings
}

/// One of the IM's own or received scenarios.
pub fn open(id: &str) -> Result<ScenarioFile, LoadError> {
    let held = UNSAVED
        .with_borrow(|unsaved| unsaved.iter().find(|(scenario_file, _)| scenario_file.id == id).cloned());
    held.map_or_else(|| library().open(id), |(scenario_file, _)| Ok(scenario_file))
}

/// Any scenario, or a sentence on why it cannot be had.
pub fn with_file(id: &str, then: Box<dyn FnOnce(Result<ScenarioFile, String>)>) {
    match catalogue::find(id) {
        Some(built_in) => fetch(built_in.path(), id.to_owned(), then),
        None => then(open(id).map_err(|load_error| match load_error {
            LoadError::Missing => format!("Runsheet has no scenario called “{id}” in this browser."),
            load_error => format!("This scenario is kept untouched, but {load_error}."),
        })),
    }
}

/// The text of each scenario that is within reach, with the earlier revisions of the built-ins.
pub fn with_every_text(then: impl FnOnce(&[&str]) + 'static) {
    catalogue::with_bases(Box::new(move |bases| {
        let bases = bases.unwrap_or_default();
        let own: Vec<ScenarioFile> = own_ids().iter().filter_map(|id| open(id).ok()).collect();
        let texts = bases
            .all()
            .iter()
            .map(|base| &base.text)
            .chain(own.iter().map(|scenario_file| &scenario_file.text));
        then(&texts.map(String::as_str).collect::<Vec<_>>());
    }));
}

/// A new scenario from a game's template. It is not kept yet.
pub fn with_template(game: &str, then: Box<dyn FnOnce(Result<ScenarioFile, String>)>) {
    fetch(format!("templates/{game}.ron"), new_id(), then);
}

/// What the library holds of this text: the same, or else what it has become.
pub fn holding(text: &str) -> Option<ScenarioFile> {
    let held = own_ids()
        .into_iter()
        .filter_map(|id| open(&id).ok())
        .filter(|scenario_file| scenario_file.came_from(text));
    held.max_by_key(|scenario_file| scenario_file.text == text)
}

/// If storage refuses it, it is held until there is room. One that was removed is not stored again unasked.
pub fn keep(scenario_file: &ScenarioFile) {
    if save_error(&scenario_file.id) == Some(SaveError::Removed) || is_gone(&scenario_file.id) {
        return hold(scenario_file, Some(SaveError::Removed));
    }
    store_or_hold(scenario_file);
}

/// The same for a scenario that is new to the library.
pub fn add(scenario_file: &ScenarioFile) {
    storage::ask_to_persist();
    store_or_hold(scenario_file);
}

/// Whether one of the IM's own scenarios is neither stored nor held.
pub fn is_gone(id: &str) -> bool {
    !is_built_in(id) && save_error(id).is_none() && !library().ids().iter().any(|stored| stored == id)
}

fn store_or_hold(scenario_file: &ScenarioFile) {
    match library().save(scenario_file) {
        Err(SaveError::Overtaken) => {
            hold(scenario_file, None);
            let copy = scenario_file.copy(new_id(), clock::now(), GAMES);
            store_or_hold(&copy);
            shell::tell(format!(
                "Another tab has changed this scenario too. This tab's version is now “{}”.",
                copy.card.name()
            ));
        }
        saved => hold(scenario_file, saved.err()),
    }
}

fn hold(scenario_file: &ScenarioFile, cause: Option<SaveError>) {
    UNSAVED.with_borrow_mut(|unsaved| {
        unsaved.retain(|(other, _)| other.id != scenario_file.id);
        unsaved.extend(cause.map(|cause| (scenario_file.clone(), cause)));
    });
}

/// The banner over a scenario that only memory holds.
pub fn save_warning(id: &str) -> Option<View> {
    let cause = save_error(id)?;
    Some(unsaved_banner("scenario", cause, "It lasts until this tab closes.", open(id).ok()?))
}

pub fn unsaved_banner(what: &str, cause: SaveError, advice: &str, scenario_file: ScenarioFile) -> View {
    let kept = scenario_file.clone();
    let keep_here = move || {
        add(&kept);
        shell::redraw();
    };
    let buttons = views![
        (cause == SaveError::Removed).then(|| Button::new("Keep it here", keep_here)),
        Button::new("Download the file", move || export(&scenario_file)),
    ];
    not_saved(what, cause, advice, buttons)
}

pub fn delete(id: &str) {
    library().delete(id);
    UNSAVED.with_borrow_mut(|unsaved| unsaved.retain(|(scenario_file, _)| scenario_file.id != id));
}

/// Why its last change is not in storage.
pub fn save_error(id: &str) -> Option<SaveError> {
    UNSAVED.with_borrow(|unsaved| {
        unsaved.iter().find(|(scenario_file, _)| scenario_file.id == id).map(|(_, cause)| *cause)
    })
}

pub fn unsaved() -> Vec<ScenarioFile> {
    UNSAVED.with_borrow(|unsaved| unsaved.iter().map(|(scenario_file, _)| scenario_file.clone()).collect())
}

pub fn is_all_saved() -> bool {
    UNSAVED.with_borrow(Vec::is_empty)
}

pub fn library() -> Library<'static> {
    Library(store().0)
}

fn own_ids() -> Vec<String> {
    let mut ids = library().ids();
    ids.retain(|id| save_error(id).is_none());
    UNSAVED
        .with_borrow(|unsaved| ids.extend(unsaved.iter().map(|(scenario_file, _)| scenario_file.id.clone())));
    ids
}

fn fetch(path: String, id: String, then: Box<dyn FnOnce(Result<ScenarioFile, String>)>) {
    let scenario_file = move |texts: Option<Vec<String>>| {
        let text = texts.and_then(|mut texts| texts.pop()).ok_or(NOT_DOWNLOADED)?;
        Ok(ScenarioFile::new(id, text, clock::now(), GAMES))
    };
    files::fetch_all(vec![path], Box::new(move |texts| then(scenario_file(texts))));
}

pub fn export(scenario_file: &ScenarioFile) {
    shell::download(&scenario_file.card.title, "ron", &scenario_file.text);
}
