//! Enemy kinds and elite modifiers, as designers write them. Health and damage are those at the curve's anchor level.

use super::stat::{DamageType, Status};
use super::{Balance, Boss, BossAttack};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// An attack that takes this share of a bare hero's health is a heavy one.
const HEAVY_SHARE: f32 = 0.2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EnemyKind {
    pub id: String,
    pub name: String,
    /// A rigged `.glb` under the data folder.
    pub model: String,
    /// In metres, for its bar and name.
    #[serde(default)]
    pub height: Option<f32>,
    /// Of its debris and aura.
    #[serde(default)]
    pub colour: Option<(u8, u8, u8)>,
    /// A boss's, as the name of a file in `art/sounds`.
    #[serde(default)]
    pub roar_sound: Option<String>,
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
    /// The experience that it gives at level 1, and the measure of its gold.
    #[serde(default)]
    pub worth: u32,
    /// Only a dummy or a boss may leave it out.
    #[serde(default)]
    pub attack: EnemyAttack,
    /// Between attacks, it backs off from a hero who is nearer than this.
    #[serde(default)]
    pub keeps_away: f32,
    #[serde(default)]
    pub guard: Option<Guard>,
    #[serde(default)]
    pub summons: Option<Summons>,
    /// A training dummy never acts, moves or dies, and counts the damage that it takes.
    #[serde(default)]
    pub dummy: bool,
    #[serde(default)]
    pub boss: Option<Boss>,
}

impl EnemyKind {
    /// One of a boss's attacks. Any other kind has only the one.
    pub fn attack_at(&self, index: usize) -> &EnemyAttack {
        self.boss_attack(index).map_or(&self.attack, |attack| &attack.blow)
    }

    pub fn boss_attack(&self, index: usize) -> Option<&BossAttack> {
        self.boss.as_ref()?.attacks.get(index)
    }
}

/// An attack on a patch of ground, which is shown for the whole wind-up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EnemyAttack {
    #[serde(default)]
    pub delivery: Delivery,
    pub damage: f32,
    pub damage_type: DamageType,
    pub poise_damage: f32,
    #[serde(default)]
    pub inflict: Option<Status>,
    /// With `radius`, it gives the patch: see [`Delivery`].
    pub reach: f32,
    pub radius: f32,
    pub windup_seconds: f32,
    pub recovery_seconds: f32,
    /// The rest after recovery, before it may attack again.
    pub cooldown_seconds: f32,
    /// What is heard as it lands, as the name of a file in `art/sounds`.
    #[serde(default)]
    pub sound: Option<String>,
}

impl Default for EnemyAttack {
    fn default() -> Self {
        Self {
            delivery: Delivery::Blow,
            damage: 0.0,
            damage_type: DamageType::Physical,
            poise_damage: 0.0,
            inflict: None,
            reach: 0.0,
            radius: 0.0,
            windup_seconds: 0.0,
            recovery_seconds: 0.0,
            cooldown_seconds: 0.0,
            sound: None,
        }
    }
}

impl EnemyAttack {
    /// Whether it staggers a bare hero at once, or takes a fifth of their health.
    pub fn is_heavy(&self, balance: &Balance) -> bool {
        self.poise_damage >= balance.hero.poise || self.damage >= balance.hero.health * HEAVY_SHARE
    }
}

/// How an attack gets to its victim. Speeds are metres a second.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Delivery {
    /// On a circle whose centre is `reach` ahead.
    #[default]
    Blow,
    /// On a circle where a hero within `reach` stands.
    Underfoot,
    /// On a circle round the enemy, once a hero is within `reach`. It destroys the enemy, and hurts others too.
    Blast,
    /// On an arc of `radius` round the enemy, once a hero is within `reach`.
    Sweep { arc_degrees: f32 },
    /// A projectile, down a lane that is `reach` long and `radius` to each side.
    Shot { speed: f32 },
    /// The enemy itself, down such a lane. Once it runs, it cannot be staggered.
    Charge { speed: f32 },
}

/// A shield. Poise damage, procs and ailments go past it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Guard {
    pub arc_degrees: f32,
    /// Percent of a strike from within the arc.
    pub stops: f32,
    /// How fast its bearer can turn, in degrees a second.
    pub turn_degrees: f32,
    /// How long it stays down once its bearer's poise is broken.
    pub broken_seconds: f32,
}

/// Summoned enemies give nothing, and vanish when their summoner dies.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Summons {
    pub enemy: String,
    pub count: u32,
    /// The most that one summoner keeps at a time.
    pub most: u32,
    pub windup_seconds: f32,
    pub cooldown_seconds: f32,
}

/// What a spawner can add to any kind. Every number but `mending` is a multiplier.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Elite {
    pub id: String,
    /// It goes before the kind's name.
    pub name: String,
    pub health: f32,
    pub poise: f32,
    pub damage: f32,
    pub speed: f32,
    /// On its attack's radius.
    pub area: f32,
    /// On its attack's recovery and cooldown. The wind-up is never shortened.
    pub rest: f32,
    /// The share of its health regained each second, while it has no ailment.
    pub mending: f32,
    /// In place of its attack's own ailment.
    pub inflict: Option<Status>,
}

impl Elite {
    /// The modifier that changes nothing.
    pub(crate) const NONE: &Self = &Self {
        id: String::new(),
        name: String::new(),
        health: 1.0,
        poise: 1.0,
        damage: 1.0,
        speed: 1.0,
        area: 1.0,
        rest: 1.0,
        mending: 0.0,
        inflict: None,
    };
}

impl Default for Elite {
    fn default() -> Self {
        Self::NONE.clone()
    }
}
