//! One modifier as it was rolled.

use crate::content::{Content, ModKind, Modifier, Tier};
use crate::rng::Rng;
use serde::{Deserialize, Serialize};

/// It keeps its value when the content changes, and does nothing while its id is unknown.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RolledMod {
    pub id: String,
    pub kind: ModKind,
    pub tier: Option<Tier>,
    /// `None` for a granted ability.
    pub value: Option<f32>,
    /// It was made at the bench.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub crafted: bool,
}

impl RolledMod {
    /// What it does. `None` while the content lacks it, or wants a value that was never rolled.
    pub fn modifier<'a>(&self, content: &'a Content) -> Option<&'a Modifier> {
        content.modifier(&self.id).filter(|modifier| self.value.is_some() || !modifier.has_value())
    }

    pub(super) fn new(modifier: &Modifier, tier: Option<Tier>, value: Option<f32>) -> Self {
        Self { id: modifier.id.clone(), kind: modifier.kind, tier, value, crafted: false }
    }

    /// With the middle value of the middle tier.
    pub(crate) fn middling(modifier: &Modifier) -> Self {
        Self::new(modifier, Some(Tier::T3), modifier.range(Tier::T3).map(|range| (range.0 + range.1) * 0.5))
    }

    /// Draws only the value, if there is one.
    pub(super) fn at_tier(modifier: &Modifier, tier: Tier, rng: &mut Rng) -> Self {
        Self::new(modifier, Some(tier), modifier.range(tier).map(|range| range.roll(modifier.decimals, rng)))
    }

    /// Draws a tier evenly from those unlocked, then a value.
    pub(super) fn among_tiers(modifier: &Modifier, unlocked: &[Tier], rng: &mut Rng) -> Self {
        match modifier.is_tiered().then(|| rng.pick(unlocked)).flatten() {
            Some(&tier) => Self::at_tier(modifier, tier, rng),
            None => Self::new(modifier, None, None),
        }
    }
}
