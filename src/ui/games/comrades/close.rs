//! The ending, and the four timed parts of the debrief.

use std::rc::Rc;

use runsheet::games::comrades::wording::{self, call_text, ending_name, timeline, verdict_text};
use runsheet::games::comrades::{Control, Ending, Page, State};

use super::PlayContext;
use crate::ui::components::{Button, Field, View, block, bullets, card, chips, form, inline, text};
use crate::ui::console::{Entry, farewell, note_row};

pub const STEPS: [&str; 5] = ["Ending", "Reveal", "Replay", "Transfer", "Close"];
const CONTROLS: &str = "A control that we lack";
const COMMITMENTS: &str = "Commitment";

pub fn entry(context: &PlayContext, page: Page) -> Entry {
    let state = context.state;
    let listed = |title: &str, items: Vec<String>| {
        (!items.is_empty()).then(|| card("", title, views![bullets(&items)]))
    };
    match page {
        Page::Ending => Entry { above: views![verdict_card(state)], ..Entry::default() },
        Page::Reveal => Entry::below(views![card("reveal", "The timeline", views![rounds(timeline(state))])]),
        Page::Replay => Entry::below(views![listed(
            "The accusations",
            state.calls.iter().map(|call| call_text(state, call)).collect()
        )]),
        Page::Transfer => Entry {
            take_typing: Some(Rc::new(adder(context, CONTROLS, |[words, _]| words.clone()))),
            ..Entry::below(views![controls(context), recorded(context, CONTROLS)])
        },
        Page::Commit => {
            let objectives = state.case.learning.iter().map(|objective| state.case.fill(objective)).collect();
            let below = views![
                commitment(context),
                recorded(context, COMMITMENTS),
                listed("What this case set out to practise", objectives)
            ];
            Entry { take_typing: Some(Rc::new(adder(context, COMMITMENTS, sentence))), ..Entry::below(below) }
        }
        Page::Done => Entry { above: views![verdict_card(state)], ..farewell(context.console) },
    }
}

pub fn false_leads(state: &State) -> Option<View> {
    let leads = Some(wording::false_leads(state)).filter(|leads| state.is_unsealed() && !leads.is_empty())?;
    Some(card("small", "The false leads, explained", views![bullets(&leads)]))
}

pub fn rounds(timeline: Vec<(String, Vec<String>)>) -> View {
    let round = |(title, lines): (String, Vec<String>)| {
        block(
            "",
            views![
                inline("label", &title),
                if lines.is_empty() { text("soft", "Nothing moved.") } else { bullets(&lines) }
            ],
        )
    };
    let none = timeline.is_empty().then(|| text("soft", "No round has been played."));
    block("timeline", views![none, timeline.into_iter().map(round).collect::<Vec<_>>()])
}

fn verdict_card(state: &State) -> Option<View> {
    let verdict = state.verdict()?;
    let [_, standing, _] = verdict_text(state, verdict);
    let class = match verdict.ending {
        Ending::Contained => "card verdict success",
        Ending::Costly => "card verdict partial",
        Ending::Breached => "card verdict failure",
    };
    Some(block(class, views![inline("title", ending_name(verdict.ending).0), text("", &standing)]))
}

fn controls(context: &PlayContext) -> View {
    let (case, console) = (&context.state.case, context.console);
    let chip = |control: &Control| {
        let name = case.fill(&control.name);
        let is_noted = notes(context, CONTROLS).contains(&name);
        let label = name.clone();
        let toggle = console.on_tap(move |session, at| {
            if is_noted {
                session.meta_mut().strike(CONTROLS, &name)
            } else {
                session.meta_mut().record(CONTROLS, &name, at)
            }
        });
        Button::new(&label, toggle).pressed(is_noted)
    };
    let add = adder(context, CONTROLS, |[words, _]| words.clone());
    let own = block(
        "row",
        views![
            field(context, 0, "Another control").on_done(move |_| add()).view(),
            Button::new("Add", adder(context, CONTROLS, |[words, _]| words.clone()))
        ],
    );
    card(
        "",
        "Record what they show (optional)",
        views![chips("fill", "Controls", case.controls.iter().map(chip).collect()), own],
    )
}

fn sentence([when, then]: &[String; 2]) -> String {
    match (when.trim(), then.trim()) {
        ("", _) | (_, "") => String::new(),
        (when, then) => {
            let then = without(
                &["then I will ", "then I'll ", "then I’ll ", "I will ", "I'll ", "I’ll ", "then "],
                then,
            );
            format!("When {}, then I will {then}", without(&["when "], when).trim_end_matches(','))
        }
    }
}

fn commitment(context: &PlayContext) -> View {
    let add = adder(context, COMMITMENTS, sentence);
    let fields = views![
        field(context, 0, "When…").view(),
        field(context, 1, "then I will…").on_done(move |_| add()).view(),
        Button::new("Add", adder(context, COMMITMENTS, sentence))
    ];
    card("", "Record each commitment (optional)", views![form("row typing", fields)])
}

/// People type the form's own words too.
fn without<'a>(leads: &[&str], typed: &'a str) -> &'a str {
    let rest = |lead: &&str| {
        typed.split_at_checked(lead.len()).filter(|(start, _)| start.eq_ignore_ascii_case(lead))
    };
    leads.iter().find_map(rest).map_or(typed, |(_, rest)| rest.trim_start())
}

fn field(context: &PlayContext, index: usize, hint: &'static str) -> Field {
    Field::new(
        hint,
        hint,
        &context.picks.words[index],
        context.local.on_value(move |picks, words| picks.words[index] = words),
    )
}

/// Records what has been typed, if it makes a line, and clears the fields.
fn adder(context: &PlayContext, topic: &'static str, line: fn(&[String; 2]) -> String) -> impl Fn() + use<> {
    let (console, local) = (context.console.clone(), context.local.clone());
    move || {
        let words = line(&local.get().words);
        if !words.trim().is_empty() {
            local.update(|picks| picks.words = Default::default());
            console.change_latest(&|session, at| session.meta_mut().record(topic, &words, at));
        }
    }
}

fn notes(context: &PlayContext, topic: &str) -> Vec<String> {
    context
        .console
        .session()
        .meta()
        .notes
        .iter()
        .filter(|note| note.topic == topic)
        .map(|note| note.text.clone())
        .collect()
}

fn recorded(context: &PlayContext, topic: &'static str) -> Option<View> {
    let notes = context.console.session().meta().notes.clone();
    let said = notes.iter().filter(|note| note.topic == topic);
    let lines: Vec<View> = said.map(|note| note_row(context.console, note, &note.text)).collect();
    (!lines.is_empty()).then(|| block("card log", lines))
}
