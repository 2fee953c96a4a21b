//! Why not, in a sentence.

use std::fmt;

use super::{risk_name, seat_name, strength_text};
use crate::engine::count_of;
use crate::games::management::Refusal;

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Refusal::NotNow => "That belongs to another step of the session.",
            Refusal::Halted(kind) => kind.refusal(),
            Refusal::SafetyFirst => "Read the safety statement first.",
            Refusal::TableFull => "All eight seats are taken.",
            Refusal::CoreSeatStays(seat) => {
                return write!(out, "The {} is always seated. Have another player double the seat.", seat_name(*seat));
            }
            Refusal::CannotDouble { seat, with } => {
                let (seat, with) = (seat_name(*seat), seat_name(*with));
                return write!(out, "The {with} cannot take on the {seat}. One core seat's own player doubles another core seat.");
            }
            Refusal::Npc(seat) => {
                return write!(out, "The {} is an NPC, who cannot vote, propose, back or roll.", seat_name(*seat));
            }
            Refusal::BriefFirst => "Finish the opening brief first.",
            Refusal::InjectStillOpen => "Finish or skip the open inject first.",
            Refusal::InjectUnavailable => "That inject is already behind you, or does not fit this story.",
            Refusal::NotOnOffer => "The card does not offer that now.",
            Refusal::ActorNeeded => "This needs a roll, so name the seat that acts.",
            Refusal::CriticalUnannounced(risk) => {
                return write!(out, "{} has turned Critical. Announce that first.", risk_name(*risk));
            }
            Refusal::BoardCallFirst => "Hold the board's emergency call first.",
            Refusal::ClockNotRunning => "That clock has not started.",
            Refusal::AlreadyMarked => "The clock is already marked that way.",
            Refusal::NoDecisionOpen => "No Executive Decision is open.",
            Refusal::TooManyDecisions => "A game has three Executive Decisions at most.",
            Refusal::SummaryFirst => "The CISO gives the 30-second summary first.",
            Refusal::TriangleFirst => "Settle the triangle before the vote.",
            Refusal::TimerNotRunning => "No timer is running.",
            Refusal::NoProposalsLeft => "The table has used all its proposals.",
            Refusal::MustDiffer => "That option has just failed, and this table plays that the next proposal must differ.",
            Refusal::TimeIsUp => "Time is up. If hands were up before the buzzer, you can take the expiry back.",
            Refusal::TimeRemains => "There is still time, and the table may still propose.",
            Refusal::TriangleLocked => "The triangle is locked during a vote and once an option carries.",
            Refusal::AlreadyCarried => "An option has already carried.",
            Refusal::NotInDoubt => "This is not in doubt, so it succeeds with no roll.",
            Refusal::StakesFirst => "Take the backing and state the stakes, and then roll.",
            Refusal::NoSuchFace(face) => return write!(out, "A d20 has no {face}."),
            Refusal::BacksItself(seat) => {
                return write!(out, "The {} is acting, so backing must come from the other seats.", seat_name(*seat));
            }
            Refusal::NotTheirStrength { seat, strength } => {
                return write!(out, "{} is not a strength of the {}.", strength_text(*strength).0, seat_name(*seat));
            }
            Refusal::NothingToRoll => "No roll is waiting.",
            Refusal::NothingToRetry => "A retry follows a roll that missed, before the board moves.",
            Refusal::RollPending => "Finish the roll that you called first.",
            Refusal::AlreadyBought => "That can be bought only once.",
            Refusal::ConditionInPlay => "That condition is already in play.",
            Refusal::ConditionNotInPlay => "That condition is not in play.",
            Refusal::NotAShield => "Only a shield has a size and a length, and each is at least 1.",
            Refusal::DecisionsRemain { left } => {
                let left = count_of((*left).into(), "Executive Decision");
                return write!(out, "Containment comes after the last decision, with {left} still to go. You can call time.");
            }
            Refusal::GameOver => "The game is over. Undo takes you back into it.",
            Refusal::DebriefNotSkipped => "The debrief may be short, but its lesson is never skipped.",
        })
    }
}
