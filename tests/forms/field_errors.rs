//! Each of the check's problems shows in the forms, in the forms' own words.

use runsheet::check_scenario;
use runsheet::scenario::form::Edit;

use crate::walk::*;

fn errors_after(edits: &[Edit]) -> Vec<String> {
    let text = edited(MANAGEMENT, edits);
    checked(&text)
        .field_errors()
        .iter()
        .map(|field_error| format!("{}: {}", field_error.place, field_error.message))
        .collect()
}

#[test]
fn every_problem_that_forms_can_make_shows_on_its_page_without_ron() {
    let empty = [
        "(format: 1, game: Management)",
        "(format: 1, game: Comrades)",
        "(format: 1, game: Fault)",
        "(format: 1, game: Run)",
        "(format: 1, game: SideSheets)",
    ];
    let mut seen = 0;
    for (text, seed) in
        [MANAGEMENT, COMRADES, FAULT, RUN, SIDE_SHEETS].into_iter().chain(empty).cycle().zip(0..30)
    {
        let (mut text, mut dice) = (text.to_owned(), dice(seed));
        for step in 0..60 {
            let edit = match any_edit(&read(&text), &mut dice) {
                // A message may quote a title, and what was typed there is not the message's own wording.
                Edit::Enter(place, words) if AWKWARD.contains(&&*words) => {
                    Edit::Enter(place, "{frm} {firm".into())
                }
                Edit::Reword(..) => continue,
                edit => edit,
            };
            text = read(&text).edited(&edit).unwrap_or(text);
            if step % 10 != 0 {
                continue;
            }
            let document = checked(&text);
            let count = check_scenario(text.as_bytes()).err().unwrap_or_default().len();
            assert_eq!(
                document.sections().iter().map(|section| section.problems).sum::<usize>(),
                count,
                "{text}"
            );
            for field_error in document.field_errors() {
                let page = document.page(&field_error.place.to_string());
                let (mut messages, mut controls) = (page.problems.clone(), Vec::from_iter(&page.controls));
                while let Some(control) = controls.pop() {
                    messages.extend(control.problems.clone());
                    controls.extend(inner(&control.input));
                }
                assert!(messages.contains(&field_error.message), "{field_error:?}");
                let ron = ["`", "\"", "_", "[", "“”", "(“", "bracket", "Some("];
                assert!(!ron.iter().any(|mark| field_error.message.contains(mark)), "{field_error:?}");
                seen += 1;
            }
        }
    }
    assert!(seen > 500, "{seen}");
}

#[test]
fn a_gap_says_what_it_needs() {
    assert_eq!(errors_after(&[enter("title", " ")]), ["title: This needs filling in."]);
    assert_eq!(errors_after(&[Edit::Add("learning".into())]), ["learning.1: This needs filling in."]);
    assert_eq!(
        errors_after(&[Edit::Remove("debrief.0".into())]),
        ["debrief: This needs at least one question."]
    );
    assert_eq!(errors_after(&[enter("clocks.0.starts.0", "")]), ["clocks.0.starts.0: This needs choosing."]);
}

#[test]
fn a_message_names_a_record_by_its_title_as_typed() {
    let edits = [enter("injects.1.when.0", "Chose"), enter("injects.1.when.1", "Chose")];
    let field_errors =
        errors_after(&[&edits[..], &[enter("decisions.0.options.0.title", "Pull `all`")]].concat());
    assert!(
        field_errors[0].contains("“Pull `all`”") && field_errors[0].contains("“Cut off the nine”"),
        "{field_errors:?}"
    );
}

#[test]
fn whereabouts_go_by_titles() {
    assert_eq!(
        read(MANAGEMENT).whereabouts(&"injects.0.say".into()),
        "Injects › The tills stop › What you say"
    );
}

#[test]
fn a_problem_that_no_form_can_show_has_no_place() {
    let text = MANAGEMENT.replacen("title:", "zzzzzzzz: 1, title:", 1);
    let places: Vec<_> =
        checked(&text).field_errors().iter().map(|field_error| field_error.place.to_string()).collect();
    assert_eq!(places, [""]);
}

#[test]
fn taking_an_options_roll_off_names_what_still_depends_on_it() {
    let text = include_str!("../../scenarios/management/old-server.ron");
    let text = edited(text, &[enter("decisions.0.options.1.target", "")]);
    let field_errors: Vec<String> =
        checked(&text).field_errors().iter().map(|field_error| field_error.message.clone()).collect();
    assert!(
        field_errors.iter().all(|message| message.contains("roll")) && !field_errors.is_empty(),
        "{field_errors:?}"
    );
}
