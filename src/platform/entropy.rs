//! Seeds and ids.

/// 53 bits, so that an exported seed survives tools that read JSON numbers as doubles.
pub fn seed() -> u64 {
    // Every supported browser has `crypto.getRandomValues`, on any origin.
    getrandom::u64().unwrap_or_default() >> 11
}

pub fn game_id() -> String {
    format!("{:012x}", seed() >> 5)
}

pub fn action_number() -> u32 {
    (seed() >> 22) as u32
}
