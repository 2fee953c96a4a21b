//! The ids and texts that scenarios are made of.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::t;

/// The stable name of a scenario's item. Events refer to items by it.
#[derive(Clone, Debug, Default, Eq)]
pub struct Id(Arc<str>);

/// Text that may hold placeholders. It has no `Display`, so it cannot be shown unfilled.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(transparent)]
pub struct Text(String);

/// Text for the facilitator alone. No public view has a field of this type.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(transparent)]
pub struct Secret(Text);

/// A word worth changing throughout a scenario, such as the firm's name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default)]
pub struct Name {
    pub id: Id,
    pub label: String,
    pub value: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(transparent)]
pub struct Names(pub Vec<Name>);

/// Most ids in play are clones of the scenario's, and the lab spends much of its time finding items by them.
impl PartialEq for Id {
    fn eq(&self, other: &Id) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.0 == other.0
    }
}

impl Hash for Id {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.hash(hasher);
    }
}

impl Id {
    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn is_well_formed(text: &str) -> bool {
        !text.is_empty() && text.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'))
    }
}

impl From<&str> for Id {
    fn from(text: &str) -> Self {
        Self(text.into())
    }
}

impl fmt::Display for Id {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl Serialize for Id {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.0)
    }
}

impl<'de> Deserialize<'de> for Id {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer).map(|text| Self(text.into()))
    }
}

impl From<&str> for Text {
    fn from(text: &str) -> Self {
        Self(text.to_owned())
    }
}

/// What stands in for words that the X card has left out.
pub fn left_out() -> String {
    t!("engine-left-out")
}

impl Text {
    pub fn leave_out(&mut self) {
        if !self.is_blank() {
            self.0 = left_out();
        }
    }

    pub fn is_blank(&self) -> bool {
        self.0.trim().is_empty()
    }

    /// The parts of a table's row, which bars divide.
    pub fn cells(&self) -> Vec<Text> {
        self.0.split('|').map(|cell| cell.trim().into()).collect()
    }
}

impl Secret {
    pub fn leave_out(&mut self) {
        self.0.leave_out();
    }

    pub fn is_blank(&self) -> bool {
        self.0.is_blank()
    }
}

impl Names {
    /// One pass, so a name whose value looks like a placeholder stays as it was typed.
    pub fn fill(&self, text: &Text) -> String {
        let mut pieces = text.0.split('{');
        let mut filled = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            match piece.split_once('}').and_then(|(id, rest)| Some((self.value(id)?, rest))) {
                Some((value, rest)) => filled.extend([value, rest]),
                None => filled.extend(["{", piece]),
            }
        }
        filled
    }

    pub fn reveal(&self, secret: &Secret) -> String {
        self.fill(&secret.0)
    }

    pub fn value(&self, id: &str) -> Option<&str> {
        self.0.iter().find(|name| name.id.as_str() == id).map(|name| name.value.as_str())
    }
}

/// "1 step", "2 steps", for the checker, the lab and the command line, which speak English alone.
pub fn count_of(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// "CEO, CFO and CIO".
pub fn list_of(items: &[String]) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [rest @ .., last] => t!("engine-list", others = rest.join(", "), last),
    }
}
