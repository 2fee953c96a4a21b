//! The ending, the process condition and the debrief (C37 to C40).

use super::{Ruled, Turn};
use crate::games::comrades::state::Phase;
use crate::games::comrades::{CallOutcome, EndReason, Event, Page, Refusal, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Contained,
    Breached,
    Costly,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Process {
    Held,
    Broken,
    NotTested,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub operator_cut: bool,
    pub payoff: u8,
    pub exposure: u8,
    pub ending: Ending,
    pub process: Process,
}

impl Turn<'_> {
    pub(super) fn turn_page(&mut self, page: Page) -> Ruled {
        let numbers = self.numbers();
        let (page, minutes) = match page {
            Page::Ending => (Page::Reveal, numbers.reveal),
            Page::Reveal => (Page::Replay, numbers.replay),
            Page::Replay => (Page::Transfer, numbers.transfer),
            Page::Transfer => (Page::Commit, numbers.commit),
            Page::Commit => (Page::Done, 0),
            Page::Done => return Err(Refusal::CaseOver),
        };
        self.emit(Event::DebriefTurned { page, minutes });
        self.persona
            .clone()
            .filter(|_| page == Page::Reveal)
            .into_iter()
            .for_each(|hire| self.emit(Event::Unsealed(hire)));
        Ok(())
    }
}

impl State {
    /// None until the case is over.
    pub fn verdict(&self) -> Option<Verdict> {
        let Phase::Closed { reason, .. } = self.phase else { return None };
        let (goal, payoff, operator_cut) =
            (self.case.goal(self.setup.mode), self.payoff(), reason == EndReason::OperatorCut);
        let ending = match operator_cut {
            true if payoff <= goal.contained_payoff && self.exposure <= goal.contained_exposure => {
                Ending::Contained
            }
            false if payoff >= goal.breached_payoff && self.has_cell_scored() => Ending::Breached,
            _ => Ending::Costly,
        };
        Some(Verdict { operator_cut, payoff, exposure: self.exposure, ending, process: self.process() })
    }

    /// No cut is possible without a control or a human cost, so only looks and wrongful cuts can break it.
    fn process(&self) -> Process {
        let mut process = Process::NotTested;
        for call in self.calls.iter().chain(&self.call) {
            match call.outcome() {
                Some(CallOutcome::Wrongful) => return Process::Broken,
                Some(CallOutcome::OperatorCut) => {
                    process = if call.on_looks { Process::Broken } else { Process::Held }
                }
                _ => {}
            }
        }
        process
    }
}
