//! Retiring (R11), running on (R12) or lying low (R13), and the roster that comes of it.

use super::{Ruled, Turn};
use crate::engine::require;
use crate::games::run::{Action, Event, Future, Refusal, Roster, Standing, State};

impl Turn<'_> {
    pub(super) fn settle(&mut self, action: &Action, seat: usize, chosen: Option<Future>) -> Ruled {
        let (who, best) = (self.who(seat)?, self.cut(seat).first().copied());
        let event = match (action, chosen) {
            (&Action::Retire { has_answer }, None) => {
                require(best.is_some_and(|pay| pay.buys_retirement()), Refusal::CutTooSmall)?;
                require(has_answer, Refusal::NoAnswer)?;
                Event::Chose { who, future: Future::Retire, best }
            }
            (Action::KeepRunning, None) => Event::Chose { who, future: Future::KeepRunning, best },
            (Action::LieLow, None) => Event::Chose { who, future: Future::LieLow, best },
            (Action::Buy(upgrade), Some(Future::KeepRunning)) => {
                require(best.is_some(), Refusal::NothingToSpend)?;
                require(!upgrade.trim().is_empty(), Refusal::NeedsUpgrade)?;
                Event::Bought { who, upgrade: upgrade.trim().to_owned() }
            }
            (Action::HandIn, Some(Future::KeepRunning)) if !self.crew[seat].has_handed_in => {
                Event::HandedIn(who)
            }
            (Action::Buy(_), _) => return Err(Refusal::OnlyThoseWhoRun),
            _ => return Err(Refusal::NotNow),
        };
        self.record(event)
    }
}

impl State {
    /// What the next run begins with.
    pub fn roster_after(&self) -> Roster {
        let mut runners = self.roster.clone();
        // Runners who lay low have now missed their run.
        let rested = runners.iter_mut().filter(|runner| runner.standing == Standing::LyingLow);
        rested.for_each(|runner| runner.standing = Standing::Ready);
        for member in &self.crew {
            let Some(runner) = runners.get_mut(member.runner) else { continue };
            runner.runs = runner.runs.saturating_add(1);
            runner.standing = match member.future {
                _ if member.is_dead => Standing::Dead,
                Some(Future::Retire) => Standing::Retired,
                Some(Future::LieLow) => Standing::LyingLow,
                Some(Future::KeepRunning) | None => Standing::Ready,
            };
            let keeps_sheet = runner.standing == Standing::Ready && !member.has_handed_in;
            runner.player = if keeps_sheet { member.player.clone() } else { String::new() };
            if let Some([.., tie]) = member.answers.as_ref().filter(|[.., tie]| !tie.is_empty()) {
                runner.tie.clone_from(tie);
            }
        }
        Roster { runners }
    }
}
