//! Between decisions: injects, choices and news, and the short way to Critical and to the end.

use super::{
    CRITICAL, Cue, Past, TIME_UP, champion, is_decision_ahead, onward, poorest, press, wants_tie, worst_risk,
};
use crate::games::management::state::BoardCall;
use crate::games::management::wording::{risk_name, seat_name, seat_short};
use crate::games::management::{Action, Change, Event, Improvised, News, Step};

pub fn cue(past: &Past, step: Step) -> Cue {
    let is_critical = |news: &[News]| news.iter().any(|item| matches!(item, News::Critical(_)));
    match step {
        Step::News(news) if is_critical(news) => onward(past).said("The table goes quiet.").note_unless(
            past.count(|event| matches!(event, Event::TurnedCritical(_))) > 1,
            "Read the red card aloud, at once. Critical is not the end, and play goes on.",
        ),
        Step::BoardCall => onward(past)
            .said("Each of them gives the board one sentence.")
            .note("This call comes once, when Financial turns Critical."),
        Step::Choice => choice(past),
        _ => shortcut(past, step).unwrap_or_else(|| reading(past, step)),
    }
}

fn reading(past: &Past, step: Step) -> Cue {
    let cue = onward(past);
    match step {
        Step::Inject(_) => cue.said("They hear the news, and talk it over.").note_unless(
            past.count(|event| matches!(event, Event::InjectLanded { .. })) > 1,
            "On the day, read each inject and ask a question or two. Today, skim them. Tap the violet card once, to see what it holds.",
        ),
        Step::News(_) => cue.said("They watch the board.").note_unless(
            past.has(|event| *event == Event::Heard),
            "Whenever a marker moves, say why. The warm card has the reason.",
        ),
        Step::ClockDue(_) => cue.said("Nobody saw to it.").note("Whether a clock was met is your ruling."),
        Step::Containment => cue.said("They look at you.").note("The judgement is yours. The blue button has the scenario's advice."),
        _ => cue.said("They are ready for news.").note_unless(past.state.latest_inject().is_some(), "An inject is a piece of news. You choose when each one lands."),
    }
}

/// An option with no roll is quicker, and the roll is practised in a decision.
fn choice(past: &Past) -> Cue {
    let state = past.state;
    let Some(decision_option) = poorest(state, false, &|_| true) else {
        return Cue::to(Action::overriding(Change::SkipStep))
            .said("No option is open to them.")
            .tap("Override")
            .tap("Skip this step");
    };
    let (title, leader) = (state.scenario.fill(&decision_option.title), champion(past, decision_option));
    let by = state.doubt(decision_option).map(|_| leader);
    let cue = Cue::to(Action::Choose { option: decision_option.id.clone(), by })
        .said(&format!("The {} argues for “{title}”, and the others agree.", seat_name(leader)))
        .note_unless(has_chosen(past), "An ordinary choice needs no timer and no vote.")
        .tap(&title);
    press(past, if by.is_some() { cue.tap(seat_short(leader)) } else { cue })
}

fn has_chosen(past: &Past) -> bool {
    past.has(|event| matches!(event, Event::Chosen { .. }))
}

/// What keeps a rehearsal to ten minutes.
fn shortcut(past: &Past, step: Step) -> Option<Cue> {
    let state = past.state;
    // News may stand in front of something else, which then comes first.
    let behind = state.step_behind_news(past.now);
    if !matches!(behind, Step::Between(_) | Step::Inject(_) | Step::ClockDue(_) | Step::Containment)
        || state.board_call == BoardCall::Due
    {
        return None;
    }
    let is_story_over = behind == Step::Containment;
    let are_decisions_done = is_story_over || (!wants_tie(past) && past.moments[TIME_UP]);
    if !are_decisions_done {
        return skip(past);
    }
    if !past.moments[CRITICAL] {
        return Some(improvise(past));
    }
    (step != Step::Containment).then(|| {
        let cue = Cue::to(Action::CallTime).said("Someone knocks: the room is booked.");
        press(
            past,
            cue.note("That is enough practice. You may call time at any point, and go to the verdict.")
                .tap("Running order"),
        )
    })
}

fn skip(past: &Past) -> Option<Cue> {
    let state = past.state;
    let Action::Land(id) = state.natural_action(past.now)? else { return None };
    let inject = state.scenario.inject(&id).filter(|inject| inject.choice.is_some())?;
    (has_chosen(past) && is_decision_ahead(state)).then(|| {
        Cue::to(Action::overriding(Change::SkipInject(id)))
            .said(&format!(
                "Time is short, and “{}” is only another choice.",
                state.scenario.fill(&inject.title)
            ))
            .note_unless(
                past.has(|event| matches!(event, Event::InjectSkipped(_))),
                "Skipping an inject is how you catch up when you are behind.",
            )
            .tap("Skip next inject")
    })
}

fn improvise(past: &Past) -> Cue {
    let (state, so_far) = (past.state, past.count(|event| matches!(event, Event::Improvised(_))));
    let (risk, spare) = (worst_risk(state, None), state.scenario.spares.get(so_far));
    let inject = spare.map_or(Improvised::Own(String::new()), |spare| Improvised::Spare(spare.id.clone()));
    let cue = Cue::to(Action::Improvise { inject, cost: Some(risk) })
        .said(&format!("They shrug off the state of {}.", risk_name(risk)))
        .note(match so_far {
            0 => "Press them with news of your own, which costs a step. Today it shows you what Critical looks like.",
            _ => "It is not Critical yet, so press them again.",
        });
    let label = spare.map_or("Land it".to_owned(), |spare| state.scenario.fill(&spare.title));
    cue.tap("Improvise").tap_beside("It costs", risk_name(risk)).tap(&label)
}
