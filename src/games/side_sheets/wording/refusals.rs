//! Each refusal as the sentence that the GM reads.

use std::fmt;

use crate::games::side_sheets::{
    DIFFICULTIES, MOST_COUNTED, MOST_RATINGS, MOST_SHEETS, MOST_STARS, PLAYERS, Refusal,
};

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        use Refusal::*;
        let fixed = match self {
            Halted(kind) => kind.refusal(),
            OpeningFirst => "Begin the evening first.",
            EveningOver => "Play is over for this evening.",
            RollUnderWay => "Finish the roll first.",
            NoRoll => "No roll has been called.",
            ThrowFirst => "Throw the die first.",
            AlreadyThrown => "The die has been thrown. Only doubling down throws it again.",
            NoSuchSituation => "This cast has no such situation.",

            NoSuchSheet => "There is no such sheet.",
            NoSuchRating => "That sheet has no such stat or tag.",
            NotACharacter => {
                "That takes a player character. A side sheet has no experience, drive or stress."
            }
            NotASideSheet => "Only a side sheet is turned face down.",
            NeedsName => "The sheet needs a name, and so does each stat and tag.",
            NeedsStat => "A sheet needs a stat to roll with.",
            NeedsOwner => "A side sheet needs an owner.",
            StarsOutOfRange => {
                return write!(out, "A stat has 0 to {MOST_STARS} stars, and a tag 1 to {MOST_STARS}.");
            }
            SheetIsFull => {
                return write!(out, "A sheet has room for {MOST_RATINGS} stats and {MOST_RATINGS} tags.");
            }
            TooManySheets => {
                return write!(
                    out,
                    "There is room for {} characters, and {MOST_SHEETS} sheets in all.",
                    PLAYERS.1
                );
            }
            LastCharacter => "The story needs at least one player character.",
            KindIsFixed => "A character cannot become a side sheet, nor a side sheet a character.",
            CountOutOfRange => return write!(out, "That is out of range. No count passes {MOST_COUNTED}."),

            NotAnOwner => "Only an owner can act through a side sheet, or for it.",
            Exhausted => "That tag is exhausted. Boons or a rest will recover it.",
            TooLittleDrive(has) => return write!(out, "The roller has {has} drive."),
            TooMuchDrive(most) => {
                return write!(out, "A character spends {most} drive at most on their own sheet.");
            }
            NoSuchFace => "A d20 shows 1 to 20.",
            NoSuchDifficulty => {
                return write!(out, "A difficulty is from {} to {}.", DIFFICULTIES.0, DIFFICULTIES.1);
            }
            ResultIsKept => "The result has been kept. Undo that to change it.",

            IsOut => "That sheet is face down until it rests.",
            StressFirst => "Settle who takes the stress first.",
            NoStressDue => "No side sheet is facing stress.",
            OnlyTheRoller => "Only the roller may take the stress in the side sheet's place.",
            NothingToRest => "That sheet has nothing to recover.",

            NothingToSpend => "There are no boons or banes to spend.",
            WrongPurse(true) => "That takes boons, which come from a success.",
            WrongPurse(false) => "That goes with banes, which come from a failure.",
            TooDear { price, left } => return write!(out, "That costs {price}, with {left} left to spend."),
            NotThisRollsTag => {
                "Boons recover the roller's tags, and those of the sheet that was rolled through."
            }
            NotExhausted => "That tag is not exhausted.",
            NoStress => "The roller has no stress to recover.",
            TooLittleTension => "There is not enough tension.",

            PayerIsNoOwner => {
                "Experience raises a character's own tags, and those of a side sheet that they own."
            }
            TooLittleExperience { price, has } => {
                return write!(out, "That costs {price} experience, and they have {has}.");
            }
            FiveStars => "Experience takes a tag no further than five stars.",
            OnlyTheGmAddsTags => "Only the GM gives a side sheet a new tag, by changing the sheet.",
        };
        out.write_str(fixed)
    }
}
