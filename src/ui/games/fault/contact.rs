//! Between the digger and the city: the signal, letters, EVA, transfers, and Control's private log.

use runsheet::games::fault::wording::{district_name, member_name, signal_name, station_name};
use runsheet::games::fault::{Action, District, Signal, Station, Transfer, Use};

use super::PlayContext;
use crate::ui::components::{View, block, bullets, card, chips, form, secret, setting, text};
use crate::ui::console::Entry;

const JOBS: [&str; 4] = ["Letters", "EVA", "Transfers", "Private log"];

pub fn entry(context: &PlayContext) -> Entry {
    let state = context.state;
    let level = |signal: Signal| {
        context.button(signal_name(signal), Action::SetSignal(signal)).pressed(state.turn.signal == signal)
    };
    let contact = (!state.turn.has_contact).then(|| context.button("Make contact", Action::MakeContact));
    let signal = card(
        "",
        "This turn's signal",
        views![block("row wrap", views![chips("signals", "Signal", Signal::ALL.map(level).into()), contact])],
    );
    let job = [letters, eva, transfers, private_log][context.picks.job % JOBS.len()](context);
    Entry::below(views![signal, find(context), context.jobs(&JOBS), job])
}

fn letters(context: &PlayContext) -> View {
    let state = context.state;
    let post = |district: District| {
        let name = district_name(&state.day, district);
        context.button(&name, Action::Post(name.clone()))
    };
    let waiting: Vec<String> = state
        .letters
        .iter()
        .map(|letter| {
            format!("To {}{}", letter.to, if letter.is_opened { ", opened by the crew" } else { "" })
        })
        .collect();
    let own = form(
        "row",
        views![
            context.words("Or another addressee"),
            context.button("Post it", Action::Post(context.picks.words.clone()))
        ],
    );
    let deliver = block(
        "row",
        views![block("grow small", views![bullets(&waiting)]), context.button("Deliver", Action::Deliver)],
    );
    card(
        "",
        "A letter to",
        views![
            chips("fill fives", "A letter to", District::ALL.map(post).into()),
            own,
            (!waiting.is_empty()).then_some(deliver)
        ],
    )
}

fn eva(context: &PlayContext) -> View {
    let picks = &context.picks;
    let action = picks.member.map(|member| Action::GoOutside { member, engineer_told: picks.is_ticked });
    let told = context
        .pick("The Engineer has been told", picks.is_ticked, |picks| picks.is_ticked = !picks.is_ticked);
    let go = context.once_picked("Goes outside", action, "Tap who goes outside.");
    card(
        "",
        "Who goes outside?",
        views![context.members("Who goes outside"), block("row wrap", views![told, go])],
    )
}

fn find(context: &PlayContext) -> Option<View> {
    let (state, day) = (context.state, &context.state.day);
    let name = member_name(state, state.outside?);
    let find = day.depth(state.depth).map(|depth| day.reveal(&depth.find)).filter(|find| !find.is_empty());
    let words =
        find.unwrap_or_else(|| "The scenario has nothing here. Tell them what you see fit.".to_owned());
    Some(secret(&format!("what {name} finds outside"), views![text("", &words)]))
}

fn transfers(context: &PlayContext) -> View {
    let state = context.state;
    let row = |member: District| {
        let (note, buttons) = match &state.crew[member].transfer {
            None => ("", vec![context.button("Asks to transfer", Action::RequestTransfer(member))]),
            Some(Transfer::Agreed(_)) => ("Agreed. Their next EVA makes the swap.", Vec::new()),
            Some(Transfer::Requested { .. }) => {
                let agreed = Action::AnswerTransfer(member, Some(context.picks.words.clone()));
                (
                    "Has asked",
                    vec![
                        context.button("Someone will swap", agreed),
                        context.button("Nobody will", Action::AnswerTransfer(member, None)),
                    ],
                )
            }
        };
        let name = member_name(state, member);
        setting(&name, note, chips("", &format!("Transfer of {name}"), buttons))
    };
    let awaits = District::ALL.iter().any(|&member| state.awaits_answer(member));
    card(
        "",
        "",
        views![
            awaits.then(|| context.words("The newcomer's name (optional)")),
            Vec::from(District::ALL.map(row))
        ],
    )
}

fn private_log(context: &PlayContext) -> View {
    let (state, picks) = (context.state, &context.picks);
    let action = picks
        .member
        .zip(picks.stations[0])
        .map(|(member, station)| Action::Use(Use { member, station, words: picks.words.trim().to_owned() }));
    let line = |(turn, Use { member, station, words }): &(u8, Use)| {
        format!(
            "Turn {}: {} used {}. {words}",
            u32::from(*turn) + 1,
            member_name(state, *member),
            station_name(*station)
        )
    };
    let lines: Vec<String> = state.private_log.iter().rev().map(line).collect();
    let entry = form(
        "row",
        views![
            context.words("What they did (optional)"),
            context.once_picked("Log it", action, "Tap who, and which station.")
        ],
    );
    let rows = views![context.members("Who"), context.stations("Which station", 0, &Station::ALL), entry];
    block(
        "stack",
        views![
            card("", "A use of a station counts only if you are told", rows),
            (!lines.is_empty()).then(|| secret("your private log", views![bullets(&lines)]))
        ],
    )
}
