//! Each survivor retires, keeps running or lies low.

use runsheet::games::run::wording::retirement;
use runsheet::games::run::{Action, Future};

use super::PlayContext;
use super::hiring::waiting;
use crate::ui::components::{Button, card, chips, form, text};
use crate::ui::console::{Entry, alternatives};

pub fn entry(context: &PlayContext, seat: usize, future: Option<Future>) -> Entry {
    match future {
        None => choice(context, seat),
        Some(Future::KeepRunning) => upgrades(context, seat),
        Some(Future::Retire | Future::LieLow) => Entry::default(),
    }
}

fn choice(context: &PlayContext, seat: usize) -> Entry {
    let (state, has_answer) = (context.state, context.picks.has_answer);
    let best = state.cut(seat).first().copied().filter(|pay| pay.buys_retirement());
    let retiring = match best {
        Some(_) => format!("To {}", retirement(best)),
        None => "Needs street change or better".to_owned(),
    };
    let option =
        |label: &str, detail: &str, action| context.button(label, action).detail(detail).class("option");
    let options = vec![
        option("Retire", &retiring, Action::Retire { has_answer }),
        option("Keep running", "Buy upgrades, and keep the sheet", Action::KeepRunning),
        option("Lie low", "Spend it, and miss the next run", Action::LieLow),
    ];
    let tie = state
        .roster_after()
        .runners
        .get(state.crew[seat].runner)
        .map(|runner| runner.tie.clone())
        .unwrap_or_default();
    let answered = context.pick("They have found an answer to what keeps them in", has_answer, |picks| {
        picks.has_answer = !picks.has_answer
    });
    let below = views![
        best.map(|_| alternatives(views![answered.detail(&tie)])),
        chips("options", "What now", options)
    ];
    Entry { primary: Some(waiting("Go on", "Tap what the player chooses.")), ..Entry::below(below) }
}

fn upgrades(context: &PlayContext, seat: usize) -> Entry {
    let state = context.state;
    let owned = state.runner(seat).map(|runner| runner.upgrades.clone()).unwrap_or_default();
    let for_sale = state
        .job
        .upgrades
        .iter()
        .map(|upgrade| state.job.fill(upgrade))
        .filter(|upgrade| !owned.contains(upgrade));
    let for_sale: Vec<Button> = for_sale
        .map(|upgrade| context.button(&upgrade, Action::Buy(upgrade.clone())).class("wordy"))
        .collect();
    let own = views![
        context.words(0, "Another upgrade"),
        context.button("Buy", Action::Buy(context.picks.words[0].clone()))
    ];
    let shop = views![
        chips("", "For sale", for_sale),
        form("row typing", own),
        (!owned.is_empty()).then(|| text("small", &format!("On their sheet: {}", owned.join("; ")))),
    ];
    let hand_in = (!state.crew[seat].has_handed_in)
        .then(|| context.button("Hand the sheet in", Action::HandIn).detail("for anyone to take up"));
    let below = views![
        (!state.cut(seat).is_empty()).then(|| card("", "Upgrades: you judge what the cut covers", shop)),
        alternatives(views![hand_in])
    ];
    // Going on would leave a typed upgrade behind.
    let typed = Some(&context.picks.words[0]).filter(|typed| !typed.trim().is_empty());
    let primary = typed.map(|typed| context.primary("Add it to the sheet", Action::Buy(typed.clone())));
    Entry { primary, ..Entry::below(below) }
}
