//! Stopping the line: who calls, what it costs, the vote and the meeting.

use crate::table::*;

const FOLD: Action = Action::Count([0; 3]);

fn both_call(first: Side) -> Action {
    Action::Call { first, both: true }
}

fn ask(question: &str) -> Action {
    Action::Ask(Some(id(question)))
}

fn ask_all(table: &mut Table) -> &mut Table {
    table.act(ask("q-id")).act(ask("q-device")).does(ask("q-money"))
}

fn counting_answers(mode: Mode) -> Table {
    Table::with(mode, |setup| setup.meeting = MeetingAnswers::CountAsClues)
}

#[test]
fn c28_c30_the_cell_votes_alone_unless_both_chairs_are_played() {
    for (mode, caller, most) in [(Mode::Comrades, Cell, 3), (Mode::Both, Cell, 7), (Mode::Both, Company, 7)] {
        let mut table = Table::with(mode, |setup| setup.seat(Cell, 3));
        table.reach(1, 1).act(call(caller));
        table.refuses(Action::Count([most, 1, 0]), Refusal::TooManyFingers { most }, 31);
        assert_eq!(table.act(Action::Count([most, 0, 0])).call().suspect, Some(id(ADA)));
    }
}

#[test]
fn c28_on_the_cells_call_only_the_sole_clue_leader_is_cut() {
    for mode in [Mode::Comrades, Mode::Both] {
        for adas in [&[Record::Id, Record::Device][..], &[Record::Id, Record::Device, Record::Money]] {
            let mut table = Table::at_turn(mode, 2, 1, Cell);
            table.reveal(ADA, adas).open_gate(BEN).bring_to_gate(Cell, BEN);
            table.refuses(Action::GiveGrounds(Grounds::HumanCost), Refusal::NotClueLeader, 28);
            assert_eq!(table.go_on().call().outcome(), Some(CallOutcome::NotLeader));
        }
        let mut table = Table::at_turn(mode, 2, 1, Cell);
        assert_eq!(table.reveal(ADA, &[Record::Id]).cut(Cell, BEN).state().gone, [id(BEN)]);
    }
}

#[test]
fn c28_the_company_may_cut_a_hire_who_does_not_lead() {
    let mut table = Table::company(2);
    table.open_gate(BEN).reveal(BEN, &[Record::Id]).cut(Company, ADA);
    assert!(table.verdict().operator_cut);
}

#[test]
fn c28_c32_the_leader_is_counted_after_the_meeting() {
    let mut table = counting_answers(Mode::Comrades);
    table.turn(2, 1, Cell).open_gate(ADA).open_gate(BEN).act(call(Cell)).point_at(BEN);
    assert_eq!(ask_all(&mut table).state().check_gate(), Ok(()));
}

#[test]
fn c29_a_call_is_paid_at_once_and_payoff_stops_at_0() {
    for (payoff, after) in [(3, 2), (0, 0)] {
        assert_eq!(Table::company(1).set(Payoff, payoff).act(call(Company)).tracks(), (after, 1));
    }
}

#[test]
fn c29_each_table_has_one_call_a_stage_spent_even_if_nobody_is_accused() {
    let mut table = Table::at_turn(Mode::Both, 1, 1, Company);
    table.act(call(Company)).does(FOLD).reach(1, 2).refuses(call(Company), Refusal::CallSpent(Company), 29);
    table.refuses(both_call(Cell), Refusal::CallSpent(Company), 29).act(call(Cell)).does(FOLD);
    assert_eq!(table.reach(2, 1).act(call(Company)).tracks(), (0, 3));
}

#[test]
fn c29_a_call_can_come_at_any_step_of_a_round_and_play_goes_on_from_there() {
    for step in [Step::Reveal, Step::Discuss, Step::Act(Company), Step::Act(Cell), Step::RoundEnd] {
        let mut table = Table::new(Mode::Both);
        table.idle_until(|table| table.step() == step).act(call(Company));
        table.refuses(pull_log(ADA), Refusal::CallOpen, 29);
        assert_eq!(table.does(FOLD).step(), step);
    }
    for step in [Step::Opening(Opening::Rules), Step::Picks, Step::Transition] {
        let mut table = Table::new(Mode::Both);
        table.idle_until(|table| table.step() == step).refuses(call(Cell), Refusal::CallOutsideRound, 29);
    }
}

#[test]
fn c30_a_second_call_waits_and_is_paid_when_it_opens() {
    for first in Side::ALL {
        for calls in [vec![both_call(first)], vec![call(first), call(first.other())]] {
            let mut table = Table::at_turn(Mode::Both, 2, 1, Company);
            calls.into_iter().fold(table.set(Payoff, 5), Table::act);
            table.point_at(BEN).meet().go_on();
            assert_eq!((table.call().caller, table.tracks()), (first, (4, 1)));
            assert_eq!((table.go_on().call().caller, table.tracks()), (first.other(), (3, 2)));
            assert_eq!(table.does(FOLD).step(), Step::Act(Company));
        }
    }
}

#[test]
fn c30_a_cut_voids_the_second_call_which_costs_nothing() {
    for (cut, exposure) in [(ADA, 1), (BEN, 3)] {
        let mut table = Table::at_turn(Mode::Both, 2, 1, Company);
        table.set(Payoff, 5).open_gate(cut).act(both_call(Company)).point_at(cut).meet().approve();
        assert_eq!(table.call().voided, Some(Cell));
        assert_step!(table.go_on(), Step::Transition | Step::Close(..));
        assert_eq!((table.tracks(), table.state().calls.len()), ((4, exposure), 1));
    }
}

#[test]
fn c31_the_most_fingers_name_the_suspect_even_a_single_one() {
    for (fingers, suspect) in [([1, 2, 1], BEN), ([0, 0, 1], CY), ([3, 1, 0], ADA)] {
        let mut table = Table::company(1);
        let made = table.act(call(Company)).act(Action::Count(fingers)).call();
        assert_eq!((&made.suspect, &made.step), (&Some(id(suspect)), &CallStep::Meeting));
    }
}

#[test]
fn c31_a_tie_is_voted_again_by_those_who_pointed_and_they_may_change() {
    let mut table = Table::company(1);
    table.act(call(Company)).act(Action::Count([1, 1, 0]));
    assert_eq!(table.call().step, CallStep::Recount { pointers: 2, tied: vec![id(ADA), id(BEN)] });
    table.refuses(Action::Count([2, 1, 0]), Refusal::TooManyFingers { most: 2 }, 31);
    assert_eq!(table.act(Action::Count([0, 0, 2])).call().suspect, Some(id(CY)));
}

#[test]
fn c31_one_who_pointed_outside_the_tie_votes_again_too() {
    let mut table = Table::at_turn(Mode::Both, 1, 1, Company);
    assert_eq!(table.act(call(Company)).act(Action::Count([2, 1, 2])).state().voters(), Some(5));
}

#[test]
fn c31_a_second_tie_or_no_fingers_accuses_nobody() {
    for votes in [&[[2, 2, 0], [0, 2, 2]][..], &[[1, 1, 1], [0, 0, 0]], &[[0, 0, 0]]] {
        let mut table = Table::company(1);
        votes.iter().copied().map(Action::Count).fold(table.act(call(Company)), Table::act);
        assert_eq!((table.call().outcome(), &table.call().suspect), (Some(CallOutcome::NoAccusation), &None));
        assert_eq!((table.go_on().tracks(), table.state().has_call(Company)), ((0, 1), false));
    }
}

#[test]
fn c32_a_meeting_is_three_questions_on_id_device_and_payee_and_takes_no_lookups() {
    let mut table = Table::company(2);
    table.act(call(Company)).point_at(ADA).refuses(ask("q-money"), Refusal::WrongTopic, 32);
    assert_eq!(table.state().natural_action(), None);
    table.act(ask("q-unanswered")).refuses(ask("q-id"), Refusal::WrongTopic, 32).act(ask("q-device"));
    table.refuses(Action::Continue, Refusal::NotNow, 7).act(Action::Ask(None));
    table.refuses(ask("q-money"), Refusal::NotNow, 7);
    let replies: Vec<Reply> = table.call().answers.iter().map(|answer| answer.reply).collect();
    assert_eq!(replies, [Reply::NoLine, Reply::Line { as_persona: true }, Reply::NoLine]);
    assert_eq!(table.state().lookups_left(), 3);
}

#[test]
fn c32_the_answers_inform_and_do_not_count_toward_the_gate() {
    let mut table = Table::company(2);
    assert_eq!(ask_all(table.act(call(Company)).point_at(ADA)).state().check_gate(), Err(Refusal::GateUnmet));
    assert!(table.revealed(ADA).is_empty());
}

#[test]
fn c32_under_the_other_reading_an_answer_that_is_a_clue_counts() {
    for (suspect, clues, gate) in [(ADA, 3, Ok(())), (CY, 0, Err(Refusal::GateUnmet))] {
        let mut table = counting_answers(Mode::CompanyOnly);
        ask_all(table.reach(2, 1).act(call(Company)).point_at(suspect));
        assert_eq!((table.revealed(suspect).len(), table.state().check_gate()), (clues, gate));
    }
}

#[test]
fn c32_c33_a_stage_1_call_can_only_be_a_meeting_at_full_cost() {
    let mut table = counting_answers(Mode::CompanyOnly);
    ask_all(table.reach(1, 2).set(Payoff, 2).act(call(Company)).point_at(ADA));
    assert_eq!(table.call().answers[2].reply, Reply::NotOnFile);
    assert_eq!(table.go_on().call().outcome(), Some(CallOutcome::GateUnmet));
    assert_eq!((table.go_on().tracks(), table.state().has_call(Company)), ((1, 1), false));
}

#[test]
fn c35_only_one_call_waits_behind_an_open_one() {
    let mut table = Table::at_turn(Mode::Both, 1, 1, Company);
    let refusal = |table: &Table, action| table.session.check(&action, table.at).err();
    table.act(call(Company));
    assert_eq!(refusal(&table, Action::Call { first: Cell, both: true }), Some(Refusal::CallOpen));
    assert_eq!(refusal(table.act(call(Cell)), call(Cell)), Some(Refusal::CallOpen));
}
