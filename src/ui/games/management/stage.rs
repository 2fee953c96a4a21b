//! The step on screen: what to say, what to enter, and the one primary button.

use runsheet::games::management::wording::{action_text, script, seat_name};
use runsheet::games::management::{Action, Attempt, AttemptStep, BriefStep, Mark, News, Step};

use super::{PlayContext, attempt, close, options, preparation, triangle, vote};
use crate::ui::components::{View, block, inline, secret, steps, text};
use crate::ui::console::{Entry, Scene, alternatives};

const BRIEF_STEPS: [&str; 5] = ["Safety", "Objective", "Escalation Card", "CISO summary", "First risk"];
const DECISION_STEPS: [&str; 5] = ["CISO summary", "Triangle", "Vote", "Roll", "Board"];

pub fn scene(context: &PlayContext) -> Scene {
    let (state, now) = (context.state, context.now);
    let natural =
        state.natural_action(now).map(|action| context.primary(&action_text(state, &action, now), action));
    entry(context, state.step(now)).scene(
        views![progress(context, state.step(now))],
        script(state, now),
        Vec::new(),
        natural,
    )
}

pub fn attempt_stage(attempt: &Attempt) -> u8 {
    match attempt.step {
        AttemptStep::Backing(_) => 0,
        AttemptStep::Stakes(_) => 1,
        AttemptStep::Settled(_) => 2,
    }
}

fn entry(context: &PlayContext, step: Step) -> Entry {
    let (state, scenario) = (context.state, &context.state.scenario);
    let below = match step {
        Step::Brief(BriefStep::EscalationCard | BriefStep::Summary) => {
            views![preparation::escalation_card(scenario)]
        }
        Step::Inject(_) => views![inject_secret(context), options::coming(context)],
        Step::ClockDue(clock) => {
            views![alternatives(views![context.worded(Action::MarkClock(clock.clone(), Mark::Met))])]
        }
        Step::Summary(_) => {
            let summary =
                state.open_decision().map(|decision| text("", &scenario.names.reveal(&decision.summary)));
            views![options::printed(context, ""), secret("what a good summary covers", views![summary])]
        }
        Step::Triangle(_) => views![triangle::editor(context), options::printed(context, "brief")],
        Step::TimeUp(_) => return vote::time_up(context),
        Step::Containment => views![alternatives(views![
            context.worded(Action::Declare { contained: !state.looks_contained() })
        ])],
        Step::Choice => return vote::choice(context),
        Step::Vote(open) => return vote::ballot(context, open),
        Step::Attempt(open) => return attempt::entry(context, open),
        Step::Close(_, page) => return close::entry(context, page),
        Step::Safety | Step::Brief(_) | Step::News(_) | Step::BoardCall | Step::Between(_) => Vec::new(),
    };
    Entry::below(below)
}

fn progress(context: &PlayContext, step: Step) -> Option<View> {
    let (names, now): (&[&str], usize) = match step {
        Step::Safety => (&BRIEF_STEPS, 0),
        Step::Brief(step) => (&BRIEF_STEPS, step as usize + 1),
        Step::Summary(_) => (&DECISION_STEPS, 0),
        Step::Triangle(_) => (&DECISION_STEPS, 1),
        Step::Vote(_) | Step::TimeUp(_) => (&DECISION_STEPS, 2),
        Step::Attempt(attempt) if attempt.option.is_some() && context.state.deliberation().is_some() => {
            (&DECISION_STEPS, 3)
        }
        Step::News(news) if news.contains(&News::DecisionResolved) => (&DECISION_STEPS, 4),
        Step::Close(_, page) => (&close::STEPS, close::stage_of(page)),
        _ => return None,
    };
    Some(steps(names, now))
}

/// The inject's note for the IM, with what the four functions have to add.
pub fn inject_secret(context: &PlayContext) -> Option<View> {
    let (state, inject) = (context.state, context.state.latest_inject()?);
    let has_note = !inject.secret.is_blank();
    let mut content = views![has_note.then(|| text("", &state.scenario.names.reveal(&inject.secret)))];
    let mut topics: Vec<String> = has_note.then(|| "a note".to_owned()).into_iter().collect();
    for voice in state.voices().into_iter().filter(|voice| voice.is_topical) {
        let seat = seat_name(voice.seat);
        let lead = if voice.is_played { format!("Tell the {seat}: ") } else { format!("The {seat} knows: ") };
        content
            .extend(voice.facts.first().map(|fact| block("", views![inline("label", &lead), fact.as_str()])));
        content.extend(
            voice
                .pressure
                .map(|words| block("", views![inline("label", "And presses: "), inline("quote", &words)])),
        );
        topics.push(format!("the {seat}'s lines"));
    }
    (!topics.is_empty()).then(|| secret(&runsheet::engine::list_of(&topics), content))
}
