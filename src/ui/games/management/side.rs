//! Beside the step: the triangle during a vote, and otherwise the story's controls.

use runsheet::games::management::wording::{seat_name, seat_short, tip_text};
use runsheet::games::management::{Action, Change, MOST_DECISIONS, Pace, Step, Tip, Voice};

use super::{IMPROVISE, PREPARATION, RUNNING_ORDER, Table, VOICES, triangle};
use crate::ui::components::{Button, View, block, card, chips, inline, text};

pub fn view(table: &Table, pace: Pace) -> Vec<View> {
    let state = table.state;
    match state.step(table.now) {
        Step::Close(..) => views![decision_card(table), notes(table)],
        Step::Vote(_) | Step::TimeUp(_) | Step::Attempt(_) if state.deliberation().is_some() => {
            let reopen =
                matches!(state.step(table.now), Step::Vote(_)).then(|| table.worded(Action::ReopenTriangle));
            views![
                card("protects", "What the table protects", views![triangle::summary(table), reopen]),
                voices(table)
            ]
        }
        _ => views![story(table, pace), voices(table), decision_card(table)],
    }
}

fn story(table: &Table, pace: Pace) -> View {
    let state = table.state;
    let skip = match state.next_inject() {
        Some(next) => {
            table.button("Skip next inject", Action::overriding(Change::SkipInject(next.id.clone())))
        }
        None => Button::waiting("Skip next inject", "No inject is left to skip."),
    };
    let holds_decision = state.next_inject().is_some_and(|next| state.decision_of(next).is_some());
    let sheet = |label, sheet| table.console.sheet_button(label, sheet);
    let buttons = vec![
        if holds_decision { skip.detail("and its decision") } else { skip },
        sheet("Improvise", IMPROVISE),
        sheet("Running order", RUNNING_ORDER),
        sheet("Scenario notes", PREPARATION),
    ];
    let [name, advice, _] = tip_text(Tip::RunningLong);
    let warning = pace.running_long.then(|| text("banner small", &format!("{name}. {advice}")));
    card("", "The story", views![warning, chips("pairs", "The story", buttons)])
}

fn voices(table: &Table) -> View {
    let button = |voice: Voice| {
        let (console, local) = (table.console.clone(), table.local.clone());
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
        views![chips("fill", "Voices", table.state.voices().into_iter().map(button).collect())],
    )
}

fn decision_card(table: &Table) -> View {
    let (used, holder) = (table.state.decisions_used, seat_short(table.state.card_holder));
    let boxes = (0..MOST_DECISIONS)
        .map(|index| if index < used { inline("box ticked", "✓") } else { inline("box", "") });
    block(
        "card row",
        views![inline("grow small", &format!("Decision Card, with the {holder}")), boxes.collect::<Vec<_>>()],
    )
}

fn notes(table: &Table) -> View {
    chips("fill", "The scenario", vec![table.console.sheet_button("Scenario notes", PREPARATION)])
}
