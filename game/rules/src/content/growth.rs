//! What kills and chests pay, and how a hero grows by it. `data/content/growth.ron` explains each number.

use super::range;
use crate::units::ItemLevel;
use garde::Validate;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub struct GrowthRules {
    #[garde(skip)]
    pub last_level: ItemLevel,
    #[garde(custom(range::at_least_one))]
    pub experience_per_level: u32,
    #[garde(custom(range::handful_or_none))]
    pub points_per_level: u32,
    #[garde(custom(range::handful))]
    pub elite_worth: u32,
    #[garde(custom(range::share))]
    pub gold_chance: f32,
    #[garde(custom(range::share))]
    pub gold_variance: f32,
    #[garde(custom(range::positive))]
    pub gold_reach: f32,
    #[garde(dive)]
    pub chest: Hoard,
    #[garde(dive)]
    pub rich_chest: Hoard,
    #[garde(dive)]
    pub boss: Hoard,
}

/// What a chest or a boss throws out.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub struct Hoard {
    #[garde(custom(range::handful_or_none))]
    pub items: u32,
    #[garde(custom(range::handful_or_none))]
    pub piles: u32,
    /// In each pile, at the curve's anchor level.
    #[garde(custom(range::at_least_one))]
    pub gold: u32,
}

impl GrowthRules {
    /// The experience that takes a hero from this level to the next. `None` at the last.
    pub fn cost_to_leave(&self, level: ItemLevel) -> Option<u64> {
        (level < self.last_level).then(|| u64::from(self.experience_per_level) * u64::from(level.get()))
    }
}
