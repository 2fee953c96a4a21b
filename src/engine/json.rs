//! JSON, which saves and messages are written in.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

/// A piece of JSON whose type only its game knows.
pub type Json = Box<RawValue>;

pub fn json<T: Serialize>(value: &T) -> Json {
    // Only a map with keys that are not strings can fail, and no stored type has one.
    serde_json::value::to_raw_value(value).unwrap_or_default()
}

/// The error is a phrase for a user.
pub fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, String> {
    serde_json::from_str(text)
        .map_err(|error| if error.is_eof() { "it stops short".to_owned() } else { error.to_string() })
}
