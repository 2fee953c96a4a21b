//! The checks that a case can be won and lost: the script can cut any persona, and the goals are within reach.

use crate::engine::{Findings, Place};
use crate::games::comrades::case::{Goal, ROUNDS, STAGES};
use crate::games::comrades::{Case, CompanyMove, Mode, Record, Verb};

pub(super) const GOALS: [(Mode, &str); 3] =
    [(Mode::CompanyOnly, "company_only"), (Mode::Comrades, "comrades"), (Mode::Both, "both")];

pub(super) fn check(case: &Case, findings: &mut Findings) {
    check_company_can_cut(case, findings);
    // A number outside its range has been reported, and would only be blamed again here.
    let mut ranges = Findings::default();
    super::check_numbers(case, &mut ranges);
    if ranges.0.is_empty() {
        check_goals(case, findings);
    }
}

/// In Comrades mode only the script finds clues, and money records open in stage 2.
fn check_company_can_cut(case: &Case, findings: &mut Findings) {
    let moves = |from_stage: usize| case.stages.iter().skip(from_stage).flat_map(|stage| &stage.company);
    let reads = |from_stage, record| moves(from_stage).any(|scripted| can_read(case, scripted, record));
    let mut process = vec![Record::Id, Record::Device, Record::Access, Record::Interview];
    process.retain(|&record| reads(0, record));
    let stages = Place::default().at("stages");
    if process.is_empty() || !reads(1, Record::Money) {
        let message = "no persona can be cut in Comrades mode: the Company's moves need a process check, and a money check after stage 1 (C26)";
        return findings.lacking(stages, message);
    }
    // A lookup at the clean tier finds one more fact, of any record on file (C21).
    if moves(0).any(|scripted| scripted.verb.is_lookup()) {
        process.extend(Record::ON_FILE);
    }
    for (place, hire) in Place::default().each("hires", &case.hires) {
        let clues = || hire.persona.facts.iter().filter(|fact| fact.is_process_clue());
        if clues().next().is_some() && !clues().any(|clue| process.contains(&clue.record)) {
            let message = "this persona can never be cut in Comrades mode: none of the Company's moves reads a record that holds one of its process clues (C26)";
            findings.lacking(place.at("persona").at("facts"), message);
        }
    }
}

fn can_read(case: &Case, scripted: &CompanyMove, record: Record) -> bool {
    match &scripted.question {
        _ if scripted.control.is_some() => false,
        // A question that is missing or misspelt is reported where it stands.
        question if scripted.verb == Verb::Question => question
            .as_ref()
            .and_then(|id| case.question(id))
            .is_none_or(|question| question.record == record),
        _ => scripted.verb.records().contains(&record),
    }
}

/// Each problem lies at a number that the author changed, since the defaults are sound and need not be written.
fn check_goals(case: &Case, findings: &mut Findings) {
    let (numbers, usual, root) = (case.numbers, Goal::default(), Place::default());
    for (mode, field) in GOALS {
        let (goal, place) = (case.goal(mode), root.at("goals").at(field));
        // A scripted cell scores once a round at most.
        let is_limited = numbers.score == 0 || mode == Mode::CompanyOnly;
        let scored = if is_limited { goal.payoff + STAGES * ROUNDS * numbers.score } else { u8::MAX };
        if goal.breached_payoff > scored.min(numbers.track) {
            let (place, limit) = match goal.breached_payoff == usual.breached_payoff {
                false => {
                    (place.at("breached_payoff"), format!("Payoff stops at {}", scored.min(numbers.track)))
                }
                true if goal.breached_payoff > numbers.track => {
                    (root.at("numbers").at("track"), "the track ends below `breached_payoff`".to_owned())
                }
                true => (root.at("numbers").at("score"), "Payoff never rises".to_owned()),
            };
            findings.wrong(place, format!("the case can never end Breached: {limit} (C38)"));
        }
        // A cut needs a call, and Exposure never falls.
        let least = (goal.exposure + numbers.call_exposure).min(numbers.track);
        if least > goal.contained_exposure {
            let is_usual = goal.contained_exposure == usual.contained_exposure;
            findings.wrong(
                place.at(if is_usual { "exposure" } else { "contained_exposure" }),
                format!("the case can never end Contained: Exposure is at least {least} after a cut, which is above `contained_exposure` (C38)"),
            );
        }
    }
}
