//! Payoff, Exposure and the tier (C13, C14, C18, C22 to C25).

use super::Turn;
use crate::engine::Id;
use crate::games::comrades::{Cause, Event, HopSource, Marker, Shift, Tier, TierCause, TierRise};

impl Turn<'_> {
    pub(super) fn score(&mut self, hop: HopSource) {
        self.emit(Event::Hopped(hop));
        self.set(Marker::Payoff, self.payoff.saturating_add(self.numbers().score), Cause::Scored);
    }

    pub(super) fn close(&mut self, control: &Id) {
        let (is_first, before) = (self.stage.closings == 0, self.payoff);
        self.emit(Event::ControlClosed(control.clone()));
        self.set(Marker::Payoff, before.saturating_sub(self.numbers().close), Cause::Closed);
        if !is_first && self.payoff < before {
            self.expose(self.numbers().extra_close, Cause::ExtraClose);
        }
    }

    /// The end of a stage that no cut ended.
    pub(super) fn check_stage(&mut self) {
        if self.stage.cell_scored && self.stage.closings == 0 {
            self.expose(self.numbers().unchecked_stage, Cause::UncheckedStage);
        }
    }

    pub(super) fn expose(&mut self, steps: u8, cause: Cause) {
        self.set(Marker::Exposure, self.exposure.saturating_add(steps).min(self.numbers().track), cause);
    }

    /// When a round ends, a total at or past the top of the track shows as that. It says whether it was.
    pub(super) fn cap_payoff(&mut self, cause: Cause) -> bool {
        let top = self.numbers().track;
        let is_reached = self.payoff >= top;
        if is_reached {
            self.emit(Event::Shifted {
                shift: Shift { marker: Marker::Payoff, from: self.payoff(), to: top, cause },
                value: top,
            });
        }
        is_reached
    }

    pub(super) fn cause_tier(&mut self, cause: TierCause) {
        self.emit(Event::TierCaused(cause));
        if self.setup.tier_rise == TierRise::AtOnce {
            self.raise_tier(cause == TierCause::Lookup);
        }
    }

    /// However many causes the last round held, they make one step.
    pub(super) fn raise_waiting_tier(&mut self) {
        if self.setup.tier_rise == TierRise::AtReveal && !self.waiting_rise.is_empty() {
            self.raise_tier(self.waiting_rise.contains(&TierCause::Lookup));
        }
    }

    fn raise_tier(&mut self, by_lookup: bool) {
        if self.tier != Tier::Clean {
            self.set(
                Marker::Tier,
                self.tier as u8 + 1,
                if by_lookup { Cause::Lookup } else { Cause::Sealed },
            );
        }
    }

    pub(super) fn set(&mut self, marker: Marker, value: u8, cause: Cause) {
        let (from, to) = match marker {
            Marker::Payoff => (self.payoff(), self.shown_payoff(value)),
            Marker::Exposure => (self.exposure, value),
            Marker::Tier => (self.tier as u8, value),
        };
        self.emit(Event::Shifted { shift: Shift { marker, from, to, cause }, value });
    }
}
