//! Starting a rehearsal, and its cue card.

use runsheet::formats::hash::content_hash;
use runsheet::formats::library::Volume;
use runsheet::formats::save::Head;
use runsheet::rehearsal::{self, Card, Tap};

use super::{Console, find, ids, rehearsed_scenario};
use crate::platform::{clock, page};
use crate::ui::history::Occasion;
use crate::ui::widgets::{Button, Tone, View, block, group, inline, link, live, subheading, tag, text};
use crate::ui::{app, editor, route, screens};

/// The game takes the place of this address, so that a reload or Back does not start it afresh.
pub fn practise(volume: Volume) {
    if volume.card.problems > 0 {
        return page::replace_with(&route::edit(&volume.id, editor::PROBLEMS));
    }
    let is_of_this = |(id, head): &(String, Head)| {
        rehearsed_scenario(id) == Some(&volume.id) && head.scenario.starts_with(&content_hash(&volume.text))
    };
    if let Some((id, _)) = unfinished_rehearsal().filter(is_of_this) {
        return page::replace_with(&route::play(&id));
    }
    let title = volume.card.name().to_owned();
    match screens::rehearse(volume) {
        Ok(address) => {
            Occasion::RehearsalAnswered.note();
            page::replace_with(&address);
        }
        Err(cause) => {
            app::show(route::message(&title, &format!("This scenario cannot be practised: {cause}.")))
        }
    }
}

/// With its id. Only one is kept.
pub fn unfinished_rehearsal() -> Option<(String, Head)> {
    let id = ids().into_iter().find(|id| rehearsed_scenario(id).is_some())?;
    let head = find(&id).ok()?.head();
    (!head.finished).then_some((id, head))
}

/// The ways to try a sound scenario out, as far as its game has them.
pub fn ways_to_try(game: &str, id: &str) -> Vec<View> {
    views![
        rehearsal::is_offered(game).then(|| link("button", &route::practise(id), views!["Practise"])),
        runsheet::lab::plan_for(game).map(|_| link("button", &route::lab(id), views!["Lab"])),
    ]
}

pub(super) fn cue_card(console: &Console) -> Option<View> {
    rehearsed_scenario(&console.id())?;
    let Card { prompt, moments, can_run_down } = rehearsal::card(&*console.session(), clock::now())?;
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
            console.on_tap(|session, at| rehearsal::run_down(session.desk_mut(), at)),
        )
    });
    let head = views![subheading("", "Rehearsal"), block("tags", moments.iter().map(moment).collect())];
    Some(group("cue", "Rehearsal", views![block("head", head), live("words", words), run_down]))
}
