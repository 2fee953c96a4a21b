//! The IM outranks the app. Each override is logged, and then acts through ordinary events.

use super::{MOST_DECISIONS, Ruled, Turn};
use crate::engine::{Id, Now, require};
use crate::games::management::state::Stage;
use crate::games::management::{Change, Effect, Ending, Event, Held, Parting, Refusal, Ruling, Source, Step};

impl Turn<'_> {
    pub(super) fn overrule(&mut self, change: &Change, reason: &str, now: Now) -> Ruled {
        self.check_override(change, now)?;
        self.emit(Event::Overridden { change: change.clone(), reason: reason.trim().to_owned() });
        match change {
            Change::SetRisk(risk, level) => self.force(Source::Override, *risk, *level),
            Change::SetTriangle(triangle) => self.emit(Event::TriangleSet(*triangle)),
            Change::SetClock { clock, hours_left } => {
                self.emit(Event::ClockStarted {
                    clock: clock.clone(),
                    due: self.story.time.plus_hours(*hours_left),
                });
            }
            Change::SetVote { ballot, carried } => self.record_vote(ballot, *carried)?,
            Change::SetOutcome(outcome) => self.emit(Event::Ruled(Ruling::Overridden(*outcome))),
            Change::AddCondition(condition) => self.gain_condition(condition),
            Change::LiftCondition(condition) => {
                self.emit(Event::ConditionEnded { condition: condition.clone(), why: Parting::Lifted });
            }
            Change::ResizeShield { condition, steps, decisions } => {
                self.emit(Event::ConditionWorn(Held {
                    condition: condition.clone(),
                    steps: *steps,
                    decisions: *decisions,
                }));
            }
            Change::SkipStep => self.skip_step(now)?,
            Change::LeaveOut => self.go_on_without(now)?,
            Change::SkipInject(inject) => self.skip_inject(inject)?,
            Change::LandAnyway(inject) => {
                self.hear_news()?;
                self.land_anyway(inject)?;
            }
            Change::End { contained } => self.end(Ending::declared(*contained)),
            Change::SetTimer { .. }
            | Change::SetDecisionsUsed(_)
            | Change::SetProposalsLeft(_)
            | Change::TakeExpiryBack => {}
        }
        Ok(())
    }

    /// An override needs something to act on, and no more.
    fn check_override(&self, change: &Change, now: Now) -> Ruled {
        match change {
            Change::SetTriangle(_) => require(self.deliberation().is_some(), Refusal::NoDecisionOpen),
            Change::SetTimer { .. } => require(now.timer_left.is_some(), Refusal::TimerNotRunning),
            Change::SetClock { clock, .. } => {
                require(self.scenario.clock(clock).is_some(), Refusal::ClockNotRunning)
            }
            Change::SetDecisionsUsed(count) => require(
                *count <= MOST_DECISIONS - u8::from(self.deliberation().is_some()),
                Refusal::TooManyDecisions,
            ),
            Change::SetProposalsLeft(_) => self.uncarried().map(drop),
            Change::SetVote { ballot, .. } => {
                self.uncarried().and_then(|_| self.require_on_offer(&ballot.motion))
            }
            Change::SetOutcome(_) => self.open_attempt().map(drop),
            Change::TakeExpiryBack => {
                let open = self.uncarried()?;
                require(open.is_out_of_time(now), Refusal::TimeRemains)?;
                require(open.proposals_left > 0, Refusal::NoProposalsLeft)
            }
            Change::AddCondition(id) => {
                require(self.scenario.condition(id).is_some(), Refusal::NotOnOffer)?;
                require(self.held(id).is_none(), Refusal::ConditionInPlay)
            }
            Change::LiftCondition(id) => require(self.held(id).is_some(), Refusal::ConditionNotInPlay),
            Change::ResizeShield { condition, steps, decisions } => {
                require(self.held(condition).is_some(), Refusal::ConditionNotInPlay)?;
                let is_shield = self
                    .scenario
                    .condition(condition)
                    .is_some_and(|card| matches!(card.effect, Effect::Shield(_)));
                require(is_shield && *steps > 0 && *decisions != Some(0), Refusal::NotAShield)
            }
            Change::LandAnyway(_) => self.require_between_injects(),
            Change::LeaveOut => require(self.leaving_out().is_some(), Refusal::NotNow),
            Change::SetRisk(..) | Change::SkipStep | Change::SkipInject(_) | Change::End { .. } => Ok(()),
        }
    }

    /// A result that has been thrown or ruled still counts, since the X card takes words and never the score (M2).
    fn go_on_without(&mut self, now: Now) -> Ruled {
        match self.step(now) {
            Step::Attempt(attempt) if attempt.ruling().is_some() => self.settle(),
            Step::Close(..) => Ok(()),
            Step::News(_) | Step::BoardCall | Step::Attempt(_) => self.skip_step(now),
            _ => self.record(Event::BeatClosed),
        }
    }

    fn skip_step(&mut self, now: Now) -> Ruled {
        match self.step(now) {
            Step::Safety => return Err(Refusal::SafetyFirst),
            Step::Attempt(_) if self.called_roll.is_some() => self.emit(Event::CalledRollClosed),
            Step::News(_) | Step::BoardCall | Step::Brief(_) | Step::Summary(_) | Step::Triangle(_) => {
                self.proceed(now)?
            }
            Step::Inject(_) | Step::Choice | Step::Vote(_) | Step::TimeUp(_) | Step::Attempt(_) => {
                self.emit(Event::BeatClosed)
            }
            Step::Between(next) => self.emit(Event::InjectSkipped(next.id.clone())),
            Step::ClockDue(_) | Step::Containment | Step::Close(..) => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    /// Skipping the open inject drops its choice or decision at no cost.
    fn skip_inject(&mut self, id: &Id) -> Ruled {
        if self.open_inject().is_some_and(|open| open.id == *id) {
            self.emit(Event::BeatClosed);
        } else if self.scenario.inject(id).is_some() && self.fate(id).is_none() && self.stage != Stage::Safety
        {
            self.emit(Event::InjectSkipped(id.clone()));
        } else {
            return Err(if self.stage == Stage::Safety {
                Refusal::SafetyFirst
            } else {
                Refusal::InjectUnavailable
            });
        }
        Ok(())
    }
}
