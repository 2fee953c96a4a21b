//! The tier, under both readings of when it rises.

use crate::table::*;

fn at_once() -> Table {
    Table::with(Mode::Both, |setup| setup.tier_rise = TierRise::AtOnce)
}

fn causes() -> [(Side, Action, TierCause); 6] {
    [
        (Company, pull_log(CY), TierCause::Lookup),
        (Company, question(CY, None), TierCause::Lookup),
        (Cell, cell_roll(Relay, HIT), TierCause::Scored(Relay)),
        (Cell, unrolled(CashOut, Object::None), TierCause::Scored(CashOut)),
        (Cell, cell_roll(UseKey, MISS), TierCause::Failed(UseKey)),
        (Cell, cell_roll(Scout, MISS), TierCause::Failed(Scout)),
    ]
}

#[test]
fn c16_c22_a_score_a_failure_of_the_cell_or_a_lookup_raises_it_at_the_next_reveal() {
    for (side, action, _) in causes() {
        let mut table = Table::at_turn(Mode::Both, 1, 1, side);
        assert_eq!(table.does(action).round_end().tier(), Noisy);
        assert_eq!(table.go_on().tier(), Partial);
        assert_eq!(table.reach(3, 2).tier(), Partial);
    }
}

#[test]
fn c22_the_companys_rolls_and_calls_do_not_raise_it() {
    let mut table = Table::company(1);
    table.does(roll(VerifyId, hire(ADA), MISS)).does(roll(VerifyId, hire(ADA), HIT));
    table.does(roll(Isolate, control("laptop"), HIT)).bring_to_gate(Company, ADA);
    assert_eq!(table.reach(1, 2).tier(), Noisy);
}

#[test]
fn c22_a_round_raises_it_one_step_however_many_causes_it_holds_and_it_stops_at_clean() {
    let mut table = Table::new(Mode::Both);
    for (stage, round, tier) in [(1, 1, Noisy), (1, 2, Partial), (2, 1, Clean), (2, 2, Clean)] {
        table.turn(stage, round, Company).does(pull_log(CY)).go_on();
        assert_eq!(table.does(cell_roll(Relay, HIT)).does(cell_roll(Relay, MISS)).tier(), tier);
    }
}

#[test]
fn c22_under_the_other_reading_each_cause_raises_it_at_once_and_not_again() {
    for (side, action, _) in causes() {
        let mut table = at_once();
        assert_eq!(table.turn(1, 1, side).act(action).tier(), Partial);
        assert_eq!(table.reach(1, 2).tier(), Partial);
    }
    let mut table = at_once();
    table.turn(1, 1, Cell);
    assert_eq!(
        [Relay, UseKey, CashOut].map(|verb| table.does(cell_roll(verb, HIT)).tier()),
        [Partial, Clean, Clean]
    );
}

#[test]
fn c21_c22_a_lookup_that_makes_it_clean_was_not_made_at_clean() {
    let mut table = at_once();
    table.turn(1, 1, Company).does(pull_log(ADA)).does(pull_log(BEN));
    assert_eq!((table.tier(), table.revealed(BEN).len()), (Clean, 1));
}

#[test]
fn c22_a_missed_cover_roll_is_not_itself_a_failed_d20() {
    let mut table = at_once();
    assert_eq!(table.turn(1, 1, Cell).act(cover(Relay, Money, MISS)).tier(), Noisy);
    assert_eq!(table.does(cell_roll(Relay, HIT)).state().rounds[0].causes, [TierCause::Scored(Relay)]);
}

#[test]
fn c23_each_round_records_its_tier_and_cause_and_the_table_hears_only_of_a_lookup() {
    for (side, action, cause) in causes() {
        let mut table = Table::at_turn(Mode::Both, 1, 1, side);
        let state = table.does(action).reach(1, 2).state();
        let records: Vec<_> =
            state.rounds.iter().map(|record| (record.tier, record.causes.clone())).collect();
        assert_eq!(records, [(Noisy, vec![cause]), (Partial, vec![])]);
        let heard = if side == Company { Cause::Lookup } else { Cause::Sealed };
        assert_eq!(state.shifts, [Shift { marker: Marker::Tier, from: 0, to: 1, cause: heard }]);
    }
}

#[test]
fn c22_c23_a_rise_at_once_names_a_lookup_as_its_cause_and_seals_any_other() {
    for (side, action, cause) in
        [(Company, pull_log(ADA), Cause::Lookup), (Cell, cell_roll(Relay, MISS), Cause::Sealed)]
    {
        let mut table = Table::with(Mode::Both, |setup| setup.tier_rise = TierRise::AtOnce);
        let is_rise = |event: &Event| matches!(event, Event::Shifted { shift, .. } if shift.cause == cause);
        assert!(table.turn(1, 1, side).act(action).last_events().iter().any(is_rise), "{cause:?}");
    }
}
