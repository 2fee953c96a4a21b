//! The improvement plan for a spreadsheet, and for a calendar.

use super::Report;
use super::zone::{Day, Zone};
use crate::engine::{Improvement, Moment, SECOND};

/// RFC 5545 counts a line's bytes.
const LONGEST_LINE: usize = 75;

impl Report {
    /// With a byte-order mark, without which Excel misreads all but English. Where numbers have a decimal comma,
    /// Excel expects semicolons between cells.
    pub fn actions_csv(&self, has_decimal_comma: bool) -> String {
        let line =
            |cells: [&str; 6]| cells.map(cell).join(if has_decimal_comma { ";" } else { "," }) + "\r\n";
        let held = self.zone.day(self.span.0).iso();
        let row = |action: &Improvement| {
            let status = if action.is_done { "Done" } else { "Open" };
            line([&action.action, &action.owner, &action.due, status, &self.title, &held])
        };
        let rows: String = self.actions.iter().map(row).collect();
        format!("\u{FEFF}{}{rows}", line(["Action", "Owner", "Due", "Status", "Exercise", "Held on"]))
    }

    /// The open actions that have a date, and so a place in a calendar.
    pub fn dated_actions(&self) -> Vec<(&Improvement, Day)> {
        let open = self.actions.iter().filter(|action| !action.is_done);
        open.filter_map(|action| Some((action, Day::parse(&action.due)?))).collect()
    }

    /// An all-day entry for each. Importing it again changes the entries, and does not double them.
    pub fn actions_calendar(&self, now: Moment) -> String {
        let stamp: String = Zone(0).iso(now).replace("+00:00", "Z").replace(['-', ':'], "");
        let mut lines = ["BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//Runsheet//Improvement plan//EN"]
            .map(str::to_owned)
            .to_vec();
        for (action, due) in self.dated_actions() {
            let owner =
                if action.owner.is_empty() { String::new() } else { format!("Owner: {}\n", action.owner) };
            let about = format!(
                "{owner}From the exercise “{}”, held on {}.",
                self.title,
                self.zone.day(self.span.0).long()
            );
            lines.extend([
                "BEGIN:VEVENT".to_owned(),
                format!("UID:runsheet-{}-{}", self.span.0.0, action.number),
                format!("DTSTAMP:{stamp}"),
                // A calendar takes a changed entry only if this has risen.
                format!("SEQUENCE:{}", (now.since(self.span.0) / SECOND).min(i32::MAX.into())),
                format!("DTSTART;VALUE=DATE:{}", due.iso().replace('-', "")),
                format!("SUMMARY:{}", calendar_text(&action.action)),
                format!("DESCRIPTION:{}", calendar_text(&about)),
                "TRANSP:TRANSPARENT".to_owned(),
                "END:VEVENT".to_owned(),
            ]);
        }
        lines.push("END:VCALENDAR".to_owned());
        lines.iter().map(|line| folded(line)).collect()
    }
}

/// A spreadsheet would run a cell that begins like a formula, unless an apostrophe comes first. One that splits
/// at semicolons would find such a cell after any of them.
fn cell(text: &str) -> String {
    let is_formula = |part: &str| {
        part.trim_start_matches([' ', '"', '\u{A0}'])
            .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
    };
    let guarded = |part: &str| if is_formula(part) { format!("'{part}") } else { part.to_owned() };
    let text: String = text.chars().map(|next| if next.is_control() { ' ' } else { next }).collect();
    format!("\"{}\"", text.split(';').map(guarded).collect::<Vec<_>>().join(";").replace('"', "\"\""))
}

fn calendar_text(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.replace("\r\n", "\n").chars() {
        match character {
            '\\' | ';' | ',' => escaped.extend(['\\', character]),
            '\n' | '\r' | '\u{2028}' | '\u{2029}' => escaped += "\\n",
            _ if character.is_control() => escaped.push(' '),
            _ => escaped.push(character),
        }
    }
    escaped
}

fn folded(line: &str) -> String {
    let (mut folded, mut length) = (String::new(), 0);
    for character in line.chars() {
        if length + character.len_utf8() > LONGEST_LINE {
            folded += "\r\n ";
            length = 1;
        }
        folded.push(character);
        length += character.len_utf8();
    }
    folded + "\r\n"
}
