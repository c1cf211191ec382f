//! Hazard kinds, as designers write them. Damage is that at the curve's anchor level.

use super::range;
use super::stat::{DamageType, Status};
use garde::Validate;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub struct HazardKind {
    #[garde(skip)]
    pub id: String,
    #[garde(dive)]
    pub pattern: Pattern,
    #[garde(custom(range::amount))]
    pub damage: f32,
    #[garde(skip)]
    pub damage_type: DamageType,
    #[garde(custom(range::amount))]
    pub poise_damage: f32,
    #[serde(default)]
    #[garde(skip)]
    pub inflict: Option<Status>,
    #[garde(custom(range::metres))]
    pub knock_back: f32,
    /// The share of the damage that enemies take.
    #[garde(custom(range::amount))]
    pub enemy_share: f32,
    /// From one warning to the next.
    #[garde(custom(range::between(0.5, 3600.0)))]
    pub every_seconds: f32,
    #[garde(custom(range::wait))]
    pub warning_seconds: f32,
    /// It hurts each body once in this time.
    #[garde(custom(range::wait))]
    pub active_seconds: f32,
}

/// Which ground a hazard strikes, within the circle that it was placed on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub enum Pattern {
    /// All of it.
    Vent,
    /// A front that crosses it from a random side, down a lane through a hero's place.
    Sweep {
        #[garde(custom(range::size))]
        half_width: f32,
    },
    /// Circles that fall one after another: the first on a hero, and the rest at random.
    Rain {
        #[garde(custom(range::handful))]
        count: u32,
        #[garde(custom(range::size))]
        radius: f32,
        #[garde(custom(range::between(0.0, 10.0)))]
        apart_seconds: f32,
    },
}
