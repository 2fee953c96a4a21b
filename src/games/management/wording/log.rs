//! Events as lines of the log, and as labels for undo.

use super::{
    arm_name, level_name, motion_name, name_of, outcome_name, risk_name, seat_name, seats_text, steps_text,
    story_time_text, strength_text, triangle_text,
};
use crate::engine::{Audience, Line, Rule, count_of, minutes_and_seconds};
use crate::games::management::{
    Arm, BriefStep, Cause, Change, Ending, Event, Holder, Improvised, Level, Mark, Move, Movement, Page,
    Part, Parting, Risk, Ruling, Scenario, Source, Support, Throw, Vote,
};

pub(crate) fn describe(scenario: &Scenario, event: &Event) -> Vec<Line> {
    let name = |id| name_of(scenario, id);
    let (rule, text) = match event {
        // The title of an inject that never lands is a spoiler, so the room hears only that there was a skip.
        Event::Overridden { change: Change::SkipInject(id), reason } => {
            let which = Line::public(Rule('M', 5), format!("It was “{}”.", name(id)));
            let ruling = Line::ruling("An inject was skipped.".to_owned(), Audience::Room, reason);
            return [ruling, vec![which.only_for(Audience::Facilitator)]].concat();
        }
        Event::Overridden { change, reason } => {
            return Line::ruling(format!("{}.", change_text(scenario, change)), Audience::Room, reason);
        }
        Event::BoardMoved(movement) => return movement_lines(scenario, movement),
        Event::SeatChanged { seat, holder } => (3, seat_text(seat_name(*seat), holder)),
        Event::CardHanded(seat) => (11, format!("The {} holds the Decision Card.", seat_name(*seat))),
        Event::SafetyRead => (2, "The safety statement was read.".to_owned()),
        Event::Briefed(step) => (5, format!("The table has heard {}.", brief_name(*step))),
        Event::InjectLanded { inject, .. } => {
            let time = scenario
                .inject(inject)
                .map(|inject| story_time_text(scenario, inject.at()))
                .unwrap_or_default();
            (5, format!("The inject “{}” landed, on {time}.", name(inject)))
        }
        Event::Improvised(Improvised::Spare(id)) => (5, format!("Extra inject: {}.", name(id))),
        Event::Improvised(Improvised::Own(words)) => {
            (5, format!("The IM improvised an inject. {words}").trim_end().to_owned())
        }
        Event::Chosen { option, .. } => (6, format!("The table chose “{}”.", name(option))),
        Event::DecisionOpened { decision, .. } => (11, format!("Executive Decision: {}", name(decision))),
        Event::SummaryGiven => (12, "The CISO's summary is done.".to_owned()),
        Event::TimerStarted { seconds } => {
            (13, format!("The timer started at {}.", minutes_and_seconds((*seconds).into())))
        }
        Event::TriangleLocked(triangle) => (17, format!("Triangle: {}.", triangle_text(*triangle))),
        Event::Voted(vote) => (14, vote_text(scenario, vote)),
        Event::Expired => (16, "No resolution. The wait outcome applies.".to_owned()),
        Event::RollCalled { seat, target } => {
            (24, format!("The IM called a roll for the {}, target {}.", seat_name(*seat), target.number()))
        }
        Event::Doubted(target) => (20, format!("The IM ruled it in doubt, target {}.", target.number())),
        Event::Backed(support) => (22, support_text(support)),
        Event::Ruled(Ruling::Thrown(throw)) => {
            (21, format!("The {} threw {}", seat_name(throw.thrower), throw_text(throw)))
        }
        Event::Ruled(Ruling::Automatic) => (24, "The IM ruled it automatic.".to_owned()),
        Event::RetryAllowed => (24, "The IM allowed a retry.".to_owned()),
        Event::OptionTaken { option, outcome } => {
            let result =
                ["took effect", "took effect, with a complication", "failed, and its result will come late"];
            (21, format!("“{}” {}.", name(option), result[*outcome as usize]))
        }
        Event::LateResult(option) => (21, format!("The late result of “{}” landed.", name(option))),
        Event::TurnedCritical(risk) => (8, format!("{} turned Critical.", risk_name(*risk))),
        Event::BoardCallHeld => (9, "The board's emergency call is over.".to_owned()),
        Event::ConditionGained(held) => (25, format!("Condition in play: {}.", name(&held.condition))),
        Event::ConditionEnded { condition, why } => {
            (26, format!("{} {}.", name(condition), parting_text(*why)))
        }
        Event::ClockStarted { clock, due } => {
            (10, format!("The {} clock runs until {}.", name(clock), story_time_text(scenario, *due)))
        }
        Event::ClockMarked { clock, mark } => {
            (10, format!("The {} clock was {}.", name(clock), mark_text(*mark)))
        }
        Event::Ended(Ending::TimeCalled) => {
            (28, "The IM called time. Containment is not yet reached.".to_owned())
        }
        Event::Ended(Ending::Contained) => (27, "The IM declared the incident contained.".to_owned()),
        Event::Ended(Ending::NotContained) => {
            (27, "The IM ended the game with containment not reached.".to_owned())
        }
        Event::DebriefTurned(Page::Done) => (29, "The debrief was held.".to_owned()),
        _ => return Vec::new(),
    };
    vec![Line::public(Rule('M', rule), text)]
}

pub(crate) fn label(scenario: &Scenario, event: &Event) -> Option<String> {
    let name = |id| name_of(scenario, id);
    let plain = match event {
        Event::Overridden { change: Change::SkipInject(_), .. } => "skipped inject",
        Event::Overridden { change, .. } => return Some(change_text(scenario, change)),
        Event::SeatChanged { seat, .. } => return Some(format!("{} seat", seat_name(*seat))),
        Event::InjectLanded { inject: id, .. } | Event::Chosen { option: id, .. } => return Some(name(id)),
        Event::TriangleSet(triangle) => return Some(triangle_text(*triangle)),
        Event::Voted(Vote { ballot, seats, carried }) => {
            let (hands, result) = (ballot.hands.len(), if *carried { "carried" } else { "failed" });
            return Some(format!("vote {result} {hands}–{}", usize::from(*seats).saturating_sub(hands)));
        }
        Event::Ruled(Ruling::Thrown(throw)) => return Some(format!("roll of {}", throw.face)),
        Event::ClockMarked { clock, mark } => return Some(format!("{} {}", name(clock), mark_text(*mark))),
        Event::Briefed(step) => brief_name(*step),
        Event::CardHanded(_) => "Decision Card",
        Event::SafetyRead => "safety statement",
        Event::Improvised(_) => "extra inject",
        Event::BeatClosed => "end of inject",
        Event::ChoiceOpened => "opening the choice",
        Event::DecisionOpened { .. } => "opening the decision",
        Event::SummaryGiven => "CISO summary",
        Event::TriangleLocked(_) => "opening the vote",
        Event::TriangleReopened => "reopened triangle",
        Event::Expired => "no resolution",
        Event::RollCalled { .. } | Event::CalledRollClosed => "called roll",
        Event::Doubted(_) | Event::Ruled(_) => "ruling",
        Event::Backed(_) => "backing",
        Event::RetryAllowed => "retry",
        Event::OptionTaken { .. } => "board move",
        Event::BoardCallHeld => "emergency call",
        Event::Ended(_) => "end of game",
        Event::DebriefTurned(_) => "debrief step",
        _ => return None,
    };
    Some(plain.to_owned())
}

/// "6 + 2 backing + 2 specialty = 10 against 10: success."
pub fn throw_text(throw: &Throw) -> String {
    let term =
        |amount: u8, name: &str| if amount > 0 { format!(" + {amount} {name}") } else { String::new() };
    let terms = term(throw.backing, "backing") + &term(throw.specialty, "specialty");
    let sum = if terms.is_empty() { terms } else { format!("{terms} = {}", throw.total()) };
    format!(
        "{}{sum} against {}: {}.",
        throw.face,
        throw.target.number(),
        outcome_name(throw.outcome).to_ascii_lowercase()
    )
}

/// "Reputational moves from Steady to Strained."
pub fn move_text(step: &Move) -> String {
    let (risk, from, to) = (risk_name(step.risk), level_name(step.from), level_name(step.to));
    let sum: i32 = step.parts.iter().map(|part| i32::from(part.steps)).sum();
    match step.to {
        _ if step.from != step.to => format!("{risk} moves from {from} to {to}."),
        Level::Steady if sum < 0 => format!("{risk} is already {to}, and can get no better."),
        Level::Critical if sum > 0 => format!("{risk} is already {to}, and can get no worse."),
        _ => format!("{risk} stays {to}."),
    }
}

/// The reason for one part of a move, as a sentence.
pub fn part_text(scenario: &Scenario, source: &Source, risk: Risk, part: &Part) -> String {
    let (steps, arm) = (steps_text(part.steps.into()), arm_name(Arm::of(risk)));
    let size = steps.rsplit_once(' ').map_or("", |(size, _)| size);
    match (&part.cause, source) {
        (Cause::Cost, Source::MissedClock(id)) => {
            format!("Missing the {} clock makes it {steps}.", name_of(scenario, id))
        }
        (Cause::Cost, Source::Condition(id)) => format!("“{}” makes it {steps}.", name_of(scenario, id)),
        (Cause::Cost, Source::Inject(_) | Source::Improvised) => format!("This news makes it {steps}."),
        (Cause::Cost, _) => format!("The stated cost makes it {steps}."),
        (Cause::Complication, _) => format!("The complication makes it {steps}."),
        (Cause::Shield, _) => format!("You protected {arm}, which cancels {size}."),
        (Cause::Starve, _) => format!("You starved {arm}, which makes it {steps}."),
        (Cause::Relief, _) => format!("The result makes it {steps}."),
        (Cause::Cancelled(id), _) => format!("“{}” cancels {size}.", name_of(scenario, id)),
        (Cause::Floor(id), _) => format!("“{}” keeps it off Steady.", name_of(scenario, id)),
    }
}

pub(crate) fn vote_text(scenario: &Scenario, vote: &Vote) -> String {
    let (proposer, motion) = (seat_name(vote.ballot.proposer), motion_name(scenario, &vote.ballot.motion));
    let result = if vote.carried { "carried" } else { "failed" };
    format!(
        "The {proposer} proposed “{motion}”. It {result}, with {} of {} for.",
        vote.ballot.hands.len(),
        vote.seats
    )
}

pub(crate) fn support_text(support: &Support) -> String {
    let backing = match support.backers.as_slice() {
        [] => "Nobody backed it.".to_owned(),
        backers => format!("Backed by the {}: +{}.", seats_text(backers), support.backing()),
    };
    match support.specialty {
        Some((strength, grade)) => format!("{backing} {}: +{grade}.", strength_text(strength).0),
        None => backing,
    }
}

pub(super) fn parting_text(why: Parting) -> &'static str {
    match why {
        Parting::UsedUp => "is used up",
        Parting::RanOut => "has run its course",
        Parting::Lifted => "is lifted",
    }
}

pub(super) fn brief_name(step: BriefStep) -> &'static str {
    ["the objective", "the Escalation Card", "the CISO's summary", "the risk that matters most"]
        [step as usize]
}

fn mark_text(mark: Mark) -> &'static str {
    if mark == Mark::Met { "met" } else { "missed" }
}

fn movement_lines(scenario: &Scenario, movement: &Movement) -> Vec<Line> {
    let mut lines = Vec::new();
    for step in movement.moves.iter().filter(|_| movement.source != Source::Override) {
        for part in &step.parts {
            let rule = match part.cause {
                Cause::Cost | Cause::Relief => 7,
                Cause::Shield => 18,
                Cause::Starve => 19,
                Cause::Complication => 21,
                Cause::Floor(_) => 25,
                Cause::Cancelled(_) => 26,
            };
            let reason = part_text(scenario, &movement.source, step.risk, part);
            lines.push(
                Line::public(Rule('M', rule), format!("{}: {reason}", risk_name(step.risk))).in_detail(),
            );
        }
        lines.push(Line::public(Rule('M', 30), move_text(step)));
    }
    lines
}

fn seat_text(seat: &str, holder: &Holder) -> String {
    match holder {
        Holder::Player(name) if name.is_empty() => format!("A player took the {seat} seat."),
        Holder::Player(name) => format!("{name} plays the {seat}."),
        Holder::Doubled(with) => format!("The {} also plays the {seat}.", seat_name(*with)),
        Holder::Npc => format!("The {seat} left, and the IM voices that seat."),
    }
}

fn change_text(scenario: &Scenario, change: &Change) -> String {
    let name = |id| name_of(scenario, id);
    match change {
        Change::SetRisk(risk, level) => format!("{} set to {}", risk_name(*risk), level_name(*level)),
        Change::SetTriangle(triangle) => format!("Triangle set to {}", triangle_text(*triangle)),
        Change::SetTimer { seconds } => format!("Timer set to {}", minutes_and_seconds((*seconds).into())),
        Change::SetClock { clock, hours_left } => format!("{} set to {hours_left} h left", name(clock)),
        Change::SetDecisionsUsed(count) => format!("Decisions used set to {count}"),
        Change::SetProposalsLeft(count) => format!("Proposals left set to {count}"),
        Change::SetVote { carried, .. } => {
            format!("Vote ruled {}", if *carried { "carried" } else { "failed" })
        }
        Change::SetOutcome(outcome) => {
            format!("Result set to {}", outcome_name(*outcome).to_ascii_lowercase())
        }
        Change::TakeExpiryBack => "Expiry taken back".to_owned(),
        Change::AddCondition(id) => format!("{} added", name(id)),
        Change::LiftCondition(id) => format!("{} lifted", name(id)),
        Change::ResizeShield { condition, steps, decisions } => {
            let length =
                decisions.map_or("the whole game".to_owned(), |count| count_of(count.into(), "decision"));
            format!("{} set to {} for {length}", name(condition), count_of((*steps).into(), "step"))
        }
        Change::SkipStep => "Step skipped".to_owned(),
        Change::LeaveOut => "A part left out".to_owned(),
        Change::SkipInject(id) => format!("Inject “{}” skipped", name(id)),
        Change::LandAnyway(id) => format!("Inject “{}” brought in", name(id)),
        Change::End { .. } => "Game ended early".to_owned(),
    }
}
