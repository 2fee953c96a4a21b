//! The sheets that steer the story: tips, voices, improvising and the running order.

use runsheet::games::management::wording::{clock_text, risk_name, seat_name, story_time_text, tip_text};
use runsheet::games::management::{Action, Change, ClockView, Fate, Improvised, Inject, Mark, Risk, Tip};

use super::PlayContext;
use crate::ui::components::{
    Button, Field, Tone, View, block, card, chips, form, inline, pick_one, say, secret, setting, tag, text,
};
use crate::ui::console::alternatives;

pub fn tips() -> Vec<View> {
    let tip = |tip: Tip| {
        let [name, advice, words] = tip_text(tip);
        block(
            "stack tight",
            views![
                block("", views![inline("label", &format!("{name}. ")), advice]),
                say("Say", &[words.to_owned()])
            ],
        )
    };
    Tip::ALL.into_iter().map(tip).collect()
}

pub fn voices(context: &PlayContext) -> Vec<View> {
    let voices = context.state.voices();
    let Some(voice) = voices.iter().find(|voice| Some(voice.seat) == context.picks.voice).or(voices.first())
    else {
        return Vec::new();
    };
    let tab = |seat| {
        Button::new(seat_name(seat), context.local.on_tap(move |picks| picks.voice = Some(seat)))
            .pressed(seat == voice.seat)
    };
    let seat = seat_name(voice.seat);
    let mut knowledge: Vec<View> =
        voice.facts.iter().map(|fact| block("", views![inline("label", "Fact: "), fact.as_str()])).collect();
    knowledge.extend(
        voice
            .advice
            .iter()
            .map(|advice| block("", views![inline("label", "Advice, if asked: "), advice.as_str()])),
    );
    let (role, speaker) = match (voice.is_played, voice.name.as_str()) {
        (true, _) => {
            ("A player holds this seat. Pass on the facts, and let them speak for themselves.", String::new())
        }
        (false, name) => (
            "You voice this seat. It gives facts, advice when asked, and pressure. It never votes, proposes, backs or rolls.",
            if name.is_empty() { format!("Say, as the {seat}") } else { format!("Say, as {name}, {seat}") },
        ),
    };
    views![
        chips("fill", "Voices", voices.iter().map(|voice| tab(voice.seat)).collect()),
        text("hint", role),
        voice.pressure.as_ref().map(|words| say(&speaker, std::slice::from_ref(words))),
        secret(&format!("what the {seat} knows"), knowledge),
    ]
}

pub fn improvise(context: &PlayContext) -> Vec<View> {
    let (scenario, cost) = (&context.state.scenario, context.picks.cost);
    let land = |label: &str, inject| context.closing_button(label, Action::Improvise { inject, cost });
    let spares: Vec<Button> = scenario
        .spares
        .iter()
        .map(|spare| land(&scenario.fill(&spare.title), Improvised::Spare(spare.id.clone())))
        .collect();
    let costs: Vec<&str> = ["Nothing"].into_iter().chain(Risk::ALL.map(risk_name)).collect();
    let set_cost = context
        .local
        .on_value(|picks, index: usize| picks.cost = index.checked_sub(1).map(|index| Risk::ALL[index]));
    let words = Field::new(
        "Your inject",
        "What happens? You can leave this empty.",
        &context.picks.words,
        context.local.on_value(|picks, words| picks.words = words),
    );
    views![
        text("hint", "Add an inject of your own at any point. The story then goes on from where it was."),
        card(
            "",
            "",
            views![setting(
                "It costs",
                "One step on that risk",
                pick_one("It costs", &costs, Some(cost.map_or(0, |risk| risk as usize + 1)), set_cost)
            )]
        ),
        (!spares.is_empty()).then(|| card(
            "",
            "Ready to read",
            views![chips("fill tall", "Spare injects", spares)]
        )),
        card(
            "",
            "In your own words",
            views![form(
                "row",
                views![words.view(), land("Land it", Improvised::Own(context.picks.words.trim().to_owned()))]
            )]
        ),
    ]
}

pub fn running_order(context: &PlayContext) -> Vec<View> {
    let state = context.state;
    let clocks: Vec<View> = state.clock_views().iter().map(|clock| clock_row(context, clock)).collect();
    let conditions =
        state.conditions.iter().filter_map(|held| state.scenario.condition(&held.condition)).map(
            |condition| {
                let view = state.condition_view(condition);
                block("", views![inline("label", &format!("{}. ", view.name)), view.effect.as_str()])
            },
        );
    let conditions: Vec<View> = conditions.collect();
    let ends = [Action::CallTime, Action::Declare { contained: true }, Action::Declare { contained: false }];
    views![
        secret(
            "the injects to come, to land or skip",
            state.scenario.injects.iter().map(|inject| inject_row(context, inject)).collect()
        ),
        (!clocks.is_empty()).then(|| card("", "Regulatory clocks, in story time", clocks)),
        (!conditions.is_empty()).then(|| card("", "Conditions in play", conditions)),
        card(
            "",
            "End the game",
            views![alternatives(ends.into_iter().map(|action| context.worded(action).view()).collect())]
        ),
    ]
}

fn clock_row(context: &PlayContext, clock: &ClockView) -> View {
    let mark = |label, mark| {
        context.button(label, Action::MarkClock(clock.id.clone(), mark)).pressed(clock.mark == Some(mark))
    };
    let note = format!("Due {}. {}", clock.due, clock.duty);
    setting(
        &format!("{}: {}", clock.name, clock_text(clock)),
        &note,
        chips("", &clock.name, vec![mark("Met", Mark::Met), mark("Missed", Mark::Missed)]),
    )
}

fn inject_row(context: &PlayContext, inject: &Inject) -> View {
    let (state, id) = (context.state, || inject.id.clone());
    let skip = || context.button("Skip", Action::overriding(Change::SkipInject(id())));
    let land_anyway = || context.closing_button("Land anyway", Action::overriding(Change::LandAnyway(id())));
    let controls = match state.fate(&inject.id) {
        Some(Fate::Landed) if state.open_inject() == Some(inject) => views![tag(Tone::Good, "now"), skip()],
        Some(Fate::Landed) => views![tag(Tone::Plain, "played")],
        Some(Fate::Skipped) => views![tag(Tone::Plain, "skipped"), land_anyway()],
        None if state.holds(&inject.when) => {
            views![context.closing_button("Land", Action::Land(id())), skip()]
        }
        None | Some(Fate::PassedOver) => views![tag(Tone::Plain, "another branch"), land_anyway()],
    };
    let kind = if inject.decision.is_some() {
        " · Executive Decision"
    } else if inject.choice.is_some() {
        " · choice"
    } else {
        ""
    };
    let note = format!("{} · {} min{kind}", story_time_text(&state.scenario, inject.at()), inject.minutes);
    setting(&state.scenario.fill(&inject.title), &note, block("row", controls))
}
