//! What is always in view: the tracks, the tier and what is left to spend. And beside it, the call.

use leptos::view;
use runsheet::games::comrades::wording::{hire_name, tier_name, timeline, verb_name};
use runsheet::games::comrades::{Action, Mode, Side, Step, Tier};

use super::{CALLERS, FILES, PlayContext, close, preparation};
use crate::ui::components::{Button, Erase, Tracker, View, block, card, chips, inline, pips, secret, text};

pub fn view(context: &PlayContext) -> Vec<View> {
    let (state, numbers) = (context.state, context.state.numbers());
    let marker = |class: &str, name: &str, cells: &[String], at: usize| {
        let tracker = view! { <Tracker name=name steps=cells.to_vec() at=at next=at /> };
        block(class, views![inline("label", name), tracker.erased()])
    };
    let cells: Vec<String> = (0..=numbers.track).map(|cell| cell.to_string()).collect();
    let tiers = Tier::ALL.map(|tier| format!("{} · {}", tier_name(tier), numbers.target(tier.band())));
    let tracks = views![
        marker("marker payoff", "Payoff", &cells, state.payoff().into()),
        marker("marker exposure", "Exposure", &cells, state.exposure.into()),
        marker("marker tier", "Tier", &tiers, state.tier as usize),
    ];
    views![card(
        "standing",
        "",
        views![block("markers", tracks), state.is_in_round().then(|| left_to_spend(context))]
    )]
}

/// With both chairs, a table's own counts show only at that table.
fn left_to_spend(context: &PlayContext) -> View {
    let (state, numbers, mode) = (context.state, context.state.numbers(), context.state.setup.mode);
    let line =
        |name: &str, left: u8, most: u8| block("row", views![inline("", name), pips(name, left, most)]);
    let side_line = |side: Side| {
        let (is_seated, is_here) = (mode.seats(side), mode.seats(side) && state.may_show(side));
        block(
            "",
            views![
                (mode != Mode::CompanyOnly).then(|| inline("label", ["Company", "Cell"][side as usize])),
                (side == Side::Company).then(|| line("Lookups", state.lookups_left(), numbers.lookups)),
                is_here.then(|| line("Rolls", state.rolls_left(side), numbers.rolls)),
                (is_here && side == Side::Cell).then(|| line("Cover", state.has_cover().into(), 1)),
                is_seated.then(|| line("Call", state.has_call(side).into(), 1)),
            ],
        )
    };
    let lines = views![side_line(Side::Company), mode.seats(Side::Cell).then(|| side_line(Side::Cell))];
    block("spend", lines)
}

pub fn side(context: &PlayContext) -> Vec<View> {
    let state = context.state;
    let files =
        chips("fill", "Reference", vec![context.console.panel_button("The files and the cut gate", FILES)]);
    if matches!(state.step(), Step::Close(..)) {
        return views![files, close::false_leads(state)];
    }
    let persona = state
        .persona()
        .filter(|_| !state.setup.is_blind())
        .map(|hire| secret("the persona", views![text("title", &hire_name(&state.case, hire))]));
    let coming_move = state
        .coming_move()
        .map(|verb| text("", &format!("Your scripted move this round is {}.", verb_name(verb))));
    views![
        stop_the_line(context),
        files,
        persona,
        secret(
            "the hop log and the tier's causes",
            views![coming_move, close::rounds(timeline(state).into_iter().rev().collect())]
        ),
        card("schedule", "", views![preparation::marks(state.numbers(), context.began())])
    ]
}

fn stop_the_line(context: &PlayContext) -> Button {
    let (state, numbers) = (context.state, context.state.numbers());
    let button = match state.setup.mode {
        Mode::Both => {
            let [company, cell] =
                Side::ALL.map(|first| context.refusal(&Action::Call { first, both: false }));
            context.console.panel_button("Stop the line", CALLERS).refused(cell.and(company))
        }
        Mode::CompanyOnly => {
            context.closing_button("Stop the line", Action::Call { first: Side::Company, both: false })
        }
        Mode::Comrades => {
            context.closing_button("Stop the line", Action::Call { first: Side::Cell, both: false })
        }
    };
    button
        .class("stop")
        .detail(&format!("Payoff −{}, Exposure +{}", numbers.call_payoff, numbers.call_exposure))
}
