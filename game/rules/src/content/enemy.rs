//! Enemy kinds, as designers write them. Health and damage are those at the curve's anchor level.

use super::stat::{DamageType, Status};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EnemyKind {
    pub id: String,
    pub name: String,
    /// A rigged `.glb` under the data folder.
    pub model: String,
    pub health: f32,
    pub poise: f32,
    pub radius: f32,
    /// Metres a second.
    pub speed: f32,
    /// How near a hero must come to be noticed. Enemies of a wave always know.
    pub sight: f32,
    /// Percent of each damage type that is ignored.
    #[serde(default)]
    pub resistances: BTreeMap<DamageType, f32>,
    /// The chance, from 0 to 1, of dropping an item.
    pub drop_chance: f32,
    pub attack: EnemyAttack,
}

/// A blow on a circle of ground in front of the enemy, which is shown for the whole wind-up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EnemyAttack {
    pub damage: f32,
    pub damage_type: DamageType,
    pub poise_damage: f32,
    #[serde(default)]
    pub inflict: Option<Status>,
    /// From the enemy to the circle's centre.
    pub reach: f32,
    pub radius: f32,
    pub windup_seconds: f32,
    pub recovery_seconds: f32,
    /// The rest after recovery, before it may attack again.
    pub cooldown_seconds: f32,
}
