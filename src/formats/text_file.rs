//! Turns a file's bytes into text, or names the reason that it cannot.

pub fn decode(bytes: &[u8], most_bytes: usize) -> Result<String, String> {
    if bytes.len() > most_bytes {
        return Err(format!("the file is larger than the limit of {} MB", most_bytes / 1_000_000));
    }
    match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => match std::str::from_utf8(rest) {
            Ok(text) => Ok(text.to_owned()),
            Err(error) => {
                let line = rest[..error.valid_up_to()].iter().filter(|&&byte| byte == b'\n').count() + 1;
                Err(format!("line {line} is not UTF-8 text, and may be Windows-1252; save the file as UTF-8"))
            }
        },
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, String> {
    let (pairs, rest) = bytes.as_chunks::<2>();
    let text: Result<String, _> = char::decode_utf16(pairs.iter().map(|&pair| unit(pair))).collect();
    text.ok().filter(|_| rest.is_empty()).ok_or_else(|| "the file is damaged UTF-16 text".to_owned())
}
