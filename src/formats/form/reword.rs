//! Changes a word that is not a declared name, such as a person or a product, throughout a scenario.

use super::document::{Document, Spot};
use super::splice::{self, Splice};
use crate::engine::form::Kind;
use crate::formats::scenario::MOST_BYTES;

impl Document<'_> {
    /// How often the texts have these whole words, in this letter case.
    pub fn mentions(&self, words: &str) -> usize {
        let mut count = 0;
        self.walk(&mut |spot| count += starts(spot, words).len());
        count
    }

    /// Nothing if the result would be too long.
    pub(super) fn reword(&self, old: &str, new: &str) -> Option<Vec<Splice>> {
        if self.mentions(old).saturating_mul(new.len()) > MOST_BYTES {
            return None;
        }
        let mut splices = Vec::new();
        self.walk(&mut |spot| {
            let inner: Vec<Splice> =
                starts(spot, old).into_iter().map(|at| (at..at + old.len(), new.to_owned())).collect();
            if let Some(node) = spot.written.filter(|_| !inner.is_empty()) {
                splices.push((node.at..node.end, self.literal(&splice::applied(spot.text(), inner))));
            }
        });
        Some(splices)
    }
}

/// A placeholder is left alone. Scripts that put no space between words have no whole words to look for.
fn starts(spot: &Spot, words: &str) -> Vec<usize> {
    if words.is_empty() || !matches!(spot.field.kind, Kind::Line | Kind::Paragraph) {
        return Vec::new();
    }
    let text = spot.text();
    let is_letter = |next: char| next.is_alphanumeric() && next < '\u{0E00}';
    let is_id = |next: char| next.is_ascii_alphanumeric() || next == '-';
    let stands_alone = |&at: &usize| {
        let (before, after) = (&text[..at], &text[at + words.len()..]);
        let runs_on = before.ends_with(is_letter) && words.starts_with(is_letter)
            || words.ends_with(is_letter) && after.starts_with(is_letter);
        let is_placeholder = words.chars().all(is_id) && before.trim_end_matches(is_id).ends_with('{');
        !runs_on && !is_placeholder
    };
    text.match_indices(words).map(|(at, _)| at).filter(stands_alone).collect()
}
