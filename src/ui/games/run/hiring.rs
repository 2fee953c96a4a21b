//! The GM's die, and each player's runner, answers and die.

use runsheet::games::run::wording::{QUESTIONS, colour, runner_text, standing_name};
use runsheet::games::run::{Action, Recruit, Runner, Standing};

use super::{Table, grades};
use crate::ui::components::{Button, Field, Role, View, block, card, chips, text};
use crate::ui::console::Entry;

pub fn first_die(table: &Table) -> Entry {
    let dice = grades("Your die", &|label, grade| table.button(label, Action::OpenPool(grade)));
    let heart = table.state.job.heart().map(|heart| {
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

pub fn recruits(table: &Table) -> Vec<View> {
    let state = table.state;
    let known = |(number, runner): (usize, &Runner)| {
        let note = if runner.standing == Standing::Ready {
            runner_text(runner)
        } else {
            standing_name(runner.standing).to_owned()
        };
        table.closing_button(&runner.name, Action::Hire(Recruit::Known(number))).detail(&note).class("option")
    };
    let is_listed = |&(number, runner): &(usize, &Runner)| {
        !state.is_hired(number) && matches!(runner.standing, Standing::Ready | Standing::LyingLow)
    };
    let roster: Vec<Button> = state.roster.iter().enumerate().filter(is_listed).map(known).collect();
    let fresh = |(name, trade): (String, String)| {
        let hire = Action::Hire(Recruit::New { name: name.clone(), trade: trade.clone() });
        table.closing_button(&name, hire).detail(&trade).class("option")
    };
    let [name, trade] = table.picks.words.clone();
    let own = views![
        table.words(0, "Another runner’s name"),
        table.words(1, "Kind of runner"),
        table.closing_button("Hire", Action::Hire(Recruit::New { name, trade }))
    ];
    let ready_made = chips("options", "New runners", state.recruits().into_iter().map(fresh).collect());
    views![
        (!roster.is_empty()).then(|| card(
            "",
            "On the roster",
            views![chips("options", "On the roster", roster)]
        )),
        card("", "A new runner", views![ready_made, block("row typing", own)]),
    ]
}

pub fn questions(table: &Table, seat: usize) -> Entry {
    let runner = table.state.runner(seat).cloned().unwrap_or_default();
    let player = table.picks.player.clone().unwrap_or(runner.player);
    let answer = |label: &str, grade| {
        table.button(
            label,
            Action::Answer { player: player.clone(), answers: table.picks.answers.clone(), grade },
        )
    };
    let type_in = table.local.on_value(|picks, typed| picks.player = Some(typed));
    let question = |(slot, question): (usize, &'static str)| {
        let type_in = table.local.on_value(move |picks, typed| picks.answers[slot] = typed);
        Field::new(question, question, &table.picks.answers[slot], type_in).view()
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
