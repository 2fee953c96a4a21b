//! What the suite needs to know about The Run.

use runsheet::engine::{Dice, Now, Script};
use runsheet::games::run::wording::{action_text, odds_lines, script};
use runsheet::games::run::{
    Action, Change, Future, Gear, Grade, Hurdle, Job, Outcome, Pay, Recruit, Roster, Run, Runner, Setup,
    Standing, State,
};

use crate::Conforms;
use crate::table::{id, maybe, one_in, pick};

impl Conforms for Run {
    const RULES: (char, u8) = ('R', 13);
    const SECRET_FIELDS: &[&str] = &["truth", "obstacles.secret"];

    /// The crew is hired in play, so set-ups differ in their rosters: none, a mixed one, and one with nobody ready.
    fn setups(_: &Job) -> Vec<Setup> {
        use Standing::*;
        let runner = |(&standing, name): (&Standing, &str)| Runner {
            name: name.to_owned(),
            trade: "Driver".to_owned(),
            player: "Ana".to_owned(),
            tie: "A debt".to_owned(),
            upgrades: vec!["A van".to_owned()],
            runs: if standing == Ready { u32::MAX } else { 1 },
            standing,
        };
        let rosters: [&[Standing]; 3] = [&[], &[Ready, LyingLow, Retired, Dead, Ready], &[Dead, LyingLow]];
        let names = ["Zoë", "<b>", "Runner 3", "Static", "Rook"];
        let roster = |standings: &[Standing]| standings.iter().zip(names).map(runner).collect();
        rosters.map(|standings| Setup { roster: Roster { runners: roster(standings) } }).into()
    }

    fn arbitrary_action(state: &State, dice: &mut Dice) -> Action {
        let (seat, die, grade) = (index(dice, state.crew.len()), index(dice, state.dice.len()), grade(dice));
        let side_job = index(dice, state.side_jobs.len());
        match dice.below(40) {
            0 => Action::Continue,
            1 => Action::OpenPool(grade),
            2 => Action::Hire(Recruit::Known(index(dice, state.roster.len()))),
            3 => Action::Hire(Recruit::New { name: words(dice), trade: words(dice) }),
            4 => Action::Answer { player: words(dice), answers: [(); 3].map(|()| words(dice)), grade },
            5 => Action::Face { die, hurdle: one_in(dice, 2).then(|| Hurdle::Own(words(dice))) },
            6 => {
                let obstacle = id(dice, state.job.obstacles.iter().map(|obstacle| &obstacle.id));
                Action::Face { die, hurdle: Some(Hurdle::Written(obstacle)) }
            }
            7 => Action::Move {
                seat,
                gear: pick(dice, &Gear::ALL),
                is_skilled: one_in(dice, 2),
                thrown: maybe(dice, &[0, 2, 6, 7, 12, u8::MAX]),
            },
            8 => Action::Overcome(die),
            9 => Action::Withdraw(die),
            10 => Action::CallOff,
            11 => Action::HazardPay(grade),
            12 => Action::Prize { seat, grade, what: words(dice) },
            13 | 14 => Action::TakeSideJob {
                written: one_in(dice, 2).then(|| id(dice, state.job.side_jobs.iter().map(|offer| &offer.id))),
                grade,
                dice: pick(dice, &[0, 1, 1, 2, 3, u8::MAX]),
            },
            15 => Action::FinishSideJob(side_job),
            16 => Action::AbandonSideJob(side_job),
            17 => Action::Kill(seat),
            18 => Action::RollPayoff(maybe(dice, &[0, 1, 4, 6, 6, u8::MAX])),
            19 => Action::Give { die, seat },
            20 => Action::Retire { has_answer: one_in(dice, 2) },
            21 => Action::KeepRunning,
            22 => Action::LieLow,
            23 => Action::Buy(words(dice)),
            24 => Action::HandIn,
            _ => Action::Override(change(state, dice), words(dice)),
        }
    }

    fn script(state: &State, _: Now) -> Script {
        script(state)
    }

    fn screen_text(state: &State, action: &Action, _: Now) -> Vec<String> {
        let natural = state.natural_action().map(|natural| action_text(state, &natural));
        let ahead = (odds_lines(state), state.recruits(), state.roster_after());
        vec![format!("{:?} {natural:?} {ahead:?}", script(state)), action_text(state, action)]
    }
}

fn change(state: &State, dice: &mut Dice) -> Change {
    let (seat, die) = (index(dice, state.crew.len()), index(dice, state.dice.len()));
    let runner = index(dice, state.roster.len());
    match dice.below(13) {
        0 => Change::AddDie { grade: grade(dice), is_won: one_in(dice, 2) },
        1 => Change::MoveDie { die, is_won: one_in(dice, 2) },
        2 => Change::RemoveDie(die),
        3 => Change::SetGrade(die, grade(dice)),
        4 => Change::SetOutcome(pick(dice, &Outcome::ALL)),
        5 => Change::SetPay(die, pick(dice, &Pay::ALL)),
        6 => Change::Give { die, seat },
        7 => Change::Revive(seat),
        8 => Change::SetFuture(seat, pick(dice, &[Future::Retire, Future::KeepRunning, Future::LieLow])),
        9 => Change::Recall(runner),
        10 => Change::Rename { runner, name: words(dice) },
        11 => Change::AddUpgrade { runner, upgrade: words(dice) },
        _ => Change::RemoveUpgrade { runner, place: index(dice, 1) },
    }
}

/// Mostly one of the `count`, and now and then past them.
fn index(dice: &mut Dice, count: usize) -> usize {
    if one_in(dice, 8) { pick(dice, &[count, usize::MAX]) } else { dice.below(count) }
}

fn grade(dice: &mut Dice) -> Grade {
    pick(dice, &Grade::ALL)
}

fn words(dice: &mut Dice) -> String {
    pick(dice, &["", " ", "A “borrowed” van", "<b>", " Zoë "]).to_owned()
}
