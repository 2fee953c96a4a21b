//! The IM's preparation and brief, and the page on which to keep the game.

use super::players::escalation;
use super::terms::{code, cost_text, courses_at, effect_text, limit_text, named};
use crate::documents::document::{Block, heading, table, text};
use crate::documents::kit::{
    BOX, ImPen, group, line, nothing, run, say, side_by_side, ticks, title, together,
};
use crate::engine::list_of;
use crate::games::management::wording::{
    name_of, risk_name, seat_name, seat_short, story_time_text, strength_text,
};
use crate::games::management::{Risk, Scenario, Seat};

pub fn preparation(scenario: &Scenario, pen: &ImPen) -> Vec<Block> {
    let mut blocks = vec![
        text(pen.fill(&scenario.summary)),
        pen.secret("What is really going on", &scenario.truth),
        heading(3, "What they should learn"),
        pen.bullets(&scenario.learning),
        pen.fixed("prepare"),
        say("1 Objective", pen.fill(&scenario.objective)),
        pen.fixed("brief-objective"),
        group("kit-item", vec![title(pen.fill(&scenario.card.severity)), run(escalation(scenario, pen))]),
        pen.fixed("brief-summary"),
        say("", format!("In this incident, {} matters most.", risk_name(scenario.card.first_risk))),
    ];
    let mut voices = pen.fixed("voices");
    for npc in &scenario.npcs {
        blocks.push(together(vec![
            std::mem::replace(&mut voices, nothing()),
            title(format!("{} · {}", seat_name(npc.seat), pen.fill(&npc.name)).trim_end_matches([' ', '·'])),
            line("Knows", pen.reveal(&npc.fact)),
            line("Advises, if asked", pen.reveal(&npc.advice)),
            line("Presses", pen.fill(&npc.pressure)),
        ]));
    }
    let critical = Risk::ALL.map(|risk| say(risk_name(risk), pen.fill(&scenario.critical[risk])));
    blocks.push(together(vec![pen.fixed("critical"), run(critical.into())]));
    if !scenario.spares.is_empty() {
        blocks.push(pen.fixed("spares"));
        blocks.extend(scenario.spares.iter().map(|spare| say(&pen.fill(&spare.title), pen.fill(&spare.say))));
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

pub fn record(scenario: &Scenario, pen: &ImPen) -> Vec<Block> {
    let mut order = Vec::new();
    for (number, inject) in (1usize..).zip(&scenario.injects) {
        let codes: Vec<String> = courses_at(scenario, inject)
            .into_iter()
            .filter_map(|course| code(scenario, &course.id))
            .collect();
        order.push(vec![
            format!("{BOX}\u{a0}{number}"),
            story_time_text(scenario, inject.at()),
            pen.fill(&inject.title) + if inject.when.is_empty() { "" } else { " *" },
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
            pen.fill(&clock.name),
            format!(
                "{} Limit: {limit}, from {first}{starts}. Cost of a miss: {cost}.",
                pen.fill(&clock.duty)
            ),
            String::new(),
            ticks(&["Met", "Missed"]),
        ]
    });
    let conditions = scenario.conditions.iter().map(|condition| {
        let words = format!("{} {}", pen.fill(&condition.text), effect_text(scenario, condition));
        vec![name_of(scenario, &condition.id), words, ticks(&["Gained", "Ended"])]
    });
    let listing = |columns: &[&str], rows: Vec<Vec<String>>| {
        if rows.is_empty() { nothing() } else { table("kit-list kit-lasting", columns, rows) }
    };
    vec![
        pen.fixed("record"),
        side_by_side(vec![vec![pen.fixed("record-board")], vec![pen.fixed("record-table")]]),
        table(
            "kit-list",
            &["Inject", "Story time", "Running order", "Min", "Ring the option", "Result"],
            order,
        ),
        pen.fixed("record-decisions"),
        listing(&["Clock", "Duty", "Due", "Mark"], clocks.collect()),
        listing(&["Condition", "Effect", "In play"], conditions.collect()),
    ]
}
