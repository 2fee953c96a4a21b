//! Events as lines of the log, each for its audience, and as labels for undo.

use super::call::outcome_text;
use super::{
    answer_text, control_name, deed_text, free_name, hire_name, hop_text, item_text, marker_name, role_name,
    roll_text, round_name, shift_text, side_name, tier_cause_text, tier_name, verb_name,
};
use crate::engine::{Audience, Line, Rule, TeamId, count_of, list_of, minutes_and_seconds};
use crate::games::comrades::{
    Case, Cause, Change, EndReason, Event, Grounds, Marker, Mode, Opening, Page, Plan, Seal, Setup, Shift,
    Side, Tier, TierCause,
};

impl Side {
    /// Who may read what this side does: its own table if there are two, and otherwise the room.
    pub fn audience(self, mode: Mode) -> Audience {
        if mode == Mode::Both { Audience::Team(TeamId(self as u8)) } else { Audience::Room }
    }
}

impl Shift {
    /// With both chairs, a table hears of the other's move only if a track shows it.
    pub fn audience(self, mode: Mode) -> Audience {
        match self.cause {
            _ if self.from != self.to || mode != Mode::Both => Audience::Room,
            Cause::Scored => Side::Cell.audience(mode),
            Cause::Closed | Cause::ExtraClose => Side::Company.audience(mode),
            Cause::UncheckedStage => Audience::Facilitator,
            _ => Audience::Room,
        }
    }
}

pub(crate) fn describe(case: &Case, setup: &Setup, event: &Event) -> Vec<Line> {
    let Event::Overridden { change, reason } = event else {
        return play_line(case, setup, event).into_iter().collect();
    };
    Line::ruling(format!("{}.", change_text(case, change)), change_audience(case, setup.mode, change), reason)
}

fn play_line(case: &Case, setup: &Setup, event: &Event) -> Option<Line> {
    let [company, cell] = Side::ALL.map(|side| side.audience(setup.mode));
    let (room, secret, of) = (Audience::Room, Audience::Facilitator, |side: Side| side.audience(setup.mode));
    let (rule, audience, text) = match event {
        Event::Overridden { .. } => return None,
        Event::Shifted { shift, .. } if shift.cause != Cause::Override => {
            let (text, rule) = shift_text(*shift);
            return Some(Line::public(rule, text).only_for(shift.audience(setup.mode)));
        }
        Event::Seated { side, players } => {
            (2, room, format!("{} now has {}.", side_name(*side).1, count_of(players.len(), "player")))
        }
        Event::OpeningRead(Opening::Rules) => (6, room, "The opening was read.".to_owned()),
        Event::Sealed(_) => {
            let by = match setup.seal {
                Seal::Lot => "lot",
                Seal::Im(_) => "the IM",
                Seal::Cell => "the cell",
            };
            (3, room, format!("The persona was sealed by {by}."))
        }
        Event::CutOff { shortened: true } => (
            5,
            room,
            format!("Minute {} has passed, so this stage loses its second round.", case.numbers.cut_off),
        ),
        Event::RoundBegan { stage, round, tier } => {
            (7, room, format!("{} began, at the {} tier.", round_name(*stage, *round), tier_name(*tier)))
        }
        Event::Nominated { side, plans } => {
            (11, of(*side), format!("{} named {}.", side_name(*side).1, plans_text(plans)))
        }
        Event::Swapped { plan, .. } => {
            (11, of(plan.verb.side()), format!("One named action was swapped for {}.", verb_name(plan.verb)))
        }
        Event::FreeAction { side, free } => {
            (8, of(*side), format!("{} is free, and uses no action.", free_name(*free)))
        }
        Event::MoveOpened(script) if !script.blocked_by.is_empty() => {
            let controls: Vec<String> = script.blocked_by.iter().map(|id| control_name(case, id)).collect();
            (26, room, format!("The cell was blocked by {}.", list_of(&controls)))
        }
        Event::CoverRolled { holder, roll, .. } => {
            (17, cell, format!("{} rolled for cover, {}.", role_name(*holder), roll_text(*roll)))
        }
        Event::Acted { actor, deed, roll } => {
            let (side, result) = (deed.verb.side(), roll.map_or("no roll".to_owned(), roll_text));
            let text = match actor {
                None if side == Side::Cell => format!("The cell moved, {result}."),
                _ => format!(
                    "{}: {}, {result}.",
                    actor.map_or(side_name(side).1, |(_, role)| role_name(role)),
                    deed_text(case, deed)
                ),
            };
            (if deed.verb.is_lookup() { 9 } else { 12 }, of(side), text)
        }
        Event::Answered(answer) => (19, company, answer_text(case, answer)),
        Event::AnsweredInMeeting(answer) => (32, room, answer_text(case, answer)),
        Event::FactRevealed { fact, .. } => (15, company, item_text(case, fact)),
        Event::Scouted { control, live } => (
            15,
            cell,
            format!("Scouted: {}, {}.", control_name(case, control), if *live { "live" } else { "not live" }),
        ),
        Event::ControlClosed(control) => (14, company, format!("{} is live.", control_name(case, control))),
        Event::Hopped(source) => (25, secret, format!("Hop. {}", hop_text(case, source))),
        Event::ControlNamed(control) => {
            // A player cell learns the Company's controls only by scouting them.
            let audience = if setup.mode.seats(Side::Cell) { secret } else { room };
            (
                13,
                audience,
                format!("The table said that {} would have stopped it.", control_name(case, control)),
            )
        }
        Event::TierCaused(cause) if *cause != TierCause::Lookup => {
            (23, secret, format!("A cause for the tier: {}.", tier_cause_text(*cause)))
        }
        Event::CallMade { caller, .. } => (29, room, format!("{} stopped the line.", side_name(*caller).1)),
        Event::CallWaits(side) => (30, room, format!("{} has called too, and waits.", side_name(*side).1)),
        Event::CallVoided(side) => {
            (30, room, format!("The call by {} is void, and costs nothing.", side_name(*side).0))
        }
        Event::Counted(fingers) => {
            let counts: Vec<String> = case
                .hires
                .iter()
                .zip(fingers)
                .map(|(hire, count)| format!("{} {count}", case.fill(&hire.name)))
                .collect();
            (31, room, format!("Fingers: {}.", counts.join(", ")))
        }
        Event::Accused { hire, by_lot } => (
            31,
            room,
            format!("{} is the suspect{}.", hire_name(case, hire), if *by_lot { ", by lot" } else { "" }),
        ),
        Event::LooksMarked(true) => (39, room, "The accusation rested on looks.".to_owned()),
        Event::GroundsGiven(Grounds::Control(id)) => {
            (34, room, format!("The control named was {}.", control_name(case, id)))
        }
        Event::GroundsGiven(Grounds::HumanCost) => (34, room, "The human cost was shown.".to_owned()),
        Event::CallSettled(outcome) => (33, room, outcome_text(*outcome).to_owned()),
        Event::Ended(reason) => (37, room, end_text(*reason).to_owned()),
        Event::Unsealed(hire) => (40, room, format!("The persona was {}.", hire_name(case, hire))),
        Event::DebriefTurned { page: Page::Done, .. } => (40, room, "The debrief was held.".to_owned()),
        _ => return None,
    };
    Some(Line::public(Rule('C', rule), text).only_for(audience))
}

/// The button is in sight of either table, so with both chairs it names no verb, hire or control.
pub(crate) fn label(case: &Case, setup: &Setup, event: &Event) -> Option<String> {
    let plain = match event {
        Event::Overridden { change, .. } if change_audience(case, setup.mode, change) != Audience::Room => {
            "override"
        }
        Event::Overridden { change, .. } => return Some(change_text(case, change)),
        Event::Acted { actor, deed, .. } => {
            let side = deed.verb.side();
            let is_private = setup.mode == Mode::Both || (actor.is_none() && side == Side::Cell);
            return Some(if is_private {
                format!("{}'s move", side_name(side).0)
            } else {
                deed_text(case, deed)
            });
        }
        Event::RoundBegan { stage, round, .. } => return Some(round_name(*stage, *round)),
        Event::FreeAction { free, .. } => free_name(*free),
        Event::Seated { .. } => "change of players",
        Event::OpeningRead(_) => "opening step",
        Event::Sealed(_) => "the sealing",
        Event::StepReached(_) => "next step of the round",
        Event::StageEnded => "end of stage",
        Event::Nominated { .. } | Event::Swapped { .. } => "named actions",
        Event::CoverRolled { .. } => "cover roll",
        // Whether anything came to light is one table's own business.
        Event::FactRevealed { .. } | Event::Scouted { .. } if setup.mode == Mode::Both => return None,
        Event::Picked { .. } => "your pick",
        Event::FactRevealed { .. } | Event::Scouted { .. } => "the reveal",
        Event::ControlNamed(_) | Event::GroundsGiven(_) => "what the table named",
        Event::CallMade { .. } | Event::CallWaits(_) => "stopping the line",
        Event::Counted(_) => "count of fingers",
        Event::AnsweredInMeeting(_) | Event::MeetingOver => "meeting step",
        Event::LooksMarked(_) => "mark for looks",
        Event::CallSettled(_) | Event::CallClosed => "end of the call",
        Event::Ended(_) => "end of case",
        Event::DebriefTurned { .. } => "debrief step",
        _ => return None,
    };
    Some(plain.to_owned())
}

pub(super) fn end_text(reason: EndReason) -> &'static str {
    match reason {
        EndReason::OperatorCut => "The case ends with the operator cut.",
        EndReason::PayoffReached => "Payoff has reached the top of its track, which ends the case.",
        EndReason::LastStageOver => "The first month is over, which ends the case.",
        EndReason::WrongfulInLastStage => "A wrongful cut in the last stage ends the case.",
        EndReason::Override => "The case ends here.",
    }
}

fn plans_text(plans: &[Plan]) -> String {
    let verbs: Vec<String> = plans.iter().map(|plan| verb_name(plan.verb).to_owned()).collect();
    if verbs.is_empty() { "no rolled action".to_owned() } else { list_of(&verbs) }
}

fn change_audience(case: &Case, mode: Mode, change: &Change) -> Audience {
    match change {
        // A total past what the track shows would tell of moves that were made out of sight.
        Change::Set(Marker::Payoff, total) if mode == Mode::Both && *total >= case.numbers.track => {
            Audience::Facilitator
        }
        Change::SetControl { .. } | Change::RevealFact(_) => Side::Company.audience(mode),
        Change::SetCover { .. } => Side::Cell.audience(mode),
        Change::SetRolls(side, _) | Change::SetActions { side, .. } => side.audience(mode),
        // The table whose roll it was reads of the override in the roll's own line.
        Change::SetRoll { .. } if mode == Mode::Both => Audience::Facilitator,
        _ => Audience::Room,
    }
}

fn change_text(case: &Case, change: &Change) -> String {
    let set = |what: &str, value: &dyn std::fmt::Display| format!("{what} set to {value}");
    let spent = |spent: &bool| if *spent { "spent" } else { "unspent" };
    match change {
        Change::Set(Marker::Tier, tier) => set("The tier", &tier_name(Tier::numbered(*tier))),
        Change::Set(marker, value) => set(marker_name(*marker), value),
        Change::SetLookups(left) => set("Lookups left", left),
        Change::SetRolls(_, left) => set("Rolls left", left),
        Change::SetActions { left, .. } => set("A player's actions", left),
        Change::SetCall { side, spent: is_spent } => {
            set(&format!("{}'s call", side_name(*side).1), &spent(is_spent))
        }
        Change::SetCover { spent: is_spent } => set("Cover", &spent(is_spent)),
        Change::SetControl { control, live } => {
            set(&control_name(case, control), &if *live { "live" } else { "not live" })
        }
        Change::SetSuspect(hire) => {
            set("The suspect", &hire.as_ref().map_or("nobody".to_owned(), |hire| hire_name(case, hire)))
        }
        Change::SetRoll { success } => set("The roll", &if *success { "success" } else { "failure" }),
        Change::SetTimer { seconds } => format!("Timer set to {}", minutes_and_seconds((*seconds).into())),
        Change::RevealFact(_) => "A fact revealed".to_owned(),
        Change::SkipStep => "Step skipped".to_owned(),
        Change::SkipEvent => "Event left out".to_owned(),
        Change::LeaveOut => "A part left out".to_owned(),
        Change::RestoreRound => "The stage's second round given back".to_owned(),
        Change::End => "Case ended early".to_owned(),
    }
}
