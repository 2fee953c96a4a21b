//! The actions still open, from every game's improvement plan.

use runsheet::engine::Improvement;
use runsheet::storage::save::Head;

use super::games::{Games, change_review};
use crate::platform::clock;
use crate::ui::components::{Button, Tone, View, block, card, group, inline, link, tag, text};
use crate::ui::route;
use crate::ui::shell::Local;

/// On a phone the games come below these.
const FIRST_SHOWN: usize = 5;

#[derive(Clone, Default)]
pub struct Shown {
    is_all: bool,
    /// By game and number. They keep their places until the page is left, so that a tick can be taken back.
    ticked: Vec<(String, u32)>,
}

pub fn view(games: &Local<Games>, local: &Local<Shown>) -> View {
    let (all, shown, today) = (games.get(), local.get(), clock::calendar_day(clock::now()));
    let mut listed: Vec<(&str, &Head, &Improvement)> = Vec::new();
    for (id, head) in all.heads() {
        let is_ticked = |number| shown.ticked.iter().any(|ticked| ticked.0 == id && ticked.1 == number);
        for action in &head.meta.review.actions {
            if !action.action.trim().is_empty() && (!action.is_done || is_ticked(action.number)) {
                let place = listed.partition_point(|(_, _, other)| urgency(other) <= urgency(action));
                listed.insert(place, (id, head, action));
            }
        }
    }
    let open = listed.iter().filter(|(_, _, action)| !action.is_done).count();
    let count = if shown.is_all { listed.len() } else { FIRST_SHOWN };
    let row = |&(id, head, action): &(&str, &Head, &Improvement)| {
        let is_overdue = !action.is_done && !action.due.is_empty() && action.due < today;
        let owner = if action.owner.trim().is_empty() { "No owner" } else { &action.owner };
        let due = if action.due.is_empty() {
            "no date".to_owned()
        } else {
            format!("due {}", clock::day(&action.due))
        };
        let facts = views![
            is_overdue.then(|| tag(Tone::Bad, "Overdue")),
            action.is_done.then(|| tag(Tone::Good, "✓ Done")),
            inline("soft small", &format!("{owner} · {due}")),
            all.version_of(head)
        ];
        let about = views![
            text("label", &action.action),
            block("row wrap", facts),
            link("source small", &route::report(id), views![head.title.as_str()])
        ];
        group("open-action", &action.action, views![block("grow", about), tick(games, local, id, action)])
    };
    let rows: Vec<View> = listed.iter().take(count).map(row).collect();
    let none = "None. Actions that you add to a game's report are listed here until they are done.";
    let more = (listed.len() > count).then(|| {
        Button::new(&format!("Show {} more", listed.len() - count), local.on_tap(|shown| shown.is_all = true))
    });
    let title = if open == 0 { "Open actions".to_owned() } else { format!("Open actions: {open}") };
    card("open-actions", &title, views![listed.is_empty().then(|| text("soft small", none)), rows, more])
}

/// Soonest first, and those with no date last.
fn urgency(action: &Improvement) -> (bool, &str) {
    (action.due.is_empty(), &action.due)
}

fn tick(games: &Local<Games>, local: &Local<Shown>, id: &str, action: &Improvement) -> Button {
    let (games, local, id) = (games.clone(), local.clone(), id.to_owned());
    let (number, is_done) = (action.number, !action.is_done);
    Button::new(if is_done { "Mark done" } else { "Reopen" }, move || {
        local.update(|shown| shown.ticked.push((id.clone(), number)));
        change_review(&games, &id, &|review| {
            if let Some(action) = review.actions.iter_mut().find(|action| action.number == number) {
                action.is_done = is_done;
            }
        });
    })
}
