//! Why not, in a sentence.

use std::fmt;

use super::dice_text;
use crate::engine::count_of;
use crate::games::run::{Refusal, Standing};

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        use Refusal::*;
        out.write_str(match *self {
            DiceLeft(count) => {
                return write!(out, "The run cannot end with {} in the job pool.", dice_text(count));
            }
            Unshared(count) => {
                return write!(out, "There is still {} to hand out.", count_of(count, "result"));
            }
            Halted(kind) => kind.refusal(),
            NotNow | Unavailable(Standing::Ready) => "That belongs to another part of the run.",
            NoSuchRunner => "There is no such runner.",
            NeedsName => "Give the runner a name.",
            NameTaken => "The roster already has a runner of that name.",
            AlreadyHired => "That runner is already on this job.",
            CrewFull => "Eight runners are as many as a job can take.",
            Unavailable(Standing::LyingLow) => {
                "That runner is lying low, and misses this run. Anyone may take them up for the next."
            }
            Unavailable(Standing::Retired) => "That runner has retired, and their sheet is given up.",
            Unavailable(Standing::Dead) | IsDead => "That runner is dead.",
            AnswersFirst => "The new runner answers the three questions and adds a die first.",
            FirstDieFirst => "The job pool starts with one die of your choosing.",
            NobodyHired => "Hire at least one runner.",
            TooManyDice => "A run holds 60 dice at most.",
            WrongObstacle => "That obstacle is another die’s, or of another colour.",
            NotInJobPool => "That die is not in the job pool.",
            NobodyLeft => "Nobody is left alive to do it. Call off the run, or hire another runner.",
            NotOnTwoDice => "Two dice show from 2 to 12.",
            NoMiss => "Hazard pay follows a move that comes to 6 or less.",
            HazardPaid => "That miss has already added its die.",
            Personal => "That is a personal prize, and stays with the runner who grabbed it.",
            SideJobGrade => "A side job is red or black.",
            SideJobDice => "A side job adds from one to three dice.",
            NoSuchSideJob => "That side job is not open.",
            SideJobUnfinished => "The side job still has a die in the job pool.",
            SideJobOpen => "Finish or abandon the side job first.",
            NotOnTheDie => "A die shows from 1 to 6.",
            StillToRoll => "The payoff pool still has a die to roll.",
            NoResult => "That die has paid nothing yet.",
            CutTooSmall => "To retire, a runner’s cut must hold street change or better.",
            NoAnswer => "To retire, a runner must have found an answer to what keeps them in this life.",
            ChooseFirst => "Ask whether they retire, keep running or lie low.",
            OnlyThoseWhoRun => "Only a runner who keeps running buys upgrades.",
            NothingToSpend => "This runner has no cut to spend.",
            NeedsUpgrade => "Say what the upgrade is.",
        })
    }
}
