//! What turns a scenario's texts, and a game's fixed wording, into words on a sheet.

use std::ops::Deref;

use super::{labelled, say, wording};
use crate::documents::document::Block;
use crate::engine::{Name, Names, Secret, Text};

/// It has no way to write a `Secret`.
///
/// ```compile_fail
/// fn leak(pen: &runsheet::documents::kit::Pen, secret: &runsheet::engine::Secret) -> String {
///     pen.reveal(secret)
/// }
/// ```
pub struct Pen {
    names: Names,
    wording: String,
}

/// Only `Kit::for_im` lends one out.
pub struct ImPen(Pen);

impl Pen {
    pub fn fill(&self, text: &Text) -> String {
        self.names.fill(text)
    }

    pub fn say(&self, text: &Text) -> Block {
        say("", self.fill(text))
    }

    pub fn bullets(&self, texts: &[Text]) -> Block {
        Block::Bullets(texts.iter().map(|text| self.fill(text)).collect())
    }

    /// A passage of the game's fixed wording.
    pub fn fixed(&self, key: &str) -> Block {
        wording::passage(&self.wording, key)
    }
}

impl ImPen {
    pub(super) fn new(names: &Names, wording: &str, values: Vec<(&str, String)>) -> ImPen {
        let name = |(id, value): (&str, String)| Name { id: id.into(), label: String::new(), value };
        let wording = Names(values.into_iter().map(name).collect()).fill(&wording.into());
        ImPen(Pen { names: names.clone(), wording })
    }

    pub fn reveal(&self, secret: &Secret) -> String {
        self.0.names.reveal(secret)
    }

    /// Set apart, so that it is not read aloud by mistake.
    pub fn secret(&self, label: &str, secret: &Secret) -> Block {
        labelled("kit-secret", label, self.reveal(secret))
    }
}

impl Deref for ImPen {
    type Target = Pen;

    fn deref(&self) -> &Pen {
        &self.0
    }
}
