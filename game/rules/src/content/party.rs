//! The numbers that only a party meets. `data/content/party.ron` explains each.

use super::range;
use garde::Validate;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct PartyRules {
    #[garde(custom(range::wait))]
    pub call_seconds: f32,
    #[garde(custom(range::between(0.1, 3600.0)))]
    pub ready_seconds: f32,
    #[garde(custom(range::between(0.5, 1000.0)))]
    pub raise_range: f32,
    #[garde(custom(range::wait))]
    pub raise_seconds: f32,
    #[garde(custom(range::between(0.01, 1.0)))]
    pub raised_health: f32,
    #[garde(dive)]
    pub two: PartyScaling,
    #[garde(dive)]
    pub three: PartyScaling,
    #[garde(dive)]
    pub four: PartyScaling,
}

/// The multipliers for one size of party.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct PartyScaling {
    #[garde(custom(range::multiplier))]
    pub enemy_health: f32,
    #[garde(custom(range::multiplier))]
    pub enemy_damage: f32,
    #[garde(custom(range::between(0.5, 10.0)))]
    pub wave_size: f32,
}

impl PartyRules {
    pub fn scaling(&self, heroes: usize) -> PartyScaling {
        match heroes {
            0 | 1 => PartyScaling { enemy_health: 1.0, enemy_damage: 1.0, wave_size: 1.0 },
            2 => self.two,
            3 => self.three,
            _ => self.four,
        }
    }

    /// For a data folder that has no such file.
    pub(super) fn built_in() -> Self {
        ron::from_str(include_str!("../../../../data/content/party.ron")).expect("the game's own file is sound")
    }
}
