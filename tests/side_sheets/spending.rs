use runsheet::games::side_sheets::Purchase::{
    AddTension, GainDrive, InflictStress, RecoverStress, RecoverTag,
};
use runsheet::games::side_sheets::{Action, Change, Count, Numbers, Plan, Refusal, Row, Source, Step};

use crate::table::{GARAGE, Table, failure, getaway, id, own_roll, success};

#[test]
fn s5_the_base_rises_with_each_band_of_five() {
    let earned =
        |outcome| [6, 10, 11, 15, 16, 20, 21, 25, 26, 30].map(|it| Numbers::USUAL.earned(outcome, it, 0));
    assert_eq!(earned(success(Row::Critical)), [2, 2, 4, 4, 6, 6, 8, 8, 10, 10]);
    assert_eq!(earned(failure(Row::Plain)), [1, 1, 2, 2, 3, 3, 4, 4, 5, 5]);
    for difficulty in [5, 31] {
        Table::new().refuses(Action::Call(Plan { difficulty, ..getaway() }), Refusal::NoSuchDifficulty);
    }
}

#[test]
fn s5_a_row_multiplies_the_base_and_never_the_drive() {
    let rows = |side: fn(Row) -> _, drive| Row::ALL.map(|row| Numbers::USUAL.earned(side(row), 16, drive));
    assert_eq!((rows(success, 0), rows(success, 3)), ([0, 6, 12, 24], [3, 9, 15, 27]));
    assert_eq!((rows(failure, 0), rows(failure, 3)), ([3, 6, 12, 24], [3, 6, 12, 24]));
}

#[test]
fn s5_s9_a_cast_changes_the_wider_numbers() {
    let mut table = Table::with_numbers("band_boons: 3, critical_success: 2, drive_boons: 4");
    assert_eq!(table.keeps(Plan { drive: 1, ..getaway() }, 20).purse().left, 22);
    let mut table =
        Table::with_numbers("band_banes: 2, critical_failure: 3, stress_cost: 4, tension_cost: 5");
    assert_eq!(table.keeps(getaway(), 1).purse().left, 18);
    assert_eq!(table.does(Action::Buy(InflictStress)).purse().left, 14);
    assert_eq!(table.does(Action::Buy(AddTension)).purse().left, 9);
}

#[test]
fn s5_a_plain_success_without_drive_has_nothing_to_spend() {
    let mut table = Table::new();
    assert_eq!(table.keeps(getaway(), 15).state().step, Step::Free);
    table.refuses(Action::Buy(GainDrive), Refusal::NothingToSpend);
}

#[test]
fn s9_boons_buy_only_what_is_needed_and_can_be_afforded() {
    let mut table = Table::new();
    table.rules(Change::Exhausted(id("ines"), 1, true)).rules(Change::Exhausted(id("jackdaw"), 0, true));
    table.keeps(Plan { tag: Some(GARAGE), drive: 4, ..getaway() }, 10);
    let Step::Spending(roll, _) = &table.state().step else { panic!("nothing is being spent") };
    let menu = [GainDrive, RecoverStress, RecoverTag(id("section"), GARAGE), RecoverTag(id("ines"), 1)];
    assert_eq!(table.state().menu(roll), menu);
    table
        .refuses(Action::Buy(RecoverTag(id("jackdaw"), 0)), Refusal::NotThisRollsTag)
        .refuses(Action::Buy(RecoverTag(id("section"), 1)), Refusal::NotExhausted)
        .refuses(Action::Buy(AddTension), Refusal::WrongPurse(false))
        .does(Action::Buy(RecoverTag(id("ines"), 1)))
        .does(Action::Buy(RecoverStress))
        .refuses(Action::Buy(RecoverStress), Refusal::NoStress)
        .refuses(Action::Buy(GainDrive), Refusal::TooDear { price: 2, left: 1 })
        .does(Action::Continue)
        .refuses(Action::Buy(GainDrive), Refusal::NothingToSpend);
    assert_eq!(table.exhausted("ines"), [false, false]);
    assert_eq!(table.log().last().unwrap(), "The roll ends with 1 boon left to the story.");
}

#[test]
fn s9_banes_buy_stress_for_1_and_tension_for_2() {
    let mut table = Table::new();
    table.keeps(own_roll(), 2).refuses(Action::Buy(GainDrive), Refusal::WrongPurse(true));
    assert_eq!(table.does(Action::Buy(AddTension)).purse().left, 1);
    table.refuses(Action::Buy(AddTension), Refusal::TooDear { price: 2, left: 1 });
    assert_eq!(table.does(Action::Buy(InflictStress)).purse().left, 0);
    table.does(Action::Continue);
    assert_eq!(
        (table.counts("ines")[1], table.state().campaign.tension, &table.state().step),
        (2, 1, &Step::Free)
    );
}

#[test]
fn s9_tension_is_later_spent_as_banes_one_for_one() {
    let mut table = Table::new();
    let inflict = |amount| Action::Inflict { sheet: id("bram"), amount, source: Source::Tension };
    table.refuses(Action::SpendTension, Refusal::TooLittleTension).rules(Change::Tension(4));
    table.refuses(inflict(5), Refusal::TooLittleTension).does(inflict(2)).does(Action::SpendTension);
    assert_eq!((table.counts("bram")[1], table.state().campaign.tension), (2, 1));

    table
        .keeps(getaway(), 20)
        .refuses(Action::SpendTension, Refusal::WrongPurse(false))
        .does(Action::Continue);
    assert_eq!(table.keeps(getaway(), 2).does(Action::SpendTension).purse().left, 4);
    table.refuses(Action::SpendTension, Refusal::TooLittleTension);
}

#[test]
fn s9_nothing_is_paid_for_a_count_that_can_rise_no_further() {
    let mut table = Table::new();
    table.rules(Change::Count(id("ines"), Count::Drive, 99)).keeps(getaway(), 20);
    table.refuses(Action::Buy(GainDrive), Refusal::CountOutOfRange);
}
