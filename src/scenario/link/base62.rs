//! Bytes as letters and digits alone. Chat and mail tools drop, escape or restyle every other character.

const ALPHABET: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
pub const BLOCK_BYTES: usize = 8;
pub const BLOCK_LETTERS: usize = 11;

/// The last block is filled up with zeros.
pub fn encode(bytes: &[u8]) -> String {
    let mut digits = String::new();
    for block in bytes.chunks(BLOCK_BYTES) {
        let mut number = block.iter().rev().fold(0, |number, &byte| number << 8 | u64::from(byte));
        for _ in 0..BLOCK_LETTERS {
            digits.push(ALPHABET[(number % 62) as usize].into());
            number /= 62;
        }
    }
    digits
}

/// Nothing if a block holds another character, or a number that no eight bytes make.
pub fn decode(digits: &[u8]) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    for block in digits.chunks(BLOCK_LETTERS) {
        let mut number: u64 = 0;
        for letter in block.iter().rev() {
            let digit = ALPHABET.iter().position(|known| known == letter)?;
            number = number.checked_mul(62)?.checked_add(digit as u64)?;
        }
        bytes.extend(number.to_le_bytes());
    }
    Some(bytes)
}
