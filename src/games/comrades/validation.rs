//! Whether a stored event fits its case: every id resolves and every number is in range.

use super::case::{ROUNDS, STAGES};
use super::{Case, Change, Deed, Event, Grounds, HopSource, Object, Roll, Setup};
use crate::engine::{Id, Validation, ValidationError, found, within};

pub(super) fn check(case: &Case, event: &Event) -> Validation {
    let ids = Ids(case);
    match event {
        Event::Seated { side, players } if !Setup::is_sound_table(*side, players) => {
            Err(ValidationError::Impossible("a table cannot be seated so".to_owned()))
        }
        Event::Sealed(hire) | Event::Unsealed(hire) | Event::Accused { hire, .. } => ids.hire(hire),
        Event::Tied { hires, .. } => hires.iter().try_for_each(|hire| ids.hire(hire)),
        Event::StageBegan(stage) => within((*stage).into(), 0, (STAGES - 1).into()),
        Event::RoundBegan { stage, round, .. } => within((*stage).into(), 0, (STAGES - 1).into())
            .and(within((*round).into(), 0, (ROUNDS - 1).into())),
        Event::MoveOpened(script) => {
            script.blocked_by.iter().try_for_each(|control| ids.control(control))?;
            script.play.iter().try_for_each(|(id, deed)| ids.scripted(id).and(ids.deed(deed)))
        }
        Event::CoverRolled { roll, .. } => fair(roll),
        Event::Acted { deed, roll, .. } => roll.iter().try_for_each(fair).and(ids.deed(deed)),
        Event::Answered(answer) | Event::AnsweredInMeeting(answer) => {
            answer.question.iter().try_for_each(|id| ids.question(id)).and(ids.hire(&answer.hire))
        }
        Event::Drawn(slot) => slot.item.iter().try_for_each(|item| ids.item(item)),
        Event::Picked { item, .. } => ids.item(item),
        Event::FactRevealed { hire, fact } => ids.hire(hire).and(ids.fact(fact)),
        Event::Scouted { control, .. }
        | Event::ControlClosed(control)
        | Event::ControlNamed(control)
        | Event::GroundsGiven(Grounds::Control(control))
        | Event::Overridden { change: Change::SetControl { control, .. }, .. } => ids.control(control),
        Event::Hopped(HopSource::Move(id)) => ids.scripted(id),
        Event::Shifted { shift, .. } => within(shift.from.max(shift.to).into(), 0, case.numbers.track.into()),
        Event::Overridden { change: Change::RevealFact(fact), .. } => ids.fact(fact),
        Event::Overridden { change: Change::SetSuspect(Some(hire)), .. } => ids.hire(hire),
        _ => Ok(()),
    }
}

fn fair(roll: &Roll) -> Validation {
    within(roll.face.unwrap_or(1).into(), 1, 20)
}

struct Ids<'a>(&'a Case);

impl Ids<'_> {
    fn deed(&self, deed: &Deed) -> Validation {
        match &deed.object {
            Object::None => Ok(()),
            Object::Hire(hire) => self.hire(hire),
            Object::Control(control) => self.control(control),
            Object::Question { hire, question } => {
                question.iter().try_for_each(|id| self.question(id)).and(self.hire(hire))
            }
        }
    }

    fn item(&self, id: &Id) -> Validation {
        self.control(id).or(self.fact(id))
    }

    fn hire(&self, id: &Id) -> Validation {
        found(self.0.hire(id).is_some(), "hire", id)
    }

    fn fact(&self, id: &Id) -> Validation {
        found(self.0.fact(id).is_some(), "fact", id)
    }

    fn control(&self, id: &Id) -> Validation {
        found(self.0.control(id).is_some(), "control", id)
    }

    fn question(&self, id: &Id) -> Validation {
        found(self.0.question(id).is_some(), "question", id)
    }

    fn scripted(&self, id: &Id) -> Validation {
        found(self.0.cell_move(id).is_some() || self.0.company_move(id).is_some(), "move", id)
    }
}
