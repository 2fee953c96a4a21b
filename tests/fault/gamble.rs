//! Gambling (F26, F27). Navigation bids first, against Engineering.

use crate::table::*;

fn wager(stakes: [u8; 2], throw: Throw) -> Action {
    Action::Wager { players: [Navigation, Engineering], stakes, throw }
}

fn wagered(navigation: &str, engineering: &str, stakes: [u8; 2], hand: u8) -> Table {
    let mut table = Table::stacked([navigation, "G", engineering, "G"]);
    table.minute(REST).does(wager(stakes, Some([1 + hand, 1])));
    table
}

fn winner(table: &Table) -> Option<Station> {
    table
        .last_events()
        .iter()
        .find_map(|event| if let Event::Won { winner, .. } = event { Some(*winner) } else { None })
}

#[test]
fn f26_two_of_the_crew_gamble_in_r_and_r() {
    let mut table = Table::new();
    table.minute(REST - 1).refuses_outside(wager([1, 1], None), Phase::Rest, 26).minute(REST);
    table.refuses(
        Action::Wager { players: [Navigation; 2], stakes: [1, 1], throw: None },
        NeedsTwoPlayers,
        26,
    );
    table.refuses(Action::Bid(1, Green), NotInPlay(26), 26);
    table.does(wager([1, 1], Some([2, 6]))).refuses(wager([1, 1], None), CardsInPlay, 17);
    assert_eq!(table.state().gamble().unwrap().hand_size, 4);
}

#[test]
fn f26_a_zero_is_thrown_again() {
    Table::new().minute(REST).refuses(wager([1, 1], Some([4, 4])), ThrowAgain, 26);
    for seed in 0..40 {
        let state = Table::with(seed, |_, _| {}).minute(REST).does(wager([1, 1], None)).state();
        assert!((1..=5).contains(&state.gamble().unwrap().hand_size));
    }
}

#[test]
fn f26_each_bid_is_higher_until_one_reaches_the_hand_size() {
    let mut table = wagered("GGGG", "GGGG", [1, 1], 4);
    table.refuses(Action::Call, BidFirst, 26).refuses(
        Action::Bid(0, Red),
        BidHigher { least: 1, most: 4 },
        26,
    );
    table.does(Action::Bid(2, Red));
    for count in [1, 2, 5] {
        table.refuses(Action::Bid(count, Green), BidHigher { least: 3, most: 4 }, 26);
    }
    assert_eq!(winner(table.does(Action::Bid(4, Green))), Some(Engineering));
    table.refuses(Action::Call, NotInPlay(26), 26).does(wager([1, 1], Some([1, 2])));
}

#[test]
fn f26_the_last_bidder_wins_only_on_their_own_hand() {
    let cases: [(&[(u8, Colour)], Station); 6] = [
        (&[(1, Red)], Navigation),
        (&[(2, Red)], Navigation),
        (&[(3, Red)], Engineering),
        (&[(1, Amber)], Engineering),
        (&[(1, Red), (2, Amber)], Engineering),
        (&[(1, Red), (2, Green)], Navigation),
    ];
    for (bids, expected) in cases {
        let mut table = wagered("RRGGRA", "AARGGG", [1, 1], 4);
        bids.iter().for_each(|&(count, colour)| _ = table.does(Action::Bid(count, colour)));
        assert_eq!(winner(table.does(Action::Call)), Some(expected), "{bids:?}");
    }
}

#[test]
fn f26_f27_the_loser_draws_to_their_own_stake_and_nothing_is_shuffled() {
    let mut table = wagered("GRAG", "AARGAGRG", [1, 2], 2);
    table.does(Action::Bid(1, Green)).does(Action::Call);
    assert_eq!(table.decks(), ["AGGRGG", "G", "RGAARA", "G"]);
    let mut table = wagered("GRAGR", "AARGAGRG", [1, 2], 2);
    table.does(Action::Bid(2, Green));
    assert_eq!(table.decks(), ["RGRA", "G", "RGAGRGAAG", "G"]);
}

#[test]
fn f26_f27_with_real_cards_control_enters_both_hands() {
    let mut table = Table::with_real_cards();
    table.minute(REST).does(wager([2, 1], Some([1, 3]))).does(Action::Bid(1, Amber)).does(Action::Call);
    assert_eq!(winner(table.does(drawn("GR")).does(drawn("AG"))), Some(Engineering));
    assert_eq!(
        [Navigation, Engineering].map(|station| table.counts(Pile::Deck(station))),
        [[3, 2, 3], [8, 1, 3]]
    );
}

#[test]
fn f27_a_deck_that_cannot_cover_its_hand_or_its_stake_is_topped_up_and_the_stake_is_void() {
    for (stakes, hand, topped_up) in [([1, 1], 4, "GARA"), ([2, 1], 2, "GAR")] {
        let mut table = wagered("GA", "GGGG", stakes, hand);
        assert_eq!(table.decks(), [topped_up, "G", "GGGG", "G"]);
        table.refuses(Action::Bid(1, Green), NotInPlay(26), 26);
    }
    assert!(wagered("GA", "GG", [1, 2], 2).state().gamble().is_some());
}

#[test]
fn f19_f27_a_top_up_from_an_empty_supply_removes_greens() {
    let mut table =
        Table::stacked_with(["GGG", "G", "GGGGG", "G"], |day, _| (day.supply.red, day.supply.amber) = (0, 0));
    table.minute(REST).does(wager([1, 1], Some([1, 6])));
    assert_eq!((&*table.decks()[0], &*table.pile(Pile::Supply)), ("G", "GG"));
}

#[test]
fn f27_the_log_says_which_cards_top_a_deck_up() {
    let log = wagered("GA", "GGGG", [4, 1], 2).log(Audience::Facilitator);
    assert!(log.contains("3 cards short, and is topped up. It gained 1 amber and 2 red. The stake"), "{log}");
}

fn showdown(table: &Table) -> Option<String> {
    wording::showdown_text(&table.state()).map(|(result, lines)| format!("{result} {}", lines.join(" ")))
}

#[test]
fn f26_the_showdown_stays_on_show_until_the_next_wager_or_turn() {
    let mut table = wagered("GRAG", "AARGAGRG", [1, 2], 2);
    table.does(Action::Bid(1, Green)).does(Action::Call).does(Action::MakeContact);
    assert_eq!(
        showdown(&table).unwrap(),
        "Navigation wins 2 greens. Navigation bid 1 green. Navigation shows 1 green and 1 red. Engineering shows 2 amber."
    );
    assert_eq!(showdown(table.minute(50)), None);
    assert_eq!(showdown(table.minute(REST).does(wager([1, 1], Some([1, 2])))), None);
}

#[test]
fn f26_f27_with_real_cards_the_showdown_says_how_to_pay() {
    let mut table = Table::with_real_cards();
    table.minute(REST).does(wager([2, 1], Some([1, 3]))).does(Action::Bid(1, Amber)).does(Action::Call);
    let words = showdown(table.does(drawn("GR")).does(drawn("AG"))).unwrap();
    assert!(words.contains("Navigation then draws until it has 2 greens to hand over"), "{words}");
}

#[test]
fn f19_f27_a_void_stake_is_shown_with_what_each_deck_gains_and_loses() {
    let mut table =
        Table::stacked_with(["GGG", "G", "GGG", "G"], |day, _| (day.supply.red, day.supply.amber) = (2, 1));
    assert_eq!(
        showdown(table.minute(REST).does(wager([1, 1], Some([1, 6])))).unwrap(),
        "The stake is void. Navigation cannot cover the wager, so its deck gains 1 amber and 1 red. \
         Engineering cannot cover the wager, so its deck gains 1 red and loses 1 green."
    );
    assert_eq!(table.decks(), ["GGGRA", "G", "GGR", "G"]);
}
