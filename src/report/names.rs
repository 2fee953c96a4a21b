//! Takes the names that the app knows out of what was typed.

use super::Attendee;
use crate::engine::Review;

/// Names that are also everyday words, and so count only with their capital.
const ALSO_WORDS: [&str; 16] = [
    "a", "an", "and", "the", "of", "team", "will", "may", "mark", "bill", "grant", "page", "price", "long",
    "do", "so",
];
const UNKNOWN: &str = "name";

/// Each word of each name, with what stands in for it.
pub struct Scrubber(Vec<(String, String)>);

impl Scrubber {
    pub fn new(attendance: &[Attendee], review: &Review) -> Scrubber {
        let owners = review.actions.iter().map(|action| &action.owner);
        let others =
            [&review.facilitator, &review.observers].into_iter().chain(owners).map(|name| (name, UNKNOWN));
        let mut known = Vec::new();
        for (name, stand_in) in
            attendance.iter().map(|attendee| (&attendee.name, attendee.role.as_str())).chain(others)
        {
            // An owner may be a role, which is nobody's name.
            let is_role = |word: &&str| {
                attendance.iter().any(|attendee| words(&attendee.role).any(|part| part == *word))
            };
            known.extend(
                words(name)
                    .filter(|word| !is_role(word))
                    .map(|word| (word.to_owned(), format!("[{stand_in}]"))),
            );
        }
        Scrubber(known)
    }

    pub fn scrub(&self, typed: &str) -> String {
        let mut scrubbed = String::new();
        for piece in typed.split_inclusive(is_break) {
            let word = piece.trim_end_matches(is_break);
            let is_name = |(name, _): &&(String, String)| {
                name.eq_ignore_ascii_case(word) && !ALSO_WORDS.contains(&word)
            };
            match self.0.iter().find(is_name) {
                // A first name and a surname become one stand-in.
                Some((_, stand_in)) if scrubbed.trim_end().ends_with(stand_in) => {
                    scrubbed.truncate(scrubbed.trim_end().len())
                }
                Some((_, stand_in)) => scrubbed += stand_in,
                None => scrubbed += word,
            }
            scrubbed += &piece[word.len()..];
        }
        // Some scripts put no space between words.
        let unspaced = self.0.iter().filter(|(name, _)| name.starts_with(|first| first >= '\u{0E00}'));
        unspaced.fold(scrubbed, |text, (name, stand_in)| text.replace(name, stand_in))
    }
}

fn words(name: &str) -> impl Iterator<Item = &str> {
    name.split(is_break).filter(|word| word.len() > 1 && !ALSO_WORDS.contains(word))
}

fn is_break(next: char) -> bool {
    !next.is_alphanumeric()
}
