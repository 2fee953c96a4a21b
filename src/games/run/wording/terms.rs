//! The game's nouns.

use crate::engine::{count_of, list_of};
use crate::games::run::{
    Future, Gear, Grade, Hurdle, Job, Move, Outcome, Pay, Payout, Runner, Source, Standing, State,
};

pub fn grade_name(grade: Grade) -> &'static str {
    ["White", "Red", "Black"][grade as usize]
}

/// "red", inside a sentence.
pub fn colour(grade: Grade) -> &'static str {
    ["white", "red", "black"][grade as usize]
}

pub fn danger(grade: Grade) -> &'static str {
    ["easy", "difficult", "deadly"][grade as usize]
}

pub fn pay_name(pay: Pay) -> &'static str {
    ["100 ¥€$", "Street change", "Serious cash", "Zeroes, with strings", "Zeroes, no strings"][pay as usize]
}

/// The same, inside a sentence.
pub fn pay_text(pay: Pay) -> &'static str {
    ["100 ¥€$", "street change", "serious cash", "zeroes with strings", "clean zeroes"][pay as usize]
}

pub fn payout_name(payout: Payout) -> String {
    match payout {
        Payout::Pays(pay) => pay_name(pay).to_owned(),
        Payout::Climbs(grade) => format!("Climbs to {}", colour(grade)),
    }
}

/// "serious cash and 2 × street change", from a list that is in order.
pub fn cut_text(cut: &[Pay]) -> String {
    let heap = |heap: &[Pay]| match heap.len() {
        1 => pay_text(heap[0]).to_owned(),
        count => format!("{count} × {}", pay_text(heap[0])),
    };
    if cut.is_empty() {
        "nothing".to_owned()
    } else {
        list_of(&cut.chunk_by(Pay::eq).map(heap).collect::<Vec<_>>())
    }
}

/// R11.
pub fn retirement(best: Option<Pay>) -> &'static str {
    match best {
        None | Some(Pay::Hundred) => "whatever life they can scrape together",
        Some(Pay::StreetChange) => "a poor home and a dull job",
        Some(Pay::SeriousCash) => "a quiet life in the suburbs",
        Some(Pay::ZeroesWithStrings | Pay::CleanZeroes) => "luxury, and enemies to match",
    }
}

pub fn gear_name(gear: Gear) -> &'static str {
    ["Hampered", "Baseline", "Street", "Cutting edge", "Bleeding edge"][gear as usize]
}

pub fn bonus_text(gear: Gear) -> &'static str {
    ["−1", "+0", "+1", "+2", "+3"][gear as usize]
}

pub fn outcome_name(outcome: Outcome) -> &'static str {
    ["Miss", "Success at a high cost", "Success at a cost", "Success", "Critical success"][outcome as usize]
}

/// "Dice 3 and 5, street gear +1: 9".
pub fn sum_text(made: &Move) -> String {
    let dice = made.faces.map_or(made.thrown.to_string(), |[first, second]| format!("{first} and {second}"));
    format!(
        "Dice {dice}, {} gear {}: {}",
        gear_name(made.gear).to_ascii_lowercase(),
        bonus_text(made.gear),
        made.total()
    )
}

pub fn future_name(future: Future) -> &'static str {
    ["Retires", "Keeps running", "Lies low"][future as usize]
}

pub fn standing_name(standing: Standing) -> &'static str {
    ["ready", "lying low", "retired", "dead"][standing as usize]
}

/// "Driver · 2 runs · Smart tyres".
pub fn runner_text(runner: &Runner) -> String {
    let runs = (runner.runs > 0).then(|| count_of(runner.runs as usize, "run"));
    let parts = [runner.trade.clone()].into_iter().chain(runs).chain(runner.upgrades.iter().cloned());
    parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}

pub fn hurdle_title(job: &Job, hurdle: &Hurdle, grade: Grade) -> String {
    match hurdle {
        Hurdle::Written(id) => job.obstacle(id).map(|obstacle| job.fill(&obstacle.title)).unwrap_or_default(),
        Hurdle::Own(words) if words.is_empty() => {
            ["An easy obstacle", "A difficult obstacle", "A deadly obstacle"][grade as usize].to_owned()
        }
        Hurdle::Own(words) => words.clone(),
    }
}

/// Where a die came from, which the whole room knows.
pub fn source_text(state: &State, source: Source) -> String {
    match source {
        Source::Gm | Source::Ruled => "GM’s".to_owned(),
        Source::Hired(seat) => state.name(seat).to_owned(),
        Source::Hazard => "Hazard".to_owned(),
        Source::SideJob(_) => "Side job".to_owned(),
        Source::Reward => "Reward".to_owned(),
        Source::Prize(seat) => format!("{}’s prize", state.name(seat)),
    }
}

/// What the room may know a die as.
pub fn die_title(state: &State, die: usize) -> String {
    match state.dice.get(die) {
        Some(own) if own.is_known => hurdle_title(&state.job, &own.hurdle, state.grade_as_won(die)),
        die => die.map(|die| source_text(state, die.source)).unwrap_or_default(),
    }
}

pub fn side_job_title(state: &State, number: usize) -> String {
    let written = state.side_jobs.get(number).and_then(|errand| state.job.side_job(errand.written.as_ref()?));
    written.map_or(format!("Side job {}", number + 1), |offer| state.job.fill(&offer.title))
}

/// "1 die", "3 dice".
pub fn dice_text(count: usize) -> String {
    if count == 1 { "1 die".to_owned() } else { format!("{count} dice") }
}

/// "2 white and 1 black".
pub fn pool_text(grades: &[Grade]) -> String {
    let heap = |grade: Grade| {
        let count = grades.iter().filter(|&&own| own == grade).count();
        (count > 0).then(|| format!("{count} {}", colour(grade)))
    };
    list_of(&Grade::ALL.into_iter().filter_map(heap).collect::<Vec<_>>())
}

/// To a tenth of a percent. Only what is certain shows as 0% or 100%.
pub fn chance_text(chance: f64) -> String {
    match (chance * 1000.0 + 0.5) as u32 {
        _ if chance <= 0.0 => "0%".to_owned(),
        _ if chance >= 1.0 => "100%".to_owned(),
        0 => "under 0.1%".to_owned(),
        1000.. => "over 99.9%".to_owned(),
        tenths => format!("{}.{}%", tenths / 10, tenths % 10),
    }
}

/// The chances that a table cares about, each with what it is the chance of.
pub fn odds_lines(state: &State) -> Vec<(String, f64)> {
    let (odds, survivors) = (state.odds(), state.survivors().len());
    let best = |pay: Pay| {
        let words = match pay {
            Pay::CleanZeroes => "Clean zeroes".to_owned(),
            Pay::ZeroesWithStrings => "Zeroes of either kind".to_owned(),
            _ => format!("{} or better", pay_name(pay)),
        };
        (words, odds.at_least(1, pay))
    };
    let mut lines: Vec<_> = Pay::ALL[1..].iter().copied().map(best).collect();
    if survivors > 1 {
        let words = format!("Enough for {survivors} runners to retire");
        lines.push((words, odds.at_least(survivors, Pay::StreetChange)));
    }
    lines
}
