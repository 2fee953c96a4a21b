//! Always in view: the two pools, and beside the step the crew and the opportunities.

use runsheet::engine::Game;
use runsheet::games::run::wording::{chance_text, pay_name};
use runsheet::games::run::{Action, DieView, MemberView, Pay, Run, Stage, State};

use super::{PRIZE, PlayContext, SIDE_JOBS};
use crate::ui::components::{Button, Tone, View, block, card, group, inline, tag, text, token};

pub fn view(context: &PlayContext) -> Vec<View> {
    let (state, room) = (context.state, Run::room_view(context.state));
    let obstacle = |(die, view): (usize, &DieView)| {
        let token = token(&view.token());
        if state.stage == Stage::Running {
            let name = format!("Face the {} die: {}", view.token().grade, view.title);
            context
                .closing_button("", Action::Face { die, hurdle: None })
                .holding(token)
                .named(name)
                .class("bare")
                .view()
        } else {
            token
        }
    };
    let job = state.job_pool().into_iter().zip(&room.job_pool).map(obstacle).collect();
    let won = room.payoff_pool.iter().map(|die| token(&die.token())).collect();
    let pools = views![
        (state.stage <= Stage::Running).then(|| pool("Job pool", job)),
        (state.stage <= Stage::Payoff).then(|| pool("Payoff pool", won)),
        take("", state).filter(|_| state.stage > Stage::Payoff)
    ];
    views![block("pools", pools)]
}

/// What the payoff has come to so far.
pub fn take(class: &str, state: &State) -> Option<View> {
    let result = |(_, pay): (usize, Pay)| {
        tag(if pay >= Pay::SeriousCash { Tone::Good } else { Tone::Plain }, pay_name(pay))
    };
    let results: Vec<View> = state.results().into_iter().map(result).collect();
    (!results.is_empty()).then(|| card(class, "The take", views![block("tags", results)]))
}

fn pool(name: &str, dice: Vec<View>) -> View {
    let empty = dice.is_empty().then(|| text("soft small", "Empty"));
    card("pool", name, views![group("tokens", name, views![dice, empty])])
}

pub fn side(context: &PlayContext) -> Vec<View> {
    let state = context.state;
    let member = |member: &MemberView| {
        let class = if member.is_dead { "label dead" } else { "label" };
        block("row", views![inline(class, &member.name), inline("soft small grow note", &member.note)])
    };
    let crew: Vec<View> = Run::room_view(state).crew.iter().map(member).collect();
    let is_running = state.stage == Stage::Running;
    let opportunities: Vec<Button> = [("A prize", PRIZE), ("Side jobs", SIDE_JOBS)]
        .map(|(label, panel)| context.console.panel_button(label, panel))
        .into();
    let zeroes = state.odds().at_least(1, Pay::ZeroesWithStrings);
    views![
        is_running.then(|| group("chips pairs", "Opportunities", views![opportunities])),
        (!crew.is_empty()).then(|| card("crew", "The crew", crew)),
        (is_running && zeroes > 0.0)
            .then(|| text("soft small", &format!("Chance of zeroes so far: {}", chance_text(zeroes)))),
    ]
}
