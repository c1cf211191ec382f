//! The tables that say how many affixes an item has, and what a weapon's attribute ranks are worth.

use super::base::Rank;
use super::range;
use super::stat::Attribute;
use super::tier::ValueRange;
use crate::units::ItemLevel;
use garde::Validate;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use strum::EnumCount;

/// Exact odds walk every sequence of picks, which grows as the pool's size to this power.
const MOST_AFFIXES: f32 = 4.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub(crate) struct Generation {
    /// From each item level on, the most prefixes and the most suffixes.
    #[garde(custom(range::keyed_by_level), custom(range::between(1.0, MOST_AFFIXES)))]
    pub affix_limits: BTreeMap<u32, usize>,
    /// The least and the most scaling modifiers on a weapon.
    #[garde(custom(range::between(1.0, Attribute::COUNT as f32)))]
    pub scaling_count: (usize, usize),
    #[garde(dive)]
    pub ranks: BTreeMap<Rank, RankRow>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub(crate) struct RankRow {
    #[garde(custom(range::at_least_one))]
    pub weight: u32,
    #[garde(custom(range::signed))]
    pub percent_per_point: ValueRange,
}

impl Generation {
    pub fn affix_limit(&self, level: ItemLevel) -> usize {
        self.affix_limits.range(..=level.get()).next_back().map_or(1, |(_, &limit)| limit)
    }
}
