//! What a check finds in a file, and who leads on clues (C15, C19 to C21).

use super::{Ruled, Turn, by_lot};
use crate::engine::{Dice, Id};
use crate::games::comrades::{
    Answer, Deed, Event, Fact, File, Object, Record, Refusal, Reply, Slot, State, Tier, Verb,
};

impl Turn<'_> {
    pub(super) fn inform(&mut self, deed: &Deed, dice: &mut Dice) {
        match &deed.object {
            Object::Question { hire, question } => self.answer(hire, question.as_ref(), None, false),
            _ if deed.verb == Verb::CheckPayee && !self.has_money_records() => {
                self.emit(Event::NothingOnFile)
            }
            _ => self.draw(false, dice),
        }
        if deed.verb.is_lookup() && self.tier == Tier::Clean {
            self.draw(true, dice);
        }
    }

    /// The lot only suggests, since the pick is the IM's.
    fn draw(&mut self, extra: bool, dice: &mut Dice) {
        let item = by_lot(&self.hidden_items(extra), dice);
        self.emit(Event::Drawn(Slot { extra, item }));
    }

    pub(super) fn pick(&mut self, slot: u8, item: &Id) -> Ruled {
        if !self.alternatives(slot).contains(item) {
            return Err(Refusal::NotHidden);
        }
        self.emit(Event::Picked { slot, item: item.clone() });
        Ok(())
    }

    /// Answers from the card alone. `topic` is that of a meeting's question, which may not be on the card.
    /// Outside a meeting, its clue waits until the result has been read out.
    pub(super) fn answer(
        &mut self,
        hire: &Id,
        question: Option<&Id>,
        topic: Option<Record>,
        counts_now: bool,
    ) {
        let case = self.case.clone();
        let as_persona = self.persona.as_ref() == Some(hire);
        let line = question.and_then(|question| case.hire(hire)?.file(as_persona).line(question));
        let topic = topic.or(question.and_then(|id| case.question(id)).map(|question| question.record));
        let line = line.filter(|_| topic != Some(Record::Money) || self.has_money_records());
        let reply = match line {
            Some(_) => Reply::Line { as_persona },
            None if topic == Some(Record::Money) && !self.has_money_records() => Reply::NotOnFile,
            None => Reply::NoLine,
        };
        let answer = Answer { hire: hire.clone(), question: question.cloned(), reply };
        let clue = self.clue_in(&answer).filter(|_| counts_now);
        self.emit(if self.call.is_some() {
            Event::AnsweredInMeeting(answer)
        } else {
            Event::Answered(answer)
        });
        clue.into_iter().for_each(|fact| self.emit(Event::FactRevealed { hire: hire.clone(), fact }));
    }

    /// The result has been read out, so what it found is now known.
    pub(super) fn finish_report(&mut self, dice: &mut Dice) {
        let Some(report) = self.report.clone() else { return };
        let answered = report.answer.as_ref().and_then(|answer| self.clue_in(answer));
        for item in answered.into_iter().chain(report.slots.into_iter().filter_map(|slot| slot.item)) {
            let hire = report.deed.object.hire();
            match (hire, hire.map_or_else(|| self.case.fact(&item), |hire| self.fact_of(hire, &item))) {
                (Some(hire), Some(_)) => self.emit(Event::FactRevealed { hire: hire.clone(), fact: item }),
                (None, None) => self.emit(Event::Scouted { live: self.live.contains(&item), control: item }),
                // Only a forged save pairs a hire with a control, and playing on must not damage it further.
                _ => {}
            }
        }
        self.close_report(dice);
    }

    /// That ends a turn that the IM played.
    pub(super) fn close_report(&mut self, dice: &mut Dice) {
        let was_scripted = self.report.as_ref().is_some_and(|report| report.script.is_some());
        self.tell();
        if was_scripted {
            self.next_step(dice);
        }
    }
}

impl State {
    pub fn has_money_records(&self) -> bool {
        self.stage.number > 0
    }

    pub fn hires_left(&self) -> Vec<Id> {
        self.case.hires.iter().map(|hire| hire.id.clone()).filter(|hire| !self.gone.contains(hire)).collect()
    }

    /// For the IM alone: the one of the hire's two files that is in play.
    pub fn file(&self, hire: &Id) -> Option<&File> {
        Some(self.case.hire(hire)?.file(self.persona.as_ref() == Some(hire)))
    }

    pub fn revealed_facts(&self, hire: &Id) -> impl Iterator<Item = &Fact> {
        let revealed = self.revealed.iter().filter(move |(of, _)| of == hire);
        revealed.filter_map(|(hire, fact)| self.fact_of(hire, fact))
    }

    /// The search looks in the hire's file in play first, which spares a search of all six.
    pub fn fact_of(&self, hire: &Id, id: &Id) -> Option<&Fact> {
        let own = self.file(hire).and_then(|file| file.facts.iter().find(|fact| fact.id == *id));
        own.or_else(|| self.case.fact(id))
    }

    pub fn is_hidden(&self, fact: &Fact) -> bool {
        self.revealed.iter().all(|(_, revealed)| *revealed != fact.id)
    }

    pub fn clue_count(&self, hire: &Id) -> usize {
        self.revealed_facts(hire).filter(|fact| fact.clue).count()
    }

    /// Those still employed who have the most revealed clues.
    pub fn clue_leaders(&self) -> Vec<Id> {
        with_most(self.hires_left(), |hire| self.clue_count(hire) as i64)
    }

    /// What the IM may reveal in this slot of the result, in place of what it holds.
    pub fn alternatives(&self, slot: u8) -> Vec<Id> {
        let slot = self.report.as_ref().and_then(|report| report.slots.get(usize::from(slot)));
        slot.map(|slot| self.hidden_items(slot.extra)).unwrap_or_default()
    }

    /// The hidden clue that the answer gives away (C19).
    pub(crate) fn clue_in(&self, answer: &Answer) -> Option<Id> {
        let Reply::Line { as_persona } = answer.reply else { return None };
        let line = self.case.hire(&answer.hire)?.file(as_persona).line(answer.question.as_ref()?)?;
        let fact = self.fact_of(&answer.hire, line.fact.as_ref()?)?;
        (fact.clue && self.is_hidden(fact)).then(|| fact.id.clone())
    }

    fn hidden_items(&self, extra: bool) -> Vec<Id> {
        let Some(report) = &self.report else { return Vec::new() };
        let records = if extra { &Record::ON_FILE } else { report.deed.verb.records() };
        let is_findable = |fact: &&Fact| {
            records.contains(&fact.record)
                && (fact.record != Record::Money || self.has_money_records())
                && self.is_hidden(fact)
        };
        let mut items: Vec<Id> = match report.deed.object.hire() {
            Some(hire) => self
                .file(hire)
                .into_iter()
                .flat_map(|file| &file.facts)
                .filter(is_findable)
                .map(|fact| fact.id.clone())
                .collect(),
            // A control that has been closed since the cell scouted it is news again.
            None => self
                .case
                .controls
                .iter()
                .map(|control| control.id.clone())
                .filter(|id| !self.scouted.contains(&(id.clone(), self.live.contains(id))))
                .collect(),
        };
        let answered = report.answer.as_ref().and_then(|answer| self.clue_in(answer));
        items.retain(|item| answered.as_ref() != Some(item));
        items.retain(|item| report.slots.iter().all(|slot| slot.item.as_ref() != Some(item)));
        items
    }

    pub(super) fn require_hire(&self, hire: &Id) -> Ruled {
        self.case.hire(hire).ok_or(Refusal::NotInCase)?;
        if self.gone.contains(hire) { Err(Refusal::HireGone) } else { Ok(()) }
    }
}

pub(super) fn with_most(mut hires: Vec<Id>, measure: impl Fn(&Id) -> i64) -> Vec<Id> {
    let measures: Vec<i64> = hires.iter().map(measure).collect();
    let (most, mut each) = (measures.iter().max(), measures.iter());
    hires.retain(|_| each.next() == most);
    hires
}
