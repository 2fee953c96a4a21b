//! Counts, and the figures that they come to.
//!
//! Only the four basic operations and the square root are used. IEEE 754 fixes their results, so every
//! machine gets the same figures.

use serde::Serialize;

/// A margin of this many standard errors holds the true value 19 times in 20.
const Z: f64 = 1.96;
/// With fewer games than this, a share says little.
pub const FEWEST_TO_JUDGE: u32 = 200;

/// How often something happened.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Share {
    pub count: u32,
    pub of: u32,
}

/// The average of a small whole number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mean {
    sum: u64,
    squares: u64,
    pub of: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Figure {
    pub value: f64,
    /// Either way, at 95%. It is 0 for an exact figure.
    pub margin: f64,
    /// None for an exact figure.
    pub sample: Option<u32>,
    pub unit: Unit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Unit {
    Percent,
    /// With the value that fills its bar.
    Number(u8),
}

impl Share {
    pub fn add(&mut self, happened: bool) {
        (self.count, self.of) = (self.count + u32::from(happened), self.of + 1);
    }

    pub fn sum(shares: impl IntoIterator<Item = Share>) -> Share {
        shares.into_iter().fold(Share::default(), |sum, share| Share {
            count: sum.count + share.count,
            of: sum.of + share.of,
        })
    }

    /// The margin is Agresti and Coull's, which is not 0 for something that never happened in a small sample.
    pub fn figure(self) -> Option<Figure> {
        let (count, of) = (f64::from(self.count), f64::from(self.of));
        let (padded, chance) = (of + Z * Z, (count + Z * Z / 2.0) / (of + Z * Z));
        let margin = 100.0 * Z * (chance * (1.0 - chance) / padded).sqrt();
        (self.of > 0).then(|| Figure {
            value: 100.0 * count / of,
            margin,
            sample: Some(self.of),
            unit: Unit::Percent,
        })
    }
}

impl Mean {
    pub fn add(&mut self, value: u8) {
        let value = u64::from(value);
        *self = Mean { sum: self.sum + value, squares: self.squares + value * value, of: self.of + 1 };
    }

    /// One game says nothing of the spread, so it has no figure.
    pub fn figure(self, most: u8) -> Option<Figure> {
        let of = f64::from(self.of);
        let value = self.sum as f64 / of;
        let margin = Z * ((self.squares as f64 / of - value * value).max(0.0) / (of - 1.0)).sqrt();
        (self.of > 1).then_some(Figure { value, margin, sample: Some(self.of), unit: Unit::Number(most) })
    }
}

impl Figure {
    pub fn exact(value: f64, unit: Unit) -> Figure {
        Figure { value, margin: 0.0, sample: None, unit }
    }

    /// Whether it is higher by more than chance would explain.
    pub fn exceeds(self, other: Figure) -> bool {
        self.value - other.value > (self.margin * self.margin + other.margin * other.margin).sqrt() + 1e-9
    }

    pub fn differs(self, other: Figure) -> bool {
        self.exceeds(other) || other.exceeds(self)
    }

    /// "41.2%" or "1.35".
    pub fn text(self) -> String {
        match self.unit {
            Unit::Percent if self.sample.is_none() => format!("{}%", decimal(self.value, 0)),
            Unit::Percent => format!("{}%", decimal(self.value, 1)),
            Unit::Number(_) => decimal(self.value, 2),
        }
    }

    /// "±1.7 of 3,334", or nothing for an exact figure.
    pub fn doubt(self) -> String {
        let places = if self.unit == Unit::Percent { 1 } else { 2 };
        self.sample
            .map(|sample| format!("±{} of {}", decimal(self.margin, places), thousands(sample)))
            .unwrap_or_default()
    }

    /// The margin's lower end, its value and the upper end, in thousandths of a full bar.
    pub fn bar(self) -> [u32; 3] {
        let most = if let Unit::Number(most) = self.unit { f64::from(most.max(1)) } else { 100.0 };
        [-self.margin, 0.0, self.margin]
            .map(|off| (((self.value.abs() + off) / most * 1000.0) as u32).min(1000))
    }
}

/// Written from whole numbers, since the library's way of writing a float is 10 kB of wasm.
pub fn decimal(value: f64, places: u32) -> String {
    let scale = 10_u32.pow(places);
    let scaled = (value.abs() * f64::from(scale) + 0.5) as u32;
    let sign = if value < 0.0 && scaled > 0 { "−" } else { "" };
    match places as usize {
        0 => format!("{sign}{scaled}"),
        places => format!("{sign}{}.{:0places$}", scaled / scale, scaled % scale),
    }
}

/// "10,000".
pub fn thousands(number: u32) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", thousands(number / 1000), number % 1000)
    }
}
