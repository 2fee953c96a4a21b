//! What a payoff pool may come to, worked out from the payout table itself.

use super::{Grade, Pay, Payout};

/// A die is thrown three times at most, so every chance is a whole number of these.
pub const WAYS: u32 = 6 * 6 * 6;

/// The dice of a pool, which fall independently.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Odds(pub Vec<Grade>);

impl Grade {
    /// In how many of the `WAYS` one die ends as this pay.
    pub fn ways_to(self, pay: Pay) -> u32 {
        let ways = |face| match self.payout(face) {
            Payout::Pays(paid) => WAYS * u32::from(paid == pay),
            Payout::Climbs(grade) => grade.ways_to(pay),
        };
        (1..=6).map(ways).sum::<u32>() / 6
    }
}

impl Odds {
    /// The chance of `count` or more results that are `pay` or better.
    pub fn at_least(&self, count: usize, pay: Pay) -> f64 {
        // The chance of each number that is too few. What is left is then exactly 1 when nothing can fall short.
        let mut short = vec![0.0; count];
        short.iter_mut().take(1).for_each(|none| *none = 1.0);
        let mut possible = 0;
        for grade in &self.0 {
            let ways: u32 = Pay::ALL[pay as usize..].iter().map(|&pay| grade.ways_to(pay)).sum();
            let hit = f64::from(ways) / f64::from(WAYS);
            possible += usize::from(ways > 0);
            for hits in (0..count).rev() {
                short[hits] =
                    short[hits] * (1.0 - hit) + hits.checked_sub(1).map_or(0.0, |fewer| short[fewer] * hit);
            }
        }
        match short.iter().sum::<f64>() {
            _ if possible < count => 0.0,
            0.0 => 1.0,
            // Rounding must not make a certainty of what is only very likely, or very unlikely.
            short => (1.0 - short).clamp(f64::EPSILON, 1.0 - f64::EPSILON),
        }
    }
}
