//! Links with sound checksums around unsound contents. They are spelt here from the format alone.

use miniz_oxide::deflate::compress_to_vec;
use runsheet::engine::hash::fingerprint;
use runsheet::engine::{Dice, Stream};
use runsheet::scenario::link::{Bases, Link, LinkError, MOST_PASTED};

use crate::samples::{TEMPLATE, opened};

fn spelt(body: &[u8], blocks: u32) -> String {
    let hash = fingerprint(body);
    let code = [&blocks.to_le_bytes(), &((hash ^ hash >> 32) as u32).to_le_bytes(), body].concat();
    let alphabet: Vec<char> = ('0'..='9').chain('A'..='Z').chain('a'..='z').collect();
    let mut link = "#/open/1/base/".to_owned();
    for block in code.as_chunks::<8>().0 {
        link.extend(
            (0..11).map(|place| alphabet[(u64::from_le_bytes(*block) / 62_u64.pow(place) % 62) as usize]),
        );
    }
    link
}

fn open_packed(packed: &[u8]) -> Result<String, LinkError> {
    let mut body = [&fingerprint(TEMPLATE.as_bytes()).to_le_bytes(), packed].concat();
    body.resize(body.len().next_multiple_of(8), 0);
    opened(&spelt(&body, body.len() as u32 / 8), &Bases::new(&[("base", TEMPLATE)], ""))
}

fn open_delta(delta: &[u8]) -> Result<String, LinkError> {
    open_packed(&compress_to_vec(delta, 6))
}

#[test]
fn a_delta_is_new_bytes_and_copies_in_turn() {
    assert_eq!(open_delta(b"\x01<\x06\x08\x01-\x03\x0D\x01>").unwrap(), "<format-for>");
}

#[test]
fn a_small_link_that_unpacks_to_something_huge_is_refused() {
    assert_eq!(open_delta(&vec![0; 2 * MOST_PASTED]), Err(LinkError::TooLarge));
    // 4,096 bytes of the base, and then the same again and again.
    let copies = [&b"\0\x80\x20\0"[..], &b"\0\x80\x20\x81\x40".repeat(300_000), b"\0"].concat();
    assert_eq!(open_delta(&copies), Err(LinkError::TooLarge));
}

#[test]
fn the_largest_scenario_travels_and_one_byte_more_does_not() {
    let mut dice = Dice::new(1, Stream::Game, 0);
    let text: String = (0..1_000_000).map(|_| char::from(b'#' + dice.roll(90))).collect();
    let bases = Bases::default();
    assert!(opened(&Link::to(&text, &bases).fragment(), &bases) == Ok(text));
    let link = Link::to(&"x".repeat(1_000_001), &bases).fragment();
    assert_eq!(opened(&link, &bases), Err(LinkError::TooLarge));
    assert_eq!(Link::find(&(link + &" ".repeat(MOST_PASTED))), Some(Err(LinkError::TooLarge)));
}

#[test]
fn a_malformed_delta_is_refused() {
    let deltas: [&[u8]; 10] = [
        b"",
        b"\x05abc",
        b"\x02\xC3\x28",
        b"\0\x01",
        b"\0\x01\0",
        b"\0\x01\x03\0",
        b"\xFF\xFF\xFF\x7F",
        // The largest length and jump, and then numbers that would wrap round in 32 and 64 bits.
        b"\0\xFF\xFF\xFF\x7F\xFE\xFF\xFF\x7F\0",
        b"\0\x81\x80\x80\x80\x10\0\0",
        b"\0\x01\x80\x80\x80\x80\x80\x80\x80\x80\x80\x02\0",
    ];
    for delta in deltas {
        assert_eq!(open_delta(delta), Err(LinkError::Changed), "{delta:?}");
    }
    assert_eq!(open_packed(b"\xFF\xFF\xFF"), Err(LinkError::Changed));
    for blocks in [0, u32::MAX, u32::MAX / 11 + 1] {
        assert_eq!(Link::find(&spelt(&[], blocks)), Some(Err(LinkError::Changed)));
    }
}

#[test]
fn random_contents_give_a_text_within_the_limit_or_a_refusal() {
    let (mut dice, mut refused) = (Dice::new(2, Stream::Game, 0), 0);
    for _ in 0..400 {
        let most = [4, 256][dice.below(2)];
        let bytes: Vec<u8> = (0..dice.below(12)).map(|_| dice.below(most) as u8).collect();
        for result in [open_delta(&bytes), open_packed(&bytes)] {
            refused += usize::from(result.is_err());
            assert!(
                result
                    .as_ref()
                    .map_or_else(|cause| *cause == LinkError::Changed, |text| text.len() < 100_000)
            );
        }
    }
    assert!((400..800).contains(&refused), "{refused}");
}
