//! The opening script, the cell's picks and the quick answers (C1, C6).

use super::{goal_text, role_name};
use crate::engine::{Script, count_of, list_of};
use crate::games::comrades::{Mode, Opening, Seal, Side, State};

pub(super) fn script(state: &State, part: Opening) -> Script {
    let (case, numbers, mode) = (&state.case, state.numbers(), state.setup.mode);
    match part {
        Opening::Welcome => Script::titled("Welcome")
            .saying("Welcome. I am your Incident Master. I keep the time and call the rolls. I am not here to beat you, and nobody at your table is a traitor to it. What you learn matters more than who wins.")
            .saying("This is the X card. Anyone may tap it, or say “X”, at any time, and so may I. We leave that part out, and nobody asks why.")
            .hinting("Read the warm cards aloud, and tap the blue button to go on. Violet cards are for your eyes only. Undo takes back any step."),
        Opening::Case => Script::titled("The case")
            .saying(case.fill(&case.brief))
            .saying("One of these three is a false identity, worked by an operator for a cell called the Comrades. Which one is sealed, and cannot change. The other two are innocent, and have oddities too: an odd detail is no proof."),
        Opening::Chairs => {
            let roles = |side: Side| list_of(&side.roles().map(|role| role_name(role).to_owned()));
            let chairs = match mode {
                Mode::CompanyOnly => format!("You are the Company: {}. I play the cell. Find the false hire and cut them, without harming the other two.", roles(Side::Company)),
                Mode::Comrades => format!("You are the cell: {}. I play the Company. Get what you came for before I find your hire.", roles(Side::Cell)),
                Mode::Both => format!("One table is the Company: {}. The other is the cell: {}. I go between you, and what I tell one table is not for the other.", roles(Side::Company), roles(Side::Cell)),
            };
            let scribe = if state.setup.scribe { " Our Scribe keeps the tracks and the lookups, and counts fingers." } else { "" };
            Script::titled("The chairs").saying(chairs).saying(format!("Each of you has {} a round, and anyone may use the verbs of an empty role.{scribe}", count_of(numbers.actions.into(), "action")))
                .hinting("If you printed the kit, hand out the chair sheets now, each to its own side.")
        } Opening::Rules => Script::titled("Dice, tracks and stopping the line")
            .saying(format!("When something is in doubt, I name a target and you roll a d20 to reach it: {} is Easy, {} Standard and {} Hard. No doubt, no roll.", numbers.easy, numbers.standard, numbers.hard))
            .saying(format!("Two tracks run from 0 to {}. Payoff is how close the cell is to {}. Exposure is the harm that the Company does itself, or lets by.", numbers.track, case.fill(&case.mission)))
            .saying(goal_text(case.goal(mode)))
            .saying(format!("Once a stage, a table may stop the line and point at a suspect. That lowers Payoff by {} and raises Exposure by {}. A cut needs one process clue, one money clue, and a control or a human cost. Looks and voices are never evidence. Afterwards we judge how you decided.", numbers.call_payoff, numbers.call_exposure)),
    }
}

pub(super) fn picks(state: &State) -> Script {
    let (case, minutes) = (&state.case, count_of(state.numbers().picks.into(), "minute"));
    let task = match state.setup.seal {
        Seal::Cell => "choose which of the three hires is yours, and agree a plan",
        _ => "learn which hire is yours, and agree a plan",
    };
    Script::titled("The cell's picks")
        .saying(case.reveal(&case.cell_brief))
        .saying(format!("You have {minutes} to {task}."))
}

/// What players first ask, each with its answer.
pub fn quick_answers(state: &State) -> [(&'static str, String); 11] {
    let numbers = state.numbers();
    let chair = match state.setup.mode {
        Mode::CompanyOnly => "You are all the Company, and I play the cell.",
        Mode::Comrades => "You are all the cell, and I play the Company.",
        Mode::Both => "One table is the Company, and the other is the cell.",
    };
    [
        ("Which side am I on?", chair.to_owned()),
        (
            "When is my turn?",
            format!(
                "There is no order. You have {} a round, and whichever role fits best acts.",
                count_of(numbers.actions.into(), "action")
            ),
        ),
        ("Who rolls?", "Whoever acts. I name the target before they throw.".to_owned()),
        (
            "What are the tracks?",
            format!(
                "Payoff is the cell's progress, and Exposure is the Company's own damage. Both run to {}.",
                numbers.track
            ),
        ),
        ("Which hire is it?", "One of the three. That stays sealed until the debrief.".to_owned()),
        ("How do I accuse someone?", "Say “stop the line”. Each table may do so once a stage.".to_owned()),
        ("What if we are wrong?", "Exposure rises, and that is worth learning from too.".to_owned()),
        (
            "Can I use my phone?",
            format!("A lookup takes the place of a phone. The Company has {} a stage.", numbers.lookups),
        ),
        (
            "Does anyone win?",
            "There are three endings, and a separate test of whether your process was fair.".to_owned(),
        ),
        ("How long is this?", format!("About {} minutes, with the debrief.", state.case.minutes)),
        ("What if I am uncomfortable?", "Tap the X card, or say “X”. We leave that part out.".to_owned()),
    ]
}
