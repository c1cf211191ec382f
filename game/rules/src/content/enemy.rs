//! Enemy kinds and elite modifiers, as designers write them. Health and damage are those at the curve's anchor level.

use super::stat::{DamageType, Status};
use super::{Balance, Boss, BossAttack, range};
use garde::Validate;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// An attack that takes this share of a bare hero's health is a heavy one.
const HEAVY_SHARE: f32 = 0.2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub struct EnemyKind {
    #[garde(skip)]
    pub id: String,
    #[garde(skip)]
    pub name: String,
    /// A rigged `.glb` under the data folder.
    #[garde(skip)]
    pub model: String,
    /// In metres, for its bar and name.
    #[serde(default)]
    #[garde(custom(range::size))]
    pub height: Option<f32>,
    /// Of its debris and aura.
    #[serde(default)]
    #[garde(custom(range::colour))]
    pub colour: Option<(u8, u8, u8)>,
    /// A boss's, as the name of a file in `art/sounds`.
    #[serde(default)]
    #[garde(skip)]
    pub roar_sound: Option<String>,
    #[garde(custom(range::positive))]
    pub health: f32,
    #[garde(custom(range::positive))]
    pub poise: f32,
    #[garde(custom(range::between(0.01, 50.0)))]
    pub radius: f32,
    /// Metres a second.
    #[garde(custom(range::between(0.0, 1000.0)))]
    pub speed: f32,
    /// How near a hero must come to be noticed. Enemies of a wave always know.
    #[garde(custom(range::amount))]
    pub sight: f32,
    /// Percent of each damage type that is ignored.
    #[serde(default)]
    #[garde(custom(range::between(-1000.0, 100.0)))]
    pub resistances: BTreeMap<DamageType, f32>,
    /// The chance, from 0 to 1, of dropping an item.
    #[garde(custom(range::share))]
    pub drop_chance: f32,
    /// The experience that it gives at level 1, and the measure of its gold.
    #[serde(default)]
    #[garde(custom(range::amount))]
    pub worth: u32,
    /// Only a dummy or a boss may leave it out.
    #[serde(default)]
    #[garde(dive)]
    pub attack: EnemyAttack,
    /// Between attacks, it backs off from a hero who is nearer than this.
    #[serde(default)]
    #[garde(custom(range::amount))]
    pub keeps_away: f32,
    #[serde(default)]
    #[garde(dive)]
    pub guard: Option<Guard>,
    #[serde(default)]
    #[garde(dive)]
    pub summons: Option<Summons>,
    /// A training dummy never acts, moves or dies, and counts the damage that it takes.
    #[serde(default)]
    #[garde(skip)]
    pub dummy: bool,
    #[serde(default)]
    #[garde(dive)]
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
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub struct EnemyAttack {
    #[serde(default)]
    #[garde(dive)]
    pub delivery: Delivery,
    #[garde(custom(range::amount))]
    pub damage: f32,
    #[garde(skip)]
    pub damage_type: DamageType,
    #[garde(custom(range::amount))]
    pub poise_damage: f32,
    #[serde(default)]
    #[garde(skip)]
    pub inflict: Option<Status>,
    /// With `radius`, it gives the patch: see [`Delivery`].
    #[garde(custom(range::metres))]
    pub reach: f32,
    #[garde(custom(range::metres))]
    pub radius: f32,
    #[garde(custom(range::seconds))]
    pub windup_seconds: f32,
    #[garde(custom(range::seconds))]
    pub recovery_seconds: f32,
    /// The rest after recovery, before it may attack again.
    #[garde(custom(range::amount))]
    pub cooldown_seconds: f32,
    /// What is heard as it lands, as the name of a file in `art/sounds`.
    #[serde(default)]
    #[garde(skip)]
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
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, Validate)]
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
    Sweep {
        #[garde(custom(range::degrees))]
        arc_degrees: f32,
    },
    /// A projectile, down a lane that is `reach` long and `radius` to each side.
    Shot {
        #[garde(custom(range::speed))]
        speed: f32,
    },
    /// The enemy itself, down such a lane. Once it runs, it cannot be staggered.
    Charge {
        #[garde(custom(range::speed))]
        speed: f32,
    },
}

/// A shield. Poise damage, procs and ailments go past it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub struct Guard {
    #[garde(custom(range::degrees))]
    pub arc_degrees: f32,
    /// Percent of a strike from within the arc.
    #[garde(custom(range::percent))]
    pub stops: f32,
    /// How fast its bearer can turn, in degrees a second.
    #[garde(custom(range::positive))]
    pub turn_degrees: f32,
    /// How long it stays down once its bearer's poise is broken.
    #[garde(custom(range::amount))]
    pub broken_seconds: f32,
}

/// Summoned enemies give nothing, and vanish when their summoner dies.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub struct Summons {
    #[garde(skip)]
    pub enemy: String,
    #[garde(custom(range::handful))]
    pub count: u32,
    /// The most that one summoner keeps at a time.
    #[garde(custom(range::handful))]
    pub most: u32,
    #[garde(custom(range::seconds))]
    pub windup_seconds: f32,
    #[garde(custom(range::amount))]
    pub cooldown_seconds: f32,
}

/// What a spawner can add to any kind. Every number but `mending` is a multiplier.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields, default)]
pub struct Elite {
    #[garde(skip)]
    pub id: String,
    /// It goes before the kind's name.
    #[garde(skip)]
    pub name: String,
    #[garde(custom(range::multiplier))]
    pub health: f32,
    #[garde(custom(range::multiplier))]
    pub poise: f32,
    #[garde(custom(range::multiplier))]
    pub damage: f32,
    #[garde(custom(range::multiplier))]
    pub speed: f32,
    /// On its attack's radius.
    #[garde(custom(range::multiplier))]
    pub area: f32,
    /// On its attack's recovery and cooldown. The wind-up is never shortened.
    #[garde(custom(range::multiplier))]
    pub rest: f32,
    /// The share of its health regained each second, while it has no ailment.
    #[garde(custom(range::share))]
    pub mending: f32,
    /// In place of its attack's own ailment.
    #[garde(skip)]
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
