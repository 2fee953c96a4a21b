//! The log as people read it.

use super::{Millis, Moment, Rule, SessionClock};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Audience {
    #[default]
    Room,
    /// One table of a game that has several, by the table's name.
    Table(&'static str),
    Facilitator,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineKind {
    Play,
    /// One term of a sum, whose result has a line of its own.
    Detail,
    Override,
    Note,
    Halt,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub text: String,
    pub rule: Option<Rule>,
    pub audience: Audience,
    pub kind: LineKind,
    /// The time played when it happened, if that was before the action that recorded it.
    pub played: Option<Millis>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TimedLine {
    pub at: Moment,
    pub line: Line,
}

impl Line {
    pub fn public(rule: Rule, text: String) -> Self {
        Self { text, rule: Some(rule), audience: Audience::Room, kind: LineKind::Play, played: None }
    }

    pub fn ruling(text: String, reason: &str) -> Self {
        let text = if reason.is_empty() { text } else { format!("{text} Reason: {reason}") };
        Self { text, rule: None, audience: Audience::Room, kind: LineKind::Override, played: None }
    }

    pub fn in_detail(self) -> Self {
        Self { kind: LineKind::Detail, ..self }
    }

    pub fn when_played(self, played: Millis) -> Self {
        Self { played: Some(played), ..self }
    }

    /// `at` is when its action was taken.
    pub fn timed(self, at: Moment, clock: &SessionClock) -> TimedLine {
        TimedLine { at: self.played.map_or(at, |played| clock.moment_of(played).min(at)), line: self }
    }

    pub fn only_for(self, audience: Audience) -> Self {
        Self { audience, ..self }
    }
}

impl Audience {
    pub fn may_read(self, line: &Line) -> bool {
        self == Audience::Facilitator || line.audience == Audience::Room || line.audience == self
    }
}
