//! The one thing that the table is doing now, and the action that naturally follows it.

use super::state::{BoardCall, DecisionStep, Stage};
use super::{
    Action, Attempt, AttemptStep, Beat, BriefStep, Change, Deliberation, Ending, Inject, Mark, News, Page,
    State,
};
use crate::engine::{Id, Now};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step<'a> {
    Safety,
    Brief(BriefStep),
    News(&'a [News]),
    BoardCall,
    /// Nothing is open, and this inject is next.
    Between(&'a Inject),
    Inject(&'a Beat),
    ClockDue(&'a Id),
    Choice,
    Summary(&'a Deliberation),
    Triangle(&'a Deliberation),
    Vote(&'a Deliberation),
    TimeUp(&'a Deliberation),
    Attempt(&'a Attempt),
    Containment,
    Close(Ending, Page),
}

impl State {
    pub fn step(&self, now: Now) -> Step<'_> {
        if !self.news.is_empty() {
            Step::News(&self.news)
        } else if self.board_call == BoardCall::Due {
            Step::BoardCall
        } else {
            self.step_behind_news(now)
        }
    }

    /// None where the table has to choose, or the debrief is done.
    pub fn natural_action(&self, now: Now) -> Option<Action> {
        match self.step(now) {
            Step::News(_) | Step::Inject(_) => {
                Some(self.straight_to_next_inject().unwrap_or(Action::Continue))
            }
            Step::Between(next) => Some(Action::Land(next.id.clone())),
            Step::ClockDue(clock) => Some(Action::MarkClock(clock.clone(), Mark::Missed)),
            Step::TimeUp(_) | Step::Vote(Deliberation { proposals_left: 0, .. }) => {
                Some(Action::NoResolution)
            }
            Step::Attempt(Attempt { step: AttemptStep::Stakes(_), .. }) => {
                Some(Action::Roll { face: None, thrower: None })
            }
            Step::Containment => Some(Action::Declare { contained: self.looks_contained() }),
            Step::Choice
            | Step::Vote(_)
            | Step::Attempt(Attempt { step: AttemptStep::Backing(_), .. })
            | Step::Close(_, Page::Done) => None,
            _ => Some(Action::Continue),
        }
    }

    /// After the X card, what goes on without the story on screen (M2). Whatever waits behind it is kept.
    pub fn leaving_out(&self) -> Option<Action> {
        let has_story = match self.step(Now::default()) {
            Step::News(_) | Step::BoardCall | Step::Attempt(_) | Step::Close(_, Page::Verdict) => true,
            _ => self.open_inject().is_some(),
        };
        has_story.then(|| Action::overriding(Change::LeaveOut))
    }

    pub(super) fn step_behind_news(&self, now: Now) -> Step<'_> {
        if let Some(attempt) = self.attempt() {
            return Step::Attempt(attempt);
        }
        match (&self.stage, &self.story.beat) {
            (Stage::Safety, _) => Step::Safety,
            (Stage::Brief(step), _) => Step::Brief(*step),
            (Stage::Inject, Some(beat)) => Step::Inject(beat),
            (Stage::Choice, _) => Step::Choice,
            (Stage::Decision(open), _) if open.is_out_of_time(now) => Step::TimeUp(open),
            (Stage::Decision(open), _) => match open.step {
                DecisionStep::Summary => Step::Summary(open),
                DecisionStep::Triangle => Step::Triangle(open),
                DecisionStep::Vote | DecisionStep::Carried(_) => Step::Vote(open),
            },
            (Stage::Closed { ending, page }, _) => Step::Close(*ending, *page),
            _ => match (self.overdue_clock(), self.next_inject()) {
                (Some(clock), _) => Step::ClockDue(clock),
                (None, Some(next)) => Step::Between(next),
                (None, None) => Step::Containment,
            },
        }
    }

    /// Saves a tap where nothing stands between this screen and the next inject.
    fn straight_to_next_inject(&self) -> Option<Action> {
        let is_clear = match self.news.is_empty() {
            true => self.is_between_injects(),
            false => {
                self.stage == Stage::Between && self.called_roll.is_none() && self.interruption().is_none()
            }
        };
        let next = self.next_inject().filter(|_| is_clear && self.overdue_clock().is_none())?;
        Some(Action::Land(next.id.clone()))
    }
}
