//! Each game's screens, and the one list of them.

mod comrades;
mod exercise;
pub mod fault;
mod management;
mod run;
mod side_sheets;

use leptos::prelude::AnyView;
use runsheet::engine::Language;
use runsheet::games::comrades::Comrades;
use runsheet::games::exercise::Exercise;
use runsheet::games::fault::Fault;
use runsheet::games::management::Management;
use runsheet::games::run::Run;
use runsheet::games::side_sheets::SideSheets;
use runsheet::registry::GameList;
use runsheet::scenario;
use runsheet::storage::library::ScenarioFile;
use runsheet::storage::save::LoadError;

use super::console::{Games, NewGame, Screens, play_game};
use super::route::Route;
use crate::platform::parts::{Part, part};

/// `entry!(part, Game)`.
macro_rules! entry {
    ($part:ident, $game:ident) => {
        GameEntry::of::<$game>(part!($part: GameScreens = GameScreens::of::<$game>()))
    };
}

pub const ALL: [GameEntry; 6] = [
    entry!(management, Management),
    entry!(comrades, Comrades),
    entry!(exercise, Exercise),
    entry!(fault, Fault),
    entry!(run, Run),
    entry!(side_sheets, SideSheets),
];

/// What Home says of a game, and the way to its code.
#[derive(Clone, Copy)]
pub struct GameEntry {
    pub id: &'static str,
    pub name: fn() -> String,
    pub pitch: fn() -> String,
    pub table_size: fn() -> String,
    pub mark: &'static str,
    pub is_exercise: bool,
    pub has_rehearsal: bool,
    pub players: (u8, u8),
    pub screens: Part<GameScreens>,
}

/// A game's rules and screens, with their types erased.
#[derive(Clone, Copy)]
pub struct GameScreens {
    pub id: &'static str,
    pub rules: GameList,
    /// Each error is the checker's message.
    pub set_up: fn(ScenarioFile) -> Result<AnyView, String>,
    /// Begins a trial or a rehearsal, as the prefix of its id has it.
    pub begin_temporary: fn(Games, &str, ScenarioFile) -> Result<Route, String>,
    /// Opens the game with this id.
    pub open: fn(Games, &str) -> Result<OpenedGame, LoadError>,
}

pub struct OpenedGame {
    pub room_language: Language,
    pub console: Box<dyn FnOnce() -> AnyView + Send>,
}

impl GameEntry {
    const fn of<G: Screens>(screens: Part<GameScreens>) -> GameEntry {
        GameEntry {
            id: G::ID,
            name: G::name,
            pitch: G::pitch,
            table_size: G::table_size,
            mark: G::MARK,
            is_exercise: G::IS_EXERCISE,
            has_rehearsal: G::REHEARSAL.is_some(),
            players: G::PLAYERS,
            screens,
        }
    }
}

impl GameScreens {
    const fn of<G: Screens>() -> GameScreens {
        GameScreens {
            id: G::ID,
            rules: G::RULES,
            set_up: |ScenarioFile { id, text, .. }| {
                Ok(G::set_up(NewGame::new(id, scenario::load(&text)?, text)))
            },
            begin_temporary: |games, prefix, ScenarioFile { id, text, .. }| {
                Ok(games.begin_temporary::<G>(prefix, &id, scenario::load(&text)?, text))
            },
            open: |games, id| {
                let typed = games.find_as::<G>(id)?;
                Ok(OpenedGame {
                    room_language: typed.game.language(),
                    console: Box::new(|| play_game(typed)),
                })
            },
        }
    }
}

pub fn find(game: &str) -> Option<GameEntry> {
    ALL.into_iter().find(|entry| entry.id == game)
}
