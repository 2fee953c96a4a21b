//! What has happened. Saves hold these, so a released shape never changes.

use serde::{Deserialize, Serialize};

use super::{Call, Change, Named, Outcome, Purchase, Sheet, Throw};
use crate::engine::Id;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Event {
    Began,
    Framed(Option<Id>),
    /// A call exhausts the tag and spends the drive.
    Called(Call),
    Thrown(Throw),
    DoubledDown(Throw),
    Kept {
        outcome: Outcome,
        earned: u16,
    },
    /// `subject` is the name of the tag or the sheet that it is for.
    Bought {
        purchase: Purchase,
        subject: String,
        price: u8,
    },
    TensionSpent(u8),
    /// The roll is over, with so many boons or banes unspent.
    Settled {
        is_success: bool,
        unspent: u16,
    },
    /// Stress is coming to a side sheet, and somebody may yet take it instead.
    Threatened {
        sheet: Named,
        amount: u8,
        roller: Option<Id>,
    },
    Stressed {
        character: Named,
        amount: u8,
        instead_of: Option<String>,
    },
    WentOut(Named),
    Rested(Named),
    Awarded(Vec<Named>),
    Raised {
        payer: Named,
        sheet: Named,
        tag: u8,
        name: String,
        stars: u8,
        price: u8,
    },
    TagBought {
        character: Named,
        name: String,
        price: u8,
    },
    Written {
        sheet: Sheet,
        is_new: bool,
    },
    Removed(Named),
    Ended,
    Closed,
    /// `subject` is the name of the tag or the sheet that it changes, if there is one.
    Overridden {
        change: Change,
        subject: String,
        reason: String,
    },
}
