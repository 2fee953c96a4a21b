//! The verdict and the debrief.

use runsheet::games::management::wording::{
    clock_text, level_name, part_text, replay_lines, risk_name, verdict,
};
use runsheet::games::management::{Action, Board, ClockView, Ending, Page, Resolved, Risk, Source, State};

use super::PlayContext;
use crate::ui::components::{Tone, View, block, bullets, card, inline, secret, tag, text};
use crate::ui::console::{Entry, alternatives, farewell};

pub const STEPS: [&str; 4] = ["Verdict", "Replay", "Your organisation", "The lesson"];

pub fn stage_of(page: Page) -> usize {
    match page {
        Page::Verdict => 0,
        Page::Replay(_) => 1,
        Page::Questions => 2,
        Page::Lesson => 3,
        Page::Done => 4,
    }
}

pub fn page_key(page: Page) -> (usize, u8) {
    (stage_of(page), if let Page::Replay(index) = page { index } else { 0 })
}

pub fn entry(context: &PlayContext, page: Page) -> Entry {
    let (state, scenario) = (context.state, &context.state.scenario);
    let shorten = || alternatives(views![context.worded(Action::ShortenDebrief)]);
    let below = match page {
        Page::Verdict => return Entry { above: views![verdict_card(state)], ..Entry::default() },
        Page::Replay(index) => {
            views![state.resolved.get(usize::from(index)).map(|resolved| replay(state, resolved)), shorten()]
        }
        Page::Questions => views![secret(
            "what was really going on, to tell them now",
            views![text("", &scenario.names.reveal(&scenario.truth))]
        )],
        Page::Lesson => {
            let objectives: Vec<String> =
                scenario.learning.iter().map(|objective| scenario.fill(objective)).collect();
            views![card("", "What this scenario set out to practise", views![bullets(&objectives)])]
        }
        Page::Done => return Entry { above: views![verdict_card(state)], ..farewell(context.console) },
    };
    Entry::below(below)
}

fn verdict_card(state: &State) -> Option<View> {
    let (containment, cost) = verdict(state)?;
    let clock = |clock: &ClockView| {
        super::board::toned(
            clock.tone(),
            &format!(
                "{}: {}",
                clock.name,
                if clock.mark.is_none() && clock.minutes_left >= 0 {
                    "still running".to_owned()
                } else {
                    clock_text(clock)
                }
            ),
        )
    };
    let clocks = block("tags", state.clock_views().iter().map(clock).collect());
    let class = if state.ending() == Some(Ending::Contained) {
        "card verdict success"
    } else {
        "card verdict partial"
    };
    Some(block(class, views![inline("title", containment), text("", &cost), clocks]))
}

fn replay(state: &State, resolved: &Resolved) -> View {
    let line = |(name, words): (&str, String)| block("fact", views![inline("soft", name), text("", &words)]);
    let risk = |risk: Risk| {
        let mut reasons = Vec::new();
        for movement in &resolved.movements {
            let when = if matches!(movement.source, Source::LateResult(_)) { "Later: " } else { "" };
            let parts = movement.moves.iter().filter(|step| step.risk == risk).flat_map(|step| &step.parts);
            reasons.extend(parts.map(|part| {
                text("small", &format!("{when}{}", part_text(&state.scenario, &movement.source, risk, part)))
            }));
        }
        block(
            "",
            views![inline("label", risk_name(risk)), shift(resolved.before, resolved.after, risk), reasons],
        )
    };
    let story = card("", "What happened", replay_lines(state, resolved).into_iter().map(line).collect());
    block(
        "stack",
        views![
            story,
            card(
                "",
                "What it did to the board",
                views![block("thirds", Risk::ALL.into_iter().map(risk).collect())]
            )
        ],
    )
}

fn shift(before: Board, after: Board, risk: Risk) -> View {
    let (from, to) = (level_name(before[risk]), level_name(after[risk]));
    let tag = match after[risk].cmp(&before[risk]) {
        std::cmp::Ordering::Equal => tag(Tone::Plain, &format!("Stayed {to}")),
        order => tag(if order.is_gt() { Tone::Bad } else { Tone::Good }, &format!("{from} → {to}")),
    };
    block("tags", views![tag])
}
