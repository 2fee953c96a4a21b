//! The kit's words for what the console works out by itself: tests, limits and effects.

use crate::engine::{Id, count_of, list_of};
use crate::games::management::story_time::Limit;
use crate::games::management::wording::{
    costs_text, level_name, name_of, risk_name, seat_short, steps_text, story_time_text, strength_text,
};
use crate::games::management::{
    Clock, Condition, DecisionOption, Effect, Inject, Scenario, Steps, StoryTime, When,
};

/// What an option's card and its entry are found by: "5a" in inject 5's choice, "D2b" in decision 2.
pub fn code(scenario: &Scenario, option: &Id) -> Option<String> {
    let letter = |index: usize| match u8::try_from(index) {
        Ok(index @ ..26) => char::from(b'a' + index).to_string(),
        _ => format!(".{}", index + 1),
    };
    for (number, inject) in (1usize..).zip(&scenario.injects) {
        let options = inject.choice.as_ref().map_or(&[][..], |choice| &choice.options);
        if let Some(index) = options.iter().position(|decision_option| decision_option.id == *option) {
            return Some(format!("{number}{}", letter(index)));
        }
    }
    (1usize..).zip(&scenario.decisions).find_map(|(number, decision)| {
        let index = decision.decision_options().position(|decision_option| decision_option.id == *option)?;
        Some(format!("D{number}{}", letter(index)))
    })
}

/// The options of the inject's choice or decision.
pub fn options_at<'a>(scenario: &'a Scenario, inject: &'a Inject) -> Vec<&'a DecisionOption> {
    match (&inject.choice, inject.decision.as_ref().and_then(|id| scenario.decision(id))) {
        (_, Some(decision)) => decision.decision_options().collect(),
        (Some(choice), None) => choice.options.iter().collect(),
        (None, None) => Vec::new(),
    }
}

/// The number of the first inject with the same decision, which is where that decision is printed.
pub fn first_to_offer(scenario: &Scenario, inject: &Inject) -> usize {
    1 + scenario.injects.iter().take_while(|other| other.decision != inject.decision).count()
}

/// The item's name in quotes, with an option's code.
pub fn named(scenario: &Scenario, id: &Id) -> String {
    let code = code(scenario, id).map(|code| format!(" ({code})")).unwrap_or_default();
    format!("“{}”{code}", name_of(scenario, id))
}

pub fn all_named(scenario: &Scenario, ids: &[Id]) -> String {
    list_of(&ids.iter().map(|id| named(scenario, id)).collect::<Vec<_>>())
}

/// To follow "if". It is empty when there is no test.
pub fn when_text(scenario: &Scenario, tests: &[When]) -> String {
    let test_text = |test: &When| {
        let (before, id, after) = match test {
            When::AtLeast(risk, level) | When::AtMost(risk, level) => {
                let way = if matches!(test, When::AtLeast(..)) { "worse" } else { "better" };
                return format!("{} is {} or {way}", risk_name(*risk), level_name(*level));
            }
            When::Chose(id) => ("they took ", id, ""),
            When::NotChose(id) => ("they did not take ", id, ""),
            When::Worked(id) => ("", id, " worked, fully or partly"),
            When::Failed(id) => ("the roll for ", id, " failed"),
            When::Holds(id) => ("", id, " is in play"),
            When::Met(id) => ("the clock ", id, " was met"),
            When::Missed(id) => ("the clock ", id, " was missed"),
        };
        format!("{before}{}{after}", named(scenario, id))
    };
    list_of(&tests.iter().map(test_text).collect::<Vec<_>>())
}

pub fn timer_text(seconds: u16) -> String {
    match usize::from(seconds) {
        seconds if seconds % 60 == 0 => count_of(seconds / 60, "minute"),
        seconds => count_of(seconds, "second"),
    }
}

pub fn cost_text(costs: Steps) -> String {
    if costs.is_none() { "None".to_owned() } else { costs_text(costs) }
}

pub fn relief_text(relief: Steps) -> String {
    let better = |(risk, steps)| format!("{} {}", risk_name(risk), steps_text(-i32::from(steps)));
    list_of(&relief.each().map(better).collect::<Vec<_>>())
}

/// "Impact (CIO +2)".
pub fn strengths_text(scenario: &Scenario, decision_option: &DecisionOption) -> String {
    let graded = decision_option.plays_to.iter().map(|&strength| {
        let grade = scenario.defaults.strengths.grade(strength.seat(), strength).unwrap_or_default();
        format!("{} ({}\u{a0}+{grade})", strength_text(strength).0, seat_short(strength.seat()))
    });
    list_of(&graded.collect::<Vec<_>>())
}

pub fn effect_text(scenario: &Scenario, condition: &Condition) -> String {
    match condition.effect {
        Effect::Burden(risk) => {
            format!("{} is one step worse at once, and cannot return to Steady.", risk_name(risk))
        }
        Effect::Shield(risk) => format!(
            "It cancels {} on {}, and lasts until used up, or for {} after it is gained.",
            count_of(scenario.defaults.shield_steps.into(), "step"),
            risk_name(risk),
            count_of(scenario.defaults.shield_decisions.into(), "Executive Decision")
        ),
        Effect::Story => "It moves no marker, but the story will remember it.".to_owned(),
    }
}

pub fn limit_text(clock: &Clock) -> String {
    match clock.limit {
        Limit::Hours(hours) => count_of(hours.into(), "hour"),
        Limit::BusinessDays(days, time) => {
            let (hour, minute) = StoryTime::on(1, time).hour_and_minute();
            format!("{}, to {hour:02}:{minute:02}", count_of(days.into(), "business day"))
        }
    }
}

/// The clocks that an inject or an option starts, each with its deadline if it starts `at`.
pub fn starts_text(scenario: &Scenario, id: &Id, at: Option<StoryTime>) -> String {
    let started = scenario.clocks.iter().filter(|clock| clock.starts.contains(id)).map(|clock| {
        let due = at.map(|at| story_time_text(scenario, clock.limit.due(at, scenario.first_day)));
        named(scenario, &clock.id) + &due.map(|due| format!(" (due {due})")).unwrap_or_default()
    });
    list_of(&started.collect::<Vec<_>>())
}
