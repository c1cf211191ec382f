//! Tiers, the levels that unlock them, and the ranges that values roll in.

use super::range;
use crate::rng::Rng;
use crate::units::ItemLevel;
use garde::Validate;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fmt;

/// T1 is the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Tier {
    T1 = 1,
    T2,
    T3,
    T4,
    T5,
    /// May have a value range, which lies dormant. No level unlocks it.
    Unique,
}

impl Tier {
    /// The tiers that roll, in the order they unlock.
    pub const ROLLED: [Self; 5] = [Self::T5, Self::T4, Self::T3, Self::T2, Self::T1];

    /// From 1 to 5.
    pub fn number(self) -> Option<u8> {
        (self != Self::Unique).then_some(self as u8)
    }
}

impl fmt::Display for Tier {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(self, out)
    }
}

/// The item level at which each tier unlocks.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Validate)]
#[serde(transparent)]
#[garde(transparent)]
pub(crate) struct TierMap(#[garde(custom(range::at_least_one))] pub BTreeMap<Tier, u32>);

impl TierMap {
    /// Best first, and never empty: with no map, everything is T1.
    pub fn unlocked(&self, level: ItemLevel) -> Vec<Tier> {
        let unlocked: Vec<Tier> = self.0.iter().filter(|row| *row.1 <= level.get()).map(|row| *row.0).collect();
        if unlocked.is_empty() { vec![Tier::T1] } else { unlocked }
    }
}

/// The least and the greatest value, both of which can roll.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ValueRange(pub f32, pub f32);

impl ValueRange {
    /// An even pick among the values that have `decimals` places. Whole steps keep it the same on every platform.
    pub(crate) fn roll(self, decimals: u8, rng: &mut Rng) -> f32 {
        let (least, greatest) = (steps(self.0, decimals), steps(self.1, decimals));
        from_steps(least + rng.below(greatest.abs_diff(least) + 1) as i64, decimals)
    }

    /// The nearest value that could have rolled.
    pub(crate) fn snap(self, value: f32, decimals: u8) -> f32 {
        rounded(value.max(self.0).min(self.1), decimals)
    }
}

impl fmt::Display for ValueRange {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "({}, {})", self.0, self.1)
    }
}

pub(super) fn rounded(value: f32, decimals: u8) -> f32 {
    from_steps(steps(value, decimals), decimals)
}

fn steps(value: f32, decimals: u8) -> i64 {
    (f64::from(value) * f64::from(10_u32.pow(decimals.into()))).round() as i64
}

fn from_steps(steps: i64, decimals: u8) -> f32 {
    (steps as f64 / f64::from(10_u32.pow(decimals.into()))) as f32
}
