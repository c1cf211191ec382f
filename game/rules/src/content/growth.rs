//! What kills and chests pay, and how a hero grows by it. `data/content/growth.ron` explains each number.

use crate::units::ItemLevel;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GrowthRules {
    pub last_level: ItemLevel,
    pub experience_per_level: u32,
    pub points_per_level: u32,
    pub elite_worth: u32,
    pub gold_chance: f32,
    pub gold_variance: f32,
    pub gold_reach: f32,
    pub chest: Hoard,
    pub rich_chest: Hoard,
    pub boss: Hoard,
}

/// What a chest or a boss throws out.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hoard {
    pub items: u32,
    pub piles: u32,
    /// In each pile, at the curve's anchor level.
    pub gold: u32,
}

impl GrowthRules {
    /// The experience that takes a hero from this level to the next. `None` at the last.
    pub fn cost_to_leave(&self, level: ItemLevel) -> Option<u64> {
        (level < self.last_level).then(|| u64::from(self.experience_per_level) * u64::from(level.get()))
    }
}
