//! A player cell's cover roll.

use crate::table::*;

#[test]
fn c17_cover_of_12_keeps_the_move_from_raising_the_tier_even_if_it_fails() {
    for (face, payoff) in [(HIT, 1), (MISS, 0)] {
        for (cover_face, tier) in [(12, Noisy), (11, Partial)] {
            let mut table = Table::cell(1);
            table.act(cover(Relay, Money, cover_face)).does(cell_roll(Relay, face)).reach(1, 2);
            assert_eq!((table.tracks().0, table.tier()), (payoff, tier));
        }
    }
}

#[test]
fn c17_a_case_may_change_the_target() {
    let mut table = Table::tuned(Mode::Comrades, "numbers: (cover: 5)");
    table.turn(1, 1, Cell).act(cover(Relay, Money, 5));
    assert!(table.state().declared().unwrap().cover.success);
}

#[test]
fn c17_it_covers_that_move_alone() {
    let mut table = Table::cell(1);
    table.act(cover(Relay, Money, HIT)).does(cell_roll(Relay, HIT)).does(cell_roll(Relay, HIT));
    assert_eq!(table.state().rounds[0].causes, [TierCause::Scored(Relay)]);
}

#[test]
fn c17_it_is_rolled_for_a_scoring_move_which_comes_next() {
    let unthrown = Action::Cover { plan: plan(Relay), holder: Money, die: Die::NoRoll };
    let mut table = Table::cell(1);
    table.refuses(cover(Scout, Money, HIT), Refusal::CoverIsForScoring, 17);
    table.refuses(unthrown, Refusal::CoverIsRolled, 17).act(cover(Relay, Money, MISS));
    for action in [cell_roll(CashOut, HIT), Action::Continue, call(Cell)] {
        table.refuses(action, Refusal::CoveredMoveFirst, 17);
    }
}

#[test]
fn c17_there_is_one_a_stage_even_if_it_misses() {
    let mut table = Table::cell(1);
    table.act(cover(Relay, Money, MISS)).does(cell_roll(Relay, HIT)).turn(1, 2, Cell);
    table.refuses(cover(Relay, Tooling, HIT), Refusal::CoverSpent, 17);
    assert!(table.reach(2, 1).state().has_cover());
}

#[test]
fn c10_c17_it_takes_no_action_and_needs_two_rolls_free() {
    let mut table = Table::cell(1);
    table.does(cell_roll(CashOut, MISS)).act(cover(Relay, Persona, HIT));
    assert_eq!([0, 1].map(|player| table.state().actions_left(Cell, player)), [2, 2]);
    table.does(cell_roll(Relay, HIT)).refuses(cell_roll(UseKey, HIT), Refusal::NoRollsLeft, 10);

    let mut table = Table::cell(1);
    table.does(cell_roll(CashOut, MISS)).does(cell_roll(CashOut, MISS));
    table.refuses(cover(Relay, Persona, HIT), Refusal::CoverNeedsTwoRolls, 17);
}

#[test]
fn c17_the_holder_is_a_seated_role_that_has_not_held_it() {
    let mut table = Table::with(Mode::Both, |setup| setup.seat(Cell, 3));
    table.turn(1, 1, Cell).refuses(cover(UseKey, Money, HIT), Refusal::CannotHoldCover(Money), 17);
    table.act(cover(UseKey, Tooling, MISS)).does(cell_roll(UseKey, HIT)).turn(2, 1, Cell);
    table.refuses(cover(UseKey, Tooling, HIT), Refusal::CannotHoldCover(Tooling), 17);
    assert_eq!(table.state().cover_candidates(), [Persona, GroundCrew]);
}

#[test]
fn c17_with_under_three_seated_a_role_repeats_only_when_no_other_is_left() {
    let mut table = Table::with(Mode::Both, |setup| setup.seat(Cell, 2));
    table.turn(1, 1, Cell).act(cover(UseKey, Persona, HIT)).does(cell_roll(UseKey, HIT));
    table.turn(2, 1, Cell).refuses(cover(UseKey, Persona, HIT), Refusal::CannotHoldCover(Persona), 17);
    table.act(cover(UseKey, GroundCrew, HIT)).does(cell_roll(UseKey, HIT));
    assert_eq!(table.turn(3, 1, Cell).state().cover_candidates(), [Persona, GroundCrew]);
}
