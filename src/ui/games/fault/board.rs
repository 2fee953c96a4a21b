//! What is always in view: the two tracks, what is due, and the decks.

use runsheet::engine::{HaltKind, MINUTE, minutes_and_seconds};
use runsheet::games::fault::wording::{phase_name, signal_name, station_name, track_name};
use runsheet::games::fault::{Cards, Dealer, Pile, Stage, Station, Track};

use super::PlayContext;
use crate::platform::clock;
use crate::ui::components::{Button, Tone, View, block, card, group, inline, tag, text, whole_seconds};

pub fn pace(context: &PlayContext) -> String {
    let schedule = context.state.schedule;
    match context.state.stage {
        Stage::Briefing(_) => "untimed".to_owned(),
        Stage::Playing => format!(
            "the day ends at {}",
            clock::time_of_day(context.began().plus(schedule.run.played_at(schedule.length())))
        ),
        Stage::Epilogue | Stage::Done => format!("{} min", context.played / MINUTE),
    }
}

pub fn view(context: &PlayContext) -> Vec<View> {
    let state = context.state;
    if state.stage != Stage::Playing {
        return Vec::new();
    }
    let lane = |track: Track| {
        let mut ahead = state.ahead(track, context.played);
        let span = ahead.next()?;
        let next = ahead.next().map_or("Epilogue", |next| phase_name(next.phase));
        let words = views![
            inline("soft small", track_name(track)),
            inline("title", phase_name(span.phase)),
            inline("detail", &format!("Next: {next}"))
        ];
        let left = minutes_and_seconds(whole_seconds(state.left_of(span, context.played)));
        Some(group("row lane", track_name(track), views![block("grow", words), inline("left", &left)]))
    };
    let (tone, contact) =
        if state.turn.has_contact { (Tone::Good, "in contact") } else { (Tone::Plain, "no contact") };
    let tags = views![
        tag(tone, &format!("{}, {contact}", signal_name(state.turn.signal))),
        state.runs_long().then(|| tag(Tone::Bad, "past eight hours")),
        state.turn.has_leeway.then(|| tag(Tone::Bad, "any phase")),
    ];
    let pause = Button::new(
        "Pause",
        context.console.on_tap(|session, at| session.meta_mut().halt(HaltKind::Break, at)),
    );
    let lanes = block("lanes", Track::ALL.into_iter().filter_map(lane).collect());
    views![card("standing", "", views![lanes, block("row", views![block("tags grow", tags), pause])])]
}

pub fn side(context: &PlayContext) -> Vec<View> {
    let state = context.state;
    let duties: Vec<Button> =
        context.duties().into_iter().map(|duty| context.way_to(duty).class("wordy")).collect();
    let none = duties.is_empty().then(|| text("soft small", "Nothing, in this phase."));
    // The counts would give every hand away to the player who holds the tablet.
    let is_hidden = state.play.is_some() && state.setup.dealer == Dealer::App;
    views![
        (state.stage == Stage::Playing).then(|| card("duties", "Due now", views![duties, none])),
        (!is_hidden).then(|| decks(context))
    ]
}

fn decks(context: &PlayContext) -> View {
    let (state, chances) = (context.state, context.state.chances());
    let row = |name: &str, cards: &Cards, chance: String| {
        let [green, amber, red] = cards.counts().map(|count| count.to_string());
        let counts = views![inline("card-0", &green), inline("card-1", &amber), inline("card-2", &red)];
        group(
            "deck",
            &format!("{name}: {green} green, {amber} amber, {red} red"),
            views![inline("", name), counts, inline("label", &chance)],
        )
    };
    let station = |station: Station| {
        let chance = if state.play.is_none() { format!("{}%", chances[station]) } else { String::new() };
        row(station_name(station), state.deck(station), chance)
    };
    let head =
        block("deck soft", ["", "Green", "Amber", "Red", "Starts"].map(|name| inline("", name)).into());
    let others = [("Repair deck", Pile::Repair), ("Supply", Pile::Supply)]
        .map(|(name, pile)| row(name, state.piles.get(pile), String::new()));
    card("decks", "", views![head, Vec::from(Station::ALL.map(station)), Vec::from(others)])
}
