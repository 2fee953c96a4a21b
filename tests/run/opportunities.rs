//! Hazard pay, personal prizes and side jobs.

use Action::{AbandonSideJob, FinishSideJob, HazardPay, Overcome};

use crate::table::*;

#[test]
fn r6_hazard_pay_follows_only_a_total_of_six_or_less() {
    let mut table = Table::running(&[Black, White]);
    table.refuses(HazardPay(Red), NoMiss, 6).does(plain(7)).refuses(HazardPay(Red), NoMiss, 6);
    table.does(throw(6, Gear::Street, false)).refuses(HazardPay(Red), NoMiss, 6);
    table.all([throw(7, Gear::Hampered, false), HazardPay(Red)]);
    assert_eq!(table.job_pool(), [White, Red, Black]);
}

#[test]
fn r6_each_miss_adds_one_die_of_any_colour_and_only_if_the_gm_wishes() {
    let mut table = Table::running(&[White, White]);
    table.all([face(0), plain(2), plain(6)]);
    assert_eq!(table.job_pool(), [White, White]);
    table.does(HazardPay(Black)).refuses(HazardPay(White), HazardPaid, 6);
    table.all([plain(6), HazardPay(White), plain(6), face(1)]).refuses(HazardPay(Red), NoMiss, 6);
    assert_eq!(table.job_pool(), [White, White, White, Black]);
}

#[test]
fn r6_a_miss_that_a_skill_softened_earns_a_die_that_pays_like_any_other() {
    let mut table = Table::running(&[White, White]);
    table.all([throw(4, Gear::Baseline, true), HazardPay(Red), Overcome(0), Overcome(1)]);
    table.refuses(Action::Continue, DiceLeft(1), 4).get_away().roll(&[1, 1, 4]).go_on().does(give(2, ASH));
    assert_eq!(table.cut(ASH), [SeriousCash]);
}

#[test]
fn r7_a_prize_goes_straight_to_the_payoff_pool_and_pays_its_runner_alone() {
    let mut table = Table::running(&[White, White, White]);
    table.does(prize(BEX, Red));
    assert_eq!((table.job_pool(), table.payoff_pool()), (vec![White; 3], vec![Red]));
    table.get_away().roll(&[1, 1, 1, 4]).go_on().refuses(give(3, ASH), Personal, 7);
    assert_eq!((table.cut(ASH), table.cut(BEX)), (vec![], vec![SeriousCash]));
}

#[test]
fn r7_any_die_that_a_prize_turns_into_is_theirs_too() {
    let mut table = Table::running(&[White, White, White]);
    table.all([prize(BEX, White), Action::CallOff]).go_on().go_on().roll(&[6, 6]);
    assert!(table.said().ends_with("black, and it is Bex’s alone."), "{}", table.said());
    table.roll(&[6]).go_on().refuses(give(3, ASH), Personal, 7);
    assert_eq!(table.cut(BEX), [CleanZeroes]);
}

#[test]
fn r8_a_side_job_is_optional() {
    let mut table = Table::running(&[Black, White]);
    assert_eq!(table.state().offers().len(), 1);
    assert_eq!(table.overcome_all().said(), "You go down with the compost.");
    assert_eq!(table.go_on().payoff_pool(), [White, Black]);
}

#[test]
fn r8_a_side_job_is_red_or_black_and_adds_one_to_three_dice_and_one_more_when_finished() {
    let mut table = Table::running(&[White, White]);
    table.refuses(side_job(White, 1), SideJobGrade, 8);
    table.refuses(side_job(Red, 0), SideJobDice, 8).refuses(side_job(Black, 4), SideJobDice, 8);
    for grade in [Red, Black] {
        for dice in 1..=3 {
            let mut table = Table::running(&[White, White]);
            table.does(Action::CallOff).does(side_job(grade, dice as u8));
            assert_eq!((table.job_pool(), table.payoff_pool()), (vec![grade; dice], vec![]));
            table.overcome_all().does(FinishSideJob(0)).refuses(FinishSideJob(0), NoSuchSideJob, 8);
            assert_eq!((table.job_pool(), table.payoff_pool()), (vec![], vec![grade; dice + 1]));
        }
    }
}

#[test]
fn r8_a_side_job_is_finished_only_once_its_dice_are_overcome_and_is_not_left_hanging() {
    let mut table = Table::running(&[White, White]);
    table.all([seed_bank(), Overcome(2)]).refuses(FinishSideJob(0), SideJobUnfinished, 8);
    table.overcome_all().refuses(Action::Continue, SideJobOpen, 8).does(AbandonSideJob(0)).go_on();
    assert_eq!(table.payoff_pool(), [White, White, Red, Red]);
}

#[test]
fn r4_r8_withdrawing_one_die_abandons_that_side_job_alone_and_what_it_won_stays_won() {
    let mut table = Table::running(&[White, White]);
    table.all([side_job(Red, 3), side_job(Black, 1), Overcome(2), Action::Withdraw(3)]);
    table.refuses(FinishSideJob(0), NoSuchSideJob, 8);
    assert_eq!((table.job_pool(), table.payoff_pool()), (vec![White, White, Black], vec![Red]));
    assert_eq!(table.all([Overcome(5), FinishSideJob(1)]).payoff_pool(), [Red, Black, Black]);
}

#[test]
fn r8_a_written_side_job_has_its_own_obstacles_and_is_taken_once() {
    let mut table = Table::running(&[White, White]);
    table.does(seed_bank()).refuses(seed_bank(), NoSuchSideJob, 8);
    assert_eq!([table.obstacle(2), table.obstacle(3)], [Some("archivist"), None]);
}

#[test]
fn r8_a_side_job_never_takes_the_heart_of_the_job() {
    let mut table = Table::running(&[White, White]);
    table.does(side_job(Black, 2)).refuses(recast(3, "hothouse"), WrongObstacle, 3);
    assert_eq!([table.obstacle(2), table.obstacle(3)], [Some("wasps"), None]);
}
