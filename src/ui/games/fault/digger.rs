//! The digger: its stations, the start-up and the shutdown, and the way to repairs and gambling.

use runsheet::engine::count_of;
use runsheet::games::fault::wording::{cards_text, colour_name, drive_name, station_name, supplied_text};
use runsheet::games::fault::{
    Action, Colour, Crewing, Damage, Dealer, Drive, FailedStart, Phase, PlayKind, Station, Track,
};

use super::{PlayContext, cards, gamble, repairs};
use crate::ui::components::{
    Button, Role, Tone, View, block, card, chips, counter, group, inline, say, secret, setting, tag, text,
};
use crate::ui::console::{Entry, alternatives};

const JOBS: [&str; 5] = ["Now", "Stations", "Emergency repair", "Maintenance", "Gamble"];

pub fn entry(context: &PlayContext) -> Entry {
    let state = context.state;
    match state.play_kind() {
        Some(PlayKind::StartUp) => return hands(context, None),
        Some(PlayKind::Shutdown(damaged)) => return hands(context, Some(damaged)),
        Some(PlayKind::Repairs(open)) => return repairs::entry(context, Some(open)),
        Some(PlayKind::Gamble(open)) => return gamble::bidding(context, open),
        None => {}
    }
    let job =
        match (context.picks.job, state.ahead(Track::Digger, context.played).next().map(|span| span.phase)) {
            (0, Some(Phase::Repair)) => 3,
            (0, Some(Phase::Rest)) => 4,
            (job, _) => job,
        };
    let entry = match job {
        2 => emergency(context),
        3 => repairs::entry(context, None),
        4 => gamble::wager(context),
        _ => stations(context),
    };
    // Under "Now" too, since a wager may run on past R&R.
    let showdown = gamble::showdown(context).filter(|_| matches!(context.picks.job, 0 | 4));
    Entry {
        above: views![context.jobs(&JOBS)],
        below: views![showdown, entry.below, arrival(context)],
        ..entry
    }
}

fn stations(context: &PlayContext) -> Entry {
    let (state, turn) = (context.state, &context.state.turn);
    let (places, chances) = (state.places(), state.chances());
    let row = |station: Station| {
        let crewing = |(label, crewing)| {
            context.button(label, Action::Crew(station, crewing)).pressed(turn.crewing[station] == crewing)
        };
        let crewings =
            [("Officer", Crewing::Officer), ("Captain", Crewing::Captain), ("Nobody", Crewing::Nobody)]
                .map(crewing);
        let ready = if turn.ready[station] {
            tag(Tone::Good, "✓ ready")
        } else {
            context.button("Ready", Action::Ready(vec![station])).view()
        };
        let offline = state.offline[station]
            .then(|| context.button("Clear offline", Action::ClearOffline(station)).class("danger"));
        let note = format!("Draws {}, and starts {}% of the time", places[station], chances[station]);
        let controls = block("row wrap", views![offline, chips("", "Crewed by", crewings.into()), ready]);
        group("", station_name(station), views![setting(station_name(station), &note, controls)])
    };
    let waiting: Vec<Station> = Station::ALL
        .into_iter()
        .filter(|&station| !turn.ready[station] && turn.crewing[station] != Crewing::Nobody)
        .collect();
    let action = if waiting.is_empty() {
        ("Call the start-up", Action::StartUp)
    } else {
        ("All stations are ready", Action::Ready(waiting))
    };
    let is_due = context.refusal(&action.1).is_none()
        || (state.is_in(Phase::Manoeuvring, context.played) && !turn.has_tried_to_move);
    let all = state.chance_to_move();
    let standing = match turn.drive {
        Some(drive) => format!("This turn the digger {}. It is at depth {}.", drive_name(drive), state.depth),
        None => format!("In this turn's order. All four start about {all}% of the time, before any swap."),
    };
    let below =
        views![text("hint", &standing), card("stations", "", state.day.order(turn.number).map(row).into())];
    Entry { primary: is_due.then(|| context.primary(action.0, action.1)), ..Entry::below(below) }
}

/// What the crew see, which is read out in the turn that takes them there.
fn arrival(context: &PlayContext) -> Option<View> {
    let (state, day) = (context.state, &context.state.day);
    let depth = day.depth(state.depth)?;
    let words = say(&format!("Say to the crew: {}", day.fill(&depth.title)), &[day.fill(&depth.say)]);
    Some(if state.turn.drive == Some(Drive::Moved) {
        words
    } else {
        secret("where the digger is", views![words])
    })
}

/// A start-up, or with `damaged` a shutdown.
fn hands(context: &PlayContext, damaged: Option<&Vec<Damage>>) -> Entry {
    let state = context.state;
    let (is_start_up, turn) = (damaged.is_none(), state.play.as_ref().map_or(0, |play| play.turn));
    let mut order = state.day.order(turn);
    if !is_start_up {
        order.reverse();
    }
    let drawn = 4usize.saturating_sub(state.play.as_ref().map_or(0, |play| play.draws.len()));
    let row = |(place, station): (usize, Station)| {
        let harm = damaged.into_iter().flatten().find(|damage| damage.station == station);
        let (tone, verdict) = match harm {
            _ if place >= drawn => (Tone::Plain, "to draw".to_owned()),
            Some(Damage { supplied, .. }) => {
                (Tone::Bad, format!("✕ damaged: {}, and is shuffled", supplied_text(supplied)))
            }

            None if state.hand(station).is_red() => (Tone::Bad, "✕ red".to_owned()),
            None => (Tone::Good, if is_start_up { "✓ green" } else { "✓ shut down safely" }.to_owned()),
        };
        let swaps = (is_start_up && state.hand(station).is_red()).then(|| swap(context, station));
        let top = block(
            "row wrap",
            views![inline("label", station_name(station)), block("grow", views![tag(tone, &verdict)]), swaps],
        );
        let hand = (place < drawn).then(|| {
            harm.map_or_else(
                || cards::hand(context, station, None),
                |damage| match (text("soft small", &cards_text(&damage.hand)), state.setup.dealer) {
                    (cards, Dealer::App) => cards::for_player(context, station, "hand", views![cards]),
                    (cards, Dealer::Control) => cards,
                },
            )
        });
        group("stack tight hand", station_name(station), views![top, hand])
    };
    let rows = card(
        "hands",
        if is_start_up { "Start-up" } else { "Shutdown, in reverse order" },
        order.into_iter().enumerate().map(row).collect(),
    );
    let (entry, primary) = match state.draw_due() {
        Some(draw) => cards::draw(context, draw),
        None if !is_start_up => (None, context.primary("Put the hands back", Action::PutBack)),
        None if state.red_stations().is_empty() => (
            Some(alternatives(views![context.button("Declare a stall", Action::Stall)])),
            context.primary("The digger moves", Action::PutBack),
        ),
        None if state.setup.failed_start == FailedStart::IsStall => {
            (None, context.primary("It fails to start, and stalls", Action::PutBack))
        }
        None => (None, context.primary("It fails to start", Action::PutBack)),
    };
    Entry { primary: Some(primary), ..Entry::below(views![entry, rows]) }
}

fn swap(context: &PlayContext, station: Station) -> View {
    let real = |colour: Colour| {
        context.button(&format!("Swap for {}", colour_name(colour)), Action::Swap(station, Some(colour)))
    };
    let buttons: Vec<Button> = match context.state.setup.dealer {
        Dealer::App => vec![context.button("The Engineer swaps a red", Action::Swap(station, None))],
        Dealer::Control => [Colour::Green, Colour::Red].map(real).into(),
    };
    chips("", "The Engineer's swap", buttons)
}

fn emergency(context: &PlayContext) -> Entry {
    let most = context.state.removable_reds();
    let reds = Station::ALL.map(|station| most[station].saturating_sub(context.picks.counts[station]));
    let row = |station: Station| {
        let set = |label: &str, reds: i64| {
            Button::new(
                label,
                context.local.on_tap(move |picks| picks.counts[station] = most[station] - reds as u8),
            )
        };
        counter(
            station_name(station),
            &count_of(reds[station].into(), "red"),
            (reds[station].into(), 0, most[station].into()),
            &set,
        )
    };
    let hint = text(
        "hint",
        "In place of moving, each station removes up to as many reds as its place in the order. Every deck is then shuffled.",
    );
    let repair = context.button("Repair instead of moving", Action::RepairInstead(reds)).role(Role::Primary);
    Entry { primary: Some(repair), ..Entry::below(views![hint, card("", "", Station::ALL.map(row).into())]) }
}
