//! The games, and the one list of them.

pub mod comrades;
pub mod fault;
pub mod management;
pub mod run;
pub mod side_sheets;

use crate::registry::GameList;

pub const GAMES: GameList = GameList(&[
    &management::Management,
    &comrades::Comrades,
    &fault::Fault,
    &run::Run,
    &side_sheets::SideSheets,
]);
