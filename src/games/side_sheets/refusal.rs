//! Why an action cannot be taken.

use crate::engine::{self, HaltKind, Rule};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Halted(HaltKind),
    OpeningFirst,
    EveningOver,
    RollUnderWay,
    NoRoll,
    ThrowFirst,
    AlreadyThrown,
    NoSuchSituation,

    NoSuchSheet,
    NoSuchRating,
    NotACharacter,
    NotASideSheet,
    NeedsName,
    NeedsStat,
    NeedsOwner,
    StarsOutOfRange,
    SheetIsFull,
    TooManySheets,
    LastCharacter,
    KindIsFixed,
    CountOutOfRange,

    NotAnOwner,
    Exhausted,
    /// With what the roller has.
    TooLittleDrive(u8),
    /// With the limit.
    TooMuchDrive(u8),
    NoSuchFace,
    NoSuchDifficulty,
    ResultIsKept,

    IsOut,
    StressFirst,
    NoStressDue,
    OnlyTheRoller,
    NothingToRest,

    NothingToSpend,
    /// Whether it is boons that it takes.
    WrongPurse(bool),
    TooDear {
        price: u8,
        left: u16,
    },
    NotThisRollsTag,
    NotExhausted,
    NoStress,
    TooLittleTension,

    PayerIsNoOwner,
    TooLittleExperience {
        price: u8,
        has: u8,
    },
    FiveStars,
    OnlyTheGmAddsTags,
}

impl engine::Refusal for Refusal {
    fn halted(kind: HaltKind) -> Refusal {
        Refusal::Halted(kind)
    }

    fn rule(&self) -> Rule {
        use Refusal::*;
        let number = match self {
            Halted(_) | OpeningFirst | EveningOver | NoSuchSituation | NoSuchSheet | NoSuchRating
            | NotACharacter | NotASideSheet | NeedsName | NeedsStat | NeedsOwner | StarsOutOfRange
            | SheetIsFull | TooManySheets | LastCharacter | KindIsFixed | CountOutOfRange => 1,
            NotAnOwner => 2,
            Exhausted | TooLittleDrive(_) | TooMuchDrive(_) => 3,
            RollUnderWay | NoRoll | ThrowFirst | NoSuchFace => 4,
            NoSuchDifficulty => 5,
            AlreadyThrown | ResultIsKept => 6,
            IsOut | StressFirst | NoStressDue | OnlyTheRoller => 7,
            NothingToRest => 8,
            NothingToSpend
            | WrongPurse(_)
            | TooDear { .. }
            | NotThisRollsTag
            | NotExhausted
            | NoStress
            | TooLittleTension => 9,
            PayerIsNoOwner | TooLittleExperience { .. } | FiveStars | OnlyTheGmAddsTags => 10,
        };
        Rule('S', number)
    }
}
