//! The check never calls something unreachable that a game, played through the real rules, can reach.

use runsheet::engine::{Dice, Findings, Flaw, Scenario as _, Stream};
use runsheet::scenario::load;

use crate::paths::Survey;
use crate::table::*;

/// Six injects, two choices and three decisions, tied together by lot.
fn tangle(dice: &mut Dice) -> String {
    let pick = |dice: &mut Dice, items: &[&str]| items[dice.below(items.len())].to_owned();
    let ids = ["a1", "a2", "b1", "b2", "c1", "c2", "x1", "x2", "y1", "y2"];
    let tests = |dice: &mut Dice, counts: &[usize]| {
        let count = counts[dice.below(counts.len())];
        let mut test = |_| match dice.below(10) {
            0 => format!("{}(\"clock\")", pick(dice, &["Met", "Missed"])),
            1 => "Holds(\"burden\")".to_owned(),
            2 => pick(dice, &["AtMost(Financial, Steady)", "AtLeast(Financial, Strained)"]),
            3..=5 => format!("NotChose(\"{}\")", pick(dice, &ids)),
            _ => format!("{}(\"{}\")", pick(dice, &["Chose", "Chose", "Worked", "Failed"]), pick(dice, &ids)),
        };
        (0..count).map(&mut test).collect::<Vec<_>>().join(", ")
    };
    let options = |dice: &mut Dice, menu: &str| {
        let extra = pick(dice, &["", "target: 10", "grants: [\"burden\"]", "meets: [\"clock\"]"]);
        (
            format!("(id: \"{menu}1\", when: [{}], {extra})", tests(dice, &[0, 0, 1, 2])),
            format!("(id: \"{menu}2\")"),
        )
    };
    let (mut injects, mut decisions) = (String::new(), String::new());
    for (index, choice) in ["x", "", "y", "", "", ""].into_iter().enumerate() {
        let offer = match (choice, options(dice, choice)) {
            ("", _) => format!("decision: \"{}\"", pick(dice, &["a", "b", "c"])),
            (_, (first, second)) => format!("choice: (options: [{first}, {second}])"),
        };
        injects += &format!(
            "(id: \"i{index}\", day: {}, time: \"09:00\", minutes: 1, when: [{}], also: [(id: \"p{index}\", when: [{}])], {offer}),",
            index + 1,
            tests(dice, &[0, 0, 1, 2]),
            tests(dice, &[1, 2, 3]),
        );
    }
    for menu in ["a", "b", "c"] {
        let ((first, wait), offers) = (options(dice, menu), pick(dice, &["", "", "", "\"burden\""]));
        decisions += &format!("(id: \"{menu}\", options: [{first}], wait: {wait}, offers: [{offers}]),");
    }
    format!(
        "(format: 1, game: Management, minutes: 60, conditions: [(id: \"burden\", effect: Burden(Financial))],
        clocks: [(id: \"clock\", limit: Hours({}), starts: [\"{}\"])], injects: [{injects}], decisions: [{decisions}],
        ending: (also: [(id: \"end\", when: [{}])]))",
        pick(dice, &["12", "24", "48"]),
        pick(dice, &["i0", "i2", "x1", "a1"]),
        tests(dice, &[2, 3, 4]),
    )
}

/// The item whose `when` is at this place.
fn owner<'a>(scenario: &'a Scenario, steps: &[&str]) -> Option<&'a Id> {
    let number = |step: &str| step.parse::<usize>().unwrap();
    Some(match *steps {
        ["injects", inject, "when", _] => &scenario.injects[number(inject)].id,
        ["injects", inject, "also", _, "when", _] => &scenario.injects[number(inject)].also[0].id,
        ["injects", inject, "choice", .., "when", _] => {
            &scenario.injects[number(inject)].choice.as_ref()?.options[0].id
        }
        ["decisions", decision, .., "when", _] => &scenario.decisions[number(decision)].options[0].id,
        ["ending", "also", _, "when", _] => &scenario.ending.also[0].id,
        _ => return None,
    })
}

#[test]
fn what_the_check_calls_unreachable_no_path_reaches() {
    let mut refused = 0;
    for seed in 0..1500 {
        let text = tangle(&mut Dice::new(seed, Stream::Free, 0));
        let scenario: Scenario = load(&text).unwrap();
        let (survey, mut findings) = (Survey::of(&scenario), Findings::default());
        scenario.check_writing(&mut findings);
        for finding in findings.0.iter().filter(|finding| matches!(finding.flaw, Flaw::Wrong(_))) {
            let steps: Vec<&str> = finding.place.steps().collect();
            if let ["injects", number, "decision"] = steps[..] {
                let mut offered = survey.forms[&format!("i{number}")].iter().flatten().flatten();
                assert!(offered.all(|(id, _)| id.starts_with('p')), "{finding:?} in {text}");
            } else if let Some(id) = owner(&scenario, &steps) {
                assert!(!survey.reached.contains(id.as_str()), "{finding:?} in {text}");
                refused += 1;
            }
        }
    }
    assert!(refused > 1500, "only {refused} were refused");
}
