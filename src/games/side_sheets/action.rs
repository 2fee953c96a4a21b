//! What the GM can ask for.

use serde::{Deserialize, Serialize};

use super::{Count, Outcome, Sheet};
use crate::engine::Id;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Leaves the opening, keeps a result, stops spending, or closes the evening.
    Continue,
    /// Puts a situation on the table, or takes it off.
    Frame(Option<Id>),
    Call(Plan),
    Throw(Die),
    DoubleDown(Die),
    Buy(Purchase),
    /// One tension: as a bane of the failure at hand, or between rolls on a twist in the story.
    SpendTension,
    /// Stress between rolls.
    Inflict {
        sheet: Id,
        amount: u8,
        source: Source,
    },
    /// Who takes a side sheet's stress: that sheet, or a character in its place.
    Bear(Id),
    Rest(Id),
    /// One experience, to one character or to all.
    Award(Option<Id>),
    Raise {
        payer: Id,
        sheet: Id,
        tag: u8,
    },
    BuyTag {
        sheet: Id,
        name: String,
    },
    /// A new sheet, or a new version of the one with its id.
    Write(Sheet),
    Remove(Id),
    EndEvening,
    /// With a reason, which may be empty.
    Override(Change, String),
}

/// A roll as it is being put together.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    pub roller: Id,
    pub sheet: Id,
    /// Places on that sheet.
    pub stat: u8,
    pub tag: Option<u8>,
    pub is_poor_fit: bool,
    pub drive: u8,
    pub difficulty: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Die {
    App,
    Face(u8),
}

/// What boons and banes buy (S9).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Purchase {
    /// A sheet, and the tag's place on it.
    RecoverTag(Id, u8),
    GainDrive,
    RecoverStress,
    InflictStress,
    AddTension,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Story,
    Tension,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Change {
    Count(Id, Count, u8),
    Tension(u8),
    /// The boons or banes that are left to spend.
    Purse(u16),
    Outcome(Outcome),
    Exhausted(Id, u8, bool),
    Out(Id, bool),
    /// Drops the roll, the stress or the situation at hand. What was spent on it stays spent.
    Drop,
    /// Leaves out the situation, and keeps the roll that was thrown for it.
    LeaveOut,
}

impl Purchase {
    pub fn takes_boons(&self) -> bool {
        !matches!(self, Purchase::InflictStress | Purchase::AddTension)
    }
}
