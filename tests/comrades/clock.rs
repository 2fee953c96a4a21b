//! The session's marks, and minute 40.

use crate::table::*;

/// The rounds that the case has when it is played out from here.
fn rounds_played(table: &mut Table) -> Vec<(u8, u8)> {
    table.finish_case().state().rounds.iter().map(|record| (record.stage + 1, record.round + 1)).collect()
}

fn all_but(lost: Option<(u8, u8)>) -> Vec<(u8, u8)> {
    [(1, 1), (1, 2), (2, 1), (2, 2), (3, 1), (3, 2)]
        .into_iter()
        .filter(|&round| Some(round) != lost)
        .collect()
}

#[test]
fn c4_the_marks_add_up_to_eighty_minutes_unless_the_case_changes_them() {
    assert_eq!(Table::new(Mode::Both).state().numbers().marks(), [10, 27, 44, 60, 80]);
    let table = Table::tuned(Mode::Both, "numbers: (setup: 5, stage: 10, transitions: 3, replay: 1)");
    assert_eq!(table.state().numbers().marks(), [5, 16, 27, 38, 53]);
}

#[test]
fn c4_the_taught_round_is_the_first_of_three_stages_of_two() {
    let mut table = Table::company(1);
    assert!(table.state().is_taught());
    assert!(!table.reach(1, 2).state().is_taught());
    assert!(!table.reach(2, 1).state().is_taught());
    assert_eq!(rounds_played(&mut table), all_but(None));
}

#[test]
fn c4_c5_every_other_mark_only_warns() {
    let mut table = Table::company(1);
    assert_eq!(table.state().pace(10 * MINUTE), Pace { minute: 10, behind: 0 });
    assert_eq!(table.state().pace(14 * MINUTE), Pace { minute: 14, behind: 4 });
    table.pass(39 * MINUTE).reach(1, 2);
    assert_eq!(table.state().pace(39 * MINUTE).behind, 14);
    assert_eq!(rounds_played(table.pass(120 * MINUTE)), all_but(None));
}

#[test]
fn c5_minute_40_in_a_first_round_drops_that_stages_second_and_no_other() {
    for mode in Mode::ALL {
        for stage in 1..=3 {
            let mut table = Table::at_turn(mode, stage, 1, Company);
            assert_eq!(rounds_played(table.pass(40 * MINUTE)), all_but(Some((stage, 2))));
        }
    }
}

#[test]
fn c5_the_round_in_progress_is_finished() {
    let mut table = Table::at_turn(Mode::Both, 2, 1, Company);
    table.pass(40 * MINUTE).does(pull_log(BEN)).go_on().does(cell_roll(Relay, HIT)).go_on();
    assert_eq!((table.step(), table.tracks()), (Step::RoundEnd, (1, 0)));
}

#[test]
fn c5_minute_40_between_rounds_drops_the_second_and_a_second_earlier_does_not() {
    for (time, lost) in [(40 * MINUTE, Some((2, 2))), (40 * MINUTE - SECOND, None)] {
        let mut table = Table::company(2);
        table.round_end().pass(time);
        assert_eq!(table.state().is_shortened(table.now()), lost.is_some());
        assert_eq!(rounds_played(&mut table), all_but(lost));
    }
}

#[test]
fn c5_minute_40_in_a_second_round_drops_nothing() {
    let mut table = Table::company(2);
    assert_eq!(table.reach(2, 2).pass(40 * MINUTE).go_on().step(), Step::Discuss);
    assert_eq!(rounds_played(&mut table), all_but(None));
}

#[test]
fn c5_minute_40_does_nothing_in_the_opening_the_picks_or_between_stages() {
    for step in
        [Step::Opening(Opening::Welcome), Step::Opening(Opening::Rules), Step::Picks, Step::Transition]
    {
        let mut table = Table::new(Mode::Both);
        table.idle_until(|table| table.step() == step).pass(40 * MINUTE);
        assert_eq!(rounds_played(&mut table), all_but(None), "{step:?}");
    }
}

#[test]
fn c4_c5_pauses_do_not_count() {
    for (after, lost) in [(9 * MINUTE, None), (10 * MINUTE, Some((2, 2)))] {
        let mut table = Table::company(2);
        table.pass(30 * MINUTE);
        table.session.meta_mut().halt(HaltKind::Break, table.at);
        table.pass(20 * MINUTE).refuses(Action::Continue, Refusal::Halted(HaltKind::Break), 4);
        table.session.meta_mut().carry_on(table.at);
        assert_eq!(rounds_played(table.pass(after)), all_but(lost));
    }
}

#[test]
fn c5_a_case_may_move_the_minute() {
    let mut table = Table::tuned(Mode::CompanyOnly, "numbers: (cut_off: 25)");
    assert_eq!(rounds_played(table.reach(2, 1).pass(25 * MINUTE)), all_but(Some((2, 2))));
}

#[test]
fn c5_c24_a_shortened_stage_still_takes_its_check() {
    let mut table = Table::cell(2);
    table.does(cell_roll(Relay, HIT)).pass(40 * MINUTE).finish_round();
    assert_eq!((table.step(), table.tracks()), (Step::Transition, (1, 1)));
}

#[test]
fn c5_c27_a_shortened_stage_has_no_lot() {
    let mut table = Table::cell(2);
    table.set_tier(Clean).pass(40 * MINUTE).finish_round();
    assert_eq!((table.step(), table.state().calls.len()), (Step::Transition, 0));
}

#[test]
fn c4_each_round_transition_and_page_of_the_debrief_is_due_at_its_own_minute() {
    let mut table = Table::company(2);
    assert_eq!([35, 38].map(|minute| table.state().pace(minute * MINUTE).behind), [0, 3]);
    assert_eq!(table.reach(2, 2).state().pace(45 * MINUTE).behind, 3);
    assert_eq!(table.idle_until(|table| !table.state().is_in_round()).state().minute_due(), 44);
    assert_eq!(table.finish_case().go_on().state().minute_due(), 64);
}

#[test]
fn c5_an_override_gives_the_lost_round_back() {
    let mut table = Table::company(2);
    table.refuses(Action::overriding(Change::RestoreRound), Refusal::NotNow, 7);
    table.pass(40 * MINUTE).overrule(Change::RestoreRound);
    assert_eq!(rounds_played(&mut table), all_but(None));
}
