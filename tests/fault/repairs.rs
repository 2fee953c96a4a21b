//! The Repair and Maintenance phase (F21 to F23).

use std::collections::BTreeSet;

use crate::table::*;

fn opt_in(station: Station, faces: [u8; 2]) -> Action {
    Action::OptIn { station, from_repair_deck: false, throw: Some(faces) }
}

fn from_repair_deck(station: Station, faces: [u8; 2]) -> Action {
    Action::OptIn { station, from_repair_deck: true, throw: Some(faces) }
}

fn trade(from: Station, give: Colour, to: Station, take: Option<Colour>) -> Action {
    Action::Trade { from, to, give, take }
}

fn finish() -> Action {
    Action::FinishRepairs
}

/// The first stations opt in, and each shuffle leaves its deck as given. Each holds so many cards, with none discarded.
fn holding(stations: &[(&str, u8)]) -> Table {
    let mut table =
        Table::stacked([0, 1, 2, 3].map(|index| stations.get(index).map_or("GAR", |(deck, _)| *deck)));
    table.minute(REPAIR);
    for (station, &(deck, count)) in Station::ALL.into_iter().zip(stations) {
        table
            .does(opt_in(station, [1, 1 + count]))
            .rig(vec![Event::Shuffled(Pile::Deck(station), cards(deck))]);
        table.does(Action::DiscardBlind(0));
    }
    table
}

#[test]
fn f21_a_station_that_opts_in_is_shuffled_and_draws_the_difference_face_down() {
    for (faces, count) in [([6, 1], 5), ([2, 5], 3), ([4, 3], 1)] {
        let mut table = Table::new();
        assert_eq!(
            table.minute(REPAIR).does(opt_in(Communication, faces)).shuffled(),
            [Pile::Deck(Communication)]
        );
        let deck = table.decks()[1].clone();
        assert_eq!(table.hands(), [""; 4]);
        assert_eq!(table.does(Action::DiscardBlind(0)).hands()[1], deck[..count]);
    }
}

#[test]
fn f21_a_double_draws_nothing() {
    let mut table = Table::new();
    table.minute(REPAIR).does(opt_in(Navigation, [3, 3])).refuses(Action::DiscardBlind(0), NotInPlay(21), 21);
    assert_eq!(table.does(finish()).counts(Pile::Deck(Navigation)), [5, 2, 3]);
    assert_eq!(table.state().offline, [false; 4]);
}

#[test]
fn f21_the_app_throws_two_six_sided_dice() {
    let thrown = |seed| {
        let mut table = Table::with(seed, |_, _| {});
        table.minute(REPAIR).does(Action::OptIn {
            station: Navigation,
            from_repair_deck: false,
            throw: None,
        });
        table.state().repairs().unwrap().face_down.map_or(0, |(_, count)| count)
    };
    assert_eq!((0..100).map(thrown).collect::<BTreeSet<_>>(), (0..=5).collect());
}

#[test]
fn f21_each_station_repairs_once_in_its_phase() {
    let mut table = Table::new();
    table.minute(REPAIR - 1).refuses_outside(opt_in(Navigation, [1, 1]), Phase::Repair, 21);
    table.minute(REPAIR).refuses(opt_in(Navigation, [0, 3]), NoSuchFace, 21).refuses(
        opt_in(Navigation, [1, 7]),
        NoSuchFace,
        21,
    );
    table.does(opt_in(Navigation, [1, 1])).refuses(opt_in(Navigation, [1, 1]), AlreadyRepaired, 21);
    table.does(finish()).refuses(opt_in(Navigation, [1, 1]), AlreadyRepaired, 21);
    table.minute(50 + REPAIR).does(opt_in(Navigation, [1, 1]));
}

#[test]
fn f19_f21_blind_discards_go_to_the_supply_unseen_whatever_their_colour() {
    let mut table = Table::stacked(["GARGRA", "G", "G", "G"]);
    table.minute(REPAIR).does(opt_in(Navigation, [5, 1]));
    table.rig(vec![Event::Shuffled(Pile::Deck(Navigation), cards("GARGRA"))]);
    table.refuses(finish(), DrawFirst, 15).refuses(Action::DiscardBlind(5), TooManyDiscards, 21);
    table.does(Action::DiscardBlind(2)).refuses(Action::DiscardBlind(1), NotInPlay(21), 21);
    assert_eq!((&*table.hands()[0], &*table.decks()[0], table.counts(Pile::Supply)), ("RG", "RA", [1, 5, 8]));
    assert!(!table.log(wording::CREW).contains("amber"));
}

#[test]
fn f21_with_real_cards_control_enters_the_discards_and_then_the_hand() {
    let mut table = Table::with_real_cards();
    table.minute(REPAIR).does(opt_in(Navigation, [5, 1])).does(Action::DiscardBlind(1));
    table.does(drawn("A")).refuses(drawn("GG"), EnterCards(3), 15).does(drawn("GRG")).does(finish());
    assert_eq!([Pile::Deck(Navigation), Pile::Supply].map(|pile| table.counts(pile)), [[5, 1, 2], [0, 5, 9]]);
}

#[test]
fn f21_only_the_stations_that_take_part_trade() {
    let mut table = holding(&[("RRAG", 3), ("GGGR", 3)]);
    table.refuses(trade(Navigation, Red, Engineering, None), NotTakingPart, 21);
    table.refuses(trade(Navigation, Green, Communication, None), NotInPile, 19);
    table.refuses(trade(Navigation, Red, Communication, Some(Amber)), NotInPile, 19);
    table.does(trade(Navigation, Red, Communication, Some(Green))).does(trade(
        Navigation,
        Amber,
        Communication,
        None,
    ));
    assert_eq!(table.hands(), ["RG", "GGRA", "", ""]);
    table.refuses(opt_in(Engineering, [1, 2]), TradingHasBegun, 21);
}

#[test]
fn f22_a_hand_with_as_many_greens_as_reds_loses_its_reds_and_goes_on_top() {
    let mut table = holding(&[("RAGRGRA", 5)]);
    assert_eq!(table.does(finish()).decks()[0], "AGGRA");
    assert_eq!((table.state().offline, table.counts(Pile::Supply)), ([false; 4], [0, 4, 10]));
}

#[test]
fn f22_a_station_may_keep_its_reds() {
    let mut table = holding(&[("RGA", 2), ("RGA", 2)]);
    table.does(Action::KeepReds(Communication, true)).does(finish());
    assert_eq!(table.decks()[..2], ["GA", "RGA"]);
    assert_eq!(table.state().offline, [false; 4]);
}

#[test]
fn f22_a_choice_to_keep_reds_and_an_order_last_through_whatever_other_hands_do() {
    let mut table = holding(&[("RGA", 3), ("RGA", 3), ("GAG", 2)]);
    table.does(Action::KeepReds(Navigation, true)).does(Action::Arrange(Navigation, cards("GAR")));
    table.does(Action::KeepReds(Communication, true)).does(Action::Arrange(Communication, cards("ARG")));
    table.does(Action::KeepReds(Communication, false));
    assert_eq!(table.state().play.unwrap().private_choices, 5);
    table.does(trade(Engineering, Amber, Communication, None)).does(finish());
    assert_eq!(table.decks()[..2], ["GAR", "AGA"]);
}

#[test]
fn f22_only_a_hand_that_may_discard_reds_chooses_to_keep_them_and_nobody_else_is_told() {
    let mut table = holding(&[("RGA", 3), ("RRG", 3), ("GAG", 3)]);
    for station in [Communication, Engineering, ThinkingBell] {
        table.refuses(Action::KeepReds(station, true), NotInPlay(22), 22);
    }
    let told = |table: &Table| (table.session.undo_label(), table.log(wording::CREW));
    let after_ordering = told(table.does(Action::Arrange(Navigation, cards("GAR"))));
    assert_eq!(told(table.does(Action::KeepReds(Navigation, true))), after_ordering);
}

#[test]
fn f22_a_hand_with_more_reds_goes_on_top_whole_and_its_station_is_offline_until_cleared() {
    let mut table = holding(&[("RRAGGA", 4)]);
    table.does(Action::Arrange(Navigation, cards("GARR"))).does(finish());
    assert_eq!((&*table.decks()[0], table.counts(Pile::Supply)), ("GARRGA", [0, 4, 8]));
    assert_eq!(table.call_start_up(50 + MANOEUVRING).state().offline, [true, false, false, false]);
    table.does(Action::ClearOffline(Navigation)).refuses(Action::ClearOffline(Navigation), NotOffline, 22);
}

#[test]
fn f23_only_the_engineer_draws_from_the_repair_deck_and_discards_none_of_it() {
    let mut table = Table::new();
    let decks = table.minute(REPAIR).decks();
    assert_eq!(table.pile(Pile::Repair), "GGGGGG");
    table
        .refuses(from_repair_deck(Navigation, [1, 4]), EngineerOnly, 23)
        .does(from_repair_deck(Engineering, [1, 4]));
    assert_eq!((&*table.hands()[2], table.decks()), ("GGG", decks));
    table.refuses(Action::DiscardBlind(1), NotInPlay(21), 21).refuses(
        opt_in(Engineering, [1, 2]),
        AlreadyRepaired,
        21,
    );
}

#[test]
fn f23_cards_are_swapped_into_the_repair_deck_which_keeps_its_size_and_is_shuffled() {
    let mut table = holding(&[("RRRAG", 4)]);
    table.does(from_repair_deck(Engineering, [1, 4]));
    table.refuses(trade(Navigation, Red, Engineering, None), RepairDeckKeepsItsSize, 23);
    table.refuses(trade(Engineering, Green, Navigation, None), RepairDeckKeepsItsSize, 23);
    table.refuses(trade(Navigation, Amber, Engineering, Some(Green)), RepairDeckKeepsItsSize, 23);
    (0..3).for_each(|_| _ = table.does(trade(Navigation, Red, Engineering, Some(Green))));
    table.does(trade(Navigation, Green, Engineering, Some(Red)));
    assert_eq!(table.does(finish()).shuffled(), [Pile::Repair]);
    assert_eq!((table.counts(Pile::Repair), table.state().offline), ([4, 0, 2], [false; 4]));
    assert_eq!(table.decks(), ["AGGG", "GAR", "GAR", "GAR"]);
}

#[test]
fn f21_putting_the_hands_back_unplayed_returns_the_blind_discards_too() {
    let mut table = Table::new();
    let counts = |table: &Table| [Pile::Deck(Navigation), Pile::Supply].map(|pile| table.counts(pile));
    let before = counts(&table);
    table.minute(REPAIR).does(opt_in(Navigation, [6, 1])).does(Action::DiscardBlind(2));
    assert_eq!(counts(table.overrides(Change::DropCards)), before);
}
