//! Changes a word that is not a declared name, such as a person or a product, throughout a scenario.

use super::document::{Document, Spot};
use super::splice::{self, Splice};
use crate::engine::form::Kind;
use crate::scenario::MOST_BYTES;

/// Words that may begin a name, and are no part of it.
const TITLES: [&str; 7] = ["Dr", "Mr", "Mrs", "Ms", "Doc", "The", "Old"];

impl Document<'_> {
    /// How often the texts have these whole words, in this letter case.
    pub fn mentions(&self, words: &str) -> usize {
        let mut count = 0;
        self.walk(&mut |spot| count += starts(spot, words).len());
        count
    }

    /// Nothing if the result would be too long.
    pub(super) fn reword(&self, old: &str, new: &str) -> Option<Vec<Splice>> {
        let changes = [vec![(old, new)], self.parts_of_name(old, new)].concat();
        let growth = changes.iter().map(|(old, new)| self.mentions(old).saturating_mul(new.len()));
        if growth.fold(0, usize::saturating_add) > MOST_BYTES {
            return None;
        }
        let mut splices = Vec::new();
        self.walk(&mut |spot| {
            let mut inner: Vec<Splice> = Vec::new();
            for (old, new) in &changes {
                let earlier = inner.len();
                for at in starts(spot, old) {
                    if !inner[..earlier].iter().any(|(taken, _)| taken.contains(&at)) {
                        inner.push((at..at + old.len(), (*new).to_owned()));
                    }
                }
            }
            if let Some(node) = spot.written.filter(|_| !inner.is_empty()) {
                splices.push((node.at..node.end, self.literal(&splice::applied(spot.text(), inner))));
            }
        });
        Some(splices)
    }

    /// A person's first name and surname also stand alone, unless somebody else in the scenario shares one.
    fn parts_of_name<'n>(&self, old: &'n str, new: &'n str) -> Vec<(&'n str, &'n str)> {
        let mut people = Vec::new();
        self.walk(&mut |spot| people.extend(spot.field.is_person.then(|| spot.text())));
        let ends = |name: &'n str| {
            let mut words =
                name.split_whitespace().filter(|word| !TITLES.contains(&word.trim_end_matches('.')));
            let first = words.next()?;
            Some([first, words.next_back().unwrap_or(first)])
        };
        let is_shared =
            |word: &str| people.iter().any(|name| *name != old && name.split(' ').any(|own| own == word));
        let pairs = ends(old).zip(ends(new)).filter(|_| people.contains(&old));
        let pairs = pairs.into_iter().flat_map(|(old, new)| old.into_iter().zip(new));
        pairs.filter(|(part, _)| !is_shared(part) && !part.contains('{')).collect()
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
