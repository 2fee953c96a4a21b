//! The hall: announcements, the queue of crises, and the end of the day.

use runsheet::engine::Id;
use runsheet::games::fault::wording::policy_title;
use runsheet::games::fault::{Action, Change, News, State};

use super::{CLOCK, PlayContext};
use crate::ui::components::{Button, View, bullets, card, chips, form, secret, text};
use crate::ui::console::{Entry, alternatives};

pub fn entry(context: &PlayContext) -> Entry {
    let (state, day) = (context.state, &context.state.day);
    let plan = day.turns.get(usize::from(state.turn.number));
    let crises = state.queue.iter().chain(&state.announced).filter(|(turn, _)| *turn == state.turn.number);
    let behind = crises
        .filter_map(|(_, news)| if let News::Crisis(id) = news { day.crisis(id) } else { None })
        .map(|crisis| &crisis.secret);
    let notes: Vec<View> = plan
        .map(|plan| &plan.note)
        .into_iter()
        .chain(behind)
        .filter(|note| !note.is_blank())
        .map(|note| text("", &day.reveal(note)))
        .collect();
    let this_turn = state
        .announced
        .iter()
        .filter(|(turn, _)| *turn == state.turn.number)
        .map(|(_, news)| state.announcement(news));
    let told: Vec<String> =
        this_turn.map(|news| format!("{}. {}", news.title, news.effects.join(" "))).collect();
    // This override only shortens the day. The announcement then falls due, with its words, as in any final turn.
    let end_here = Action::overriding(Change::SetTurns(state.turn.number.saturating_add(1)));
    let others = views![
        context.pick("Queue a crisis", context.picks.is_ticked, |picks| picks.is_ticked = !picks.is_ticked),
        context.console.panel_button("The crew's clock", CLOCK),
        (!state.is_last_turn()).then(|| context.button("Make this the final turn", end_here)),
    ];
    Entry::below(views![
        (!notes.is_empty()).then(|| secret("this turn's notes", notes)),
        alternatives(others),
        context.picks.is_ticked.then(|| queue(context)),
        (!told.is_empty()).then(|| card("small", "Announced this turn", views![bullets(&told)])),
        waiting(state),
    ])
}

fn queue(context: &PlayContext) -> View {
    let state = context.state;
    let spare = |id: &Id| {
        let news = News::Crisis(id.clone());
        context.button(&state.announcement(&news).title, Action::Queue(news))
    };
    let own = context.button("Queue it", Action::Queue(News::Own(context.picks.words.trim().to_owned())));
    let spares: Vec<Button> = state.spares_left().map(spare).collect();
    card(
        "",
        "For the next Organisation phase",
        views![
            chips("", "Spare crises", spares),
            form("row", views![context.words("Or a crisis of your own"), own])
        ],
    )
}

fn waiting(state: &State) -> Option<View> {
    let later = state.queue.iter().filter(|(turn, _)| *turn > state.turn.number);
    let lines: Vec<String> = later
        .map(|(turn, news)| format!("Turn {}: {}", u32::from(*turn) + 1, state.announcement(news).title))
        .collect();
    (!lines.is_empty()).then(|| secret("what is queued", views![bullets(&lines)]))
}

pub fn districts(state: &State) -> View {
    let day = &state.day;
    let lines: Vec<String> = day
        .districts
        .iter()
        .map(|quarter| format!("{}: {}", day.fill(&quarter.name), day.fill(&quarter.text)))
        .collect();
    card("small", "The districts", views![bullets(&lines)])
}

/// What the Showrunner has to go on.
pub fn outcome(state: &State) -> Vec<View> {
    let day = &state.day;
    let depth = day.depth(state.depth).map_or("The digger never moved.".to_owned(), |depth| {
        format!(
            "The digger reached depth {} of {}: {}.",
            usize::from(state.depth).min(day.depths.len()),
            day.depths.len(),
            day.fill(&depth.title)
        )
    });
    let decrees = state
        .numbered_policies()
        .filter(|(_, policy)| policy.is_decree())
        .map(|(number, _)| format!("Decree: {}", policy_title(state, number)));
    let lines: Vec<String> = [depth].into_iter().chain(decrees).collect();
    views![
        card("", "What the players did", views![bullets(&lines)]),
        secret("what was really going on", views![text("", &day.reveal(&day.truth))])
    ]
}
