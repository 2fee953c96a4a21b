//! Turns a file's bytes into text, or names the reason that it cannot.

const UTF8_MARK: &[u8] = b"\xEF\xBB\xBF";

/// How files begin that people take for text.
const OTHER_KINDS: [(&[u8], &str); 10] = [
    (b"PK\x03\x04", "a zip archive, or a document such as a .docx"),
    (b"\xD0\xCF\x11\xE0", "a Word or other Office document"),
    (b"%PDF-", "a PDF"),
    (b"{\\rtf", "rich text (RTF)"),
    (b"\x1F\x8B", "a gzip archive"),
    (b"\x89PNG", "a picture"),
    (b"\xFF\xD8\xFF", "a picture"),
    (b"\xFF\xFE\0\0", "UTF-32"),
    (b"\0\0\xFE\xFF", "UTF-32"),
    ("ï»¿".as_bytes(), "garbled, from being opened in the wrong encoding"),
];

/// Windows-1252 from 0x80 to 0x9F, where it differs from Unicode. A space stands for an unused byte.
const WINDOWS_1252: &str = "€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ";

/// For files that Runsheet wrote. One that is no longer Unicode may have lost letters, so it is refused.
pub fn decode(bytes: &[u8], most_bytes: usize) -> Result<String, String> {
    decode_or(bytes, most_bytes, |_| None)
}

/// For files that people write, which may also be Windows-1252.
pub fn decode_written(bytes: &[u8], most_bytes: usize) -> Result<String, String> {
    decode_or(bytes, most_bytes, windows_1252)
}

pub fn too_large(most_bytes: usize) -> String {
    format!("the file is larger than the limit of {} MB", most_bytes / 1_000_000)
}

fn decode_or(bytes: &[u8], most_bytes: usize, other: fn(&[u8]) -> Option<String>) -> Result<String, String> {
    let unmarked = bytes.strip_prefix(UTF8_MARK).unwrap_or(bytes);
    if let Some((_, kind)) = OTHER_KINDS.iter().find(|(start, _)| unmarked.starts_with(start)) {
        return Err(format!("the file is {kind}; save it as plain UTF-8 text"));
    }
    if bytes.len() > most_bytes {
        return Err(too_large(most_bytes));
    }
    let text = match (utf16_order(bytes), std::str::from_utf8(bytes)) {
        (Some(unit), _) => utf16(bytes, unit)?,
        (None, Ok(text)) => text.to_owned(),
        (None, Err(_)) if bytes.iter().any(|byte| matches!(byte, 0..=8 | 14..=25 | 28..=31)) => {
            return Err("the file is not text; save it as plain UTF-8 text".to_owned());
        }
        (None, Err(error)) => other(bytes).ok_or_else(|| not_utf8(&bytes[..error.valid_up_to()]))?,
    };
    Ok(text.trim_start_matches('\u{FEFF}').to_owned())
}

/// Without a mark, UTF-16 shows in the zero that each bracket and field name has on one side.
fn utf16_order(bytes: &[u8]) -> Option<fn([u8; 2]) -> u16> {
    let (pairs, _) = bytes.as_chunks::<2>();
    let zeros = |side: usize| pairs.iter().filter(|pair| pair[side] == 0).count();
    let leans_to = |side: usize| zeros(side) > pairs.len() / 16 && zeros(side) > 2 * zeros(1 - side);
    match bytes {
        [0xFF, 0xFE, ..] => Some(u16::from_le_bytes),
        [0xFE, 0xFF, ..] => Some(u16::from_be_bytes),
        _ if !bytes.contains(&0) => None,
        _ if leans_to(1) => Some(u16::from_le_bytes),
        _ if leans_to(0) => Some(u16::from_be_bytes),
        _ => None,
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, String> {
    let (pairs, rest) = bytes.as_chunks::<2>();
    let text: Result<String, _> = char::decode_utf16(pairs.iter().map(|&pair| unit(pair))).collect();
    text.ok().filter(|_| rest.is_empty()).ok_or_else(|| "the file is damaged UTF-16 text".to_owned())
}

/// Almost any bytes can be read as Windows-1252, so those that look like something else are turned away.
fn windows_1252(bytes: &[u8]) -> Option<String> {
    let (mut sound, mut stray) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        sound += chunk.valid().chars().filter(|character| !character.is_ascii()).count();
        stray += chunk.invalid().len();
    }
    // A pair such as ß“ is UTF-8 by chance, but only among many more that are not.
    let is_damaged_utf8 = bytes.starts_with(UTF8_MARK) || sound * 8 > stray;
    // No western word has five accented letters in a row, and most Cyrillic or Greek ones would.
    let is_other_script = bytes.windows(5).any(|run| run.iter().all(|&byte| byte >= 0xC0));
    if is_damaged_utf8 || is_other_script {
        return None;
    }
    let character = |&byte: &u8| match byte {
        0x80..=0x9F => WINDOWS_1252.chars().nth(usize::from(byte - 0x80)).filter(|&found| found != ' '),
        _ => Some(char::from(byte)),
    };
    bytes.iter().map(character).collect()
}

fn not_utf8(before: &[u8]) -> String {
    let count = |end: u8| before.iter().filter(|&&byte| byte == end).count();
    let line = count(b'\n').max(count(b'\r')) + 1;
    format!("line {line} is not UTF-8 text: it is damaged or in an older encoding; save the file as UTF-8")
}
