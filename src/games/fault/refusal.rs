//! Why an action cannot be taken.

use super::{Phase, Specialisation, Station};
use crate::engine::{self, HaltKind, Rule};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Halted(HaltKind),
    BriefingFirst,
    /// The clock runs on by itself.
    ClockRuns,
    DayOver,
    /// With the rule that keeps the action to that phase.
    WrongPhase(Phase, u8),
    OffTheSchedule,
    FinalTurnAnnounced,
    NothingToAnnounce,
    NoSuchCrisis,

    NotOpen,
    AlreadyApproved,
    NotApproved,
    OrderIsFixed,
    OrderFirst,
    NotTheAgenda,
    Absent(Specialisation),
    OutOfOrder,
    NotADecree,

    ContestOpen,
    NoElection,
    NoVotes,
    NoTie,
    WaitsOnCouncil,
    CaptainStaysOn,
    NeedsThirdPlayer,
    NoMajority,

    CaptainStandsInOnce,
    Uncrewed(Station),
    IsOutside(Station),
    NotReady(Station),
    AlreadyTried,
    CardsInPlay,
    /// With the rule of what would have to be in play.
    NotInPlay(u8),
    DrawFirst,
    NoDrawDue,
    AppDeals,
    EnterCards(u8),
    NotInPile,
    NoRedToSwap,
    RepairDeckEmpty,
    NotTheSameCards,
    FailedIsNoStall,
    TooManyReds(Station),

    NoSuchFace,
    AlreadyRepaired,
    TradingHasBegun,
    TooManyDiscards,
    NotTakingPart,
    EngineerOnly,
    RepairDeckKeepsItsSize,
    NotOffline,

    NeedsTwoPlayers,
    ThrowAgain,
    BidHigher {
        least: u8,
        most: u8,
    },
    BidFirst,

    NeedsAddressee,
    NoLetters,
    SignalTooWeak,
    RestSpent,
    TellTheEngineer,
    SomeoneIsOutside,
    NobodyIsOutside,
    NoSignal,
    AlreadyInContact,
    NoContact,
    TransferUnderWay,
    NoAnswerDue,
}

impl engine::Refusal for Refusal {
    fn halted(kind: HaltKind) -> Refusal {
        Refusal::Halted(kind)
    }

    fn rule(&self) -> Rule {
        use Refusal::*;
        let number = match self {
            BriefingFirst => 1,
            Halted(_) | ClockRuns => 2,
            OffTheSchedule => 3,
            DayOver | FinalTurnAnnounced => 5,
            NotOpen | AlreadyApproved | NotApproved | OrderIsFixed | OrderFirst | NotTheAgenda
            | Absent(_) | OutOfOrder => 6,
            NothingToAnnounce | NoSuchCrisis | NotADecree => 8,
            ContestOpen | NoElection | NoVotes => 11,
            NoTie | WaitsOnCouncil | CaptainStaysOn | NeedsThirdPlayer | NoMajority => 12,
            CaptainStandsInOnce | Uncrewed(_) => 14,
            NotReady(_) | AlreadyTried | DrawFirst | NoDrawDue | AppDeals | EnterCards(_) => 15,
            NoRedToSwap | RepairDeckEmpty => 16,
            CardsInPlay | NotTheSameCards => 17,
            FailedIsNoStall => 18,
            NotInPile => 19,
            TooManyReds(_) => 20,
            NoSuchFace | AlreadyRepaired | TradingHasBegun | TooManyDiscards | NotTakingPart => 21,
            NotOffline => 22,
            EngineerOnly | RepairDeckKeepsItsSize => 23,
            NeedsAddressee | NoLetters | SignalTooWeak => 24,
            IsOutside(_) | RestSpent | TellTheEngineer | SomeoneIsOutside | NobodyIsOutside => 25,
            NeedsTwoPlayers | ThrowAgain | BidHigher { .. } | BidFirst => 26,
            NoSignal | AlreadyInContact | NoContact => 28,
            TransferUnderWay | NoAnswerDue => 29,
            WrongPhase(_, rule) | NotInPlay(rule) => *rule,
        };
        Rule('F', number)
    }
}
