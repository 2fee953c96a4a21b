//! What one evening remembers of the situations of the last.

use runsheet::engine::Game;
use runsheet::games::side_sheets::wording::script;
use runsheet::games::side_sheets::{Action, Change, SideSheets};
use runsheet::scenario::load;

use crate::table::{CAST, Table, getaway, id};

fn play(table: &mut Table, situation: &str) {
    table.does(Action::Frame(Some(id(situation)))).keeps(getaway(), 15).does(Action::Continue);
}

/// The next evening, with the sheets as storage gives them back.
fn after(table: &Table, cast: &str) -> Table {
    let stored = serde_json::to_string(&SideSheets::campaign(table.state())).unwrap();
    Table::opening(load(cast).unwrap(), serde_json::from_str(&stored).unwrap())
}

/// The opening's title, and the situation that is offered next.
fn start(table: &Table) -> (String, &str) {
    (script(table.state()).title, table.state().next_situation().unwrap().id.as_str())
}

#[test]
fn s1_each_cast_has_its_own_played_situations_though_their_ids_are_the_same() {
    let other = CAST.replace("title: \"Lost Property\"", "title: \"Found Property\"");
    let mut first = Table::new();
    play(&mut first, "door");
    let mut second = after(&first, &other);
    assert_eq!(start(&second), ("The opening".to_owned(), "door"));

    play(second.does(Action::Continue), "key");
    let mut third = after(&second, CAST);
    assert_eq!(start(&third), ("Where we left off".to_owned(), "key"));
    third.does(Action::Continue);
    assert_eq!(start(&after(&third, &other)), ("Where we left off".to_owned(), "door"));
}

#[test]
fn s1_a_situation_that_was_left_out_is_neither_named_nor_offered_on_the_next_evening() {
    let leave_out = |table: &mut Table, situation| {
        table.does(Action::Frame(Some(id(situation)))).rules(Change::Drop);
    };
    let said = |table: &Table| script(after(table, CAST).state()).say.join(" ");
    let mut table = Table::new();
    play(&mut table, "door");
    leave_out(&mut table, "key");
    assert!(said(&table).contains("as far as “The guest list”"), "{}", said(&table));

    leave_out(&mut table, "door");
    assert!(said(&table).starts_with("Welcome back. Who will"), "{}", said(&table));
    assert_eq!(after(&table, CAST).state().next_situation(), table.state().cast.situations.get(2));

    play(&mut table, "key");
    assert!(said(&table).contains("as far as “The key on"), "{}", said(&table));
}

#[test]
fn s1_an_evening_hands_on_nothing_until_it_has_begun() {
    let mut second = after(&Table::new(), CAST);
    assert_eq!(SideSheets::campaign(second.state()), None);
    let campaign = SideSheets::campaign(second.does(Action::Continue).state());
    assert_eq!(campaign.map(|campaign| campaign.evenings), Some(2));
}
