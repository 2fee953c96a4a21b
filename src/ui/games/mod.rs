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
use runsheet::storage::library::Volume;
use runsheet::storage::store::{REHEARSAL, TRIAL};

use super::console::{self, Console, NewGame, Scenes, Screens, Table};
use super::navigation::Page;
use crate::platform::page;

pub const ALL: [Cover; 5] = [
    Cover::of::<Management>(),
    Cover::of::<Comrades>(),
    Cover::of::<Fault>(),
    Cover::of::<Run>(),
    Cover::of::<SideSheets>(),
];

/// A game's screens with their types erased, and what Home says of it.
#[derive(Clone, Copy)]
pub struct Cover {
    pub id: &'static str,
    pub name: &'static str,
    pub pitch: &'static str,
    pub table_size: &'static str,
    pub players: (u8, u8),
    set_up: fn(Volume) -> Result<Rc<dyn Page>, String>,
    /// Takes the prefix of the game's id, and gives its address.
    begin_passing: fn(&str, Volume) -> Result<String, String>,
    scenes: fn(Console) -> Scenes,
}

impl Cover {
    const fn of<G: Screens>() -> Cover {
        Cover {
            id: G::ID,
            name: G::NAME,
            pitch: G::PITCH,
            table_size: G::TABLE_SIZE,
            players: G::PLAYERS,
            set_up: |Volume { id, text, .. }| Ok(G::set_up(NewGame::new(id, scenario::load(&text)?, &text))),
            begin_passing: |prefix, Volume { id, text, .. }| {
                Ok(console::begin_passing::<G>(prefix, &id, scenario::load(&text)?, text))
            },
            scenes: Table::<G>::scenes,
        }
    }
}

pub fn cover(game: &str) -> Option<Cover> {
    ALL.into_iter().find(|cover| cover.id == game)
}

pub fn set_up(volume: Volume) -> Result<Rc<dyn Page>, String> {
    (game_of(&volume)?.set_up)(volume)
}

pub fn trial(volume: Volume) -> Result<(), String> {
    (game_of(&volume)?.begin_passing)(TRIAL, volume).map(|address| page::go_to(&address))
}

/// Begins a rehearsal, and gives its address.
pub fn rehearse(volume: Volume) -> Result<String, String> {
    if !runsheet::games::GAMES.has_rehearsal(&volume.card.game) {
        return Err("its game has no simulated players".to_owned());
    }
    (game_of(&volume)?.begin_passing)(REHEARSAL, volume)
}

pub fn scenes(console: &Console) -> Scenes {
    match cover(console.session().game()) {
        Some(game) => (game.scenes)(console.clone()),
        None => Box::new(|| None),
    }
}

fn game_of(volume: &Volume) -> Result<Cover, String> {
    cover(&volume.card.game).ok_or_else(|| format!("there is no game “{}”", volume.card.game))
}
