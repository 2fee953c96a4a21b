//! The regulatory clocks, which run on story time (M10).

use crate::table::*;

fn hours_left(table: &Table, clock: &str) -> Option<i64> {
    table.clock(clock).map(|view| view.minutes_left / 60)
}

fn mark(clock: &str, mark: Mark) -> Action {
    Action::MarkClock(id(clock), mark)
}

#[test]
fn m10_clocks_show_story_hours_left_and_ignore_real_time() {
    let both = |table: &Table| ["day", "three-days"].map(|clock| hours_left(table, clock));
    let mut table = Table::new();
    assert_eq!(both(&table), [None, None]);
    assert_eq!(both(table.reach("alarm")), [Some(24), Some(72)]);
    assert_eq!(both(table.pass(600 * MINUTE)), [Some(24), Some(72)]);
    assert_eq!(both(table.reach("second")), [Some(1), Some(49)]);
    assert_eq!(both(table.reach("leak")), [Some(-3), Some(45)]);
}

#[test]
fn m10_a_clock_that_runs_out_moves_nothing_until_the_im_rules() {
    let mut table = Table::new();
    table.reach("leak").go_on().hear_news();
    assert_eq!(table.step(), Step::ClockDue(&id("day")));
    // The one step is the inject's own cost.
    assert_eq!((table.clock("day").unwrap().mark, table.board()), (None, [Steady, Steady, Strained]));
    table.act(mark("day", Mark::Met));
    assert_eq!(table.board(), [Steady, Steady, Strained]);
    assert_step!(table, Step::Between(_));
}

#[test]
fn m10_a_clock_is_not_overdue_on_the_stroke_of_its_deadline() {
    let mut table = Table::at_decision(3);
    assert_eq!(hours_left(&table, "day"), Some(0));
    assert_step!(table.take("free-three").hear_news(), Step::Between(_));
}

#[test]
fn m10_a_miss_costs_only_what_the_card_prints_and_only_once() {
    let mut table = Table::new();
    assert_eq!(table.reach("alarm").act(mark("three-days", Mark::Missed)).board(), [Steady; 3]);
    assert_eq!(table.act(mark("day", Mark::Missed)).board(), [Steady, Steady, Strained]);
    table.refuses(mark("day", Mark::Missed), Refusal::AlreadyMarked, 10);
    table.act(mark("day", Mark::Met)).act(mark("day", Mark::Missed));
    assert_eq!(table.board(), [Steady, Steady, Strained]);
}

#[test]
fn m10_a_clock_that_has_not_started_cannot_be_marked() {
    Table::at_decision(1).refuses(mark("filing", Mark::Met), Refusal::ClockNotRunning, 10);
}

#[test]
fn m10_an_option_that_files_in_time_meets_the_clock_and_the_im_may_differ() {
    let mut table = Table::at_choice();
    table.act(choose("file", None)).go_on();
    assert_eq!(["day", "three-days"].map(|clock| table.clock(clock).unwrap().mark), [Some(Mark::Met), None]);
    assert_eq!(table.act(mark("day", Mark::Missed)).clock("day").unwrap().mark, Some(Mark::Missed));
}

#[test]
fn m10_an_option_that_files_late_meets_nothing_and_story_time_never_goes_back() {
    let mut table = Table::new();
    table.reach("alarm").act(Action::Land(id("leak"))).go_on().act(Action::Land(id("triage"))).go_on();
    table.act(choose("file", None)).go_on();
    assert_eq!((table.clock("day").unwrap().mark, hours_left(&table, "day")), (None, Some(-3)));
}

#[test]
fn m10_a_skipped_inject_still_starts_its_clocks() {
    let mut table = Table::new();
    table.go_on().overrule(Change::SkipInject(id("alarm"))).reach("triage");
    assert_eq!(hours_left(&table, "day"), Some(23));
}

#[test]
fn m10_business_days_leave_out_the_weekend() {
    // The fourth business day after each day of the week, in calendar days.
    let week = [
        ("Monday", 4),
        ("Tuesday", 6),
        ("Wednesday", 6),
        ("Thursday", 6),
        ("Friday", 6),
        ("Saturday", 5),
        ("Sunday", 4),
    ];
    for (weekday, days) in week {
        let mut table = Table::playing(&CARD.replace("Thursday", weekday), |_| {});
        table.reach("triage").go_on().act(choose("disclose", None)).go_on();
        // From 10:00 to 17:30.
        assert_eq!(table.clock("filing").unwrap().minutes_left, days * 24 * 60 + 450, "{weekday}");
    }
}

#[test]
fn m10_business_days_count_from_the_day_that_the_clock_starts() {
    // Day 2 is a Friday and day 5 a Monday. Ten business days span two weekends.
    let card = CARD.replace("[\"disclose\"]", "[\"second\"]").replace("BusinessDays(4,", "BusinessDays(10,");
    let mut table = Table::playing(&card, |_| {});
    assert_eq!(hours_left(table.reach("second"), "filing"), Some(14 * 24 + 9));
    assert_eq!(hours_left(table.reach("fourth"), "filing"), Some(11 * 24 + 8));
}

#[test]
fn m10_hours_run_through_the_weekend() {
    // From 09:00 on Thursday to 09:00 on Monday.
    assert_eq!(hours_left(Table::new().reach("fourth"), "three-days"), Some(72 - 96));
}

#[test]
fn m10_a_clock_that_was_marked_met_still_costs_if_it_is_then_marked_missed() {
    let mut table = Table::at_choice();
    for mark in [Mark::Met, Mark::Missed] {
        table.act(Action::MarkClock(id("day"), mark));
    }
    assert_eq!(table.board(), [Steady, Steady, Strained]);
}
