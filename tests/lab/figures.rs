//! Margins, seeds and comparisons.

use runsheet::engine::{Dice, Stream};
use runsheet::games::GAMES;
use runsheet::simulation::lab::{self, Mean, Share, decimal, side_by_side, thousands};

use crate::{BUILT_INS, study};

#[test]
fn margins_hold_the_true_value_about_19_times_in_20() {
    let mut dice = Dice::new(7, Stream::Game, 0);
    let (mut shares, mut means) = (0, 0);
    for _ in 0..2000 {
        let (mut share, mut mean) = (Share::default(), Mean::default());
        for face in (0..300).map(|_| dice.roll(6)) {
            share.add(face <= 2);
            mean.add(face);
        }
        let (share, mean) = (share.figure().unwrap(), mean.figure(6).unwrap());
        shares += u32::from((share.value - 100.0 / 3.0).abs() <= share.margin);
        means += u32::from((mean.value - 3.5).abs() <= mean.margin);
    }
    assert!(
        (1870..=1930).contains(&shares) && (1870..=1930).contains(&means),
        "{shares} and {means} of 2000"
    );
}

#[test]
fn what_never_happened_still_has_a_margin_and_no_games_give_no_figure() {
    let never = Share { count: 0, of: 100 }.figure().unwrap();
    assert_eq!((never.text(), never.doubt()), ("0.0%".to_owned(), "±2.6 of 100".to_owned()));
    assert_eq!((Share::default().figure(), Mean::default().figure(3)), (None, None));
}

#[test]
fn numbers_are_rounded_and_grouped() {
    assert_eq!(
        [decimal(0.05, 2), decimal(-1.0, 2), decimal(-0.001, 2), decimal(99.96, 1)],
        ["0.05", "−1.00", "0.00", "100.0"]
    );
    assert_eq!([999, 1000, 1_002_030].map(thousands), ["999", "1,000", "1,002,030"]);
}

#[test]
fn a_seed_gives_the_same_results_however_the_games_are_batched() {
    let plan = lab::Plan { games: 300, ..GAMES.lab_plan("management").unwrap() };
    let results = |plan: &lab::Plan, batch: u32| {
        let mut study = GAMES.study(BUILT_INS[0], plan).unwrap();
        while !study.is_done() {
            study.play(batch);
        }
        study.results()
    };
    assert_eq!(results(&plan, 7), results(&plan, u32::MAX));
    assert_eq!(results(&plan, 7).games, 300);
    assert_ne!(results(&plan, 7).charts, results(&lab::Plan { seed: 2, ..plan.clone() }, 7).charts);
}

#[test]
fn a_study_that_stops_before_its_first_game_has_only_exact_figures() {
    let results = GAMES.study(BUILT_INS[0], &GAMES.lab_plan("management").unwrap()).unwrap().results();
    let figures: Vec<_> =
        results.charts.iter().flat_map(|chart| &chart.rows).flat_map(|row| &row.figures).collect();
    assert!(
        !figures.is_empty()
            && figures.iter().all(|figure| figure.is_some_and(|figure| figure.sample.is_none()))
    );
}

#[test]
fn a_dial_that_is_set_leaves_out_its_other_settings() {
    let results = study(BUILT_INS[0], 100, &[("style", "sharp"), ("players", "6")]);
    let sizes = results.charts.iter().find(|chart| chart.key == "sizes").unwrap();
    assert_eq!(sizes.columns, ["Sharp", "All"]);
    assert_eq!(sizes.rows.iter().map(|row| &row.label).collect::<Vec<_>>(), ["6 players"]);
}

#[test]
fn two_versions_line_up_by_id_and_keep_what_only_one_has() {
    let second =
        BUILT_INS[0].replace("Go dark now", "Pull the plug").replace("\"file-dawn\"", "\"file-at-eight\"");
    let (first, second) = (study(BUILT_INS[0], 50, &[]), study(&second, 50, &[]));
    let pairs = side_by_side(&first, &second);
    let pair = |title: &str| {
        pairs.iter().find(|[chart, _]| chart.rows.iter().any(|row| row.label == title)).unwrap()
    };

    let [before, after] = pair("Go dark now");
    assert_eq!(
        (after.rows[0].label.as_str(), &after.rows[0].figures),
        ("Pull the plug", &before.rows[0].figures)
    );

    let has_figures = |chart: &lab::Chart, key: &str| chart.figure(key, "Success").is_some();
    let [before, after] = pair("Pay for a night's work");
    assert_eq!([has_figures(before, "file-dawn"), has_figures(after, "file-dawn")], [true, false]);
    assert_eq!([has_figures(before, "file-at-eight"), has_figures(after, "file-at-eight")], [false, true]);
}
