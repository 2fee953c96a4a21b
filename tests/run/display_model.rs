//! What the table view shows of a run.

use runsheet::display::{DisplayModel, Panel, model_of};

use crate::table::*;

fn display_model(table: &Table) -> DisplayModel {
    model_of(&table.session)
}

/// Each pool, as the colour and the caption that are written on each die.
fn pools(table: &Table) -> Vec<Vec<String>> {
    let Panel::Pools(pools) = display_model(table).panels.remove(0) else { panic!("no pools are shown") };
    let dice = pools.iter().map(|pool| pool.dice.iter().map(|die| format!("{} {}", die.grade, die.caption)));
    dice.map(Iterator::collect).collect()
}

#[test]
fn r3_r4_each_die_says_its_colour_and_crosses_from_one_pool_to_the_other() {
    let mut table = Table::running(&[Black, White]);
    assert_eq!(pools(&table), [vec!["White Ash", "Black GM’s"], vec![]]);
    table.all([face(1), Action::Overcome(1)]);
    assert_eq!(pools(&table), [["Black GM’s"], ["White The turnstile"]]);
}

#[test]
fn the_room_learns_nothing_of_an_obstacle_that_the_crew_have_not_faced() {
    let mut table = Table::running(&[Black, White, Red, White]);
    table.all([seed_bank(), face(1), plain(3), Action::HazardPay(Black), Action::Withdraw(2)]).overcome_all();
    table.does(Action::FinishSideJob(0)).go_on().go_on().roll(&[1; 7]).go_on();
    let mut seen = format!("{:?}", <dyn AnySession>::log(&table.session, Audience::Room, 0));
    while table.session.position() > 0 {
        seen += &format!("{:?}", display_model(&table));
        table.session.undo();
    }
    assert!(seen.contains("The turnstile") && seen.contains("It wants a badge."));
    let unfaced = ["hothouse", "poison", "goods lift", "wardens", "shears", "wasps", "archivist"];
    for words in unfaced.into_iter().chain(["backwards", "blighted", "sleeve"]) {
        assert!(!seen.contains(words), "{words}");
    }
}

#[test]
fn r9_a_six_is_shown_climbing_and_its_die_is_still_the_obstacle_that_it_was() {
    let mut table = Table::running(&[White, White]);
    table.does(Action::Face { die: 0, hurdle: Some(Hurdle::Own(String::new())) }).get_away().roll(&[6]);
    let roll = display_model(&table).rolls.remove(0);
    assert_eq!((roll.faces, &*roll.title), (vec![6], "Climbs to red"));
    assert_eq!(pools(&table), [["White Ash", "Red An easy obstacle"]]);
}
