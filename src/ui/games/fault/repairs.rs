//! Repair and Maintenance: opting in, blind discards, trades and the result.

use runsheet::engine::count_of;
use runsheet::games::fault::wording::station_name;
use runsheet::games::fault::{Action, Colour, Pile, Repairs, Station};

use super::{PlayContext, cards};
use crate::ui::components::{
    Button, Role, Tone, View, block, card, chips, group, inline, setting, tag, text,
};
use crate::ui::console::Entry;

pub fn entry(context: &PlayContext, open: Option<&Repairs>) -> Entry {
    let Some(open) = open else { return Entry::below(views![opting(context)]) };
    if let Some((station, drawn)) = open.face_down {
        let words = format!(
            "{} has {} face down. How many does it discard unseen?",
            station_name(station),
            count_of(drawn.into(), "card")
        );
        let discard = |count: u8| context.button(&count.to_string(), Action::DiscardBlind(count));
        let question = card(
            "",
            "",
            views![text("", &words), chips("fill tall", "Discards", (0..=drawn).map(discard).collect())],
        );
        let primary = Button::waiting("Tap how many", "Tap the number of cards that the player discards.")
            .role(Role::Primary);
        return Entry { primary: Some(primary), ..Entry::below(views![question]) };
    } else if let Some(draw) = context.state.draw_due() {
        let (entry, primary) = cards::draw(context, draw);
        return Entry { primary: Some(primary), ..Entry::below(views![entry]) };
    }
    let may_join = !open.has_traded && open.stations.len() < 4;
    let jobs: &[&str] = if open.stations.len() > 1 {
        &["Hands", "Another station", "Trade"]
    } else {
        &["Hands", "Another station"]
    };
    let body = match context.picks.job {
        1 if may_join => opting(context),
        1 => text("hint", "No more stations can join."),
        2 => trade(context, open),
        _ => card("hands", "", open.stations.iter().map(|&station| hand(context, open, station)).collect()),
    };
    let finish = context.primary("Finish the repairs", Action::FinishRepairs);
    Entry { primary: Some(finish), ..Entry::below(views![context.jobs(jobs), body]) }
}

fn opting(context: &PlayContext) -> View {
    let opt = |label: &str, station, from_repair_deck| {
        let action = cards::throw(context).map(|throw| Action::OptIn { station, from_repair_deck, throw });
        context.once_picked(label, action, "Tap the second die's face too.")
    };
    let mut buttons: Vec<Button> =
        Station::ALL.map(|station| opt(station_name(station), station, false)).into();
    buttons.push(opt("Engineer, from the repair deck", Station::Engineering, true));
    let hint =
        text("hint", "A station that opts in has its deck shuffled, and draws the difference of two dice.");
    card("", "Who repairs?", views![hint, cards::dice(context), chips("fill", "Opts in", buttons)])
}

fn hand(context: &PlayContext, open: &Repairs, station: Station) -> View {
    let (held, is_repair_deck) =
        (context.state.hand(station), context.state.home_of(station) == Pile::Repair);
    let standing = match held.is_red() {
        _ if is_repair_deck => tag(Tone::Plain, "the repair deck's hand"),
        true => tag(Tone::Bad, "✕ would go offline"),
        false => tag(Tone::Good, "✓ would stay online"),
    };
    let is_keeping = open.keeps_reds[station];
    let keep = context.state.may_discard_reds(station).then(|| {
        context.button("Keeps its reds", Action::KeepReds(station, !is_keeping)).pressed(is_keeping)
    });
    let (name, outlook) =
        (inline("label", station_name(station)), views![block("grow", views![standing]), keep]);
    // Either of the two would tell the other players whether the hand holds a red.
    let (top, private) = if cards::is_covered(context, station) && !is_repair_deck {
        (views![name], Some(block("row wrap", outlook)))
    } else {
        (views![name, outlook], None)
    };
    let rows = views![block("row wrap", top), cards::hand(context, station, private)];
    group("stack tight hand", station_name(station), rows)
}

fn trade(context: &PlayContext, open: &Repairs) -> View {
    let ([from, to], [give, take]) = (context.picks.stations, context.picks.colours);
    let action = from.zip(to).zip(give).map(|((from, to), give)| Action::Trade { from, to, give, take });
    let keeps_size =
        [from, to].iter().flatten().any(|&station| context.state.home_of(station) == Pile::Repair);
    // Each player picks under their own cover, and only from their hand, so no refusal can tell what it holds.
    let offer = |name: &str, note: &str, slot: usize| {
        let station = context.picks.stations[slot]?;
        let mut held = Colour::ALL.to_vec();
        held.retain(|&colour| {
            context.state.hand(station).count(colour) > 0 && !(keeps_size && colour == Colour::Amber)
        });
        let choice = setting(name, note, cards::colours(context, name, slot, &held));
        let what = format!("card to {}", ["give", "return"][slot]);
        Some(if cards::is_covered(context, station) {
            cards::for_player(context, station, &what, views![choice])
        } else {
            choice
        })
    };
    let rows = views![
        setting("From", "", context.stations("From", 0, &open.stations)),
        offer("Gives", "", 0),
        setting("To", "", context.stations("To", 1, &open.stations)),
        offer("In return", "Or nothing", 1),
        block("row", views![context.once_picked("Trade", action, "Tap who gives what to whom.")]),
    ];
    card("", "", rows)
}
