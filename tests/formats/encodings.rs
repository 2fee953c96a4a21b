//! A file means the same however an editor saved it, and no bytes at all can crash the check.

use std::fs;

use runsheet::check_scenario;
use runsheet::engine::{Dice, Stream};
use runsheet::games::management::Scenario;
use runsheet::scenario::{load, tidy};
use runsheet::storage::save::Record;

use crate::as_saved::{clean_texts, value_of};
use crate::samples::{built_ins, example};

fn as_editors_save(text: &str) -> [Vec<u8>; 8] {
    let windows = text.replace('\n', "\r\n");
    let marked = format!("\u{FEFF}{windows}");
    let ends = ["\r\n", "\n", "\r"].into_iter().cycle();
    [
        text.lines().zip(ends).flat_map(|(line, end)| [line, end]).collect::<String>().into_bytes(),
        format!("\u{FEFF}{marked}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        format!("\u{FEFF}{marked}").into_bytes(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.into_bytes(),
        windows.into_bytes(),
        text.replace('\n', "\r").into_bytes(),
    ]
}

#[test]
fn byte_order_marks_utf16_and_line_endings_change_neither_summary_nor_positions() {
    let sound = format!("// A comment.\n{}", example().replace("Locked", "Gelöschte 🍞"));
    let unsound = sound.replace("Till\",", "Till\", sumary: 1,").replace("format: 1,", "format: 1");
    assert!(check_scenario(sound.as_bytes()).is_ok());
    assert_eq!(check_scenario(unsound.as_bytes()).unwrap_err().len(), 2);
    for text in [sound, unsound] {
        for bytes in as_editors_save(&text) {
            assert_eq!(check_scenario(&bytes), check_scenario(text.as_bytes()));
        }
    }
}

#[test]
fn a_scenario_plays_as_it_was_checked_whatever_its_line_endings() {
    let text = format!("// A comment.\n{}", example().replace("called. Their", "called.\nTheir"));
    let scenario: Scenario = load(&text).unwrap();
    for saved in [text.replace('\n', "\r\n"), text.replace('\n', "\r"), format!("\u{FEFF}{text}")] {
        assert!(load(&saved).as_ref() == Ok(&scenario), "{:?}", &saved[..20]);
    }
}

#[test]
fn every_built_in_reads_the_same_in_every_encoding() {
    for text in clean_texts() {
        let value = value_of(text.as_bytes());
        assert!(as_editors_save(&text).iter().all(|bytes| value_of(bytes) == value));
    }
}

/// The text with its first summary starting with these bytes.
fn with_bytes(text: &str, bytes: &[u8]) -> Vec<u8> {
    let (before, after) = text.split_once("summary: \"").unwrap();
    [before.as_bytes(), b"summary: \"", bytes, after.as_bytes()].concat()
}

#[test]
fn no_code_page_and_no_unmarked_utf16_is_guessed_at() {
    let (western, polish) = (b"Caf\xE9, \x805", b"Oddzia\xB3 w \xA3odzi");
    for text in clean_texts().iter().map(|text| text.replace(|character: char| !character.is_ascii(), "e")) {
        let unmarked =
            [u16::to_le_bytes, u16::to_be_bytes].map(|bytes| text.encode_utf16().flat_map(bytes).collect());
        for bytes in [with_bytes(&text, western), with_bytes(&text, polish)].into_iter().chain(unmarked) {
            let message = &check_scenario(&bytes).unwrap_err()[0].message;
            assert!(message.ends_with("choose Save As, and pick the encoding UTF-8"), "{message}");
        }
    }
}

#[test]
fn the_rarer_forms_of_ron_are_read() {
    let plain = check_scenario(example().as_bytes());
    for text in [
        example().replace("minutes: 20", "minutes: 20u16"),
        example().replacen("title:", "r#title:", 1),
        format!("#![schema = \"a[1].ron\"]\n{}", example()),
    ] {
        assert!(text != example() && plain.is_ok());
        assert_eq!(check_scenario(text.as_bytes()), plain);
    }
}

#[test]
fn other_encodings_and_kinds_of_file_are_refused_with_the_cause() {
    let text = "(\nformat: 1,\nsummary: \"\")";
    let cases: [(&[u8], &str); 11] = [
        (&with_bytes(text, b"Caf\xC3\xA9 and Caf\xE9"), "line 3 is not UTF-8"),
        (&with_bytes(&format!("\u{FEFF}{text}"), b"Caf\xE9"), "line 3 is not UTF-8"),
        (&with_bytes(text, b"\xCF\xF0\xE8\xE2\xE5\xF2"), "line 3 is not UTF-8"),
        (&with_bytes(text, b"\x81"), "line 3 is not UTF-8"),
        (b"\xFF\xFE(\0)", "damaged or in another encoding"),
        (b"\xFF\xFE\0\0(\0\0\0", "UTF-32"),
        (b"PK\x03\x04\x14\0\x06\0", ".docx"),
        (b"%PDF-1.7\n%\xE2\xE3", "a PDF"),
        (b"{\\rtf1\\ansi (format: 1)}", "RTF"),
        (b"\x7FELF\x02\x01\x01\xE9", "not UTF-8 text"),
        ("ï»¿(title: \"CafÃ©\")".as_bytes(), "wrong encoding"),
    ];
    for (bytes, cause) in cases {
        let message = &check_scenario(bytes).unwrap_err()[0].message;
        assert!(message.contains(cause), "`{message}` does not say `{cause}`");
    }
}

#[test]
fn a_saved_game_is_never_read_as_windows_1252() {
    assert!(Record::from_file(b"{\"caf\xE9\":1}").err().unwrap().to_string().contains("not UTF-8"));
}

#[test]
fn texts_are_read_as_the_ron_crate_reads_them() {
    let pieces = [
        "a",
        "é",
        "”,",
        "“",
        " ",
        "\n",
        "\\n",
        "\\r",
        "\\t",
        "\\0",
        "\\\\",
        "\\\"",
        "\\'",
        "\\x41",
        "\\xC3",
        "\\xa9",
        "\\x+1",
        "\\u{1F35E}",
        "\\u{D800}",
        "\\u{}",
        "\\u{0000041}",
        "\\q",
        "\\é",
    ];
    for seed in 0..1000 {
        let mut dice = Dice::new(seed, Stream::Game, 0);
        let body: String = (0..dice.below(5)).map(|_| pieces[dice.below(pieces.len())]).collect();
        for literal in [format!("\"{body}\""), format!("r#\"{body}\"#")] {
            let text = example().replace("\"The firm\"", &literal);
            match ron::from_str::<String>(&literal) {
                Ok(label) => assert_eq!(load::<Scenario>(&text).unwrap().names.0[0].label, label),
                Err(_) => {
                    let problems = check_scenario(text.as_bytes()).unwrap_err();
                    assert!(
                        problems.iter().any(|problem| problem.message.contains("backslash")),
                        "{literal}"
                    );
                }
            }
        }
    }
}

#[test]
fn random_damage_is_reported_inside_the_file_and_never_panics() {
    let pieces = [
        "(", ")", "[", "]", "{", "}", ",", ":", "\"", "\\", "\n", "é", "🍞", "/*", "//", "r#\"", "#!", "-1",
        "99999", "None", "Some(1)", "x: ", "\\u{", "()", "[]", "\"\"", "", "“", "”", "\u{A0}", "\u{200B}",
        "```", "NONE",
    ];
    let texts: Vec<_> = built_ins().iter().map(|file| fs::read_to_string(file).unwrap()).collect();
    let mut refused = 0;
    for seed in 0..1200 {
        let mut dice = Dice::new(seed, Stream::Game, 0);
        let mut text = if seed % 4 == 0 { texts[dice.below(texts.len())].clone() } else { example() };
        for _ in 0..=dice.below(3) {
            // Damage inside prose is harmless, so it starts at punctuation.
            let marks: Vec<_> =
                text.match_indices(['(', '[', ',', ':', '"']).map(|(offset, _)| offset).collect();
            let start = marks[dice.below(marks.len())] + dice.below(2);
            let length: usize = text[start..].chars().take(dice.below(3).pow(3)).map(char::len_utf8).sum();
            text.replace_range(start..start + length, pieces[dice.below(pieces.len())]);
        }
        let tidied = tidy(&text);
        assert!(tidy(&tidied) == tidied, "seed {seed}");
        assert_eq!(
            check_scenario(tidied.as_bytes()).ok(),
            check_scenario(text.as_bytes()).ok(),
            "seed {seed}"
        );
        let Err(problems) = check_scenario(text.as_bytes()) else { continue };
        refused += 1;
        assert!(!problems.is_empty(), "seed {seed}");
        for problem in problems {
            let line = text.split('\n').nth(problem.line - 1).unwrap();
            assert!((1..=line.chars().count() + 1).contains(&problem.column), "seed {seed}: {problem}");
        }
    }
    assert!(refused > 600, "only {refused} damaged files were refused");
}
