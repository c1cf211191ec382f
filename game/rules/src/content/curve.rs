//! The level curve that weapon damage and enemy health share, and the spread of weapon quality.

use super::tier::{ValueRange, rounded};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Curve {
    pub anchor_level: u32,
    pub growth: f64,
    pub exponent: f64,
    pub quality_variance: f32,
}

impl Curve {
    /// Stands in for a file that is missing or unreadable.
    pub const FLAT: Self = Self { anchor_level: 1, growth: 0.0, exponent: 1.0, quality_variance: 0.0 };
    pub const QUALITY_DECIMALS: u8 = 3;

    pub fn scale(&self, level: u32) -> f64 {
        let height = |level: u32| 1.0 + self.growth * libm::pow(level.into(), self.exponent);
        height(level) / height(self.anchor_level)
    }

    /// Each field that is out of range, with a message and a fix.
    pub fn flaws(&self) -> impl Iterator<Item = (&'static str, String, String)> {
        let limits = [
            ("anchor_level", f64::from(self.anchor_level), 1.0, 1000.0),
            ("growth", self.growth, 0.0, 10.0),
            ("exponent", self.exponent, 0.0, 3.0),
            ("quality_variance", f64::from(self.quality_variance), 0.0, 0.9),
        ];
        limits.into_iter().filter(|&(_, value, least, most)| value < least || value > most).map(
            |(field, _, least, most)| {
                (field, format!("`{field}` is out of range"), format!("use a number from {least} to {most}"))
            },
        )
    }

    pub fn quality(&self) -> ValueRange {
        let edge = |quality| rounded(quality, Self::QUALITY_DECIMALS);
        ValueRange(edge(1.0 - self.quality_variance), edge(1.0 + self.quality_variance))
    }
}
