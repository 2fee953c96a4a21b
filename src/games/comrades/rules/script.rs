//! The side that the IM plays, from the case's script (C26, C27).

use super::facts::with_most;
use super::{Ruled, Turn, by_lot};
use crate::engine::{Dice, Id};
use crate::games::comrades::case::Stage;
use crate::games::comrades::state::Phase;
use crate::games::comrades::{
    Aim, CellMove, CompanyMove, Cover, Deed, Die, Event, HopSource, Mode, Object, Pick, Record, Refusal,
    RoundStep, Scripted, Side, State, Step, Tier, Verb,
};

impl Turn<'_> {
    pub(super) fn open_script(&mut self, side: Side, dice: &mut Dice) {
        let (stage, round) =
            (self.case.stages.get(usize::from(self.stage.number)), usize::from(self.round.number));
        let script = match (side, stage) {
            (Side::Cell, Some(stage)) => self.cell_script(stage, round),
            _ => {
                let scripted = stage.and_then(|stage| stage.company.get(round));
                let play = scripted
                    .and_then(|scripted| Some((scripted.id.clone(), self.company_deed(scripted, dice)?)));
                Scripted { play, blocked_by: Vec::new(), cover: Cover::None }
            }
        };
        self.emit(Event::MoveOpened(script));
    }

    pub(super) fn play_script(&mut self, aim: Aim, die: &Die, dice: &mut Dice) -> Ruled {
        let Step::Script(_, Scripted { play: Some((id, deed)), cover, .. }) = self.step() else {
            return Err(Refusal::NotNow);
        };
        let (id, deed, cover) = (id.clone(), deed.clone(), *cover);
        if let Cover::Due(holder) = cover {
            return self.roll_cover(holder, None, die, dice);
        }
        let roll = if self.is_rolled(deed.verb) {
            self.throw(self.target(deed.verb, aim)?, aim, die, dice)?
        } else {
            None
        };
        self.emit(Event::Acted { actor: None, deed: deed.clone(), roll });
        self.resolve(&deed, HopSource::Move(id), matches!(cover, Cover::Rolled(roll) if roll.success), dice);
        Ok(())
    }

    /// Playing the Company at the clean tier, the IM accuses the clue leader. A tie waits for the lot.
    pub(super) fn call_as_company(&mut self, may_draw: bool, dice: &mut Dice) {
        if self.setup.mode.seats(Side::Company) || self.tier != Tier::Clean || !self.has_call(Side::Company) {
            return;
        }
        let leaders = self.clue_leaders();
        let is_tied = leaders.len() > 1;
        if let Some(hire) = (!is_tied || may_draw).then(|| by_lot(&leaders, dice)).flatten() {
            self.open_call(Side::Company, true);
            self.emit(Event::Accused { hire, by_lot: is_tied });
        }
    }
}

impl State {
    /// What the IM's side has yet to try in this round, as the controls stand. None if its move lapses.
    pub fn coming_move(&self) -> Option<Verb> {
        let Phase::Round(step) = self.phase else { return None };
        let (stage, round) =
            (self.case.stages.get(usize::from(self.stage.number))?, usize::from(self.round.number));
        let verb = |script: &Scripted| script.play.as_ref().map(|(_, deed)| deed.verb);
        match (self.setup.mode, step) {
            (Mode::CompanyOnly, RoundStep::Reveal | RoundStep::Discuss | RoundStep::Turn(Side::Company)) => {
                verb(&self.cell_script(stage, round))
            }
            (Mode::Comrades, RoundStep::Reveal | RoundStep::Discuss) => Some(stage.company.get(round)?.verb),
            _ => verb(self.round.script.as_ref()?),
        }
    }

    /// Whether the cell's scripted move is open, has rolled nothing yet, and is one that this control stops.
    pub(super) fn is_about_to_cross(&self, control: &Id) -> bool {
        let Step::Script(Side::Cell, Scripted { play: Some((id, _)), cover, .. }) = self.step() else {
            return false;
        };
        !matches!(cover, Cover::Rolled(_))
            && self.case.cell_move(id).is_some_and(|own| own.control == *control)
    }

    fn cell_script(&self, stage: &Stage, round: usize) -> Scripted {
        let spare = stage.cell.get(2).filter(|_| !self.stage.spare_tried);
        let tried: Vec<&CellMove> = stage.cell.get(round).into_iter().chain(spare).collect();
        let blocked = tried.iter().take_while(|scripted| self.live.contains(&scripted.control));
        let blocked_by: Vec<Id> = blocked.map(|scripted| scripted.control.clone()).collect();
        let play = tried
            .get(blocked_by.len())
            .map(|scripted| (scripted.id.clone(), Deed { verb: scripted.verb, object: Object::None }));
        let is_covered = play.is_some() && usize::from(stage.covered) == round + 1 && self.has_cover();
        Scripted { play, blocked_by, cover: if is_covered { Cover::Due(stage.holder) } else { Cover::None } }
    }

    fn company_deed(&self, scripted: &CompanyMove, dice: &mut Dice) -> Option<Deed> {
        let object = match (&scripted.control, scripted.pick) {
            (Some(control), _) => Object::Control(control.clone()),
            (None, pick) => {
                let hire = by_lot(&self.picked_hires(pick?), dice)?;
                if scripted.verb == Verb::Question {
                    Object::Question { hire, question: scripted.question.clone() }
                } else {
                    Object::Hire(hire)
                }
            }
        };
        Some(Deed { verb: scripted.verb, object })
    }

    /// From revealed facts alone, so that the script cannot know the persona.
    fn picked_hires(&self, pick: Pick) -> Vec<Id> {
        let is_payee_unchecked =
            |hire: &Id| self.revealed_facts(hire).all(|fact| fact.record != Record::Money);
        match pick {
            Pick::Unchecked => {
                with_most(self.hires_left(), |hire| -(self.revealed_facts(hire).count() as i64))
            }
            Pick::Leader => {
                with_most(with_most(self.hires_left(), |hire| is_payee_unchecked(hire).into()), |hire| {
                    self.clue_count(hire) as i64
                })
            }
        }
    }
}
