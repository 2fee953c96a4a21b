//! What the table protects: twelve points over Money, Time and Quality (M17 to M19).

use serde::{Deserialize, Serialize};

use super::Risk;

const POINTS: u8 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Arm {
    Money,
    Time,
    Quality,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stance {
    Shields,
    Neutral,
    Starves,
}

/// Always one of the 46 legal settings. It is stored as Money, Time, Quality.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "[u8; 3]")]
pub struct Triangle([u8; 3]);

impl Arm {
    pub const ALL: [Arm; 3] = [Arm::Money, Arm::Time, Arm::Quality];

    pub fn risk(self) -> Risk {
        match self {
            Arm::Money => Risk::Financial,
            Arm::Time => Risk::Security,
            Arm::Quality => Risk::Reputational,
        }
    }

    pub fn of(risk: Risk) -> Arm {
        match risk {
            Risk::Financial => Arm::Money,
            Risk::Security => Arm::Time,
            Risk::Reputational => Arm::Quality,
        }
    }
}

impl Triangle {
    pub const EVEN: Triangle = Triangle([4, 4, 4]);
    pub const MOST: u8 = 8;

    pub fn new(money: u8, time: u8, quality: u8) -> Option<Triangle> {
        let arms = [money, time, quality];
        let is_legal =
            arms.iter().all(|arm| (1..=Self::MOST).contains(arm)) && arms.iter().sum::<u8>() == POINTS;
        is_legal.then_some(Triangle(arms))
    }

    pub fn all() -> impl Iterator<Item = Triangle> {
        let with_money = |money| {
            (1..=Self::MOST)
                .filter_map(move |time| Triangle::new(money, time, POINTS.checked_sub(money + time)?))
        };
        (1..=Self::MOST).flat_map(with_money)
    }

    /// A setting that shields one arm and starves only the other. It is even if they are the same arm.
    pub fn trading(shielded: Arm, starved: Arm) -> Triangle {
        let mut arms = [3; 3];
        (arms[shielded as usize], arms[starved as usize]) = (7, 2);
        Triangle::try_from(arms).unwrap_or(Triangle::EVEN)
    }

    pub fn points(self, arm: Arm) -> u8 {
        self.0[arm as usize]
    }

    pub fn stance(self, arm: Arm) -> Stance {
        match self.points(arm) {
            7.. => Stance::Shields,
            ..=2 => Stance::Starves,
            _ => Stance::Neutral,
        }
    }

    /// The nearest setting with `points` on `arm`. It spares `settled`, the arm that the table set just
    /// before, so that any setting can be entered one arm after another.
    pub fn with(self, arm: Arm, points: u8, settled: Option<Arm>) -> Option<Triangle> {
        let shift = |other: Triangle, arm: Arm| other.points(arm).abs_diff(self.points(arm));
        let spread = |other: Triangle| other.0.iter().map(|points| points * points).sum::<u8>();
        Triangle::all().filter(|other| other.points(arm) == points).min_by_key(|&other| {
            let moved: u8 = Arm::ALL.iter().map(|&arm| shift(other, arm)).sum();
            (settled.map(|settled| shift(other, settled)), moved, spread(other))
        })
    }
}

impl TryFrom<[u8; 3]> for Triangle {
    type Error = &'static str;

    fn try_from([money, time, quality]: [u8; 3]) -> Result<Triangle, Self::Error> {
        Triangle::new(money, time, quality).ok_or("a triangle holds twelve points, from 1 to 8 on each arm")
    }
}
