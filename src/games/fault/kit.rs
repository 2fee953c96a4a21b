//! The print kit. Its fixed wording is `assets/kit/fault.md`.

use super::day::Plan;
use super::wording::{cards_text, effects_text, phase_name, post_name, signal_name, station_name, turn_name};
use super::{Crisis, Day, FailedStart, Fault, Post, Schedule, Setup, ShutdownHand, Span, Station, Track};
use crate::documents::document::{Block, heading, table, text};
use crate::documents::kit::{
    HasKit, Kit, PublicWriter, SecretWriter, card, cards, columns, group, line, run, side_by_side, title,
    together, x_card,
};
use crate::engine::MINUTE;

impl HasKit for Fault {
    fn kit(day: &Day, setup: &Setup, wording: &str) -> Kit {
        let mut kit = Kit::new(day, wording, switches(setup)).run_by("Control");
        let schedule = day.schedule(setup.turns);
        kit.for_players("The schedule", &|writer| timetable(schedule, writer));
        kit.for_players("The city and the Council", &|writer| city(day, writer));
        kit.for_players("Station sheets", &|writer| {
            vec![cards(2, Station::ALL.map(|station| sheet(day, writer, station)).into())]
        });
        kit.for_players("The crew's rules", &|writer| vec![columns(writer.fixed("crew")), x_card()]);
        kit.for_later("The Captain's manual", &|writer| manual(day, schedule, writer));
        kit.for_im("Run sheet: prepare and brief", &|writer| preparation(day, writer));
        kit.for_im("The turns", &|writer| turns(day, schedule, writer));
        kit.for_im("The depths and the epilogue", &|writer| depths(day, writer));
        kit.for_im("Where the game stands", &|writer| record(day, schedule, writer));
        kit
    }
}

/// The words that F18's house switches change.
fn switches(setup: &Setup) -> Vec<(&'static str, String)> {
    let shutdown = match setup.shutdown {
        ShutdownHand::ByReversedPlace => "the last to start draws 1 card and the first draws 4",
        ShutdownHand::ByStartUpPlace => "each station draws as many cards as it did to start",
    };
    let failed_start = match setup.failed_start {
        FailedStart::IsNoStall => "A failed start-up is not a stall.",
        FailedStart::IsStall => "A failed start-up is a stall too.",
    };
    vec![("shutdown", shutdown.to_owned()), ("failed-start", failed_start.to_owned())]
}

/// "2:30", from the start of turn 1.
fn elapsed(time: i64) -> String {
    format!("{}:{:02}", time / MINUTE / 60, time / MINUTE % 60)
}

fn timetable(schedule: Schedule, writer: &PublicWriter) -> Vec<Block> {
    let phases = |track: Track, name: &str| {
        let row = |span: Span| {
            vec![
                phase_name(span.phase).to_owned(),
                format!("{} to {}", span.start / MINUTE, span.end / MINUTE),
            ]
        };
        vec![table(
            "",
            &[name, "Minutes of the turn"],
            Schedule { turns: 1, lunch: None, ..schedule }.spans(track).map(row).collect(),
        )]
    };
    let row = |turn| vec![turn_name(schedule, turn, false), elapsed(schedule.start_of(turn)), String::new()];
    let rows = (0..schedule.turns)
        .map(row)
        .chain([vec!["Epilogue".to_owned(), elapsed(schedule.length()), String::new()]])
        .collect();
    vec![
        side_by_side(vec![phases(Track::Surface, "On the surface"), phases(Track::Digger, "In the digger")]),
        writer.fixed("schedule"),
        table("kit-form", &["", "Hours after turn 1 begins", "By the clock"], rows),
    ]
}

fn city(day: &Day, writer: &PublicWriter) -> Vec<Block> {
    let districts =
        day.districts.iter().map(|quarter| line(&writer.fill(&quarter.name), writer.fill(&quarter.text)));
    vec![text(writer.fill(&day.summary)), run(districts.collect()), writer.fixed("council"), x_card()]
}

fn sheet(day: &Day, writer: &PublicWriter, station: Station) -> Block {
    let body = vec![
        line("Crewed by", format!("the {}", post_name(Post::At(station)))),
        line("Its deck begins with", cards_text(&day.decks.each()[station].cards())),
        writer.fixed("station"),
        run((station == Station::Engineering).then(|| writer.fixed("engineer")).into_iter().collect()),
    ];
    card("Station sheet", station_name(station), body)
}

fn manual(day: &Day, schedule: Schedule, writer: &PublicWriter) -> Vec<Block> {
    let row = |turn| {
        [turn_name(schedule, turn, false)]
            .into_iter()
            .chain(day.order(turn).map(|station| station_name(station).to_owned()))
            .collect()
    };
    vec![
        writer.fixed("manual"),
        table(
            "",
            &["", "First: 1 card", "Second: 2 cards", "Third: 3 cards", "Fourth: 4 cards"],
            (0..schedule.turns).map(row).collect(),
        ),
    ]
}

fn preparation(day: &Day, writer: &SecretWriter) -> Vec<Block> {
    let captain = day.districts.get(day.first_captain().index()).map(|quarter| writer.fill(&quarter.name));
    let decks = Station::ALL
        .map(|station| line(station_name(station), cards_text(&day.decks.each()[station].cards())));
    let districts =
        day.districts.iter().map(|quarter| line(&writer.fill(&quarter.name), writer.fill(&quarter.text)));
    vec![
        text(writer.fill(&day.summary)),
        run(districts.collect()),
        writer.secret("What is really going on", &day.truth),
        run(day
            .districts
            .iter()
            .map(|quarter| writer.secret(&format!("{} wants", writer.fill(&quarter.name)), &quarter.agenda))
            .collect()),
        writer.bullets(&day.learning),
        heading(3, "The cards"),
        group("", decks.into()),
        line("Repair deck", format!("{} green", day.repair_deck)),
        line("Supply", cards_text(&day.supply.cards())),
        line("The first Captain is from", captain.unwrap_or_default()),
        writer.fixed("briefing"),
        run(day.briefing.iter().map(|words| writer.say(words)).collect()),
        writer.fixed("tour"),
        writer.say(&day.send_off),
    ]
}

fn turns(day: &Day, schedule: Schedule, writer: &SecretWriter) -> Vec<Block> {
    let plans = (0..schedule.turns).zip(&day.turns);
    let turn = |(turn, plan): (u8, &Plan)| {
        let head = vec![
            heading(3, format!("{}: {}", turn_name(schedule, turn, false), writer.fill(&plan.title))),
            line("Signal", signal_name(plan.signal)),
            line("Start-up order", day.order(turn).map(station_name).join(", ")),
            writer.secret("Note", &plan.note),
        ];
        run(vec![together(head), run(plan.crises.iter().map(|it| crisis(day, writer, it)).collect())])
    };
    let spares = day.spares.iter().map(|spare| crisis(day, writer, spare));
    let spares = (!day.spares.is_empty()).then(|| heading(3, "Spare crises")).into_iter().chain(spares);
    [writer.fixed("turn")].into_iter().chain(plans.map(turn)).chain(spares).collect()
}

fn crisis(day: &Day, writer: &SecretWriter, crisis: &Crisis) -> Block {
    let policies: Vec<String> = crisis.policies.iter().map(|policy| writer.fill(policy)).collect();
    together(vec![
        title(writer.fill(&crisis.title)),
        writer.say(&crisis.say),
        Block::Bullets(effects_text(day, crisis)),
        line("Likely policies", policies.join("; ")),
        writer.secret("Behind it", &crisis.secret),
    ])
}

fn depths(day: &Day, writer: &SecretWriter) -> Vec<Block> {
    let depths = day.depths.iter().zip(1..).map(|(depth, number): (_, usize)| {
        together(vec![
            title(format!("Depth {number}: {}", writer.fill(&depth.title))),
            writer.say(&depth.say),
            writer.secret("An EVA finds", &depth.find),
        ])
    });
    depths.chain([writer.fixed("epilogue"), writer.bullets(&day.epilogue)]).collect()
}

fn record(day: &Day, schedule: Schedule, writer: &SecretWriter) -> Vec<Block> {
    let blank = |name: String, cells: usize| [name].into_iter().chain(vec![String::new(); cells]).collect();
    let seats = day.districts.iter().map(|quarter| blank(writer.fill(&quarter.name), 4)).collect();
    let turns = (1..=schedule.turns).map(|turn| blank(turn.to_string(), 4)).collect();
    vec![
        table(
            "kit-form",
            &["District", "Councillor's power", "Crew member's post", "Their power", "Transfer"],
            seats,
        ),
        table(
            "kit-form",
            &["Turn", "Decrees", "Contact made", "Moved, stalled, failed or repaired", "Depth"],
            turns,
        ),
        writer.fixed("record"),
    ]
}
