//! The print kit. Its fixed wording is `assets/kit/fault.md`.

use super::day::Plan;
use super::wording::{cards_text, effects_text, phase_name, post_name, signal_name, station_name, turn_name};
use super::{Crisis, Day, FailedStart, Fault, Post, Schedule, Setup, ShutdownHand, Span, Station, Track};
use crate::documents::document::{Block, heading, table, text};
use crate::documents::kit::{
    ImPen, Kit, Pen, Printable, card, cards, columns, group, line, run, side_by_side, title, together, x_card,
};
use crate::engine::MINUTE;

impl Printable for Fault {
    fn kit(day: &Day, setup: &Setup, wording: &str) -> Kit {
        let mut kit = Kit::new(day, wording, switches(setup)).run_by("Control");
        let schedule = day.schedule(setup.turns);
        kit.for_players("The schedule", &|pen| timetable(schedule, pen));
        kit.for_players("The city and the Council", &|pen| city(day, pen));
        kit.for_players("Station sheets", &|pen| {
            vec![cards(2, Station::ALL.map(|station| sheet(day, pen, station)).into())]
        });
        kit.for_players("The crew's rules", &|pen| vec![columns(pen.fixed("crew")), x_card()]);
        kit.for_later("The Captain's manual", &|pen| manual(day, schedule, pen));
        kit.for_im("Run sheet: prepare and brief", &|pen| preparation(day, pen));
        kit.for_im("The turns", &|pen| turns(day, schedule, pen));
        kit.for_im("The depths and the epilogue", &|pen| depths(day, pen));
        kit.for_im("Where the game stands", &|pen| record(day, schedule, pen));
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

fn timetable(schedule: Schedule, pen: &Pen) -> Vec<Block> {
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
        pen.fixed("schedule"),
        table("kit-form", &["", "Hours after turn 1 begins", "By the clock"], rows),
    ]
}

fn city(day: &Day, pen: &Pen) -> Vec<Block> {
    let districts =
        day.districts.iter().map(|quarter| line(&pen.fill(&quarter.name), pen.fill(&quarter.text)));
    vec![text(pen.fill(&day.summary)), run(districts.collect()), pen.fixed("council"), x_card()]
}

fn sheet(day: &Day, pen: &Pen, station: Station) -> Block {
    let body = vec![
        line("Crewed by", format!("the {}", post_name(Post::At(station)))),
        line("Its deck begins with", cards_text(&day.decks.each()[station].cards())),
        pen.fixed("station"),
        run((station == Station::Engineering).then(|| pen.fixed("engineer")).into_iter().collect()),
    ];
    card("Station sheet", station_name(station), body)
}

fn manual(day: &Day, schedule: Schedule, pen: &Pen) -> Vec<Block> {
    let row = |turn| {
        [turn_name(schedule, turn, false)]
            .into_iter()
            .chain(day.order(turn).map(|station| station_name(station).to_owned()))
            .collect()
    };
    vec![
        pen.fixed("manual"),
        table(
            "",
            &["", "First: 1 card", "Second: 2 cards", "Third: 3 cards", "Fourth: 4 cards"],
            (0..schedule.turns).map(row).collect(),
        ),
    ]
}

fn preparation(day: &Day, pen: &ImPen) -> Vec<Block> {
    let captain = day.districts.get(day.first_captain().index()).map(|quarter| pen.fill(&quarter.name));
    let decks = Station::ALL
        .map(|station| line(station_name(station), cards_text(&day.decks.each()[station].cards())));
    let districts =
        day.districts.iter().map(|quarter| line(&pen.fill(&quarter.name), pen.fill(&quarter.text)));
    vec![
        text(pen.fill(&day.summary)),
        run(districts.collect()),
        pen.secret("What is really going on", &day.truth),
        run(day
            .districts
            .iter()
            .map(|quarter| pen.secret(&format!("{} wants", pen.fill(&quarter.name)), &quarter.agenda))
            .collect()),
        pen.bullets(&day.learning),
        heading(3, "The cards"),
        group("", decks.into()),
        line("Repair deck", format!("{} green", day.repair_deck)),
        line("Supply", cards_text(&day.supply.cards())),
        line("The first Captain is from", captain.unwrap_or_default()),
        pen.fixed("briefing"),
        run(day.briefing.iter().map(|words| pen.say(words)).collect()),
        pen.fixed("tour"),
        pen.say(&day.send_off),
    ]
}

fn turns(day: &Day, schedule: Schedule, pen: &ImPen) -> Vec<Block> {
    let plans = (0..schedule.turns).zip(&day.turns);
    let turn = |(turn, plan): (u8, &Plan)| {
        let head = vec![
            heading(3, format!("{}: {}", turn_name(schedule, turn, false), pen.fill(&plan.title))),
            line("Signal", signal_name(plan.signal)),
            line("Start-up order", day.order(turn).map(station_name).join(", ")),
            pen.secret("Note", &plan.note),
        ];
        run(vec![together(head), run(plan.crises.iter().map(|it| crisis(day, pen, it)).collect())])
    };
    let spares = day.spares.iter().map(|spare| crisis(day, pen, spare));
    let spares = (!day.spares.is_empty()).then(|| heading(3, "Spare crises")).into_iter().chain(spares);
    [pen.fixed("turn")].into_iter().chain(plans.map(turn)).chain(spares).collect()
}

fn crisis(day: &Day, pen: &ImPen, crisis: &Crisis) -> Block {
    let policies: Vec<String> = crisis.policies.iter().map(|policy| pen.fill(policy)).collect();
    together(vec![
        title(pen.fill(&crisis.title)),
        pen.say(&crisis.say),
        Block::Bullets(effects_text(day, crisis)),
        line("Likely policies", policies.join("; ")),
        pen.secret("Behind it", &crisis.secret),
    ])
}

fn depths(day: &Day, pen: &ImPen) -> Vec<Block> {
    let depths = day.depths.iter().zip(1..).map(|(depth, number): (_, usize)| {
        together(vec![
            title(format!("Depth {number}: {}", pen.fill(&depth.title))),
            pen.say(&depth.say),
            pen.secret("An EVA finds", &depth.find),
        ])
    });
    depths.chain([pen.fixed("epilogue"), pen.bullets(&day.epilogue)]).collect()
}

fn record(day: &Day, schedule: Schedule, pen: &ImPen) -> Vec<Block> {
    let blank = |name: String, cells: usize| [name].into_iter().chain(vec![String::new(); cells]).collect();
    let seats = day.districts.iter().map(|quarter| blank(pen.fill(&quarter.name), 4)).collect();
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
        pen.fixed("record"),
    ]
}
