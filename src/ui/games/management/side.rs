//! Beside the step: the triangle during a vote, and otherwise the story's controls.

use runsheet::games::management::wording::{seat_name, seat_short, tip_text};
use runsheet::games::management::{Action, Change, MOST_DECISIONS, Pace, Step, Tip, Voice};

use super::{IMPROVISE, PREPARATION, PlayContext, RUNNING_ORDER, VOICES, triangle};
use crate::ui::components::{Button, View, block, card, chips, inline, text};

pub fn view(context: &PlayContext, pace: Pace) -> Vec<View> {
    let state = context.state;
    match state.step(context.now) {
        Step::Close(..) => views![decision_card(context), notes(context)],
        Step::Vote(_) | Step::TimeUp(_) | Step::Attempt(_) if state.deliberation().is_some() => {
            let reopen = matches!(state.step(context.now), Step::Vote(_))
                .then(|| context.worded(Action::ReopenTriangle));
            views![
                card("protects", "What the table protects", views![triangle::summary(context), reopen]),
                voices(context)
            ]
        }
        _ => views![story(context, pace), voices(context), decision_card(context)],
    }
}

fn story(context: &PlayContext, pace: Pace) -> View {
    let state = context.state;
    let skip = match state.next_inject() {
        Some(next) => {
            context.button("Skip next inject", Action::overriding(Change::SkipInject(next.id.clone())))
        }
        None => Button::waiting("Skip next inject", "No inject is left to skip."),
    };
    let holds_decision = state.next_inject().is_some_and(|next| state.decision_of(next).is_some());
    let panel = |label, panel| context.console.panel_button(label, panel);
    let buttons = vec![
        if holds_decision { skip.detail("and its decision") } else { skip },
        panel("Improvise", IMPROVISE),
        panel("Running order", RUNNING_ORDER),
        panel("Scenario notes", PREPARATION),
    ];
    let [name, advice, _] = tip_text(Tip::RunningLong);
    let warning = pace.running_long.then(|| text("banner small", &format!("{name}. {advice}")));
    card("", "The story", views![warning, chips("pairs", "The story", buttons)])
}

fn voices(context: &PlayContext) -> View {
    let button = |voice: Voice| {
        let (console, local) = (context.console.clone(), context.local.clone());
        let open = move || {
            local.update(|picks| picks.voice = Some(voice.seat));
            console.show(Some(VOICES));
        };
        let name = format!(
            "{}: {}'s lines{}",
            seat_short(voice.seat),
            seat_name(voice.seat),
            if voice.is_topical { ", with news" } else { "" }
        );
        Button::new(seat_short(voice.seat), open)
            .class(if voice.is_topical { "dotted" } else { "" })
            .named(name)
    };
    card(
        "",
        "Voices",
        views![chips("fill", "Voices", context.state.voices().into_iter().map(button).collect())],
    )
}

fn decision_card(context: &PlayContext) -> View {
    let (used, holder) = (context.state.decisions_used, seat_short(context.state.card_holder));
    let boxes = (0..MOST_DECISIONS)
        .map(|index| if index < used { inline("box ticked", "✓") } else { inline("box", "") });
    block(
        "card row",
        views![inline("grow small", &format!("Decision Card, with the {holder}")), boxes.collect::<Vec<_>>()],
    )
}

fn notes(context: &PlayContext) -> View {
    chips("fill", "The scenario", vec![context.console.panel_button("Scenario notes", PREPARATION)])
}
