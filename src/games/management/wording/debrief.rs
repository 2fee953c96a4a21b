//! The verdict and the debrief (M29).

use super::log::{support_text, vote_text};
use super::{board_text, name_of, outcome_name, passages_text, stance_text, throw_text, triangle_text};
use crate::engine::Script;
use crate::games::management::{Arm, Ending, ExpiredWait, Outcome, Page, Resolved, Ruling, State};

/// The verdict's two parts: whether the incident was contained, and the cost read off the board.
pub fn verdict(state: &State) -> Option<(&'static str, String)> {
    let containment = match state.ending()? {
        Ending::Contained => "Contained",
        Ending::NotContained => "Not contained",
        Ending::TimeCalled => "Containment not yet reached",
    };
    Some((containment, board_text(state.board)))
}

pub(super) fn script(state: &State, ending: Ending, page: Page) -> Script {
    let scenario = &state.scenario;
    match page {
        Page::Verdict => {
            let (epilogue, passages) = (&scenario.ending, state.passages(&scenario.ending.also));
            let (containment, mut story) = match ending {
                Ending::Contained => ("The incident is contained.", passages_text(scenario, &epilogue.contained, &passages)),
                Ending::NotContained => ("The incident is not contained.", passages_text(scenario, &epilogue.not_contained, &passages)),
                Ending::TimeCalled => ("I am calling time. Containment is not yet reached.", Vec::new()),
            };
            story.insert(0, format!("{containment} Here is what it cost: {}. There is no score.", board_text(state.board)));
            Script { say: story, ..Script::titled("The verdict") }
        }
        Page::Replay(index) => match state.resolved.get(usize::from(index)) {
            Some(resolved) => replay(state, resolved, index),
            None => Script::titled("Replay"),
        },
        Page::Questions => Script::titled("Now your own organisation")
            .saying("We are out of the story now. These questions are about how this would go here, with the people and plans that you really have.")
            .asking(scenario.debrief.iter().map(|question| scenario.fill(question)).collect()),
        Page::Lesson => Script::titled("What to take away")
            .saying("When a real response goes wrong, the tools are seldom the cause. It is far more often the process and the leadership: who could decide, what they knew, and how long it took.")
            .saying("Each of you, please name one thing that you will change, and the day you will do it by.")
            .hinting("Tap Note to keep what they commit to."),
        Page::Done => Script::titled("That is the session").saying("Thank you. That is the end of the exercise."),
    }
}

fn replay(state: &State, resolved: &Resolved, index: u8) -> Script {
    let scenario = &state.scenario;
    let question = scenario.decision(&resolved.decision).map(|decision| scenario.fill(&decision.debrief));
    let option = name_of(scenario, &resolved.option);
    let luck = match resolved.attempt.as_ref().map(|attempt| attempt.ruling()) {
        None => "Nothing carried, so the wait applied without your choosing it.".to_owned(),
        Some(Some(Ruling::Thrown(throw))) => {
            let [success, ..] = throw.target.odds(throw.backing.saturating_add(throw.specialty));
            let fortune =
                if throw.outcome == Outcome::Success { "it came off" } else { "the die went against you" };
            format!(
                "You chose “{option}” with {success} chances in 100, and {fortune}. Let us judge the decision and not the die."
            )
        }
        Some(_) => format!("You chose “{option}”, and no die was thrown."),
    };
    Script::titled(format!("Replay {}: {}", u32::from(index) + 1, name_of(scenario, &resolved.decision)))
        .saying(format!("{luck} {}", question.unwrap_or_default()))
}

/// How the decision went, as a heading and a line for each part.
pub fn replay_lines(state: &State, resolved: &Resolved) -> Vec<(&'static str, String)> {
    let applied = resolved.attempt.is_some() || state.rules.expired_wait == ExpiredWait::WithTriangle;
    let stances: String = Arm::ALL
        .iter()
        .filter_map(|&arm| stance_text(resolved.triangle, arm).filter(|_| applied))
        .map(|text| format!(" {text}."))
        .collect();
    let mut lines = vec![("Triangle", format!("{}.{stances}", triangle_text(resolved.triangle)))];
    lines.extend(resolved.votes.iter().map(|vote| ("Vote", vote_text(&state.scenario, vote))));
    lines.push(
        match resolved.attempt.as_ref().and_then(|attempt| Some((&attempt.support, attempt.ruling()?))) {
            None if applied => ("Result", "No resolution, so the wait outcome applied.".to_owned()),
            None => (
                "Result",
                "No resolution, so the wait applied as printed, with no shield or starve.".to_owned(),
            ),
            Some((support, Ruling::Thrown(throw))) => {
                ("Roll", format!("{} Threw {}", support_text(support), throw_text(throw)))
            }
            Some((_, Ruling::NotInDoubt)) => ("Result", "Not in doubt.".to_owned()),
            Some((_, Ruling::Automatic)) => ("Result", "Ruled automatic.".to_owned()),
            Some((_, Ruling::Overridden(outcome))) => {
                ("Result", format!("{}, by override.", outcome_name(*outcome)))
            }
        },
    );
    lines
}
