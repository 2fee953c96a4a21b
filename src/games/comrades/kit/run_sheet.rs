//! The IM's preparation and opening, the page on which to keep the game, and the close.

use super::players::{boxes, goals, roles, verbs_text};
use crate::documents::document::{Block, heading, table, text};
use crate::documents::kit::{BOX, SecretWriter, line, say, ticks};
use crate::games::comrades::case::{ROUNDS, STAGES};
use crate::games::comrades::wording::{hire_number, stage_name};
use crate::games::comrades::{Case, Side};

pub fn preparation(case: &Case, writer: &SecretWriter) -> Vec<Block> {
    let marks = case.numbers.marks().map(|minute| format!("Minute {minute}"));
    vec![
        text(writer.fill(&case.summary)),
        heading(3, "What they should learn"),
        writer.bullets(&case.learning),
        writer.fixed("prepare"),
        table(
            "kit-roles",
            &[stage_name(0), stage_name(1), stage_name(2), "Debrief", "Finish"],
            vec![marks.into()],
        ),
        writer.fixed("welcome"),
        writer.say(&case.brief),
        writer.fixed("chairs"),
        say("", format!("Payoff is how close the cell is to {}.", writer.fill(&case.mission))),
        writer.fixed("opening-rules"),
        writer.secret("Read this to the cell alone", &case.cell_brief),
    ]
}

pub fn record(case: &Case, writer: &SecretWriter) -> Vec<Block> {
    let hires: Vec<String> = case
        .hires
        .iter()
        .map(|hire| format!("{} {}", hire_number(case, &hire.id), writer.fill(&hire.name)))
        .collect();
    let hires = ticks(&hires.iter().map(String::as_str).collect::<Vec<_>>());
    let (mut rounds, mut stages) = (Vec::new(), Vec::new());
    for stage in 0..STAGES {
        for round in 1..=ROUNDS {
            let mut row = vec![String::new(); 6];
            row[0] = format!("{}\u{a0}{round}", stage_name(stage));
            rounds.push(row);
        }
        let mut row = vec![stage_name(stage).to_owned(), boxes(case.numbers.lookups)];
        row.extend([boxes(1), boxes(1), boxes(1), boxes(1), ticks(&["Company", "Cell"])]);
        stages.push(row);
    }
    let controls = case.controls.iter().map(|control| {
        let name = format!("{BOX}\u{a0}{}", writer.fill(&control.name));
        vec![name, writer.fill(&control.text), verbs_text(&control.closed_by), verbs_text(&control.stops)]
    });
    vec![
        writer.fixed("record"),
        line("The persona", hires.clone()),
        line("Cut", hires),
        table(
            "kit-form kit-rounds",
            &["Round", "Tier", "What raises it", "Hop: what, from, to", "Payoff", "Exposure"],
            rounds,
        ),
        table(
            "kit-list",
            &["Stage", "Lookups", "Cover used", "Move 3 used", "Cell scored", "A close", "Called"],
            stages,
        ),
        writer.fixed("record-calls"),
        table("kit-list", &["Live control", "What it does", "Closed by", "Could stop"], controls.collect()),
    ]
}

pub fn verbs(case: &Case, writer: &SecretWriter) -> Vec<Block> {
    vec![
        heading(3, "Who has which verb"),
        roles(case, Side::Company),
        roles(case, Side::Cell),
        writer.fixed("company-verbs"),
    ]
}

pub fn close(case: &Case, writer: &SecretWriter) -> Vec<Block> {
    let endings = &case.endings;
    vec![
        writer.fixed("ending"),
        goals(case),
        say("Contained (Burned)", writer.fill(&endings.contained)),
        say("Breached (Harvest)", writer.fill(&endings.breached)),
        say("Otherwise Costly (Partial)", writer.fill(&endings.costly)),
        writer.fixed("replay"),
        writer.bullets(&case.debrief),
        writer.fixed("transfer"),
    ]
}
