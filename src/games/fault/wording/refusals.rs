//! Why not, in a sentence.

use std::fmt;

use super::{phase_name, specialisation_name, station_name};
use crate::engine::count_of;
use crate::games::fault::Refusal;

impl fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        use Refusal::*;
        formatter.write_str(match *self {
            WrongPhase(phase, _) => {
                return write!(
                    formatter,
                    "That belongs to the {} phase. Override can allow it now.",
                    phase_name(phase)
                );
            }
            Absent(who) => {
                return write!(formatter, "{} must send someone to the Council.", specialisation_name(who));
            }
            Uncrewed(station) => {
                return write!(
                    formatter,
                    "{} is uncrewed, so the digger cannot move.",
                    station_name(station)
                );
            }
            IsOutside(station) => {
                let station = station_name(station);
                return write!(
                    formatter,
                    "The player at {station} is outside. Bring them in, or have the Captain stand in."
                );
            }
            NotReady(station) => {
                return write!(formatter, "{} has not signalled ready.", station_name(station));
            }
            TooManyReds(station) => {
                return write!(
                    formatter,
                    "{} may remove only as many reds as its place in the order.",
                    station_name(station)
                );
            }
            EnterCards(count) => {
                return write!(formatter, "Enter what was drawn: {}.", count_of(count.into(), "card"));
            }
            BidHigher { least, most } => return write!(formatter, "The next bid is from {least} to {most}."),
            Halted(kind) => kind.refusal(),
            BriefingFirst => "The briefing comes first. The game begins with turn 1.",
            ClockRuns => "The clock runs on by itself.",
            DayOver => "The final turn is over.",
            OffTheSchedule => "That lies outside what is left of the day.",
            FinalTurnAnnounced => "The final turn has been announced already.",
            NothingToAnnounce => "No such news is waiting.",
            NoSuchCrisis => "Pick a spare crisis that has not been used, or type one.",
            NotOpen => "That policy is no longer open.",
            AlreadyApproved => "A Councillor has approved it already.",
            NotApproved => "Only a policy that a sitting Councillor has approved goes to a vote.",
            OrderIsFixed => "This turn's Council has fixed its order, and a turn has only one.",
            OrderFirst => "The Chair fixes the order before voting starts.",
            NotTheAgenda => "The order holds each approved policy once.",
            OutOfOrder => "Votes follow the Chair's order.",
            NotADecree => "Only a Decree that has not been relayed can be.",
            ContestOpen => "The last contest for Captain is not settled yet.",
            NoElection => "An election follows only a lost vote of confidence.",
            NoVotes => "Enter at least one vote.",
            NoTie => "There is no such tie to break.",
            WaitsOnCouncil => "The tie is waiting on the Council.",
            CaptainStaysOn => "A Captain who is in the tie stays on meanwhile.",
            NeedsThirdPlayer => "Someone who is not in the tie must act as Captain meanwhile.",
            NoMajority => "The Council is tied too. It must decide.",
            CaptainStandsInOnce => "The Captain can stand in at only one station.",
            AlreadyTried => "The crew have had their manoeuvre for this turn.",
            CardsInPlay => "Finish with the cards that are out first.",
            NotInPlay(_) => "That is not being played now.",
            DrawFirst => "A hand is still to be drawn.",
            NoDrawDue => "No draw is due.",
            AppDeals => "The app is dealing, so it draws the cards.",
            NotInPile => "Those cards are not there, by the app's count. Override can move a card.",
            NoRedToSwap => "That hand has no red to swap.",
            RepairDeckEmpty => "The repair deck is empty.",
            NotTheSameCards => "A hand goes back with the same cards.",
            FailedIsNoStall => "A failed start-up is not a stall.",
            NoSuchFace => "A repair die shows 1 to 6.",
            AlreadyRepaired => "That station has had its repair for this turn.",
            TradingHasBegun => "Trading has begun, so no more stations can join.",
            TooManyDiscards => "There are not that many cards face down.",
            NotTakingPart => "A trade is between two stations that are taking part.",
            EngineerOnly => "Only the Engineer may draw from the repair deck.",
            RepairDeckKeepsItsSize => {
                "The repair deck's hand swaps a red or a green for another, one for one."
            }
            NotOffline => "That station is online.",
            NeedsTwoPlayers => "A wager is between two different stations.",
            ThrowAgain => "A double gives no cards. Throw again.",
            BidFirst => "There is no bid to call yet.",
            NeedsAddressee => "A letter needs an addressee.",
            NoLetters => "No letter is waiting in the box.",
            SignalTooWeak => "Letters wait until the signal is Limited Two Way or better.",
            RestSpent => "An EVA takes a player's whole R&R.",
            TellTheEngineer => "The Engineer must be told of an EVA.",
            SomeoneIsOutside => "Only one player can be outside at a time.",
            NobodyIsOutside => "Nobody is outside.",
            NoSignal => "There is no signal this turn.",
            AlreadyInContact => "Contact is made, and lasts until the turn ends.",
            NoContact => "That needs contact with the digger, made in this turn.",
            TransferUnderWay => "That player's transfer is already under way.",
            NoAnswerDue => "The answer to a request comes in a later turn.",
        })
    }
}
