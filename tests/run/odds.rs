//! The odds that are shown, against every way that the dice can fall in play.

use wording::{chance_text, odds_lines};

use crate::table::*;

/// Every ending of the payoff, with its share of `ways`.
fn endings(table: &mut Table, ways: u64) -> Vec<(Vec<Pay>, u64)> {
    if table.step() == Step::Payoff(None) {
        return vec![(table.take(), ways)];
    }
    assert_eq!(ways % 6, 0, "a die was thrown more than three times");
    let mut all = Vec::new();
    for face in 1..=6 {
        all.extend(endings(table.roll(&[face]), ways / 6));
        table.session.undo();
    }
    all
}

fn ways_of_one(grade: Grade) -> [u32; 5] {
    let mut table = Table::running(&[grade, White]);
    let endings = endings(table.does(Action::Withdraw(1)).get_away(), 216);
    Pay::ALL.map(|pay| endings.iter().filter(|(take, _)| *take == [pay]).map(|(_, ways)| *ways as u32).sum())
}

#[test]
fn r9_one_white_die_ends_in_108_90_15_2_and_1_ways_of_216() {
    assert_eq!(Pay::ALL, [Hundred, StreetChange, SeriousCash, ZeroesWithStrings, CleanZeroes]);
    assert_eq!((ways_of_one(White), WAYS), ([108, 90, 15, 2, 1], 216));
}

#[test]
fn r9_the_odds_of_one_die_are_those_of_play() {
    for grade in Grade::ALL {
        assert_eq!(Pay::ALL.map(|pay| grade.ways_to(pay)), ways_of_one(grade), "{grade:?}");
    }
}

#[test]
fn r9_the_odds_of_a_pool_are_those_of_play_and_exact_where_they_are_certain() {
    let pools: [&[Grade]; 5] =
        [&[White, White], &[Red, White], &[Black, Black], &[Black, White, Red], &[Red, Red, Black]];
    for pool in pools {
        let (mut table, all) = (Table::rolling(pool), 216_u64.pow(pool.len() as u32));
        let (odds, endings) = (table.state().odds(), endings(&mut table, all));
        for pay in Pay::ALL {
            for count in 0..=pool.len() + 1 {
                let is_enough = |take: &[Pay]| take.iter().filter(|&&own| own >= pay).count() >= count;
                let ways: u64 =
                    endings.iter().filter(|(take, _)| is_enough(take)).map(|(_, ways)| ways).sum();
                let error = (odds.at_least(count, pay) - ways as f64 / all as f64).abs();
                let allowed = if ways == 0 || ways == all { 0.0 } else { 1e-12 };
                assert!(error <= allowed, "{count} of {pay:?} from {pool:?} is out by {error}");
            }
        }
    }
}

#[test]
fn r9_the_odds_are_shown_before_the_first_die_is_rolled() {
    let mut table = Table::running(&[White, White, White]);
    table.does(Action::Withdraw(0)).overcome_all().go_on().refuses(Action::RollPayoff(None), NotNow, 1);
    let line = |(name, chance): (String, f64)| format!("{name}: {}", chance_text(chance));
    assert_eq!(
        odds_lines(table.state()).into_iter().map(line).collect::<Vec<_>>(),
        [
            "Street change or better: 75.0%",
            "Serious cash or better: 16.0%",
            "Zeroes of either kind: 2.8%",
            "Clean zeroes: 0.9%",
            "Enough for 2 runners to retire: 25.0%"
        ]
    );
}

#[test]
fn r9_only_what_is_certain_shows_as_0_or_100_percent() {
    let shown = |pool: Vec<Grade>, count, pay| chance_text(Odds(pool).at_least(count, pay));
    assert_eq!(shown(vec![White; 60], 1, StreetChange), "over 99.9%");
    assert_eq!(shown(vec![White; 9], 9, CleanZeroes), "under 0.1%");
    assert_eq!(shown(vec![White, Red], 1, StreetChange), "100%");
    assert_eq!(shown(vec![], 1, Hundred), "0%");
}
