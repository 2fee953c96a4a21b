//! A step on screen: what to say, what to enter, and the one primary button.

use std::rc::Rc;

use runsheet::engine::Script;

use super::Scene;
use crate::ui::components::{Button, View, alert, block, bullets, card, inline, say, text};

/// What a step adds to its script.
#[derive(Default)]
pub struct Entry {
    pub above: Vec<View>,
    pub below: Vec<View>,
    /// In place of the natural action's button.
    pub primary: Option<Button>,
    /// Records what has been typed, before the primary button moves on.
    pub take_typing: Option<Rc<dyn Fn()>>,
}

impl Entry {
    pub fn below(below: Vec<View>) -> Entry {
        Entry { below, ..Entry::default() }
    }

    /// `lead` goes first, and `changes` with the words, between `say` and `closing`.
    pub fn scene(
        self,
        lead: Vec<View>,
        script: Script,
        changes: Vec<View>,
        natural: Option<Button>,
    ) -> Scene {
        let stage = views![
            lead,
            self.above,
            spoken(&script, changes),
            (!script.hint.is_empty()).then(|| text("hint", &script.hint)),
            (!script.ask.is_empty()).then(|| card("ask", "Ask", views![bullets(&script.ask)])),
            self.below,
        ];
        let primary =
            self.primary.or(natural).map(|button| self.take_typing.into_iter().fold(button, Button::after));
        Scene { title: script.title, stage, primary, ..Scene::default() }
    }
}

/// The lesser ways on from a step.
pub fn alternatives(buttons: Vec<View>) -> View {
    block("row wrap", buttons)
}

fn spoken(script: &Script, changes: Vec<View>) -> View {
    let lines = |lines: &[String]| lines.iter().map(|words| text("", words)).collect::<Vec<_>>();
    let moved = |(summary, reasons): &(String, Vec<String>)| {
        block("move", views![inline("label", summary), bullets(reasons)])
    };
    let words = views![
        lines(&script.say),
        script.moves.iter().map(moved).collect::<Vec<_>>(),
        changes,
        lines(&script.closing)
    ];
    let alarm = |(title, words): &(String, String)| {
        block("alarm critical", views![alert(title), say("Announce now", std::slice::from_ref(words))])
    };
    block(
        "stack",
        views![
            (!words.is_empty()).then(|| card("say", "Say", words)),
            script.alarms.iter().map(alarm).collect::<Vec<_>>()
        ],
    )
}
