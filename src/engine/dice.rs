//! Seeded dice. Saves depend on this exact generator, range method and shuffle, so test vectors pin them.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stream {
    Game,
    Free,
}

/// SplitMix64, whose nth output needs only the seed and n. A save therefore stores a count of draws.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dice {
    origin: u64,
    draws: u64,
}

const GAMMA: u64 = 0x9E37_79B9_7F4A_7C15;

impl Dice {
    pub fn new(seed: u64, stream: Stream, draws: u64) -> Self {
        let origin = match stream {
            Stream::Game => seed,
            Stream::Free => mix(!seed),
        };
        Self { origin, draws }
    }

    pub fn draws(&self) -> u64 {
        self.draws
    }

    /// A face from 1 to `sides`.
    pub fn roll(&mut self, sides: u8) -> u8 {
        self.below(usize::from(sides)) as u8 + 1
    }

    /// A number from 0 up to, but not including, `bound`. An empty range gives 0.
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound.max(1) as u64;
        // Draws past the last whole multiple of the bound would favour low numbers.
        let fair = u64::MAX - u64::MAX % bound;
        loop {
            let draw = self.draw();
            if draw < fair {
                return (draw % bound) as usize;
            }
        }
    }

    /// Fisher-Yates, from the back.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    pub fn draw(&mut self) -> u64 {
        self.draws = self.draws.wrapping_add(1);
        mix(self.origin.wrapping_add(self.draws.wrapping_mul(GAMMA)))
    }
}

/// The percentage of d20 faces that reach `needed`.
pub fn chance_to_reach(needed: i32) -> u8 {
    (21 - needed.clamp(1, 21)) as u8 * 5
}

fn mix(mut value: u64) -> u64 {
    value = (value ^ (value >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    value = (value ^ (value >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    value ^ (value >> 31)
}
