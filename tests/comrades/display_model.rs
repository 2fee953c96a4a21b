//! What the table view shows, and to whom.

use runsheet::display::{DisplayModel, Panel, model_of};

use crate::table::*;

fn shown(table: &Table) -> DisplayModel {
    model_of(&table.session)
}

#[test]
fn c1_with_both_chairs_nothing_that_one_table_does_in_private_changes_the_table_view() {
    let companys = [
        roll(TraceDevice, hire(BEN), HIT),
        roll(VerifyId, hire(ADA), MISS),
        roll(Isolate, control("laptop"), MISS),
    ];
    let cells = [cell_roll(Scout, HIT), cover(Relay, Money, MISS), cell_roll(Relay, MISS)];
    for (side, actions) in [(Company, companys), (Cell, cells)] {
        let mut table = Table::at_turn(Mode::Both, 1, 1, side);
        let before = shown(&table);
        for action in actions {
            assert_eq!(shown(table.act(action)), before);
            assert_eq!(shown(table.idle_until(|table| table.step() == Step::Act(side))), before);
        }
    }
}

#[test]
fn c15_a_roll_shows_at_once_and_its_fact_once_it_is_read_with_the_latest_first() {
    let mut table = Table::company(1);
    for verb in [TraceDevice, VerifyId] {
        let rolled = shown(table.act(roll(verb, hire(ADA), HIT)));
        assert_eq!(rolled.rolls[0].faces, [HIT]);
        let fact = table.go_on().room().company.unwrap().files[0].facts.last().unwrap().text.clone();
        assert!(!format!("{rolled:?}").contains(&fact));
        let Some(Panel::Cards(files)) = shown(&table).panels.pop() else { panic!("no files are shown") };
        assert!(files[0].lines[0].text.ends_with(&fact));
    }
}
