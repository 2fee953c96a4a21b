//! Executive Decisions, from the menu to the vote (M11 to M15).

use crate::table::*;

#[test]
fn m11_a_game_has_three_decisions_though_the_menu_offers_four() {
    let mut table = Table::new();
    for (number, decision) in [(1, "one"), (2, "two"), (3, "three")] {
        assert_eq!(table.reach_decision(number).deliberation().decision, id(decision));
        assert_eq!(usize::from(table.state().decisions_used), number - 1);
    }
    table.reach("fourth").go_on();
    assert_eq!((table.state().deliberation(), table.state().decisions_used), (None, 3));
    table.refuses(Action::overriding(Change::SetDecisionsUsed(4)), Refusal::TooManyDecisions, 11);
}

#[test]
fn m11_any_three_of_the_menu_may_be_played() {
    let mut table = Table::at_decision(1);
    table.overrule(Change::SkipInject(id("second")));
    assert_eq!(table.reach_decision(3).deliberation().decision, id("four"));
}

#[test]
fn m11_only_what_the_open_decision_offers_can_be_proposed() {
    let mut table = Table::at_decision(1);
    for option in ["free-two", "note", "insider", "unknown"] {
        table.open_vote().refuses(vote(option, 4), Refusal::NotOnOffer, 11);
    }
    table.overrule(Change::AddCondition(id("map")));
    assert!(table.act(vote("insider", 4)).deliberation().has_carried());
}

#[test]
fn m11_one_seat_always_holds_the_decision_card() {
    let mut table = Table::of(5);
    assert_eq!(table.act(Action::HandCard(GeneralCounsel)).state().card_holder, GeneralCounsel);
    assert_eq!(table.act(Action::Leave(GeneralCounsel)).state().card_holder, Cio);
}

#[test]
fn m12_no_vote_opens_before_each_decisions_summary() {
    for (number, action) in [(1, vote("free", 4)), (2, vote("free-two", 4)), (2, hire(4))] {
        Table::at_decision(number).refuses(action, Refusal::SummaryFirst, 12);
    }
}

#[test]
fn m12_one_summary_serves_the_consultant_vote_and_the_reproposal() {
    let mut table = Table::at_decision(2);
    table.open_vote().act(vote("blunt", 2)).act(hire(2)).act(vote("blunt", 3));
    assert!(table.deliberation().has_carried());
}

#[test]
fn m12_switched_each_vote_needs_its_own_summary_on_the_same_timer() {
    let mut table = Table::with_rules(|rules| rules.summaries = Summaries::BeforeEachVote);
    table.reach_decision(2).open_vote().act(vote("blunt", 2)).pass(MINUTE);
    table.refuses(hire(3), Refusal::SummaryFirst, 12).go_on().act(hire(3)).hear_news();
    table.refuses(vote("blunt", 3), Refusal::SummaryFirst, 12).go_on();
    assert_eq!(table.timer(), Some(2 * MINUTE));
    assert!(table.act(vote("blunt", 3)).deliberation().has_carried());
}

#[test]
fn m12_switched_a_consultant_vote_after_the_last_proposal_needs_a_summary_too() {
    let mut table = Table::with_rules(|rules| rules.summaries = Summaries::BeforeEachVote);
    table.reach_decision(2).open_vote().act(vote("blunt", 2)).go_on().act(vote("blunt", 2));
    table.refuses(hire(3), Refusal::SummaryFirst, 12).go_on().act(hire(3));
    // Nothing is left to vote on, so no more summaries are asked for.
    assert_step!(table.hear_news(), Step::Vote(_));
}

#[test]
fn m13_the_order_is_summary_timer_triangle_vote_backing_stakes_roll_board() {
    let mut table = Table::at_decision(1);
    assert_eq!(table.timer(), None);
    table.refuses(Action::SetTriangle(triangle(3, 7, 2)), Refusal::SummaryFirst, 12);
    assert_step!(table.go_on(), Step::Triangle(_));
    assert_eq!(table.timer(), Some(3 * MINUTE));
    table.refuses(vote("gamble", 3), Refusal::TriangleFirst, 13);
    assert_step!(table.go_on(), Step::Vote(_));
    table.refuses(back(&[Ceo], None), Refusal::NothingToRoll, 21);
    assert_eq!(table.act(vote("gamble", 3)).attempt().step, AttemptStep::Backing(target(10)));
    table.refuses(vote("free", 4), Refusal::AlreadyCarried, 13);
    assert_eq!(table.act(back(&[Ceo], None)).attempt().step, AttemptStep::Stakes(target(10)));
    assert_eq!(table.act(die(15)).board(), [Steady; 3]);
    assert_eq!(table.go_on().board(), [Strained, Steady, Steady]);
}

#[test]
fn m13_each_decision_has_a_fresh_timer_that_runs_through_triangle_and_votes() {
    let mut table = Table::at_decision(1);
    table.go_on().pass(MINUTE).go_on().pass(MINUTE).act(vote("free", 0));
    assert_eq!(table.timer(), Some(MINUTE));
    assert_eq!(table.reach_decision(2).go_on().timer(), Some(3 * MINUTE));
}

#[test]
fn m13_the_table_may_change_the_timers_length_and_start_it_after_the_triangle() {
    let mut table = Table::with_rules(|rules| {
        rules.timer_seconds = 90;
        rules.timer_start = TimerStart::AfterTriangle;
    });
    assert_eq!(table.reach_decision(1).go_on().timer(), None);
    assert_eq!(table.go_on().timer(), Some(90 * SECOND));
}

#[test]
fn m13_the_timer_starts_even_if_an_overridden_vote_passes_over_the_triangle() {
    let mut table = Table::with_rules(|rules| rules.timer_start = TimerStart::AfterTriangle);
    table.reach_decision(1).overrule(Change::SetVote { ballot: ballot("free", 2), carried: false });
    assert_eq!(table.open_vote().timer(), Some(3 * MINUTE));
}

#[test]
fn m13_there_is_no_open_debate_unless_the_table_allows_it() {
    let (mut usual, mut open) = (Table::new(), Table::with_rules(|rules| rules.open_debate = true));
    assert!(!usual.state().rules.open_debate);
    assert_ne!(usual.open_vote().script().say, open.open_vote().script().say);
}

#[test]
fn m13_m15_m23_m26_a_card_may_set_its_own_defaults() {
    let defaults = "defaults: (timer_seconds: 120, reproposals: 2, shield_steps: 2, shield_decisions: 3, strengths: [Impact]),";
    let mut table =
        Table::playing(&CARD.replace("minutes: 60,", &format!("minutes: 60, {defaults}")), |_| {});
    table.open_vote();
    assert_eq!((table.timer(), table.deliberation().proposals_left), (Some(2 * MINUTE), 3));
    assert_eq!(table.state().rules.strengths.grade(Cio, Strength::Impact), Some(3));
    let shield = Held { condition: id("shield"), steps: 2, decisions: Some(3) };
    assert_eq!(table.take("apologise").state().conditions, [shield]);
}

#[test]
fn m14_an_option_carries_with_more_than_half_of_the_seats_whichever_they_are() {
    for (seats, needed) in [(4, 3), (5, 3), (6, 4), (7, 4), (8, 5)] {
        let mut table = Table::of(seats);
        assert_eq!(table.open_vote().state().seating.majority(), needed);
        for raised in 0..1u32 << seats {
            let hands =
                (0..seats).filter(|seat| raised >> seat & 1 == 1).map(|seat| Seat::ALL[seat]).collect();
            table.act(Action::Vote(Ballot { hands, ..ballot("free", 0) }));
            let carries = raised.count_ones() as usize >= needed;
            assert_eq!(table.deliberation().has_carried(), carries, "{raised:b} of {seats}");
            table.session.undo();
        }
    }
}

#[test]
fn m14_a_tied_vote_fails_and_leaves_the_im_nothing_to_break() {
    for seats in [4, 6, 8] {
        let mut table = Table::of(seats);
        table.open_vote().act(vote("costly", seats / 2));
        assert_step!(table, Step::Vote(open) if !open.votes[0].carried);
        table.refuses(Action::Continue, Refusal::NotNow, 1);
    }
}

#[test]
fn m14_a_seat_has_one_vote() {
    let mut table = Table::at_decision(1);
    table.open_vote().act(Action::Vote(Ballot { hands: vec![Ceo, Cfo, Ceo, Cfo], ..ballot("free", 0) }));
    assert_step!(table, Step::Vote(open) if open.votes[0].ballot.hands == [Ceo, Cfo]);
}

#[test]
fn m15_the_table_may_propose_once_more_by_default_or_as_often_as_it_agreed() {
    assert_eq!(Table::new().state().rules.reproposals, 1);
    for reproposals in 0..=3 {
        let mut table = Table::with_rules(|rules| rules.reproposals = reproposals);
        table.open_vote();
        for _ in 0..=reproposals {
            table.act(vote("free", 2));
        }
        table.refuses(vote("costly", 4), Refusal::NoProposalsLeft, 15);
    }
}

#[test]
fn m15_the_reproposal_may_be_the_same_option_or_another() {
    for option in ["free", "costly"] {
        let mut table = Table::at_decision(1);
        table.open_vote().act(vote("free", 2)).act(vote(option, 3));
        assert_eq!(table.attempt().option, Some(id(option)));
    }
}

#[test]
fn m15_switched_the_reproposal_must_differ_even_after_a_consultant_vote() {
    let mut table = Table::with_rules(|rules| rules.reproposal = Reproposal::MustDiffer);
    table.reach_decision(2).open_vote().act(vote("blunt", 2));
    table.refuses(vote("blunt", 3), Refusal::MustDiffer, 15).act(hire(0));
    table.refuses(vote("blunt", 3), Refusal::MustDiffer, 15);
    assert!(table.act(vote("invoice", 3)).deliberation().has_carried());
}

#[test]
fn m15_m16_a_reproposal_needs_time_on_the_timer() {
    let mut table = Table::at_decision(1);
    table.open_vote().act(vote("free", 2)).pass(3 * MINUTE).refuses(vote("free", 3), Refusal::TimeIsUp, 16);
}

#[test]
fn m15_after_a_second_failure_the_im_may_end_the_timer_or_let_it_run() {
    for wait in [0, 3 * MINUTE] {
        let mut table = Table::at_decision(1);
        table.open_vote().act(vote("free", 2)).refuses(Action::NoResolution, Refusal::TimeRemains, 16);
        table.act(vote("free", 2)).pass(wait);
        assert_eq!((table.timer(), table.state().decisions_used), (Some(3 * MINUTE - wait), 0));
        assert_eq!(table.act(Action::NoResolution).board(), [Serious, Steady, Steady]);
    }
}
