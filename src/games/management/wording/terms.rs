//! The game's nouns.

use crate::engine::{Id, Text, count_of, list_of};
use crate::games::management::{
    Arm, Board, ClockView, Condition, Effect, Level, Mark, Motion, Outcome, Pace, Risk, Scenario, Seat,
    Stance, State, Steps, StoryTime, Strength, Triangle,
};

pub fn risk_name(risk: Risk) -> &'static str {
    ["Security", "Financial", "Reputational"][risk as usize]
}

pub fn level_name(level: Level) -> &'static str {
    ["Steady", "Strained", "Serious", "Critical"][level as usize]
}

pub fn arm_name(arm: Arm) -> &'static str {
    ["Money", "Time", "Quality"][arm as usize]
}

pub fn outcome_name(outcome: Outcome) -> &'static str {
    ["Success", "Partial", "Failure"][outcome as usize]
}

pub fn seat_name(seat: Seat) -> &'static str {
    ["CEO", "CFO", "CIO", "CISO", "General Counsel", "Head of Communications", "COO", "Chief Risk Officer"]
        [seat as usize]
}

/// For a row of eight buttons.
pub fn seat_short(seat: Seat) -> &'static str {
    ["CEO", "CFO", "CIO", "CISO", "Counsel", "Comms", "COO", "CRO"][seat as usize]
}

/// The strength's name, and when the IM should rule that it applies.
pub fn strength_text(strength: Strength) -> (&'static str, &'static str) {
    match strength {
        Strength::Authority => ("Authority", "making the whole firm move"),
        Strength::Stakeholders => ("Stakeholders", "board, customers, press"),
        Strength::Priorities => ("Priorities", "choosing what goes first"),
        Strength::Funding => ("Funding", "finding money fast"),
        Strength::Insurance => ("Insurance", "cover and claims"),
        Strength::Contracts => ("Contracts", "terms and penalties"),
        Strength::Recovery => ("Recovery", "restoring and rebuilding"),
        Strength::Impact => ("Impact", "what a shutdown breaks"),
        Strength::Suppliers => ("Suppliers", "getting vendors to act"),
        Strength::Threat => ("Threat", "reading the attacker"),
        Strength::Evidence => ("Evidence", "logs and forensics"),
        Strength::Disclosure => ("Disclosure", "what to report, and to whom"),
    }
}

pub fn seats_text(seats: &[Seat]) -> String {
    list_of(&seats.iter().map(|&seat| seat_name(seat).to_owned()).collect::<Vec<_>>())
}

/// "Security Steady, Financial Serious, Reputational Strained".
pub fn board_text(board: Board) -> String {
    Risk::ALL.map(|risk| format!("{} {}", risk_name(risk), level_name(board[risk]))).join(", ")
}

pub fn triangle_text(triangle: Triangle) -> String {
    Arm::ALL.map(|arm| format!("{} {}", arm_name(arm), triangle.points(arm))).join(", ")
}

/// "Time shields Security", or nothing for an arm that does neither.
pub fn stance_text(triangle: Triangle, arm: Arm) -> Option<String> {
    let verb = match triangle.stance(arm) {
        Stance::Shields => "shields",
        Stance::Starves => "starves",
        Stance::Neutral => return None,
    };
    Some(format!("{} {verb} {}", arm_name(arm), risk_name(arm.risk())))
}

/// "one step worse", "two steps better".
pub fn steps_text(steps: i32) -> String {
    let size = match steps.abs() {
        1 => "one step".to_owned(),
        2 => "two steps".to_owned(),
        more => format!("{more} steps"),
    };
    format!("{size} {}", if steps < 0 { "better" } else { "worse" })
}

/// "Security one step worse and Financial two steps worse".
pub fn costs_text(costs: Steps) -> String {
    list_of(
        &costs
            .each()
            .map(|(risk, steps)| format!("{} {}", risk_name(risk), steps_text(steps.into())))
            .collect::<Vec<_>>(),
    )
}

pub fn story_time_text(scenario: &Scenario, time: StoryTime) -> String {
    let days = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
    let (hour, minute) = time.hour_and_minute();
    let text = format!("{} {hour:02}:{minute:02}", days[time.weekday(scenario.first_day)]);
    if time.day() > 7 { format!("{text}, day {}", time.day()) } else { text }
}

/// "19 h left", "met".
pub fn clock_text(clock: &ClockView) -> String {
    match (clock.mark, clock.minutes_left) {
        (Some(Mark::Met), _) => "met".to_owned(),
        (Some(Mark::Missed), _) => "missed".to_owned(),
        (None, ..0) => "run out".to_owned(),
        (None, minutes @ 0..60) => format!("{minutes} min left"),
        (None, minutes) => format!("{} h left", minutes / 60),
    }
}

pub fn pace_text(pace: Pace) -> String {
    let text = format!("{} min of {}", pace.minutes, pace.planned);
    if pace.behind > 1 { format!("{text} · {} behind", pace.behind) } else { text }
}

/// What the condition does, as it stands in play or as it would if gained.
pub fn effect_text(state: &State, condition: &Condition) -> String {
    let usual = (state.rules.shield_steps, Some(state.rules.shield_decisions));
    let (steps, decisions) = state.held(&condition.id).map_or(usual, |held| (held.steps, held.decisions));
    match condition.effect {
        Effect::Burden(risk) => format!("It holds {} one step worse to the end.", risk_name(risk)),
        Effect::Story => "It moves no marker, but the story will remember it.".to_owned(),
        Effect::Shield(risk) => {
            let length = match decisions {
                None => "to the end".to_owned(),
                Some(1) => "until the next Executive Decision resolves".to_owned(),
                Some(more) => format!("for {more} more Executive Decisions"),
            };
            format!(
                "It cancels {} on {}, and lasts {length}.",
                count_of(steps.into(), "step"),
                risk_name(risk)
            )
        }
    }
}

pub fn passages_text(scenario: &Scenario, opening: &Text, passages: &[Id]) -> Vec<String> {
    let added = passages.iter().filter_map(|id| scenario.passage(id)).map(|passage| &passage.say);
    [opening].into_iter().chain(added).map(|text| scenario.fill(text)).collect()
}

/// The title or name of whichever item has this id.
pub fn name_of(scenario: &Scenario, id: &Id) -> String {
    let name = (scenario.decision_option(id).map(|decision_option| &decision_option.title))
        .or_else(|| scenario.inject(id).map(|inject| &inject.title))
        .or_else(|| scenario.decision(id).map(|decision| &decision.title))
        .or_else(|| scenario.condition(id).map(|condition| &condition.name))
        .or_else(|| scenario.clock(id).map(|clock| &clock.name))
        .or_else(|| scenario.spare(id).map(|spare| &spare.title));
    name.map_or_else(|| id.to_string(), |name| scenario.fill(name))
}

pub fn motion_name(scenario: &Scenario, motion: &Motion) -> String {
    let (Motion::Option(id) | Motion::Buy(id)) = motion;
    name_of(scenario, id)
}
