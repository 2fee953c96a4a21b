//! The cards that the IM hands out as they come up. An option has its terms, as the console shows them,
//! and no card says how things turn out, or on which path it lies.

use super::terms::{
    all_named, code, cost_text, effect_text, first_to_offer, limit_text, options_at, relief_text,
    strengths_text,
};
use crate::documents::document::{Block, heading, text};
use crate::documents::kit::{PublicWriter, card, cards, line, nothing, ticks, write_in};
use crate::games::management::wording::{costs_text, story_time_text};
use crate::games::management::{DecisionOption, Scenario};

pub fn all(scenario: &Scenario, writer: &PublicWriter) -> Vec<Block> {
    let (mut injects, mut options, mut lasting) = (Vec::new(), Vec::new(), Vec::new());
    for (number, inject) in (1usize..).zip(&scenario.injects) {
        let kind = format!("Inject {number} · {}", story_time_text(scenario, inject.at()));
        injects.push(card(&kind, &writer.fill(&inject.title), vec![text(writer.fill(&inject.say))]));
        let is_repeat = inject.decision.is_some() && first_to_offer(scenario, inject) != number;
        if !is_repeat {
            options.extend(
                options_at(scenario, inject)
                    .into_iter()
                    .map(|decision_option| option(scenario, writer, decision_option)),
            );
        }
    }
    for spare in &scenario.spares {
        injects.push(card(
            "Inject · any time",
            &writer.fill(&spare.title),
            vec![text(writer.fill(&spare.say))],
        ));
    }
    for condition in &scenario.conditions {
        let body = vec![text(writer.fill(&condition.text)), line("Effect", effect_text(scenario, condition))];
        lasting.push(card("Condition", &writer.fill(&condition.name), body));
    }
    for clock in &scenario.clocks {
        let body = vec![
            text(writer.fill(&clock.duty)),
            line("Limit", limit_text(clock)),
            line("If missed", costs_text(clock.miss_costs)),
            text(ticks(&["Met", "Missed"])),
            write_in("Due"),
        ];
        lasting.push(card("Clock", &writer.fill(&clock.name), body));
    }
    vec![
        writer.fixed("held"),
        cards(2, injects),
        heading(3, "Options"),
        cards(3, options),
        if lasting.is_empty() { nothing() } else { heading(3, "Conditions and clocks") },
        cards(3, lasting),
    ]
}

fn option(scenario: &Scenario, writer: &PublicWriter, decision_option: &DecisionOption) -> Block {
    let code = code(scenario, &decision_option.id).unwrap_or_default();
    let roll =
        decision_option.target.map_or("None".to_owned(), |target| format!("Target {}", target.number()));
    let body = vec![
        text(writer.fill(&decision_option.text)),
        line("Cost", cost_text(decision_option.costs)),
        line("Roll", roll),
        line("Plays to", strengths_text(scenario, decision_option)),
        line("Makes", relief_text(decision_option.relief)),
        line("Brings", all_named(scenario, &decision_option.grants)),
        line("Meets", all_named(scenario, &decision_option.meets)),
    ];
    card(
        &format!("Option {code}{}", if scenario.is_wait(decision_option) { " · the wait" } else { "" }),
        &writer.fill(&decision_option.title),
        body,
    )
}
