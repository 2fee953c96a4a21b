//! The GM's die, and each player's runner, answers and die.

use runsheet::games::run::wording::{QUESTIONS, colour, runner_text, standing_name};
use runsheet::games::run::{Action, Recruit, Runner, Standing};

use super::{PlayContext, grades};
use crate::ui::components::{Button, Field, Role, View, card, chips, form, text};
use crate::ui::console::Entry;

pub fn first_die(context: &PlayContext) -> Entry {
    let dice = grades("Your die", &|label, grade| context.button(label, Action::OpenPool(grade)));
    let heart = context.state.job.heart().map(|heart| {
        text(
            "hint",
            &format!(
                "This job is written around a {} obstacle, which guards the target.",
                colour(heart.grade)
            ),
        )
    });
    let primary = heart.is_none().then(|| waiting("Open the pool", "Tap the colour of your die."));
    Entry { primary, ..Entry::below(views![card("", "Your die", views![dice]), heart]) }
}

pub fn recruits(context: &PlayContext) -> Vec<View> {
    let state = context.state;
    let known = |(number, runner): (usize, &Runner)| {
        let note = if runner.standing == Standing::Ready {
            runner_text(runner)
        } else {
            standing_name(runner.standing).to_owned()
        };
        context
            .closing_button(&runner.name, Action::Hire(Recruit::Known(number)))
            .detail(&note)
            .class("option")
    };
    let is_listed = |&(number, runner): &(usize, &Runner)| {
        !state.is_hired(number) && matches!(runner.standing, Standing::Ready | Standing::LyingLow)
    };
    let roster: Vec<Button> = state.roster.iter().enumerate().filter(is_listed).map(known).collect();
    let fresh = |(name, trade): (String, String)| {
        let hire = Action::Hire(Recruit::New { name: name.clone(), trade: trade.clone() });
        context.closing_button(&name, hire).detail(&trade).class("option")
    };
    let [name, trade] = context.picks.words.clone();
    let own = views![
        context.words(0, "Another runner’s name"),
        context.words(1, "Kind of runner"),
        context.closing_button("Hire", Action::Hire(Recruit::New { name, trade }))
    ];
    let ready_made = chips("options", "New runners", state.recruits().into_iter().map(fresh).collect());
    views![
        (!roster.is_empty()).then(|| card(
            "",
            "On the roster",
            views![chips("options", "On the roster", roster)]
        )),
        card("", "A new runner", views![ready_made, form("row typing", own)]),
    ]
}

/// Going on would leave a typed runner behind.
pub fn hire_typed(context: &PlayContext) -> Option<Button> {
    let [name, trade] = context.picks.words.clone();
    (!name.trim().is_empty())
        .then(|| context.primary("Add to the crew", Action::Hire(Recruit::New { name, trade })))
}

pub fn questions(context: &PlayContext, seat: usize) -> Entry {
    let runner = context.state.runner(seat).cloned().unwrap_or_default();
    let player = context.picks.player.clone().unwrap_or(runner.player);
    let answer = |label: &str, grade| {
        context.button(
            label,
            Action::Answer { player: player.clone(), answers: context.picks.answers.clone(), grade },
        )
    };
    let type_in = context.local.on_value(|picks, typed| picks.player = Some(typed));
    let question = |(slot, question): (usize, &'static str)| {
        let type_in = context.local.on_value(move |picks, typed| picks.answers[slot] = typed);
        Field::new(question, question, &context.picks.answers[slot], type_in).view()
    };
    let notes = views![
        Field::new("Played by", "Played by", &player, type_in).view(),
        QUESTIONS.into_iter().enumerate().map(question).collect::<Vec<_>>(),
    ];
    let below = views![
        (!runner.tie.is_empty())
            .then(|| text("hint", &format!("Last time, what kept them in was: {}", runner.tie))),
        card("", "Notes for the record (optional)", notes),
        card("", "Their die", views![grades("Their die", &answer)]),
    ];
    Entry {
        primary: Some(waiting("Add their die", "Tap the colour that the player chooses.")),
        ..Entry::below(below)
    }
}

pub fn waiting(label: &str, reason: &str) -> Button {
    Button::waiting(label, reason).role(Role::Primary)
}
