//! Dates and times at one fixed distance from UTC, so that no change of the clocks can reorder a timeline.

use crate::engine::{MINUTE, Moment, SECOND};

const MINUTES_A_DAY: i64 = 24 * 60;
/// The end of the year 9999.
const LATEST: i64 = 253_402_300_799_000;
const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];

/// Minutes ahead of UTC.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Zone(pub i16);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Day {
    year: u16,
    month: u8,
    day: u8,
}

impl Zone {
    /// "UTC+01:00".
    pub fn name(self) -> String {
        if self.0 == 0 { "UTC".to_owned() } else { format!("UTC{}", self.offset()) }
    }

    pub fn day(self, moment: Moment) -> Day {
        Day::after_epoch(self.minutes(moment) / MINUTES_A_DAY)
    }

    /// "14:05".
    pub fn time(self, moment: Moment) -> String {
        let minutes = self.minutes(moment) % MINUTES_A_DAY;
        format!("{:02}:{:02}", minutes / 60, minutes % 60)
    }

    /// "2026-03-09T14:05:30+01:00".
    pub fn iso(self, moment: Moment) -> String {
        let second = moment.0.rem_euclid(MINUTE) / SECOND;
        format!("{}T{}:{second:02}{}", self.day(moment).iso(), self.time(moment), self.offset())
    }

    fn offset(self) -> String {
        let (sign, minutes) = (if self.0 < 0 { '-' } else { '+' }, self.0.unsigned_abs());
        format!("{sign}{:02}:{:02}", minutes / 60, minutes % 60)
    }

    fn minutes(self, moment: Moment) -> i64 {
        moment.plus(i64::from(self.0) * MINUTE).0.clamp(0, LATEST) / MINUTE
    }
}

impl Day {
    /// From "2026-03-09", if there is such a day.
    pub fn parse(text: &str) -> Option<Day> {
        let mut parts = text.splitn(3, '-');
        let day = Day {
            year: parts.next()?.parse().ok()?,
            month: parts.next()?.parse().ok()?,
            day: parts.next()?.parse().ok()?,
        };
        (day.year <= 9999 && (1..=12).contains(&day.month) && (1..=day.month_length()).contains(&day.day))
            .then_some(day)
    }

    pub fn iso(self) -> String {
        format!("{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }

    /// "9 March 2026".
    pub fn long(self) -> String {
        format!("{} {} {}", self.day, MONTHS[usize::from(self.month) - 1], self.year)
    }

    fn after_epoch(mut days: i64) -> Day {
        let mut first = Day { year: 1970, month: 1, day: 1 };
        while days >= first.month_length().into() {
            days -= i64::from(first.month_length());
            (first.year, first.month) = (first.year + u16::from(first.month == 12), first.month % 12 + 1);
        }
        Day { day: days as u8 + 1, ..first }
    }

    fn month_length(self) -> u8 {
        let is_leap = self.year.is_multiple_of(if self.year.is_multiple_of(100) { 400 } else { 4 });
        match self.month {
            2 => 28 + u8::from(is_leap),
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        }
    }
}
