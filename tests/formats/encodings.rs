//! A file means the same however an editor saved it, and no bytes at all can crash the check.

use std::fs;

use runsheet::check_scenario;
use runsheet::engine::{Dice, Stream};
use runsheet::formats::scenario::load;
use runsheet::games::management::Scenario;

use crate::samples::{built_ins, example};

fn as_editors_save(text: &str) -> [Vec<u8>; 5] {
    let windows = text.replace('\n', "\r\n");
    let marked = format!("\u{FEFF}{windows}");
    [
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
fn other_encodings_are_refused_with_the_cause() {
    let message = |bytes: &[u8]| check_scenario(bytes).unwrap_err()[0].message.clone();
    assert!(message(b"(\nformat: 1,\ntitle: \"Caf\xE9\")").starts_with("line 3 is not UTF-8"));
    assert!(message(b"\xFF\xFE(\0)").contains("damaged UTF-16"));
}

#[test]
fn random_damage_is_reported_inside_the_file_and_never_panics() {
    let pieces = [
        "(", ")", "[", "]", "{", "}", ",", ":", "\"", "\\", "\n", "é", "🍞", "/*", "//", "r#\"", "#!", "-1",
        "99999", "None", "Some(1)", "x: ", "\\u{", "()", "[]", "\"\"", "",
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
