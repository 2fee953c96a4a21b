//! What the report says of a run.

use runsheet::documents::report::{Options, Report, compile};

use crate::table::*;

fn report(table: &Table, names: bool, spoilers: bool) -> Report {
    compile(&table.session, Options { names, spoilers, notes: spoilers })
}

fn exports(table: &Table, names: bool, spoilers: bool) -> [String; 3] {
    let report = report(table, names, spoilers);
    [report.to_html(), report.to_markdown(), report.to_json()]
}

/// Each row's cells, joined by bars.
fn rows(table: &Table, title: &str) -> Vec<String> {
    let listings = report(table, true, true).report_data.listings;
    let listing = listings.into_iter().find(|listing| listing.title == title).unwrap();
    listing.rows.iter().map(|row| row.join("|")).collect()
}

fn evening() -> Table {
    let mut table = Table::running(&[Black, White, Red, White]);
    table.all([face(1), plain(5), Action::HazardPay(Red), Action::Overcome(1), Action::Kill(CY)]);
    table.all([prize(BEX, Red), seed_bank(), face(6), Action::AbandonSideJob(0)]);
    table.all([Action::Overcome(0), Action::CallOff]).go_on().go_on().roll(&[6, 1, 4, 6]).go_on();
    table.all([give(0, ASH), give(1, BEX)]).go_on().does(RETIRE).go_on();
    table.all([Action::KeepRunning, buy("A van")]).go_on();
    table
}

#[test]
fn r4_r10_the_verdict_counts_the_take_the_obstacles_and_the_dead() {
    let verdict = report(&evening(), true, false).report_data.verdict.unwrap();
    assert_eq!(verdict.headline, "The crew came away with clean zeroes, serious cash and street change");
    assert_eq!(verdict.details, ["They overcame 2 of 7 dice in their way. Cy died."]);
}

#[test]
fn r3_r5_each_obstacle_has_the_colour_that_it_was_faced_with_and_each_move_its_sum() {
    let table = evening();
    assert_eq!(
        rows(&table, "Obstacles")[..3],
        [
            "The hothouse|Black|GM’s|Overcome",
            "The turnstile|White|Ash|Overcome",
            "The wardens|Red|Bex|Withdrawn"
        ]
    );
    assert_eq!(rows(&table, "Moves"), ["Ash|Dice 5, baseline gear +0: 5|Miss"]);
}

#[test]
fn r9_r11_r12_each_result_has_its_throws_and_each_runner_their_future() {
    let table = evening();
    assert_eq!(
        rows(&table, "The payoff"),
        ["Zeroes, no strings|Black 6|Ash", "Serious cash|White 6, then Red 4|Bex", "Street change|Red 1|Bex"]
    );
    assert_eq!(
        rows(&table, "What became of them"),
        [
            "Ash|clean zeroes|Retires to luxury, and enemies to match|",
            "Bex|serious cash and street change|Keeps running|A van",
            "Cy|nothing|Died|"
        ]
    );
}

#[test]
fn r4_the_chart_has_one_point_for_each_action_that_moved_dice() {
    let points = report(&evening(), true, false).report_data.chart.points;
    let pools: Vec<_> = points.into_iter().map(|point| point.values).collect();
    assert_eq!(pools, [[4, 0], [5, 0], [4, 1], [4, 2], [6, 2], [4, 2], [3, 3], [0, 3]]);
}

#[test]
fn without_spoilers_nothing_that_the_job_has_written_down_is_told() {
    let table = evening();
    for words in ["blighted", "turnstile", "hothouse", "wardens", "archivist", "seed bank"] {
        assert!(exports(&table, true, true).iter().all(|export| export.contains(words)), "{words}");
        assert!(exports(&table, true, false).iter().all(|export| !export.contains(words)), "{words}");
    }
}

#[test]
fn without_names_no_player_is_named_wherever_the_name_was_typed() {
    let typed = || "Priya's own".to_owned();
    let mut table = Table::hiring(&[White]);
    table.does(Action::Hire(Recruit::New { name: "Ash".to_owned(), trade: typed() }));
    table.does(answer("Priya Nair", ["Priya says so", "Nair knows", "priya"], White)).go_on();
    table.does(Action::Face { die: 0, hurdle: Some(Hurdle::Own(typed())) });
    table.does(Action::Prize { seat: ASH, grade: Red, what: typed() }).does(Action::CallOff);
    table.does(Action::Override(Change::AddUpgrade { runner: 0, upgrade: typed() }, typed()));
    table.go_on().go_on().roll(&[1]).go_on().go_on().all([Action::KeepRunning, Action::Buy(typed())]);
    assert!(exports(&table, true, true).iter().all(|export| export.contains("Priya Nair")));
    for export in exports(&table, false, true).map(|export| export.to_lowercase()) {
        assert!(!export.contains("priya") && !export.contains("nair"), "{export}");
    }
}

#[test]
fn r6_without_spoilers_a_prize_is_not_named() {
    assert_eq!(
        [true, false].map(|spoilers| report(&evening(), true, spoilers).to_json().contains("A watch")),
        [true, false]
    );
}

#[test]
fn an_obstacle_that_the_x_card_left_out_is_in_no_report_and_its_move_stands() {
    let mut table = Table::running(&[Black, White]);
    table.all([face(1), plain(5), Action::Face { die: 1, hurdle: Some(Hurdle::Own(String::new())) }]);
    assert!(exports(&table, true, true).iter().all(|export| !export.contains("turnstile")));
    assert!(table.state().last_move.is_some());
}
