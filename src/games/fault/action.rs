//! What Control can ask for.

use serde::{Deserialize, Serialize};

use super::{
    Cards, Colour, Crewing, District, Phase, Pile, Post, Signal, Specialisation, Stance, Station, Track,
};
use crate::engine::{Id, Moment};

/// A policy or a letter, by its place among those of the day.
pub type Number = u16;
/// The faces of two real dice. With none, the app rolls.
pub type Throw = Option<[u8; 2]>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// The step of the briefing or the epilogue is done.
    Continue,
    /// Reads out the decrees and crises that are due.
    Announce,
    AnnounceFinalTurn,
    Queue(News),
    /// The crew's device has the clock. `origin` is when play would have begun had it never paused.
    ShareClock {
        origin: Moment,
    },

    Draft(String),
    Approve(Number, District),
    Amend(Number, String),
    Withdraw(Number),
    Chair(District),
    FixOrder {
        order: Vec<Number>,
        absent: Vec<Specialisation>,
    },
    Vote(Number, [Stance; 5]),
    Relay(Number),

    CrewVote(Motion, [Stance; 5]),
    /// Whether each has confidence in the Captain.
    Confidence([bool; 5]),
    /// Whom each votes for.
    Elect([Option<District>; 5]),
    SendUp {
        acting: Option<District>,
    },
    /// Whom each Councillor votes for.
    BreakTie([Option<District>; 5]),

    Crew(Station, Crewing),
    Ready(Vec<Station>),
    StartUp,
    /// The draw that is due. With real cards, these are what came up.
    Draw(Option<Cards>),
    /// The Engineer swaps a red in this hand. With real cards, the colour that came off the repair deck.
    Swap(Station, Option<Colour>),
    Arrange(Station, Cards),
    /// The hands of a start-up or a shutdown go under their decks.
    PutBack,
    Stall,
    /// How many reds each station removes.
    RepairInstead([u8; 4]),

    OptIn {
        station: Station,
        from_repair_deck: bool,
        throw: Throw,
    },
    /// So many of the cards that lie face down.
    DiscardBlind(u8),
    Trade {
        from: Station,
        to: Station,
        give: Colour,
        take: Option<Colour>,
    },
    /// Whether a hand that may discard its reds will keep them.
    KeepReds(Station, bool),
    FinishRepairs,
    ClearOffline(Station),

    Wager {
        players: [Station; 2],
        stakes: [u8; 2],
        throw: Throw,
    },
    Bid(u8, Colour),
    Call,

    SetSignal(Signal),
    MakeContact,
    /// A letter, by its addressee.
    Post(String),
    Deliver,
    GoOutside {
        member: District,
        engineer_told: bool,
    },
    ComeIn,
    RequestTransfer(District),
    /// With the name, which may be empty, of the surface player who agrees to swap.
    AnswerTransfer(District, Option<String>),
    /// For Control's private log.
    Use(Use),

    Override(Change, String),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum News {
    Crisis(Id),
    /// A crisis in Control's own words.
    Own(String),
    Decree(Number),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Motion {
    /// The motion's words, which need not have been typed.
    Own(String),
    OpenLetters,
}

/// A use of a station that Control has been told of (F14).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Use {
    pub member: District,
    pub station: Station,
    pub words: String,
}

/// An override: Control outranks the app.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Change {
    Extend {
        minutes: u8,
    },
    /// To this track's next phase. The other track gains the same time.
    MoveOn(Track),
    GoTo {
        turn: u8,
        phase: Phase,
    },
    SetTurns(u8),
    /// Until the turn ends, nothing is refused for being in the wrong phase.
    Leeway(bool),
    SetCouncilPower(District, u8),
    SetCrewPower(District, u8),
    SetPost(District, Post),
    SetPolicy {
        policy: Number,
        passed: bool,
    },
    /// A vote that Voting did not reach, held in whatever phase it is now.
    LateVote(Number, [Stance; 5]),
    /// Takes it out of the queue, or off the hall's screen, as after the X card.
    Drop(News),
    MoveCard {
        from: Pile,
        to: Pile,
        colour: Colour,
    },
    Shuffle(Pile),
    SetDepth(u8),
    /// Ends whatever is being played with cards, and puts the hands back, with whatever was discarded, traded or swapped.
    DropCards,
    DropContest,
    End,
}

impl Action {
    pub fn overriding(change: Change) -> Action {
        Action::Override(change, String::new())
    }
}
