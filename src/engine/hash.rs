//! FNV-1a, which names stored scenarios and the bases of links, and so can never change.

use std::hash::Hasher;

use fnv::FnvHasher;

/// The hash tells texts apart, and is no proof against forgery.
pub fn fingerprint(bytes: &[u8]) -> u64 {
    let mut hasher = FnvHasher::default();
    hasher.write(bytes);
    hasher.finish()
}

pub fn content_hash(text: &str) -> String {
    format!("{:016x}", fingerprint(text.as_bytes()))
}
