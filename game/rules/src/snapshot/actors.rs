//! Heroes and enemies, as a snapshot holds them.

use crate::{
    actor::{Charge, Doing, Hero},
    belongings::Slot,
    command::{SKILL_SLOTS, Target},
    content::{Content, Stat, Status, WeaponClass},
    math::{Pose, Shape},
    units::{ActorId, Gauge, ItemLevel, ItemUid, LevelId, PlayerId},
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The player's own hero.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct HeroSnapshot {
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
    pub skills: [Option<SkillSnapshot>; SKILL_SLOTS],
    /// The damage that shields will take before health does.
    pub shield: f32,
    pub buffs: Vec<BuffSnapshot>,
    /// Each power that they have for where they are: a Vow, a loan, or a run's boon or curse.
    pub circumstances: Vec<usize>,
    pub can_block: bool,
    pub can_drink: bool,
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

/// A slot of the bar. Here and below, `power` is an index into the content's powers.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SkillSnapshot {
    pub power: usize,
    /// The seconds until it is ready, out of its whole wait.
    pub cooldown: Gauge,
    /// What using it costs.
    pub stamina: f32,
}

impl SkillSnapshot {
    pub(crate) fn of(content: &Content, hero: &Hero, slot: usize) -> Option<Self> {
        let power = hero.equipment.grants[hero.equipment.bar[slot]?].power;
        let cost =
            hero.stamina_for(hero.cast_in(content, slot)?) * hero.multiplier(content.balance(), Stat::StaminaCost);
        Some(Self { power, cooldown: hero.cooldown(content, slot), stamina: cost.min(hero.stamina.max) })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct BuffSnapshot {
    pub power: usize,
    pub stacks: u32,
    /// In seconds.
    pub left: Gauge,
}

/// What anyone who is near can see of a hero.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct VisibleHero {
    pub player: PlayerId,
    pub actor: ActorId,
    pub pose: Pose,
    pub doing: Doing,
    pub statuses: Vec<(Status, u32)>,
    pub weapon: WeaponClass,
    pub charges: Vec<Charge>,
    /// The power that they are casting, while they are.
    pub casting: Option<usize>,
    pub is_shielded: bool,
    /// A power keeps anything from hitting them.
    pub is_vanished: bool,
    pub worn: BTreeMap<Slot, VisibleItem>,
    /// Present while they are down: how near they are to being raised, from 0 to 1.
    pub raising: Option<f32>,
}

impl VisibleHero {
    /// That of a Remnant that they wear.
    pub fn era_of(&self, item: ItemUid) -> Option<&str> {
        self.worn.values().find(|worn| worn.uid == item)?.era.as_deref()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct VisibleItem {
    pub uid: ItemUid,
    pub base: String,
    /// Present for a Remnant.
    pub era: Option<String>,
    /// Present for a Remnant that is awake.
    pub rank: Option<u8>,
}

/// Another player of the party, wherever they are.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Ally {
    pub player: PlayerId,
    pub name: String,
    pub hero_level: ItemLevel,
    /// As a share of the most that they can have.
    pub health: f32,
    pub level: LevelId,
    /// If that is a realm, the level that it was entered from.
    pub host: Option<LevelId>,
    pub in_camp: bool,
    pub is_travelling: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct EnemySnapshot {
    pub id: ActorId,
    /// An index into the content's enemies.
    pub kind: usize,
    pub pose: Pose,
    pub doing: Doing,
    pub health: Gauge,
    pub statuses: Vec<(Status, u32)>,
    /// Each power of kind `Mark` that is on it, with its stacks.
    pub marks: Vec<(usize, u32)>,
    /// A mark keeps it from doing anything.
    pub is_held: bool,
    /// Exactly the ground that its attack will hit.
    pub telegraph: Option<Shape>,
    /// An index into the content's elites.
    pub elite: Option<usize>,
    /// Its shield is up, and stops blows from the front.
    pub guarding: bool,
    /// A ward or a shelter spares it much of any damage.
    pub is_warded: bool,
    /// The radius of the shelter that it gives others, or of the shell that keeps off blows from afar.
    pub aura: Option<f32>,
    /// Present for a training dummy.
    pub damage_per_second: Option<f32>,
    /// The attack that it is making or will make next, for [`crate::content::EnemyKind::attack_at`].
    pub attack: usize,
    /// That attack's clips: 1 for `windup` and `attack`, 2 for `windup_2` and `attack_2`, and so on.
    pub clip_set: u8,
    pub asleep: bool,
    /// Present for a boss. It counts from 0.
    pub boss_phase: Option<usize>,
}
