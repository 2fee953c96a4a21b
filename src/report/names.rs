//! Takes the names that the app knows out of what was typed.

use super::Attendee;
use crate::engine::Review;

/// Names that are also everyday words, and so count only with their capital.
const ALSO_WORDS: [&str; 22] = [
    "a", "an", "and", "the", "of", "or", "in", "for", "from", "with", "to", "team", "will", "may", "mark",
    "bill", "grant", "page", "price", "long", "do", "so",
];
/// An owner or an observer is often a team or a post, which is nobody's name.
const JOB_WORDS: &str = "audit board business chief communications comms compliance data department desk director \
    engineering executive facilities finance group head help hr internal it lead legal management manager network \
    office officer operations ops payroll people procurement recruitment risk sales security service soc support team";
const UNKNOWN: &str = "name";

/// Each word of each name, with what stands in for it.
pub struct Scrubber(Vec<(String, String)>);

impl Scrubber {
    pub fn new(attendance: &[Attendee], review: &Review) -> Scrubber {
        let owners = review.actions.iter().map(|action| &action.owner);
        let typed = [&review.facilitator, &review.observers].into_iter().chain(owners);
        let seated = attendance
            .iter()
            .flat_map(|attendee| words(&attendee.name).map(|word| (word, attendee.role.as_str())));
        // Attendance may be a sentence, such as "Priya joined by phone at 10".
        let has_capitals = review.attendance.contains(char::is_uppercase);
        let attending = names_among(&review.attendance).filter(|word| !(has_capitals && is_lower(word)));
        let others = typed.flat_map(|field| names_among(field)).chain(attending).map(|word| (word, UNKNOWN));
        let is_role =
            |word: &str| attendance.iter().any(|attendee| words(&attendee.role).any(|part| part == word));
        let known = seated.chain(others).filter(|(word, _)| !is_role(word));
        Scrubber(known.map(|(word, stand_in)| (word.to_owned(), format!("[{stand_in}]"))).collect())
    }

    pub fn scrub(&self, typed: &str) -> String {
        let mut scrubbed = String::new();
        for piece in typed.split_inclusive(is_break) {
            let word = piece.trim_end_matches(is_break);
            let is_name = |(name, _): &&(String, String)| {
                // Initials such as AS or US spell words too.
                let is_word = name.len() <= 3 && !name.contains(char::is_lowercase) && is_lower(word);
                name.eq_ignore_ascii_case(word) && !is_word && !ALSO_WORDS.contains(&word)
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

/// In "Priya from Security", only Priya.
fn names_among(field: &str) -> impl Iterator<Item = &str> {
    let is_job = |word: &str| JOB_WORDS.split(' ').any(|job| job.eq_ignore_ascii_case(word));
    words(field).filter(move |word| !is_job(word) && word.contains(char::is_alphabetic))
}

fn words(name: &str) -> impl Iterator<Item = &str> {
    name.split(is_break).filter(|word| word.len() > 1 && !ALSO_WORDS.contains(word))
}

fn is_lower(word: &str) -> bool {
    word.chars().all(char::is_lowercase)
}

fn is_break(next: char) -> bool {
    !next.is_alphanumeric()
}
