//! Containment, calling time, the verdict and the debrief (M27 to M29).

use crate::table::*;

const CONTAINED: Action = Action::Declare { contained: true };

fn pages(table: &mut Table) -> Vec<Page> {
    let mut pages = Vec::new();
    while let Step::Close(_, page) = table.hear_news().step() {
        pages.push(page);
        assert_eq!(table.session.status().finished, page == Page::Done);
        if page == Page::Done {
            break;
        }
        table.go_on();
    }
    pages
}

#[test]
fn m27_containment_waits_until_the_third_decision_has_resolved() {
    let mut table = Table::new();
    for (inject, option, left) in
        [("first", "free", 3), ("second", "free-two", 2), ("third", "free-three", 1)]
    {
        table.reach(inject).refuses(CONTAINED, Refusal::DecisionsRemain { left }, 27);
        table.carry(option).refuses(CONTAINED, Refusal::DecisionsRemain { left }, 27);
        table.refuses(Action::Declare { contained: false }, Refusal::DecisionsRemain { left }, 27).go_on();
    }
    assert_eq!(table.act(CONTAINED).state().ending(), Some(Ending::Contained));
}

#[test]
fn m27_the_last_decision_may_be_the_one_after_which_none_is_on_offer() {
    let mut table = Table::at_decision(2);
    table.take("free-two").overrule(Change::SkipInject(id("third")));
    table.refuses(CONTAINED, Refusal::DecisionsRemain { left: 1 }, 27);
    table.overrule(Change::SkipInject(id("fourth"))).act(CONTAINED);
    assert_eq!((table.state().ending(), table.state().decisions_used), (Some(Ending::Contained), 2));
}

#[test]
fn m27_the_game_ends_on_the_spot() {
    let mut table = Table::at_decision(3);
    assert_eq!(table.take("free-three").act(CONTAINED).step(), Step::Close(Ending::Contained, Page::Verdict));
    for action in [Action::Land(id("leak")), bad_news(Security), Action::CallTime, CONTAINED] {
        table.refuses(action, Refusal::GameOver, 27);
    }
}

#[test]
fn m27_containment_is_the_ims_judgement_whatever_the_card_advises() {
    for (security, advice, ending) in
        [(Serious, false, Ending::Contained), (Strained, true, Ending::NotContained)]
    {
        let mut table = Table::at_decision(3);
        assert_eq!(table.take("free-three").set(Security, security).state().looks_contained(), advice);
        assert_eq!(table.act(Action::Declare { contained: !advice }).state().ending(), Some(ending));
    }
}

#[test]
fn m28_the_im_may_call_time_at_any_point_and_it_costs_nothing() {
    let mut table = Table::new();
    table.with_triangle(2, 8, 2).carry("gamble").roll(10).reach_decision(2).with_triangle(2, 2, 8);
    table
        .act(hire(3))
        .take("blunt")
        .set(Financial, Critical)
        .play_until(|table| table.step() == Step::Containment);
    loop {
        let before = (table.board(), table.state().decisions_used);
        table.act(Action::CallTime);
        assert_eq!((table.board(), table.state().decisions_used), before);
        assert_eq!(table.hear_news().step(), Step::Close(Ending::TimeCalled, Page::Verdict));
        assert_eq!(table.timer(), None);
        while table.state().ending().is_some() {
            table.session.undo();
        }
        if table.session.position() == 0 {
            break;
        }
        table.session.undo();
    }
}

#[test]
fn m28_a_decision_in_progress_is_dropped_even_after_a_failed_roll() {
    let mut table = Table::at_decision(1);
    table.with_triangle(2, 8, 2).carry("gamble").throw(1).act(Action::CallTime);
    assert_eq!((table.board(), table.state().resolved.len(), table.holds("map")), ([Steady; 3], 0, false));
}

#[test]
fn m28_m29_the_verdict_is_containment_and_the_cost_read_off_the_board() {
    let verdict = |end: Action, security: Level| {
        let mut table = Table::at_decision(3);
        assert_eq!(wording::verdict(table.take("free-three").set(Security, security).state()), None);
        let (containment, cost) = wording::verdict(table.act(end).state()).unwrap();
        assert_eq!(cost, wording::board_text(table.state().board));
        assert!(!format!("{containment}{cost}").contains(|letter: char| letter.is_ascii_digit()), "no score");
        (containment, cost)
    };
    let (cheap, dear) = (verdict(CONTAINED, Steady), verdict(CONTAINED, Serious));
    assert!(cheap.0 == dear.0 && cheap.1 != dear.1);
    let [lost, called] =
        [Action::Declare { contained: false }, Action::CallTime].map(|end| verdict(end, Steady).0);
    assert!(cheap.0 != lost && cheap.0 != called && lost != called);
}

#[test]
fn m29_the_debrief_replays_each_decision_and_ends_on_the_lesson() {
    use Page::*;
    assert_eq!(pages(Table::new().act(Action::CallTime)), [Verdict, Questions, Lesson, Done]);
    let full = [Verdict, Replay(0), Replay(1), Replay(2), Questions, Lesson, Done];
    assert_eq!(pages(Table::at_decision(3).take("free-three").act(CONTAINED)), full);
}

#[test]
fn m29_the_debrief_may_be_short_but_is_never_skipped() {
    let mut table = Table::at_decision(3);
    table
        .refuses(Action::ShortenDebrief, Refusal::NotNow, 1)
        .act(Action::CallTime)
        .act(Action::ShortenDebrief);
    table.refuses(Action::ShortenDebrief, Refusal::DebriefNotSkipped, 29);
    table.refuses(Action::overriding(Change::SkipStep), Refusal::GameOver, 27);
    assert_eq!(pages(&mut table), [Page::Lesson, Page::Done]);
}

#[test]
fn m27_a_decision_counts_as_left_until_it_is_resolved_and_only_once() {
    let mut table = Table::at_decision(3);
    table.overrule(Change::SkipInject(id("fourth"))).overrule(Change::SetDecisionsUsed(0));
    assert_eq!(table.state().decisions_left(), 1);
    assert_eq!(table.take("free-three").state().decisions_left(), 0);
}

#[test]
fn m21_m27_the_advice_counts_a_late_result_that_will_land_before_the_verdict() {
    let mut table = Table::at_decision(3);
    table.overrule(Change::SkipInject(id("leak"))).overrule(Change::SkipInject(id("fourth")));
    table.carry("purge").roll(1).play_until(|table| table.step() == Step::Containment);
    assert_eq!((table.board()[0], table.state().natural_action(table.now())), (Serious, Some(CONTAINED)));
    assert!(table.script().hint.contains("late result"));
    assert_eq!(table.act(CONTAINED).board()[0], Strained);
}
