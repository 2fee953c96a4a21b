//! The regulatory clocks, which run on story time (M10).

use super::{Ruled, Turn};
use crate::engine::Id;
use crate::games::management::{Event, Mark, Refusal, Source, State, StoryTime};

impl Turn<'_> {
    /// Starts each clock that waits for this inject or option.
    pub(super) fn start_clocks(&mut self, trigger: &Id, from: StoryTime) {
        let scenario = self.scenario.clone();
        for clock in scenario.clocks.iter().filter(|clock| clock.starts.contains(trigger)) {
            if self.running_clock(&clock.id).is_none() {
                self.emit(Event::ClockStarted {
                    clock: clock.id.clone(),
                    due: clock.limit.due(from, scenario.first_day),
                });
            }
        }
    }

    pub(super) fn mark_clock(&mut self, clock: &Id, mark: Mark) -> Ruled {
        let running = self.running_clock(clock).ok_or(Refusal::ClockNotRunning)?;
        if running.mark == Some(mark) {
            return Err(Refusal::AlreadyMarked);
        }
        let costs = self
            .scenario
            .clock(clock)
            .map(|clock| clock.miss_costs)
            .filter(|_| mark == Mark::Missed && !running.charged);
        self.emit(Event::ClockMarked { clock: clock.clone(), mark });
        self.charge(Source::MissedClock(clock.clone()), costs.unwrap_or_default());
        Ok(())
    }

    /// An option that files in time marks the clock for the IM, who can still mark it otherwise.
    pub(super) fn meet_clock(&mut self, clock: &Id) {
        if self.can_meet(clock) {
            self.emit(Event::ClockMarked { clock: clock.clone(), mark: Mark::Met });
        }
    }
}

impl State {
    /// The clock is running, unmarked and not yet past its deadline.
    pub(crate) fn can_meet(&self, clock: &Id) -> bool {
        self.running_clock(clock)
            .is_some_and(|running| running.mark.is_none() && running.due >= self.story.time)
    }

    /// A clock that has run out and waits for the IM's ruling.
    pub(crate) fn overdue_clock(&self) -> Option<&Id> {
        let overdue =
            self.clocks.iter().find(|running| running.mark.is_none() && running.due < self.story.time);
        overdue.map(|running| &running.clock)
    }
}
