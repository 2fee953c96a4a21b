//! Each game's screens, and the one list of them.

mod comrades;
pub mod fault;
mod management;
mod run;
mod side_sheets;

use std::rc::Rc;

use runsheet::games::comrades::Comrades;
use runsheet::games::fault::Fault;
use runsheet::games::management::Management;
use runsheet::games::run::Run;
use runsheet::games::side_sheets::SideSheets;
use runsheet::scenario;
use runsheet::storage::library::ScenarioFile;
use runsheet::storage::store::{REHEARSAL, TRIAL};

use super::console::{self, Console, NewGame, PlayContext, Scenes, Screens};
use super::navigation::Page;
use crate::platform::page;

pub const ALL: [GameScreens; 5] = [
    GameScreens::of::<Management>(),
    GameScreens::of::<Comrades>(),
    GameScreens::of::<Fault>(),
    GameScreens::of::<Run>(),
    GameScreens::of::<SideSheets>(),
];

/// A game's screens with their types erased, and what Home says of it.
#[derive(Clone, Copy)]
pub struct GameScreens {
    pub id: &'static str,
    pub name: &'static str,
    pub pitch: &'static str,
    pub table_size: &'static str,
    pub mark: &'static str,
    pub is_exercise: bool,
    pub players: (u8, u8),
    set_up: fn(ScenarioFile) -> Result<Rc<dyn Page>, String>,
    /// Takes the prefix of the game's id, and gives its address.
    begin_temporary: fn(&str, ScenarioFile) -> Result<String, String>,
    scenes: fn(Console) -> Scenes,
}

impl GameScreens {
    const fn of<G: Screens>() -> GameScreens {
        GameScreens {
            id: G::ID,
            name: G::NAME,
            pitch: G::PITCH,
            table_size: G::TABLE_SIZE,
            mark: G::MARK,
            is_exercise: G::IS_EXERCISE,
            players: G::PLAYERS,
            set_up: |ScenarioFile { id, text, .. }| {
                Ok(G::set_up(NewGame::new(id, scenario::load(&text)?, &text)))
            },
            begin_temporary: |prefix, ScenarioFile { id, text, .. }| {
                Ok(console::begin_temporary::<G>(prefix, &id, scenario::load(&text)?, text))
            },
            scenes: PlayContext::<G>::scenes,
        }
    }
}

pub fn find(game: &str) -> Option<GameScreens> {
    ALL.into_iter().find(|screens| screens.id == game)
}

pub fn set_up(scenario_file: ScenarioFile) -> Result<Rc<dyn Page>, String> {
    (game_of(&scenario_file)?.set_up)(scenario_file)
}

pub fn trial(scenario_file: ScenarioFile) -> Result<(), String> {
    (game_of(&scenario_file)?.begin_temporary)(TRIAL, scenario_file).map(|address| page::go_to(&address))
}

/// Begins a rehearsal, and gives its address.
pub fn rehearse(scenario_file: ScenarioFile) -> Result<String, String> {
    if !runsheet::games::GAMES.has_rehearsal(&scenario_file.card.game) {
        return Err("its game has no simulated players".to_owned());
    }
    (game_of(&scenario_file)?.begin_temporary)(REHEARSAL, scenario_file)
}

pub fn scenes(console: &Console) -> Scenes {
    match find(console.session().game()) {
        Some(game) => (game.scenes)(console.clone()),
        None => Box::new(|| None),
    }
}

fn game_of(scenario_file: &ScenarioFile) -> Result<GameScreens, String> {
    find(&scenario_file.card.game).ok_or_else(|| format!("there is no game “{}”", scenario_file.card.game))
}
