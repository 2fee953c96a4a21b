//! Why an action is refused, and the rule behind it.

use super::Standing;
use crate::engine::{self, HaltKind, Rule};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Halted(HaltKind),
    NotNow,
    NoSuchRunner,
    NeedsName,
    NameTaken,
    AlreadyHired,
    CrewFull,
    Unavailable(Standing),
    AnswersFirst,
    FirstDieFirst,
    NobodyHired,
    TooManyDice,
    WrongObstacle,
    NotInJobPool,
    DiceLeft(usize),
    NobodyLeft,
    NotOnTwoDice,
    NoMiss,
    HazardPaid,
    Personal,
    SideJobGrade,
    SideJobDice,
    NoSuchSideJob,
    SideJobUnfinished,
    SideJobOpen,
    NotOnTheDie,
    StillToRoll,
    NoResult,
    IsDead,
    Unshared(usize),
    CutTooSmall,
    NoAnswer,
    ChooseFirst,
    OnlyThoseWhoRun,
    NothingToSpend,
    NeedsUpgrade,
}

impl engine::Refusal for Refusal {
    fn halted(kind: HaltKind) -> Refusal {
        Refusal::Halted(kind)
    }

    fn rule(&self) -> Rule {
        use Refusal::*;
        let number = match self {
            Halted(_)
            | NotNow
            | NoSuchRunner
            | NeedsName
            | NameTaken
            | AlreadyHired
            | CrewFull
            | AnswersFirst
            | NobodyHired
            | Unavailable(Standing::Ready) => 1,
            FirstDieFirst | TooManyDice => 2,
            WrongObstacle => 3,
            NotInJobPool | DiceLeft(_) | NobodyLeft => 4,
            NotOnTwoDice => 5,
            NoMiss | HazardPaid => 6,
            Personal => 7,
            SideJobGrade | SideJobDice | NoSuchSideJob | SideJobUnfinished | SideJobOpen => 8,
            NotOnTheDie | StillToRoll => 9,
            NoResult | IsDead | Unshared(_) | Unavailable(Standing::Dead) => 10,
            CutTooSmall | NoAnswer | ChooseFirst | Unavailable(Standing::Retired) => 11,
            OnlyThoseWhoRun | NothingToSpend | NeedsUpgrade => 12,
            Unavailable(Standing::LyingLow) => 13,
        };
        Rule('R', number)
    }
}
