//! The gate, the grounds and the two kinds of cut.

use crate::table::*;

fn at_open_gate(hire: &str) -> Table {
    let mut table = Table::company(2);
    table.open_gate(hire).bring_to_gate(Company, hire);
    table
}

fn name(control: &str) -> Action {
    Action::GiveGrounds(Grounds::Control(id(control)))
}

#[test]
fn c33_the_gate_needs_a_process_clue_and_a_money_clue_on_that_hire() {
    for (suspect, records, is_met) in [
        (ADA, &[Record::Id, Record::Money][..], true),
        (ADA, &[Record::Device, Record::Money], true),
        (ADA, &[Record::Id, Record::Device, Record::Interview], false),
        (ADA, &[Record::Access, Record::Money], false),
        (ADA, &[], false),
        (CY, &Record::ON_FILE, false),
    ] {
        let mut table = Table::company(2);
        table.open_gate(BEN).reveal(suspect, records).bring_to_gate(Company, suspect);
        assert_eq!(table.state().check_gate().is_ok(), is_met, "{suspect} with {records:?}");
    }
}

#[test]
fn c33_with_the_gate_unmet_there_is_no_cut() {
    let mut table = Table::company(2);
    table.reveal(ADA, &[Record::Device]).bring_to_gate(Company, ADA);
    table.refuses(name("laptop"), Refusal::GateUnmet, 33);
    assert_eq!(table.go_on().call().outcome(), Some(CallOutcome::GateUnmet));
    table.go_on();
    assert_eq!((table.step(), table.state().gone.len()), (Step::Act(Company), 0));
}

#[test]
fn c34_a_cut_needs_a_control_that_would_have_stopped_the_hire_or_a_human_cost() {
    let mut table = at_open_gate(ADA);
    table.refuses(Action::Continue, Refusal::NotNow, 7);
    for idle in ["keys", "papers"] {
        table.refuses(name(idle), Refusal::WouldNotHaveStopped, 34);
    }
    for grounds in [name("laptop"), name("payee"), Action::GiveGrounds(Grounds::HumanCost)] {
        assert_eq!(at_open_gate(ADA).does(grounds).call().outcome(), Some(CallOutcome::OperatorCut));
    }
}

#[test]
fn c34_c41_approve_cut_is_no_action_and_never_rolls() {
    let mut table = Table::company(2);
    table.overrule(Change::SetRolls(Company, 0));
    table.overrule(Change::SetActions { side: Company, player: 3, left: 0 }).cut(Company, ADA);
    assert!(table.verdict().operator_cut);
    assert!(table.session.entries().iter().all(|entry| entry.draws == 0));
}

#[test]
fn c34_looks_alone_give_a_meeting_and_no_more() {
    let mut table = at_open_gate(ADA);
    assert_eq!(
        table.act(Action::GiveGrounds(Grounds::Looks)).call().outcome(),
        Some(CallOutcome::LooksAlone)
    );
    table.refuses(name("laptop"), Refusal::NotNow, 7);
    table.go_on();
    assert_eq!((table.step(), table.state().gone.len()), (Step::Act(Company), 0));
}

#[test]
fn c34_the_table_may_decline_to_cut_before_or_after_giving_grounds() {
    for table in [&mut at_open_gate(ADA), at_open_gate(ADA).act(name("payee"))] {
        assert_eq!(table.act(Action::Decline).call().outcome(), Some(CallOutcome::Declined));
        table.go_on();
        assert_eq!((table.step(), table.tracks()), (Step::Act(Company), (0, 1)));
    }
}

#[test]
fn c35_cutting_the_operator_freezes_payoff_and_cancels_the_rest_of_the_round() {
    let mut table = Table::at_turn(Mode::Both, 2, 1, Company);
    assert_eq!(
        table.set(Payoff, 4).cut(Company, ADA).step(),
        Step::Close(EndReason::OperatorCut, Page::Ending)
    );
    for action in [cell_roll(Relay, HIT), pull_log(BEN), call(Cell)] {
        table.refuses(action, Refusal::CaseOver, 37);
    }
    assert_eq!(table.tracks(), (3, 1));
}

#[test]
fn c36_a_wrongful_cut_in_stage_2_costs_2_drops_the_tier_and_ends_the_stage() {
    let mut table = Table::company(2);
    table.set_tier(Clean).set(Payoff, 4).cut(Company, BEN);
    assert_eq!((table.step(), table.tracks(), table.tier()), (Step::Transition, (3, 3), Noisy));
    assert_eq!(table.room().hires.iter().map(|card| card.is_gone).collect::<Vec<_>>(), [false, true, false]);
    table.go_on();
    assert_eq!((table.step(), table.place()), (Step::Reveal, (3, 1)));
}

#[test]
fn c36_waiting_rises_lapse_and_the_next_stage_has_its_full_allowances() {
    let mut table = Table::at_turn(Mode::Both, 2, 1, Company);
    table.does(pull_log(CY)).go_on().act(cover(Relay, Money, MISS)).does(cell_roll(Relay, HIT));
    let state = table.cut(Company, BEN).go_on().state();
    assert_eq!((state.tier, state.lookups_left(), state.rolls_left(Cell)), (Noisy, 3, 3));
    assert!(state.has_cover() && state.has_call(Company) && state.has_call(Cell));
}

#[test]
fn c36_the_hire_leaves_all_votes_reveals_and_clue_counts() {
    let mut table = Table::company(2);
    table.cut(Company, BEN).turn(3, 1, Company);
    for action in [pull_log(BEN), question(BEN, None), roll(VerifyId, hire(BEN), HIT)] {
        table.refuses(action, Refusal::HireGone, 36);
    }
    assert_eq!(table.reveal(ADA, &[Record::Id]).state().clue_leaders(), [id(ADA)]);
    table.act(call(Company)).refuses(Action::Count([2, 1, 0]), Refusal::HireGone, 36);
}

#[test]
fn c36_c37_a_wrongful_cut_in_stage_3_ends_the_case_with_the_operator_uncut() {
    let mut table = Table::company(3);
    assert_eq!(table.cut(Company, BEN).step(), Step::Close(EndReason::WrongfulInLastStage, Page::Ending));
    assert_eq!((table.verdict().operator_cut, table.tracks()), (false, (0, 3)));
}
