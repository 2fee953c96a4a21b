//! What chat, mail and their scanners do to a link.

use runsheet::scenario::link::{Bases, Link, LinkError};

use crate::samples::{BUILT_INS, SITE, adapted, opened};

fn sent() -> (Link, String) {
    let link = Link::to(&adapted(BUILT_INS[0].1), &Bases::of_this_build());
    let address = link.address(SITE);
    (link, address)
}

fn encoded(text: &str) -> String {
    let encode = |byte: u8| match byte.is_ascii_alphanumeric() || b"-._".contains(&byte) {
        true => char::from(byte).to_string(),
        false => format!("%{byte:02X}"),
    };
    text.bytes().map(encode).collect()
}

fn wrapped(text: &str, width: usize, join: &str) -> String {
    text.as_bytes().chunks(width).map(|line| str::from_utf8(line).unwrap()).collect::<Vec<_>>().join(join)
}

#[test]
fn a_link_survives_the_trip() {
    let (link, address) = sent();
    let safe_links =
        |inner: &str| format!("https://scanner.example/?url={}&data=05%7C02&reserved=0", encoded(inner));
    let proofpoint_2 = encoded(&address).replace('-', "%2D").replace("%2F", "_").replace('%', "-");
    let mut arrivals = vec![
        format!("{address}."),
        format!("({address})"),
        format!("<{address}>,"),
        format!("“{address}”"),
        format!("Try this, 100% worth it: {address} and tell me by 3/4 what you think"),
        format!("See #open/2 and #opening first.\n{address}\nThanks"),
        encoded(&address),
        encoded(&encoded(&address)),
        encoded(&address).replace("%2F", "%2f"),
        address.replace('#', "?utm_source=chat&fbclid=a_b#"),
        format!("{address}?utm_source=chat&utm_medium=a/b"),
        format!("{address}&fbclid=abc"),
        safe_links(&address),
        safe_links(&safe_links(&address)),
        wrapped(&safe_links(&address), 72, "\r\n> "),
        format!("https://search.example/url?q={}&sa=D&usg=AOv_1", encoded(&address)),
        format!("https://defence.example/v2/url?u={proofpoint_2}&d=DwM&c=a_b&e="),
        format!("https://defence.example/v3/__{}__;Iw!!AbC!d_e$", address.replace('#', "*")),
        format!("<{address}|our exercise>"),
        format!("<{address}|{}…>", &address[..90]),
        format!("[our exercise]({address})"),
        format!("[{}…]({address})", &address[..90]),
        format!("<a href=\"{address}\">here</a>"),
    ];
    for join in ["\n", "\r\n", "\n> ", "\r\n>> > ", "\n    ", "=\r\n", " ", "\u{AD}", "\u{200B}"] {
        arrivals.extend([1, 47, 72].map(|width| wrapped(&address, width, join)));
    }
    for arrival in arrivals {
        assert_eq!(Link::find(&arrival), Some(Ok(link.clone())), "{arrival}");
    }
}

#[test]
fn a_link_says_that_it_was_cut_wherever_that_was() {
    let (_, address) = sent();
    let marked = SITE.len() + "#/open".len();
    for length in 0..address.len() {
        let cut = &address[..length];
        assert_eq!(Link::find(cut), (length >= marked).then_some(Err(LinkError::Cut)), "{cut}");
        if length >= marked {
            assert_eq!(Link::find(&format!("{cut}…")), Some(Err(LinkError::Cut)), "{cut}");
        }
        if length > marked + 1 {
            let cause = Link::find(&format!("{cut}. See you there")).unwrap().unwrap_err();
            assert_eq!(cause, LinkError::Cut);
            let cause = Link::find(&format!("{cut} - or ring me")).unwrap().unwrap_err();
            assert!(cause.to_string().contains("was cut"), "{cut}");
        }
    }
}

#[test]
fn a_changed_or_lost_letter_is_caught() {
    let (_, address) = sent();
    for at in address.rfind('/').unwrap() + 1..address.len() {
        for other in ["0", "1", "O", "z", ""].into_iter().filter(|other| **other != address[at..=at]) {
            let found = Link::find(&[&address[..at], other, &address[at + 1..]].concat());
            assert!(matches!(found, Some(Err(LinkError::Changed | LinkError::Cut))), "{other} at {at}");
        }
    }
}

#[test]
fn the_name_in_a_link_has_no_say_in_its_scenario() {
    let address = sent().1.replace(BUILT_INS[0].0, BUILT_INS[1].0);
    assert_eq!(opened(&address, &Bases::of_this_build()), Ok(adapted(BUILT_INS[0].1)));
}

#[test]
fn a_newer_version_or_an_unknown_base_says_to_update() {
    let (_, address) = sent();
    let newer = opened(&address.replace("/open/1/", "/open/2/"), &Bases::of_this_build()).unwrap_err();
    let unknown = opened(&address, &Bases::new(&BUILT_INS[1..], "")).unwrap_err();
    assert_eq!((&newer, &unknown), (&LinkError::Newer, &LinkError::UnknownBase(BUILT_INS[0].0.to_owned())));
    assert!(newer.to_string().contains("Update") && unknown.to_string().contains("Update"));
}

#[test]
fn other_addresses_are_not_links() {
    for text in ["", SITE, "https://example.org/#/library", "https://example.org/#opening", "open/1/a/b"] {
        assert_eq!(Link::find(text), None, "{text}");
    }
}
