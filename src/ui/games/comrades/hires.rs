//! The three hires: their cards, what has been revealed about each, and the cut gate.

use runsheet::engine::count_of;
use runsheet::games::comrades::{
    CellView, CompanyView, Deed, FactView, FileView, HireCard, Object, Side, State, Verb,
};

use super::{FILES, PlayContext};
use crate::ui::components::{Button, Tone, View, block, bullets, card, chips, inline, secret, tag, text};

pub fn introductions(state: &State) -> View {
    let introduce = |hire: HireCard| {
        block(
            "card option",
            views![inline("label", &title(&hire)), inline("detail", &hire.job), text("small", &hire.card)],
        )
    };
    block("options", state.hire_cards().into_iter().map(introduce).collect())
}

/// Every revealed fact beside the gate, for when the table talks.
pub fn board(state: &State) -> Option<View> {
    let column = |hire: HireCard| {
        let file = state.file_view(&hire.id);
        let facts: Vec<View> = file.facts.iter().map(fact).collect();
        let card = facts.is_empty().then(|| inline("detail", &hire.card));
        let answers: Vec<View> = file.answers.iter().map(|answer| text("soft small", answer)).collect();
        block(
            "card option file",
            views![inline("label", &title(&hire)), gate(state, &hire, &file), card, facts, answers],
        )
    };
    state
        .may_show(Side::Company)
        .then(|| block("options", state.hire_cards().into_iter().map(column).collect()))
}

/// Each hire's latest finding and gate. A tap opens the whole files.
pub fn overview(context: &PlayContext) -> Option<View> {
    let state = context.state;
    let summary = |hire: HireCard| {
        let (console, file) = (context.console.clone(), state.file_view(&hire.id));
        let latest = file
            .facts
            .iter()
            .rfind(|fact| fact.is_clue)
            .or(file.facts.last())
            .map_or(hire.job.as_str(), |fact| &fact.text);
        Button::new(&title(&hire), move || console.show(Some(FILES)))
            .class("option hire")
            .detail(latest)
            .holding(gate(state, &hire, &file))
    };
    state
        .may_show(Side::Company)
        .then(|| chips("options", "The files", state.hire_cards().into_iter().map(summary).collect()))
}

pub fn pickable(context: &PlayContext, verb: Verb) -> View {
    let state = context.state;
    let pick = |hire: HireCard| {
        let id = hire.id.clone();
        let object = if verb == Verb::Question {
            Object::Question { hire: id.clone(), question: None }
        } else {
            Object::Hire(id.clone())
        };
        let refusal =
            state.check_object(&Deed { verb, object }).err().map(|refusal| context.notice(&refusal));
        let button = Button::new(
            &title(&hire),
            context.local.on_tap(move |picks| (picks.hire, picks.control) = (Some(id.clone()), None)),
        );
        let button = button.class("option hire").holding(gate(state, &hire, &state.file_view(&hire.id)));
        button.pressed(context.picks.hire.as_ref() == Some(&hire.id)).refused(refusal)
    };
    chips("options", "Hires", state.hire_cards().into_iter().map(pick).collect())
}

/// Everything that is known. With both chairs, the other table's knowledge stays covered.
pub fn files(context: &PlayContext) -> Vec<View> {
    let state = context.state;
    let company = CompanyView::of(state);
    let file = |(hire, file): (HireCard, &FileView)| {
        let facts: Vec<View> = file.facts.iter().map(fact).collect();
        let answers = (!file.answers.is_empty())
            .then(|| block("small", views![inline("label", "Answers"), bullets(&file.answers)]));
        let none = facts.is_empty().then(|| text("soft", "Nothing has been revealed yet."));
        let head = block(
            "row wrap",
            views![
                inline("label grow", &format!("{}, {}", title(&hire), hire.job)),
                gate(state, &hire, file)
            ],
        );
        block("card", views![head, text("soft small", &hire.card), none, facts, answers])
    };
    let mut known: Vec<View> = state.hire_cards().into_iter().zip(&company.files).map(file).collect();
    known.extend(
        (!company.live_controls.is_empty())
            .then(|| card("", "Live controls", views![bullets(&company.live_controls)])),
    );
    let scouted: Vec<String> = CellView::of(state)
        .controls
        .iter()
        .map(|(name, live)| format!("{name}: {}", if *live { "live" } else { "not live when scouted" }))
        .collect();
    let scouted =
        (!scouted.is_empty()).then(|| card("", "What the cell has scouted", views![bullets(&scouted)]));
    let shown = |side, label, views: Vec<View>| {
        if state.may_show(side) { views } else { views![secret(label, views)] }
    };
    views![
        shown(Side::Company, "what the Company knows", known),
        state.setup.mode.seats(Side::Cell).then(|| shown(Side::Cell, "what the cell knows", views![scouted])),
    ]
}

pub fn title(hire: &HireCard) -> String {
    format!("{} · {}", hire.number, hire.name)
}

/// Clues are counted only where a rule asks who leads on them (C27, C28).
pub fn gate(state: &State, hire: &HireCard, file: &FileView) -> View {
    let half = |name: &str, is_met: bool| {
        if is_met {
            tag(Tone::Good, &format!("✓ {name}"))
        } else {
            tag(Tone::Plain, &format!("○ {name}"))
        }
    };
    let clues = file.facts.iter().filter(|fact| fact.is_clue).count();
    let tags = match hire.is_gone {
        true => views![tag(Tone::Bad, "Cut")],
        false => views![
            half("Process", file.has_process_clue),
            half("Money", file.has_money_clue),
            (clues > 0 && state.setup.mode.seats(Side::Cell))
                .then(|| inline("soft count", &count_of(clues, "clue")))
        ],
    };
    block("tags", tags)
}

pub fn fact(fact: &FactView) -> View {
    let kind =
        fact.is_clue.then(|| tag(Tone::Bad, if fact.is_money { "money clue" } else { "process clue" }));
    block("", views![fact.text.as_str(), " ", kind])
}
