//! What a game supplies to the app, and the way from a game's id to it.

use std::rc::Rc;

use runsheet::engine::Game;
use runsheet::for_each_game;
use runsheet::formats::library::Volume;
use runsheet::formats::scenario;
use runsheet::formats::store::{REHEARSAL, TRIAL};
use runsheet::rehearsal;

use super::app::Page;
use super::play::{self, Console, NewGame, Scene, Table, View};
use crate::platform::page;

pub trait Screens: Game {
    /// What the game is, in a sentence for Home.
    const PITCH: &'static str;
    const TABLE_SIZE: &'static str;

    /// What has been tapped on a step and is not yet an action.
    type Picks: Clone + Default + 'static;

    /// What an override may change.
    type Change;

    fn set_up(game: NewGame<Self>) -> Rc<dyn Page>;

    /// Differs between any two steps. Picks last as long as it stays the same.
    fn step_key(table: &Table<Self>) -> String;

    fn scene(table: &Table<Self>) -> Scene;

    /// The body of the Override sheet.
    fn overrides(table: &Table<Self>) -> Vec<View>;

    fn overriding(change: Self::Change, reason: String) -> Self::Action;
}

pub struct Cover {
    pub id: &'static str,
    pub name: &'static str,
    pub pitch: &'static str,
    pub table_size: &'static str,
    pub players: (u8, u8),
}

pub fn covers() -> Vec<Cover> {
    let mut covers = Vec::new();
    for_each_game!(G => covers.extend([Cover {
        id: G::ID,
        name: G::NAME,
        pitch: G::PITCH,
        table_size: G::TABLE_SIZE,
        players: G::PLAYERS,
    }]));
    covers
}

pub fn cover(game: &str) -> Option<Cover> {
    covers().into_iter().find(|cover| cover.id == game)
}

pub fn set_up(Volume { id, card, text }: Volume) -> Result<Rc<dyn Page>, String> {
    for_each_game!(G => if card.game == G::ID {
        return Ok(G::set_up(NewGame::new(id, scenario::load(&text)?, &text)));
    });
    Err(format!("there is no game “{}”", card.game))
}

pub fn trial(volume: Volume) -> Result<(), String> {
    begin_passing(TRIAL, volume).map(|address| page::go_to(&address))
}

/// Begins a rehearsal, and gives its address.
pub fn rehearse(volume: Volume) -> Result<String, String> {
    if !rehearsal::is_offered(&volume.card.game) {
        return Err("its game has no simulated players".to_owned());
    }
    begin_passing(REHEARSAL, volume)
}

fn begin_passing(prefix: &str, Volume { id, card, text }: Volume) -> Result<String, String> {
    for_each_game!(G => if card.game == G::ID {
        return Ok(play::begin_passing::<G>(prefix, &id, scenario::load(&text)?, text));
    });
    Err(format!("there is no game “{}”", card.game))
}

/// A way to draw this console's game, which keeps the picks between drawings.
pub fn scenes(console: &Console) -> Box<dyn Fn() -> Option<Scene>> {
    for_each_game!(G => if console.session().game() == G::ID {
        return Table::<G>::scenes(console.clone());
    });
    Box::new(|| None)
}
