//! A run, as its report tells it.

use super::wording::{
    QUESTIONS, cut_text, dice_text, future_name, grade_name, hurdle_title, outcome_name, pay_name,
    retirement, source_text, sum_text,
};
use super::{Change, Die, Event, Future, Hurdle, Move, Pay, Place, Run, Runner, Setup, Stage, State};
use crate::documents::report::{
    Attendee, Chart, HasReport, Listing, Point, ReportData, Series, Typed, Verdict, Visitor, fact, replay,
};
use crate::engine::{MINUTE, Session, list_of};

impl HasReport for Run {
    fn report_data(session: &Session<Run>, spoilers: bool) -> ReportData {
        let (state, job) = (session.state(), session.scenario());
        let attendee = |seat: usize| Attendee {
            role: state.name(seat).to_owned(),
            name: state.crew[seat].player.clone(),
        };
        let mut listings =
            vec![answers(state), obstacles(state, spoilers), moves(session), payoff(state), futures(state)];
        if spoilers && !job.truth.is_blank() {
            let paragraphs = vec![job.reveal(&job.truth)];
            listings.push(Listing { title: "What the client did not say", paragraphs, ..Listing::default() });
        }
        ReportData {
            premise: job.fill(&job.summary),
            is_pastime: true,
            attendance: (0..state.crew.len()).map(attendee).collect(),
            verdict: (state.stage == Stage::Futures).then(|| verdict(state)),
            chart: chart(session),
            listings,
            house_rules: vec![
                fact("Withdrawn dice", "The GM may take a die from the job pool unpaid (R4)."),
                fact("Prizes", "A dead runner’s personal result goes to the common pile (R10)."),
            ],
            ..ReportData::default()
        }
    }

    fn typed_in_setup(setup: &mut Setup, each: Visitor) {
        for Runner { name, trade, player, tie, upgrades, .. } in &mut setup.roster.runners {
            each(Typed::Player, player);
            [name, trade, tie].into_iter().chain(upgrades).for_each(|words| each(Typed::Words, words));
        }
    }

    fn typed_in(event: &mut Event, each: Visitor) {
        let typed = match event {
            Event::Answered { who, player, answers } => {
                each(Typed::Player, player);
                answers.iter_mut().chain([&mut who.name]).collect()
            }
            Event::Hired { name, trade, .. } => vec![name, trade],
            Event::Faced { hurdle: Hurdle::Own(words), .. } => vec![words],
            Event::Grabbed { who, what: words, .. } | Event::Bought { who, upgrade: words } => {
                vec![&mut who.name, words]
            }
            Event::Moved(Move { who, .. })
            | Event::Died(who)
            | Event::Given { who, .. }
            | Event::Chose { who, .. }
            | Event::HandedIn(who) => vec![&mut who.name],
            Event::Overridden { change, about, reason } => {
                each(Typed::Reason, reason);
                match change {
                    Change::Rename { name: words, .. } | Change::AddUpgrade { upgrade: words, .. } => {
                        vec![about, words]
                    }
                    _ => vec![about],
                }
            }
            _ => Vec::new(),
        };
        typed.into_iter().for_each(|words: &mut String| each(Typed::Words, words));
    }

    fn spoils(event: &Event) -> bool {
        match event {
            Event::Faced { hurdle: Hurdle::Own(words), .. } | Event::Grabbed { what: words, .. } => {
                !words.is_empty()
            }
            Event::Faced { .. } | Event::SideJobTaken { written: Some(_), .. } => true,
            _ => false,
        }
    }
}

fn verdict(state: &State) -> Verdict {
    let faced: Vec<&Die> = state.dice.iter().filter(|die| die.is_obstacle()).collect();
    let won = faced.iter().filter(|die| die.place != Place::Withdrawn).count();
    let dead: Vec<String> = (0..state.crew.len())
        .filter(|&seat| !state.is_alive(seat))
        .map(|seat| state.name(seat).to_owned())
        .collect();
    let take: Vec<Pay> = state.results().into_iter().map(|(_, pay)| pay).collect();
    let headline = match state.survivors().len() {
        0 => "Nobody came back".to_owned(),
        _ => format!("The crew came away with {}", cut_text(&take)),
    };
    let fallen =
        if dead.is_empty() { "Everyone lived.".to_owned() } else { format!("{} died.", list_of(&dead)) };
    Verdict {
        headline,
        details: vec![format!("They overcame {won} of {} in their way. {fallen}", dice_text(faced.len()))],
    }
}

fn chart(session: &Session<Run>) -> Chart {
    let mut points: Vec<Point> = Vec::new();
    let mut last_action = None;
    replay(session, |entry, _, state| {
        let values = [Place::Job, Place::Payoff]
            .map(|place| state.dice_in(place).len().min(u8::MAX.into()) as u8)
            .to_vec();
        if state.stage == Stage::Running && points.last().is_none_or(|last| last.values != values) {
            // The dice of one side job, or of a run that is called off, move as one.
            if last_action.replace(std::ptr::from_ref(entry)) == Some(std::ptr::from_ref(entry)) {
                points.pop();
            }
            let label = if points.is_empty() { "Start".to_owned() } else { format!("Step {}", points.len()) };
            points.push(Point { label, mark: String::new(), minute: entry.played / MINUTE, values });
        }
    });
    let most = points.iter().flat_map(|point| &point.values).max().copied().unwrap_or(0);
    let series = |name| Series::counting(name, most, false);
    Chart {
        title: "The two pools",
        key: "Each die in the job pool is an obstacle. Once it is overcome, it moves to the payoff pool.",
        series: vec![series("Job pool"), series("Payoff pool")],
        points,
    }
}

fn listing(title: &'static str, columns: &'static [&'static str], rows: Vec<Vec<String>>) -> Listing {
    Listing { title, columns, rows, ..Listing::default() }
}

fn answers(state: &State) -> Listing {
    let row = |seat: usize| {
        let answers = state.crew[seat]
            .answers
            .clone()
            .filter(|answers| answers.iter().any(|answer| !answer.is_empty()))?;
        Some([state.name(seat).to_owned()].into_iter().chain(answers).collect())
    };
    const COLUMNS: [&str; 4] = ["Runner", QUESTIONS[0], QUESTIONS[1], QUESTIONS[2]];
    listing("The three questions", &COLUMNS, (0..state.crew.len()).filter_map(row).collect())
}

fn obstacles(state: &State, spoilers: bool) -> Listing {
    let row = |(number, die): (usize, &Die)| {
        let grade = state.grade_as_won(number);
        let hurdle = if spoilers { die.hurdle.clone() } else { Hurdle::Own(String::new()) };
        let fate = match die.place {
            Place::Job => "Still in the way",
            Place::Withdrawn => "Withdrawn",
            Place::Payoff | Place::Paid(_) => "Overcome",
        };
        vec![
            hurdle_title(&state.job, &hurdle, grade),
            grade_name(grade).to_owned(),
            source_text(state, die.source),
            fate.to_owned(),
        ]
    };
    let rows = state.dice.iter().enumerate().filter(|(_, die)| die.is_obstacle()).map(row).collect();
    listing("Obstacles", &["Obstacle", "Die", "Added for", "What became of it"], rows)
}

fn moves(session: &Session<Run>) -> Listing {
    let mut rows: Vec<Vec<String>> = Vec::new();
    replay(session, |_, event, _| match (event, rows.last_mut()) {
        (Event::Moved(made), _) => {
            rows.push(vec![made.who.name.clone(), sum_text(made), outcome_name(made.outcome).to_owned()])
        }
        (Event::Overridden { change: Change::SetOutcome(outcome), .. }, Some(row)) => {
            row[2] = format!("{}, by the GM’s ruling", outcome_name(*outcome));
        }
        _ => {}
    });
    listing("Moves", &["Runner", "The throw", "Result"], rows)
}

fn payoff(state: &State) -> Listing {
    let row = |(die, pay): (usize, Pay)| {
        let throws = state.throws.iter().filter(|throw| throw.0 == die);
        let throws: Vec<String> =
            throws.map(|&(_, grade, face, _)| format!("{} {face}", grade_name(grade))).collect();
        let holder = state.holder(die).map_or("Nobody", |seat| state.name(seat));
        vec![pay_name(pay).to_owned(), throws.join(", then "), holder.to_owned()]
    };
    listing("The payoff", &["Result", "Rolled", "Went to"], state.results().into_iter().map(row).collect())
}

fn futures(state: &State) -> Listing {
    let row = |seat: usize| {
        let (member, cut) = (&state.crew[seat], state.cut(seat));
        let future = match member.future {
            _ if member.is_dead => "Died".to_owned(),
            Some(Future::Retire) => format!("Retires to {}", retirement(cut.first().copied())),
            future => future.map_or("Not yet said", future_name).to_owned(),
        };
        vec![state.name(seat).to_owned(), cut_text(&cut), future, member.bought.join(", ")]
    };
    let seats = (0..state.crew.len()).filter(|_| state.stage == Stage::Futures);
    listing("What became of them", &["Runner", "Cut", "Next", "Bought"], seats.map(row).collect())
}
