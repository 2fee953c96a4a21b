use runsheet::engine::{Name, Names, closest, count_of, list_of};

fn filled(text: &str) -> String {
    let name = |(id, value): (&str, &str)| Name { id: id.into(), label: String::new(), value: value.into() };
    let names = Names([("firm", "Müller & Co"), ("boss", "{firm}")].map(name).into());
    names.fill(&serde_json::from_value(text.into()).unwrap())
}

#[test]
fn every_placeholder_is_filled() {
    assert_eq!(filled("{firm}{firm} is {firm}."), "Müller & CoMüller & Co is Müller & Co.");
}

#[test]
fn a_name_that_looks_like_a_placeholder_stays_as_typed() {
    assert_eq!(filled("{boss} of {firm}"), "{firm} of Müller & Co");
}

#[test]
fn braces_that_name_nothing_are_left_alone() {
    for text in ["", "{", "}", "{}", "}{", "{firm", "{ firm }", "{other}"] {
        assert_eq!(filled(text), text);
    }
    assert_eq!(filled("{{firm}}"), "{Müller & Co}");
}

#[test]
fn a_slip_suggests_the_nearest_word_and_a_stranger_suggests_none() {
    let meant = |word| closest(word, ["title", "time", "text"].into_iter());
    assert_eq!(["titel", "TIME", "txt"].map(meant), [Some("title"), Some("time"), Some("text")]);
    assert_eq!(["banana", ""].map(meant), [None, None]);
}

#[test]
fn counts_and_lists_read_as_english() {
    assert_eq!([0, 1, 2].map(|count| count_of(count, "step")), ["0 steps", "1 step", "2 steps"]);
    let seats = ["CEO", "CFO", "CIO"].map(String::from);
    assert_eq!(
        [0, 1, 2, 3].map(|count| list_of(&seats[..count])),
        ["", "CEO", "CEO and CFO", "CEO, CFO and CIO"]
    );
}
