use runsheet::games::side_sheets::{Action, Change, Plan, Purchase, Refusal, Source, Step};

use crate::table::{GARAGE, Table, getaway, id, own_roll};

/// Ines has failed through the agency, with its garage, and the GM has bought so much stress.
fn threatened(stress: usize) -> Table {
    let mut table = Table::new();
    table.keeps(Plan { tag: Some(GARAGE), ..getaway() }, 2);
    for _ in 0..stress {
        table.does(Action::Buy(Purchase::InflictStress));
    }
    table.does(Action::Continue);
    table
}

#[test]
fn s7_the_roller_may_take_the_whole_amount_instead() {
    let mut table = threatened(3);
    table.refuses(Action::Bear(id("bram")), Refusal::OnlyTheRoller).does(Action::Bear(id("ines")));
    assert_eq!((table.counts("ines")[1], table.sheet("section").is_out()), (4, false));
    table.refuses(Action::Bear(id("section")), Refusal::NoStressDue);
}

#[test]
fn s7_any_stress_at_all_puts_a_side_sheet_out_and_nobody_rolls_through_it() {
    let mut table = threatened(1);
    table
        .refuses(Action::Call(own_roll()), Refusal::StressFirst)
        .refuses(Action::EndEvening, Refusal::StressFirst);
    table.does(Action::Bear(id("section")));
    assert_eq!((table.counts("ines")[1], table.sheet("section").is_out()), (1, true));
    table
        .refuses(Action::Call(Plan { roller: id("bram"), ..getaway() }), Refusal::IsOut)
        .does(Action::Call(own_roll()));
}

#[test]
fn s7_a_failure_without_stress_leaves_the_sheet_face_up() {
    let table = threatened(0);
    assert_eq!((&table.state().step, table.sheet("section").is_out()), (&Step::Free, false));
}

#[test]
fn s7_between_rolls_any_owner_may_take_it() {
    let mut table = Table::new();
    let inflict = |amount| Action::Inflict { sheet: id("jackdaw"), amount, source: Source::Story };
    table.refuses(inflict(0), Refusal::CountOutOfRange).does(inflict(2));
    table.refuses(Action::Bear(id("ines")), Refusal::NotAnOwner).does(Action::Bear(id("teo")));
    assert_eq!((table.counts("teo")[1], table.sheet("jackdaw").is_out()), (2, false));
}

#[test]
fn s8_rest_turns_a_side_sheet_face_up_and_recovers_its_tags_alone() {
    let mut table = threatened(1);
    table.does(Action::Bear(id("section")));
    table.rules(Change::Exhausted(id("section"), 2, true)).rules(Change::Exhausted(id("ines"), 0, true));
    table.does(Action::Rest(id("section")));
    assert_eq!((table.sheet("section").is_out(), table.exhausted("section")), (false, vec![false; 3]));
    assert_eq!(table.exhausted("ines"), [true, false]);
    table.refuses(Action::Rest(id("section")), Refusal::NothingToRest).does(Action::Call(getaway()));
}

#[test]
fn s8_a_characters_rest_recovers_tags_and_no_stress_and_nobody_rests_in_a_roll() {
    let mut table = Table::new();
    table
        .throws(Plan { tag: Some(0), ..own_roll() }, 19)
        .refuses(Action::Rest(id("ines")), Refusal::RollUnderWay);
    table.does(Action::Continue).does(Action::Rest(id("ines")));
    assert_eq!((table.exhausted("ines"), table.counts("ines")[1]), (vec![false; 2], 1));
}
