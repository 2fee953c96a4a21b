//! A day of Fault, as its report tells it.

use super::wording::{cards_text, district_name, drive_name, policy_title, signal_name, station_name};
use super::{
    Change, Colour, Dealer, District, Event, Fate, Fault, Motion, News, Setup, Signal, Stage, State, Station,
    Use,
};
use crate::documents::report::{
    Attendee, Chart, HasReport, Listing, Point, ReportData, Series, Typed, Verdict, Visitor, fact, replay,
};
use crate::engine::{MINUTE, Session, count_of};

/// The state at the end of a turn, with the minute that it began in.
type Ending = (i64, State);

impl HasReport for Fault {
    fn report_data(session: &Session<Fault>, spoilers: bool) -> ReportData {
        let (state, day, turns) = (session.state(), session.scenario(), turns(session));
        let is_over = matches!(state.stage, Stage::Epilogue | Stage::Done);
        // The hall knows of the digger only what the crew send up, until the day is over.
        let shows_digger = spoilers || is_over;
        let mut listings = vec![policies(state), crises(state)];
        listings.extend(shows_digger.then(|| [captains(session), digger(&turns)]).into_iter().flatten());
        let truth = vec![day.reveal(&day.truth)];
        listings.extend(spoilers.then(|| Listing {
            title: "What was really going on",
            paragraphs: truth,
            ..Listing::default()
        }));
        let dealer = if state.setup.dealer == Dealer::App {
            "The app dealt."
        } else {
            "Control dealt real cards, and the app kept the counts."
        };
        let stall = ["was no stall", "was a stall too"][state.setup.failed_start as usize];
        let hand = ["the reversed order", "the start-up order"][state.setup.shutdown as usize];
        ReportData {
            premise: day.fill(&day.summary),
            players: Some(state.setup.players.into()),
            attendance: attendance(session),
            objectives: day.learning.iter().map(|objective| day.fill(objective)).collect(),
            verdict: is_over.then(|| verdict(state, spoilers)),
            chart: chart(&turns, shows_digger),
            listings,
            house_rules: vec![
                fact("Cards", dealer),
                fact(
                    "Shutdown",
                    format!(
                        "A hand's size followed its place in {hand}, and a failed start-up {stall} (F18)."
                    ),
                ),
            ],
            ..ReportData::default()
        }
    }

    fn typed_in_setup(setup: &mut Setup, each: Visitor) {
        setup.councillors.iter_mut().chain(&mut setup.crew).for_each(|name| each(Typed::Player, name));
    }

    fn typed_in(event: &mut Event, each: Visitor) {
        match event {
            Event::Posted(to) => each(Typed::Addressee, to),
            Event::Delivered(addressees) => addressees.iter_mut().for_each(|to| each(Typed::Addressee, to)),
            Event::TransferAnswered { newcomer: Some(name), .. } => each(Typed::Player, name),
            Event::Drafted(words)
            | Event::Amended { words, .. }
            | Event::Queued { news: News::Own(words), .. }
            | Event::Announced(News::Own(words))
            | Event::CrewVoted { motion: Motion::Own(words), .. }
            | Event::Used(Use { words, .. }) => each(Typed::Words, words),
            Event::Overridden { change, reason } => {
                if let Change::Drop(News::Own(words)) = change {
                    each(Typed::Words, words);
                }
                each(Typed::Reason, reason);
            }
            _ => {}
        }
    }

    fn spoils(_: &Event) -> bool {
        false
    }
}

fn turns(session: &Session<Fault>) -> Vec<Ending> {
    let mut turns: Vec<Ending> = Vec::new();
    // The turn that the cards in play were dealt in.
    let mut dealt_in = None;
    replay(session, |_, event, state| {
        match (event, turns.last_mut()) {
            (Event::TurnBegan { played, .. }, _) => turns.push((played / MINUTE, state.clone())),
            (_, Some((_, last))) => last.clone_from(state),
            _ => {}
        }
        if let Event::Drove(drive) = event
            && let Some((_, began)) = turns.iter_mut().find(|(_, it)| Some(it.turn.number) == dealt_in)
        {
            began.turn.drive = Some(*drive);
        }
        dealt_in = state.play.as_ref().map(|play| play.turn);
    });
    turns
}

/// Only the seats that have been named. The rest of the hall is a number.
fn attendance(session: &Session<Fault>) -> Vec<Attendee> {
    let (setup, mut attendance) = (session.setup(), Vec::new());
    let mut seat = |office: &str, district, name: &str| {
        let role = format!("{office}, {}", district_name(session.scenario(), district));
        attendance.extend((!name.trim().is_empty()).then(|| Attendee { role, name: name.trim().to_owned() }));
    };
    District::ALL.into_iter().for_each(|district| seat("Councillor", district, &setup.councillors[district]));
    District::ALL.into_iter().for_each(|district| seat("crew", district, &setup.crew[district]));
    replay(session, |_, event, _| {
        if let Event::TransferAnswered { member, newcomer: Some(name) } = event {
            seat("relief crew", *member, name);
        }
    });
    attendance
}

fn verdict(state: &State, spoilers: bool) -> Verdict {
    let (day, deepest) = (&state.day, state.day.depths.len());
    let place =
        day.depth(state.depth).filter(|_| spoilers).map(|depth| format!(": {}", day.fill(&depth.title)));
    let decrees = count_of(state.policies.iter().filter(|policy| policy.is_decree()).count(), "Decree");
    let (turns, captain) =
        (count_of(usize::from(state.turn.number) + 1, "turn"), district_name(day, state.captain()));
    Verdict {
        headline: format!(
            "The digger reached depth {} of {deepest}{}",
            usize::from(state.depth).min(deepest),
            place.unwrap_or_default()
        ),
        details: vec![format!(
            "In {turns} the Council passed {decrees}. The last Captain came from {captain}. The ending is the Showrunner's to tell."
        )],
    }
}

fn chart(turns: &[Ending], shows_digger: bool) -> Chart {
    let values = |state: &State| {
        let reds: usize = Station::ALL.iter().map(|&station| state.deck(station).count(Colour::Red)).sum();
        let digger = [state.depth, reds.min(u8::MAX.into()) as u8].into_iter().filter(|_| shows_digger);
        digger.chain([state.turn.signal as u8]).collect()
    };
    let point = |(minute, state): &Ending| Point {
        label: format!("Turn\u{A0}{}", u32::from(state.turn.number) + 1),
        mark: if state.is_lunch() { "Lunch" } else { "" }.to_owned(),
        minute: *minute,
        values: values(state),
    };
    let points: Vec<Point> = turns.iter().map(point).collect();
    let deepest = turns.first().map_or(0, |(_, state)| state.day.depths.len() as u8);
    let counted = |lane: usize, name, least: u8| {
        let most = points.iter().filter_map(|point| point.values.get(lane).copied()).fold(least, u8::max);
        Series::counting(name, most, false)
    };
    let mut series: Vec<Series> = [counted(0, "Depth", deepest), counted(1, "Red cards", 0)]
        .into_iter()
        .filter(|_| shows_digger)
        .collect();
    series.push(Series {
        name: "Signal",
        scale: ["None", "One Way", "Limited", "Full"].map(str::to_owned).into(),
        is_harm: false,
    });
    let key = "Each move takes the digger one depth further. Red cards in its four readiness decks are its wear, and make it harder to start.";
    Chart { title: "The digger after each turn", key, series, points }
}

fn policies(state: &State) -> Listing {
    let mut rows = Vec::new();
    for (number, policy) in state.numbered_policies() {
        let (turn, result) = match policy.fate {
            Some(Fate::Voted { turn, tally, passed }) => {
                let count = tally.map_or(", by override".to_owned(), |tally| {
                    format!(", {} to {}", tally.ayes, tally.noes)
                });
                (
                    (u32::from(turn) + 1).to_string(),
                    format!("{}{count}", if passed { "Decree" } else { "Failed" }),
                )
            }
            Some(Fate::Withdrawn) => (String::new(), "Withdrawn".to_owned()),
            None => (String::new(), "Not put to a vote".to_owned()),
        };
        let words = [format!("{}. {}", u32::from(number) + 1, policy_title(state, number))]
            .into_iter()
            .chain(state.announcement(&News::Decree(number)).effects);
        let sponsor = policy.sponsor.map(|sponsor| district_name(&state.day, sponsor)).unwrap_or_default();
        rows.push(vec![words.collect::<Vec<_>>().join("\n"), sponsor, turn, result]);
    }
    let powers =
        District::ALL.map(|seat| format!("{} {}", district_name(&state.day, seat), state.council[seat]));
    let paragraphs = vec![format!("Voting power at the end: {}.", powers.join(", "))];
    Listing {
        title: "Policies and Decrees",
        paragraphs,
        columns: &["Policy", "Approved by", "Turn", "Result"],
        rows,
    }
}

fn crises(state: &State) -> Listing {
    let crises = state.announced.iter().filter(|(_, news)| !matches!(news, News::Decree(_)));
    let rows = crises
        .map(|(turn, news)| vec![(u32::from(*turn) + 1).to_string(), state.announcement(news).title])
        .collect();
    Listing { title: "Crises", columns: &["Turn", "Crisis"], rows, ..Listing::default() }
}

fn captains(session: &Session<Fault>) -> Listing {
    let (mut rows, mut last) = (Vec::new(), None);
    replay(session, |_, event, state| {
        let how = match event {
            Event::PostsDealt(_) => "Began as Captain",
            Event::SentUp { .. } => "Held the post while a tie waited on the Council",
            Event::ContestSettled { .. } if last == Some(state.captain()) => "Stayed on",
            Event::ContestSettled { .. } => "Was elected",
            _ if last.is_some_and(|last| last != state.captain()) => "Was made Captain by Control",
            _ => return,
        };
        let captain = *last.insert(state.captain());
        let turn = (u32::from(state.turn.number) + 1).to_string();
        rows.push(vec![
            turn,
            district_name(&state.day, captain),
            how.to_owned(),
            state.crew[captain].power.to_string(),
        ]);
    });
    Listing { title: "Captains", columns: &["Turn", "From", "How", "Power"], rows, ..Listing::default() }
}

fn digger(turns: &[Ending]) -> Listing {
    let row = |(_, state): &Ending| {
        let deck = |station: Station| state.deck(station).counts().map(|count| count.to_string()).join(" / ");
        let contact =
            if state.turn.has_contact || state.turn.signal == Signal::NoSignal { "" } else { ", no contact" };
        let mut cells = vec![
            (u32::from(state.turn.number) + 1).to_string(),
            state
                .turn
                .drive
                .map_or(
                    if state.turn.has_tried_to_move { "began to start up" } else { "did not try" },
                    drive_name,
                )
                .to_owned(),
        ];
        cells.extend(Station::ALL.map(deck));
        cells.push(format!("{}{contact}", signal_name(state.turn.signal)));
        cells
    };
    let start = turns.first().map(|(_, state)| {
        Station::ALL.map(|station| {
            format!("{} {}", station_name(station), cards_text(&state.day.decks.each()[station].cards()))
        })
    });
    let paragraphs = start.map(|start| {
        format!("Each deck is given as green / amber / red. They began as: {}.", start.join("; "))
    });
    let columns =
        &["Turn", "The digger", "Navigation", "Communication", "Engineering", "Thinking Bell", "Signal"];
    Listing {
        title: "The digger by turn",
        paragraphs: paragraphs.into_iter().collect(),
        columns,
        rows: turns.iter().map(row).collect(),
    }
}
