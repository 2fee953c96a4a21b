//! What is counted of each game.

use super::Seating;
use crate::games::comrades::case::{HIRES, ROUNDS, STAGES};
use crate::games::comrades::{CallOutcome, Case, Ending, Event, Hire, Setup, State, Tier};
use crate::simulation::lab::{Mean, Share};

pub const ALL_ROUNDS: usize = (STAGES * ROUNDS) as usize;
pub const ENDINGS: [Ending; 3] = [Ending::Contained, Ending::Breached, Ending::Costly];

/// In the order of `ENDINGS`.
pub type Endings = [Share; 3];

#[derive(Default)]
pub struct Notes {
    /// The round in which the gate first opened on anyone, and on the persona.
    gate: [Option<usize>; 2],
    is_shortened: bool,
}

pub struct Tally {
    pub modes: [Games; 3],
}

/// Those of one mode.
#[derive(Default)]
pub struct Games {
    pub endings: Endings,
    pub by_persona: [Endings; HIRES],
    pub by_size: [Endings; Setup::MOST_PLAYERS],
    /// By the Company's style, and by the cell's.
    pub by_style: [[Endings; 3]; 2],
    /// Whether it had opened by the end of each round: on anyone, and on the persona.
    pub gate: [[Share; ALL_ROUNDS]; 2],
    pub operator_cut: Share,
    /// By the table's style.
    pub wrongful: [Share; 3],
    pub gate_unmet: Share,
    pub nobody_accused: Share,
    pub shortened: Share,
    pub payoff: Mean,
    pub exposure: Mean,
    /// Of the games that played the round.
    pub tiers: [[Share; 3]; ALL_ROUNDS],
    /// For each fact of each hire's two files, of the games in which that file was in play.
    pub found: Vec<[Vec<Share>; 2]>,
}

fn round_number(stage: u8, round: u8) -> usize {
    usize::from(stage * ROUNDS + round).min(ALL_ROUNDS - 1)
}

impl Notes {
    pub fn take(&mut self, events: &[Event], state: &State) {
        for event in events {
            match event {
                Event::CutOff { shortened } => self.is_shortened = *shortened,
                Event::FactRevealed { hire, .. } => {
                    let gates = &mut self.gate[..=usize::from(state.persona() == Some(hire))];
                    if gates.contains(&None) && state.has_money_records() && state.opens_gate(hire) {
                        let (stage, round) = state.stage_and_round();
                        gates.iter_mut().for_each(|gate| *gate = gate.or(Some(round_number(stage, round))));
                    }
                }
                _ => {}
            }
        }
    }
}

impl Tally {
    pub fn new(case: &Case) -> Tally {
        let files = |hire: &Hire| hire.files().map(|file| vec![Share::default(); file.facts.len()]);
        let games = |_| Games { found: case.hires.iter().map(files).collect(), ..Games::default() };
        Tally { modes: std::array::from_fn(games) }
    }

    pub(super) fn count(&mut self, seating: &Seating, notes: &Notes, end: &State) {
        let Some(verdict) = end.verdict() else { return };
        let games = &mut self.modes[seating.mode as usize];
        let add = |endings: &mut Endings| {
            endings.iter_mut().zip(ENDINGS).for_each(|(share, ending)| share.add(verdict.ending == ending));
        };
        add(&mut games.endings);
        add(&mut games.by_persona[seating.persona]);
        add(&mut games.by_size[seating.players - 1]);
        for side in seating.mode.tables() {
            add(&mut games.by_style[side as usize][seating.styles[side as usize] as usize]);
        }

        let had = |outcome| end.calls.iter().any(|call| call.outcome() == Some(outcome));
        games.operator_cut.add(verdict.operator_cut);
        games.wrongful[seating.styles[0] as usize].add(had(CallOutcome::Wrongful));
        games.gate_unmet.add(had(CallOutcome::GateUnmet));
        games.nobody_accused.add(had(CallOutcome::NoAccusation));
        games.shortened.add(notes.is_shortened);
        games.payoff.add(verdict.payoff);
        games.exposure.add(verdict.exposure);

        for (rounds, opened) in games.gate.iter_mut().zip(notes.gate) {
            for (round, share) in rounds.iter_mut().enumerate() {
                share.add(opened.is_some_and(|opened| opened <= round));
            }
        }
        for record in &end.rounds {
            let tiers = &mut games.tiers[round_number(record.stage, record.round)];
            tiers.iter_mut().zip(Tier::ALL).for_each(|(share, tier)| share.add(record.tier == tier));
        }
        for (number, (hire, found)) in end.case.hires.iter().zip(&mut games.found).enumerate() {
            let is_persona = number == seating.persona;
            let facts = hire.file(is_persona).facts.iter().zip(&mut found[usize::from(is_persona)]);
            facts.filter(|(fact, _)| fact.clue).for_each(|(fact, share)| share.add(!end.is_hidden(fact)));
        }
    }
}

/// A clue, with how often each mode found it.
pub struct Clue {
    pub id: String,
    /// Whose file it is in, and which of their two.
    pub file: String,
    pub text: String,
    pub place: String,
    pub found: [Share; 3],
}

impl Tally {
    pub fn clues(&self, case: &Case) -> Vec<Clue> {
        let mut clues = Vec::new();
        for (number, hire) in case.hires.iter().enumerate() {
            for (side, (field, part)) in
                [("innocent", "an innocent"), ("persona", "the persona")].iter().enumerate()
            {
                for (index, fact) in hire.files()[side].facts.iter().enumerate().filter(|(_, fact)| fact.clue)
                {
                    clues.push(Clue {
                        id: fact.id.to_string(),
                        file: format!("{}, as {part}", case.fill(&hire.name)),
                        text: case.reveal(&fact.text),
                        place: format!("hires.{number}.{field}.facts.{index}"),
                        found: self.modes.each_ref().map(|games| games.found[number][side][index]),
                    });
                }
            }
        }
        clues
    }
}
