//! FNV-1a, which names stored scenarios and the bases of links, and so can never change.

/// It tells texts apart, and is no proof against forgery.
pub fn fingerprint(bytes: &[u8]) -> u64 {
    let step = |hash: u64, byte: &u8| (hash ^ u64::from(*byte)).wrapping_mul(0x0100_0000_01B3);
    bytes.iter().fold(0xCBF2_9CE4_8422_2325, step)
}

pub fn content_hash(text: &str) -> String {
    format!("{:016x}", fingerprint(text.as_bytes()))
}
