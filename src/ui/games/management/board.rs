//! What is always in view: the three risks, the clocks and the conditions.

use runsheet::display;
use runsheet::games::management::wording::{clock_text, level_name, risk_name, story_time_text};
use runsheet::games::management::{Board, Level, Motion, Outcome, Risk, Ruling, Step};

use super::PlayContext;
use crate::ui::components::{Tone, View, block, card, inline, tag, track};

pub fn view(context: &PlayContext) -> Vec<View> {
    let (state, forecast) = (context.state, forecast(context));
    let risk = |risk: Risk| {
        let first = (risk == state.scenario.card.first_risk).then(|| tag(Tone::Plain, "matters most"));
        let marker = track(
            risk_name(risk),
            &Level::ALL.map(level_name),
            state.board[risk] as usize,
            forecast[risk] as usize,
        );
        block("risk", views![block("row", views![inline("label", risk_name(risk)), first]), marker])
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
    views![card(
        "standing",
        &title,
        views![block("markers", Risk::ALL.into_iter().map(risk).collect()), block("tags", tags)]
    )]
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
fn forecast(context: &PlayContext) -> Board {
    let state = context.state;
    let triangle = state.deliberation().map(|_| super::triangle::shown(context));
    let (option, outcome) = match (state.step(context.now), &context.picks.motion) {
        (Step::Attempt(attempt), _) if attempt.option.is_some() => {
            (attempt.option.as_ref(), attempt.ruling().map_or(Outcome::Success, Ruling::outcome))
        }
        (Step::Choice | Step::Vote(_), Some(Motion::Option(option))) => (Some(option), Outcome::Success),
        (Step::Triangle(_) | Step::Vote(_), _) => (None, Outcome::Success),
        _ => return state.board,
    };
    state.forecast(option.and_then(|id| state.scenario.decision_option(id)), outcome, triangle)
}
