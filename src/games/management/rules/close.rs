//! Containment, calling time, the verdict and the debrief (M27 to M29).

use super::{MOST_DECISIONS, Ruled, Turn};
use crate::engine::Now;
use crate::games::management::state::Stage;
use crate::games::management::{Ending, Event, Page, Refusal, State};

impl Turn<'_> {
    pub(super) fn declare(&mut self, contained: bool) -> Ruled {
        self.require_brief()?;
        if self.decisions_left() > 0 {
            return Err(Refusal::DecisionsRemain { left: self.decisions_left() });
        }
        self.end(Ending::declared(contained));
        Ok(())
    }

    pub(super) fn call_time(&mut self) -> Ruled {
        self.end(Ending::TimeCalled);
        Ok(())
    }

    pub(super) fn end(&mut self, ending: Ending) {
        if !self.news.is_empty() && self.interruption().is_none() {
            self.emit(Event::Heard);
        }
        self.emit(Event::Ended(ending));
        self.land_late_results();
    }

    pub(super) fn turn_page(&mut self, page: Page) -> Ruled {
        let replay = |index: u8| {
            if usize::from(index) < self.resolved.len() { Page::Replay(index) } else { Page::Questions }
        };
        self.emit(Event::DebriefTurned(match page {
            Page::Verdict => replay(0),
            Page::Replay(index) => index.checked_add(1).map_or(Page::Questions, replay),
            Page::Questions => Page::Lesson,
            Page::Lesson => Page::Done,
            Page::Done => return Err(Refusal::GameOver),
        }));
        Ok(())
    }

    /// The shortest debrief is its lesson, which is never left out.
    pub(super) fn shorten_debrief(&mut self) -> Ruled {
        match self.stage {
            Stage::Closed { page: Page::Lesson | Page::Done, .. } => return Err(Refusal::DebriefNotSkipped),
            Stage::Closed { .. } => self.emit(Event::DebriefTurned(Page::Lesson)),
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }
}

impl Ending {
    pub(super) fn declared(contained: bool) -> Ending {
        if contained { Ending::Contained } else { Ending::NotContained }
    }
}

impl State {
    /// The Executive Decisions that are open or still on offer, within the limit of three.
    pub fn decisions_left(&self) -> u8 {
        let unread = self.latest_inject().filter(|_| self.stage == Stage::Inject);
        let coming =
            self.pending_injects().chain(unread).filter(|inject| self.decision_of(inject).is_some()).count();
        let open = u8::from(self.deliberation().is_some());
        let allowed = MOST_DECISIONS.saturating_sub(self.decisions_used).saturating_sub(open);
        coming.min(allowed.into()) as u8 + open
    }

    /// The card's advice, once any late result has landed as it will before the verdict (M21). The judgement
    /// is the IM's.
    pub fn looks_contained(&self) -> bool {
        Turn::open(self, Now::default()).is_ok_and(|mut ended| {
            ended.land_late_results();
            ended.holds(&self.scenario.ending.contained_when)
        })
    }
}
