//! What is settled before the day.

use serde::{Deserialize, Serialize};

use super::{Day, MOST_TURNS};
use crate::engine::{Validation, within};

pub const PLAYERS: (u8, u8) = (10, 40);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub players: u8,
    /// As planned. Control may end sooner, or add more (F5).
    pub turns: u8,
    pub dealer: Dealer,
    pub shutdown: ShutdownHand,
    #[serde(default)]
    pub failed_start: FailedStart,
    /// Names by district, which may be empty.
    pub crew: [String; 5],
    pub councillors: [String; 5],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Dealer {
    App,
    /// Control deals real cards and enters what was drawn. The app's counts are true, and its order is not.
    Control,
}

/// F18.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ShutdownHand {
    ByReversedPlace,
    ByStartUpPlace,
}

/// F18.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum FailedStart {
    #[default]
    IsNoStall,
    IsStall,
}

impl Setup {
    pub fn usual(day: &Day) -> Setup {
        Setup {
            players: 25,
            turns: day.turns.len().min(MOST_TURNS.into()) as u8,
            dealer: Dealer::App,
            shutdown: ShutdownHand::ByReversedPlace,
            failed_start: FailedStart::IsNoStall,
            crew: Default::default(),
            councillors: Default::default(),
        }
    }

    pub(super) fn check(&self) -> Validation {
        within(self.turns.into(), 1, MOST_TURNS.into())
    }
}
