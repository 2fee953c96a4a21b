//! Finds a link in whatever mail and chat have made of it.

use std::borrow::Cow;

use percent_encoding::percent_decode;

/// A mail scanner may wrap a link that another has already wrapped.
const MOST_WRAPPINGS: usize = 4;

/// A link's parts, as far as they go.
#[derive(Default)]
pub struct FoundLink {
    pub version: String,
    pub name: String,
    /// The code may run on into words that followed the link.
    pub code: String,
}

/// Each link in the text whose route begins with `mark`, in order.
pub fn all(pasted: &str, mark: &'static str) -> impl Iterator<Item = FoundLink> {
    let mut text = joined(pasted.as_bytes());
    for _ in 0..MOST_WRAPPINGS {
        text = joined(&Cow::from(percent_decode(&text)));
    }
    (0..text.len()).filter_map(move |at| starting(&text[at..], mark))
}

fn starting(text: &[u8], mark: &str) -> Option<FoundLink> {
    // One scanner writes `_` for `/` and `-23` for `#`, and another `*` for `#`.
    let openers: [&[u8]; 4] = [b"#/", b"*/", b"-23_", b"#"];
    let rest = openers.iter().find_map(|opener| text.strip_prefix(*opener))?.strip_prefix(mark.as_bytes())?;
    if !matches!(rest, [] | [b'/' | b'_'] | [b'/' | b'_', b'0'..=b'9', ..]) {
        return None;
    }
    let mut parts = rest.split(|byte| b"/_".contains(byte)).skip(1);
    let mut next = |also: u8| -> String {
        let part = parts.next().unwrap_or_default().iter();
        part.take_while(|&&byte| byte.is_ascii_alphanumeric() || byte == also)
            .map(|&byte| char::from(byte))
            .collect()
    };
    Some(FoundLink { version: next(b'0'), name: next(b'-').replace("-2D", "-"), code: next(b'0') })
}

/// Leaves out what wrapping adds: spaces, the quote marks that begin a line, the `=` or `\` that ends one, and
/// soft hyphens and other invisible characters.
fn joined(text: &[u8]) -> Vec<u8> {
    let mut kept = Vec::new();
    for line in text.split(|byte| b"\r\n".contains(byte)) {
        let visible = line.iter().copied().filter(u8::is_ascii_graphic);
        kept.extend(visible.skip_while(|byte| b">|".contains(byte)));
        kept.pop_if(|byte| b"=\\".contains(byte));
    }
    kept
}
