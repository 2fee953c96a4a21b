//! The facts of a run. Saves hold these, so variants may be added and none may change.

use serde::{Deserialize, Serialize};

use super::{Change, Future, Grade, Hurdle, Move, Pay, Payout, Source, Stage};
use crate::engine::Id;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Event {
    Reached(Stage),
    /// A runner past the end of the roster is new to it.
    Hired {
        runner: usize,
        name: String,
        trade: String,
    },
    Answered {
        who: Who,
        player: String,
        answers: [String; 3],
    },
    DieAdded {
        grade: Grade,
        source: Source,
        obstacle: Option<Id>,
    },

    Faced {
        die: usize,
        grade: Grade,
        hurdle: Hurdle,
    },
    Moved(Move),
    Overcame {
        die: usize,
        grade: Grade,
    },
    Withdrawn {
        die: usize,
        grade: Grade,
    },
    Grabbed {
        who: Who,
        grade: Grade,
        what: String,
    },
    SideJobTaken {
        written: Option<Id>,
        grade: Grade,
    },
    SideJobFinished {
        number: usize,
        grade: Grade,
    },
    SideJobAbandoned(usize),
    Died(Who),

    PayoffRolled {
        die: usize,
        grade: Grade,
        face: u8,
        payout: Payout,
    },
    Given {
        die: usize,
        pay: Pay,
        who: Who,
    },

    Chose {
        who: Who,
        future: Future,
        best: Option<Pay>,
    },
    Bought {
        who: Who,
        upgrade: String,
    },
    HandedIn(Who),
    Settled(usize),

    /// `about` is the name of the runner whom it concerns, if any.
    Overridden {
        change: Change,
        about: String,
        reason: String,
    },
}

/// One of the crew, with the name that the log gives them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Who {
    pub seat: usize,
    pub name: String,
}
