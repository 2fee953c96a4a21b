//! What a game supplies to the console.

use std::rc::Rc;

use runsheet::registry::CompleteGame;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{NewGame, Panel, PlayContext, Scene};
use crate::ui::components::View;
use crate::ui::navigation::Page;

pub trait Screens: CompleteGame {
    /// What the game is, in a sentence for Home.
    const PITCH: &'static str;
    const TABLE_SIZE: &'static str;
    /// The game's mark on Home, as the strokes of an SVG path 24 units square.
    const MARK: &'static str;
    /// Home lists the security exercises ahead of the other games.
    const IS_EXERCISE: bool = false;
    /// The game's own panels, so that a reload can reopen one.
    const PANELS: &'static [Panel] = &[];

    /// What has been tapped on a step and is not yet an action.
    type Picks: Clone + Default + Serialize + DeserializeOwned + 'static;

    /// What an override may change.
    type Change;

    fn set_up(game: NewGame<Self>) -> Rc<dyn Page>;

    /// Differs between any two steps. Picks last as long as it stays the same.
    fn step_key(context: &PlayContext<Self>) -> String;

    fn scene(context: &PlayContext<Self>) -> Scene;

    /// The body of the Override sheet.
    fn overrides(context: &PlayContext<Self>) -> Vec<View>;

    fn overriding(change: Self::Change, reason: String) -> Self::Action;
}
