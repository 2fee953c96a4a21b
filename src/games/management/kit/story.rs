//! The IM's script, from the first inject to the debrief.

use super::terms::{
    all_named, code, cost_text, first_to_offer, relief_text, starts_text, strengths_text, when_text,
};
use crate::documents::document::{Block, heading, text};
use crate::documents::kit::{SecretWriter, group, line, nothing, run, say, side_by_side, title, together};
use crate::engine::count_of;
use crate::games::management::scenario::Passage;
use crate::games::management::wording::{costs_text, seat_short, story_time_text};
use crate::games::management::{Decision, DecisionOption, Inject, Scenario};

pub fn all(scenario: &Scenario, writer: &SecretWriter) -> Vec<Block> {
    let mut blocks = vec![writer.fixed("story")];
    for (number, inject) in (1..).zip(&scenario.injects) {
        blocks.push(news(scenario, writer, number, inject));
        if let Some(choice) = &inject.choice {
            let lead = vec![say("Ordinary choice", writer.fill(&choice.say))];
            blocks.push(options(scenario, writer, lead, choice.options.iter().collect()));
        }
        let offered =
            (1..).zip(&scenario.decisions).find(|(_, own)| inject.decision.as_ref() == Some(&own.id));
        if let Some((own_number, own)) = offered {
            let first = first_to_offer(scenario, inject);
            blocks.push(match first == number {
                true => decision(scenario, writer, own_number, own),
                false => line(
                    &format!("Executive Decision D{own_number}"),
                    format!("Play it from inject {first}, unless it has been taken."),
                ),
            });
        }
    }
    let ending = &scenario.ending;
    let replay = (1usize..).zip(&scenario.decisions).map(|(number, decision)| {
        say(&format!("D{number} {}", writer.fill(&decision.title)), writer.fill(&decision.debrief))
    });
    blocks.extend([
        together(vec![
            writer.fixed("ending"),
            line("The scenario counts it as contained if", when_text(scenario, &ending.contained_when)),
            say("If contained", writer.fill(&ending.contained)),
            say("If not", writer.fill(&ending.not_contained)),
        ]),
        passages(scenario, writer, &ending.also),
        together(vec![writer.fixed("replay"), run(replay.collect())]),
        together(vec![writer.fixed("questions"), writer.bullets(&scenario.debrief)]),
        together(vec![writer.fixed("lesson")]),
    ]);
    blocks
}

fn news(scenario: &Scenario, writer: &SecretWriter, number: usize, inject: &Inject) -> Block {
    let (time, minutes) = (story_time_text(scenario, inject.at()), count_of(inject.minutes.into(), "minute"));
    let mut blocks = vec![
        group(
            "kit-banner",
            vec![
                heading(3, format!("{number} · {}", writer.fill(&inject.title))),
                text(format!("{time} · allow {minutes}")),
            ],
        ),
        line("Only if", when_text(scenario, &inject.when)),
        writer.say(&inject.say),
        passages(scenario, writer, &inject.also),
        line("Then move the board", costs_text(inject.costs)),
        line("Starts, unless running", starts_text(scenario, &inject.id, Some(inject.at()))),
        writer.bullets(&inject.prompts),
        writer.secret("Secret", &inject.secret),
    ];
    for voice in &inject.voices {
        blocks.push(line(&format!("{} knows", seat_short(voice.seat)), writer.reveal(&voice.fact)));
        blocks.push(line(&format!("{} presses", seat_short(voice.seat)), writer.fill(&voice.pressure)));
    }
    together(blocks)
}

fn passages(scenario: &Scenario, writer: &SecretWriter, passages: &[Passage]) -> Block {
    let passage = |passage: &Passage| {
        let cue = if passage.when.is_empty() {
            String::new()
        } else {
            format!("If {}", when_text(scenario, &passage.when))
        };
        say(&cue, writer.fill(&passage.say))
    };
    run(passages.iter().map(passage).collect())
}

fn decision(scenario: &Scenario, writer: &SecretWriter, number: usize, decision: &Decision) -> Block {
    let lead = vec![
        title(format!("Executive Decision D{number} · {}", writer.fill(&decision.title))),
        writer.say(&decision.say),
        writer.secret("A good summary covers", &decision.summary),
        line("A majority may also buy, once", all_named(scenario, &decision.offers)),
    ];
    options(scenario, writer, lead, decision.decision_options().collect())
}

/// `lead` stays on a page with the first option.
fn options(
    scenario: &Scenario,
    writer: &SecretWriter,
    mut lead: Vec<Block>,
    decision_options: Vec<&DecisionOption>,
) -> Block {
    let mut options =
        decision_options.into_iter().map(|decision_option| option(scenario, writer, decision_option));
    lead.extend(options.next());
    run([together(lead)].into_iter().chain(options).collect())
}

fn option(scenario: &Scenario, writer: &SecretWriter, decision_option: &DecisionOption) -> Block {
    let code = code(scenario, &decision_option.id).unwrap_or_default();
    let terms = vec![
        title(format!("{code} · {}", writer.fill(&decision_option.title))),
        text(writer.fill(&decision_option.text)),
        if scenario.is_wait(decision_option) { writer.fixed("wait") } else { nothing() },
        line("On offer only if", when_text(scenario, &decision_option.when)),
        line("Cost", cost_text(decision_option.costs)),
        line("Target", decision_option.target.map(|target| target.number().to_string()).unwrap_or_default()),
        line("No roll if", when_text(scenario, &decision_option.sure_when)),
        line("Plays to", strengths_text(scenario, decision_option)),
        line("Starts, unless running", starts_text(scenario, &decision_option.id, None)),
    ];
    let results = vec![
        say("Stakes", writer.fill(&decision_option.stakes)),
        say(
            if decision_option.target.is_some() { "Success" } else { "No roll" },
            writer.fill(&decision_option.success),
        ),
        say("Partial, add", writer.fill(&decision_option.partial)),
        say("Failure", writer.fill(&decision_option.failure)),
        line("A failure also makes", costs_text(decision_option.complication)),
        say("Late result", writer.fill(&decision_option.late)),
        line("The result makes", relief_text(decision_option.relief)),
        line("The result grants", all_named(scenario, &decision_option.grants)),
        line("The result meets", all_named(scenario, &decision_option.meets)),
    ];
    group("kit-item kit-option", vec![side_by_side(vec![terms, results])])
}
