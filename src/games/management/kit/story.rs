//! The IM's script, from the first inject to the debrief.

use super::terms::{
    all_named, code, cost_text, first_to_offer, relief_text, starts_text, strengths_text, when_text,
};
use crate::documents::document::{Block, heading, text};
use crate::documents::kit::{ImPen, group, line, nothing, run, say, side_by_side, title, together};
use crate::engine::count_of;
use crate::games::management::scenario::Passage;
use crate::games::management::wording::{costs_text, seat_short, story_time_text};
use crate::games::management::{Course, Decision, Inject, Scenario};

pub fn all(scenario: &Scenario, pen: &ImPen) -> Vec<Block> {
    let mut blocks = vec![pen.fixed("story")];
    for (number, inject) in (1..).zip(&scenario.injects) {
        blocks.push(news(scenario, pen, number, inject));
        if let Some(choice) = &inject.choice {
            let lead = vec![say("Ordinary choice", pen.fill(&choice.say))];
            blocks.push(options(scenario, pen, lead, choice.options.iter().collect()));
        }
        let offered =
            (1..).zip(&scenario.decisions).find(|(_, own)| inject.decision.as_ref() == Some(&own.id));
        if let Some((own_number, own)) = offered {
            let first = first_to_offer(scenario, inject);
            blocks.push(match first == number {
                true => decision(scenario, pen, own_number, own),
                false => line(
                    &format!("Executive Decision D{own_number}"),
                    format!("Play it from inject {first}, unless it has been taken."),
                ),
            });
        }
    }
    let ending = &scenario.ending;
    let replay = (1usize..).zip(&scenario.decisions).map(|(number, decision)| {
        say(&format!("D{number} {}", pen.fill(&decision.title)), pen.fill(&decision.debrief))
    });
    blocks.extend([
        together(vec![
            pen.fixed("ending"),
            line("The scenario counts it as contained if", when_text(scenario, &ending.contained_when)),
            say("If contained", pen.fill(&ending.contained)),
            say("If not", pen.fill(&ending.not_contained)),
        ]),
        passages(scenario, pen, &ending.also),
        together(vec![pen.fixed("replay"), run(replay.collect())]),
        together(vec![pen.fixed("questions"), pen.bullets(&scenario.debrief)]),
        together(vec![pen.fixed("lesson")]),
    ]);
    blocks
}

fn news(scenario: &Scenario, pen: &ImPen, number: usize, inject: &Inject) -> Block {
    let (time, minutes) = (story_time_text(scenario, inject.at()), count_of(inject.minutes.into(), "minute"));
    let mut blocks = vec![
        group(
            "kit-banner",
            vec![
                heading(3, format!("{number} · {}", pen.fill(&inject.title))),
                text(format!("{time} · allow {minutes}")),
            ],
        ),
        line("Only if", when_text(scenario, &inject.when)),
        pen.say(&inject.say),
        passages(scenario, pen, &inject.also),
        line("Then move the board", costs_text(inject.costs)),
        line("Starts, unless running", starts_text(scenario, &inject.id, Some(inject.at()))),
        pen.bullets(&inject.prompts),
        pen.secret("Secret", &inject.secret),
    ];
    for voice in &inject.voices {
        blocks.push(line(&format!("{} knows", seat_short(voice.seat)), pen.reveal(&voice.fact)));
        blocks.push(line(&format!("{} presses", seat_short(voice.seat)), pen.fill(&voice.pressure)));
    }
    together(blocks)
}

fn passages(scenario: &Scenario, pen: &ImPen, passages: &[Passage]) -> Block {
    let passage = |passage: &Passage| {
        let cue = if passage.when.is_empty() {
            String::new()
        } else {
            format!("If {}", when_text(scenario, &passage.when))
        };
        say(&cue, pen.fill(&passage.say))
    };
    run(passages.iter().map(passage).collect())
}

fn decision(scenario: &Scenario, pen: &ImPen, number: usize, decision: &Decision) -> Block {
    let lead = vec![
        title(format!("Executive Decision D{number} · {}", pen.fill(&decision.title))),
        pen.say(&decision.say),
        pen.secret("A good summary covers", &decision.summary),
        line("A majority may also buy, once", all_named(scenario, &decision.offers)),
    ];
    options(scenario, pen, lead, decision.courses().collect())
}

/// `lead` stays on a page with the first option.
fn options(scenario: &Scenario, pen: &ImPen, mut lead: Vec<Block>, courses: Vec<&Course>) -> Block {
    let mut options = courses.into_iter().map(|course| option(scenario, pen, course));
    lead.extend(options.next());
    run([together(lead)].into_iter().chain(options).collect())
}

fn option(scenario: &Scenario, pen: &ImPen, course: &Course) -> Block {
    let code = code(scenario, &course.id).unwrap_or_default();
    let terms = vec![
        title(format!("{code} · {}", pen.fill(&course.title))),
        text(pen.fill(&course.text)),
        if scenario.is_wait(course) { pen.fixed("wait") } else { nothing() },
        line("On offer only if", when_text(scenario, &course.when)),
        line("Cost", cost_text(course.costs)),
        line("Target", course.target.map(|target| target.number().to_string()).unwrap_or_default()),
        line("No roll if", when_text(scenario, &course.sure_when)),
        line("Plays to", strengths_text(scenario, course)),
        line("Starts, unless running", starts_text(scenario, &course.id, None)),
    ];
    let results = vec![
        say("Stakes", pen.fill(&course.stakes)),
        say(if course.target.is_some() { "Success" } else { "No roll" }, pen.fill(&course.success)),
        say("Partial, add", pen.fill(&course.partial)),
        say("Failure", pen.fill(&course.failure)),
        line("A failure also makes", costs_text(course.complication)),
        say("Late result", pen.fill(&course.late)),
        line("The result makes", relief_text(course.relief)),
        line("The result grants", all_named(scenario, &course.grants)),
        line("The result meets", all_named(scenario, &course.meets)),
    ];
    group("kit-item kit-option", vec![side_by_side(vec![terms, results])])
}
