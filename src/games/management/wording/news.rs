//! What the IM tells the table when something has changed (M7, M8).

use super::log::parting_text;
use super::{effect_text, move_text, name_of, part_text, risk_name, seat_name};
use crate::engine::Script;
use crate::games::management::{ExpiredWait, Improvised, Movement, News, Source, State};

pub(super) fn script(state: &State, news: &[News]) -> Script {
    let scenario = &state.scenario;
    let mut script = Script::titled(news.first().map(|first| title(state, first)).unwrap_or_default());
    let has_moved = news.iter().any(|item| matches!(item, News::Moved(_)));
    for item in news {
        match item {
            News::NoResolution { wait } => {
                let outcome = scenario
                    .decision_option(wait)
                    .map(|decision_option| scenario.fill(&decision_option.success))
                    .unwrap_or_default();
                script.say.push(format!("No resolution, so you wait. {outcome}"));
                script.closing.push(expiry_text(state).to_owned());
            }
            News::Improvised(Improvised::Spare(id)) => {
                script.say.extend(scenario.spare(id).map(|spare| scenario.fill(&spare.say)))
            }
            News::Improvised(Improvised::Own(words)) if words.is_empty() => {
                script.hint =
                    "Tell the table what has happened, in your own words, and ask what they do.".to_owned();
            }
            News::Improvised(Improvised::Own(words)) => script.say.push(words.clone()),
            News::LateResult(id) => script.say.extend(scenario.decision_option(id).map(|decision_option| {
                let words = scenario.fill(if decision_option.late.is_blank() {
                    &decision_option.success
                } else {
                    &decision_option.late
                });
                format!("“{}” has come through at last. {words}", scenario.fill(&decision_option.title))
            })),
            News::Moved(movement) => script.moves.extend(movement.moves.iter().map(|step| {
                let reasons =
                    step.parts.iter().map(|part| part_text(scenario, &movement.source, step.risk, part));
                (move_text(step), reasons.collect())
            })),
            News::Critical(risk) => {
                script.alarms.push((
                    format!("{} is Critical", risk_name(*risk)),
                    scenario.fill(&scenario.critical[*risk]),
                ));
            }
            News::ConditionGained(id) => script.closing.extend(scenario.condition(id).map(|condition| {
                let (name, text) = (scenario.fill(&condition.name), scenario.fill(&condition.text));
                format!("You now hold “{name}”. {text} {}", effect_text(state, condition))
            })),
            News::ConditionEnded(id, why) => {
                script.closing.push(format!("“{}” {}.", name_of(scenario, id), parting_text(*why)))
            }
            News::DecisionResolved => {
                let unmoved = if has_moved { "" } else { "No marker moves. " };
                let holder = seat_name(state.card_holder);
                script.closing.push(format!("{unmoved}{holder}, please tick the Decision Card. The triangle goes back to four, four, four."));
            }
        }
    }
    script
}

/// M16.
pub fn expiry_text(state: &State) -> &'static str {
    match state.rules.expired_wait {
        ExpiredWait::AsPrinted => {
            "Nothing carried, so the wait applies as printed: the triangle neither shields nor starves."
        }
        ExpiredWait::WithTriangle => {
            "Nothing carried, and the triangle still shields and starves as you set it."
        }
    }
}

fn title(state: &State, first: &News) -> String {
    let name = |id| name_of(&state.scenario, id);
    match first {
        News::NoResolution { .. } => "No resolution".to_owned(),
        News::Improvised(Improvised::Own(_)) => "Your own inject".to_owned(),
        News::Improvised(Improvised::Spare(id)) | News::ConditionGained(id) | News::ConditionEnded(id, _) => {
            name(id)
        }
        News::LateResult(_) => "A late result".to_owned(),
        News::Moved(Movement { source: Source::MissedClock(id), .. }) => format!("{} is missed", name(id)),
        News::Moved(_) => "Move the board".to_owned(),
        News::Critical(_) => "A risk turns Critical".to_owned(),
        News::DecisionResolved => "The board holds".to_owned(),
    }
}
