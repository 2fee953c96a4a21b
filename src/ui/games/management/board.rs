//! What is always in view: the three risks, the clocks and the conditions.

use leptos::prelude::{Get, Memo, Signal, StoredValue, WithValue, view};
use runsheet::display;
use runsheet::games::management::wording::{clock_text, story_time_text};
use runsheet::games::management::{Board, Motion, Outcome, Ruling, Step};

use super::PlayContext;
use super::risk_board::RiskBoard;
use crate::ui::components::{Erase, Tone, View, block, card, tag};

pub fn view(context: &PlayContext) -> Vec<View> {
    let state = context.state;
    let risks = view! {
        <RiskBoard board=state.board forecast=forecast(context) first_risk=state.scenario.card.first_risk />
    };
    let mut tags: Vec<View> = state
        .clock_views()
        .iter()
        .map(|clock| toned(clock.tone(), &format!("{}: {}", clock.name, clock_text(clock))))
        .collect();
    tags.extend(state.condition_views().iter().map(|condition| toned(condition.tone(), &condition.name)));
    let title = state.story_time().map_or("Risk board".to_owned(), |time| {
        format!("Risk board · {}", story_time_text(&state.scenario, time))
    });
    views![card("standing", &title, views![risks.erased(), block("tags", tags)])]
}

/// A tag in a tone of the table view.
pub fn toned(tone: display::Tone, words: &str) -> View {
    let tone = match tone {
        display::Tone::Good => Tone::Good,
        display::Tone::Bad | display::Tone::Critical => Tone::Bad,
        display::Tone::Plain | display::Tone::Wary => Tone::Plain,
    };
    tag(tone, words)
}

/// Where the markers are heading, given what has been picked or settled so far.
fn forecast(context: &PlayContext) -> Signal<Board> {
    let state = context.state;
    let triangle = state.deliberation().map(|_| state.triangle());
    let (option, outcome) = match (state.step(context.now), &context.picks.motion) {
        (Step::Attempt(attempt), _) if attempt.option.is_some() => {
            (attempt.option.as_ref(), attempt.ruling().map_or(Outcome::Success, Ruling::outcome))
        }
        (Step::Choice | Step::Vote(_), Some(Motion::Option(option))) => (Some(option), Outcome::Success),
        (Step::Triangle(_), _) => {
            let (shown, state) = (super::triangle::shown(context), StoredValue::new_local(state.clone()));
            let forecast = move |_: Option<&Board>| {
                state.with_value(|state| state.forecast(None, Outcome::Success, Some(shown.get())))
            };
            return Memo::new(forecast).into();
        }
        (Step::Vote(_), _) => (None, Outcome::Success),
        _ => return state.board.into(),
    };
    state.forecast(option.and_then(|id| state.scenario.decision_option(id)), outcome, triangle).into()
}
