//! Each built-in reads the same, and tidies back, after what editors, tablets and chat do to a text.

use std::fs;

use runsheet::check_scenario;
use runsheet::engine::Game;
use runsheet::scenario::{Source, decode, load, tidy};

use crate::samples::{built_ins, example};
use crate::slips::check_in;

/// The typed scenario, which checking and loading must agree on.
#[track_caller]
pub fn value_of(bytes: &[u8]) -> String {
    let text = decode(bytes).unwrap();
    let source = Source::read(&text).unwrap();
    with_each_game!(G => if source.is_for(G::KEYWORD) {
        let scenario: <G as Game>::Scenario = source.check().unwrap();
        assert!(load(&text).as_ref() == Ok(&scenario));
        return format!("{scenario:?}");
    });
    panic!("no game is named");
}

pub fn clean_texts() -> Vec<String> {
    built_ins().iter().map(|file| fs::read_to_string(file).unwrap().replace("\r\n", "\n")).collect()
}

/// Gives the stretches between a clean file's texts to `code`, and each text with its number to `text`.
fn rewritten(clean: &str, code: &dyn Fn(&str) -> String, text: &dyn Fn(usize, &str) -> String) -> String {
    let masked = clean.replace("\\\"", "\0");
    let piece = |(index, piece)| if index % 2 == 0 { code(piece) } else { text(index / 2, piece) };
    masked.split('"').enumerate().map(piece).collect::<String>().replace('\0', "\\\"")
}

fn with_code(clean: &str, code: &dyn Fn(&str) -> String) -> String {
    rewritten(clean, code, &|_, text| format!("\"{text}\""))
}

fn with_quotes(clean: &str, pairs: &[(char, char)]) -> String {
    rewritten(clean, &str::to_owned, &|index, text| {
        let (open, close) = pairs[index % pairs.len()];
        format!("{open}{text}{close}")
    })
}

/// Returns the tidied text.
#[track_caller]
fn assert_reads_as(saved: &str, clean: &str) -> String {
    assert!(saved != clean);
    let (value, tidied) = (value_of(clean.as_bytes()), tidy(saved));
    assert!(value_of(saved.as_bytes()) == value && value_of(tidied.as_bytes()) == value);
    assert!(tidy(&tidied) == tidied);
    tidied
}

#[test]
fn a_clean_file_and_one_that_cannot_be_parsed_are_not_tidied() {
    for clean in clean_texts() {
        assert!(tidy(&clean) == clean && tidy(&clean.replace('\n', "\r\n")) == clean);
    }
    assert_eq!(tidy("```\r\n(\u{A0}Title: “A”, ["), "```\n(\u{A0}Title: “A”, [");
}

#[test]
fn odd_spaces_between_tokens_are_spaces() {
    for clean in clean_texts() {
        for space in ["\u{A0}", "\u{202F}", "\u{2003}", "\u{3000}", "\u{2028}"] {
            let saved = with_code(&clean, &|code| code.replace(' ', space));
            assert!(assert_reads_as(&saved, &clean) == clean);
        }
        for mark in ["\u{200B}", "\u{FEFF}", "\u{2060}", "\u{200E}"] {
            let around = |code: String, token| code.replace(token, &format!("{mark}{token}{mark}"));
            let saved = with_code(&clean, &|code| "(:,]".chars().fold(code.to_owned(), around));
            assert!(assert_reads_as(&saved, &clean) == clean);
        }
    }
}

#[test]
fn curly_quotes_delimit_texts_in_any_pairing() {
    let pairs = [('“', '”'), ('„', '“'), ('”', '”'), ('„', '”'), ('"', '”'), ('“', '"'), ('"', '"')];
    for clean in clean_texts() {
        for pairs in pairs[..6].chunks(1).chain([&pairs[..]]) {
            assert!(assert_reads_as(&with_quotes(&clean, pairs), &clean) == clean, "{pairs:?}");
        }
    }
}

#[test]
fn what_is_inside_curly_quotes_is_kept_as_typed() {
    let texts = [
        "She said “stop”, then left.",
        "Pick “a”, “b” or “c”",
        "“Stop”, he said (twice, “loudly”)",
        "Er sagte „halt“, „sofort“",
        "Han sa ”nej”, ”aldrig”",
        "他说“停”，然后“走”",
        "She said \"stop\", \"now\"",
        "A 5\" disk, and a 3” one",
        "Ends in a space ",
        "Two\nlines,\u{A0}odd\u{200B}spaces and مرحبا\u{200F}",
        "A fence:\n```ron\n(format: 1)\n```\nand more",
    ];
    for text in texts {
        for sound in ["\"The Locked Till\"", "\"Who may close a shop?\""] {
            let clean = example().replace(sound, &format!("\"{}\"", text.replace('"', "\\\"")));
            let saved = example().replace(sound, &format!("“{text}”"));
            assert_eq!(assert_reads_as(&saved, &clean), clean);
            assert_eq!(assert_reads_as(&format!("```\n{saved}```"), &clean), clean);
        }
    }
    assert_eq!(tidy("(a: “An “open quote”, b: “B”)"), "(a: \"An “open quote\", b: \"B\")");
    assert_eq!(tidy("(say: “A \\”b\\”\\n”)"), "(say: \"A \\\"b\\\"\\n\")");
}

#[test]
fn curly_quotes_inside_straight_ones_end_nothing() {
    for text in ["A”, “B", "A”,\n  summary: “B", "Say “no”, “never”", "A”]), "] {
        let clean = example().replace("The Locked Till", text);
        assert_eq!(check_scenario(clean.as_bytes()).unwrap().title, text);
        assert_eq!(tidy(&clean), clean);
        assert_eq!(assert_reads_as(&format!("```\n\u{200B}{clean}```"), &clean), clean);
    }
    let clean = example().replace("The Locked Till", "Say “no”, “never”,\n“not once”");
    assert_eq!(assert_reads_as(&clean.replace("\"The firm\"", "“The firm”"), &clean), clean);
}

#[test]
fn a_code_fence_and_the_chat_around_it_are_passed_over() {
    let wrappers = [
        ("```\n", "```"),
        ("```ron\n", "```\n"),
        ("~~~rust title=\"a.ron\"\n", "~~~\n"),
        ("Here's the “scenario” (as asked):\n\n````ron\n", "````\n\nShall I add more? :)"),
        (
            "(Sorry!) Check with\n```sh\nscenario check a.ron\n```\n(all of it):\n```\n",
            "```\nOr\n```\n(day: 2)\n```",
        ),
        ("Try this: ```", "``` and tell me."),
        ("```ron\n", ""),
    ];
    for clean in clean_texts() {
        for (before, after) in wrappers {
            assert!(assert_reads_as(&format!("{before}{clean}{after}"), &clean) == clean, "{before}");
        }
    }
    let twice = format!("```\n{0}```\nOr:\n```\n▶{0}```", example());
    check_in(twice, &[("", "", "a second scenario begins here")]);
}

#[test]
fn keywords_and_field_names_take_any_letter_case() {
    for clean in clean_texts() {
        for case in [str::to_ascii_uppercase, str::to_ascii_lowercase] {
            assert_reads_as(&with_code(&clean, &case), &clean);
        }
    }
    assert_reads_as(&example().replace("target: 10", "Target: some(10)"), &example());
    assert_reads_as(&example().replace("(id: \"wait\",", "(id: \"wait\", target: NONE,"), &example());
    assert_eq!(tidy("(Clue: TRUE, NONE: none, b: some(Coo))"), "(clue: true, none: None, b: Some(Coo))");
}

#[test]
fn problems_are_placed_in_the_file_as_it_was_saved() {
    let curly =
        with_quotes(&with_code(&example(), &|code| code.replace("  ", "\u{A0}\u{200B}")), &[('“', '”')]);
    let saved = format!("Here it is:\n\n```ron\n{curly}```\nGood luck.");
    let slips = [
        ("objective:", "▶Objectve:", "did you mean `objective`?"),
        ("is disrupted”,", "is disrupted”▶", "a comma is missing"),
        ("Six more shops", "Six “more” ▶{frim} shops", "did you mean {firm}?"),
        ("[“goodwill”]", "[▶“godwill”]", "did you mean \"goodwill\"?"),
    ];
    check_in(saved.clone(), &slips);
    check_in(saved.clone(), &[("“The Locked Till”", "▶“The Locked Till", "no closing quote")]);
    check_in(saved, &[("Locked Till", "Locked ▶\\ Till", "a backslash")]);
}
