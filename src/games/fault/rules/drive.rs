//! Start-up, the move, shutdown and damage, and repairing instead (F14 to F20).

use super::{Ruled, Ruling, require};
use crate::games::fault::{
    Cards, Colour, Crewing, Drive, End, Event, FailedStart, Phase, Pile, PlayKind, Refusal, State, Station,
};

impl Ruling<'_> {
    pub(super) fn crew_station(&mut self, station: Station, crewing: Crewing) -> Ruled {
        let stands_in_elsewhere = Station::ALL
            .iter()
            .any(|&other| other != station && self.turn.crewing[other] == Crewing::Captain);
        require(crewing != Crewing::Captain || !stands_in_elsewhere, Refusal::CaptainStandsInOnce)?;
        self.record(Event::Crewed(station, crewing))
    }

    pub(super) fn signal_ready(&mut self, stations: &[Station]) -> Ruled {
        require(!self.turn.has_tried_to_move && !stations.is_empty(), Refusal::AlreadyTried)?;
        self.during(Phase::ToStations, 15).or(self.during(Phase::Manoeuvring, 15))?;
        for &station in stations {
            self.require_crewed(station)?;
            self.emit(Event::Readied(station));
        }
        Ok(())
    }

    pub(super) fn start_up(&mut self) -> Ruled {
        self.may_manoeuvre(15)?;
        for station in Station::ALL {
            self.require_crewed(station)?;
        }
        Station::ALL
            .into_iter()
            .try_for_each(|station| require(self.turn.ready[station], Refusal::NotReady(station)))?;
        self.record(Event::StartUpCalled)
    }

    /// The red goes under the repair deck, which so keeps its size (F16, F23).
    pub(super) fn swap(&mut self, station: Station, real: Option<Colour>) -> Ruled {
        require(self.play_kind() == Some(&PlayKind::StartUp), Refusal::NotInPlay(16))?;
        require(self.hand(station).count(Colour::Red) > 0, Refusal::NoRedToSwap)?;
        require(!self.piles.get(Pile::Repair).is_empty(), Refusal::RepairDeckEmpty)?;
        let cards = self.off_the_top(Pile::Repair, 1, real.map(|colour| Cards::of(colour, 1)).as_ref())?;
        let got = cards.0.first().copied().unwrap_or_default();
        self.shift(Pile::Repair, cards, Pile::Hand(station), End::Bottom);
        self.shift(Pile::Hand(station), Cards::of(Colour::Red, 1), Pile::Repair, End::Bottom);
        self.record(Event::Swapped { station, got })
    }

    pub(super) fn put_back(&mut self, is_stall: bool) -> Ruled {
        let event = match (self.play_kind(), is_stall, self.red_stations().is_empty()) {
            (Some(PlayKind::StartUp), false, true) => Event::Drove(Drive::Moved),
            (Some(PlayKind::StartUp), _, false) if self.setup.failed_start == FailedStart::IsStall => {
                Event::Drove(Drive::Stalled)
            }
            (Some(PlayKind::StartUp), false, false) => Event::Drove(Drive::FailedToStart),
            (Some(PlayKind::StartUp), true, true) => Event::Drove(Drive::Stalled),
            (Some(PlayKind::StartUp), true, false) => return Err(Refusal::FailedIsNoStall),
            (Some(PlayKind::Shutdown(_)), false, _) => Event::CardsPutAway,
            _ => return Err(Refusal::NotInPlay(if is_stall { 18 } else { 17 })),
        };
        require(self.draw_due().is_none(), Refusal::DrawFirst)?;
        self.hands_under_decks();
        self.record(event)
    }

    pub(super) fn test_for_damage(&mut self, station: Station) {
        let (is_damaged, reds) = (self.hand(station).is_red(), self.hand(station).count(Colour::Red));
        if is_damaged {
            let supplied = self.supplied(station, &Cards::of(Colour::Red, reds));
            self.emit(Event::Damaged { station, reds: reds as u8, supplied: supplied.clone() });
            self.return_hand(station, Pile::Deck(station), End::Bottom);
            self.add_from_supply(station, supplied);
            self.shuffle(Pile::Deck(station));
        }
    }

    pub(super) fn repair_instead(&mut self, reds: [u8; 4]) -> Ruled {
        self.may_manoeuvre(20)?;
        let most = self.removable_reds();
        for station in Station::ALL {
            require(reds[station] <= most[station], Refusal::TooManyReds(station))?;
            self.shift(
                Pile::Deck(station),
                Cards::of(Colour::Red, reds[station].into()),
                Pile::Supply,
                End::Bottom,
            );
            self.shuffle(Pile::Deck(station));
        }
        self.record(Event::Drove(Drive::RepairedInstead))
    }

    /// A player on an EVA is at no station (F25).
    fn require_crewed(&self, station: Station) -> Ruled {
        let member = self.crew_of(station).ok_or(Refusal::Uncrewed(station))?;
        require(self.outside != Some(member), Refusal::IsOutside(station))
    }

    fn may_manoeuvre(&self, rule: u8) -> Ruled {
        require(self.play.is_none(), Refusal::CardsInPlay)?;
        require(!self.turn.has_tried_to_move, Refusal::AlreadyTried)?;
        self.during(Phase::Manoeuvring, rule)
    }
}

impl State {
    /// Each station's place in this turn's start-up order, from 1.
    pub fn places(&self) -> [u8; 4] {
        let order = self.day.order(self.turn.number);
        Station::ALL.map(|station| order.iter().position(|&other| other == station).unwrap_or(0) as u8 + 1)
    }

    /// In percent, from the counts alone.
    pub fn chances(&self) -> [u8; 4] {
        let places = self.places();
        Station::ALL.map(|station| self.deck(station).chance_to_start(places[station].into()))
    }

    /// That all four start, before any swap. It is good to about one in a hundred.
    pub fn chance_to_move(&self) -> u8 {
        ((self.chances().iter().map(|&chance| u32::from(chance)).product::<u32>() + 500_000) / 1_000_000)
            as u8
    }

    pub fn red_stations(&self) -> Vec<Station> {
        Station::ALL.into_iter().filter(|&station| self.hand(station).is_red()).collect()
    }

    pub fn removable_reds(&self) -> [u8; 4] {
        let places = self.places();
        Station::ALL.map(|station| self.deck(station).count(Colour::Red).min(places[station].into()) as u8)
    }
}
