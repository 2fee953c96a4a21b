//! Why not, in a sentence.

use std::fmt;

use super::{role_name, side_name, verb_name};
use crate::games::comrades::Refusal;

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Most have one name in them, which goes between the two halves.
        let (before, name, after) = match self {
            Refusal::NotNow => ("That belongs to another step.", "", ""),
            Refusal::NotInCase => ("The case has no such thing.", "", ""),
            Refusal::Halted(kind) => (kind.refusal(), "", ""),
            Refusal::ImPlaysThatSide(side) => {
                ("In this mode you play ", side_name(*side).0, ", from the case's script.")
            }
            Refusal::TableSize => ("A table has one to six players, each in a role of its own side.", "", ""),
            Refusal::NotTheirVerb { role, verb } => {
                return write!(
                    out,
                    "{} is not a verb of {}, and its own role is seated.",
                    verb_name(*verb),
                    role_name(*role)
                );
            }
            Refusal::SealFirst => ("The cell has to pick its persona first.", "", ""),
            Refusal::NoTimer => ("No timer is running.", "", ""),
            Refusal::OpeningFirst => ("Read the opening first. It tells the table about the X card.", "", ""),
            Refusal::NotTheirTurn(side) => (
                "This is not the turn of ",
                side_name(*side).0,
                ". The Company resolves first, and then the cell.",
            ),
            Refusal::ResultFirst => ("Read out this result first.", "", ""),
            Refusal::NoActionsLeft(role) => ("", role_name(*role), " has no actions left this round."),
            Refusal::NoLookupsLeft => ("The Company has no lookups left in this stage.", "", ""),
            Refusal::NoRollsLeft => {
                ("This table has no rolls left this round. A plainly plausible move needs none.", "", "")
            }
            Refusal::NominateFirst => {
                ("A table of six names its rolled actions before any resolves.", "", "")
            }
            Refusal::TooManyPlans => ("That is more rolled actions than the table has rolls.", "", ""),
            Refusal::NeverRolled(verb) => {
                ("", verb_name(*verb), " is not rolled now, so it needs no naming.")
            }
            Refusal::NotNominated(verb) => (
                "The table did not name ",
                verb_name(*verb),
                " for this player. It may swap one of those that it named.",
            ),
            Refusal::AlreadySwapped => ("The table has had its one swap this round.", "", ""),
            Refusal::TargetFollowsTier => ("The Company's target follows the tier.", "", ""),
            Refusal::NoSuchFace(face) => return write!(out, "A d20 has no {face}."),
            Refusal::NeedsObject(verb) => ("Tap what ", verb_name(*verb), " is aimed at."),
            Refusal::NotTiedToVerb(verb) => ("The case does not tie that control to ", verb_name(*verb), "."),
            Refusal::NotHidden => ("That is not among what is still hidden here.", "", ""),
            Refusal::CoverSpent => ("The cell has had its cover roll for this stage.", "", ""),
            Refusal::CoverIsForScoring => ("Cover is for a scoring move.", "", ""),
            Refusal::CoverNeedsTwoRolls => {
                ("Cover needs two of the round's rolls free: its own and the move's.", "", "")
            }
            Refusal::CoverIsRolled => ("Cover is always rolled.", "", ""),
            Refusal::CannotHoldCover(role) => {
                ("", role_name(*role), " cannot hold cover. It goes to a seated role that has not held it.")
            }
            Refusal::CoveredMoveFirst => ("Cover has been rolled, so that move comes next.", "", ""),
            Refusal::AlreadyQuestioned => ("That hire has been questioned this round.", "", ""),
            Refusal::CallSpent(side) => ("", side_name(*side).1, " has had its one call in this stage."),
            Refusal::CallOutsideRound => ("The line can be stopped only during a round.", "", ""),
            Refusal::CallOpen => ("Finish the open call first.", "", ""),
            Refusal::TooManyFingers { most } => {
                return write!(out, "Only {most} can point. Anyone who folded stays out of a second vote.");
            }
            Refusal::WrongTopic => ("A meeting has one question each on ID, device and payee.", "", ""),
            Refusal::GateUnmet => {
                ("A cut needs a process clue and a money clue, both revealed on that hire.", "", "")
            }
            Refusal::NotClueLeader => ("On the cell's call you cut only the sole leader on clues.", "", ""),
            Refusal::WouldNotHaveStopped => {
                ("That control answers none of this hire's revealed clues.", "", "")
            }
            Refusal::HireGone => ("That hire has been cut.", "", ""),
            Refusal::OffTheTrack => ("That is off the end of the track.", "", ""),
            Refusal::CaseOver => ("The case is over. Undo takes you back into it.", "", ""),
        };
        write!(out, "{before}{name}{after}")
    }
}
