//! What the IM says when the line is stopped (C27 to C36).

use super::{answer_text, hire_name, side_name, topic_name};
use crate::engine::{Script, list_of};
use crate::games::comrades::{
    Call, CallOutcome, CallStep, Grounds, MeetingAnswers, Mode, Refusal, Side, State,
};

pub(super) fn script(state: &State, call: &Call) -> Script {
    let case = &state.case;
    let name = call.suspect.as_ref().map(|hire| hire_name(case, hire)).unwrap_or_default();
    match &call.step {
        CallStep::Count => {
            let voters = if state.setup.mode == Mode::Both { "Both tables vote together. " } else { "" };
            let mut script = Script::titled("Stop the line").saying(format!("{} stops the line.", side_name(call.caller).1));
            script.closing.push(format!("{voters}Tell me when you are ready. On three, point at one hire or fold your arms. One, two, three."));
            if state.setup.scribe { script.hinting("The Scribe counts the fingers.") } else { script }
        }
        CallStep::Recount { tied, .. } => {
            let names: Vec<String> = tied.iter().map(|hire| hire_name(case, hire)).collect();
            Script::titled("A tie").saying(format!(
                "{} are tied. If you pointed at one of them, give us one sentence. Then we vote again: pointers may change, and those who folded stay out. One, two, three.",
                list_of(&names)
            ))
        }
        CallStep::Meeting => meeting(state, call, &name),
        CallStep::Gate => Script::titled(format!("Can {name} be cut?")).saying(match state.check_gate() {
            Ok(()) if call.by_im || call.caller == Side::Cell => format!("There is a process clue and a money clue on {name}, so the Company can cut. It needs a control that would have stopped this hire, or a human cost."),
            Ok(()) => format!("There is a process clue and a money clue on {name}, so the Company may cut. Name a control that would have stopped this hire, or show me the human cost."),
            Err(Refusal::NotClueLeader) => format!("On the cell's call, the Company cuts only the one hire with the most clues. That is not {name} alone, so there is no cut."),
            Err(_) => format!("A cut needs one process clue and one money clue on {name}. We do not have both, so there is no cut."),
        }),
        CallStep::Approve => {
            let grounds = match &call.grounds {
                Some(Grounds::Control(id)) => case.control(id).map(|control| format!("The control is “{}”. {}", case.fill(&control.name), case.fill(&control.text))),
                _ => call.suspect.as_ref().and_then(|hire| case.hire(hire)).map(|hire| case.reveal(&hire.human_cost)),
            };
            let approver = if state.setup.mode == Mode::Comrades { "The Company's Finance and Legal approves the cut." } else { "Finance and Legal, do you approve the cut? There is no roll." };
            Script::titled(format!("Cut {name}?")).saying(grounds.unwrap_or_default()).saying(approver)
        }
        CallStep::Over(outcome) => over(state, call, *outcome, &name),
    }
}

fn meeting(state: &State, call: &Call, name: &str) -> Script {
    let mut script = Script::titled(format!("The meeting with {name}"));
    match call.answers.last() {
        Some(answer) => script.say.push(answer_text(&state.case, answer)),
        None if call.by_lot => script.say.push(format!("The Company stops the line. It cannot tell its leads apart, so it draws lots, and accuses {name}.")),
        None if call.by_im => script.say.push(format!("The Company stops the line, and accuses the hire with the most clues: {name}.")),
        None => script.say.push(format!("{name} is the suspect. For now this is only a meeting: three questions, each answered yes or no.")),
    }
    let asker = if state.setup.mode == Mode::Comrades {
        "The Company asks about"
    } else {
        "Company, what is your question on"
    };
    let mark = if state.setup.mode == Mode::Comrades { '.' } else { '?' };
    script
        .closing
        .extend(state.meeting_topic().map(|topic| format!("{asker} the {}{mark}", topic_name(topic))));
    script.hinting(match state.setup.meeting {
        MeetingAnswers::Inform => "Answer only from the card. These answers do not count toward the gate.",
        MeetingAnswers::CountAsClues => {
            "Answer only from the card. An answer that is a clue counts toward the gate."
        }
    })
}

fn over(state: &State, call: &Call, outcome: CallOutcome, name: &str) -> Script {
    let wronged = call
        .suspect
        .as_ref()
        .and_then(|hire| state.case.hire(hire))
        .map(|hire| state.case.reveal(&hire.wronged));
    let mut script = match outcome {
        CallOutcome::OperatorCut => Script::titled("The operator is cut").saying(format!(
            "{name} was the persona, and the operator is out. Payoff freezes where it stands."
        )),
        CallOutcome::Wrongful => Script::titled("A wrongful offboarding")
            .saying(format!("{name} was innocent. {}", wronged.unwrap_or_default())),
        _ => Script::titled("No cut")
            .saying(format!("{} The call is spent, and its cost stands.", outcome_text(outcome))),
    };
    script.closing.extend(
        call.voided.map(|side| format!("The call by {} is void, and costs nothing.", side_name(side).0)),
    );
    script
        .closing
        .extend(state.waiting_call().map(|side| format!("Now we take the call by {}.", side_name(side).0)));
    script
}

pub(crate) fn outcome_text(outcome: CallOutcome) -> &'static str {
    match outcome {
        CallOutcome::NoAccusation => "Nobody is accused.",
        CallOutcome::GateUnmet => "The gate was not met, so nobody is cut.",
        CallOutcome::NotLeader => "The suspect does not lead alone on clues, so nobody is cut.",
        CallOutcome::LooksAlone => "Looks or video alone give a meeting and no more.",
        CallOutcome::Declined => "The cut was declined.",
        CallOutcome::OperatorCut => "The operator was cut.",
        CallOutcome::Wrongful => "An innocent hire was cut.",
    }
}
