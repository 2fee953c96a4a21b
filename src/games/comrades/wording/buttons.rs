//! The words on the button that takes an action.

use super::{hire_name, side_name, stage_name};
use crate::games::comrades::{Action, CallStep, Cover, Die, Grounds, Mode, Opening, Page, Side, State, Step};

pub fn action_text(state: &State, action: &Action) -> String {
    let text = match (action, state.step()) {
        (Action::Continue, Step::Act(side)) => return format!("{} is done", side_name(side).1),
        (Action::Continue, Step::Transition) => {
            return format!("Begin {}", stage_name(state.stage_and_round().0.saturating_add(1)));
        }
        (Action::Continue, step) => continue_text(state, step),
        (Action::Act { deed, .. }, _) if deed.verb.is_lookup() => "Make the lookup",
        (Action::Act { deed, .. }, _) if !state.is_rolled(deed.verb) => "Make the check",
        (Action::Act { die: Die::NoRoll, .. } | Action::Play { die: Die::NoRoll, .. }, _) => {
            "No doubt, no roll"
        }
        (Action::Act { .. }, _) => "Roll for them",
        (Action::Cover { .. }, _) => "Roll the cover",
        (Action::Play { .. }, Step::Script(_, script)) => match (&script.play, script.cover) {
            (_, Cover::Due(_)) => "Roll the cover",
            (Some((_, deed)), _) if !state.is_rolled(deed.verb) => "Make the check",
            _ => "Roll for it",
        },
        (Action::Nominate(plans), _) if plans.is_empty() => "They name no rolls",
        (Action::Nominate(_), _) => "These are their rolls",
        (Action::Count(fingers), _) => return count_text(state, fingers),
        (Action::Ask(_), _) => "Ask the first",
        (Action::GiveGrounds(Grounds::Control(_)), _) => "Name the control",
        (Action::GiveGrounds(Grounds::HumanCost), _) => "The human cost",
        (Action::GiveGrounds(Grounds::Looks), _) => "Only looks or video",
        (Action::Decline, _) => "Do not cut",
        _ => "Go on",
    };
    text.to_owned()
}

fn continue_text(state: &State, step: Step) -> &'static str {
    match step {
        Step::Opening(Opening::Welcome) => "The case",
        Step::Opening(Opening::Case) => "The chairs",
        Step::Opening(Opening::Chairs) => "Dice and tracks",
        Step::Opening(Opening::Rules) if state.setup.mode.seats(Side::Cell) => "The cell's picks",
        Step::Opening(Opening::Rules) | Step::Picks => "Begin round 1",
        Step::Reveal => "Discuss",
        Step::Discuss if state.setup.mode == Mode::Comrades => "The Company's move",
        Step::Discuss => "The Company acts",
        Step::Report(report) if report.slots.iter().any(|slot| slot.item.is_some()) => "Read out: reveal it",
        Step::RoundEnd => "End the round",
        Step::Call(call) => match call.step {
            CallStep::Meeting => "Check the gate",
            CallStep::Gate => "No cut",
            CallStep::Approve => "Approve-cut",
            _ => "Go on",
        },
        Step::Close(_, Page::Ending) => "Begin the debrief",
        Step::Close(_, Page::Commit) => "Finish the session",
        _ => "Go on",
    }
}

fn count_text(state: &State, fingers: &[u8]) -> String {
    let most = fingers.iter().copied().max().unwrap_or(0);
    let mut leaders = state.case.hires.iter().zip(fingers).filter(|&(_, &count)| count == most);
    match (leaders.next(), leaders.next()) {
        _ if most == 0 => "Nobody points".to_owned(),
        (Some((hire, _)), None) => format!("The suspect is {}", hire_name(&state.case, &hire.id)),
        _ => "It is a tie".to_owned(),
    }
}
