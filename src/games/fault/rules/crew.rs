//! The crew's votes, and the captaincy (F10 to F13).

use super::{Ruled, Ruling, require};
use crate::games::fault::{Contest, District, Event, Motion, Number, Phase, Post, Refusal, Stance, Tally};

impl Ruling<'_> {
    pub(super) fn crew_vote(&mut self, motion: &Motion, stances: [Stance; 5]) -> Ruled {
        let opens_letters = *motion == Motion::OpenLetters;
        self.during(Phase::AllHands, if opens_letters { 24 } else { 10 })?;
        require(!opens_letters || !self.letters.is_empty(), Refusal::NoLetters)?;
        let tally = Tally::of(stances, self.crew_powers());
        self.emit(Event::CrewVoted { motion: motion.clone(), tally });
        if opens_letters && tally.carries() {
            self.emit(Event::LettersOpened(self.letters.len() as Number));
        }
        Ok(())
    }

    pub(super) fn confidence(&mut self, confident: [bool; 5]) -> Ruled {
        require(self.contest.is_none(), Refusal::ContestOpen)?;
        self.during(Phase::AllHands, 11)?;
        let tally = Tally::of(
            confident.map(|is_for| if is_for { Stance::For } else { Stance::Against }),
            self.crew_powers(),
        );
        self.emit(Event::ConfidenceVoted(tally));
        if tally.carries() { self.settle_contest(self.holder(Post::Captain)) } else { Ok(()) }
    }

    /// A contest that has begun is finished, whatever the phase.
    pub(super) fn elect(&mut self, votes: [Option<District>; 5]) -> Ruled {
        require(self.contest.as_ref().ok_or(Refusal::NoElection)?.acting.is_none(), Refusal::WaitsOnCouncil)?;
        let powers = self.crew_powers();
        let leaders = leaders(votes, powers)?;
        self.emit(Event::ElectionHeld { votes, powers });
        match leaders[..] {
            [winner] => self.settle_contest(winner),
            _ => self.record(Event::Tied(leaders)),
        }
    }

    pub(super) fn send_up(&mut self, acting: Option<District>) -> Ruled {
        let (contest, captain) = (self.tie()?, self.holder(Post::Captain));
        require(contest.acting.is_none(), Refusal::WaitsOnCouncil)?;
        let acting = if contest.tied.contains(&captain) {
            require(acting.is_none_or(|acting| acting == captain), Refusal::CaptainStaysOn)?;
            captain
        } else {
            acting.filter(|acting| !contest.tied.contains(acting)).ok_or(Refusal::NeedsThirdPlayer)?
        };
        self.record(Event::SentUp { acting })
    }

    /// Each Councillor counts as one, and the answer has to reach the digger.
    pub(super) fn break_tie(&mut self, votes: [Option<District>; 5]) -> Ruled {
        let contest = self.tie()?;
        require(
            contest.acting.is_some() && votes.iter().flatten().all(|vote| contest.tied.contains(vote)),
            Refusal::NoTie,
        )?;
        require(self.turn.has_contact, Refusal::NoContact)?;
        let [winner] = leaders(votes, [1; 5])?[..] else { return Err(Refusal::NoMajority) };
        self.emit(Event::CouncilChose(winner));
        self.settle_contest(winner)
    }

    fn tie(&self) -> Result<&Contest, Refusal> {
        self.contest.as_ref().filter(|contest| !contest.tied.is_empty()).ok_or(Refusal::NoTie)
    }

    /// Only the deciding round earns power, so a tie that the Council breaks earns none (F13).
    fn settle_contest(&mut self, captain: District) -> Ruled {
        let backers = self.contest.as_ref().map(|contest| contest.backers[captain]).unwrap_or_default();
        self.record(Event::ContestSettled {
            captain,
            gained: District::ALL.into_iter().filter(|&voter| backers[voter]).collect(),
        })
    }
}

/// The power behind each candidate.
pub fn support(votes: [Option<District>; 5], powers: [u8; 5]) -> [u16; 5] {
    District::ALL.map(|candidate| {
        let backers = District::ALL.into_iter().filter(|&voter| votes[voter] == Some(candidate));
        backers.map(|voter| u16::from(powers[voter])).sum()
    })
}

/// The candidates with the most power behind them.
fn leaders(votes: [Option<District>; 5], powers: [u8; 5]) -> Result<Vec<District>, Refusal> {
    let support = support(votes, powers);
    let most = support.into_iter().max().filter(|&most| most > 0).ok_or(Refusal::NoVotes)?;
    Ok(District::ALL.into_iter().filter(|&candidate| support[candidate] == most).collect())
}
