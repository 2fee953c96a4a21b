//! What the GM says at each step. All of it is public, so the table view shows the same words.

use super::terms::*;
use crate::engine::{GamePhase, Script, Status, count_of, list_of};
use crate::games::side_sheets::{Harm, Purse, Roll, Situation, State, Step};

const SAFETY: &str = "If anything in the story is too much, tap the X card or say so. We will leave it out, and nobody will ask why.";

pub fn status(state: &State) -> Status {
    let (phase, note) = match state.step {
        Step::Opening => (GamePhase::Brief, String::new()),
        Step::Closing | Step::Done => {
            (GamePhase::Debrief, format!(" is over, after {}", count_of(state.rolls.into(), "roll")))
        }
        _ if state.rolls == 0 => (GamePhase::Play, String::new()),
        _ => (GamePhase::Play, format!(", {}", count_of(state.rolls.into(), "roll"))),
    };
    Status { phase, progress: format!("Evening {}{note}", state.evening), finished: state.step == Step::Done }
}

pub fn script(state: &State) -> Script {
    let cast = &state.cast;
    match &state.step {
        Step::Opening => opening(state),
        Step::Free => match state.situation() {
            Some(situation) => framed(state, situation),
            None => Script::titled("What happens next?"),
        },
        Step::Called(call) => Script::titled(call_title(call)).saying(format!(
            "{}, roll a d20 and add {}. The difficulty is {}, so you need {} on the die.",
            call.roller.name,
            call.bonus(),
            call.difficulty,
            needs_text(call)
        )),
        Step::Thrown(roll) => Script::titled("Keep it, or double down?").saying(format!(
            "{}, with {}. {}, do you keep that, or double down?",
            outcome_name(roll.outcome),
            purse_text(roll.outcome.is_success, state.earned(&roll.call, roll.outcome)),
            roll.call.roller.name
        )),
        Step::Spending(roll, purse) => spending(state, roll, *purse),
        Step::Harm(harm) => stress(state, harm),
        Step::Closing => Script::titled("The end of the evening")
            .saying("That is where we stop. Let us see what you have earned.")
            .asking(cast.fill_all(&cast.debrief)),
        Step::Done => Script::titled("Until next time")
            .saying("Thank you for playing. Your sheets will be as you left them."),
    }
}

/// The words on the button that takes `Action::Continue`.
pub fn next_label(state: &State) -> Option<String> {
    Some(match &state.step {
        Step::Opening => "Begin the evening".to_owned(),
        Step::Thrown(roll) => {
            format!(
                "Keep it: {}",
                purse_text(roll.outcome.is_success, state.earned(&roll.call, roll.outcome))
            )
        }
        Step::Spending(_, Purse { left: 0, .. }) => "End the roll".to_owned(),
        Step::Spending(roll, purse) => {
            format!("End the roll, {} unspent", purse_text(roll.outcome.is_success, purse.left))
        }
        Step::Closing => "Put the sheets away".to_owned(),
        Step::Free | Step::Called(_) | Step::Harm(_) | Step::Done => return None,
    })
}

/// A table that has heard this cast's opening gets a reminder of where things stand.
fn opening(state: &State) -> Script {
    let (cast, campaign) = (&state.cast, &state.campaign);
    if cast.situations.iter().all(|situation| state.is_fresh(situation)) {
        return Script { say: cast.fill_all(&cast.opening), ..Script::titled("The opening") }.saying(SAFETY);
    }
    let mut words = "Welcome back.".to_owned();
    if let Some(last) = state.trail.played.iter().rev().find_map(|id| cast.situation(id)) {
        words += &format!(" We got as far as “{}”.", cast.fill(&last.title));
    }
    let out: Vec<String> =
        campaign.sheets.iter().filter(|sheet| sheet.is_out()).map(|sheet| sheet.name.clone()).collect();
    if !out.is_empty() {
        words += &format!(" You are without {} until there is time to rest.", list_of(&out));
    }
    Script::titled("Where we left off").saying(words + " Who will remind us what happened?").saying(SAFETY)
}

fn framed(state: &State, situation: &Situation) -> Script {
    let script = Script::titled(state.cast.fill(&situation.title)).saying(state.cast.fill(&situation.say));
    match situation.sheet.as_ref().and_then(|id| state.campaign.sheet(id)).filter(|sheet| sheet.is_out()) {
        Some(sheet) => script.hinting(format!(
            "{} is face down. Let it rest first, or have the players find another way.",
            sheet.name
        )),
        None => script,
    }
}

fn spending(state: &State, roll: &Roll, purse: Purse) -> Script {
    let is_success = roll.outcome.is_success;
    let title = format!("{}: {} to spend", outcome_name(roll.outcome), purse_text(is_success, purse.left));
    let told =
        state.situation().map(|situation| if is_success { &situation.success } else { &situation.failure });
    let words = match told.filter(|told| !told.is_blank()) {
        Some(told) => state.cast.fill(told),
        None if is_success => format!("It works. {}, tell us how.", roll.call.roller.name),
        None => format!("It goes wrong. {}, what is the first sign of trouble?", roll.call.roller.name),
    };
    Script::titled(title).saying(words)
}

fn stress(state: &State, harm: &Harm) -> Script {
    let sheet = state.campaign.sheet(&harm.sheet).map_or("The side sheet", |sheet| &sheet.name);
    let question = match &state.stand_ins(harm)[..] {
        [] => String::new(),
        [only] => format!(" {}, will you take all of it instead?", only.name),
        _ => " Will one of its owners take all of it instead?".to_owned(),
    };
    Script::titled("Who takes the stress?").saying(format!(
        "{sheet} is about to take {} stress, and will be out until there is time to rest.{question}",
        harm.amount
    ))
}
