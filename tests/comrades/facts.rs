//! What checks, questions and lookups find.

use crate::table::*;

fn reply(table: &Table) -> Reply {
    table.report().answer.as_ref().unwrap().reply
}

#[test]
fn c15_c41_a_success_reveals_one_fact_of_the_verbs_record() {
    for (verb, fact) in [
        (VerifyId, "ben-id"),
        (TraceDevice, "ben-device"),
        (Scope, "ben-access"),
        (Review, "ben-access"),
        (CheckPayee, "ben-money"),
    ] {
        let mut table = Table::company(2);
        table.set(Payoff, 3).does(roll(verb, hire(BEN), HIT));
        assert_eq!(table.revealed(BEN), [fact]);
        assert_eq!((table.revealed(ADA).len(), table.tracks()), (0, (3, 0)));
    }
    Table::company(1).refuses(roll(VerifyId, Object::None, HIT), Refusal::NeedsObject(VerifyId), 15);
}

#[test]
fn c15_the_lot_suggests_a_fact_and_the_im_picks() {
    let mut suggestions = Vec::new();
    for seed in 0..10 {
        let mut table = Table::playing(CASE, Mode::CompanyOnly, seed, |_| {});
        let suggested = table.turn(1, 1, Company).act(pull_log(BEN)).report().slots[0].item.clone().unwrap();
        let other = if suggested == id("ben-device") { "ben-access" } else { "ben-device" };
        for item in ["ben-id", "ben-false-device", "cy-device"] {
            table.refuses(Action::Pick { slot: 0, item: id(item) }, Refusal::NotHidden, 15);
        }
        assert_eq!(table.does(Action::Pick { slot: 0, item: id(other) }).revealed(BEN), [other]);
        suggestions.push(suggested);
    }
    assert!(suggestions.contains(&id("ben-device")) && suggestions.contains(&id("ben-access")));
}

#[test]
fn c15_a_money_check_in_stage_1_is_not_rolled_finds_nothing_and_costs_its_action() {
    let mut table = Table::company(1);
    let report = table.act(roll(CheckPayee, hire(ADA), MISS)).report();
    assert_eq!((report.roll, report.nothing_on_file), (None, true));
    assert!(table.go_on().revealed(ADA).is_empty());
    assert_eq!((table.state().actions_left(Company, 3), table.state().rolls_left(Company)), (1, 3));
}

#[test]
fn c15_with_no_such_fact_left_the_costs_stand() {
    let mut table = Table::company(1);
    table.does(roll(VerifyId, hire(BEN), HIT)).act(roll(VerifyId, hire(BEN), HIT));
    assert_eq!(table.report().slots, [Slot { extra: false, item: None }]);
    assert_eq!(table.go_on().revealed(BEN), ["ben-id"]);
    assert_eq!((table.state().actions_left(Company, 0), table.state().rolls_left(Company)), (0, 1));
}

#[test]
fn c15_c41_scout_finds_one_of_the_companys_controls_and_does_not_score() {
    let mut table = Table::cell(1);
    table.make_live("keys").act(cell_roll(Scout, HIT));
    if table.report().slots[0].item != Some(id("keys")) {
        table.act(Action::Pick { slot: 0, item: id("keys") });
    }
    assert_eq!(CellView::of(table.go_on().state()).controls, [("Keys".to_owned(), true)]);
    assert_eq!((table.reach(1, 2).tracks(), table.tier()), ((0, 0), Noisy));
}

#[test]
fn c16_a_failed_roll_reveals_nothing_and_moves_neither_track() {
    let mut table = Table::at_turn(Mode::Both, 1, 1, Company);
    table.set(Payoff, 3).does(roll(VerifyId, hire(ADA), MISS)).does(roll(Isolate, control("laptop"), MISS));
    table.go_on().does(cell_roll(Relay, MISS)).does(cell_roll(Scout, MISS));
    assert_eq!(table.tracks(), (3, 0));
    assert!(table.revealed(ADA).is_empty() && table.state().live.is_empty());
    assert!(CellView::of(table.state()).controls.is_empty());
}

#[test]
fn c19_each_hire_can_be_questioned_once_a_round() {
    let mut table = Table::company(1);
    table.does(question(ADA, None)).refuses(question(ADA, Some("q-id")), Refusal::AlreadyQuestioned, 19);
    table.does(question(BEN, None)).turn(1, 2, Company).does(question(ADA, None));
}

#[test]
fn c19_the_answer_comes_from_the_card_and_counts_if_it_is_a_clue() {
    for (asked, as_persona, revealed) in
        [(ADA, true, &["ada-false-id"][..]), (BEN, false, &["ben-id"]), (CY, false, &[])]
    {
        let mut table = Table::company(1);
        assert_eq!(reply(table.act(question(asked, Some("q-id")))), Reply::Line { as_persona });
        assert_eq!(table.go_on().revealed(asked), revealed);
    }
}

#[test]
fn c19_where_the_card_has_no_line_the_lookup_is_still_gone() {
    for asked in [None, Some("q-unanswered")] {
        let mut table = Table::company(1);
        assert_eq!(reply(table.act(question(ADA, asked))), Reply::NoLine);
        assert_eq!((table.go_on().revealed(ADA).len(), table.state().lookups_left()), (0, 2));
    }
}

#[test]
fn c15_c19_a_question_on_money_has_no_answer_until_stage_2() {
    let mut table = Table::company(1);
    assert_eq!(reply(table.act(question(BEN, Some("q-money")))), Reply::NotOnFile);
    assert!(table.go_on().revealed(BEN).is_empty());
    assert_eq!(table.turn(2, 1, Company).does(question(BEN, Some("q-money"))).revealed(BEN), ["ben-money"]);
}

#[test]
fn c20_probe_interview_is_hrs_and_takes_an_action_and_a_roll_but_no_lookup() {
    let mut table = Table::company(1);
    let by_secops = deed(Plan { player: 2, verb: ProbeInterview }, hire(ADA), Die::App);
    table.refuses(by_secops, Refusal::NotTheirVerb { role: SecOps, verb: ProbeInterview }, 41);
    assert!(table.does(roll(ProbeInterview, hire(ADA), 15)).revealed(ADA).is_empty());
    let state = table.state();
    assert_eq!((state.actions_left(Company, 0), state.rolls_left(Company), state.lookups_left()), (1, 2, 3));
}

#[test]
fn c20_c33_its_inconsistency_is_a_process_clue_for_the_gate_and_the_leader() {
    let mut table = Table::company(2);
    table.does(roll(ProbeInterview, hire(BEN), 16)).does(roll(ProbeInterview, hire(ADA), 16));
    assert!(table.revealed(BEN).is_empty());
    assert_eq!(table.revealed(ADA), ["ada-false-slip"]);
    assert_eq!(table.state().clue_leaders(), [id(ADA)]);
    table.reveal(ADA, &[Record::Money]).bring_to_gate(Company, ADA);
    assert_eq!(table.state().check_gate(), Ok(()));
}

#[test]
fn c21_a_lookup_at_clean_reveals_one_more_fact_on_that_hire_and_leaves_it_clean() {
    for lookup in [pull_log(BEN), question(BEN, Some("q-id"))] {
        for (tier, facts) in [(Noisy, 1), (Partial, 1), (Clean, 2)] {
            let mut table = Table::company(1);
            table.set_tier(tier).does(lookup.clone());
            assert_eq!(HIRES.map(|own| table.revealed(own).len()), [0, facts, 0]);
        }
        assert_eq!(Table::company(1).set_tier(Clean).does(lookup).reach(1, 2).tier(), Clean);
    }
    assert_eq!(Table::company(1).set_tier(Clean).does(roll(VerifyId, hire(BEN), HIT)).revealed(BEN).len(), 1);
}

#[test]
fn c21_the_extra_fact_is_never_money_in_stage_1() {
    for (stage, item) in [(1, None), (2, Some(id("ada-false-money")))] {
        let mut table = Table::company(stage);
        table.set_tier(Clean).reveal(ADA, &[Record::Id, Record::Device, Record::Access]);
        assert_eq!(table.act(question(ADA, None)).report().slots, [Slot { extra: true, item }]);
    }
}

#[test]
fn c19_only_the_verb_question_asks_and_only_what_the_case_lists() {
    let asking = Object::Question { hire: id(ADA), question: None };
    let mut table = Table::company(1);
    assert_eq!(
        table.session.check(&roll(VerifyId, asking, HIT), table.at),
        Err(Refusal::NeedsObject(VerifyId))
    );
    assert_eq!(table.session.check(&question(ADA, Some("q-none")), table.at), Err(Refusal::NotInCase));
    table.act(question(ADA, Some("q-id")));
}

#[test]
fn c16_the_cell_remembers_each_control_that_it_has_scouted() {
    let mut table = Table::cell(1);
    for control in ["keys", "payee"] {
        if table.act(cell_roll(Scout, HIT)).report().slots[0].item != Some(id(control)) {
            table.act(Action::Pick { slot: 0, item: id(control) });
        }
        table.go_on();
    }
    assert_eq!(
        CellView::of(table.state()).controls,
        [("Keys".to_owned(), false), ("Payee".to_owned(), false)]
    );
}

#[test]
fn c6_c19_an_answer_that_is_left_out_gives_no_clue() {
    let mut table = Table::company(1);
    let leaving_out = table.act(question(BEN, Some("q-id"))).state().leaving_out().unwrap();
    assert!(table.act(leaving_out).revealed(BEN).is_empty());
}
