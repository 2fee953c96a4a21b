//! Ron stops at its first error. To report them all, the faulty item is blanked out and ron reads again.
//! Blanking keeps every byte offset, so positions still point into the author's text.

use std::ops::Range;

use ron::error::{Error, SpannedError};

use super::outline::{Node, Snag, snag};
use crate::engine::closest;

/// An item that was blanked out, so that its absence is not reported as a second problem.
pub struct Gap {
    pub parent: usize,
    /// The field that the author meant, or the list that held the item.
    pub field: Option<String>,
    pub range: Range<usize>,
}

impl Gap {
    /// Whether it holds the id in quotes, or is a field whose value is the id with its quotes forgotten.
    pub fn mentions(&self, id: &str, original: &str) -> bool {
        let item = &original[self.range.clone()];
        let value = item.split_once(':').map(|(_, value)| value.trim().trim_end_matches(','));
        value == Some(id) || item.contains(&format!("\"{id}\""))
    }
}

/// Words the error, and blanks the item that caused it if there is one.
pub fn blank_out(text: &mut String, root: &Node, error: &SpannedError) -> (Snag, Option<Gap>) {
    let (start, end) = (offset_of(text, &error.span.start), offset_of(text, &error.span.end));
    // A span may begin in the space before an item, or end just past its last character.
    let candidates = [end.saturating_sub(1).max(start), end, start];
    let found =
        candidates.iter().filter_map(|&offset| root.item_at(offset)).min_by_key(|(_, item)| item.item.len());
    let Some((parent, item)) = found else {
        return (snag(start, explain(&error.code, "the scenario").0), None);
    };

    let subject = item.key.as_ref().map_or("this item".to_owned(), |key| format!("`{key}`"));
    // Ron reads the whole part of `2.5` or `20min`, and then asks for a comma.
    let is_number = text[item.value.clone()].starts_with(|first: char| first.is_ascii_digit());
    let code =
        if is_number && error.code == Error::ExpectedComma { &Error::ExpectedInteger } else { &error.code };
    let (message, meant) = explain(code, &subject);
    let about_key =
        matches!(error.code, Error::NoSuchStructField { .. } | Error::DuplicateStructField { .. });
    let offset = if about_key { item.item.start } else { item.value.start };
    let field = meant.filter(|_| about_key).map(str::to_owned).or_else(|| item.key.clone());
    text.replace_range(item.item.clone(), &" ".repeat(item.item.len()));
    (snag(offset, message), Some(Gap { parent: parent.value.start, field, range: item.item.clone() }))
}

fn offset_of(text: &str, position: &ron::error::Position) -> usize {
    let line: usize = text.split_inclusive('\n').take(position.line.saturating_sub(1)).map(str::len).sum();
    line + text[line..].chars().take(position.col.saturating_sub(1)).map(char::len_utf8).sum::<usize>()
}

/// The error in plain words, and the word that the author probably meant.
fn explain(error: &Error, subject: &str) -> (String, Option<&'static str>) {
    let unknown = |kind: &str, found: &str, expected: &[&'static str]| {
        let meant = closest(found, expected.iter().copied());
        let help = meant.map_or_else(
            || format!("use one of {}", expected.join(", ")),
            |word| format!("did you mean `{word}`?"),
        );
        (format!("there is no {kind} `{found}` here; {help}"), meant)
    };
    let wanted = match error {
        Error::NoSuchStructField { found, expected, .. } => return unknown("field", found, expected),
        Error::NoSuchEnumVariant { found, expected, .. } => return unknown("keyword", found, expected),
        Error::DuplicateStructField { field, .. } => return (format!("`{field}` is given twice"), None),
        Error::Message(message) => return (message.clone(), None),
        Error::ExpectedString => "a text in double quotes",
        Error::ExpectedInteger | Error::IntegerOutOfBounds | Error::InvalidIntegerDigit { .. } => {
            "a small whole number"
        }
        Error::InvalidValueForType { expected, .. } if expected.contains("integer") => "a small whole number",
        Error::ExpectedArray => "a list in square brackets",
        Error::ExpectedBoolean => "true or false",
        Error::ExpectedIdentifier => "a keyword without quotes",
        Error::ExpectedNamedStructLike(_) | Error::ExpectedDifferentStructName { .. } => {
            "fields in round brackets"
        }
        Error::ExpectedStructLike => "followed by its values in round brackets",
        other => return (format!("{subject} cannot be read: {other}"), None),
    };
    (format!("{subject} should be {wanted}"), None)
}
