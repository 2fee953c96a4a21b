//! Why an action cannot be taken.

use super::{Role, Side, Verb};
use crate::engine::{self, HaltKind, Rule};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The action belongs to another step.
    NotNow,
    NotInCase,
    Halted(HaltKind),
    ImPlaysThatSide(Side),
    TableSize,
    NotTheirVerb {
        role: Role,
        verb: Verb,
    },
    SealFirst,
    NoTimer,
    OpeningFirst,
    NotTheirTurn(Side),
    ResultFirst,
    NoActionsLeft(Role),
    NoLookupsLeft,
    NoRollsLeft,
    NominateFirst,
    TooManyPlans,
    NeverRolled(Verb),
    NotNominated(Verb),
    AlreadySwapped,
    TargetFollowsTier,
    NoSuchFace(u8),
    NeedsObject(Verb),
    NotTiedToVerb(Verb),
    NotHidden,
    CoverSpent,
    CoverIsForScoring,
    CoverNeedsTwoRolls,
    CoverIsRolled,
    CannotHoldCover(Role),
    CoveredMoveFirst,
    AlreadyQuestioned,
    CallSpent(Side),
    CallOutsideRound,
    CallOpen,
    TooManyFingers {
        most: u8,
    },
    WrongTopic,
    GateUnmet,
    NotClueLeader,
    WouldNotHaveStopped,
    HireGone,
    OffTheTrack,
    CaseOver,
}

impl engine::Refusal for Refusal {
    fn halted(kind: HaltKind) -> Refusal {
        Refusal::Halted(kind)
    }

    fn rule(&self) -> Rule {
        use Refusal::*;
        let number = match self {
            ImPlaysThatSide(_) => 1,
            TableSize => 2,
            SealFirst | NotInCase => 3,
            NoTimer | Halted(HaltKind::Break) => 4,
            Halted(HaltKind::XCard) | OpeningFirst => 6,
            NotNow | NotTheirTurn(_) | ResultFirst => 7,
            NoActionsLeft(_) => 8,
            NoLookupsLeft => 9,
            NoRollsLeft => 10,
            NominateFirst | TooManyPlans | NeverRolled(_) | NotNominated(_) | AlreadySwapped => 11,
            TargetFollowsTier | NoSuchFace(_) => 12,
            NotTiedToVerb(_) => 14,
            NeedsObject(_) | NotHidden => 15,
            CoverSpent | CoverIsForScoring | CoverNeedsTwoRolls | CoverIsRolled | CannotHoldCover(_)
            | CoveredMoveFirst => 17,
            OffTheTrack => 18,
            AlreadyQuestioned => 19,
            NotClueLeader => 28,
            CallSpent(_) | CallOutsideRound | CallOpen => 29,
            TooManyFingers { .. } => 31,
            WrongTopic => 32,
            GateUnmet => 33,
            WouldNotHaveStopped => 34,
            HireGone => 36,
            CaseOver => 37,
            NotTheirVerb { .. } => 41,
        };
        Rule('C', number)
    }
}
