//! The check refuses what no game of Malware & Management can reach, once and at the test that is at fault.

use crate::slips::check_in;

const TEMPLATE: &str = include_str!("../../assets/templates/management.ron");
/// The tests of the second inject, of a passage in the third, and of the ending.
const INJECT: &str = r#"[NotChose("unplug"), NotChose("split")]"#;
const PASSAGE: &str = r#"[Failed("split")]"#;
const ENDING: &str = "[AtMost(Security, Strained)]";

/// Makes the edits, of which one at most has a `▶`, and expects that problem alone.
#[track_caller]
fn check(edits: &[(&str, &str)], message: &'static str) {
    let mut text = TEMPLATE.to_owned();
    for (sound, edited) in edits {
        assert!(text.contains(sound), "the template has no {sound}");
        text = text.replacen(sound, edited, 1);
    }
    check_in(text, &[("", "", message)]);
}

/// One more inject, after the last.
fn with_inject(fields: &str) -> String {
    format!(r#"(id: "extra", title: "T", minutes: 1, say: "S", prompts: ["P"], {fields}) ], decisions: ["#)
}

const AFTER_INJECTS: &str = "],\n  decisions: [";

#[test]
fn tests_that_contradict_each_other_are_refused() {
    for (tests, message) in [
        (
            r#"[Chose("unplug"), ▶Worked("split")]"#,
            r#"never land: "unplug" and "split" cannot both be chosen"#,
        ),
        (r#"[Chose("wait"), ▶NotChose("wait")]"#, r#"tests on "wait" contradict"#),
        (r#"[Worked("split"), ▶Failed("split"), Chose("wait")]"#, r#"tests on "split" contradict"#),
        ("[AtLeast(Security, Serious), ▶AtMost(Security, Strained)]", "tests on Security contradict"),
        (r#"[NotChose("unplug"), NotChose("split"), ▶NotChose("wait")]"#, "is always chosen"),
        (r#"[Holds("goodwill"), ▶Chose("split")]"#, r#"given what "goodwill" implies"#),
        ("[AtLeast(Security, Serious), AtMost(Security, Serious), AtMost(Financial, Steady)]", ""),
        (r#"[Chose("split"), Failed("split"), NotChose("wait"), NotChose("report"), Met("gdpr")]"#, ""),
    ] {
        check(&[(INJECT, tests)], message);
    }
    let burden = ("Shield(Reputational)", "Burden(Financial)");
    check(&[burden, (INJECT, r#"[Holds("goodwill"), ▶AtMost(Financial, Steady)]"#)], "Financial contradict");
}

#[test]
fn a_test_that_comes_too_early_is_refused() {
    check(&[(PASSAGE, r#"[▶Chose("report")]"#)], r#"never be read: "report" is not offered before it"#);
    check(&[(r#"id: "unplug","#, r#"id: "unplug", when: [▶Chose("split")],"#)], "never be offered");
    check(&[("target: 10,", r#"target: 10, sure_when: [▶Holds("goodwill")],"#)], "never be sure");
    let ungranted = (r#"grants: ["goodwill"],"#, "");
    check(&[ungranted, (ENDING, r#"[▶Holds("goodwill")]"#)], "is not granted or offered before it");
    // A condition can be bought during the decision that offers it.
    let offer = ("wait: (", r#"offers: ["goodwill"], wait: ("#);
    check(&[offer, ("target: 10,", r#"target: 10, sure_when: [Holds("goodwill")],"#)], "");
}

#[test]
fn m10_a_clock_must_have_started_and_must_be_overdue_to_be_missed() {
    let starts = |id| (r#"starts: ["tills-stop"]"#, id);
    check(&[starts(r#"starts: ["loyalty-list"]"#), (PASSAGE, r#"[▶Met("gdpr")]"#)], "has not started");
    let early = (r#"grants: ["goodwill"]"#, r#"meets: [▶"gdpr"]"#);
    check(&[starts(r#"starts: ["hold"]"#), early], r#"never meet "gdpr", which starts later"#);

    check(&[(ENDING, r#"[▶Missed("gdpr")]"#)], "cannot have been missed yet");
    let late = ("day: 3", "day: 5");
    check(&[late, (PASSAGE, r#"[▶Missed("gdpr")]"#)], "cannot have been missed yet");
    check(&[late, (ENDING, r#"[Missed("gdpr")]"#)], "");
    check(&[late, (ENDING, r#"[Missed("gdpr"), ▶Met("gdpr")]"#)], r#"tests on "gdpr" contradict"#);
}

#[test]
fn a_test_is_held_to_what_its_inject_and_its_option_depend_on() {
    let only_if_unplugged = ("day: 3,", r#"when: [Chose("unplug")], day: 3,"#);
    check(&[only_if_unplugged, (PASSAGE, r#"[▶Failed("split")]"#)], "cannot both be chosen");
    let ending = (ENDING, r#"[Chose("wait"), ▶Chose("report")]"#);
    check(
        &[only_if_unplugged, (PASSAGE, "[AtLeast(Security, Serious)]"), ending],
        r#"what "report" implies"#,
    );
    // A marker can move between an inject's tests and the ending's.
    let calm = ("day: 3,", "when: [AtMost(Security, Steady)], day: 3,");
    check(&[calm, (ENDING, r#"[Chose("report"), AtLeast(Security, Serious)]"#)], "");
}

#[test]
fn m11_a_decision_is_taken_once() {
    let again = with_inject(r#"day: 4, time: "09:00", decision: ▶"shops""#);
    check(&[(AFTER_INJECTS, &again)], "has already been taken");
    let maybe = ("minutes: 9,", "minutes: 9, when: [AtMost(Security, Steady)],");
    check(&[maybe, (AFTER_INJECTS, &again.replace('▶', ""))], "");
}

#[test]
fn m11_a_card_may_hold_four_decisions_but_nothing_can_need_them_all() {
    let option = |id: String| format!(r#"(id: "{id}", title: "T", text: "T", success: "S")"#);
    let with_last = |fields: &str| {
        let (mut injects, mut decisions) = (String::new(), String::new());
        for number in 2..=4 {
            let offer = if number == 4 { fields.to_owned() } else { format!(r#"decision: "d{number}""#) };
            injects += &format!(
                r#"(id: "i{number}", title: "T", day: 4, time: "09:00", minutes: 1, say: "S", prompts: ["P"], {offer}),"#
            );
            decisions += &format!(
                r#"(id: "d{number}", title: "T", say: "S", summary: "S", debrief: "D", options: [{}], wait: {}),"#,
                option(format!("o{number}")),
                option(format!("w{number}"))
            );
        }
        format!("{injects}], decisions: [{decisions}")
    };
    let menu = with_last(r#"decision: "d4""#);
    check(&[(AFTER_INJECTS, &menu)], "");
    let all = r#"[Chose("wait"), Chose("o2"), Chose("o3"), ▶Chose("o4")]"#;
    check(&[(AFTER_INJECTS, &menu), (ENDING, all)], "a game has three");
    let fourth = with_last(r#"when: [Chose("wait"), Chose("o2"), Chose("o3")], decision: ▶"d4""#);
    check(&[(AFTER_INJECTS, &fourth)], "only after three others");
}

#[test]
fn m16_a_decision_needs_its_wait() {
    let (start, end) = (TEMPLATE.find("wait: (").unwrap(), TEMPLATE.find("debrief: \"What").unwrap());
    check(
        &[(&TEMPLATE[start..end], ""), ("(\n      id: \"shops\"", "▶(\n      id: \"shops\"")],
        "`wait` is missing",
    );
}

#[test]
fn one_mistake_is_not_reported_again_by_what_depends_on_it() {
    let depends = (ENDING, r#"[Chose("report"), Chose("unplug"), Holds("goodwill"), Met("gdpr")]"#);
    for (sound, slipped, message) in [
        ("day: 3,", r#"when: [Chose("wait"), ▶Chose("split")], day: 3,"#, "cannot both be chosen"),
        (r#"grants: ["goodwill"]"#, r#"grants: [▶"godwill"]"#, "did you mean"),
        (r#"grants: ["goodwill"]"#, r#"grants: ▶"goodwill""#, "should be a list"),
        (r#"starts: ["tills-stop"]"#, r#"starts: [▶"till-stop"]"#, "did you mean"),
        (r#"decision: "shops""#, r#"decision: ▶"shop""#, "did you mean"),
    ] {
        check(&[depends, (sound, slipped)], message);
    }
    check(&[(ENDING, r#"[Missed("gdpr")]"#), ("day: 3", "day: ▶\"5\"")], "whole number");
    check(&[depends, (r#"decision: "shops","#, ""), (r#"id: "shops""#, r#"id: ▶"shops""#)], "never offered");
}
