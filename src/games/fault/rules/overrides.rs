//! Control outranks the app.

use super::{Ruled, Ruling, require};
use crate::engine::{MINUTE, Millis};
use crate::games::fault::{Cards, Change, End, Event, MOST_TURNS, Pile, Refusal, Run, Stage};

impl Ruling<'_> {
    pub(super) fn overrule(&mut self, change: &Change, reason: &str) -> Ruled {
        match self.stage {
            Stage::Epilogue | Stage::Done => return Err(Refusal::DayOver),
            Stage::Briefing(_) if !self.may_brief_with(change) => return Err(Refusal::BriefingFirst),
            Stage::Briefing(_) | Stage::Playing => {}
        }
        self.check_change(change)?;
        self.emit(Event::Overridden { change: change.clone(), reason: reason.trim().to_owned() });
        match *change {
            Change::Extend { minutes } => {
                self.emit(Event::ClockSet(
                    self.schedule.run.extended(self.played, i64::from(minutes) * MINUTE),
                ));
            }
            Change::MoveOn(track) => {
                let next = self.ahead(track, self.played).next().ok_or(Refusal::OffTheSchedule)?;
                self.jump_to(next.end);
            }
            Change::GoTo { turn, phase } => {
                let mut spans =
                    self.schedule.spans(phase.track()).filter(|span| span.turn >= self.turn.number);
                let span = spans
                    .find(|span| (span.turn, span.phase) == (turn, phase))
                    .ok_or(Refusal::OffTheSchedule)?;
                self.jump_to(span.start);
            }
            Change::SetTurns(_) => self.catch_up(),
            Change::SetPolicy { policy, passed } => self.overturn(policy, passed),
            Change::LateVote(policy, stances) => self.count_vote(policy, stances)?,
            Change::MoveCard { from, to, colour } => self.shift(from, Cards::of(colour, 1), to, End::Bottom),
            Change::Shuffle(pile) => self.shuffle(pile),
            Change::DropCards | Change::End => {
                for (from, cards, to) in self.play.clone().into_iter().flat_map(|play| play.ways_back).rev() {
                    self.shift(from, cards, to, End::Bottom);
                }
                self.hands_under_decks();
                self.emit(Event::CardsPutAway);
            }
            _ => {}
        }
        if *change == Change::End { self.record(Event::DayEnded { played: self.played }) } else { Ok(()) }
    }

    fn may_brief_with(&self, change: &Change) -> bool {
        match change {
            Change::SetPost(member, _) => self.crew[*member].post.is_some(),
            _ => matches!(
                change,
                Change::SetTurns(_)
                    | Change::MoveCard { .. }
                    | Change::SetCouncilPower(..)
                    | Change::SetCrewPower(..)
            ),
        }
    }

    fn check_change(&self, change: &Change) -> Ruled {
        let is_hand = |pile: &Pile| matches!(pile, Pile::Hand(_));
        match change {
            Change::Extend { minutes } => require(*minutes > 0, Refusal::OffTheSchedule),
            Change::SetTurns(turns) => {
                let reached = self.at(self.played).turn.number;
                require(*turns > reached && *turns <= MOST_TURNS, Refusal::OffTheSchedule)
            }
            Change::SetPolicy { policy, .. } => require(self.policy(*policy).is_some(), Refusal::NotOpen),
            Change::Drop(news) => require(
                self.queue.iter().chain(&self.announced).any(|(_, own)| own == news),
                Refusal::NothingToAnnounce,
            ),
            Change::MoveCard { to, .. } if is_hand(to) => Err(Refusal::NoDrawDue),
            Change::MoveCard { from, colour, .. } => {
                require(self.piles.get(*from).count(*colour) > 0, Refusal::NotInPile)
            }
            Change::DropCards => require(self.play.is_some(), Refusal::NotInPlay(17)),
            Change::DropContest => require(self.contest.is_some(), Refusal::NoElection),
            _ => Ok(()),
        }
    }

    fn jump_to(&mut self, time: Millis) {
        self.emit(Event::ClockSet(Run { time, from: self.played }));
        self.catch_up();
    }
}
