//! Gambling for green cards, which never shuffles (F26, F27).

use super::{Ruled, Ruling, difference, require};
use crate::games::fault::{
    Cards, Colour, End, Event, Gamble, Phase, Pile, PlayKind, Post, Refusal, Rest, State, Station, Throw,
};

impl Ruling<'_> {
    pub(super) fn wager(&mut self, players: [Station; 2], stakes: [u8; 2], throw: Throw) -> Ruled {
        require(self.play.is_none(), Refusal::CardsInPlay)?;
        self.during(Phase::Rest, 26)?;
        require(players[0] != players[1], Refusal::NeedsTwoPlayers)?;
        for member in players.map(|station| self.holder(Post::At(station))) {
            require(
                self.turn.rest[member] != Rest::Outside && self.outside != Some(member),
                Refusal::RestSpent,
            )?;
        }
        let mut faces = self.faces(throw)?;
        while difference(faces) == 0 {
            require(throw.is_none(), Refusal::ThrowAgain)?;
            faces = self.faces(None)?;
        }
        self.emit(Event::Wagered { players, stakes, faces });
        let shortfall = |index: usize| {
            let deck = self.deck(players[index]);
            let for_stake = usize::from(stakes[index]).saturating_sub(deck.count(Colour::Green));
            for_stake.max(usize::from(difference(faces)).saturating_sub(deck.len())) as u8
        };
        let shortfalls = [0, 1].map(shortfall);
        for (station, cards) in players.into_iter().zip(shortfalls).filter(|&(_, cards)| cards > 0) {
            let wanted = [Colour::Red, Colour::Amber].into_iter().cycle().take(cards.into());
            let supplied = self.supplied(station, &Cards(wanted.collect()));
            self.emit(Event::ToppedUp { station, cards, supplied: supplied.clone() });
            self.add_from_supply(station, supplied);
        }
        if shortfalls != [0, 0] { self.record(Event::CardsPutAway) } else { Ok(()) }
    }

    pub(super) fn bid(&mut self, count: u8, colour: Colour) -> Ruled {
        let (least, most) = self.bidding()?.next_bids();
        require((least..=most).contains(&count), Refusal::BidHigher { least, most })?;
        self.emit(Event::Bid(count, colour));
        if count == most { self.call() } else { Ok(()) }
    }

    pub(super) fn call(&mut self) -> Ruled {
        require(!self.bidding()?.bids.is_empty(), Refusal::BidFirst)?;
        self.emit(Event::Called);
        self.draw_if_dealing()
    }

    pub(super) fn settle_gamble(&mut self) {
        let Some(gamble) = self.gamble() else { return };
        let ([other, bidder], &(count, colour)) =
            (gamble.order(), gamble.bids.last().unwrap_or(&(0, Colour::Green)));
        let (winner, loser) =
            if self.hand(bidder).count(colour) >= count.into() { (bidder, other) } else { (other, bidder) };
        let greens = gamble.stakes[usize::from(loser == gamble.players[1])];
        for station in gamble.players {
            self.emit(Event::Shown(station, self.hand(station).clone()));
        }
        self.hands_under_decks();
        // The loser draws until the last of the staked greens appears.
        let mut owed = greens;
        let drawn = self.deck(loser).0.iter().copied().take_while(|&card| {
            let is_owing = owed > 0;
            owed -= u8::from(is_owing && card == Colour::Green);
            is_owing
        });
        let (won, others): (Vec<Colour>, Vec<Colour>) = drawn.partition(|&card| card == Colour::Green);
        self.shift(Pile::Deck(loser), Cards(won), Pile::Deck(winner), End::Bottom);
        self.shift(Pile::Deck(loser), Cards(others), Pile::Deck(loser), End::Bottom);
        self.emit(Event::Won { winner, greens });
        self.emit(Event::CardsPutAway);
    }

    fn bidding(&self) -> Result<&Gamble, Refusal> {
        self.gamble().filter(|gamble| !gamble.is_called).ok_or(Refusal::NotInPlay(26))
    }
}

impl Gamble {
    /// The least and the most that the next bid can count.
    pub fn next_bids(&self) -> (u8, u8) {
        (self.bids.last().map_or(1, |(count, _)| count.saturating_add(1)), self.hand_size)
    }
}

impl State {
    pub fn gamble(&self) -> Option<&Gamble> {
        if let Some(PlayKind::Gamble(gamble)) = self.play_kind() { Some(gamble) } else { None }
    }
}
