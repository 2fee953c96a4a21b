//! Each stage's events, and the moves of whichever side the IM plays.

use super::run_sheet::verbs;
use crate::documents::document::{Block, heading, text};
use crate::documents::kit::{SecretWriter, group, line, run, say, side_by_side, title, together};
use crate::games::comrades::case::{Route, Stage};
use crate::games::comrades::wording::{band_name, control_name, role_name, stage_name, verb_name};
use crate::games::comrades::{Band, Case, CellMove, CompanyMove, Pick, Verb};

pub fn all(case: &Case, writer: &SecretWriter) -> Vec<Block> {
    let mut blocks: Vec<Block> =
        (0..).zip(&case.stages).map(|(number, own)| stage(case, writer, number, own)).collect();
    let mut lead = vec![writer.fixed("plays")];
    for play in &case.plays {
        let terms = vec![title(aim_text(case, play.verb, play.band)), text(writer.fill(&play.text))];
        let results = vec![say("Success", writer.fill(&play.success)), hop(writer, &play.hop)];
        lead.push(group("kit-item kit-option", vec![side_by_side(vec![terms, results])]));
        blocks.push(together(std::mem::take(&mut lead)));
    }
    blocks.push(together(verbs(case, writer)));
    blocks
}

fn stage(case: &Case, writer: &SecretWriter, number: u8, stage: &Stage) -> Block {
    let money = if number == 0 { "Payment records are closed" } else { "Payment records are open" };
    let name = heading(3, format!("Stage {} · {}", number + 1, stage_name(number)));
    let mut events = vec![group("kit-banner", vec![name, text(money)])];
    for (round, event) in (1usize..).zip(&stage.events) {
        events.extend([
            title(format!("Round {round} · {}", writer.fill(&event.title))),
            writer.say(&event.say),
            line("Ask the Company", writer.fill(&event.prompt)),
        ]);
    }
    let cover = format!(
        "Round {}'s move has the cover roll, held by {}, at {}.",
        stage.covered,
        role_name(stage.holder),
        case.numbers.cover
    );
    let mut blocks = vec![together(events)];
    let mut lead = vec![line("If you play the cell", cover)];
    for (own, when) in stage.cell.iter().zip(["Round 1", "Round 2", "Move 3"]) {
        lead.push(cell_move(case, writer, when, own));
        blocks.push(together(std::mem::take(&mut lead)));
    }
    let moves = (1..).zip(&stage.company).map(|(round, own)| company_move(case, writer, round, own));
    blocks.push(together(vec![
        line("If you play the Company", "Each move rolls by tier or spends a lookup, as its verb does."),
        group("kit-item", vec![side_by_side(moves.collect())]),
    ]));
    run(blocks)
}

fn cell_move(case: &Case, writer: &SecretWriter, when: &str, own: &CellMove) -> Block {
    let terms = vec![
        title(format!("{when} · {}", aim_text(case, own.verb, own.band))),
        line("Blocked by", control_name(case, &own.control)),
        writer.say(&own.say),
    ];
    let results = vec![
        say("Success", writer.fill(&own.success)),
        say("Failure", writer.fill(&own.failure)),
        hop(writer, &own.hop),
    ];
    group("kit-item kit-option", vec![side_by_side(vec![terms, results])])
}

fn company_move(case: &Case, writer: &SecretWriter, round: usize, own: &CompanyMove) -> Vec<Block> {
    let pick = match own.pick {
        Some(Pick::Unchecked) => "the hire with the fewest revealed facts",
        Some(Pick::Leader) => "the hire with the most revealed clues, of those whose payee is unchecked",
        None => "",
    };
    let question = own.question.as_ref().and_then(|id| case.question(id));
    vec![
        title(format!("Round {round} · {}", verb_name(own.verb))),
        writer.say(&own.say),
        line("Aimed at", pick),
        line("Asks", question.map(|question| writer.fill(&question.ask)).unwrap_or_default()),
        line("Closes", own.control.as_ref().map(|id| control_name(case, id)).unwrap_or_default()),
    ]
}

fn aim_text(case: &Case, verb: Verb, band: Band) -> String {
    format!("{}, {}\u{a0}{}", verb_name(verb), band_name(band), case.numbers.target(band))
}

fn hop(writer: &SecretWriter, route: &Route) -> Block {
    let words = format!(
        "{}: {} → {}",
        writer.reveal(&route.what),
        writer.reveal(&route.from),
        writer.reveal(&route.to)
    );
    group("kit-secret", vec![line("Secret hop", words)])
}
