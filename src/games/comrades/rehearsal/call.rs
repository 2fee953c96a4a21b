//! Stopping the line: first too early and with a tie, and then with both clues in hand.

use super::checks::{has_checked, lead};
use super::{CUT, Cue, GATE_UNMET, Past, TIE, onward, press};
use crate::games::comrades::case::HIRES;
use crate::games::comrades::wording::topic_name;
use crate::games::comrades::{Action, Call, CallOutcome, CallStep, Event, Grounds, HireCard, Side};

/// The call, if the table has a reason for one.
pub fn opening(past: &Past) -> Option<Cue> {
    let state = past.state;
    state.check_call(Side::Company).ok()?;
    let cue = Cue::to(Action::Call { first: Side::Company, both: false }).tap("Stop the line");
    let can_tie = state.setup.players(Side::Company).len() > 1 && state.hires_left().len() > 1;
    if has_checked(past) && (hasty_suspect(past).is_some() || (can_tie && !past.moments[TIE])) {
        return Some(
            cue.said("One of them has a hunch: “Stop the line!”")
                .note("Anyone may call, once a stage. It is too early, but let them find that out."),
        );
    }
    let hire = lead(past, &|hire| state.opens_gate(hire)).filter(|_| !past.moments[CUT])?;
    Some(cue.said(&format!("They have both kinds of clue on {}: “Stop the line!”", hire.name)))
}

pub fn cue(past: &Past, call: &Call) -> Cue {
    let state = past.state;
    let is_known = past.has(|event| *event == Event::MeetingOver);
    match call.step {
        CallStep::Count | CallStep::Recount { .. } => fingers(past, call.step == CallStep::Count),
        CallStep::Meeting => match state.meeting_topic() {
            Some(topic) => {
                let question = state
                    .meeting_questions()
                    .nth(past.lot(state.calls.len(), state.meeting_questions().count()));
                Cue::to(Action::Ask(question.map(|question| question.id.clone())))
                    .said(&format!("They ask about the {}.", topic_name(topic)))
                    .note_unless(is_known || !call.answers.is_empty(), "They word three questions themselves. Tap the nearest, and answer only from the card.")
                    .tap(&question.map_or("Something that is not on the card".to_owned(), |question| state.case.fill(&question.ask)))
            }
            None => onward(past).said("They want this hire out."),
        },
        CallStep::Gate if state.check_gate().is_ok() => grounds(past),
        CallStep::Gate => onward(past).said("“But we are sure!”").note_unless(
            past.moments[GATE_UNMET],
            "Hold firm, in the words on the warm card. However sure they are, a cut needs both clues.",
        ),
        CallStep::Approve => onward(past).said("Finance and Legal approves."),
        CallStep::Over(CallOutcome::OperatorCut) => onward(past).said("They cheer."),
        CallStep::Over(CallOutcome::Wrongful) => onward(past).said("They are dismayed.").note(
            "You did nothing wrong. Innocent hires have clues too, and that is a lesson for the debrief.",
        ),
        CallStep::Over(_) => onward(past).said("They grumble, and go back to the files."),
    }
}

/// Whom to accuse without the clues for it, until that has been practised.
fn hasty_suspect(past: &Past) -> Option<HireCard> {
    lead(past, &|hire| !past.state.opens_gate(hire)).filter(|_| !past.moments[GATE_UNMET])
}

/// Two players point and the others fold, which keeps the taps few.
fn fingers(past: &Past, is_first: bool) -> Cue {
    let (state, pointers) = (past.state, past.state.voters().unwrap_or(0).min(2));
    let Some(suspect) = hasty_suspect(past).or_else(|| lead(past, &|_| true)).filter(|_| pointers > 0) else {
        return press(past, Cue::to(Action::Count([0; HIRES]))).said("They all fold their arms.");
    };
    let rival =
        lead(past, &|hire| *hire != suspect.id).filter(|_| is_first && pointers == 2 && !past.moments[TIE]);
    let pointed = [&suspect, rival.as_ref().unwrap_or(&suspect)];
    let (pointed, mut counts) = (&pointed[..pointers.into()], [0; HIRES]);
    for (count, hire) in counts.iter_mut().zip(&state.case.hires) {
        *count = pointed.iter().filter(|other| other.id == hire.id).count() as u8;
    }
    let cue =
        pointed.iter().fold(Cue::to(Action::Count(counts)), |cue, hire| cue.tap_beside(&hire.name, "+"));
    let (name, who) = (&suspect.name, if pointers == 1 { "One points" } else { "Two point" });
    press(
        past,
        match rival {
            Some(rival) => cue
                .said(&format!("One points at {name}, and one at {}. The rest fold.", rival.name))
                .note("Count the fingers. A tie is not yours to break."),
            None if is_first => cue.said(&format!("{who} at {name}. The rest fold.")),
            None => cue
                .said(&format!("Each says a sentence, and they vote again. {who} at {name}."))
                .note("There is one more vote. A second tie would accuse nobody."),
        },
    )
}

fn grounds(past: &Past) -> Cue {
    let (state, note) = (
        past.state,
        "The gate is met. They must still name a control or a human cost: looks are never enough.",
    );
    let Some(control) = state.stopping_controls().first().copied() else {
        return press(past, Cue::to(Action::GiveGrounds(Grounds::HumanCost)))
            .said("They point to the human cost.")
            .note(note);
    };
    Cue::to(Action::GiveGrounds(Grounds::Control(control.id.clone())))
        .said("They name the control that would have stopped this hire.")
        .note(note)
        .tap(&state.case.fill(&control.name))
}
