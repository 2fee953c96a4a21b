//! What the report says of a day.

use runsheet::documents::report::{Options, compile};

use crate::table::*;

/// Each row's cells, joined by bars.
fn rows(table: &Table, title: &str, spoilers: bool) -> Option<Vec<String>> {
    let listings =
        compile(&table.session, Options { names: true, spoilers, notes: spoilers }).report_data.listings;
    let listing = listings.into_iter().find(|listing| listing.title == title)?;
    Some(listing.rows.iter().map(|row| row.join("|")).collect())
}

#[test]
fn f7_f8_each_policy_has_its_turn_and_its_result() {
    let mut table = Table::new();
    table.put_to_council(0, "Curfew", [For, For, For, Against, Against]);
    table.put_to_council(50, "Rations", [Against, Against, Abstain, For, For]).propose("Lamps");
    assert_eq!(
        rows(&table, "Policies and Decrees", false).unwrap(),
        [
            "1. Curfew|Docks|1|Decree, 3 to 2",
            "2. Rations|Docks|2|Failed, 2 to 4",
            "3. Lamps|Docks||Not put to a vote"
        ]
    );
}

#[test]
fn f11_f13_each_captain_has_their_turn_and_their_power() {
    let mut table = Table::in_briefing(1, |_, _| {});
    table.finish_briefing().does(Action::Confidence([true; 5])).minute(50).depose_for(ENGINEER);
    table.minute(200).overrides(Change::SetPost(SCIENTIST, Post::Captain));
    assert_eq!(
        rows(&table, "Captains", true).unwrap(),
        [
            "1|Garden|Began as Captain|2",
            "1|Garden|Stayed on|3",
            "2|Spires|Was elected|3",
            "4|Warrens|Was made Captain by Control|3"
        ]
    );
}

#[test]
fn f18_f20_the_digger_is_given_as_each_turn_left_it_even_one_with_no_action() {
    let mut table = Table::stacked(["GGGGG", "GGGGG", "GGGGG", "GGGGR"]);
    table.does(Action::MakeContact).start_up().does(Action::PutBack).deal().does(Action::PutBack);
    table.minute(50 + MANOEUVRING).does(Action::RepairInstead([0, 0, 0, 1]));
    assert_eq!(rows(&table, "The digger by turn", false), None);
    table.minute(250).does(Action::Continue);
    let sound = "5 / 0 / 0|5 / 0 / 0|5 / 0 / 0";
    assert_eq!(
        rows(&table, "The digger by turn", false).unwrap(),
        [
            format!("1|moved|{sound}|4 / 0 / 2|Limited Two Way"),
            format!("2|stayed for repairs|{sound}|4 / 0 / 1|One Way, no contact"),
            format!("3|did not try|{sound}|4 / 0 / 1|No signal"),
            format!("4|did not try|{sound}|4 / 0 / 1|Full Two Way, no contact"),
        ]
    );
    let report = compile(&table.session, Options { names: true, spoilers: false, notes: false });
    let points: Vec<_> =
        report.report_data.chart.points.iter().map(|point| (point.minute, point.values.clone())).collect();
    assert_eq!(points, [(7, vec![1, 2, 2]), (57, vec![1, 1, 1]), (107, vec![1, 1, 0]), (207, vec![1, 1, 3])]);
    assert!(!report.to_json().contains("Hush"));
}

#[test]
fn f15_a_start_up_that_spans_two_turns_is_reported_in_the_turn_that_began_it() {
    let mut table = Table::stacked(["GGGGG"; 4]);
    table
        .start_up()
        .minute(55)
        .does(Action::PutBack)
        .deal()
        .does(Action::PutBack)
        .minute(250)
        .does(Action::Continue);
    let rows = rows(&table, "The digger by turn", false).unwrap();
    assert!(rows[0].starts_with("1|moved|") && rows[1].starts_with("2|did not try|"), "{rows:?}");
}

#[test]
fn f5_news_that_the_x_card_left_out_is_in_no_log_or_report() {
    let (mut table, news) = (Table::new(), News::Own("A child is trapped.".to_owned()));
    table.does(Action::Queue(news.clone())).does(Action::Announce).overrides(Change::Drop(news));
    let report = compile(&table.session, Options::EVERYTHING).to_json();
    assert!(!report.contains("trapped") && !table.log(Audience::Facilitator).contains("trapped"));
}
