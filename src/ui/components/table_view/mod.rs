//! Draws any display model.

mod chimes;
mod fit;

use std::cell::RefCell;

pub use chimes::Chimes;

use leptos::prelude::*;
use runsheet::display::{
    Alarm, Arm, Card, DisplayModel, Gauge, Panel, Pool, Reading, Roll, Tag, Timetable, Tone, Track,
};
use runsheet::engine::{HaltKind, minutes_and_seconds};

use super::{
    Erase, View, alert, block, group, heading, inline, live, mood, nodes, subheading, text, token,
    whole_seconds,
};
use crate::platform::{clock, wake_lock};
use crate::ui::shell;

/// From the triangle's centre to each corner, in the drawing's own units.
const CORNERS: [(i32, i32); 3] = [(0, -100), (-87, 50), (87, 50)];

thread_local! {
    /// What was drawn last, with whether its time was up, and which way its dice tumbled.
    static DRAWN: RefCell<(DisplayModel, bool, bool)> = RefCell::default();
}

pub fn screen(class: &str, display_model: &DisplayModel, controls: Vec<View>) -> View {
    match display_model.halt {
        Some(HaltKind::XCard) => return notice(&format!("{class} blank"), "Paused", "", controls),
        Some(HaltKind::Break) => {
            return notice(class, "On a break", "The clocks are stopped until we are all back.", controls);
        }
        None => {}
    }
    // With no console open, what was last sent outlasts the timetable.
    if let Some(ended) =
        display_model.timetable.as_ref().filter(|timetable| timetable.read(clock::now()).is_empty())
    {
        return notice(class, &ended.after, "", controls);
    }
    let left = display_model.timer.map(|timer| timer.left(clock::now()));
    let tumbles_left = note_drawing(display_model, left == Some(0));
    let mut middle: Vec<View> = display_model.alarms.iter().map(alarm).collect();
    let rolls = display_model.rolls.iter().map(|own| roll(own, tumbles_left)).collect();
    middle.push(live("room-rolls", rolls));
    middle.extend(display_model.panels.iter().filter(|own| !own.is_empty()).map(panel));
    let is_bare = middle.len() == 1 && display_model.rolls.is_empty();
    let (big_timer, timer) =
        if is_bare { (timer(display_model), None) } else { (None, timer(display_model)) };
    middle.extend(big_timer);
    // A timetable runs on with no word from the console, and gives the turn itself.
    let progress = if display_model.timetable.is_some() { "" } else { &display_model.progress };
    let about = block("room-about", views![inline("label", &display_model.title), inline("", progress)]);
    let side = views![
        block("room-tracks", display_model.tracks.iter().map(track).collect()),
        display_model.triangle.as_ref().map(triangle),
        block("room-gauges", display_model.gauges.iter().map(gauge).collect()),
    ];
    let body = views![
        display_model.timetable.as_ref().map(clocks),
        block("room-top", views![block("grow", views![about, heading(&display_model.heading)]), timer]),
        block("room-middle", middle),
        block("room-side", side),
    ];
    let alarmed = if display_model.alarms.is_empty() { "" } else { "alarmed" };
    frame(&format!("{class} {alarmed}"), &format!("{} · Table view", display_model.title), body, controls)
}

/// A screen with nothing of any game on it.
pub fn notice(class: &str, title: &str, words: &str, controls: Vec<View>) -> View {
    DRAWN.take();
    frame(class, title, views![block("room-notice", views![heading(title), text("", words)])], controls)
}

fn frame(class: &str, title: &str, body: Vec<View>, controls: Vec<View>) -> View {
    wake_lock::keep_awake(true);
    shell::enter_step(format!("room {title}"), &format!("{title} · Runsheet"));
    let content = views![block("room-body", body), block("room-controls", controls)];
    view! { <main class=format!("room {class}")>{nodes(content)}</main> }.erased()
}

/// Fits the screen again unless only the timer has moved. Each new throw tumbles the other way, which is
/// what makes the browser play it.
fn note_drawing(display_model: &DisplayModel, is_up: bool) -> bool {
    DRAWN.with_borrow_mut(|(drawn, was_up, tumbles_left)| {
        if drawn != display_model || *was_up != is_up || !fit::is_done() {
            *tumbles_left ^= drawn.rolls != display_model.rolls;
            (*drawn, *was_up) = (display_model.clone(), is_up);
            fit::soon();
        }
        *tumbles_left
    })
}

fn toned(class: &str, tone: Tone) -> String {
    format!("{class} tone-{}", ["plain", "good", "wary", "bad", "critical"][tone as usize])
}

fn tags(class: &str, tags: &[Tag]) -> View {
    block(class, tags.iter().map(|tag| text(&toned("", tag.tone), &tag.text)).collect())
}

fn timer(display_model: &DisplayModel) -> Option<View> {
    let (timer, at) = (display_model.timer?, clock::now());
    let seconds = whole_seconds(timer.left(at));
    let class = mood(timer, at);
    let note = match seconds {
        0 => Some(alert("Time is up")),
        _ => (!timer.is_ticking(at)).then(|| block("alert", views!["Paused"])),
    };
    Some(block(&format!("room-timer {class}"), views![note, inline("timer", &minutes_and_seconds(seconds))]))
}

fn alarm(alarm: &Alarm) -> View {
    block("room-alarm", views![alert(&alarm.title), text("", &alarm.words)])
}

fn roll(roll: &Roll, tumbles_left: bool) -> View {
    let class = if tumbles_left { "room-die left" } else { "room-die right" };
    let mut dice: Vec<View> = roll.faces.iter().map(|face| inline(class, &face.to_string())).collect();
    if dice.is_empty() {
        dice.push(inline("room-die", "?"));
    }
    let words = block("grow", views![subheading("", &roll.title), text("", &roll.detail)]);
    block(&toned("room-roll", roll.tone), views![dice, words])
}

fn panel(panel: &Panel) -> View {
    let paragraphs =
        |class, words: &[String]| block(class, words.iter().map(|words| text("", words)).collect());
    match panel {
        Panel::Words(words) => paragraphs("room-words", words),
        Panel::Reminder(words) => paragraphs("room-reminder", words),
        Panel::Cards(cards) => {
            block(&format!("room-cards of-{}", cards.len()), cards.iter().map(card).collect())
        }
        Panel::Lines(lines) => tags("room-lines", lines),
        Panel::Pools(pools) => block("room-pools", pools.iter().map(pool).collect()),
    }
}

fn pool(pool: &Pool) -> View {
    let empty = pool.dice.is_empty().then(|| text("soft", "Empty"));
    let dice = block("tokens", views![pool.dice.iter().map(token).collect::<Vec<_>>(), empty]);
    group("room-pool", &pool.name, views![subheading("", &pool.name), dice])
}

fn card(card: &Card) -> View {
    let content = views![
        subheading("", &card.title),
        text("soft", &card.subtitle),
        text("room-text", &card.text),
        tags(if card.is_feed { "room-lines feed" } else { "room-lines" }, &card.lines),
        tags("room-tags", &card.tags),
    ];
    block(["room-card", "room-card picked", "room-card out"][card.standing as usize], content)
}

fn clocks(timetable: &Timetable) -> View {
    let readings = timetable.read(clock::now());
    let lane = |Reading { lane, slot, left, next }: &Reading| {
        let cells = (0..lane.places).map(|cell| inline(if cell <= slot.place { "filled" } else { "" }, ""));
        let content = views![
            inline("soft", &format!("{} · {}", slot.round, lane.name)),
            live("room-phase", views![slot.name.as_str()]),
            inline("timer", &minutes_and_seconds(whole_seconds(*left))),
            block("room-cells", cells.collect()),
            inline("soft", &format!("Next: {next}")),
        ];
        // The class alternates, so that each new phase lights its card again.
        group(if slot.place % 2 == 0 { "room-lane even" } else { "room-lane odd" }, &lane.name, content)
    };
    block("room-clocks", readings.iter().map(lane).collect())
}

fn track(track: &Track) -> View {
    let name = inline("label grow", &track.name);
    let cells = (0..track.cells).map(|cell| inline(if cell < track.filled { "filled" } else { "" }, ""));
    let reading = block("row", views![name, inline("value", &track.value)]);
    block(
        &toned("room-track", track.tone),
        views![reading, block("room-cells", cells.collect()), text("soft", &track.note)],
    )
}

fn triangle(arms: &[Arm; 3]) -> View {
    let (mut points, mut labels) = (String::new(), Vec::new());
    for (arm, (x, y)) in arms.iter().zip(CORNERS) {
        let along = |length: i32| length * i32::from(arm.points.min(arm.most)) / i32::from(arm.most.max(1));
        points += &format!("{},{} ", along(x), along(y));
        let name = inline("label", &format!("{} {}", arm.name, arm.points));
        labels.push(block(&toned("room-arm", arm.effect.tone), views![name, text("", &arm.effect.text)]));
    }
    let shape = view! {
        <svg viewBox="-92 -105 184 160" aria-hidden="true">
            <polygon points="0,-100 -87,50 87,50"></polygon>
            <polygon points=points></polygon>
        </svg>
    };
    block("room-triangle", views![shape.erased(), labels])
}

fn gauge(gauge: &Gauge) -> View {
    block(
        "row",
        views![inline("grow", &gauge.name), inline(&toned("value", gauge.value.tone), &gauge.value.text)],
    )
}
