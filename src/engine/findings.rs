//! What a scenario's checks find, placed by field names so that no game has to know about lines.

use std::fmt;

use super::{Id, Names, Secret, Text};

/// A path into a scenario, such as `injects.3.say`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Place(String);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// The value is empty, or was left out.
    Blank,
    /// A flaw only if the file leaves the field out, which its parsed value cannot show.
    Required,
    Dangling {
        id: Id,
        kind: &'static str,
        suggestion: Option<String>,
    },
    Wrong(String),
    /// The field is left out, and this says what else calls for it.
    Needed(String),
    /// Something is lacking inside the value, unless it is only that a part could not be read.
    Lacking(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub place: Place,
    pub flaw: Flaw,
}

#[derive(Debug, Default)]
pub struct Findings(pub Vec<Finding>, Compared);

/// How many ids have been weighed as suggestions. It is bounded, or a file of bad references would take minutes.
#[derive(Debug, Default)]
struct Compared(usize);

impl Place {
    pub fn at(&self, step: impl fmt::Display) -> Place {
        Place(if self.0.is_empty() { step.to_string() } else { format!("{self}.{step}") })
    }

    /// Each item of the list in `field`, with its place.
    pub fn each<'a, T>(
        &self,
        field: &str,
        items: &'a [T],
    ) -> impl Iterator<Item = (Place, &'a T)> + use<'a, T> {
        let list = self.at(field);
        items.iter().enumerate().map(move |(index, item)| (list.at(index), item))
    }

    /// Whether this is `outer`, or lies inside it.
    pub fn is_within(&self, outer: &Place) -> bool {
        let rest = self.0.strip_prefix(&outer.0);
        outer.0.is_empty() || rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
    }

    /// What holds it, and its own last step.
    pub fn split_last(&self) -> (Place, &str) {
        let (parent, step) = self.0.rsplit_once('.').unwrap_or(("", &self.0));
        (parent.into(), step)
    }

    pub fn steps(&self) -> impl Iterator<Item = &str> {
        self.0.split('.').filter(|step| !step.is_empty())
    }
}

impl From<&str> for Place {
    fn from(path: &str) -> Place {
        Place(path.to_owned())
    }
}

impl fmt::Display for Place {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl Findings {
    pub fn wrong(&mut self, place: Place, message: impl Into<String>) {
        self.0.push(Finding { place, flaw: Flaw::Wrong(message.into()) });
    }

    pub fn lacking(&mut self, place: Place, message: impl Into<String>) {
        self.0.push(Finding { place, flaw: Flaw::Lacking(message.into()) });
    }

    pub fn needed(&mut self, place: Place, reason: impl Into<String>) {
        self.0.push(Finding { place, flaw: Flaw::Needed(reason.into()) });
    }

    pub fn names(&mut self, names: &Names) {
        for (place, name) in Place::default().each("names", &names.0) {
            self.required(&place, &["id", "label"]);
            self.blank_if(name.value.trim().is_empty(), &place, "value");
        }
    }

    pub fn required(&mut self, place: &Place, fields: &[&str]) {
        self.0.extend(fields.iter().map(|field| Finding { place: place.at(field), flaw: Flaw::Required }));
    }

    pub fn blank_if(&mut self, is_blank: bool, place: &Place, field: &str) {
        if is_blank {
            self.0.push(Finding { place: place.at(field), flaw: Flaw::Blank });
        }
    }

    pub fn texts(&mut self, place: &Place, fields: &[(&str, &Text)]) {
        for (field, text) in fields {
            self.blank_if(text.is_blank(), place, field);
        }
    }

    pub fn secret(&mut self, place: &Place, field: &str, secret: &Secret) {
        self.blank_if(secret.is_blank(), place, field);
    }

    pub fn text_list(&mut self, place: &Place, field: &str, texts: &[Text]) {
        self.blank_if(texts.is_empty(), place, field);
        for (place, _) in place.each(field, texts).filter(|(_, text)| text.is_blank()) {
            self.wrong(place, format!("this line of `{field}` is empty"));
        }
    }

    pub fn in_range(&mut self, place: &Place, field: &str, value: u32, (least, most): (u32, u32)) {
        if !(least..=most).contains(&value) {
            self.wrong(place.at(field), format!("`{field}` must be from {least} to {most}, not {value}"));
        }
    }

    pub fn refers(&mut self, place: Place, id: &Id, kind: &'static str, known: &[&Id]) {
        if !known.contains(&id) {
            self.dangles(place, id, kind, known);
        }
    }

    pub fn dangles(&mut self, place: Place, id: &Id, kind: &'static str, known: &[&Id]) {
        const MOST_COMPARED: usize = 20_000;
        let known = &known[..known.len().min(MOST_COMPARED - self.1.0)];
        self.1.0 += known.len();
        let suggestion = closest(id.as_str(), known.iter().map(|id| id.as_str())).map(str::to_owned);
        self.0.push(Finding { place, flaw: Flaw::Dangling { id: id.clone(), kind, suggestion } });
    }
}

/// The candidate that `word` is most likely a typo for.
pub fn closest<'a>(word: &str, candidates: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    const LONGEST_COMPARED: usize = 64;
    let word = word.to_ascii_lowercase();
    let allowed = (word.len() / 3).clamp(1, 3) + usize::from(word.len() > 3);
    candidates
        .filter(|candidate| word.len().max(candidate.len()) <= LONGEST_COMPARED)
        .filter(|candidate| word.len().abs_diff(candidate.len()) <= allowed)
        .map(|candidate| (strsim::levenshtein(&word, &candidate.to_ascii_lowercase()), candidate))
        .filter(|&(distance, _)| distance <= allowed)
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, candidate)| candidate)
}
