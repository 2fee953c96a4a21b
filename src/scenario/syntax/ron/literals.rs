//! The values of words, numbers and texts.

use crate::scenario::syntax::Shape;

/// RON lets a whole number name its type, as in `25u16`.
const SUFFIXES: [&str; 10] = ["u8", "u16", "u32", "u64", "u128", "i8", "i16", "i32", "i64", "i128"];

pub fn word_shape(word: &str) -> Shape {
    if word.eq_ignore_ascii_case("true") || word.eq_ignore_ascii_case("false") {
        return Shape::Flag(word.eq_ignore_ascii_case("true"));
    }
    if word.starts_with(char::is_alphabetic) {
        return Shape::Word;
    }
    let word = SUFFIXES.iter().find_map(|suffix| word.strip_suffix(suffix)).unwrap_or(word);
    // The ron crate is left the rare forms, such as 0x10 and 1_000.
    match word.parse().ok().or_else(|| ::ron::from_str::<i64>(word).ok()) {
        Some(number) => u64::try_from(number).map_or(Shape::Signed(number), Shape::Unsigned),
        None => Shape::Word,
    }
}

/// The text that stands between straight quotes, unless it has an escape that RON lacks.
///
/// The ron crate searches to the end of a text at each escape, which takes quadratic time.
pub fn unescaped(mut body: &str) -> Option<String> {
    let mut bytes = Vec::with_capacity(body.len());
    while let Some((plain, escape)) = body.split_once('\\') {
        bytes.extend_from_slice(plain.as_bytes());
        let (kind, rest) = escape.split_at_checked(1)?;
        body = rest;
        match kind {
            "\"" | "'" | "\\" => bytes.extend_from_slice(kind.as_bytes()),
            "n" => bytes.push(b'\n'),
            "r" => bytes.push(b'\r'),
            "t" => bytes.push(b'\t'),
            "0" => bytes.push(0),
            "x" => {
                let (digits, rest) = rest.split_at_checked(2)?;
                bytes.push(hexadecimal(digits)? as u8);
                body = rest;
            }
            "u" => {
                let (digits, rest) = rest.strip_prefix('{')?.split_once('}')?;
                let character = char::from_u32(hexadecimal(digits)?)?;
                bytes.extend_from_slice(character.encode_utf8(&mut [0; 4]).as_bytes());
                body = rest;
            }
            _ => return None,
        }
    }
    bytes.extend_from_slice(body.as_bytes());
    String::from_utf8(bytes).ok()
}

fn hexadecimal(digits: &str) -> Option<u32> {
    let digits = Some(digits).filter(|digits| (1..=6).contains(&digits.len()))?;
    digits.chars().try_fold(0, |number, digit| Some(number * 16 + digit.to_digit(16)?))
}
