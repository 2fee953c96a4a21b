//! The story: injects, their ordinary choices, and the tests that fit them to the table (M5, M6).

use super::{Ruled, Turn};
use crate::engine::Id;
use crate::games::management::scenario::Passage;
use crate::games::management::state::Stage;
use crate::games::management::{
    DecisionOption, Event, Fate, Improvised, Inject, Mark, Outcome, Refusal, Risk, Seat, Source, State,
    Steps, When,
};

impl Turn<'_> {
    pub(super) fn land(&mut self, id: &Id) -> Ruled {
        self.require_between_injects()?;
        if !self.pending_injects().any(|inject| inject.id == *id) {
            return Err(Refusal::InjectUnavailable);
        }
        self.land_anyway(id)
    }

    pub(super) fn land_anyway(&mut self, id: &Id) -> Ruled {
        let scenario = self.scenario.clone();
        let unplayed = scenario.inject(id).filter(|_| self.fate(id) != Some(Fate::Landed));
        let inject = unplayed.ok_or(Refusal::InjectUnavailable)?;
        // An inject that is still to be played may yet open the branches after it.
        let next = self.next_inject().map(|next| next.id.clone());
        let is_behind = |earlier: &&Inject| earlier.id != *id && Some(&earlier.id) != next.as_ref();
        for earlier in scenario.injects.iter().take_while(is_behind) {
            if self.fate(&earlier.id).is_none() {
                self.emit(Event::InjectPassedOver(earlier.id.clone()));
            }
        }
        self.emit(Event::StoryMoved(inject.at().max(self.story.time)));
        // A skipped inject is left untold, but the law's clocks start all the same.
        for skipped in scenario.injects.iter().filter(|other| other.at() <= inject.at()) {
            if self.fate(&skipped.id) == Some(Fate::Skipped) {
                self.start_clocks(&skipped.id, skipped.at());
            }
        }
        self.land_late_results();
        self.emit(Event::InjectLanded { inject: id.clone(), passages: self.passages(&inject.also) });
        self.start_clocks(id, inject.at());
        Ok(())
    }

    pub(super) fn improvise(&mut self, inject: &Improvised, cost: Option<Risk>) -> Ruled {
        self.require_brief()?;
        if matches!(inject, Improvised::Spare(id) if self.scenario.spare(id).is_none()) {
            return Err(Refusal::InjectUnavailable);
        }
        self.emit(Event::Improvised(inject.clone()));
        self.charge(Source::Improvised, cost.map(Steps::one).unwrap_or_default());
        self.land_late_results();
        Ok(())
    }

    /// The inject has been read: its cost falls due, and its choice or decision opens.
    pub(super) fn finish_reading(&mut self) {
        let scenario = self.scenario.clone();
        let Some(inject) = self.story.beat.as_ref().and_then(|beat| scenario.inject(&beat.inject)) else {
            return;
        };
        self.charge(Source::Inject(inject.id.clone()), inject.costs);
        let proposals = self.rules.reproposals.saturating_add(1);
        self.emit(match self.decision_of(inject) {
            Some(decision) => Event::DecisionOpened { decision: decision.id.clone(), proposals },
            None if inject.choice.is_some() => Event::ChoiceOpened,
            None => Event::BeatClosed,
        });
    }

    pub(super) fn choose(&mut self, option: &Id, by: Option<Seat>) -> Ruled {
        if self.stage != Stage::Choice {
            return Err(Refusal::NotNow);
        }
        let decision_option =
            self.options_on_offer().into_iter().find(|decision_option| decision_option.id == *option);
        let target = self.doubt(decision_option.ok_or(Refusal::NotOnOffer)?);
        if target.is_some() && by.is_none() {
            return Err(Refusal::ActorNeeded);
        }
        self.require_seated(by.as_slice())?;
        self.emit(Event::Chosen { option: option.clone(), by, target });
        Ok(())
    }
}

impl State {
    /// Whether every test holds.
    pub fn holds(&self, tests: &[When]) -> bool {
        let outcome =
            |option: &Id| self.story.taken.iter().find(|(id, _)| id == option).map(|&(_, outcome)| outcome);
        let mark = |clock: &Id| self.running_clock(clock).and_then(|running| running.mark);
        tests.iter().all(|test| match test {
            When::Chose(option) => outcome(option).is_some(),
            When::NotChose(option) => outcome(option).is_none(),
            When::Worked(option) => matches!(outcome(option), Some(Outcome::Success | Outcome::Partial)),
            When::Failed(option) => outcome(option) == Some(Outcome::Failure),
            When::AtLeast(risk, level) => self.board[*risk] >= *level,
            When::AtMost(risk, level) => self.board[*risk] <= *level,
            When::Holds(condition) => self.held(condition).is_some(),
            When::Met(clock) => mark(clock) == Some(Mark::Met),
            When::Missed(clock) => mark(clock) == Some(Mark::Missed),
        })
    }

    /// The injects that could land now, in the card's order.
    pub fn pending_injects(&self) -> impl Iterator<Item = &Inject> {
        self.scenario
            .injects
            .iter()
            .filter(|inject| self.fate(&inject.id).is_none() && self.holds(&inject.when))
    }

    pub fn next_inject(&self) -> Option<&Inject> {
        self.pending_injects().next()
    }

    /// The inject that landed last.
    pub fn latest_inject(&self) -> Option<&Inject> {
        self.scenario.inject(&self.story.beat.as_ref()?.inject)
    }

    /// The same, while it or its choice or decision is still being played.
    pub fn open_inject(&self) -> Option<&Inject> {
        let is_open =
            matches!(self.stage, Stage::Inject | Stage::Choice | Stage::Chosen(_) | Stage::Decision(_));
        self.latest_inject().filter(|_| is_open)
    }

    /// The options of the open choice or Executive Decision whose tests hold.
    pub fn options_on_offer(&self) -> Vec<&DecisionOption> {
        let mut decision_options: Vec<&DecisionOption> = match &self.stage {
            Stage::Choice => self
                .latest_inject()
                .iter()
                .flat_map(|inject| &inject.choice)
                .flat_map(|choice| &choice.options)
                .collect(),
            _ => self.open_decision().into_iter().flat_map(|decision| decision.decision_options()).collect(),
        };
        decision_options.retain(|decision_option| self.holds(&decision_option.when));
        decision_options
    }

    pub(crate) fn passages(&self, passages: &[Passage]) -> Vec<Id> {
        passages
            .iter()
            .filter(|passage| self.holds(&passage.when))
            .map(|passage| passage.id.clone())
            .collect()
    }

    /// An inject that asks nothing of the table needs no closing.
    pub(crate) fn is_between_injects(&self) -> bool {
        let is_plain = |inject: &Inject| {
            inject.costs.is_none() && inject.choice.is_none() && self.decision_of(inject).is_none()
        };
        self.stage == Stage::Between
            || (self.stage == Stage::Inject && self.latest_inject().is_none_or(is_plain))
    }

    pub(super) fn require_between_injects(&self) -> Ruled {
        self.require_brief()?;
        if self.is_between_injects() { Ok(()) } else { Err(Refusal::InjectStillOpen) }
    }
}
