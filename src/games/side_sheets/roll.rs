//! A roll: its bonus, its throws, and the row that they come to.

use serde::{Deserialize, Serialize};

use super::{Named, Rating};

/// A roll as it was called, with every term of its bonus (S3).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Call {
    pub roller: Named,
    pub sheet: Named,
    pub stat: Rating,
    pub tag: Option<TagUse>,
    pub drive: u8,
    pub difficulty: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TagUse {
    /// The rating's place on the sheet.
    pub index: u8,
    pub name: String,
    /// What it adds, which is less than its stars if it does not fit.
    pub adds: u8,
    pub fits: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Row {
    Plain,
    Critical,
    Overwhelming,
    Legendary,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    pub is_success: bool,
    pub row: Row,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Throw {
    pub face: u8,
    pub is_real: bool,
    pub total: u16,
    /// Where the roll stood after it.
    pub outcome: Outcome,
}

/// A roll that has been thrown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Roll {
    pub call: Call,
    pub throws: Vec<Throw>,
    /// The last throw's, unless the GM has set it.
    pub outcome: Outcome,
}

impl Row {
    pub const ALL: [Row; 4] = [Row::Plain, Row::Critical, Row::Overwhelming, Row::Legendary];
}

impl Outcome {
    /// Where doubling down leads from here (S6).
    pub fn doubled(self, is_success: bool) -> Outcome {
        let beyond = Row::ALL.get(self.row as usize + 1).copied().unwrap_or(Row::Legendary);
        Outcome { is_success, row: if is_success && !self.is_success { Row::Plain } else { beyond } }
    }
}

impl Call {
    pub fn bonus(&self) -> u16 {
        u16::from(self.stat.stars)
            + self.tag.as_ref().map_or(0, |tag| tag.adds.into())
            + u16::from(self.drive)
    }

    pub fn is_own_sheet(&self) -> bool {
        self.roller.id == self.sheet.id
    }

    /// The lowest face that succeeds. A 20 always does, and a 1 never (S4).
    pub fn needs(&self) -> u8 {
        u16::from(self.difficulty).saturating_sub(self.bonus()).clamp(2, 20) as u8
    }

    /// `standing` is the result that is being doubled down on, if this is not the first throw.
    pub fn outcome(&self, face: u8, standing: Option<Outcome>) -> Outcome {
        let is_success = face >= self.needs();
        let row = if matches!(face, 1 | 20) { Row::Critical } else { Row::Plain };
        standing.map_or(Outcome { is_success, row }, |standing| standing.doubled(is_success))
    }

    /// Each outcome that the next throw can have, from the worst, with its chance in a hundred.
    pub fn odds(&self, standing: Option<Outcome>) -> Vec<(Outcome, u8)> {
        let mut odds: Vec<(Outcome, u8)> = Vec::new();
        for outcome in (1..=20).map(|face| self.outcome(face, standing)) {
            match odds.last_mut() {
                Some((last, chance)) if *last == outcome => *chance += 5,
                _ => odds.push((outcome, 5)),
            }
        }
        odds
    }
}
