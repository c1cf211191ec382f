//! Heroes, enemies, and what they throw and drop, as the view shows them.

use super::Gauge;
use crate::{
    command::Target,
    content::{DamageType, Status, WeaponClass},
    math::{Lane, Pose, Shape, Vec2},
    units::{ActorId, ContainerId, ItemLevel, ItemUid, LevelId, PlayerId},
};
use serde::{Deserialize, Serialize};

/// What a figure is doing. Each number is how far through it is, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Doing {
    Idle,
    Moving,
    Swinging {
        step: usize,
        through: f32,
    },
    Heavy(f32),
    Skill(f32),
    Drinking(f32),
    Dodging(f32),
    Blocking,
    WindingUp(f32),
    /// Running down the lane that it showed.
    Charging(f32),
    Recovering(f32),
    Staggered(f32),
    /// A boss, as it wakes and between its phases.
    Roaring(f32),
    Dead,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HeroView {
    pub player: PlayerId,
    pub actor: ActorId,
    pub level: LevelId,
    pub pose: Pose,
    pub doing: Doing,
    pub health: Gauge,
    pub stamina: Gauge,
    pub poise: Gauge,
    /// In charges. A part of one is progress toward the next.
    pub flask: Gauge,
    /// The seconds until the skill is ready, out of its whole cooldown.
    pub skill_cooldown: Gauge,
    pub statuses: Vec<(Status, u32)>,
    pub weapon: WeaponClass,
    /// One for each active Echo.
    pub charges: Vec<Charge>,
    pub desires_sleep: bool,
    pub hero_level: ItemLevel,
    /// Toward the next level. It is full at the last.
    pub experience: Gauge,
    pub unspent_points: u32,
    pub in_camp: bool,
    /// What interacting would use.
    pub focus: Option<Target>,
    /// Rises whenever the player's belongings, or the state of an item among them, change.
    pub belongings_revision: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Charge {
    pub item: ItemUid,
    pub modifier: String,
    /// Hits built up, stacks of a boon, or a cascade's stacks on the last enemy hit.
    pub count: u32,
    /// Zero for an Echo with nothing to count.
    pub full: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EnemyView {
    pub id: ActorId,
    /// An index into the content's enemies.
    pub kind: usize,
    pub pose: Pose,
    pub doing: Doing,
    pub health: Gauge,
    pub statuses: Vec<(Status, u32)>,
    /// Exactly the ground that its attack will hit.
    pub telegraph: Option<Shape>,
    /// The name of its elite modifier, which goes before its own.
    pub elite: Option<String>,
    /// Its shield is up, and stops blows from the front.
    pub guarding: bool,
    /// Present for a training dummy.
    pub damage_per_second: Option<f32>,
    /// The attack that it is making or will make next, for [`crate::content::EnemyKind::attack_at`].
    pub attack: usize,
    /// That attack's clips: 1 for `windup` and `attack`, 2 for `windup_2` and `attack_2`, and so on.
    pub clip_set: u8,
    pub asleep: bool,
    pub boss: Option<BossView>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BossView {
    pub name: String,
    /// From 0.
    pub phase: usize,
    /// The shares of its health at which its later phases begin, falling.
    pub marks: Vec<f32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct GoldView {
    /// No other pile of its level has it.
    pub id: u32,
    pub at: Vec2,
    pub amount: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ShotView {
    pub pose: Pose,
    /// The ground that was shown for it.
    pub lane: Lane,
    pub damage_type: DamageType,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ContainerView {
    pub id: ContainerId,
    pub at: Vec2,
    pub name: String,
    /// The era of the Remnant inside, if it is one.
    pub era: Option<String>,
    /// It is an event's reward, and goes with the realm if it is left.
    pub is_reward: bool,
}
