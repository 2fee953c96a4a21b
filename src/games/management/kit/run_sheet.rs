//! The IM's preparation and brief, and the page on which to keep the game.

use super::players::escalation;
use super::terms::{code, cost_text, effect_text, limit_text, named, options_at};
use crate::documents::document::{Block, heading, table, text};
use crate::documents::kit::{
    BOX, SecretWriter, group, line, nothing, run, say, side_by_side, ticks, title, together,
};
use crate::engine::list_of;
use crate::games::management::wording::{
    name_of, risk_name, seat_name, seat_short, story_time_text, strength_text,
};
use crate::games::management::{Risk, Scenario, Seat};

pub fn preparation(scenario: &Scenario, writer: &SecretWriter) -> Vec<Block> {
    let mut blocks = vec![
        text(writer.fill(&scenario.summary)),
        writer.secret("What is really going on", &scenario.truth),
        heading(3, "What they should learn"),
        writer.bullets(&scenario.learning),
        writer.fixed("prepare"),
        say("1 Objective", writer.fill(&scenario.objective)),
        writer.fixed("brief-objective"),
        group(
            "kit-item",
            vec![title(writer.fill(&scenario.card.severity)), run(escalation(scenario, writer))],
        ),
        writer.fixed("brief-summary"),
        say("", format!("In this incident, {} matters most.", risk_name(scenario.card.first_risk))),
    ];
    let mut voices = writer.fixed("voices");
    for npc in &scenario.npcs {
        blocks.push(together(vec![
            std::mem::replace(&mut voices, nothing()),
            title(
                format!("{} · {}", seat_name(npc.seat), writer.fill(&npc.name)).trim_end_matches([' ', '·']),
            ),
            line("Knows", writer.reveal(&npc.fact)),
            line("Advises, if asked", writer.reveal(&npc.advice)),
            line("Presses", writer.fill(&npc.pressure)),
        ]));
    }
    let critical = Risk::ALL.map(|risk| say(risk_name(risk), writer.fill(&scenario.critical[risk])));
    blocks.push(together(vec![writer.fixed("critical"), run(critical.into())]));
    if !scenario.spares.is_empty() {
        blocks.push(writer.fixed("spares"));
        blocks.extend(
            scenario.spares.iter().map(|spare| say(&writer.fill(&spare.title), writer.fill(&spare.say))),
        );
    }
    let strengths = Seat::CORE.map(|seat| {
        let graded = scenario.defaults.strengths.of(seat).into_iter().map(|(strength, _)| {
            let (name, when) = strength_text(strength);
            format!("{name}: {when}")
        });
        [seat_short(seat).to_owned()].into_iter().chain(graded).collect()
    });
    blocks.push(together(vec![
        heading(3, "Strengths"),
        table("", &["Seat", "Adds 3", "Adds 2", "Adds 1"], strengths.into()),
    ]));
    blocks
}

pub fn record(scenario: &Scenario, writer: &SecretWriter) -> Vec<Block> {
    let mut order = Vec::new();
    for (number, inject) in (1usize..).zip(&scenario.injects) {
        let codes: Vec<String> = options_at(scenario, inject)
            .into_iter()
            .filter_map(|decision_option| code(scenario, &decision_option.id))
            .collect();
        order.push(vec![
            format!("{BOX}\u{a0}{number}"),
            story_time_text(scenario, inject.at()),
            writer.fill(&inject.title) + if inject.when.is_empty() { "" } else { " *" },
            inject.minutes.to_string(),
            codes.join("\u{2002}"),
            if codes.is_empty() { String::new() } else { ticks(&["S", "P", "F"]) },
        ]);
    }
    let clocks = scenario.clocks.iter().map(|clock| {
        let starts: Vec<String> = clock.starts.iter().map(|id| named(scenario, id)).collect();
        let first = if starts.len() > 1 { "the first of " } else { "" };
        let (limit, starts, cost) = (limit_text(clock), list_of(&starts), cost_text(clock.miss_costs));
        vec![
            writer.fill(&clock.name),
            format!(
                "{} Limit: {limit}, from {first}{starts}. Cost of a miss: {cost}.",
                writer.fill(&clock.duty)
            ),
            String::new(),
            ticks(&["Met", "Missed"]),
        ]
    });
    let conditions = scenario.conditions.iter().map(|condition| {
        let words = format!("{} {}", writer.fill(&condition.text), effect_text(scenario, condition));
        vec![name_of(scenario, &condition.id), words, ticks(&["Gained", "Ended"])]
    });
    let listing = |columns: &[&str], rows: Vec<Vec<String>>| {
        if rows.is_empty() { nothing() } else { table("kit-list kit-lasting", columns, rows) }
    };
    vec![
        writer.fixed("record"),
        side_by_side(vec![vec![writer.fixed("record-board")], vec![writer.fixed("record-table")]]),
        table(
            "kit-list",
            &["Inject", "Story time", "Running order", "Min", "Ring the option", "Result"],
            order,
        ),
        writer.fixed("record-decisions"),
        listing(&["Clock", "Duty", "Due", "Mark"], clocks.collect()),
        listing(&["Condition", "Effect", "In play"], conditions.collect()),
    ]
}
