//! One cell as a time, in the ways that lists of injects write one.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::engine::Weekday;

const LONGEST_TIME: usize = 60;
/// In English, German and Danish.
const WEEKDAYS: [&str; 7] = [
    "monday montag mandag",
    "tuesday dienstag tirsdag",
    "wednesday mittwoch onsdag",
    "thursday donnerstag torsdag",
    "friday freitag fredag",
    "saturday samstag lørdag",
    "sunday sonntag søndag",
];

/// Some tools mean hours by `T+2`, and others minutes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Unit {
    #[default]
    Minutes,
    Hours,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Time {
    /// From the start, in a unit that the cell does not name.
    Bare(f64),
    /// From the start, in minutes.
    After(f64),
    /// Minutes after midnight.
    Clock(Option<Day>, u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Day {
    Number(u16),
    Named(Weekday),
    Date(NaiveDate),
}

pub fn is_time(cell: &str) -> bool {
    read(cell).is_some()
}

pub fn read(cell: &str) -> Option<Time> {
    let cell = Some(cell.to_lowercase().replace("a.m.", "am").replace("p.m.", "pm"))
        .filter(|own| own.len() <= LONGEST_TIME)?;
    let tokens = tokens(&cell);
    // Of "09:05–09:15", the start counts.
    let start = || {
        tokens
            .iter()
            .rposition(|token| ["-", "–", "to"].contains(token))
            .filter(|&dash| whole(&tokens[dash + 1..]).is_some())
    };
    whole(&tokens).or_else(|| whole(&tokens[..start()?]).filter(|_| tokens[0] != "t" || tokens[1] != "-"))
}

/// Each cell of a column. A plain number such as `1000` or `1.25` may be a length or a time of day, and goes with the rest.
pub fn read_all(cells: &[&str]) -> Vec<Option<Time>> {
    let is_clock = |cell: &str| matches!(read(cell), Some(Time::Clock(..)));
    // A workbook drops the first digit of 0930.
    let padded = |cell: &str| if cell.len() == 3 { format!("0{cell}") } else { cell.to_owned() };
    let (plain, others): (Vec<&str>, Vec<&str>) = cells.iter().partition(|cell| number(cell).is_some());
    let are_clocks =
        plain.iter().all(|cell| is_clock(&padded(cell))) && plain.iter().any(|cell| is_clock(cell));
    let are_lengths = !are_clocks && !others.into_iter().any(is_clock);
    let time = |cell: &&str| match number(cell) {
        Some(_) if are_clocks => read(&padded(cell)),
        Some(count) if are_lengths => Some(Time::Bare(count)),
        _ => read(cell),
    };
    cells.iter().map(time).collect()
}

/// Numbers, words and single signs.
fn tokens(text: &str) -> Vec<&str> {
    let (mut tokens, mut rest) = (Vec::new(), text);
    while let Some(first) = rest.chars().next() {
        let length = |wanted: fn(char) -> bool| rest.find(|next| !wanted(next)).unwrap_or(rest.len());
        let end = match first {
            '0'..='9' => rest[..length(|next| matches!(next, '0'..='9' | '.' | ','))]
                .trim_end_matches(['.', ','])
                .len(),
            _ if first.is_alphabetic() => length(char::is_alphabetic),
            _ => first.len_utf8(),
        };
        tokens.extend(Some(&rest[..end]).filter(|_| !(first.is_whitespace() || matches!(first, ',' | '.'))));
        rest = &rest[end..];
    }
    tokens
}

fn whole(tokens: &[&str]) -> Option<Time> {
    let on = |day, rest| Some(Time::Clock(Some(day), clock(rest)?));
    match tokens {
        ["start" | "startex" | "t"] => Some(Time::After(0.0)),
        ["t" | "e" | "start" | "startex", "+", rest @ ..] | ["+" | "t", rest @ ..] => length(rest),
        ["d" | "day", "+", days, rest @ ..] if clock(rest).is_some() => {
            on(Day::Number(days.parse::<u16>().ok()?.checked_add(1)?), rest)
        }
        [_, "+", ..] => {
            let term = |term: &[&str]| {
                if let [unit, "+", count] = term { Some(number(count)? * minutes_in(unit)?) } else { None }
            };
            tokens.chunks(3).map(term).sum::<Option<f64>>().map(Time::After)
        }
        ["d" | "day" | "tag" | "dag", day, rest @ ..] => on(Day::Number(day.parse().ok()?), rest),
        [year, "-", month, "-", day, rest @ ..] if year.len() == 4 => on(
            Day::Date(NaiveDate::from_ymd_opt(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?)?),
            rest,
        ),
        [word, rest @ ..] if word.len() >= 3 && word.starts_with(char::is_alphabetic) => on(
            Day::Named(
                Weekday::ALL[WEEKDAYS
                    .iter()
                    .position(|names| names.split(' ').any(|name| name.starts_with(word)))?],
            ),
            rest,
        ),
        _ => clock(tokens).map(|minutes| Time::Clock(None, minutes)).or_else(|| length(tokens)),
    }
}

fn length(tokens: &[&str]) -> Option<Time> {
    let term = |term: &[&str]| {
        if let [count, unit] = term { Some(number(count)? * minutes_in(unit)?) } else { None }
    };
    match tokens {
        [] => None,
        [count] => number(count).map(Time::Bare),
        [hours, ":" | "h", minutes] | [hours, ":", minutes, ":", _] => {
            Some(Time::After(number(hours)? * 60.0 + number(minutes).filter(|own| *own < 60.0)?))
        }
        _ => tokens.chunks(2).map(term).sum::<Option<f64>>().map(Time::After),
    }
}

fn clock(tokens: &[&str]) -> Option<u32> {
    let (half, digits) = match tokens {
        ["-" | "–" | ":" | "t" | "at" | "kl", rest @ ..] if rest.len() > 1 || rest.concat().len() > 3 => {
            return clock(rest);
        }
        [digits @ .., half @ ("am" | "pm")] => (Some(*half), digits),
        [digits @ .., "uhr" | "hrs" | "z" | "utc"] | digits => (None, digits),
    };
    let (hour, minute) = match digits {
        [hour, ":", minute] | [hour, ":", minute, ":", _] => (*hour, *minute),
        // "0905" and "1400" are times of day, and "0.25" is a quarter.
        [both] if both.len() == 4 && !both.contains(['.', ',']) => both.split_at_checked(2)?,
        [both] if both.contains('.') && !both.starts_with("0.") => both.split_once('.')?,
        [hour] if half.is_some() => (*hour, "00"),
        _ => return None,
    };
    let (hour, minute): (u32, u32) = (hour.parse().ok()?, minute.parse().ok().filter(|_| minute.len() == 2)?);
    let hour = match half {
        Some(half) => {
            Some(hour % 12 + if half == "pm" { 12 } else { 0 }).filter(|_| (1..=12).contains(&hour))?
        }
        None => hour,
    };
    (hour < 24 && minute < 60).then(|| hour * 60 + minute)
}

fn number(token: &str) -> Option<f64> {
    token.replace(',', ".").parse().ok().filter(|_| token.starts_with(|first: char| first.is_ascii_digit()))
}

fn minutes_in(unit: &str) -> Option<f64> {
    match unit {
        "m" | "min" | "mins" | "minute" | "minutes" | "minuten" | "minutter" | "'" => Some(1.0),
        "h" | "hr" | "hrs" | "hour" | "hours" | "std" | "stunde" | "stunden" | "time" | "timer" => Some(60.0),
        "d" | "day" | "days" | "tage" | "dage" => Some(24.0 * 60.0),
        _ => None,
    }
}
