//! The level curve that weapon damage and enemy health share, and the spread of weapon quality.

use super::range;
use super::tier::{ValueRange, rounded};
use crate::units::ItemLevel;
use garde::Validate;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub(crate) struct Curve {
    #[garde(custom(range::between(1.0, ItemLevel::MAX.get() as f32)))]
    pub anchor_level: u32,
    #[garde(custom(range::between(0.0, 10.0)))]
    pub growth: f64,
    #[garde(custom(range::between(0.0, 3.0)))]
    pub exponent: f64,
    #[garde(custom(range::between(0.0, 0.9)))]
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
    pub fn flaws(&self) -> impl Iterator<Item = (String, String, String)> {
        range::outliers(self).into_iter().map(|it| (it.name().into(), it.message(), it.fix))
    }

    pub fn quality(&self) -> ValueRange {
        let edge = |quality| rounded(quality, Self::QUALITY_DECIMALS);
        ValueRange(edge(1.0 - self.quality_variance), edge(1.0 + self.quality_variance))
    }
}
