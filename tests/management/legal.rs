//! The list of ordinary ways to go on, which random play relies on to reach everything.

use crate::table::*;

/// The table offers these, and nothing that it would refuse.
#[track_caller]
fn assert_offers(table: &Table, wanted: &[Action]) {
    let actions = Management::legal_actions(table.state(), table.now());
    actions.iter().for_each(|action| assert_eq!(table.session.check(action, table.at), Ok(()), "{action:?}"));
    wanted.iter().for_each(|action| assert!(actions.contains(action), "{action:?} is not offered"));
}

#[test]
fn a_decision_offers_each_triangle_count_of_hands_backing_and_face() {
    assert_offers(&Table::at_choice(), &[choose("probe", Some(Cfo))]);
    let mut table = Table::at_decision(1);
    assert_offers(table.go_on(), &[Action::SetTriangle(triangle(8, 2, 2))]);
    assert_offers(table.open_vote(), &[vote("gamble", 0), vote("free", 4)]);
    assert_offers(table.carry("gamble"), &[back(&[], None), back(&[Ceo, Cfo, Ciso], None)]);
    assert_offers(table.act(back(&[], None)), &[die(1), die(20)]);
}

#[test]
fn the_im_is_offered_either_ruling_on_a_clock_and_on_containment_and_a_short_debrief() {
    let mut table = Table::new();
    table.play_until(|table| matches!(table.step(), Step::ClockDue(_)));
    assert_offers(&table, &[Mark::Met, Mark::Missed].map(|mark| Action::MarkClock(id("day"), mark)));
    table.play_until(|table| table.step() == Step::Containment);
    assert_offers(&table, &[true, false].map(|contained| Action::Declare { contained }));
    assert_offers(table.act(Action::Declare { contained: true }), &[Action::ShortenDebrief]);
}
