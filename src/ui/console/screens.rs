//! What a game supplies to the console.

use std::rc::Rc;

use runsheet::registry::CompleteGame;

use super::{NewGame, PlayContext, Scene};
use crate::ui::components::View;
use crate::ui::navigation::Page;

pub trait Screens: CompleteGame {
    /// What the game is, in a sentence for Home.
    const PITCH: &'static str;
    const TABLE_SIZE: &'static str;

    /// What has been tapped on a step and is not yet an action.
    type Picks: Clone + Default + 'static;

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
