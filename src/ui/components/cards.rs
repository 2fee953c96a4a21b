//! The looks that mean something: words to say, secrets, tags, tracks and steps.

use std::cell::{Cell, RefCell};

use super::elements::{Marks, marked_block};
use super::{Button, View, block, inline, subheading, text};
use crate::ui::shell;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Good,
    Bad,
}

thread_local! {
    /// The label of the one secret that is showing.
    static UNCOVERED: RefCell<Option<String>> = const { RefCell::new(None) };
    /// Whether the drawing in hand holds it.
    static IS_DRAWN: Cell<bool> = const { Cell::new(false) };
}

pub fn card(class: &str, title: &str, children: Vec<View>) -> View {
    block(&format!("card {class}"), views![(!title.is_empty()).then(|| subheading("", title)), children])
}

/// Words to read aloud as they stand.
pub fn say(title: &str, paragraphs: &[String]) -> View {
    card("say", title, paragraphs.iter().map(|words| text("", words)).collect())
}

/// Covered until tapped, and until then not in the page at all.
pub fn secret(label: &str, content: Vec<View>) -> View {
    let is_open = UNCOVERED.with_borrow(|open| open.as_deref() == Some(label));
    IS_DRAWN.set(IS_DRAWN.get() || is_open);
    let next = (!is_open).then(|| label.to_owned());
    let toggle = Button::new("For your eyes:", move || {
        UNCOVERED.set(next.clone());
        shell::redraw();
    });
    let toggle =
        toggle.class("cover").detail(&format!(" {label}. Tap to {}.", if is_open { "hide" } else { "show" }));
    let marks = Marks { is_secret: true, ..Marks::default() };
    marked_block("secret", marks, views![toggle, is_open.then(|| block("uncovered", content))])
}

/// Says whether one was showing.
pub fn cover_secrets() -> bool {
    UNCOVERED.take().is_some()
}

/// A secret that has left the screen is covered when it comes back, since someone else may be looking by then.
pub fn cover_undrawn_secret() {
    if !IS_DRAWN.replace(false) {
        cover_secrets();
    }
}

impl Tone {
    pub fn class(self) -> &'static str {
        match self {
            Tone::Plain => "tag",
            Tone::Good => "tag good",
            Tone::Bad => "tag bad",
        }
    }
}

pub fn tag(tone: Tone, words: &str) -> View {
    inline(tone.class(), words)
}

/// What is left of an allowance, as filled and empty dots.
pub fn pips(name: &str, left: u8, most: u8) -> View {
    let dots = "●".repeat(left.into()) + &"○".repeat(most.saturating_sub(left).into());
    let marks = Marks { role: Some("img"), label: Some(format!("{name}: {left} left")), ..Marks::default() };
    marked_block("pips", marks, views![dots.as_str()])
}

/// The parts of a sequence, with those before `now` ticked.
pub fn steps(names: &[&str], now: usize) -> View {
    let step = |(index, name): (usize, &&str)| {
        inline(
            if index < now {
                "done"
            } else if index == now {
                "now"
            } else {
                ""
            },
            name,
        )
    };
    let label = format!("Step {} of {}: {}", now + 1, names.len(), names.get(now).unwrap_or(&""));
    let marks = Marks { role: Some("img"), label: Some(label), ..Marks::default() };
    marked_block("steps", marks, names.iter().enumerate().map(step).collect())
}
