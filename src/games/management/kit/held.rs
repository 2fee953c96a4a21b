//! The cards that the IM hands out as they come up. An option has its terms, as the console shows them,
//! and no card says how things turn out, or on which path it lies.

use super::terms::{
    all_named, code, cost_text, courses_at, effect_text, first_to_offer, limit_text, relief_text,
    strengths_text,
};
use crate::documents::document::{Block, heading, text};
use crate::documents::kit::{Pen, card, cards, line, nothing, ticks, write_in};
use crate::games::management::wording::{costs_text, story_time_text};
use crate::games::management::{Course, Scenario};

pub fn all(scenario: &Scenario, pen: &Pen) -> Vec<Block> {
    let (mut injects, mut options, mut lasting) = (Vec::new(), Vec::new(), Vec::new());
    for (number, inject) in (1usize..).zip(&scenario.injects) {
        let kind = format!("Inject {number} · {}", story_time_text(scenario, inject.at()));
        injects.push(card(&kind, &pen.fill(&inject.title), vec![text(pen.fill(&inject.say))]));
        let is_repeat = inject.decision.is_some() && first_to_offer(scenario, inject) != number;
        if !is_repeat {
            options
                .extend(courses_at(scenario, inject).into_iter().map(|course| option(scenario, pen, course)));
        }
    }
    for spare in &scenario.spares {
        injects.push(card("Inject · any time", &pen.fill(&spare.title), vec![text(pen.fill(&spare.say))]));
    }
    for condition in &scenario.conditions {
        let body = vec![text(pen.fill(&condition.text)), line("Effect", effect_text(scenario, condition))];
        lasting.push(card("Condition", &pen.fill(&condition.name), body));
    }
    for clock in &scenario.clocks {
        let body = vec![
            text(pen.fill(&clock.duty)),
            line("Limit", limit_text(clock)),
            line("If missed", costs_text(clock.miss_costs)),
            text(ticks(&["Met", "Missed"])),
            write_in("Due"),
        ];
        lasting.push(card("Clock", &pen.fill(&clock.name), body));
    }
    vec![
        pen.fixed("held"),
        cards(2, injects),
        heading(3, "Options"),
        cards(3, options),
        if lasting.is_empty() { nothing() } else { heading(3, "Conditions and clocks") },
        cards(3, lasting),
    ]
}

fn option(scenario: &Scenario, pen: &Pen, course: &Course) -> Block {
    let code = code(scenario, &course.id).unwrap_or_default();
    let roll = course.target.map_or("None".to_owned(), |target| format!("Target {}", target.number()));
    let body = vec![
        text(pen.fill(&course.text)),
        line("Cost", cost_text(course.costs)),
        line("Roll", roll),
        line("Plays to", strengths_text(scenario, course)),
        line("Makes", relief_text(course.relief)),
        line("Brings", all_named(scenario, &course.grants)),
        line("Meets", all_named(scenario, &course.meets)),
    ];
    card(
        &format!("Option {code}{}", if scenario.is_wait(course) { " · the wait" } else { "" }),
        &pen.fill(&course.title),
        body,
    )
}
