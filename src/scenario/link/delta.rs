//! A text as its differences from a base.
//!
//! A delta is a run of steps, each of new bytes and then a copy from anywhere in the base, so a moved inject
//! costs no more than a kept one. A copy's start counts from where the last one ended.

/// A shorter copy would take more room than its compressed text.
const SHORTEST_COPY: usize = 12;
const BUCKETS: usize = 1 << 15;
/// Bounds the work on a repetitive text.
const MOST_TRIES: usize = 16;

#[derive(Debug, PartialEq, Eq)]
pub enum DeltaError {
    Malformed,
    TooLong,
}

/// Where each run of the base starts, as chains of positions counted from 1.
struct Index<'a> {
    base: &'a [u8],
    first: Vec<u32>,
    next: Vec<u32>,
}

pub fn between(base: &[u8], text: &[u8]) -> Vec<u8> {
    let index = Index::of(base);
    let (mut delta, mut written, mut at, mut last_end) = (Vec::new(), 0, 0, 0);
    while at < text.len() {
        let Some((from, length)) = index.longest_match(&text[at..]) else {
            at += 1;
            continue;
        };
        put_bytes(&mut delta, &text[written..at]);
        put_number(&mut delta, length);
        put_number(&mut delta, from.abs_diff(last_end) << 1 | usize::from(from < last_end));
        at += length;
        (written, last_end) = (at, from + length);
    }
    put_bytes(&mut delta, &text[written..]);
    delta
}

pub fn apply(base: &[u8], mut delta: &[u8], most_bytes: usize) -> Result<Vec<u8>, DeltaError> {
    let (mut text, mut last_end) = (Vec::new(), 0);
    loop {
        text.extend(take_bytes(&mut delta).ok_or(DeltaError::Malformed)?);
        if text.len() > most_bytes {
            return Err(DeltaError::TooLong);
        } else if delta.is_empty() {
            return Ok(text);
        }
        text.extend(take_copy(&mut delta, base, &mut last_end).ok_or(DeltaError::Malformed)?);
    }
}

impl<'a> Index<'a> {
    fn of(base: &'a [u8]) -> Index<'a> {
        let mut index = Index { base, first: vec![0; BUCKETS], next: vec![0; base.len()] };
        for (at, run) in base.windows(SHORTEST_COPY).enumerate().rev() {
            index.next[at] = std::mem::replace(&mut index.first[bucket(run)], at as u32 + 1);
        }
        index
    }

    fn longest_match(&self, text: &[u8]) -> Option<(usize, usize)> {
        let mut link = self.first[bucket(text.get(..SHORTEST_COPY)?)];
        let mut best = (0, 0);
        for _ in 0..MOST_TRIES {
            let Some(from) = (link as usize).checked_sub(1) else { break };
            let length = self.base[from..].iter().zip(text).take_while(|(old, new)| old == new).count();
            if length > best.1 {
                best = (from, length);
            }
            link = self.next[from];
        }
        (best.1 >= SHORTEST_COPY).then_some(best)
    }
}

fn bucket(run: &[u8]) -> usize {
    let hash = run.iter().fold(0u32, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    (hash >> 8) as usize % BUCKETS
}

/// Seven bits a byte, lowest first.
fn put_number(delta: &mut Vec<u8>, mut number: usize) {
    while number > 0x7F {
        delta.push(number as u8 | 0x80);
        number >>= 7;
    }
    delta.push(number as u8);
}

fn put_bytes(delta: &mut Vec<u8>, bytes: &[u8]) {
    put_number(delta, bytes.len());
    delta.extend(bytes);
}

/// Four bytes are more than any text needs, and keep every sum in range on 32 bits.
fn take_number(delta: &mut &[u8]) -> Option<usize> {
    let length = delta.iter().take(4).position(|byte| byte & 0x80 == 0)? + 1;
    let bytes = delta.split_off(..length)?;
    Some(bytes.iter().rev().fold(0, |number, byte| number << 7 | usize::from(byte & 0x7F)))
}

fn take_bytes<'a>(delta: &mut &'a [u8]) -> Option<&'a [u8]> {
    let length = take_number(delta)?;
    delta.split_off(..length)
}

fn take_copy<'a>(delta: &mut &[u8], base: &'a [u8], last_end: &mut usize) -> Option<&'a [u8]> {
    let (length, jump) = (take_number(delta)?, take_number(delta)?);
    let from = if jump & 1 == 0 { *last_end + (jump >> 1) } else { last_end.checked_sub(jump >> 1)? };
    *last_end = from + length;
    base.get(from..*last_end)
}
