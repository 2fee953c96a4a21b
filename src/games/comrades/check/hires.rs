//! The checks on the six files: any persona can be cut, and nothing gives one away.

use super::files;
use crate::engine::{Findings, Place};
use crate::games::comrades::case::HIRES;
use crate::games::comrades::{Case, Fact, File, MEETING_TOPICS, Record};

pub(super) fn check(case: &Case, findings: &mut Findings) {
    let root = Place::default();
    for (place, question) in root.each("questions", &case.questions) {
        findings.required(&place, &["id", "record"]);
        findings.texts(&place, &[("ask", &question.ask)]);
    }
    if !MEETING_TOPICS.iter().all(|&topic| case.questions.iter().any(|question| question.record == topic)) {
        findings.lacking(
            root.at("questions"),
            "a meeting needs a question on each of Id, Device and Money (C32)",
        );
    }
    let opens_gate = |file: &File| {
        file.facts.iter().any(Fact::is_process_clue) && file.facts.iter().any(Fact::is_money_clue)
    };
    for (place, hire) in root.each("hires", &case.hires) {
        findings.required(&place, &["id"]);
        findings.texts(&place, &[("name", &hire.name), ("job", &hire.job), ("card", &hire.card)]);
        findings.secret(&place, "human_cost", &hire.human_cost);
        findings.secret(&place, "wronged", &hire.wronged);
        if !opens_gate(&hire.persona) {
            findings.lacking(
                place.at("persona").at("facts"),
                "this persona can never be cut: it needs a process clue and a money clue (C33)",
            );
        }
        let answers = |file: &File| {
            case.questions.iter().map(|question| file.line(&question.id).is_some()).collect::<Vec<_>>()
        };
        let is_sound = |file: &&File| file.answers.iter().all(|line| case.question(&line.question).is_some());
        if hire.files().iter().all(is_sound) && answers(&hire.innocent) != answers(&hire.persona) {
            findings.lacking(
                place.at("persona").at("answers"),
                "a hire's two files must answer the same questions, or a gap gives the persona away",
            );
        }
        for (place, fact) in
            place.at("innocent").each("facts", &hire.innocent.facts).filter(|(_, fact)| fact.clue)
        {
            findings.secret(&place, "harmless", &fact.harmless);
        }
    }
    if case.hires.len() == HIRES && case.hires.iter().filter(|hire| opens_gate(&hire.innocent)).count() < 2 {
        findings.lacking(root.at("hires"), "at least two innocent files need a process clue and a money clue, so that a wrongful cut can happen");
    }
    let counts = |file: &File| {
        Record::ON_FILE.map(|record| file.facts.iter().filter(|fact| fact.record == record).count())
    };
    let usual = files(case)
        .map(|(_, file)| counts(file))
        .max_by_key(|own| files(case).filter(|(_, file)| counts(file) == *own).count());
    for (place, file) in files(case) {
        check_file(case, file, &place, findings);
        if Some(counts(file)) != usual {
            findings.lacking(
                place.at("facts"),
                "every file needs as many facts of each record as the others, or running out gives it away",
            );
        }
    }
}

fn check_file(case: &Case, file: &File, place: &Place, findings: &mut Findings) {
    findings.secret(place, "truth", &file.truth);
    let mut interviews = 0;
    for (place, fact) in place.each("facts", &file.facts) {
        findings.required(&place, &["id", "record"]);
        findings.secret(&place, "text", &fact.text);
        interviews += usize::from(fact.record == Record::Interview);
        if fact.clue && fact.control.is_none() {
            findings.lacking(place.clone(), "this clue has no `control` that would have stopped it (C34)");
        }
        if fact.record == Record::Interview && (!fact.clue || interviews > 1) {
            findings.lacking(place, "a file has one Interview fact at most, and it is a clue (C20)");
        }
    }
    for (line_place, line) in place.each("answers", &file.answers) {
        findings.secret(&line_place, "say", &line.say);
        let asked =
            Place::default().each("questions", &case.questions).find(|(_, own)| own.id == line.question);
        let given = place.each("facts", &file.facts).find(|(_, fact)| Some(&fact.id) == line.fact.as_ref());
        let Some(((asked, question), (given, fact))) = asked.zip(given) else { continue };
        // A record that could not be read stands as Id, and a finding on its own item is then dropped.
        let blamed = match (question.record, fact.record) {
            (of_question, of_fact) if of_question == of_fact => continue,
            (Record::Id, _) => asked,
            (_, Record::Id) => given,
            _ => line_place.at("fact"),
        };
        let (question, fact) = (&question.id, &fact.id);
        findings.lacking(
            blamed,
            format!("an answer to \"{question}\" gives away \"{fact}\", a fact of another record"),
        );
    }
}
