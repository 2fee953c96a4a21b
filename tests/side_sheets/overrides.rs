use runsheet::engine::{AnySession, LineKind};
use runsheet::games::side_sheets::{Action, Change, Count, Plan, Refusal, Row, Step};

use crate::table::{GARAGE, Table, getaway, id, success};

#[test]
fn every_count_can_be_set_and_is_marked_in_the_log() {
    let mut table = Table::new();
    table.keeps(getaway(), 20).rules(Change::Purse(40)).rules(Change::Tension(7));
    for (count, value) in Count::ALL.into_iter().zip(10..) {
        table.does(Action::Override(Change::Count(id("teo"), count, value), " A slip. ".to_owned()));
    }
    assert_eq!(
        (table.purse().left, table.state().campaign.tension, table.counts("teo")),
        (40, 7, [10, 11, 12])
    );
    let line = table.0.lines_of(table.0.position() - 1).remove(0).line;
    assert_eq!(line.kind, LineKind::Override);
    assert_eq!(line.text, "The GM sets the experience of Teo Lindqvist to 12.");
    assert_eq!(table.0.lines_of(table.0.position() - 1)[1].line.text, "Reason: A slip.");
}

#[test]
fn an_override_needs_something_to_change() {
    let changes = [
        (Change::Purse(1), Refusal::NothingToSpend),
        (Change::Outcome(success(Row::Plain)), Refusal::NoRoll),
        (Change::Drop, Refusal::NoRoll),
        (Change::Tension(100), Refusal::CountOutOfRange),
        (Change::Out(id("ines"), true), Refusal::NotASideSheet),
        (Change::Exhausted(id("ines"), 2, true), Refusal::NoSuchRating),
    ];
    for (change, refusal) in changes {
        Table::new().refuses(Action::Override(change, String::new()), refusal);
    }
}

#[test]
fn a_part_that_is_left_out_is_not_offered_again_and_what_was_spent_stays_spent() {
    let mut table = Table::new();
    table.does(Action::Frame(Some(id("door")))).throws(Plan { tag: Some(GARAGE), drive: 1, ..getaway() }, 1);
    let state = table.rules(Change::Drop).state();
    assert_eq!(
        (&state.step, &state.framed, &state.next_situation().unwrap().id),
        (&Step::Free, &None, &id("key"))
    );
    assert_eq!((table.counts("ines")[0], table.exhausted("section")[0]), (3, true));
}
