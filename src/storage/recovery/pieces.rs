//! Reads JSON for as long as it makes sense.

use serde_json::Deserializer;
use serde_json::value::RawValue;

/// The members of an object, each with its value's text. The last value runs to the end if it is not whole.
pub struct Members<'a>(pub Vec<(String, &'a str)>);

impl<'a> Members<'a> {
    pub fn of(text: &'a str) -> Members<'a> {
        let (mut members, mut rest) = (Vec::new(), after('{', text));
        while let Some((key, beyond)) = rest.and_then(value) {
            let Some((key, start)) = serde_json::from_str(key).ok().zip(after(':', beyond)) else { break };
            let whole = value(start);
            members.push((key, whole.map_or(start, |(value, _)| value)));
            rest = whole.and_then(|(_, beyond)| after(',', beyond));
        }
        Members(members)
    }

    /// Empty if there is none.
    pub fn get(&self, key: &str) -> &'a str {
        self.0.iter().find(|(own, _)| own == key).map_or("", |&(_, value)| value)
    }

    pub fn text(&self, key: &str) -> Option<String> {
        serde_json::from_str(value(self.get(key))?.0).ok()
    }
}

/// The whole items that a list begins with.
pub fn items(text: &str) -> Vec<&str> {
    let (mut items, mut rest) = (Vec::new(), after('[', text));
    while let Some((item, beyond)) = rest.and_then(value) {
        items.push(item);
        rest = after(',', beyond);
    }
    items
}

fn after(mark: char, text: &str) -> Option<&str> {
    text.trim_start().strip_prefix(mark)
}

/// The first value, and what follows it.
fn value(text: &str) -> Option<(&str, &str)> {
    let mut values = Deserializer::from_str(text).into_iter::<&RawValue>();
    let first = values.next()?.ok()?;
    Some((first.get(), text.get(values.byte_offset()..)?))
}
