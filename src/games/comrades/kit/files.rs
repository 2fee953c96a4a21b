//! A hire's two files, side by side, so that the IM turns to the same page whoever is sealed.

use crate::documents::document::{Block, heading, note, table};
use crate::documents::kit::{BOX, SecretWriter, group, line, say, side_by_side};
use crate::games::comrades::wording::{control_name, topic_name};
use crate::games::comrades::{Case, Fact, File, Hire, Record};

pub fn both(case: &Case, writer: &SecretWriter, hire: &Hire) -> Vec<Block> {
    let side = |name: &str, file: &File| {
        let mut blocks = vec![heading(3, format!("{BOX} {name}"))];
        blocks.extend((1..).zip(&file.facts).map(|(number, own)| fact(case, writer, number, own)));
        blocks.push(writer.secret("At the reveal", &file.truth));
        blocks
    };
    let answers = case.questions.iter().map(|question| {
        let answer = |file: &File| {
            let Some(line) = file.line(&question.id) else { return "The file does not say.".to_owned() };
            let given = file.facts.iter().position(|fact| line.fact.as_ref() == Some(&fact.id));
            let given = given.map(|index| format!(" Gives fact\u{a0}{}.", index + 1));
            format!("“{}”{}", writer.reveal(&line.say), given.unwrap_or_default())
        };
        let asked = format!("{} ({})", writer.fill(&question.ask), topic_name(question.record));
        vec![asked, answer(&hire.innocent), answer(&hire.persona)]
    });
    let blocks = vec![
        line(&writer.fill(&hire.job), writer.fill(&hire.card)),
        side_by_side(vec![side("As an innocent", &hire.innocent), side("As the persona", &hire.persona)]),
        table("kit-answers", &["Question", "As an innocent", "As the persona"], answers.collect()),
        say("The human cost, as grounds", writer.reveal(&hire.human_cost)),
        say("After a wrongful cut", writer.reveal(&hire.wronged)),
    ];
    vec![group("kit-files", blocks)]
}

fn fact(case: &Case, writer: &SecretWriter, number: usize, fact: &Fact) -> Block {
    let record = if fact.record == Record::Money { "money" } else { topic_name(fact.record) };
    let mut about = match (fact.is_money_clue(), fact.clue) {
        (true, _) => "Money clue.",
        (_, true) => "Process clue.",
        _ => "Not a clue.",
    }
    .to_owned();
    about.extend(fact.control.as_ref().map(|id| format!(" Control: {}.", control_name(case, id))));
    group(
        "kit-fact",
        vec![
            line(&format!("{BOX} {number} {record}"), writer.reveal(&fact.text)),
            note(about),
            writer.secret("Harmless", &fact.harmless),
        ],
    )
}
