//! Payoff, Exposure and the hop log.

use crate::table::*;

fn isolate() -> Action {
    roll(Isolate, control("laptop"), HIT)
}

fn hold_payment() -> Action {
    roll(HoldPayment, control("payee"), HIT)
}

/// A true total of 10, at the cell's turn with both chairs.
fn past_the_top() -> Table {
    let mut table = Table::at_turn(Mode::Both, 2, 1, Cell);
    table.set(Payoff, 8).does(cell_roll(Relay, HIT)).does(cell_roll(Relay, HIT));
    table
}

#[test]
fn c13_each_scoring_verb_raises_payoff_by_1() {
    for verb in [UseKey, Relay, ForgeDoc, RouteWage, SwapPayee, CashOut] {
        assert_eq!(Table::cell(1).does(cell_roll(verb, HIT)).tracks(), (1, 0));
    }
}

#[test]
fn c13_the_control_that_the_table_names_is_kept_and_changes_nothing() {
    let name = || Action::NameControl(id("laptop"));
    let mut table = Table::cell(1);
    table.act(cell_roll(Relay, MISS)).refuses(name(), Refusal::NotNow, 7).go_on();
    let before = table.act(cell_roll(Relay, HIT)).room();
    table.refuses(Action::NameControl(id("moat")), Refusal::NotInCase, 3);
    assert_eq!(table.act(name()).room(), before);
    assert_eq!(table.go_on().state().rounds[0].hops[0].named, Some(id("laptop")));
}

#[test]
fn c14_each_closing_verb_lowers_payoff_by_1_and_its_control_stays_closed() {
    for (verb, closed) in [(Isolate, "laptop"), (HoldPayment, "payee"), (Scope, "keys"), (Review, "papers")] {
        let mut table = Table::company(1);
        assert_eq!(table.set(Payoff, 3).does(roll(verb, control(closed), HIT)).tracks(), (2, 0));
        assert_eq!(table.reach(3, 2).state().live, [id(closed)]);
    }
}

#[test]
fn c14_a_verb_closes_only_a_control_that_the_case_ties_to_it() {
    Table::company(1)
        .refuses(roll(Scope, control("papers"), HIT), Refusal::NotTiedToVerb(Scope), 14)
        .refuses(roll(Isolate, control("payee"), HIT), Refusal::NotTiedToVerb(Isolate), 14)
        .refuses(roll(Isolate, hire(ADA), HIT), Refusal::NeedsObject(Isolate), 15)
        .refuses(roll(HoldPayment, hire(ADA), HIT), Refusal::NeedsObject(HoldPayment), 15)
        .refuses(roll(VerifyId, control("papers"), HIT), Refusal::NeedsObject(VerifyId), 15);
}

#[test]
fn c14_c24_closing_a_control_again_still_counts() {
    let mut table = Table::company(1);
    assert_eq!(table.set(Payoff, 3).does(isolate()).does(isolate()).tracks(), (1, 1));
    assert_eq!(table.state().live, [id("laptop")]);
}

#[test]
fn c14_c24_closing_at_payoff_0_closes_the_control_and_costs_no_exposure() {
    let mut table = Table::company(1);
    assert_eq!(table.does(isolate()).does(hold_payment()).tracks(), (0, 0));
    assert_eq!(table.state().live, [id("laptop"), id("payee")]);
}

#[test]
fn c24_a_first_success_at_payoff_0_still_counts_as_the_first() {
    let mut table = Table::company(1);
    table.does(isolate()).go_on().does(play(HIT)).turn(1, 2, Company);
    assert_eq!(table.does(hold_payment()).tracks(), (0, 1));
}

#[test]
fn c24_each_closing_after_the_stages_first_costs_1() {
    let mut table = Table::company(1);
    table.set(Payoff, 6).does(isolate()).does(hold_payment()).turn(1, 2, Company);
    assert_eq!(table.does(isolate()).tracks(), (3, 2));
    assert_eq!(table.turn(2, 1, Company).does(isolate()).tracks(), (2, 2));
}

#[test]
fn c24_a_stage_in_which_the_cell_scored_and_nothing_was_closed_costs_1_at_its_end() {
    for (closing, scoring, exposure) in [(MISS, HIT, 1), (HIT, HIT, 0), (MISS, MISS, 0)] {
        let mut table = Table::at_turn(Mode::Both, 1, 1, Company);
        table.does(roll(Isolate, control("laptop"), closing)).go_on();
        table.does(cell_roll(Relay, scoring)).does(cell_roll(Relay, scoring));
        assert_eq!(table.reach(1, 2).round_end().tracks().1, 0);
        assert_eq!(table.go_on().tracks().1, exposure);
        assert_eq!(table.finish_case().tracks().1, exposure);
    }
}

#[test]
fn c24_a_control_closed_in_an_earlier_stage_does_not_spare_the_last() {
    let mut table = Table::at_turn(Mode::Both, 2, 1, Company);
    table.does(isolate()).turn(3, 2, Cell).does(cell_roll(CashOut, HIT));
    assert_eq!(table.finish_case().tracks(), (1, 1));
}

#[test]
fn c24_a_stage_that_a_cut_ended_takes_no_check() {
    for (cut, exposure) in [(ADA, 1), (BEN, 3)] {
        let mut table = Table::at_turn(Mode::Both, 2, 2, Cell);
        assert_eq!(table.does(cell_roll(Relay, HIT)).round_end().cut(Company, cut).tracks(), (0, exposure));
    }
}

#[test]
fn c24_exposure_stops_at_9_and_ends_nothing() {
    let mut table = Table::company(2);
    assert_eq!(table.set(Exposure, 8).cut(Company, BEN).reach(3, 2).tracks(), (0, 9));
}

#[test]
fn c18_payoff_shows_8_at_most_until_the_rounds_end_when_9_ends_the_case() {
    let mut table = past_the_top();
    assert_eq!((table.round_end().tracks().0, table.state().verdict()), (8, None));
    assert_eq!(table.go_on().step(), Step::Close(EndReason::PayoffReached, Page::Ending));
    assert_eq!(table.tracks(), (9, 0));
}

#[test]
fn c18_closing_can_still_bring_it_down() {
    let mut table = Table::company(1);
    table.set(Payoff, 9).does(isolate()).finish_round();
    assert_eq!((table.step(), table.tracks()), (Step::Reveal, (8, 0)));
}

#[test]
fn c18_c29_a_call_lowers_the_true_total_and_not_the_one_shown() {
    let fold = || Action::Count([0; 3]);
    let mut table = past_the_top();
    assert_step!(
        table.act(call(Company)).does(fold()).finish_round(),
        Step::Close(EndReason::PayoffReached, _)
    );
    let mut table = past_the_top();
    table.act(call(Company)).does(fold()).act(call(Cell)).does(fold()).finish_round();
    assert_eq!((table.step(), table.tracks()), (Step::Reveal, (8, 2)));
}

#[test]
fn c18_c35_c37_cutting_the_operator_beats_payoff_9_and_freezes_the_true_total_capped() {
    for (scores, frozen) in [(1, 8), (2, 9), (3, 9)] {
        let mut table = Table::at_turn(Mode::Both, 2, 1, Cell);
        table.set(Payoff, 8);
        for verb in &[Relay, UseKey, CashOut][..scores] {
            table.does(cell_roll(*verb, HIT));
        }
        assert_step!(table.round_end().cut(Company, ADA), Step::Close(EndReason::OperatorCut, _));
        assert_eq!((table.verdict().payoff, table.verdict().ending), (frozen, Ending::Costly));
    }
}

#[test]
fn c18_c36_payoff_9_is_still_tested_after_a_wrongful_cut() {
    let mut table = past_the_top();
    assert_step!(table.cut(Company, BEN), Step::Close(EndReason::PayoffReached, _));
    assert_eq!((table.tracks(), table.verdict().ending), ((9, 3), Ending::Breached));
}

#[test]
fn c13_c14_c24_c29_c36_a_case_may_change_every_step() {
    let steps = "numbers: (score: 4, close: 2, extra_close: 3, unchecked_stage: 2)";
    let mut table = Table::tuned(Mode::Both, steps);
    assert_eq!(table.turn(1, 1, Cell).does(cell_roll(Relay, HIT)).turn(2, 1, Company).tracks(), (4, 2));
    assert_eq!(table.does(isolate()).tracks(), (2, 2));
    assert_eq!(table.does(isolate()).tracks(), (0, 5));

    let mut table = Table::tuned(Mode::Both, "numbers: (call_payoff: 3, call_exposure: 2, wrongful: 4)");
    assert_eq!(table.reach(2, 1).set(Payoff, 5).cut(Company, BEN).tracks(), (2, 6));
}

#[test]
fn c18_a_case_may_change_the_tracks_length() {
    let mut table = Table::tuned(Mode::Both, "numbers: (track: 4)");
    assert_eq!(table.turn(1, 1, Cell).set(Payoff, 3).does(cell_roll(Relay, HIT)).tracks().0, 3);
    assert_eq!(table.finish_round().verdict().payoff, 4);
}

#[test]
fn c25_the_hop_log_fills_itself_with_what_the_cell_moved_in_each_round() {
    let hops = |table: &Table| -> Vec<(u8, u8, HopSource)> {
        let rounds = table.state().rounds.iter();
        rounds
            .flat_map(|own| own.hops.iter().map(|hop| (own.stage + 1, own.round + 1, hop.source.clone())))
            .collect()
    };
    let mut table = Table::cell(1);
    table.does(cell_roll(Relay, MISS)).does(cell_roll(Scout, HIT)).does(cell_roll(UseKey, HIT));
    table.turn(2, 2, Cell).act(cover(CashOut, Money, HIT)).does(cell_roll(CashOut, HIT));
    assert_eq!(hops(&table), [(1, 1, HopSource::Play(UseKey)), (2, 2, HopSource::Play(CashOut))]);
    assert_eq!(hops(Table::company(3).go_on().does(play(HIT))), [(3, 1, HopSource::Move(id("move-3-1")))]);
}

#[test]
fn c13_c14_c22_c24_every_change_of_a_marker_has_a_line_for_the_room_with_its_rule() {
    let markers = |table: &Table| [table.tracks().0, table.tracks().1, table.tier() as u8];
    let mut changes = [0; 3];
    for (seed, mode) in (0..60).zip(Mode::ALL.into_iter().cycle()) {
        let rise = if seed % 2 == 0 { TierRise::AtReveal } else { TierRise::AtOnce };
        let mut table = Table::playing(CASE, mode, seed, |setup| setup.tier_rise = rise);
        while table.state().verdict().is_none() {
            let mut told = markers(&table);
            table.act(table.any_action(|_| true));
            for event in table.last_events() {
                let Event::Shifted { shift, .. } = event else { continue };
                let lines = Comrades::describe(&table.state().case, &table.state().setup, event);
                let is_hidden = mode == Mode::Both && shift.from == shift.to;
                assert!(
                    lines
                        .iter()
                        .any(|line| (is_hidden || line.audience == Audience::Room) && line.rule.is_some())
                );
                assert_eq!(shift.from, told[shift.marker as usize]);
                told[shift.marker as usize] = shift.to;
                changes[shift.marker as usize] += 1;
            }
            assert_eq!(told, markers(&table), "{:?}", table.last_events());
        }
    }
    assert!(changes.iter().all(|&count| count > 0));
}
