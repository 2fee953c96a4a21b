//! The IM outranks the app. Each override takes effect, and is logged as one with its reason.

use crate::table::*;

const REASON: &str = "the table made its case";

#[track_caller]
fn logged(table: &mut Table, change: Change) -> &mut Table {
    table.act(Action::Override(change.clone(), format!(" {REASON} ")));
    assert_eq!(table.last_events()[0], Event::Overridden { change, reason: REASON.to_owned() });
    let marked: Vec<Line> =
        table.last_lines().into_iter().filter(|line| line.kind == LineKind::Override).collect();
    assert_eq!(marked.len(), 1, "{marked:?}");
    assert!(table.last_lines()[1].text.contains(REASON));
    table
}

#[test]
fn m7_a_marker_can_be_set_past_any_condition() {
    let mut table = Table::at_decision(2);
    table.open_vote().act(hire(3)).overrule(Change::AddCondition(id("shield")));
    logged(&mut table, Change::SetRisk(Financial, Steady));
    logged(&mut table, Change::SetRisk(Reputational, Serious));
    assert_eq!((table.board(), table.holds("shield")), ([Steady, Steady, Serious], true));
}

#[test]
fn m17_a_locked_triangle_can_be_set() {
    let mut table = Table::at_decision(1);
    logged(table.carry("costly"), Change::SetTriangle(triangle(3, 7, 2)));
    assert_eq!(table.go_on().board(), [Steady, Strained, Serious]);
}

#[test]
fn m13_the_timer_can_be_set_even_after_it_has_ended() {
    let mut table = Table::at_decision(1);
    logged(table.open_vote().pass(5 * MINUTE), Change::SetTimer { seconds: 45 });
    assert_eq!(table.pass(5 * SECOND).timer(), Some(40 * SECOND));
    assert_step!(table, Step::Vote(_));
}

#[test]
fn m10_a_clock_can_be_set_or_started() {
    for clock in ["day", "filing"] {
        let mut table = Table::at_decision(1);
        logged(&mut table, Change::SetClock { clock: id(clock), hours_left: 5 });
        assert_eq!(table.clock(clock).unwrap().minutes_left, 300);
    }
}

#[test]
fn m11_the_count_of_decisions_can_be_set() {
    let mut table = Table::at_decision(3);
    logged(table.take("free-three"), Change::SetDecisionsUsed(2));
    assert_eq!(table.open_vote().deliberation().decision, id("four"));
}

#[test]
fn m15_the_count_of_proposals_can_be_set() {
    let mut table = Table::at_decision(1);
    logged(table.open_vote().act(vote("free", 2)).act(vote("free", 2)), Change::SetProposalsLeft(1));
    assert!(table.act(vote("free", 3)).deliberation().has_carried());
}

#[test]
fn m14_a_votes_result_can_be_set() {
    for (hands, carried) in [(1, true), (4, false)] {
        let mut table = Table::at_decision(1);
        logged(table.open_vote(), Change::SetVote { ballot: ballot("free", hands), carried });
        assert_eq!(table.deliberation().has_carried(), carried);
    }
}

#[test]
fn m21_a_rolls_result_can_be_set() {
    for (face, outcome, reputational) in
        [(1, Outcome::Success, Steady), (1, Outcome::Partial, Steady), (20, Outcome::Failure, Strained)]
    {
        let mut table = Table::at_decision(1);
        logged(table.carry("gamble").throw(face), Change::SetOutcome(outcome));
        assert_eq!(table.attempt().ruling(), Some(&Ruling::Overridden(outcome)));
        assert_eq!(table.go_on().board(), [Strained, Steady, reputational]);
    }
}

#[test]
fn m16_an_expiry_can_be_taken_back() {
    let mut table = Table::at_decision(1);
    assert_step!(logged(table.open_vote().pass(3 * MINUTE), Change::TakeExpiryBack), Step::Vote(_));
}

#[test]
fn m25_m26_a_condition_can_be_added_resized_and_lifted() {
    let mut table = Table::at_decision(1);
    assert!(logged(&mut table, Change::AddCondition(id("shield"))).holds("shield"));
    table.refuses(Action::overriding(Change::AddCondition(id("shield"))), Refusal::ConditionInPlay, 25);
    logged(&mut table, Change::ResizeShield { condition: id("shield"), steps: 2, decisions: Some(3) });
    assert_eq!(table.state().conditions, [Held { condition: id("shield"), steps: 2, decisions: Some(3) }]);
    assert!(!logged(&mut table, Change::LiftCondition(id("shield"))).holds("shield"));
}

#[test]
fn m5_m12_a_step_can_be_skipped() {
    assert_eq!(logged(Table::new().go_on(), Change::SkipStep).step(), Step::Brief(BriefStep::EscalationCard));
    let mut table = Table::at_decision(1);
    assert_step!(logged(&mut table, Change::SkipStep), Step::Triangle(_));
    logged(table.with_triangle(2, 8, 2), Change::SkipStep);
    assert_step!(table, Step::Between(next) if next.id == id("second"));
    assert_eq!((table.board(), table.timer(), table.state().decisions_used), ([Steady; 3], None, 0));
}

#[test]
fn m5_an_inject_can_be_skipped_or_landed_against_its_tests() {
    let mut table = Table::new();
    logged(table.reach("alarm"), Change::SkipInject(id("triage")));
    assert_eq!(table.state().next_inject().unwrap().id, id("first"));
    logged(&mut table, Change::LandAnyway(id("echo")));
    assert_step!(table, Step::Inject(beat) if beat.inject == id("echo"));
}

#[test]
fn m27_the_game_can_be_ended_with_decisions_left() {
    for (contained, ending) in [(true, Ending::Contained), (false, Ending::NotContained)] {
        assert_eq!(
            logged(&mut Table::at_decision(1), Change::End { contained }).state().ending(),
            Some(ending)
        );
    }
}

#[test]
fn an_override_needs_something_to_act_on() {
    let mut table = Table::new();
    table.reach("alarm");
    for (change, refusal, rule) in [
        (Change::SetTriangle(Triangle::EVEN), Refusal::NoDecisionOpen, 11),
        (Change::SetTimer { seconds: 60 }, Refusal::TimerNotRunning, 13),
        (Change::SetClock { clock: id("unknown"), hours_left: 1 }, Refusal::ClockNotRunning, 10),
        (Change::SetProposalsLeft(1), Refusal::NoDecisionOpen, 11),
        (Change::SetVote { ballot: ballot("free", 4), carried: true }, Refusal::NoDecisionOpen, 11),
        (Change::SetOutcome(Outcome::Success), Refusal::NothingToRoll, 21),
        (Change::LiftCondition(id("shield")), Refusal::ConditionNotInPlay, 25),
        (Change::LandAnyway(id("alarm")), Refusal::InjectUnavailable, 5),
    ] {
        table.refuses(Action::overriding(change), refusal, rule);
    }
}

#[test]
fn play_within_the_rules_is_never_logged_as_an_override() {
    let mut table = Table::at_decision(1);
    table.carry("gamble").throw(1).act(Action::Retry).act(Action::RuleAutomatic);
    table.play_until(|table| table.session.status().finished);
    let mut lines = (0..table.session.position()).flat_map(|index| table.session.lines_of(index)).peekable();
    assert!(lines.peek().is_some() && lines.all(|timed| timed.line.kind != LineKind::Override));
}

#[test]
fn m5_m11_an_override_cannot_skip_what_is_past_or_count_a_fourth_decision() {
    let refusal = |table: &Table, change| table.session.check(&Action::overriding(change), table.at).err();
    assert_eq!(refusal(&Table::new(), Change::SkipInject(id("leak"))), Some(Refusal::SafetyFirst));
    let table = Table::at_decision(1);
    for inject in ["alarm", "nowhere"] {
        assert_eq!(refusal(&table, Change::SkipInject(id(inject))), Some(Refusal::InjectUnavailable));
    }
    let count = |count| refusal(&table, Change::SetDecisionsUsed(count));
    assert_eq!([2, 3].map(count), [None, Some(Refusal::TooManyDecisions)]);
}

#[test]
fn m5_another_inject_lands_over_one_that_asks_nothing_but_not_over_a_cost_choice_or_decision() {
    for (open, is_plain) in [("alarm", true), ("triage", false), ("first", false), ("leak", false)] {
        let mut table = Table::new();
        let landing = Action::overriding(Change::LandAnyway(id("fourth")));
        let refusal = table.reach(open).session.check(&landing, Default::default()).err();
        assert_eq!(refusal, (!is_plain).then_some(Refusal::InjectStillOpen), "{open}");
    }
}

#[test]
fn m24_skipping_a_roll_closes_its_option_but_a_called_roll_leaves_the_step_as_it_was() {
    let mut table = Table::at_decision(1);
    table.carry("gamble").overrule(Change::SkipStep);
    assert!(table.state().deliberation().is_none());
    let mut table = Table::at_choice();
    table.act(Action::CallRoll { seat: Cfo, target: target(10) }).overrule(Change::SkipStep);
    assert_step!(table, Step::Choice);
}
