//! Files that are within the limits, and as costly as they can be made. Quadratic work would not finish.

use runsheet::check_scenario;
use runsheet::games::management::Scenario;
use runsheet::scenario::{MOST_BYTES, MOST_PROBLEMS, load};

use crate::samples::example;

fn messages(text: &str) -> Vec<String> {
    assert!(text.len() <= MOST_BYTES, "{}", text.len());
    let problems = check_scenario(text.as_bytes()).err().unwrap_or_default();
    problems.into_iter().map(|problem| problem.message).collect()
}

#[track_caller]
fn assert_is_cut_short(text: &str) {
    let messages = messages(text);
    assert_eq!(messages.len(), MOST_PROBLEMS + 1, "{:?}", messages.first());
    assert!(messages[MOST_PROBLEMS].starts_with("there are more problems"));
}

fn titled(title: &str) -> String {
    example().replace("The Locked Till", title)
}

fn list(items: usize, item: &str) -> String {
    format!("[{}]", format!("{item},").repeat(items))
}

#[test]
fn a_flood_of_placeholders_is_cut_short() {
    let names: String =
        (0..190).map(|number| format!("(id: \"n{number}\", label: \"A\", value: \"B\"),")).collect();
    let named = |title: String| titled(&title).replace("names: [", &format!("names: [{names}"));
    assert_is_cut_short(&named("{x}".repeat(320_000)));
    assert_eq!(messages(&named("{n189}".repeat(160_000))), [""; 0]);
    assert_eq!(messages(&named("{".repeat(980_000))), [""; 0]);
    assert_eq!(messages(&named("\\x7bx}".repeat(160_000))), ["`names` has no \"x\""]);
}

#[test]
fn a_flood_of_problems_is_cut_short() {
    let management = |fields: String| format!("(format: 1, game: Management, {fields})");
    let options = |items, option: &str| list(200, &format!("(options: {})", list(items, option)));
    let injects = |test: &str| list(200, &format!("(when: {})", list(200, test)));
    assert_is_cut_short(&management(format!("decisions: {}", options(200, "()"))));
    assert_is_cut_short(&management(format!(
        "decisions: {}",
        options(8, &format!("({})", "ab:1,".repeat(120)))
    )));
    for test in ["Chose(\"b\")", "Failed(\"a\")"] {
        let decisions = options(200, "(id:\"a\")");
        assert_is_cut_short(&management(format!("injects: {}, decisions: {decisions}", injects(test))));
    }
    let file = format!("(facts: {}, answers: {})", list(200, "()"), list(200, "()"));
    let (hire, questions) = (format!("(innocent: {file}, persona: {file})"), list(200, "(id: \"q\")"));
    for hires in [list(12, &hire), list(200, &hire)] {
        assert_is_cut_short(&format!("(format: 1, game: Comrades, questions: {questions}, hires: {hires})"));
    }
}

#[test]
fn floods_of_escapes_quotes_and_fences_are_read() {
    assert_eq!(messages(&titled(&"a\\n".repeat(300_000))), [""; 0]);
    assert_eq!(messages(&titled(&"”, “".repeat(120_000))), [""; 0]);
    assert_eq!(messages(&format!("(“{}", " “a".repeat(190_000))), ["this text has no closing quote"]);
    assert_eq!(messages(&"```a ".repeat(190_000)), ["``` cannot stand here"]);
}

#[test]
fn names_may_not_fill_a_small_file_into_a_huge_one() {
    let name = format!("names: [(id: \"x\", label: \"X\", value: \"{}\"),", "x".repeat(400_000));
    let text = titled(&"{x}".repeat(150_000)).replace("names: [", &name);
    let refusal = "with its names filled in, the scenario is larger than the limit of 1 MB";
    assert_eq!(messages(&text), [refusal]);
    assert_eq!(load::<Scenario>(&text).err().as_deref(), Some(refusal));
}
