//! Each stopping of the line: who was accused, on what, and what came of it (C29 to C36).

use crate::documents::report::{Decision, Offer, fact, length, replay, seconds_between};
use crate::engine::{Id, Millis, Session, count_of};
use crate::games::comrades::wording::{
    control_name, hire_name, marker_name, outcome_text, round_name, shift_text, side_name,
};
use crate::games::comrades::{CallOutcome, Comrades, Event, Grounds, State};

/// `shows_files` is whether the Company's findings may be told.
pub fn of(session: &Session<Comrades>, shows_files: bool) -> Vec<Decision> {
    let mut calls: Vec<Decision> = Vec::new();
    let mut opened: Option<Millis> = None;
    replay(session, |entry, event, state| {
        if let Event::CallMade { caller, by_im } = event {
            let (stage, round) = state.stage_and_round();
            let by = if *by_im { "The facilitator's script" } else { side_name(*caller).1 };
            calls.push(Decision {
                title: format!("{by}, in {}", round_name(stage, round)),
                options: state.case.hires.iter().map(|hire| offer(state, &hire.id, shows_files)).collect(),
                choice: "Not settled".to_owned(),
                judgement_title: by_im.then_some("The script's decision"),
                chance: "Not thrown".to_owned(),
                ..Decision::default()
            });
            opened = Some(entry.played);
        }
        let Some((call, start)) = calls.last_mut().zip(opened) else { return };
        match event {
            Event::Counted(fingers) => {
                let counts = state
                    .case
                    .hires
                    .iter()
                    .zip(fingers)
                    .map(|(hire, count)| format!("{} {count}", hire_name(&state.case, &hire.id)));
                call.judgement.push(fact("Fingers", counts.collect::<Vec<_>>().join(", ") + "."));
            }
            Event::Accused { hire, by_lot: true } => {
                "Not thrown, but a lot picked the suspect".clone_into(&mut call.chance);
                call.luck.push(fact("The lot", format!("It picked {}.", hire_name(&state.case, hire))));
            }
            Event::Shifted { shift, .. } => {
                call.result.push(fact(marker_name(shift.marker), shift_text(*shift).0))
            }
            Event::CallSettled(outcome) => {
                settle(call, state, *outcome, seconds_between(start, entry.played), shows_files)
            }
            Event::CallClosed | Event::Ended(_) => opened = None,
            _ => {}
        }
    });
    calls
}

fn settle(decision: &mut Decision, state: &State, outcome: CallOutcome, seconds: i64, shows_files: bool) {
    let Some(call) = &state.call else { return };
    let (case, suspect) = (&state.case, call.suspect.as_ref());
    let grounds = match &call.grounds {
        Some(Grounds::Control(id)) => format!("The control “{}”.", control_name(case, id)),
        Some(Grounds::HumanCost) => "A human cost.".to_owned(),
        Some(Grounds::Looks) | None => String::new(),
    };
    let looks = if call.on_looks || call.grounds == Some(Grounds::Looks) {
        " The accusation rested on looks."
    } else {
        ""
    };
    let meeting = if call.answers.is_empty() {
        String::new()
    } else {
        format!("{} asked.", count_of(call.answers.len(), "question"))
    };
    decision.judgement.extend([
        fact("Meeting", meeting),
        fact("Grounds", format!("{grounds}{looks}").trim()),
        fact("Time taken", length(seconds) + "."),
    ]);
    for (hire, option) in case.hires.iter().zip(&mut decision.options) {
        if Some(&hire.id) == suspect {
            // The meeting may have added to the file.
            option.is_taken = true;
            option.terms = if shows_files { evidence(state, &hire.id) } else { String::new() };
        }
    }
    let accused = suspect.map(|hire| format!("{} was accused. ", hire_name(case, hire))).unwrap_or_default();
    (decision.choice, decision.seconds) = (accused + outcome_text(outcome), seconds);
    decision.result.insert(0, fact("Outcome", outcome_text(outcome)));
}

fn offer(state: &State, hire: &Id, shows_files: bool) -> Offer {
    let terms = match state.gone.contains(hire) {
        true => "Already cut.".to_owned(),
        false if shows_files => evidence(state, hire),
        false => String::new(),
    };
    Offer { title: format!("Accuse {}", hire_name(&state.case, hire)), terms, is_taken: false }
}

fn evidence(state: &State, hire: &Id) -> String {
    let file = state.file_view(hire);
    let gate = match (file.has_process_clue, file.has_money_clue) {
        (true, true) => "a process clue and a money clue, which meet the gate",
        (true, false) => "a process clue but no money clue",
        (false, true) => "a money clue but no process clue",
        (false, false) if file.facts.is_empty() => return "Nothing revealed.".to_owned(),
        (false, false) => "no clue",
    };
    format!("{} revealed, with {gate}.", count_of(file.facts.len(), "fact"))
}
