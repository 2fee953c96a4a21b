//! Starting, opening, exporting and deleting games.

use std::cell::RefCell;
use std::rc::Rc;

use runsheet::engine::{AnySession, Sequel, Session};
use runsheet::games::GAMES;
use runsheet::registry::CompleteGame;
use runsheet::storage::save::LoadError;
use runsheet::storage::store::{REHEARSAL, StoredSession, TRIAL};

use super::Console;
use crate::platform::storage::{self, store};
use crate::platform::{clock, entropy, page};
use crate::ui::{route, scenarios, shell};

thread_local! {
    /// Games that storage has refused. They are held here, so that leaving their screen does not lose them.
    static UNSAVED: RefCell<Vec<Console>> = const { RefCell::new(Vec::new()) };
}

pub(super) fn begin<G: CompleteGame>(
    scenario: Rc<G::Scenario>,
    text: String,
    setup: G::Setup,
    sequel: Option<Sequel>,
) {
    storage::ask_to_persist();
    page::replace_with(&start::<G>(entropy::game_id(), scenario, text, setup, sequel));
}

/// A trial or a rehearsal, as `prefix` has it, skips set-up and stays off Home. Only the latest of each is kept.
/// Gives the game's address.
pub fn begin_temporary<G: CompleteGame>(
    prefix: &str,
    scenario_id: &str,
    scenario: G::Scenario,
    text: String,
) -> String {
    ids().iter().filter(|id| id.starts_with(prefix)).for_each(|id| delete(id));
    let setup = G::usual_setup(&scenario);
    start::<G>(format!("{prefix}{scenario_id}"), Rc::new(scenario), text, setup, None)
}

/// The scenario that a game is a rehearsal of.
pub fn rehearsed_scenario(game_id: &str) -> Option<&str> {
    game_id.strip_prefix(REHEARSAL)
}

/// The scenario that a game is a trial of.
pub fn tried_scenario(game_id: &str) -> Option<&str> {
    game_id.strip_prefix(TRIAL)
}

fn start<G: CompleteGame>(
    id: String,
    scenario: Rc<G::Scenario>,
    text: String,
    setup: G::Setup,
    sequel: Option<Sequel>,
) -> String {
    let mut session = Session::<G>::begin(scenario, setup, entropy::seed(), clock::now());
    session.meta_mut().zone = clock::zone(clock::now());
    session.meta_mut().sequel = sequel;
    adopt(StoredSession::new(id, Box::new(session), text))
}

/// Keeps a new game, and gives its address.
pub fn adopt(stored: StoredSession) -> String {
    let console = Console::of(stored);
    console.save();
    route::play(&console.id())
}

/// The id of the game last played.
pub fn latest() -> Option<String> {
    ids().into_iter().next()
}

/// Every game, last played first. Those that storage has never taken come before the rest.
pub fn ids() -> Vec<String> {
    let in_storage = store().list();
    unsaved()
        .iter()
        .map(Console::id)
        .filter(|id| !in_storage.contains(id))
        .chain(in_storage.clone())
        .collect()
}

pub fn unsaved() -> Vec<Console> {
    UNSAVED.with_borrow(Clone::clone)
}

/// A game that cannot be opened is downloaded as its raw records.
pub fn export(id: &str) {
    match find(id) {
        Ok(console) => console.export(),
        Err(_) => offer(&format!("unreadable {id}"), &store().dump(id)),
    }
}

pub fn delete(id: &str) {
    UNSAVED.with_borrow_mut(|unsaved| unsaved.retain(|console| console.id() != id));
    store().delete(id);
    save_all_again();
}

pub fn is_all_saved() -> bool {
    UNSAVED.with_borrow(Vec::is_empty) && scenarios::is_all_saved()
}

/// There may be room by now for the games and the scenarios that only memory holds.
pub fn save_all_again() {
    unsaved().iter().for_each(Console::save);
    scenarios::unsaved().iter().for_each(scenarios::keep);
}

pub(super) fn download(stored: &StoredSession) {
    let day = clock::calendar_day(stored.session.meta().clock.started);
    offer(&format!("{day} {}", stored.session.title()), &stored.export(clock::now()));
}

pub(super) fn track(console: &Console) {
    UNSAVED.with_borrow_mut(|unsaved| {
        unsaved.retain(|other| !other.is(console));
        if console.save_error().is_some() {
            let played = |console: &Console| console.stored().last_played(clock::now());
            unsaved.insert(unsaved.partition_point(|other| played(other) > played(console)), console.clone());
        }
    });
}

pub fn find(id: &str) -> Result<Console, LoadError> {
    let in_memory = unsaved().into_iter().find(|console| console.id() == id);
    in_memory.map_or_else(|| store().open(id, GAMES).map(Console::of), Ok)
}

fn offer(title: &str, text: &str) {
    shell::download(title, "runsheet.json", text);
}
