//! "Leave out names": who counts as a person, and where in what was typed each is named.

mod people;
mod scrubber;

pub use people::Listed;
pub(super) use people::{is_respelling, list};
pub use scrubber::Doubt;
pub(super) use scrubber::Scrubber;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::engine::{Reading, Review};

/// What the facilitator looks over before a report without names is exported.
#[derive(Clone, Debug, Default)]
pub struct NameCheck {
    pub listed: Vec<Listed>,
    pub doubts: Vec<Doubt>,
}

impl NameCheck {
    /// Whether none of it is still the app's guess.
    pub fn is_settled(&self) -> bool {
        self.listed.iter().all(|listed| !listed.is_guess) && self.doubts.iter().all(|doubt| !doubt.is_guess)
    }

    /// Keeps every guess as the facilitator's own answer.
    pub fn confirm(&self, review: &mut Review) {
        for listed in self.listed.iter().filter(|listed| listed.is_guess) {
            review.list(&listed.text, listed.is_person);
        }
        for doubt in self.doubts.iter().filter(|doubt| doubt.is_guess) {
            review.read(&doubt.place, doubt.is_name);
        }
    }
}

impl Review {
    /// Puts it among the people or among the posts and teams.
    pub fn list(&mut self, text: &str, is_person: bool) {
        self.people.retain(|other| folded(other) != folded(text));
        self.posts.retain(|other| folded(other) != folded(text));
        if is_person { &mut self.people } else { &mut self.posts }.push(text.to_owned());
    }

    pub fn read(&mut self, place: &str, is_name: bool) {
        self.readings.retain(|reading| reading.place != place);
        self.readings.push(Reading { place: place.to_owned(), is_name });
    }
}

/// In lower case and without accents, as someone in a hurry would type it.
fn folded(text: &str) -> String {
    let bare: String =
        text.nfkd().filter(|&next| !is_combining_mark(next)).flat_map(char::to_lowercase).collect();
    // These letters have no accent that Unicode can take off.
    let plain =
        [('ł', "l"), ('ø', "o"), ('đ', "d"), ('ı', "i"), ('ß', "ss"), ('æ', "ae"), ('œ', "oe"), ('ς', "σ")];
    plain.iter().fold(bare, |text, (letter, plain)| text.replace(*letter, plain))
}

/// Each word, with where it starts.
fn words(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_break = |next: char| !next.is_alphanumeric() && !is_combining_mark(next);
    let pieces = text.split_inclusive(is_break).scan(0, move |at, piece| {
        let start = std::mem::replace(at, *at + piece.len());
        Some((start, piece.trim_end_matches(is_break)))
    });
    pieces.filter(|(_, word)| !word.is_empty())
}

fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed.eq_ignore_ascii_case(word))
}
