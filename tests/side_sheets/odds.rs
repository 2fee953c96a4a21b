//! The odds on screen against every throw, played out, and against the rulebook worked by hand.

use runsheet::engine::AnySession;
use runsheet::games::side_sheets::Row::{Critical, Overwhelming, Plain};
use runsheet::games::side_sheets::{Action, Change, Count, Die, Outcome, Plan};

use crate::table::{GARAGE, Table, failure, getaway, id, success};

fn enumerated(table: &mut Table, throw: fn(Die) -> Action) -> Vec<(Outcome, u8, u16)> {
    let mut found: Vec<(Outcome, u8, u16)> = Vec::new();
    for face in 1..=20 {
        let outcome = table.does(throw(Die::Face(face))).outcome();
        let earned = table.does(Action::Continue).purse().left;
        table.0.undo();
        table.0.undo();
        match found.iter_mut().find(|(other, _, gives)| (*other, *gives) == (outcome, earned)) {
            Some((_, chance, _)) => *chance += 5,
            None => found.push((outcome, 5, earned)),
        }
    }
    found
}

#[test]
fn s4_s5_s6_the_odds_equal_exact_enumeration() {
    for (difficulty, drive) in (6..=30).flat_map(|difficulty| [0, 3, 9, 30].map(|drive| (difficulty, drive)))
    {
        let (mut table, plan) = (Table::new(), Plan { difficulty, drive, ..getaway() });
        table.rules(Change::Count(id("ines"), Count::Drive, 30)).does(Action::Frame(Some(id("getaway"))));
        let call = table.state().call(&plan).unwrap();
        let shown = table.does(Action::Call(plan)).state().prospects(&call, None);
        assert_eq!(shown, enumerated(&mut table, Action::Throw));

        let wins =
            (1..=20).filter(|&face| face == 20 || (face > 1 && face + 1 + drive >= difficulty)).count();
        let chance: u8 =
            shown.iter().filter(|(outcome, ..)| outcome.is_success).map(|(_, chance, _)| chance).sum();
        assert_eq!(usize::from(chance), 5 * wins);

        for face in [1, 10, 20] {
            let standing = table.does(Action::Throw(Die::Face(face))).outcome();
            assert_eq!(
                table.state().prospects(&call, Some(standing)),
                enumerated(&mut table, Action::DoubleDown)
            );
            table.0.undo();
        }
    }
}

#[test]
fn s4_s5_s6_the_worked_example_succeeds_three_times_in_five() {
    let table = Table::new();
    let call = table.state().call(&Plan { tag: Some(GARAGE), drive: 3, ..getaway() }).unwrap();
    assert_eq!(
        table.state().prospects(&call, None),
        [
            (failure(Critical), 5, 6),
            (failure(Plain), 35, 3),
            (success(Plain), 55, 3),
            (success(Critical), 5, 9)
        ]
    );
    assert_eq!(
        table.state().prospects(&call, Some(success(Critical))),
        [(failure(Overwhelming), 40, 12), (success(Overwhelming), 60, 15)]
    );
}
