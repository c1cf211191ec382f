//! The tables that say how many affixes an item has, and what a weapon's attribute ranks are worth.

use super::base::Rank;
use super::tier::ValueRange;
use crate::units::ItemLevel;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Generation {
    /// From each item level on, the most prefixes and the most suffixes.
    pub affix_limits: BTreeMap<u32, usize>,
    /// The least and the most scaling modifiers on a weapon.
    pub scaling_count: (usize, usize),
    pub ranks: BTreeMap<Rank, RankRow>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RankRow {
    pub weight: u32,
    pub percent_per_point: ValueRange,
}

impl Generation {
    pub fn affix_limit(&self, level: ItemLevel) -> usize {
        self.affix_limits.range(..=level.get()).next_back().map_or(1, |(_, &limit)| limit)
    }
}
