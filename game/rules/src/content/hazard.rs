//! Hazard kinds, as designers write them. Damage is that at the curve's anchor level.

use super::stat::{DamageType, Status};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HazardKind {
    pub id: String,
    pub pattern: Pattern,
    pub damage: f32,
    pub damage_type: DamageType,
    pub poise_damage: f32,
    #[serde(default)]
    pub inflict: Option<Status>,
    pub knock_back: f32,
    /// The share of the damage that enemies take.
    pub enemy_share: f32,
    /// From one warning to the next.
    pub every_seconds: f32,
    pub warning_seconds: f32,
    /// It hurts each body once in this time.
    pub active_seconds: f32,
}

/// Which ground a hazard strikes, within the circle that it was placed on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Pattern {
    /// All of it.
    Vent,
    /// A front that crosses it from a random side, down a lane through a hero's place.
    Sweep { half_width: f32 },
    /// Circles that fall one after another: the first on a hero, and the rest at random.
    Rain { count: u32, radius: f32, apart_seconds: f32 },
}
