//! What has happened. The stored shape is a promise: add variants and defaulted fields, and migrate
//! anything else.

use serde::{Deserialize, Serialize};

use super::{
    Cards, Change, Colour, Crewing, District, End, Motion, News, Number, Pile, Post, Run, Signal, Station,
    Supplied, Tally, Use,
};
use crate::engine::{Millis, Moment};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Event {
    Briefed,
    PostsDealt([Post; 5]),
    ClockSet(Run),
    /// The clock runs by itself, so these two are recorded with the next action. `played` is when they happened.
    TurnBegan {
        turn: u8,
        played: Millis,
    },
    DayEnded {
        played: Millis,
    },
    EpilogueTold,
    FinalTurnAnnounced(u8),
    Queued {
        news: News,
        turn: u8,
    },
    Announced(News),
    ClockShared {
        origin: Moment,
    },

    Drafted(String),
    Approved {
        policy: Number,
        by: District,
    },
    Amended {
        policy: Number,
        words: String,
    },
    Withdrawn(Number),
    Chaired(District),
    OrderFixed(Vec<Number>),
    /// With no `tally`, an override settled it.
    PolicyVoted {
        policy: Number,
        tally: Option<Tally>,
        passed: bool,
    },
    CouncilGained(Vec<District>),
    /// The vote that they had gained by was overturned.
    CouncilLost(Vec<District>),
    Relayed(Number),

    CrewVoted {
        motion: Motion,
        tally: Tally,
    },
    ConfidenceVoted(Tally),
    ElectionHeld {
        votes: [Option<District>; 5],
        powers: [u8; 5],
    },
    Tied(Vec<District>),
    SentUp {
        acting: District,
    },
    CouncilChose(District),
    ContestSettled {
        captain: District,
        gained: Vec<District>,
    },

    Crewed(Station, Crewing),
    Readied(Station),
    Moved {
        from: Pile,
        cards: Cards,
        to: Pile,
        end: End,
    },
    Shuffled(Pile, Cards),
    Arranged(Station, Cards),
    /// A draw that was due has been made.
    Drew {
        to: Pile,
        cards: Cards,
    },
    StartUpCalled,
    Swapped {
        station: Station,
        got: Colour,
    },
    Drove(Drive),
    Damaged {
        station: Station,
        reds: u8,
        supplied: Supplied,
    },
    /// The supply had no card to add, so a green was removed (F19).
    SupplyShort(Station),
    CardsPutAway,

    OptedIn {
        station: Station,
        from_repair_deck: bool,
        faces: [u8; 2],
    },
    DiscardsChosen(u8),
    Traded {
        from: Station,
        to: Station,
    },
    RedsKept(Station, bool),
    Repaired {
        station: Station,
        is_online: bool,
    },
    OfflineCleared(Station),

    Wagered {
        players: [Station; 2],
        stakes: [u8; 2],
        faces: [u8; 2],
    },
    ToppedUp {
        station: Station,
        cards: u8,
        supplied: Supplied,
    },
    Bid(u8, Colour),
    Called,
    Shown(Station, Cards),
    Won {
        winner: Station,
        greens: u8,
    },

    SignalSet(Signal),
    ContactMade,
    Posted(String),
    LettersOpened(Number),
    Delivered(Vec<String>),
    WentOutside(District),
    CameIn(District),
    TransferRequested(District),
    TransferAnswered {
        member: District,
        newcomer: Option<String>,
    },
    Transferred(District),
    Used(Use),

    Overridden {
        change: Change,
        reason: String,
    },
}

/// What became of a turn's Manoeuvring phase.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Drive {
    Moved,
    Stalled,
    FailedToStart,
    RepairedInstead,
}
