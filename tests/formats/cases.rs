//! The check refuses a Comrades case that is unfair or cannot be won, once and where the fault is.

use runsheet::check_scenario;

use crate::slips::{Slip, check_in};

const CASE: &str = include_str!("../../scenarios/comrades/monday-starters.ron");

#[track_caller]
fn check(slips: &[Slip]) {
    check_in(CASE.to_owned(), slips);
}

/// The case with these facts made ordinary. Each fact stands on a line of its own.
fn without_clues(facts: &[&str]) -> String {
    let plain = |line: &str| match facts.iter().any(|id| line.contains(&format!("(id: \"{id}\""))) {
        true => line.replace("clue: true", "clue: false"),
        false => line.to_owned(),
    };
    CASE.lines().map(plain).collect::<Vec<_>>().join("\n")
}

#[test]
fn c33_a_persona_needs_a_process_clue_and_a_money_clue() {
    let first_persona =
        ("[\n          (id: \"h1-b1\"", "▶[\n          (id: \"h1-b1\"", "this persona can never be cut");
    check_in(without_clues(&["h1-b6"]), &[]);
    check_in(without_clues(&["h1-b6", "h1-b7"]), &[first_persona]);

    let no_interview = |text: String| text.replacen("(id: \"h1-b8\"", "// (id: \"h1-b8\"", 1);
    check_in(no_interview(without_clues(&["h1-b1", "h1-b3", "h1-b4"])), &[]);
    check_in(no_interview(without_clues(&["h1-b1", "h1-b3", "h1-b4", "h1-b5"])), &[first_persona]);
}

#[test]
fn c34_a_clue_needs_a_control() {
    let clue = ("(id: \"h1-a1\"", "▶(id: \"h1-a1\"", "this clue has no `control`");
    check(&[clue, (" control: \"references\",", "", "")]);
    check(&[("control: \"references\"", "control: ▶\"referenses\"", "did you mean \"references\"?")]);
}

#[test]
fn c36_two_innocent_files_must_be_able_to_open_the_gate() {
    check_in(without_clues(&["h1-a6"]), &[]);
    check_in(without_clues(&["h1-a6", "h2-a6"]), &[("hires: [", "hires: ▶[", "at least two innocent files")]);
}

#[test]
fn c3_only_the_file_with_an_odd_count_of_facts_is_refused() {
    let file =
        ("[\n          (id: \"h2-a1\"", "▶[\n          (id: \"h2-a1\"", "as many facts of each record");
    check(&[file, ("(id: \"h2-a5\"", "// (id: \"h2-a5\"", "")]);
    check(&[file, ("\"h2-a5\", record: Access", "\"h2-a5\", record: Device", "")]);
}

#[test]
fn c19_an_answer_gives_away_only_a_fact_of_its_questions_record() {
    check(&[("fact: \"h1-a3\"", "fact: ▶\"h1-a6\"", "of another record")]);
}

#[test]
fn c26_the_companys_script_must_look_for_both_kinds_of_clue() {
    let script = ("stages: [", "stages: ▶[", "no persona can be cut in Comrades mode");
    let no_money = CASE.replace("verb: CheckPayee", "verb: VerifyId");
    check_in(no_money.clone(), &[script]);
    check_in(CASE.replace("verb: PullLog", "verb: CheckPayee"), &[script]);
    // Money records are not open in stage 1.
    check_in(no_money, &[script, ("verb: PullLog", "verb: CheckPayee", "")]);
}

#[test]
fn c14_a_scripted_move_closes_only_a_control_that_lists_its_verb() {
    let control =
        ("closed_by: [HoldPayment]", "closed_by: ▶[HoldPayment]", "with Isolate, which is not listed");
    check(&[control, ("verb: HoldPayment", "verb: Isolate", "")]);
    let scripted = ("(id: \"hold-pay\"", "▶(id: \"hold-pay\"", "Pull-log closes no control");
    check(&[scripted, ("verb: HoldPayment", "verb: PullLog", "")]);
}

#[test]
fn c26_the_companys_script_must_read_a_record_that_holds_each_personas_clue() {
    let by_papers = CASE.replace("verb: PullLog", "verb: VerifyId");
    let file =
        ("[\n          (id: \"h3-b1\"", "▶[\n          (id: \"h3-b1\"", "never be cut in Comrades mode");
    check_in(by_papers, &[file]);
    check_in(CASE.replace("verb: PullLog", "verb: TraceDevice"), &[]);
}

#[test]
fn c26_a_scripted_move_needs_something_to_act_on() {
    check(&[("pick: Unchecked", "pick: ▶None", "`pick` is empty")]);
    check(&[("HoldPayment, control: \"payee\"", "HoldPayment, control: ▶None", "`control` is empty")]);
    check(&[(
        "(id: \"first-logs\", verb: PullLog",
        "▶(id: \"first-logs\", verb: Question",
        "`question` is missing",
    )]);
}

#[test]
fn what_play_would_pass_over_is_refused() {
    check(&[("(question: \"q-changes\"", "(question: ▶\"q-account\"", "has already answered \"q-account\"")]);
    check(&[("(verb: CashOut, band", "(verb: ▶Relay, band", "Relay already has one")]);
    check(&[("(verb: CashOut, band", "(verb: ▶Scout, band", "Scout does not score")]);
    let twice = "verbs: [(verb: Scope, roles: [Hr]), (verb: ▶Scope, roles: [SecOps])], goals:";
    check(&[("goals:", twice, "already been given its roles")]);
}

#[test]
fn c38_each_ending_must_be_within_reach() {
    check(&[("breached_payoff: 3", "breached_payoff: ▶10", "never end Breached: Payoff stops at 9")]);
    check(&[("breached_payoff: 3", "breached_payoff: 9", "")]);
    check(&[
        ("(payoff: 3,", "(payoff: 0,", ""),
        ("breached_payoff: 4", "breached_payoff: ▶7", "Payoff stops at 6"),
    ]);
    check(&[("goals:", "numbers: (track: ▶4), goals:", "the track ends below")]);
    check(&[
        ("goals:", "numbers: (score: ▶0), goals:", "never rises"),
        ("breached_payoff: 3", "breached_payoff: 1", ""),
        ("breached_payoff: 4", "breached_payoff: 3", ""),
    ]);
    check(&[("contained_exposure: 3", "contained_exposure: ▶0", "never end Contained")]);
    check(&[("(payoff: 1)", "(exposure: ▶4)", "at least 5 after a cut")]);
    check(&[("(payoff: 1)", "(exposure: 3)", "")]);
    check(&[("(payoff: 1)", "(exposure: ▶255)", "from 0 to 8")]);
}

#[test]
fn any_one_misspelt_field_or_keyword_is_one_problem() {
    let mut cascades = Vec::new();
    // Without `format` and `game`, the file is not read as a case at all.
    for end in ends_of_words(CASE).into_iter().skip(3) {
        let text = format!("{}x{}", &CASE[..end], &CASE[end..]);
        let line = CASE[..end].split('\n').count();
        let problems = check_scenario(text.as_bytes()).err().unwrap_or_default();
        if !matches!(&problems[..], [problem] if problem.line == line) {
            let messages: Vec<_> = problems.iter().map(ToString::to_string).collect();
            cascades.push(format!("line {line}, {:?}: {messages:?}", CASE[..end].rsplit(' ').next()));
        }
    }
    assert!(cascades.is_empty(), "{}", cascades.join("\n"));
}

/// Where each word outside the quotes ends.
fn ends_of_words(text: &str) -> Vec<usize> {
    let (mut ends, mut is_quoted) = (Vec::new(), false);
    for (at, pair) in text.as_bytes().windows(2).enumerate() {
        is_quoted ^= pair[0] == b'"';
        if !is_quoted && pair[0].is_ascii_alphabetic() && b":,)]".contains(&pair[1]) {
            ends.push(at + 1);
        }
    }
    assert!(ends.len() > 500, "the case has only {} words", ends.len());
    ends
}
