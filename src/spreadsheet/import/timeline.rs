//! A column of times as planned minutes and story times, with a remark on how it was read.

use chrono::{Datelike, NaiveDate};

use super::lines::Line;
use super::time::{self, Day, Time};
use super::{Import, Unit, row_numbers};
use crate::engine::{StoryTime, Weekday, t};
use crate::spreadsheet::{Column, Mapping};

const HOUR: u32 = 60;
const DAY: u32 = 24 * HOUR;
/// Times that span more are the story's, and no plan for one sitting.
const LONGEST_SITTING: u32 = 12 * HOUR;
const LATEST: u32 = 999 * DAY;

#[derive(Clone, Copy)]
enum Placed {
    After(u32),
    At(StoryTime),
}

pub fn place(import: &mut Import, lines: &[Line], mapping: &Mapping) {
    let has_story = mapping.has(Column::StoryTime);
    let mut unread = Vec::new();
    let story = read_column(import, lines, Column::StoryTime, has_story, mapping.unit, &mut unread);
    let planned = read_column(import, lines, Column::Time, !has_story, mapping.unit, &mut unread);
    let clocks =
        || planned.iter().filter_map(|time| if let Some(Placed::At(at)) = time { Some(at.0) } else { None });
    let lengths = planned
        .iter()
        .filter_map(|time| if let Some(Placed::After(minutes)) = time { Some(*minutes) } else { None });
    let start = clocks().min();
    let span = lengths.max().max(clocks().max().zip(start).map(|(last, first)| last - first)).unwrap_or(0);
    let is_plan = span <= LONGEST_SITTING || has_story;
    let as_story = |time| match time {
        Placed::After(minutes) => StoryTime(minutes),
        Placed::At(at) => at,
    };
    for ((row, story), planned) in import.rows.iter_mut().zip(story).zip(planned.iter().copied()) {
        let minute = |time| match time {
            Placed::After(minutes) => minutes,
            Placed::At(at) => at.0 - start.unwrap_or(0),
        };
        row.minute = planned.filter(|_| is_plan).map(|time| minute(time).try_into().unwrap_or(u16::MAX));
        row.story_time = story
            .or(planned.filter(|time| !has_story && (!is_plan || matches!(time, Placed::At(_)))))
            .map(as_story);
    }
    import.remarks.extend(import.has_bare_times.then(|| match mapping.unit {
        Unit::Minutes => t!("spreadsheet-minutes"),
        Unit::Hours => t!("spreadsheet-hours"),
    }));
    import.remarks.extend(match start.map(StoryTime) {
        _ if !is_plan => Some(t!("spreadsheet-story-times")),
        Some(start) => Some(t!("spreadsheet-clock-times", time = start.time_text())),
        None => None,
    });
    unread.sort_unstable();
    unread.dedup();
    import
        .remarks
        .extend((!unread.is_empty()).then(|| t!("spreadsheet-unread-times", rows = row_numbers(&unread))));
}

/// `takes_days` says that the sheet's column of days belongs with this one.
fn read_column(
    import: &mut Import,
    lines: &[Line],
    column: Column,
    takes_days: bool,
    unit: Unit,
    unread: &mut Vec<u32>,
) -> Vec<Option<Placed>> {
    let mut times = Vec::new();
    let without_days = time::read_all(&lines.iter().map(|line| line.get(column)).collect::<Vec<_>>());
    for ((row, line), without_day) in import.rows.iter_mut().zip(lines).zip(without_days) {
        let (cell, day) = (line.get(column), if takes_days { line.get(Column::Day) } else { "" });
        let on_day =
            time::read(&format!("{}{day} {cell}", if day.parse::<u16>().is_ok() { "day " } else { "" }))
                .filter(|time| matches!(time, Time::Clock(Some(_), _)));
        let time = on_day.or(without_day).filter(
            |time| !matches!(time, Time::Bare(count) | Time::After(count) if *count > f64::from(LATEST)),
        );
        for (column, is_lost) in
            [(column, time.is_none() && !cell.is_empty()), (Column::Day, on_day.is_none() && !day.is_empty())]
        {
            if is_lost {
                row.notes.push(line.as_note(column));
                unread.push(line.number);
            }
        }
        times.push(time);
    }
    import.has_bare_times |=
        times.iter().flatten().any(|time| matches!(time, Time::Bare(count) if *count > 0.0));
    // A plan that starts at 0:00 or 0:05 counts from the start, and not from midnight.
    let counts_from_start = column == Column::Time
        && matches!(
            times.iter().flatten().next(),
            Some(Time::Clock(None, ..HOUR) | Time::Bare(_) | Time::After(_))
        )
        && times
            .iter()
            .flatten()
            .all(|time| !matches!(time, Time::Clock(Some(_), _) | Time::Clock(_, 360..)));
    let mut calendar = Calendar::of(&times);
    let mut place = |time: Time| match time {
        Time::Bare(count) => {
            Placed::After(((count * if unit == Unit::Hours { 60.0 } else { 1.0 }).round() as u32).min(LATEST))
        }
        Time::After(minutes) => Placed::After(minutes.round() as u32),
        Time::Clock(_, minutes) if counts_from_start => Placed::After(minutes),
        Time::Clock(day, minutes) => Placed::At(calendar.next(day, minutes)),
    };

    let placed = times.iter().map(|time| time.map(&mut place)).collect();
    import.first_day = import.first_day.or(calendar.first_day);
    placed
}

/// Numbers the days of a column from its top down.
struct Calendar {
    first_date: Option<NaiveDate>,
    first_day: Option<Weekday>,
    /// 1 if the sheet has a "Day 0".
    shift: u32,
    latest: u32,
}

impl Calendar {
    fn of(times: &[Option<Time>]) -> Calendar {
        let days =
            || times.iter().filter_map(|time| if let Some(Time::Clock(day, _)) = time { *day } else { None });
        let first_date =
            days().filter_map(|day| if let Day::Date(date) = day { Some(date) } else { None }).min();
        let first_day = first_date.map(|date| Weekday::ALL[date.weekday().num_days_from_monday() as usize]);
        Calendar { first_date, first_day, shift: days().any(|day| day == Day::Number(0)).into(), latest: 0 }
    }

    fn next(&mut self, day: Option<Day>, minutes: u32) -> StoryTime {
        let today = self.latest / DAY;
        let day = match day {
            // A time much earlier than the last is on the next day, and one a little earlier is only out of order.
            None => today + u32::from(minutes + 4 * HOUR < self.latest % DAY),
            Some(Day::Number(number)) => u32::from(number) + self.shift - 1,
            Some(Day::Date(date)) => self.first_date.map_or(0, |first| (date - first).num_days() as u32),
            Some(Day::Named(weekday)) => {
                let first = *self.first_day.get_or_insert(weekday);
                today + (7 + weekday as u32 - StoryTime(self.latest).weekday(first) as u32) % 7
            }
        };
        self.latest = day.min(u32::from(u16::MAX) - 1) * DAY + minutes;
        StoryTime(self.latest)
    }
}
