//! A session of Malware & Management, as its report tells it.

mod decisions;
mod settings;

use super::wording::{
    clock_text, level_name, name_of, outcome_name, passages_text, risk_name, seat_name, story_time_text,
    throw_text, verdict,
};
use super::{
    ClockView, Ending, Event, Holder, Improvised, Level, Management, Mark, Risk, Ruling, Seat, Setup, State,
};
use crate::documents::report::{
    Chart, HasReport, Listing, Point, ReportData, Series, Typed, Verdict, Visitor, replay,
};
use crate::engine::{MINUTE, Session};

impl HasReport for Management {
    fn report_data(session: &Session<Management>, spoilers: bool) -> ReportData {
        let (state, scenario) = (session.state(), session.scenario());
        let mut report_data = ReportData {
            premise: scenario.fill(&scenario.summary),
            objectives: scenario.learning.iter().map(|objective| scenario.fill(objective)).collect(),
            verdict: verdict(state).map(|(headline, cost)| Verdict {
                headline: headline.to_owned(),
                details: vec![standing(state, &cost)],
            }),
            chart: chart(session),
            decisions_title: "Executive Decisions",
            procedure: "The table has a few minutes to carry an option by majority. It also splits 12 points between Money, Time and Quality, the triangle, which can shield one risk or starve another.",
            decisions: decisions::of(session, spoilers),
            listings: vec![clocks(state), choices(session)],
            house_rules: settings::of(&state.rules),
            ..ReportData::default()
        };
        let mut seat = |seat: Seat, holder: &Holder| {
            if let Holder::Player(name) = holder {
                report_data.seat(seat_name(seat), name);
            }
        };
        Seat::ALL.into_iter().for_each(|held| seat(held, session.setup().seating.holder(held)));
        replay(session, |_, event, _| {
            if let Event::SeatChanged { seat: held, holder } = event {
                seat(*held, holder);
            }
        });
        report_data.listings.extend(spoilers.then(|| story(state)).into_iter().flatten());
        report_data
    }

    fn typed_in_setup(setup: &mut Setup, each: Visitor) {
        for seat in Seat::ALL {
            if let Holder::Player(mut name) = setup.seating.holder(seat).clone() {
                each(Typed::Player, &mut name);
                setup.seating.set(seat, Holder::Player(name));
            }
        }
    }

    fn typed_in(event: &mut Event, each: Visitor) {
        match event {
            Event::SeatChanged { holder: Holder::Player(name), .. } => each(Typed::Player, name),
            Event::Improvised(Improvised::Own(words)) => each(Typed::Words, words),
            Event::Overridden { reason, .. } => each(Typed::Reason, reason),
            _ => {}
        }
    }

    fn spoils(event: &Event) -> bool {
        matches!(event, Event::Improvised(_))
    }
}

fn standing(state: &State, cost: &str) -> String {
    let clocks = state.clock_views();
    let met = clocks.iter().filter(|clock| clock.mark == Some(Mark::Met)).count();
    let missed = clocks.iter().filter(|clock| clock.mark == Some(Mark::Missed)).count();
    let counts = [(met, "met"), (missed, "missed"), (clocks.len() - met - missed, "not settled")];
    let counts: Vec<String> =
        counts.iter().filter(|(count, _)| *count > 0).map(|(count, how)| format!("{count} {how}")).collect();
    let deadlines = if counts.is_empty() {
        String::new()
    } else {
        format!(" Regulatory deadlines: {}.", counts.join(", "))
    };
    format!("The risks ended at {cost}.{deadlines}")
}

/// A point for each inject, as it and whatever it opened left the board.
fn chart(session: &Session<Management>) -> Chart {
    let point = |label: String| Point { label, mark: String::new(), minute: 0, values: vec![0; 3] };
    let (mut points, mut decisions) = (vec![point("Start".to_owned())], 0);
    replay(session, |entry, event, state| {
        if let Event::InjectLanded { inject, .. } = event
            && let Some(inject) = state.scenario.inject(inject)
        {
            let (time, day) = (story_time_text(&state.scenario, inject.at()), inject.at().day());
            let (weekday, rest) = time.split_once(' ').unwrap_or_default();
            let day = if day > 7 { format!("Day\u{A0}{day}") } else { weekday.chars().take(3).collect() };
            points.push(Point {
                minute: entry.played / MINUTE,
                ..point(format!("{day} {}", rest.split(',').next().unwrap_or_default()))
            });
        }
        let Some(last) = points.last_mut() else { return };
        last.values = Risk::ALL.map(|risk| state.board[risk] as u8).to_vec();
        if let Event::DecisionOpened { .. } = event {
            decisions += 1;
            last.mark = format!("Decision {decisions}");
        }
    });
    let levels = [Level::Steady, Level::Strained, Level::Serious, Level::Critical];
    let series = Risk::ALL.map(|risk| Series {
        name: risk_name(risk),
        scale: levels.map(|level| level_name(level).to_owned()).to_vec(),
        is_harm: true,
    });
    let key = "Each risk runs from Steady through Strained and Serious to Critical. The days and times are the story's.";
    Chart { title: "The three risks after each piece of news", key, series: series.into(), points }
}

fn clocks(state: &State) -> Listing {
    let row = |clock: ClockView| {
        let outcome = match clock.mark {
            Some(Mark::Met) => "Met".to_owned(),
            Some(Mark::Missed) => "Missed".to_owned(),
            None => format!("Not settled: {}", clock_text(&clock)),
        };
        vec![clock.name, clock.duty, clock.due, outcome]
    };
    let rows = state.clock_views().into_iter().map(row).collect();
    Listing {
        title: "Regulatory clocks",
        columns: &["Clock", "Duty", "Due in the story", "Outcome"],
        rows,
        ..Listing::default()
    }
}

/// Those that needed no vote (M6).
fn choices(session: &Session<Management>) -> Listing {
    let (mut rows, mut is_open): (Vec<Vec<String>>, _) = (Vec::new(), false);
    replay(session, |_, event, state| {
        let die = match event {
            Event::Chosen { option, .. } => {
                let inject = state.story.beat.as_ref().map(|beat| name_of(&state.scenario, &beat.inject));
                is_open = true;
                return rows.push(vec![
                    inject.unwrap_or_default(),
                    name_of(&state.scenario, option),
                    "Not thrown".to_owned(),
                ]);
            }
            Event::OptionTaken { .. } | Event::BeatClosed => return is_open = false,
            _ if !is_open || state.called_roll.is_some() => return,
            Event::Ruled(Ruling::Thrown(throw)) => throw_text(throw),
            Event::Ruled(Ruling::Overridden(outcome)) => format!("{}, by override", outcome_name(*outcome)),
            _ => return,
        };
        rows.last_mut().into_iter().for_each(|row| row[2].clone_from(&die));
    });
    Listing {
        title: "Other choices",
        columns: &["Inject", "What the table chose", "The die"],
        rows,
        ..Listing::default()
    }
}

fn story(state: &State) -> [Listing; 2] {
    let (scenario, epilogue) = (&state.scenario, &state.scenario.ending);
    let told = |opening| passages_text(scenario, opening, &state.passages(&epilogue.also));
    let ending = match state.ending() {
        Some(Ending::Contained) => told(&epilogue.contained),
        Some(Ending::NotContained) => told(&epilogue.not_contained),
        Some(Ending::TimeCalled) | None => Vec::new(),
    };
    let truth = vec![scenario.names.reveal(&scenario.truth)];
    [("How the story ended", ending), ("What was really going on", truth)]
        .map(|(title, paragraphs)| Listing { title, paragraphs, ..Listing::default() })
}
