//! Players arrive, leave and double up (M3, M4).

use super::{Ruled, Turn};
use crate::games::management::{Event, Holder, Refusal, Seat, State};

impl Turn<'_> {
    pub(super) fn join(&mut self) -> Ruled {
        let seat = self.seating.next_free().ok_or(Refusal::TableFull)?;
        self.emit(Event::SeatChanged { seat, holder: Holder::Player(String::new()) });
        Ok(())
    }

    pub(super) fn leave(&mut self, seat: Seat) -> Ruled {
        if seat.is_core() {
            return Err(Refusal::CoreSeatStays(seat));
        }
        self.require_seated(&[seat])?;
        self.emit(Event::SeatChanged { seat, holder: Holder::Npc });
        if self.card_holder == seat {
            self.emit(Event::CardHanded(Seat::Cio));
        }
        Ok(())
    }

    /// The player in `with` takes over every seat that the player in `seat` held.
    pub(super) fn double(&mut self, seat: Seat, with: Seat) -> Ruled {
        let is_possible =
            seat.is_core() && with.is_core() && seat != with && self.seating.has_own_player(with);
        if !is_possible || *self.seating.holder(seat) == Holder::Doubled(with) {
            return Err(Refusal::CannotDouble { seat, with });
        }
        for other in Seat::CORE {
            if other == seat || *self.seating.holder(other) == Holder::Doubled(seat) {
                self.emit(Event::SeatChanged { seat: other, holder: Holder::Doubled(with) });
            }
        }
        Ok(())
    }

    /// Naming a doubled seat gives it a player of its own.
    pub(super) fn rename(&mut self, seat: Seat, name: &str) -> Ruled {
        self.require_seated(&[seat])?;
        self.emit(Event::SeatChanged { seat, holder: Holder::Player(name.trim().to_owned()) });
        Ok(())
    }

    pub(super) fn hand_card(&mut self, seat: Seat) -> Ruled {
        self.require_seated(&[seat])?;
        self.emit(Event::CardHanded(seat));
        Ok(())
    }
}

impl State {
    pub(super) fn require_seated(&self, seats: &[Seat]) -> Ruled {
        seats
            .iter()
            .find(|&&seat| !self.seating.is_seated(seat))
            .map_or(Ok(()), |&seat| Err(Refusal::Npc(seat)))
    }
}

/// Each seat once, in table order.
pub(super) fn distinct(seats: &[Seat]) -> Vec<Seat> {
    Seat::ALL.into_iter().filter(|seat| seats.contains(seat)).collect()
}
