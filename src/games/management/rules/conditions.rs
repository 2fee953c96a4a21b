//! Lasting effects: burdens such as the consultant (M25), and shields (M26).

use super::Turn;
use crate::engine::Id;
use crate::games::management::{Effect, Event, Held, Parting, Source, State};

impl Turn<'_> {
    /// Gaining a shield again renews it. Any other condition counts once.
    pub(super) fn gain_condition(&mut self, id: &Id) {
        let Some(effect) = self.scenario.condition(id).map(|condition| condition.effect) else { return };
        let (steps, decisions) = match effect {
            Effect::Shield(_) => (self.rules.shield_steps, Some(self.rules.shield_decisions)),
            _ if self.held(id).is_some() => return,
            _ => (0, None),
        };
        self.emit(Event::ConditionGained(Held { condition: id.clone(), steps, decisions }));
        if let Effect::Burden(risk) = effect {
            self.force(Source::Condition(id.clone()), risk, self.board[risk].moved(1));
        }
    }

    pub(super) fn spend_shield(&mut self, id: &Id, steps: u8) {
        let Some(held) = self.held(id) else { return };
        self.emit(match held.steps.saturating_sub(steps) {
            0 => Event::ConditionEnded { condition: id.clone(), why: Parting::UsedUp },
            steps => Event::ConditionWorn(Held { steps, ..held.clone() }),
        });
    }

    /// An Executive Decision has resolved.
    pub(super) fn age_conditions(&mut self) {
        for held in self.conditions.clone() {
            match held.decisions {
                None => {}
                Some(0 | 1) => {
                    self.emit(Event::ConditionEnded { condition: held.condition, why: Parting::RanOut })
                }
                Some(left) => self.emit(Event::ConditionWorn(Held { decisions: Some(left - 1), ..held })),
            }
        }
    }
}

impl State {
    pub(super) fn conditions_with(&self, effect: Effect) -> impl Iterator<Item = &Held> {
        let has_effect =
            move |id: &Id| self.scenario.condition(id).is_some_and(|condition| condition.effect == effect);
        self.conditions.iter().filter(move |held| has_effect(&held.condition))
    }
}
