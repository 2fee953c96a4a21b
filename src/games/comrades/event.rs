//! What has happened. The stored shape is a promise: add variants and defaulted fields, and migrate
//! anything else.

use serde::{Deserialize, Serialize};

use super::case::HIRES;
use super::{
    Answer, CallOutcome, Change, Deed, EndReason, Free, Grounds, Opening, Page, Plan, Player, Role,
    RoundStep, Scripted, Side, Slot, Tier, Verb,
};
use crate::engine::Id;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Event {
    Seated {
        side: Side,
        players: Vec<Player>,
    },
    OpeningRead(Opening),
    PicksOpened {
        minutes: u8,
    },
    Sealed(Id),
    /// Minute 40 has passed (C5).
    CutOff {
        shortened: bool,
    },
    StageBegan(u8),
    RoundBegan {
        stage: u8,
        round: u8,
        tier: Tier,
    },
    StepReached(RoundStep),
    StageEnded,
    /// The result on screen has been read to the table.
    Told,

    Nominated {
        side: Side,
        plans: Vec<Plan>,
    },
    Swapped {
        index: u8,
        plan: Plan,
    },
    FreeAction {
        side: Side,
        free: Free,
    },
    MoveOpened(Scripted),
    /// With no `plan`, it covers the IM's scripted move.
    CoverRolled {
        holder: Role,
        plan: Option<Plan>,
        roll: Roll,
    },
    /// With no `actor`, it is the IM's scripted move.
    Acted {
        actor: Option<(u8, Role)>,
        deed: Deed,
        roll: Option<Roll>,
    },
    Answered(Answer),
    NothingOnFile,
    Drawn(Slot),
    Picked {
        slot: u8,
        item: Id,
    },
    FactRevealed {
        hire: Id,
        fact: Id,
    },
    Scouted {
        control: Id,
        live: bool,
    },
    ControlClosed(Id),
    Hopped(HopSource),
    ControlNamed(Id),
    TierCaused(TierCause),
    /// `value` is the true total, which Payoff may not show during a round (C18).
    Shifted {
        shift: Shift,
        value: u8,
    },

    CallMade {
        caller: Side,
        by_im: bool,
    },
    CallWaits(Side),
    CallVoided(Side),
    Counted([u8; HIRES]),
    Tied {
        pointers: u8,
        hires: Vec<Id>,
    },
    Accused {
        hire: Id,
        by_lot: bool,
    },
    AnsweredInMeeting(Answer),
    MeetingOver,
    LooksMarked(bool),
    GroundsGiven(Grounds),
    CallSettled(CallOutcome),
    CallClosed,

    Ended(EndReason),
    DebriefTurned {
        page: Page,
        minutes: u8,
    },
    Unsealed(Id),
    Overridden {
        change: Change,
        reason: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roll {
    pub target: u8,
    /// None if an override set the result.
    pub face: Option<u8>,
    pub real_die: bool,
    /// The IM set a target of their own.
    pub stuck: bool,
    pub success: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply {
    /// The line in the hire's innocent or persona file.
    Line {
        as_persona: bool,
    },
    NoLine,
    /// Money records open in stage 2.
    NotOnFile,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum HopSource {
    Move(Id),
    Play(Verb),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TierCause {
    Lookup,
    Scored(Verb),
    Failed(Verb),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Marker {
    Payoff,
    Exposure,
    Tier,
}

/// A marker's move as everyone sees it, with the cause that everyone may hear.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shift {
    pub marker: Marker,
    pub from: u8,
    pub to: u8,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    Scored,
    Closed,
    ExtraClose,
    Call,
    Wrongful,
    UncheckedStage,
    RoundEnd,
    Frozen,
    Lookup,
    /// The reason lies in the cell's move, and is secret until the debrief (C23).
    Sealed,
    Override,
}
