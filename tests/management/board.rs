//! The risk board, what Critical sets off, and how a decision's steps add up (M7 to M9, M30).

use crate::table::*;

#[test]
fn m7_every_risk_begins_steady_and_worsens_a_level_at_a_time_in_public() {
    for risk in [Security, Financial, Reputational] {
        let mut table = Table::new();
        assert_eq!(table.reach("alarm").board(), [Steady; 3]);
        for level in [Strained, Serious, Critical] {
            let mut expected = Board::default();
            expected[risk] = level;
            assert_eq!(table.act(bad_news(risk)).room().board, expected);
        }
    }
}

#[test]
fn m7_each_move_comes_with_its_reason_to_say_aloud() {
    let mut table = Table::new();
    table.reach("leak").go_on();
    let parts = vec![Part { cause: Cause::Cost, steps: 1 }];
    let moves = vec![Move { risk: Reputational, parts, from: Steady, to: Strained }];
    assert_eq!(table.news(), [News::Moved(Movement { source: Source::Inject(id("leak")), moves })]);
    assert!(matches!(table.script().moves.as_slice(), [(_, reasons)] if reasons.len() == 1));
}

#[test]
fn m8_a_critical_risk_is_announced_with_the_cards_consequence_before_play_goes_on() {
    let sights = [
        (Security, "The screens go dark."),
        (Financial, "The bank calls."),
        (Reputational, "Cameras arrive."),
    ];
    for (risk, sight) in sights {
        let mut table = Table::at_decision(1);
        table.set(risk, Serious).take("costly");
        assert!(table.news().contains(&News::Critical(risk)));
        assert!(matches!(table.script().alarms.as_slice(), [(_, seen)] if seen == sight));
        assert_eq!(table.state().natural_action(table.now()), Some(Action::Continue));
        table.refuses(Action::Land(id("second")), Refusal::CriticalUnannounced(risk), 8);
    }
}

#[test]
fn m8_a_risk_is_announced_each_time_that_it_reaches_critical_and_not_while_it_stays() {
    let is_announced = |table: &Table| table.news().contains(&News::Critical(Security));
    let mut table = Table::at_decision(1);
    assert!(!is_announced(table.set(Security, Serious)));
    assert!(is_announced(table.act(bad_news(Security))));
    assert!(!is_announced(table.go_on().act(bad_news(Security))));
    assert!(is_announced(table.set(Security, Serious).act(bad_news(Security))));
}

#[test]
fn m9_financial_reaching_critical_by_any_route_calls_the_board() {
    type Route = fn(&mut Table) -> &mut Table;
    let routes: [(&str, Route); 7] = [
        ("a stated cost", |table| table.take("costly")),
        ("an ordinary choice", |table| table.reach("triage").go_on().act(choose("spend", None)).go_on()),
        ("a starve", |table| table.with_triangle(2, 5, 5).take("free")),
        ("a complication", |table| table.carry("hard").roll(1)),
        ("the consultant", |table| table.reach_decision(2).open_vote().act(hire(3))),
        ("an inject", |table| table.reach("alarm").act(bad_news(Financial))),
        ("an override", |table| table.set(Financial, Critical)),
    ];
    for (name, route) in routes {
        let mut table = Table::new();
        route(table.set(Financial, Serious));
        assert_eq!(table.hear_news().step(), Step::BoardCall, "{name}");
    }
}

#[test]
fn m9_m10_a_missed_clock_can_call_the_board() {
    let mut table =
        Table::playing(&CARD.replace("miss_costs: (reputational: 1)", "miss_costs: (financial: 3)"), |_| {});
    table.reach("alarm").act(Action::MarkClock(id("day"), Mark::Missed));
    assert_eq!(table.hear_news().step(), Step::BoardCall);
}

#[test]
fn m9_play_waits_for_the_call_and_then_goes_on_where_it_was() {
    let mut table = Table::at_decision(1);
    table.open_vote().set(Financial, Critical).hear_news();
    table.refuses(vote("free", 4), Refusal::BoardCallFirst, 9);
    assert_step!(table.go_on(), Step::Vote(_));
    assert_eq!(table.board(), [Steady, Critical, Steady]);
}

#[test]
fn m9_the_board_calls_once_a_session() {
    let mut table = Table::at_decision(1);
    table.set(Financial, Critical).hear_news().go_on().set(Financial, Serious).act(bad_news(Financial));
    assert!(table.news().contains(&News::Critical(Financial)));
    assert_step!(table.hear_news(), Step::Summary(_));
}

#[test]
fn m9_the_other_risks_do_not_call_the_board() {
    let mut table = Table::at_decision(1);
    assert_step!(table.set(Security, Critical).set(Reputational, Critical).hear_news(), Step::Summary(_));
}

#[test]
fn m30_steps_are_summed_before_the_marker_moves() {
    // Taken one at a time, the cost would stop at Critical and the relief would end on Strained.
    let mut table = Table::at_decision(1);
    table.set(Security, Serious).take("trade");
    assert_eq!(table.parts(Security), [(Cause::Cost, 2), (Cause::Relief, -2)]);
    assert_eq!(table.state().board.security, Serious);
    assert!(!table.news().contains(&News::Critical(Security)));
}

#[test]
fn m30_the_marker_stops_at_steady_and_at_critical() {
    assert_eq!(Table::at_decision(1).take("trade").state().board.financial, Steady);
    let mut table = Table::at_decision(1);
    table.with_triangle(5, 5, 2).carry("tangle").roll(1);
    assert_eq!(table.parts(Reputational), [(Cause::Cost, 2), (Cause::Complication, 1), (Cause::Starve, 1)]);
    assert_eq!(table.state().board.reputational, Critical);
}

#[test]
fn m30_the_marker_moves_once_and_each_part_has_its_own_line() {
    let mut table = Table::at_decision(1);
    table.overrule(Change::AddCondition(id("shield"))).with_triangle(3, 2, 7).carry("tangle").roll(1);
    let parts = [
        (Cause::Cost, 2),
        (Cause::Complication, 1),
        (Cause::Shield, -1),
        (Cause::Cancelled(id("shield")), -1),
    ];
    assert_eq!(table.parts(Reputational), parts);
    assert!(matches!(table.moves(Reputational)[..], [Move { from: Steady, to: Strained, .. }]));

    let rules: Vec<u8> = table.last_lines().iter().filter_map(|line| line.rule).map(|rule| rule.1).collect();
    assert!(rules.windows(5).any(|lines| lines == [7, 21, 18, 26, 30]), "{rules:?}");
    let reasons: Vec<usize> = table.script().moves.iter().map(|(_, reasons)| reasons.len()).collect();
    assert_eq!(reasons, [1, 4]);
}

#[test]
fn m30_the_forecast_is_where_the_markers_then_land() {
    let mut table = Table::at_decision(1);
    let (scenario, laid) = (table.state().scenario.clone(), Some(triangle(2, 7, 3)));
    let forecast = |decision_option| {
        let board = table.state().forecast(decision_option, Outcome::Success, laid);
        Risk::ALL.map(|risk| board[risk])
    };
    let (bare, costly) = (forecast(None), forecast(scenario.decision_option(&id("costly"))));
    assert_eq!((bare, costly), ([Steady, Strained, Steady], [Steady, Serious, Strained]));
    assert_eq!(table.with_triangle(2, 7, 3).take("costly").board(), costly);
}

#[test]
fn m21_m30_an_options_net_steps_count_the_relief_that_comes_late() {
    let table = Table::new();
    let purge = table.state().scenario.decision_option(&id("purge")).unwrap();
    let steps = [Outcome::Success, Outcome::Failure].map(|outcome| table.state().net_steps(purge, outcome));
    assert_eq!(steps, [[-1, 0, 0], [1, 0, 0]]);
    assert_eq!(purge.complication.each().collect::<Vec<_>>(), [(Security, 2)]);
    assert_eq!([purge.costs, purge.relief].map(|steps| steps.is_none()), [true, false]);
}
