//! The Repair and Maintenance phase (F21 to F23).

use super::{Ruled, Ruling, require};
use crate::games::fault::{
    Cards, Colour, End, Event, Phase, Pile, PlayKind, Refusal, Repairs, State, Station, Throw,
};

impl Ruling<'_> {
    pub(super) fn opt_in(&mut self, station: Station, from_repair_deck: bool, throw: Throw) -> Ruled {
        if self.play.is_some() {
            require(self.repairs().is_some(), Refusal::CardsInPlay)?;
            let repairs = self.dealt_repairs()?;
            require(!repairs.stations.contains(&station), Refusal::AlreadyRepaired)?;
            require(!repairs.has_traded, Refusal::TradingHasBegun)?;
        }
        self.during(Phase::Repair, 21)?;
        require(!self.turn.maintained[station], Refusal::AlreadyRepaired)?;
        require(
            self.outside.is_none() || self.outside != self.crew_of(station),
            Refusal::IsOutside(station),
        )?;
        require(!from_repair_deck || station == Station::Engineering, Refusal::EngineerOnly)?;
        if !from_repair_deck {
            self.shuffle(Pile::Deck(station));
        }
        let faces = self.faces(throw)?;
        self.emit(Event::OptedIn { station, from_repair_deck, faces });
        self.draw_if_dealing()
    }

    /// Nobody has seen the cards, so discarding the first so many is the same as picking them.
    pub(super) fn discard_blind(&mut self, count: u8) -> Ruled {
        let (_, drawn) =
            self.repairs().and_then(|repairs| repairs.face_down).ok_or(Refusal::NotInPlay(21))?;
        require(count <= drawn, Refusal::TooManyDiscards)?;
        self.emit(Event::DiscardsChosen(count));
        self.draw_if_dealing()
    }

    pub(super) fn trade(&mut self, from: Station, to: Station, give: Colour, take: Option<Colour>) -> Ruled {
        let repairs = self.dealt_repairs()?;
        require(
            from != to && repairs.stations.contains(&from) && repairs.stations.contains(&to),
            Refusal::NotTakingPart,
        )?;
        let holds = |station, colour| self.hand(station).count(colour) > 0;
        require(holds(from, give) && take.is_none_or(|take| holds(to, take)), Refusal::NotInPile)?;
        if [from, to].iter().any(|&station| self.home_of(station) == Pile::Repair) {
            require(
                take.is_some_and(|take| take != Colour::Amber) && give != Colour::Amber,
                Refusal::RepairDeckKeepsItsSize,
            )?;
        }
        self.shift(Pile::Hand(to), Cards(take.into_iter().collect()), Pile::Hand(from), End::Bottom);
        self.shift(Pile::Hand(from), Cards::of(give, 1), Pile::Hand(to), End::Bottom);
        self.record(Event::Traded { from, to })
    }

    pub(super) fn keep_reds(&mut self, station: Station, keeps: bool) -> Ruled {
        require(self.may_discard_reds(station), Refusal::NotInPlay(22))?;
        self.record(Event::RedsKept(station, keeps))
    }

    pub(super) fn finish_repairs(&mut self) -> Ruled {
        let Repairs { stations, keeps_reds, .. } = self.dealt_repairs()?.clone();
        for station in stations {
            if self.home_of(station) == Pile::Repair {
                self.return_hand(station, Pile::Repair, End::Top);
                self.shuffle(Pile::Repair);
                continue;
            }
            let (is_online, reds) = (!self.hand(station).is_red(), self.hand(station).count(Colour::Red));
            if self.may_discard_reds(station) && !keeps_reds[station] {
                self.shift(Pile::Hand(station), Cards::of(Colour::Red, reds), Pile::Supply, End::Bottom);
            }
            self.return_hand(station, Pile::Deck(station), End::Top);
            self.emit(Event::Repaired { station, is_online });
        }
        self.record(Event::CardsPutAway)
    }

    pub(super) fn clear_offline(&mut self, station: Station) -> Ruled {
        require(self.offline[station], Refusal::NotOffline)?;
        self.record(Event::OfflineCleared(station))
    }

    /// Once every station that is taking part has its hand.
    fn dealt_repairs(&self) -> Result<&Repairs, Refusal> {
        let repairs = self.repairs().ok_or(Refusal::NotInPlay(21))?;
        require(repairs.face_down.is_none() && self.draw_due().is_none(), Refusal::DrawFirst)
            .map(|()| repairs)
    }
}

impl State {
    /// Whether a repair hand has reds, and may discard them (F22).
    pub fn may_discard_reds(&self, station: Station) -> bool {
        let hand = self.hand(station);
        let is_own_repair = self.repairs().is_some() && self.home_of(station) != Pile::Repair;
        is_own_repair && !hand.is_red() && hand.count(Colour::Red) > 0
    }

    pub fn repairs(&self) -> Option<&Repairs> {
        if let Some(PlayKind::Repairs(repairs)) = self.play_kind() { Some(repairs) } else { None }
    }
}
