//! What each simulated table may know. The styles get these, and never the state.
//!
//! An answer's words are not here. People weigh them, and all that the lab could know of one is whether it came
//! from the persona's file, which is the secret.

use super::chair::Chair;
use crate::engine::Id;
use crate::games::comrades::case::{HIRES, ROUNDS};
use crate::games::comrades::{
    Control, Goal, Mode, Numbers, Object, Question, Record, Report, Side, State, Tier, Verb,
};

/// What has been read out about one hire.
#[derive(Clone, Copy, Default)]
pub struct Known {
    pub clues: i32,
    /// Facts that were no clue, and an interview that held no inconsistency.
    pub clean: i32,
    pub has_money_clue: bool,
    pub opens_gate: bool,
    pub is_gone: bool,
    /// How often the hire has been questioned.
    pub questioned: usize,
    /// For each record, the facts heard, and whether a check has found nothing further.
    heard: [usize; 5],
    has_run_out: [bool; 5],
}

/// What the tables have been told so far.
#[derive(Default)]
pub struct Memory {
    files: [Known; HIRES],
    facts_heard: usize,
    /// The target last announced to the cell for each verb.
    targets: [Option<u8>; Verb::ALL.len()],
}

/// What is in front of everyone.
pub struct Board<'a> {
    pub payoff: u8,
    pub exposure: u8,
    pub tier: Tier,
    pub goal: Goal,
    pub numbers: &'a Numbers,
    pub is_last_stage: bool,
    pub is_last_round: bool,
    pub has_money_records: bool,
}

pub struct CompanySight<'a> {
    pub chair: Chair<'a>,
    pub board: Board<'a>,
    pub files: &'a [Known; HIRES],
    pub hires: [&'a Id; HIRES],
    pub questions: &'a [Question],
    pub controls: &'a [Control],
    pub live: &'a [Id],
    /// Whether it has closed a control in this stage.
    pub has_closed: bool,
}

pub struct CellSight<'a> {
    pub chair: Chair<'a>,
    pub board: Board<'a>,
    /// Which hires are innocent and still employed. The cell knows its own persona.
    pub innocent: [bool; HIRES],
    /// With both chairs, these are the Company's secret.
    pub files: Option<&'a [Known; HIRES]>,
    /// For each verb that scores, the target that the cell expects: the last announced, or else the play's own.
    pub targets: [Option<u8>; Verb::ALL.len()],
}

impl Known {
    /// How many facts a check with this verb has to add to, unless it is known to find nothing.
    pub fn depth(&self, verb: Verb) -> Option<usize> {
        let open = verb.records().iter().filter(|&&record| !self.has_run_out[record as usize]);
        open.map(|&record| self.heard[record as usize]).min()
    }
}

impl Memory {
    pub fn hear(&mut self, state: &State, report: &Report) {
        let verb = report.deed.verb;
        if verb.side() == Side::Cell {
            self.targets[verb as usize] = report.roll.map(|roll| roll.target);
        }
        let Some(file) = report.deed.object.hire().and_then(|hire| self.file(state, hire)) else { return };
        file.questioned += usize::from(matches!(report.deed.object, Object::Question { .. }));
        let Some(slot) = report.slots.iter().find(|slot| !slot.extra) else { return };
        let is_interview = verb == Verb::ProbeInterview;
        if is_interview && slot.item.is_none() && !file.has_run_out[Record::Interview as usize] {
            file.clean += 1;
        }
        if is_interview || slot.item.is_none() {
            verb.records().iter().for_each(|&record| file.has_run_out[record as usize] = true);
        }
    }

    fn file(&mut self, state: &State, hire: &Id) -> Option<&mut Known> {
        self.files.get_mut(state.case.hires.iter().position(|own| own.id == *hire)?)
    }

    fn catch_up(&mut self, state: &State) {
        for (hire, fact) in state.revealed.iter().skip(self.facts_heard) {
            let (Some(file), Some(fact)) = (self.file(state, hire), state.fact_of(hire, fact)) else {
                continue;
            };
            *(if fact.clue { &mut file.clues } else { &mut file.clean }) += 1;
            file.heard[fact.record as usize] += 1;
            file.has_money_clue |= fact.is_money_clue();
            file.opens_gate = file.opens_gate || (file.has_money_clue && state.opens_gate(hire));
        }
        self.facts_heard = state.revealed.len();
        for hire in &state.gone {
            self.file(state, hire).into_iter().for_each(|file| file.is_gone = true);
        }
    }

    pub fn company<'a>(&'a mut self, state: &'a State, chair: Chair<'a>) -> CompanySight<'a> {
        self.catch_up(state);
        CompanySight {
            chair,
            board: Board::of(state),
            files: &self.files,
            hires: std::array::from_fn(|hire| &state.case.hires[hire].id),
            questions: &state.case.questions,
            controls: &state.case.controls,
            live: &state.live,
            has_closed: state.stage.closings > 0,
        }
    }

    pub fn cell<'a>(&'a mut self, state: &'a State, chair: Chair<'a>) -> CellSight<'a> {
        self.catch_up(state);
        let (case, mut targets) = (&state.case, [None; Verb::ALL.len()]);
        for play in &case.plays {
            let verb = play.verb as usize;
            targets[verb] = self.targets[verb].or(Some(case.numbers.target(play.band)));
        }
        let is_innocent = |hire: usize| state.persona() != Some(&case.hires[hire].id);
        CellSight {
            chair,
            board: Board::of(state),
            innocent: std::array::from_fn(|hire| is_innocent(hire) && !self.files[hire].is_gone),
            files: (state.setup.mode != Mode::Both).then_some(&self.files),
            targets,
        }
    }
}

impl Board<'_> {
    fn of(state: &State) -> Board<'_> {
        Board {
            payoff: state.payoff(),
            exposure: state.exposure,
            tier: state.tier,
            goal: state.case.goal(state.setup.mode),
            numbers: state.numbers(),
            is_last_stage: state.is_last_stage(),
            is_last_round: state.is_last_stage()
                && (state.round.number + 1 >= ROUNDS || state.stage.shortened),
            has_money_records: state.has_money_records(),
        }
    }

    pub fn payoff_after_call(&self) -> u8 {
        self.payoff.saturating_sub(self.numbers.call_payoff)
    }

    /// The track shows no more than this during a round, so the case may be about to end (C18).
    pub fn is_payoff_full(&self) -> bool {
        self.payoff + 1 >= self.numbers.track
    }
}
