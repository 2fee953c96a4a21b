//! Hiring, the three questions and the first dice.

use crate::table::*;

#[test]
fn r1_each_runner_is_asked_the_three_questions_before_anything_else_happens() {
    let mut table = Table::hiring(&[Red]);
    table.refuses(Action::Continue, NobodyHired, 1).does(newcomer("Ash"));
    for question in ["your kind of runner?", "you in particular?", "keeps you in this life?"] {
        assert!(table.said().contains(question), "{question}");
    }
    table.refuses(Action::Continue, AnswersFirst, 1).refuses(newcomer("Bex"), AnswersFirst, 1);
    table.does(answer(" Priya ", ["Walls ", "I built them", "A debt"], White));
    let member = &table.state().crew[ASH];
    assert_eq!(member.answers, Some(["Walls", "I built them", "A debt"].map(str::to_owned)));
    assert_eq!((&*member.player, table.step()), ("Priya", Step::Hire));
}

#[test]
fn r1_a_player_may_bring_a_different_runner_and_one_who_returns_answers_again() {
    let mut first = Table::hiring(&[White]);
    first.all([newcomer("Ash"), answer("Priya", ["", "", "A debt"], White)]).go_on();
    first.does(Action::CallOff).go_on().does(Action::KeepRunning).go_on();

    let mut second = first.sequel();
    second.all([newcomer("Bex"), answer("Priya", [""; 3], Red)]).go_on().does(Action::CallOff).go_on();
    let runs: Vec<_> = second.roster().runners.into_iter().map(|runner| (runner.name, runner.runs)).collect();
    assert_eq!(runs, [("Ash".to_owned(), 1), ("Bex".to_owned(), 1)]);

    let mut third = second.sequel();
    third.does(known(0)).refuses(Action::Continue, AnswersFirst, 1).does(answer("Priya", [""; 3], Red));
    third.go_on().does(Action::CallOff).go_on();
    let ash = &third.roster().runners[0];
    assert_eq!((ash.runs, &*ash.tie), (2, "A debt"));
}

#[test]
fn r1_a_runner_has_a_name_of_their_own_and_is_hired_once() {
    let mut table = Table::hiring(&[Red, Red]);
    table.refuses(newcomer(" "), NeedsName, 1).refuses(newcomer(" ASH "), NameTaken, 1);
    table.refuses(known(0), AlreadyHired, 1).refuses(known(1), NoSuchRunner, 1);
}

#[test]
fn r1_r2_a_latecomer_joins_on_the_same_terms_while_fewer_than_eight_live() {
    let mut table = Table::running(&[White; 9]);
    table.refuses(newcomer("Ivy"), CrewFull, 1).all([Action::Kill(ASH), newcomer("Ivy")]);
    table.refuses(Action::Overcome(0), AnswersFirst, 1).does(answer("", [""; 3], Black));
    assert_eq!(table.job_pool()[8..], [White, Black]);
    table.does(Action::Kill(BEX)).get_away().refuses(newcomer("Jo"), NotNow, 1);
}

#[test]
fn r2_the_pool_starts_with_one_die_of_the_gms_choosing() {
    for grade in Grade::ALL {
        let mut table = Table::briefed(Roster::default(), 1);
        table.refuses(newcomer("Ash"), FirstDieFirst, 2).refuses(Action::Continue, FirstDieFirst, 2);
        table.does(Action::OpenPool(grade)).refuses(Action::OpenPool(grade), NotNow, 1);
        assert_eq!(table.job_pool(), [grade]);
    }
}

#[test]
fn r2_each_player_adds_one_die_after_answering_so_four_runners_make_five() {
    let mut table = Table::hiring(&[Black, White, Red, White]);
    table.does(newcomer("Dee"));
    assert_eq!(table.job_pool().len(), 4);
    table.does(answer("", [""; 3], Red)).refuses(answer("", [""; 3], Red), NotNow, 1).go_on();
    assert_eq!((table.job_pool(), table.payoff_pool()), (vec![White, White, Red, Red, Black], vec![]));
}

#[test]
fn r2_a_run_holds_sixty_dice_and_a_side_job_that_does_not_fit_adds_none() {
    let mut table = Table::running(&[White, White]);
    table.all(vec![side_job(Red, 3); 19]).refuses(side_job(Red, 2), TooManyDice, 2);
    table.does(prize(ASH, Red)).refuses(prize(ASH, Red), TooManyDice, 2);
    assert_eq!(table.state().dice.len(), 60);
}
