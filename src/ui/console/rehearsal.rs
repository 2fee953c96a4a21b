//! Starting a rehearsal, and its cue card.

use runsheet::games::GAMES;
use runsheet::simulation::rehearsal::{self, Card, Tap};
use runsheet::storage::save::Head;

use super::{Console, find, ids, rehearsed_scenario};
use crate::platform::clock;
use crate::ui::components::{Button, Tone, View, block, group, inline, link, live, subheading, tag, text};
use crate::ui::route;

/// With its id. Only one is kept.
pub fn unfinished_rehearsal() -> Option<(String, Head)> {
    let id = ids().into_iter().find(|id| rehearsed_scenario(id).is_some())?;
    let head = find(&id).ok()?.head();
    (!head.finished).then_some((id, head))
}

/// The ways to try a sound scenario out, as far as its game has them.
pub fn ways_to_try(game: &str, id: &str) -> Vec<View> {
    views![
        GAMES.has_rehearsal(game).then(|| link("button", &route::practise(id), views!["Practise"])),
        GAMES.lab_plan(game).map(|_| link("button", &route::lab(id), views!["Lab"])),
    ]
}

pub(super) fn cue_card(console: &Console) -> Option<View> {
    rehearsed_scenario(&console.id())?;
    let Card { prompt, moments, can_run_down } = console.session().cue_card(clock::now())?;
    let moment = |&(name, is_met): &(&str, bool)| match is_met {
        true => tag(Tone::Good, &format!("✓ {name}")),
        false => tag(Tone::Plain, &format!("○ {name}")),
    };
    let tap = |Tap { beside, label }: &Tap| {
        block("tap", views![inline("beside", beside), " ", inline("key", label)])
    };
    let taps: Vec<View> = prompt.taps.iter().map(tap).collect();
    let words = views![
        text("said", &prompt.said),
        (!prompt.note.is_empty()).then(|| text("note", prompt.note)),
        (!taps.is_empty()).then(|| block("taps", views![inline("label", "Tap"), taps])),
    ];
    let run_down = can_run_down.then(|| {
        Button::new(
            "Skip to the last seconds",
            console.on_tap(|session, at| rehearsal::run_down(session.meta_mut(), at)),
        )
    });
    let head = views![subheading("", "Rehearsal"), block("tags", moments.iter().map(moment).collect())];
    Some(group("cue", "Rehearsal", views![block("head", head), live("words", words), run_down]))
}
