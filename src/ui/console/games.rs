//! Every game on this device: starting, opening, exporting and deleting them.

use std::sync::Arc;

use leptos::prelude::*;
use runsheet::engine::{AnySession, Review, Sequel, Session, t};
use runsheet::games::GAMES;
use runsheet::registry::{CompleteGame, GameList, GameSession};
use runsheet::storage::clients::ClientRecords;
use runsheet::storage::save::{Head, LoadError};
use runsheet::storage::store::{REHEARSAL, StoredSession, TRIAL, is_temporary};

use super::{OpenGame, Screens, TypedGame};
use crate::platform::parts::{Part, part};
use crate::platform::storage::{self, store};
use crate::platform::{clock, entropy};
use crate::ui::route::Route;
use crate::ui::scenarios::{Scenarios, use_scenarios};
use crate::ui::shell::{Notices, StorageChanges, use_notices, use_storage_changes};

pub const EVERY_GAME: Part<GameList> = part!(records: GameList = GAMES);

/// A method that opens a game takes the `rules` that its caller has at hand.
#[derive(Clone, Copy)]
pub struct Games {
    /// Games that storage has refused. They are held here, so that leaving their screen does not lose them.
    unsaved: RwSignal<Vec<OpenGame>>,
    scenarios: Scenarios,
    storage: StorageChanges,
    pub(super) notices: Notices,
}

pub fn provide_games() -> Games {
    let games = Games {
        unsaved: RwSignal::new(Vec::new()),
        scenarios: use_scenarios(),
        storage: use_storage_changes(),
        notices: use_notices(),
    };
    provide_context(games);
    games
}

pub fn use_games() -> Games {
    expect_context()
}

/// The scenario that a game is a rehearsal of.
pub fn rehearsed_scenario(game_id: &str) -> Option<&str> {
    game_id.strip_prefix(REHEARSAL)
}

/// The scenario that a game is a trial of.
pub fn tried_scenario(game_id: &str) -> Option<&str> {
    game_id.strip_prefix(TRIAL)
}

impl Games {
    pub(super) fn begin<G: Screens>(
        self,
        scenario: Arc<G::Scenario>,
        text: String,
        setup: G::Setup,
        sequel: Option<Sequel>,
        review: Review,
    ) -> Route {
        storage::ask_to_persist();
        let mut session = new_session::<G>(scenario, setup, sequel);
        session.meta_mut().review = review;
        self.adopt(StoredSession::new(entropy::game_id(), session, text))
    }

    /// A trial or a rehearsal, as `prefix` has it, skips set-up and stays off Home. Only the latest of each is kept.
    pub fn begin_temporary<G: Screens>(
        self,
        prefix: &str,
        scenario_id: &str,
        scenario: G::Scenario,
        text: String,
    ) -> Route {
        self.ids().iter().filter(|id| id.starts_with(prefix)).for_each(|id| self.delete(id));
        let setup = G::usual_setup(&scenario);
        let session = new_session::<G>(Arc::new(scenario), setup, None);
        self.adopt(StoredSession::new(format!("{prefix}{scenario_id}"), session, text))
    }

    /// Keeps a new game, and gives the way to it.
    pub fn adopt(self, stored: StoredSession) -> Route {
        let game = OpenGame::new(stored, self);
        game.save();
        Route::Play(game.id())
    }

    /// The id of the game last played.
    pub fn latest(self) -> Option<String> {
        self.ids().into_iter().next()
    }

    /// Every game, last played first. Those that storage has never taken come before the rest.
    pub fn ids(self) -> Vec<String> {
        let in_storage = store().list();
        let held = self.unsaved().iter().map(OpenGame::id).filter(|id| !in_storage.contains(id)).collect();
        [held, in_storage].concat()
    }

    pub fn unsaved(self) -> Vec<OpenGame> {
        self.unsaved.get()
    }

    pub fn find(self, id: &str, rules: GameList) -> Result<OpenGame, LoadError> {
        let open = || store().open(id, rules).map(|stored| OpenGame::new(stored, self));
        self.in_memory(id).map_or_else(open, Ok)
    }

    /// For its own screens.
    pub fn find_as<G: Screens>(self, id: &str) -> Result<TypedGame<G>, LoadError> {
        let open = || store().open_as(id).map(|stored| TypedGame::new(stored, self));
        self.in_memory(id).map_or_else(open, TypedGame::of)
    }

    pub fn head(self, id: &str) -> Result<Head, LoadError> {
        self.in_memory(id).map_or_else(|| store().head(id), |game| Ok(game.head()))
    }

    /// For Home or one game's screens, to reach a game of any kind.
    pub fn with_every_game(self, act: impl Fn(GameList) + Send + Sync + 'static) {
        self.notices.with_part(EVERY_GAME, act);
    }

    fn in_memory(self, id: &str) -> Option<OpenGame> {
        self.unsaved.read().iter().find(|game| game.id() == id).cloned()
    }

    /// It reads the head of every game, and follows storage.
    pub fn clients(self) -> Vec<ClientRecords> {
        self.storage.track();
        let ids = self.ids().into_iter().filter(|id| !is_temporary(id));
        let heads: Vec<(String, Head)> =
            ids.filter_map(|id| self.head(&id).ok().map(|head| (id, head))).collect();
        ClientRecords::all(heads.iter().map(|(id, head)| (id.as_str(), head)))
    }

    pub fn client(self, key: &str) -> Option<ClientRecords> {
        self.clients().into_iter().find(|client| client.key == key)
    }

    /// Changes a game's review as it now stands in storage, whatever another tab has done since a list was read.
    pub fn change_review(self, id: &str, rules: GameList, change: &dyn Fn(&mut Review)) {
        match self.find(id, rules) {
            Ok(game) => {
                game.change_latest(|session, _| change(&mut session.meta_mut().review));
                if game.save_error().is_some() {
                    self.notices.tell(t!("history-change-refused"));
                }
            }
            Err(cause) => self.notices.tell(t!("history-cannot-change", cause = cause.to_string())),
        }
        self.storage.notify();
    }

    pub fn erase(self, client: &ClientRecords) {
        self.unsaved.write().retain(|game| client.games.iter().all(|(id, _)| *id != game.id()));
        client.erase(store().0);
        self.save_all_again();
        self.storage.notify();
    }

    /// With its id. Only one is kept.
    pub fn unfinished_rehearsal(self) -> Option<(String, Head)> {
        let id = self.ids().into_iter().find(|id| rehearsed_scenario(id).is_some())?;
        let head = self.head(&id).ok()?;
        (!head.finished).then_some((id, head))
    }

    /// A game that cannot be opened is downloaded as its raw records.
    pub fn export(self, id: &str, rules: GameList) {
        match self.find(id, rules) {
            Ok(game) => game.export(),
            Err(_) => self.download(&format!("unreadable {id}"), &store().dump(id)),
        }
    }

    pub fn delete(self, id: &str) {
        self.unsaved.write().retain(|game| game.id() != id);
        store().delete(id);
        self.save_all_again();
        self.storage.notify();
    }

    pub fn is_all_saved(self) -> bool {
        self.unsaved.read().is_empty() && self.scenarios.is_all_saved()
    }

    /// There may be room by now for the games and the scenarios that only memory holds.
    pub fn save_all_again(self) {
        self.unsaved().iter().for_each(OpenGame::save);
        self.scenarios.keep_all_again();
    }

    pub(super) fn download(self, title: &str, text: &str) {
        self.notices.download(title, "runsheet.json", text);
    }

    pub(super) fn hold_if_unsaved(self, game: &OpenGame) {
        let played = |game: &OpenGame| game.with_stored(|stored| stored.last_played(clock::now()));
        self.unsaved.maybe_update(|unsaved| {
            let before = unsaved.clone();
            unsaved.retain(|other| other != game);
            if game.save_error().is_some() {
                unsaved.insert(unsaved.partition_point(|other| played(other) > played(game)), game.clone());
            }
            *unsaved != before
        });
    }
}

fn new_session<G: CompleteGame>(
    scenario: Arc<G::Scenario>,
    setup: G::Setup,
    sequel: Option<Sequel>,
) -> Box<dyn GameSession> {
    let mut session = Session::<G>::begin(scenario, setup, entropy::seed(), clock::now());
    session.meta_mut().zone = clock::zone(clock::now());
    session.meta_mut().sequel = sequel;
    Box::new(session)
}
