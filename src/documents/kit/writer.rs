//! What turns a scenario's texts, and a game's fixed wording, into words on a sheet.

use std::ops::Deref;

use super::{labelled, say, wording};
use crate::documents::document::Block;
use crate::engine::{Name, Names, Secret, Text};

/// The public writer has no way to write a `Secret`.
///
/// ```compile_fail
/// fn leak(writer: &runsheet::documents::kit::PublicWriter, secret: &runsheet::engine::Secret) -> String {
///     writer.reveal(secret)
/// }
/// ```
pub struct PublicWriter {
    names: Names,
    wording: String,
}

/// Only `Kit::for_im` lends one out.
pub struct SecretWriter(PublicWriter);

impl PublicWriter {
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

impl SecretWriter {
    pub(super) fn new(names: &Names, wording: &str, values: Vec<(&str, String)>) -> SecretWriter {
        let name = |(id, value): (&str, String)| Name { id: id.into(), label: String::new(), value };
        let wording = Names(values.into_iter().map(name).collect()).fill(&wording.into());
        SecretWriter(PublicWriter { names: names.clone(), wording })
    }

    pub fn reveal(&self, secret: &Secret) -> String {
        self.0.names.reveal(secret)
    }

    /// Set apart, so that it is not read aloud by mistake.
    pub fn secret(&self, label: &str, secret: &Secret) -> Block {
        labelled("kit-secret", label, self.reveal(secret))
    }
}

impl Deref for SecretWriter {
    type Target = PublicWriter;

    fn deref(&self) -> &PublicWriter {
        &self.0
    }
}
