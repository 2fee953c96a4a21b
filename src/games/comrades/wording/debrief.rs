//! The ending and the debrief (C37 to C40).

use super::call::outcome_text;
use super::log::end_text;
use super::{
    control_name, ending_name, hire_name, hop_text, item_text, round_name, side_name, tier_cause_text,
    tier_name, unmasking,
};
use crate::engine::{Script, list_of};
use crate::games::comrades::{Call, EndReason, Ending, Grounds, Page, Process, Side, State, Verdict};

pub(super) fn script(state: &State, reason: EndReason, page: Page) -> Script {
    let case = &state.case;
    match (page, state.verdict()) {
        (Page::Ending, Some(verdict)) => {
            let [ending, standing, process] = verdict_text(state, verdict);

            let mut script = Script::titled("The ending");
            script.say.extend((!verdict.operator_cut).then(|| end_text(reason).to_owned()));
            script.closing = vec![format!("{standing} The ending is {ending}. {}", ending_story(state, verdict)), process];
            script
        }
        (Page::Reveal, _) => {
            let persona = state.persona().map(|hire| {
                format!("{} {}", unmasking(case, hire), state.file(hire).map(|file| case.reveal(&file.truth)).unwrap_or_default())
            });
            Script::titled("The reveal").saying(format!("Step out of your roles now. {}", persona.unwrap_or_default())).hinting("Read the timeline aloud: what the cell moved, and what raised the tier.")
        }
        (Page::Replay, _) => Script::titled("Replay")
            .saying(if state.calls.is_empty() { "Nobody stopped the line. When did you first suspect someone, and was that from how they seemed or from a record?" } else { "Let us go back over each accusation. Did it come from how someone seemed, or from a control that you could name?" })
            .asking(case.debrief.iter().map(|note| case.fill(note)).collect()),
        (Page::Transfer, _) => Script::titled("Your own organisation")
            .saying("Without showing anyone, write down one control from today that your real organisation does not have. When I count three, we all show at once."),
        (Page::Commit, _) => Script::titled("Commitments")
            .saying("Each of you, make one commitment in this form: when this happens, then I will do that.")
            .saying("And take this with you. Appearance proves nothing, for or against anyone. The ID, the device and the payee can be checked, so check those."),
        _ => Script::titled("That is the session").saying("Thank you. That is the end of the exercise."),
    }
}

/// A case's endings tell of what the cell got, so with an empty hop log none of them would be true (C38).
pub fn ending_story(state: &State, verdict: Verdict) -> String {
    let endings = &state.case.endings;
    let aftermath = match verdict.ending {
        Ending::Contained if state.has_cell_scored() => return state.case.fill(&endings.contained),
        Ending::Costly if state.has_cell_scored() => return state.case.fill(&endings.costly),
        Ending::Breached => return state.case.fill(&endings.breached),
        Ending::Contained => {
            "The operator is out before any harm is done, and the other hires can get on with their work."
        }
        Ending::Costly if verdict.operator_cut => {
            "The operator is out, but the hunt has cost the Company dearly in time and trust."
        }
        Ending::Costly => {
            "But the false hire is still on the payroll, and the Company cannot say which one it is."
        }
    };
    format!("The cell never scored, so nothing left the firm. {aftermath}")
}

/// The ending's name, how things stand, and the process condition.
pub fn verdict_text(state: &State, verdict: Verdict) -> [String; 3] {
    let (name, cells_name) = ending_name(verdict.ending);
    let ending = if state.setup.mode.seats(Side::Cell) {
        format!("{name}, which the cell calls {cells_name}")
    } else {
        name.to_owned()
    };
    let cut = if verdict.operator_cut { "was cut" } else { "was not cut" };
    let process = match verdict.process {
        Process::Held => {
            "The process condition holds: every cut named a control or a human cost, none rested on looks, and none was wrongful."
        }
        Process::Broken => "The process condition is not met: a cut was wrongful, or rested on looks.",
        Process::NotTested => "Nobody was cut, so the process condition was not tested.",
    };
    [
        ending,
        format!("The operator {cut}. Payoff is {}, and Exposure is {}.", verdict.payoff, verdict.exposure),
        process.to_owned(),
    ]
}

/// Each round with its tier, then its hops, tier causes and calls. Secret until the debrief.
pub fn timeline(state: &State) -> Vec<(String, Vec<String>)> {
    let mut rounds = Vec::new();
    for record in &state.rounds {
        let mut lines = Vec::new();
        for hop in &record.hops {
            let named = hop.named.as_ref().map(|id| {
                format!(" You said that “{}” would have stopped it.", control_name(&state.case, id))
            });
            lines.push(hop_text(&state.case, &hop.source) + &named.unwrap_or_default());
        }
        let mut causes: Vec<String> = Vec::new();
        for cause in record.causes.iter().map(|&cause| tier_cause_text(cause)) {
            causes.extend((!causes.contains(&cause)).then_some(cause));
        }
        lines.extend(
            (!causes.is_empty()).then(|| format!("Pressure on the tier came from {}.", list_of(&causes))),
        );
        let calls =
            state.calls.iter().filter(|call| (call.stage, call.round) == (record.stage, record.round));
        lines.extend(calls.map(|call| call_text(state, call)));
        rounds.push((
            format!("{} · {}", round_name(record.stage, record.round), tier_name(record.tier)),
            lines,
        ));
    }
    rounds
}

/// The harmless side of each innocent's revealed clues, for the debrief.
pub fn false_leads(state: &State) -> Vec<String> {
    let innocents = state.case.hires.iter().filter(|hire| state.persona() != Some(&hire.id));
    let clues = innocents.flat_map(|hire| state.revealed_facts(&hire.id)).filter(|fact| fact.clue);
    clues
        .map(|fact| format!("{} {}", item_text(&state.case, &fact.id), state.case.reveal(&fact.harmless)))
        .collect()
}

/// Who called, who was accused, on what, and what came of it.
pub fn call_text(state: &State, call: &Call) -> String {
    let accused = call
        .suspect
        .as_ref()
        .map(|hire| format!(" and {} was accused", hire_name(&state.case, hire)))
        .unwrap_or_default();
    let grounds = match &call.grounds {
        _ if call.on_looks => ", on looks".to_owned(),
        Some(Grounds::Control(id)) => format!(", with the control “{}”", control_name(&state.case, id)),
        Some(Grounds::HumanCost) => ", with a human cost".to_owned(),
        _ => String::new(),
    };
    format!(
        "{} stopped the line{accused}{grounds}. {}",
        side_name(call.caller).1,
        call.outcome().map(outcome_text).unwrap_or_default()
    )
}
