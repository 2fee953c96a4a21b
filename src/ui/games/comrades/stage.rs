//! The step on screen: what to say, what to enter, and the one primary button.

use runsheet::engine::Audience;
use runsheet::games::comrades::wording::{
    hire_name, item_text, roll_text, script, scripted_words, shift_text, side_name,
};
use runsheet::games::comrades::{Action, CallStep, Mode, Opening, Report, Seal, Shift, Side, Step};

use super::{PlayContext, call, close, hires, roll, turn};
use crate::ui::components::{Button, Role, View, block, card, chips, inline, reading, secret, steps, text};
use crate::ui::console::{Entry, HandOver, Panel, Scene};

const OPENING_STEPS: [&str; 4] = ["Welcome", "The case", "The chairs", "Dice and tracks"];
const CALL_STEPS: [&str; 4] = ["Fingers", "Meeting", "Gate", "Outcome"];

pub fn scene(context: &PlayContext) -> Scene {
    let state = context.state;
    let mut script = match state.step() {
        Step::Script(side, scripted) => scripted_words(state, side, scripted, context.picks.aim),
        _ => script(state, context.now),
    };
    let entry = match state.step() {
        Step::Opening(Opening::Case) => Entry::below(views![hires::introductions(state)]),
        Step::Picks => picks(context),
        Step::Discuss | Step::RoundEnd | Step::Transition => Entry::below(views![hires::board(state)]),
        Step::Nominate(side) => turn::nominate(context, side),
        Step::Act(side) => turn::act(context, side, &mut script),
        Step::Script(Side::Company, scripted) => {
            Entry { above: views![hires::overview(context)], ..roll::scripted(context, scripted) }
        }
        Step::Script(Side::Cell, scripted) => roll::scripted(context, scripted),
        Step::Report(report) => result(context, report),
        Step::Call(open) => call::entry(context, open),
        Step::Close(_, page) => close::entry(context, page),
        Step::Opening(_) | Step::Reveal => Entry::default(),
    };
    let changes = state.shifts_for(viewer(context)).into_iter().map(|shift| change(context, shift)).collect();
    entry.scene(
        views![progress(context)],
        script,
        changes,
        state.natural_action().and_then(|action| context.next(action)),
    )
}

pub fn viewer(context: &PlayContext) -> Audience {
    context.state.at_table().map_or(Audience::Room, |side| side.audience(context.state.setup.mode))
}

pub fn hand_over(context: &PlayContext) -> Option<HandOver> {
    let side = context.state.at_table().filter(|_| context.state.setup.mode == Mode::Both)?;
    Some(HandOver { to: side_name(side).0, away_from: side_name(side.other()).0 })
}

/// With both chairs, which table the IM is at and who may hear.
pub fn whereabouts(context: &PlayContext) -> Option<View> {
    (context.state.setup.mode == Mode::Both).then(|| match context.state.at_table() {
        Some(side) => {
            let words = format!(
                "At {}'s table. {} must not hear or see this.",
                side_name(side).0,
                side_name(side.other()).1
            );
            text(if side == Side::Company { "where company" } else { "where cell" }, &words)
        }
        None => text("where", "To both tables. Everyone may hear this."),
    })
}

fn progress(context: &PlayContext) -> Option<View> {
    let mode = context.state.setup.mode;
    let company = if mode.seats(Side::Company) { "Company acts" } else { "Company's move" };
    let round = [
        "Tier and event",
        "Discuss",
        company,
        if mode.seats(Side::Cell) { "Cell acts" } else { "The cell's move" },
        "End check",
    ];
    let (names, now): (&[&str], usize) = match context.state.step() {
        Step::Opening(part) => (&OPENING_STEPS, part as usize),
        Step::Reveal => (&round, 0),
        Step::Discuss => (&round, 1),
        Step::Nominate(side) | Step::Act(side) | Step::Script(side, _) => (&round, 2 + side as usize),
        Step::Report(report) => (&round, 2 + report.deed.verb.side() as usize),
        Step::RoundEnd => (&round, 4),
        Step::Call(call) => match call.step {
            CallStep::Count | CallStep::Recount { .. } => (&CALL_STEPS, 0),
            CallStep::Meeting => (&CALL_STEPS, 1),
            CallStep::Gate | CallStep::Approve => (&CALL_STEPS, 2),
            CallStep::Over(_) => (&CALL_STEPS, 3),
        },
        Step::Close(_, page) => (&close::STEPS, page as usize),
        Step::Picks | Step::Transition => return None,
    };
    Some(steps(names, now))
}

/// A marker's move, with its cause to say and its rule to tap.
fn change(context: &PlayContext, shift: Shift) -> View {
    let (words, rule) = shift_text(shift);
    let explain = context.console.panel_button(&rule.to_string(), Panel::Rules(Some(rule))).class("quiet");
    block("row shift", views![text("grow", &words), explain])
}

fn picks(context: &PlayContext) -> Entry {
    let state = context.state;
    let sealed = match state.setup.seal {
        Seal::Cell => {
            let pick = |hire: runsheet::engine::Id| {
                context
                    .button(&hire_name(&state.case, &hire), Action::Seal(hire.clone()))
                    .pressed(state.persona() == Some(&hire))
            };
            chips("fill tall", "The persona", state.hires_left().into_iter().map(pick).collect())
        }
        _ => text("title", &state.persona().map(|hire| hire_name(&state.case, hire)).unwrap_or_default()),
    };
    let label = match state.setup.seal {
        Seal::Cell => "the cell's pick of its persona",
        _ if state.setup.is_blind() => "the persona. Hand the tablet to the cell, and look away",
        _ => "the persona, to show the cell",
    };
    let waiting = state.persona().is_none().then(|| {
        Button::waiting("Tap their pick", "Open the violet card, and tap the hire that the cell picks.")
            .role(Role::Primary)
    });
    Entry {
        primary: waiting,
        ..Entry::below(views![hires::introductions(state), secret(label, views![sealed])])
    }
}

fn result(context: &PlayContext, report: &Report) -> Entry {
    let (state, case) = (context.state, &context.state.case);
    let thrown = report.roll.map(|roll| {
        let face = roll.face.map_or("!".to_owned(), |face| face.to_string());
        let (class, verdict) =
            if roll.success { ("card throw success", "Success") } else { ("card throw failure", "Failure") };
        block(class, reading(&face, 1, verdict, &roll_text(roll)))
    });
    let mut others = Vec::new();
    for (slot, own) in (0..).zip(&report.slots) {
        let pick = |item| context.button(&item_text(case, &item), Action::Pick { slot, item }).class("wordy");
        let buttons: Vec<Button> = state.alternatives(slot).into_iter().map(pick).collect();
        let title = if own.extra { "In place of the extra fact" } else { "In place of what the lot chose" };
        others.extend(
            (!buttons.is_empty()).then(|| block("stack tight", views![inline("label", title), buttons])),
        );
    }
    if others.is_empty() {
        others.push(text("", "There is nothing else that this could reveal."));
    }
    let named = state.rounds.last().and_then(|record| record.hops.last()).and_then(|hop| hop.named.as_ref());
    let control = |control: &runsheet::games::comrades::Control| {
        context
            .button(&case.fill(&control.name), Action::NameControl(control.id.clone()))
            .pressed(named == Some(&control.id))
    };
    let below = views![
        (!report.slots.is_empty())
            .then(|| secret("what else you could reveal, since the pick is yours", others)),
        (report.deed.verb.scores() && report.succeeded()).then(|| {
            let controls = views![chips("fill", "Their answer", case.controls.iter().map(control).collect())];
            // A player cell learns the Company's controls only by scouting them.
            match state.setup.mode.seats(Side::Cell) {
                true => secret("the Company's controls, to note their answer for the debrief", controls),
                false => card("", "Their answer, for the debrief (optional)", controls),
            }
        }),
    ];
    Entry { above: views![thrown], below, primary: None, ..Entry::default() }
}
