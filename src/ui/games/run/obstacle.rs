//! An obstacle, the move against it, and what came of the move.

use runsheet::games::run::wording::{
    bonus_text, gear_name, grade_name, hurdle_title, outcome_name, runner_text, source_text, sum_text,
};
use runsheet::games::run::{Action, Die, Gear, Hurdle, Move, Obstacle, Outcome, State, Step};

use super::{PlayContext, RECAST, grades};
use crate::ui::components::{
    Button, Role, View, block, bullets, card, chips, faces, form, inline, secret, text, thrown,
};
use crate::ui::console::{Entry, alternatives};

const CLASSES: [&str; 5] = ["failure", "partial", "partial", "success", "success"];

/// With no die, the crew are between obstacles.
pub fn entry(context: &PlayContext, die: Option<usize>) -> Entry {
    let state = context.state;
    let mover = context.picks.seat.or(state.likely_mover());
    let mover = mover.filter(|_| context.picks.is_moving || (die.is_some() && state.last_move.is_none()));
    let open = |label: &str| Button::new(label, context.local.on_tap(|picks| picks.is_moving = true));
    let hidden = die.and_then(|die| state.obstacle(die)).filter(|obstacle| !obstacle.secret.is_blank());
    let hidden = hidden.map(|obstacle| {
        secret("what they can find out", views![text("", &state.job.reveal(&obstacle.secret))])
    });
    let natural = state.natural_action().filter(|_| mover.is_none());
    let primary = match (mover, &natural) {
        (Some(seat), _) => Some(context.button("Roll 2d6", action(context, seat, None))),
        (None, None) => Some(open("Make another move")),
        (None, Some(_)) => None,
    };
    let others = views![
        (primary.is_none() && state.likely_mover().is_some()).then(|| open("Make a move")),
        die.filter(|&die| natural != Some(Action::Overcome(die)))
            .map(|die| context.button("It is overcome", Action::Overcome(die))),
        die.map(|die| context.button("Withdraw it unpaid", Action::Withdraw(die))),
        die.map(|_| context.console.panel_button("Another obstacle", RECAST)),
        (die.is_none() && natural != Some(Action::CallOff))
            .then(|| context.button("Call off the run", Action::CallOff)),
    ];
    let hazard = (mover.is_none() && state.check_hazard_pay().is_ok()).then(|| {
        let dice = grades("Hazard pay", &|label, grade| context.button(label, Action::HazardPay(grade)));
        card("", "Hazard pay: add a die to the job pool, if you wish", views![dice])
    });
    let made = state.last_move.as_ref().filter(|_| mover.is_none());
    Entry {
        above: views![made.map(|made| result(context, made))],
        below: views![
            hidden,
            die.is_none().then(|| ahead(state)),
            hazard,
            mover.map(|seat| panel(context, seat)),
            alternatives(others)
        ],
        primary: primary.map(|button| button.role(Role::Primary)),
        ..Entry::default()
    }
}

fn ahead(state: &State) -> Vec<View> {
    let line = |die: usize| {
        let Die { grade, source, hurdle, .. } = &state.dice[die];
        format!(
            "{} ({}): {}",
            grade_name(*grade),
            source_text(state, *source),
            hurdle_title(&state.job, hurdle, *grade)
        )
    };
    let lines: Vec<String> = state.job_pool().into_iter().map(line).collect();
    views![
        text("hint", "Take the obstacles in order, or tap any die in the job pool."),
        secret("what each die stands for", views![bullets(&lines)])
    ]
}

fn action(context: &PlayContext, seat: usize, thrown: Option<u8>) -> Action {
    Action::Move { seat, gear: gear(context, seat), is_skilled: context.picks.is_skilled, thrown }
}

fn gear(context: &PlayContext, seat: usize) -> Gear {
    context.picks.gear.unwrap_or(context.state.likely_gear(seat))
}

fn panel(context: &PlayContext, seat: usize) -> View {
    let (gear, is_skilled) = (gear(context, seat), context.picks.is_skilled);
    let grade = |own: Gear| {
        context.pick(&format!("{} {}", gear_name(own), bonus_text(own)), own == gear, move |picks| {
            picks.gear = Some(own)
        })
    };
    let skill = context.pick("A skill fits", is_skilled, |picks| picks.is_skilled = !picks.is_skilled);
    let chance = |outcome: Outcome| {
        let ways = outcome.ways(gear, is_skilled);
        let name = ["Miss", "High cost", "At a cost", "Success", "Critical"][outcome as usize];
        (ways > 0).then(|| format!("{name} {}%", (ways * 100 + 18) / 36))
    };
    let sum = |sum: u8| {
        let outcome = Outcome::of(sum, gear, is_skilled);
        let button = context.button(&sum.to_string(), action(context, seat, Some(sum)));
        button.class(CLASSES[outcome as usize]).named(format!("{sum}: {}", outcome_name(outcome)))
    };
    let odds = Outcome::ALL.into_iter().filter_map(chance).collect::<Vec<_>>().join(" · ");
    let rows = views![
        block("row wrap", views![block("grow", views![context.survivors("Who moves", Some(seat))]), skill]),
        context
            .state
            .runner(seat)
            .filter(|runner| !runner.upgrades.is_empty())
            .map(|runner| text("small", &runner_text(runner))),
        chips("fill compact", "Gear", Gear::ALL.map(grade).into()),
        text("soft small", &format!("Tap what two real dice add up to. {odds}")),
        block("two-dice", views![faces(2..=12, sum)]),
    ];
    card("", "The move", rows)
}

fn result(context: &PlayContext, made: &Move) -> View {
    let faces = made.faces.map_or(vec![made.thrown], Vec::from);
    let words = views![inline("title", outcome_name(made.outcome)), inline("", &sum_text(made))];
    card(
        &format!("throw {}", CLASSES[made.outcome as usize]),
        "",
        views![thrown(&faces, context.console.session().position()), block("grow", words)],
    )
}

/// What else the die at hand could stand for.
pub fn recast(context: &PlayContext) -> Vec<View> {
    let state = context.state;
    let Step::Obstacle(die) = state.step() else {
        return views![text("soft", "The crew face no obstacle just now.")];
    };
    let face =
        |label: &str, hurdle| context.closing_button(label, Action::Face { die, hurdle: Some(hurdle) });
    let written = |obstacle: &Obstacle| {
        face(&state.job.fill(&obstacle.title), Hurdle::Written(obstacle.id.clone()))
            .detail(&state.job.fill(&obstacle.say))
            .class("option")
    };
    let spare = state.spare_obstacles(state.dice[die].grade, state.dice[die].source);
    let own = views![
        context.words(0, "What stands in their way (optional)"),
        face("Use my own", Hurdle::Own(context.picks.words[0].clone()))
    ];
    views![
        form("row typing", own),
        chips("stack", "Written obstacles", spare.into_iter().map(written).collect())
    ]
}
