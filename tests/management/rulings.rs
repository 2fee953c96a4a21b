//! What the IM may rule about a roll (M24).

use crate::table::*;

#[test]
fn m24_a_retry_keeps_the_bonus_and_never_repeats_a_cost_or_a_starve() {
    let mut table = Table::at_decision(1);
    table.with_triangle(2, 5, 5).carry("gamble").act(back(&[Ceo, Cfo], None));
    table.throw(1).act(Action::Retry).throw(6).act(Action::Retry).throw(8);
    assert_eq!(table.thrown().outcome, Outcome::Success);
    assert_eq!((table.go_on().board(), table.state().decisions_used), ([Strained, Strained, Steady], 1));
}

#[test]
fn m24_a_retry_that_fails_brings_one_complication() {
    let mut table = Table::at_decision(1);
    assert_eq!(
        table.carry("gamble").throw(1).act(Action::Retry).roll(1).board(),
        [Strained, Steady, Strained]
    );
}

#[test]
fn m24_only_a_miss_that_has_not_reached_the_board_can_be_retried() {
    let mut table = Table::at_decision(1);
    table.carry("gamble").refuses(Action::Retry, Refusal::NothingToRetry, 24);
    table.throw(10).refuses(Action::Retry, Refusal::NothingToRetry, 24);
    Table::at_decision(1).carry("gamble").roll(1).refuses(Action::Retry, Refusal::NothingToRetry, 24);
}

#[test]
fn m24_the_proposer_throws_unless_the_im_chooses_another_seat() {
    for (thrower, expected) in [(None, Cfo), (Some(Ciso), Ciso)] {
        let mut table = Table::at_decision(1);
        table.open_vote().act(Action::Vote(Ballot { proposer: Cfo, ..ballot("gamble", 4) }));
        table.act(back(&[], Some(Strength::Funding))).act(Action::Roll { face: Some(7), thrower });
        assert_eq!((table.thrown().thrower, table.thrown().total()), (expected, 10));
    }
}

#[test]
fn m4_m24_a_proposer_who_has_left_does_not_throw() {
    let mut table = Table::of(5);
    table.open_vote().act(Action::Vote(Ballot { proposer: GeneralCounsel, ..ballot("gamble", 4) }));
    table.act(Action::Leave(GeneralCounsel)).throw(10);
    assert!(table.state().seating.is_seated(table.thrown().thrower));
}

#[test]
fn m24_a_roll_outside_any_option_uses_the_named_seat_and_changes_nothing() {
    let mut table = Table::at_decision(1);
    let before = table.with_triangle(2, 8, 2).state().clone();
    table.act(Action::CallRoll { seat: Ciso, target: target(15) });
    table.refuses(vote("free", 4), Refusal::RollPending, 24);
    table.refuses(back(&[Ciso], None), Refusal::BacksItself(Ciso), 22);
    let throw = table.act(back(&[Cio], Some(Strength::Threat))).throw(2).thrown();
    assert_eq!((throw.thrower, throw.total(), throw.outcome), (Ciso, 6, Outcome::Failure));
    assert_eq!(table.go_on().state(), &before);
}

#[test]
fn m24_the_im_names_the_acting_seat_for_an_ordinary_choice_in_doubt() {
    let mut table = Table::at_choice();
    table.refuses(choose("probe", None), Refusal::ActorNeeded, 24);
    assert_eq!(table.act(choose("probe", Some(Cfo))).throw(10).thrown().thrower, Cfo);
}

#[test]
fn m20_m24_an_option_ruled_automatic_succeeds_and_still_costs() {
    let mut table = Table::at_decision(1);
    table.with_triangle(2, 5, 5).carry("gamble").act(Action::RuleAutomatic);
    table.refuses(die(1), Refusal::NotInDoubt, 20).go_on();
    assert_eq!((table.board(), table.holds("map")), ([Strained, Strained, Steady], true));
}

#[test]
fn m24_automatic_is_suggested_when_every_other_seat_backs_and_a_strength_applies() {
    let others = [Ceo, Cfo, Ciso, GeneralCounsel];
    let impact = Some(Strength::Impact);
    for (seats, backers, specialty, expected) in [
        (4, 3, impact, true),
        (4, 3, None, false),
        (4, 2, impact, false),
        (5, 3, impact, false),
        (5, 4, impact, true),
    ] {
        let mut table = Table::of(seats);
        table.carry("gamble").act(back(&others[..backers], specialty));
        assert_eq!(
            table.state().suggests_automatic(&table.attempt().support),
            expected,
            "{backers} of {seats}"
        );
        assert_eq!(table.attempt().ruling(), None, "a suggestion is not a ruling");
    }
}
