//! Drawing, moving and shuffling cards, whether the app deals or Control does (F15, F17, F19).

use super::{Ruled, Ruling, require};
use crate::games::fault::{
    Cards, Colour, Dealer, Draw, End, Event, Pile, PlayKind, Refusal, State, Station, Supplied, Throw,
};

/// What two repair dice come to (F21).
pub fn difference([one, other]: [u8; 2]) -> u8 {
    one.abs_diff(other)
}

impl Ruling<'_> {
    pub(super) fn draw(&mut self, real: Option<&Cards>) -> Ruled {
        let Draw { from, to, count } = self.draw_due().ok_or(Refusal::NoDrawDue)?;
        let cards = self.off_the_top(from, count, real)?;
        self.shift(from, cards.clone(), to, End::Bottom);
        self.emit(Event::Drew { to, cards });
        match (self.play_kind(), to) {
            (Some(PlayKind::Shutdown(_)), Pile::Hand(station)) => self.test_for_damage(station),
            (Some(PlayKind::Gamble(_)), _) if self.draw_due().is_none() => self.settle_gamble(),
            _ => {}
        }
        Ok(())
    }

    /// The draws that hold no suspense, and so need no tap when the app deals.
    pub(super) fn draw_if_dealing(&mut self) -> Ruled {
        while self.setup.dealer == Dealer::App && self.draw_due().is_some() {
            self.draw(None)?;
        }
        Ok(())
    }

    /// The top cards, or with real cards those that Control says they were.
    pub(super) fn off_the_top(&self, pile: Pile, count: u8, real: Option<&Cards>) -> Result<Cards, Refusal> {
        let (cards, top) = (self.piles.get(pile), self.piles.get(pile).top(count.into()));
        match (self.setup.dealer, real) {
            (Dealer::App, None) => Ok(top),
            (Dealer::App, Some(_)) => Err(Refusal::AppDeals),
            (Dealer::Control, Some(real)) if real.len() == top.len() => {
                require(cards.holds(real), Refusal::NotInPile).map(|()| real.clone())
            }
            (Dealer::Control, _) => Err(Refusal::EnterCards(top.len() as u8)),
        }
    }

    pub(super) fn arrange(&mut self, station: Station, order: &Cards) -> Ruled {
        require(self.play.is_some(), Refusal::NotInPlay(17))?;
        require(
            !order.is_empty() && self.hand(station).counts() == order.counts(),
            Refusal::NotTheSameCards,
        )?;
        self.record(Event::Arranged(station, order.clone()))
    }

    pub(super) fn shift(&mut self, from: Pile, cards: Cards, to: Pile, end: End) {
        if !cards.is_empty() {
            self.emit(Event::Moved { from, cards, to, end });
        }
    }

    /// In the order that its player has left it.
    pub(super) fn return_hand(&mut self, station: Station, to: Pile, end: End) {
        self.shift(Pile::Hand(station), self.hand(station).clone(), to, end);
    }

    pub(super) fn hands_under_decks(&mut self) {
        Station::ALL
            .into_iter()
            .for_each(|station| self.return_hand(station, self.home_of(station), End::Bottom));
    }

    pub(super) fn shuffle(&mut self, pile: Pile) {
        let mut order = self.piles.get(pile).clone();
        self.dice.shuffle(&mut order.0);
        self.emit(Event::Shuffled(pile, order));
    }

    /// For each card that the supply lacks, a green is removed instead (F19). A hand counts as back in its deck.
    pub(super) fn supplied(&self, station: Station, wanted: &Cards) -> Supplied {
        let mut gained = Cards::default();
        for &colour in &wanted.0 {
            if gained.count(colour) < self.piles.get(Pile::Supply).count(colour) {
                gained.0.push(colour);
            }
        }
        let greens = self.deck(station).count(Colour::Green) + self.hand(station).count(Colour::Green);
        Supplied { greens_lost: (wanted.len() - gained.len()).min(greens) as u8, gained }
    }

    pub(super) fn add_from_supply(&mut self, station: Station, supplied: Supplied) {
        self.shift(Pile::Supply, supplied.gained, Pile::Deck(station), End::Bottom);
        for _ in 0..supplied.greens_lost {
            self.shift(Pile::Deck(station), Cards::of(Colour::Green, 1), Pile::Supply, End::Bottom);
            self.emit(Event::SupplyShort(station));
        }
    }

    pub(super) fn faces(&mut self, throw: Throw) -> Result<[u8; 2], Refusal> {
        let faces = throw.unwrap_or_else(|| [self.dice.roll(6), self.dice.roll(6)]);
        require(faces.iter().all(|face| (1..=6).contains(face)), Refusal::NoSuchFace).map(|()| faces)
    }
}

impl State {
    pub fn play_kind(&self) -> Option<&PlayKind> {
        self.play.as_ref().map(|play| &play.kind)
    }

    /// A short deck draws what it has (F15).
    pub fn draw_due(&self) -> Option<Draw> {
        let draw = *self.play.as_ref()?.draws.first()?;
        Some(Draw { count: self.piles.get(draw.from).top(draw.count.into()).len() as u8, ..draw })
    }

    /// The pile that a station's hand came from.
    pub fn home_of(&self, station: Station) -> Pile {
        match self.play_kind() {
            Some(PlayKind::Repairs(repairs))
                if repairs.uses_repair_deck && station == Station::Engineering =>
            {
                Pile::Repair
            }
            _ => Pile::Deck(station),
        }
    }
}
