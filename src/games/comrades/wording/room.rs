//! Lines for the table view. The IM's script shares those that are spoken too.

use super::{hire_name, side_name};
use crate::engine::Id;
use crate::games::comrades::{Case, Side};

pub(crate) const WELCOME: &str =
    "Nobody at your table is a traitor to it. Tap the X card, or say “X”, at any time. Nobody asks why.";
pub(crate) const MOVE_LAPSES: &str = "It gets nowhere this round.";

pub(crate) fn turn_title(side: Side) -> String {
    format!("{} acts", side_name(side).1)
}

pub(crate) fn unmasking(case: &Case, persona: &Id) -> String {
    format!("It was {}.", hire_name(case, persona))
}
