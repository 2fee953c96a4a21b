//! Retiring, running on and lying low, and the roster that comes of them.

use Action::{HandIn, KeepRunning, LieLow};

use crate::table::*;

#[test]
fn r11_to_retire_takes_street_change_or_better_and_an_answer_to_the_third_question() {
    Table::paid(White, 3).refuses(RETIRE, CutTooSmall, 11);
    let mut table = Table::paid(White, 4);
    table.refuses(Action::Retire { has_answer: false }, NoAnswer, 11).does(RETIRE).go_on();
    // Two results of 100 ¥€$ do not add up to street change.
    table.refuses(RETIRE, CutTooSmall, 11).refuses(Action::Continue, ChooseFirst, 11);
}

#[test]
fn r11_what_retirement_is_like_depends_on_the_cut() {
    let lives = [
        (Red, 1, "a poor home and a dull job"),
        (Red, 4, "a quiet life in the suburbs"),
        (Black, 4, "luxury, and enemies"),
        (Black, 6, "luxury, and enemies"),
    ];
    for (grade, face, life) in lives {
        let said = Table::paid(grade, face).does(RETIRE).said();
        assert!(said.contains(life) && said.contains("Tell us how it ends"), "{said}");
    }
}

#[test]
fn r11_their_best_result_counts() {
    let mut table = Table::sharing(&[White, Red], &[1, 4]);
    table.all([give(1, ASH), give(0, ASH)]).go_on();
    assert!(table.does(RETIRE).said().contains("suburbs"));
}

/// Priya played Ash, who has street change and is asked what now.
fn priyas_runner() -> Table {
    let mut table = Table::hiring(&[White]);
    table.all([newcomer("Ash"), answer("Priya", [""; 3], White)]).go_on().get_away().roll(&[4, 4]).go_on();
    table.all([give(0, ASH), give(1, ASH)]).go_on();
    table
}

/// The next run, in which a newcomer wins nothing.
fn one_run_later(table: &Table, name: &str) -> Table {
    let mut next = table.sequel();
    next.hire(newcomer(name), White).go_on().does(Action::CallOff).go_on().does(KeepRunning).go_on();
    next
}

#[test]
fn r11_a_runner_who_retires_gives_up_the_sheet_for_good() {
    let mut table = priyas_runner();
    table.does(RETIRE).refuses(KeepRunning, NotNow, 1).go_on();
    assert_eq!((table.step(), &*table.roster().runners[0].player), (Step::Done, ""));
    one_run_later(&table, "Bex").sequel().refuses(known(0), Unavailable(Standing::Retired), 11);
}

#[test]
fn r12_only_a_runner_who_keeps_running_buys_upgrades() {
    for choice in [None, Some(RETIRE), Some(LieLow)] {
        let mut table = priyas_runner();
        table.all(choice).refuses(buy("Gecko gloves"), OnlyThoseWhoRun, 12);
        assert_eq!(table.roster().runners[0].upgrades, [""; 0]);
    }
}

#[test]
fn r12_a_runner_with_no_cut_buys_nothing() {
    let mut table = Table::sharing(&[Red, Red, Red], &[1, 1, 1]);
    table.all([0, 1, 2].map(|die| give(die, BEX))).go_on().refuses(RETIRE, CutTooSmall, 11);
    table.does(KeepRunning).refuses(buy("Gecko gloves"), NothingToSpend, 12);
}

#[test]
fn r12_upgrades_and_the_sheet_last_from_run_to_run() {
    let mut first = priyas_runner();
    first.all([KeepRunning, buy("Gecko gloves"), buy(" A van ")]).refuses(buy(" "), NeedsUpgrade, 12).go_on();
    let mut third = one_run_later(&first, "Bex").sequel();
    assert_eq!(third.state().roster[0].player, "Priya");
    third.hire(known(0), White).go_on().get_away().roll(&[1, 1]).go_on();
    third.all([give(0, ASH), give(1, ASH)]).go_on().all([KeepRunning, buy("A hat")]);
    assert_eq!(third.roster().runners[0].upgrades, ["Gecko gloves", "A van", "A hat"]);
}

#[test]
fn r12_a_runner_who_keeps_running_need_not_keep_the_sheet() {
    let mut table = priyas_runner();
    table.all([KeepRunning, HandIn]).refuses(HandIn, NotNow, 1).go_on();
    assert_eq!((table.standings(), &*table.roster().runners[0].player), (vec![Standing::Ready], ""));
}

#[test]
fn r13_a_runner_who_lies_low_misses_the_next_run_and_then_anyone_may_take_them_up() {
    let mut first = priyas_runner();
    first.does(LieLow).go_on();
    assert_eq!(first.roster().runners[0].player, "");

    let mut second = first.sequel();
    second.refuses(known(0), Unavailable(Standing::LyingLow), 13).refuses(newcomer("ash"), NameTaken, 1);
    assert_eq!(second.state().recruits(), [("Bex".to_owned(), "Hacker".to_owned())]);
    second.hire(newcomer("Bex"), White).go_on().refuses(known(0), Unavailable(Standing::LyingLow), 13);
    second.does(Action::CallOff).go_on().does(LieLow).go_on();
    assert_eq!(second.standings(), [Standing::Ready, Standing::LyingLow]);

    let mut third = second.sequel();
    third.refuses(known(1), Unavailable(Standing::LyingLow), 13);
    third.all([known(0), answer("Tomasz", [""; 3], Red)]).go_on().does(Action::CallOff).go_on();
    let ash = &third.roster().runners[0];
    assert_eq!((&*ash.player, ash.runs), ("Tomasz", 2));
}
