//! Random edits, on texts laid out in every way that the reader takes and some that it does not.

use runsheet::check_scenario;
use runsheet::engine::{MINUTE, Moment};
use runsheet::scenario::form::{Edit, History, Input};

use crate::walk::*;

fn on_one_line(text: &str) -> String {
    text.lines().map(str::trim).collect::<Vec<_>>().join(" ")
}

/// These all read as `text` does.
fn sound_layouts(text: &str) -> Vec<String> {
    let mut opens = false;
    let curl = |next| match next {
        '"' => {
            opens = !opens;
            if opens { '“' } else { '”' }
        }
        other => other,
    };
    let (choice, end) = ("      ),\n    ),\n  ],\n  decisions", "      )),\n    ),\n  ],\n  decisions");
    vec![
        text.to_owned(),
        on_one_line(text),
        on_one_line(text).replace(", )", ")").replace(", ]", "]"),
        text.lines().enumerate().map(|(number, line)| format!("{line} // note {number}.\n")).collect(),
        text.lines().enumerate().map(|(number, line)| format!("/* note {number}. */ {line}\n")).collect(),
        text.replace("choice: (", "choice: Some((")
            .replace(choice, end)
            .replace("decision: \"shops\"", "decision: Some(\"shops\"), choice: None")
            .replace("target: 10", "target: Some(10)")
            .replace("fact: \"h1-a2\"", "fact: Some(\"h1-a2\")"),
        text.replace("title:", "TITLE:").replace("Security", "SECURITY").replace("NotChose", "notchose"),
        format!("Here it is:\n```ron\n{text}```\nEnjoy."),
        text.replace("\n  ", "\n\u{A0}\u{200B}"),
        text.chars().map(curl).collect(),
    ]
}

fn faulty_layouts(text: &str) -> Vec<String> {
    vec![
        text.replace("title:", "colour: Red, title: \"Twice\", title:"),
        text.replace("say: ", "say: [(a: 1), 2], was: ").replace("costs: ", "costs: 3, was: "),
        text.replace("learning: ", "learning: (a: \"b\"), was: ")
            .replace("when: [", "when: [Chose, 7, AtMost(), "),
        text.replace("card: ", "card: [severity: 1], was: ")
            .replace("facts: [", "facts: [None, \"x\", Some(()), "),
        text.replace(",\n", "\n"),
    ]
}

fn notes(text: &str) -> Vec<&str> {
    let mut notes: Vec<_> = text.split(" note ").skip(1).filter_map(|rest| rest.split('.').next()).collect();
    notes.sort();
    notes.dedup();
    notes
}

#[test]
fn an_edit_means_the_same_in_every_layout() {
    for plain in [MANAGEMENT, COMRADES, FAULT, SIDE_SHEETS] {
        for (mut text, seed) in sound_layouts(plain).into_iter().zip(0..) {
            assert_eq!(check_scenario(text.as_bytes()).err(), None, "layout {seed}");
            let (mut plain, mut dice) = (plain.to_owned(), dice(seed));
            let values = |text: &str| {
                let mut values = Vec::new();
                each_control(&read(text), &mut |_, it| values.push((it.place.clone(), shown(&it.input))));
                values
            };
            for _ in 0..25 {
                let edit = any_edit(&read(&plain), &mut dice);
                if let Ok(next) = read(&plain).edited(&edit) {
                    (plain, text) = (next, edited(&text, std::slice::from_ref(&edit)));
                    assert!(values(&text) == values(&plain), "layout {seed}: {edit:?} gave {text}");
                    let problems = check_scenario(text.as_bytes()).err().unwrap_or_default();
                    assert!(!problems.iter().any(|it| it.message.contains("comma")), "{edit:?} gave {text}");
                }
            }
        }
    }
}

#[test]
fn whatever_is_typed_stays_as_typed_in_every_layout() {
    for text in sound_layouts(MANAGEMENT) {
        for words in AWKWARD {
            let text = edited(&text, &[enter("learning.0", words), enter("truth", words)]);
            assert_eq!([value_at(&text, "learning.0"), value_at(&text, "truth")], [words; 2]);
        }
    }
}

#[test]
fn random_edits_parse_and_keep_comments_and_can_be_retraced() {
    let layouts = [MANAGEMENT, COMRADES, FAULT, RUN, SIDE_SHEETS]
        .into_iter()
        .flat_map(|text| [sound_layouts(text), faulty_layouts(text)]);
    for (text, seed) in layouts.flatten().zip(500..) {
        let (mut history, mut texts, mut dice) = (History::of(text.clone()), vec![text], dice(seed));
        for step in 0..30 {
            let before = history.text().to_owned();
            let document = checked(&before);
            let edit = any_edit(&document, &mut dice);
            let after = match document.edited(&edit) {
                Ok(after) if after == before => continue,
                Ok(after) => after,
                Err(refusal) => {
                    assert!(!refusal.contains("cannot be done"), "{edit:?} on {before}: {refusal}");
                    continue;
                }
            };
            // What is removed takes the comments inside it along.
            if !matches!(edit, Edit::Remove(_)) {
                assert_eq!(notes(&after), notes(&before), "{edit:?}");
            }
            history.change(after.clone(), &texts.len().to_string(), None, Moment(step * MINUTE));
            texts.push(after);
        }
        assert!(texts.len() > 15);
        for step in (1..texts.len()).rev() {
            assert_eq!((history.undo(), history.text()), (Some(step.to_string()), &*texts[step - 1]));
        }
        assert_eq!((history.can_undo(), history.undo()), (false, None));
        for (step, text) in texts.iter().enumerate().skip(1) {
            assert_eq!((history.redo(), history.text()), (Some(step.to_string()), &**text));
        }
        assert_eq!((history.can_redo(), history.redo()), (false, None));
    }
}

#[test]
fn adding_and_then_removing_leaves_the_text_as_it_was() {
    for (text, layout) in
        [MANAGEMENT, COMRADES, FAULT, RUN, SIDE_SHEETS].into_iter().flat_map(sound_layouts).zip(0..)
    {
        let document = read(&text);
        each_control(&document, &mut |_, control| {
            let added = match &control.input {
                Input::List { items, .. } => control.place.at(items.len()),
                Input::Absent(_) if !text.contains("None") => control.place.clone(),
                _ => return,
            };
            let longer = document.edited(&Edit::Add(control.place.clone())).unwrap();
            assert_ne!(longer, text);
            let back = edited(&longer, &[Edit::Remove(added.clone())]);
            let changed = back.lines().zip(text.lines()).find(|(back, line)| back != line);
            assert!(back == text, "{added} in layout {layout}: {changed:?}");
        });
    }
}

#[test]
fn a_comment_stays_beside_what_it_is_about() {
    let text = "(\n  learning: [\n    \"a\", // First.\n  ],\n)";
    let longer = edited(text, &[Edit::Add("learning".into())]);
    assert_eq!(longer, "(\n  learning: [\n    \"a\", // First.\n    \"\",\n  ],\n)");
    let shorter =
        edited("(learning: [\"a\", // First.\n \"b\"], /* Last. */)", &[Edit::Remove("learning.1".into())]);
    assert_eq!(shorter, "(learning: [\"a\", // First.\n ], /* Last. */)");
}
