//! The GM outranks the app.

use Change::*;

use crate::table::*;

#[test]
fn an_override_is_marked_in_the_log_with_its_reason() {
    let mut table = Table::running(&[White, White]);
    table.does(Action::Override(AddDie { grade: Red, is_won: true }, "A tip".to_owned()));
    let line = table.session.lines_of(table.session.position() - 1).remove(0).line;
    assert_eq!(line.kind, LineKind::Override);
    assert!(line.text.contains("red die to the payoff pool"), "{line:?}");
    assert_eq!(table.session.lines_of(table.session.position() - 1)[1].line.text, "Reason: A tip");
}

#[test]
fn a_die_can_be_added_moved_recoloured_and_removed() {
    let mut table = Table::running(&[White, White]);
    table.overrides(AddDie { grade: Red, is_won: false }).overrides(MoveDie { die: 0, is_won: true });
    table.overrides(SetGrade(0, Black)).overrides(RemoveDie(1));
    assert_eq!((table.job_pool(), table.payoff_pool()), (vec![Red], vec![Black]));
    table.overrides(MoveDie { die: 0, is_won: false }).overrides(MoveDie { die: 1, is_won: false });
    assert_eq!((table.job_pool(), table.payoff_pool()), (vec![White, Red, Black], vec![]));
}

#[test]
fn no_die_joins_a_pool_whose_time_is_over() {
    let mut table = Table::rolling(&[White, White]);
    table.refuses(ruling(AddDie { grade: Red, is_won: false }), NotNow, 1);
    table.roll(&[1, 1]).refuses(ruling(MoveDie { die: 0, is_won: true }), NotNow, 1);
    table.overrides(AddDie { grade: Red, is_won: true }).refuses(Action::Continue, StillToRoll, 9);
    table.roll(&[1]).go_on().refuses(ruling(AddDie { grade: Red, is_won: true }), NotNow, 1);
}

#[test]
fn hazard_pay_follows_the_outcome_as_it_was_ruled() {
    let mut table = Table::running(&[White, White]);
    table.refuses(ruling(SetOutcome(Outcome::Miss)), NotNow, 1).does(plain(2));
    table.overrides(SetOutcome(Outcome::Success)).refuses(Action::HazardPay(Red), NoMiss, 6);
    table.does(plain(12)).overrides(SetOutcome(Outcome::Miss)).does(Action::HazardPay(Red));
}

#[test]
fn a_result_can_be_changed_and_even_a_prize_can_change_hands() {
    let mut table = Table::running(&[White, White, White]);
    table.all([prize(ASH, White), Action::CallOff]).refuses(ruling(SetPay(3, CleanZeroes)), NoResult, 10);
    table.go_on().go_on().roll(&[1]).go_on();
    table.overrides(SetPay(3, SeriousCash)).overrides(Give { die: 3, seat: BEX });
    assert_eq!((table.cut(ASH), table.cut(BEX)), (vec![], vec![SeriousCash]));
}

#[test]
fn a_runner_who_is_ruled_alive_has_their_prize_and_a_future() {
    let mut table = Table::running(&[White, White, White]);
    table.refuses(ruling(Revive(ASH)), NotNow, 1).all([prize(ASH, Red), Action::Kill(ASH), Action::CallOff]);
    table.go_on().go_on().roll(&[1]).go_on().overrides(Revive(ASH)).go_on();
    assert_eq!((table.step(), table.cut(ASH)), (Step::Future(ASH, None), vec![StreetChange]));
}

#[test]
fn anyone_can_be_retired_and_anyone_brought_back() {
    let mut table = Table::paid(White, 1);
    table.overrides(SetFuture(ASH, Future::Retire)).go_on().does(Action::LieLow).go_on();
    assert_eq!(table.standings(), [Standing::Retired, Standing::LyingLow]);
    let mut next = table.sequel();
    next.overrides(Recall(0)).overrides(Recall(1)).refuses(ruling(Recall(1)), NotNow, 1);
    next.hire(known(0), Red).hire(known(1), Red);
}

#[test]
fn a_new_name_is_trimmed_and_is_nobody_elses() {
    let rename = |name: &str| Rename { runner: 0, name: name.to_owned() };
    let mut table = Table::running(&[White, White, White]);
    table.refuses(ruling(rename("bex")), NameTaken, 1).refuses(ruling(rename(" ")), NeedsName, 1);
    assert_eq!(table.overrides(rename("ASH")).state().name(ASH), "ASH");
    table.overrides(rename(" Cinder ")).refuses(newcomer("Cinder"), NameTaken, 1);
    assert_eq!(table.state().name(ASH), "Cinder");
}

#[test]
fn upgrades_can_be_given_and_taken_away() {
    let mut table = Table::paid(White, 1);
    for upgrade in ["A van", " A hat "] {
        table.overrides(AddUpgrade { runner: 1, upgrade: upgrade.to_owned() });
    }
    table.overrides(RemoveUpgrade { runner: 1, place: 0 });
    table.refuses(ruling(RemoveUpgrade { runner: 1, place: 1 }), NeedsUpgrade, 12);
    assert_eq!(table.roster().runners[1].upgrades, ["A hat"]);
}
