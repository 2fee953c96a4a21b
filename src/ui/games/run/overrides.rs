//! The Override sheet.

use runsheet::games::run::wording::{
    die_title, future_name, grade_name, outcome_name, pay_name, standing_name,
};
use runsheet::games::run::{Change, Die, Future, Grade, Outcome, Pay, Place, Runner, Stage, Standing};

use super::PlayContext;
use crate::ui::components::{Button, Field, View, block, card, chips, setting};
use crate::ui::console::{alternatives, break_button, session_clock};

pub fn panel(context: &PlayContext) -> Vec<View> {
    let state = context.state;
    let outcomes = state.last_move.as_ref().map(|made| {
        let outcome = |own: Outcome| {
            context.ruling(outcome_name(own), Change::SetOutcome(own)).pressed(own == made.outcome)
        };
        card("", "The last move", views![chips("compact", "The last move", Outcome::ALL.map(outcome).into())])
    });
    views![
        context.reason_field(),
        outcomes,
        (!state.dice.is_empty()).then(|| card("", "The dice", dice(context))),
        (!state.roster.is_empty()).then(|| card("", "The runners", runners(context))),
        card(
            "",
            "Time",
            views![session_clock(context.console), alternatives(views![break_button(context.console)])]
        ),
    ]
}

fn dice(context: &PlayContext) -> Vec<View> {
    let state = context.state;
    let chip = |(number, die): (usize, &Die)| {
        let place = match die.place {
            Place::Job => "Job pool",
            Place::Payoff => "Payoff pool",
            Place::Withdrawn => "Withdrawn",
            Place::Paid(pay) => pay_name(pay),
        };
        let label = format!("{}: {}", grade_name(die.grade), die_title(state, number));
        context
            .pick(&label, context.picks.ruled_die == Some(number), move |picks| {
                picks.ruled_die = Some(number)
            })
            .detail(place)
    };
    let add = |name: &str, is_won: bool| {
        let grade = |grade: Grade| context.ruling(grade_name(grade), Change::AddDie { grade, is_won });
        setting(name, "", chips("", name, Grade::ALL.map(grade).into()))
    };
    let picked =
        context.picks.ruled_die.and_then(|number| Some(die(context, number, state.dice.get(number)?)));
    views![
        chips("compact", "Which die", state.dice.iter().enumerate().map(chip).collect()),
        picked,
        (state.stage <= Stage::Running).then(|| add("Add to the job pool", false)),
        (state.stage <= Stage::Payoff).then(|| add("Add to the payoff pool", true)),
    ]
}

fn die(context: &PlayContext, number: usize, die: &Die) -> View {
    let state = context.state;
    let buttons: Vec<Button> = match die.pay() {
        Some(paid) => {
            let pays = Pay::ALL
                .map(|pay| context.ruling(pay_name(pay), Change::SetPay(number, pay)).pressed(pay == paid));
            let give = |seat: usize| {
                context.ruling(&format!("Give to {}", state.name(seat)), Change::Give { die: number, seat })
            };
            pays.into_iter().chain(state.survivors().into_iter().map(give)).collect()
        }
        None => {
            let grade = |grade: Grade| {
                context.ruling(grade_name(grade), Change::SetGrade(number, grade)).pressed(grade == die.grade)
            };
            let places = [
                ("To the job pool", Place::Job, Change::MoveDie { die: number, is_won: false }),
                ("To the payoff pool", Place::Payoff, Change::MoveDie { die: number, is_won: true }),
                ("Out of play", Place::Withdrawn, Change::RemoveDie(number)),
            ];
            let moves = places
                .into_iter()
                .filter(|own| own.1 != die.place)
                .map(|(label, _, change)| context.ruling(label, change));
            Grade::ALL.map(grade).into_iter().chain(moves).collect()
        }
    };
    chips("", "Change the die", buttons)
}

fn runners(context: &PlayContext) -> Vec<View> {
    let state = context.state;
    let chip = |(number, runner): (usize, &Runner)| {
        let standing = if runner.standing == Standing::Ready { "" } else { standing_name(runner.standing) };
        context
            .pick(&runner.name, context.picks.ruled_runner == Some(number), move |picks| {
                picks.ruled_runner = Some(number)
            })
            .detail(standing)
    };
    let picked = context
        .picks
        .ruled_runner
        .and_then(|number| Some(runner(context, number, state.roster.get(number)?)));
    views![chips("compact", "Which runner", state.roster.iter().enumerate().map(chip).collect()), picked]
}

fn runner(context: &PlayContext, runner: usize, panel: &Runner) -> Vec<View> {
    let (state, words) = (context.state, &context.picks.ruled_words);
    let seat = state.crew.iter().position(|member| member.runner == runner);
    let future = |seat: usize, future: Future| {
        context
            .ruling(future_name(future), Change::SetFuture(seat, future))
            .pressed(state.crew[seat].future == Some(future))
    };
    let futures = seat.filter(|&seat| state.stage == Stage::Futures && state.is_alive(seat));
    let removal = |(place, upgrade): (usize, &String)| {
        context.ruling(&format!("Remove: {upgrade}"), Change::RemoveUpgrade { runner, place })
    };
    let changes = views![
        seat.filter(|&seat| !state.is_alive(seat))
            .map(|seat| context.ruling("They live", Change::Revive(seat))),
        (panel.standing != Standing::Ready)
            .then(|| context.ruling("Bring back for hire", Change::Recall(runner))),
        futures.map(|seat| Vec::from(
            [Future::Retire, Future::KeepRunning, Future::LieLow].map(|own| future(seat, own))
        )),
        panel.upgrades.iter().enumerate().map(removal).collect::<Vec<_>>(),
    ];
    let (name, type_in) =
        ("A new name, or an upgrade", context.local.on_value(|picks, typed| picks.ruled_words = typed));
    let typed = views![
        Field::new(name, name, words, type_in).view(),
        context.ruling("Rename", Change::Rename { runner, name: words.clone() }),
        context.ruling("Add upgrade", Change::AddUpgrade { runner, upgrade: words.clone() }),
    ];
    views![alternatives(changes), block("row typing", typed)]
}
