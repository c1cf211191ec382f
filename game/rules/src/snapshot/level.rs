//! The level that a player is in. Positions are in its own coordinates.

use super::{EnemySnapshot, LogicSnapshot, StageSnapshot, VisibleHero};
use crate::{
    character::Destination,
    content::{DamageType, EruptionLook},
    item::Item,
    math::{Lane, Pose, Shape, Vec2},
    units::{ContainerId, Gauge, ItemLevel, LevelId, PlayerId, Ticks},
};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct LevelSnapshot {
    pub id: LevelId,
    pub level: ItemLevel,
    /// For a realm, the level that it was entered from.
    pub host: Option<LevelId>,
    /// Whether each of the spec's portals still stands.
    pub portals: Vec<bool>,
    /// Present for a dungeon of the world map.
    pub destination: Option<Destination>,
    /// Whether each of the spec's chests is still shut.
    pub chests: Vec<bool>,
    /// Whether a hero has found each room of the spec's layout.
    pub rooms_seen: Vec<bool>,
    /// Not while the boss lives.
    pub exits_open: bool,
    /// The phase of its encounter. Its progress is that of the running stage.
    pub hold: Option<HoldView>,
    pub stage: Option<StageSnapshot>,
    pub logic: LogicSnapshot,
    /// The player's own among them.
    pub heroes: Vec<VisibleHero>,
    pub enemies: Vec<EnemySnapshot>,
    pub arrivals: Vec<ArrivalView>,
    /// The heroes' arrows.
    pub arrows: Vec<ArrowSnapshot>,
    /// The zones, allies and missiles of the heroes' powers.
    pub constructs: Vec<ConstructSnapshot>,
    /// The enemies' projectiles.
    pub shots: Vec<ShotView>,
    /// A hazard is listed once for each patch that it threatens, or once as resting.
    pub hazards: Vec<HazardView>,
    pub eruptions: Vec<EruptionView>,
    /// Like the gold, only the player's own, and only those that their filter shows.
    pub containers: Vec<ContainerSnapshot>,
    pub gold: Vec<GoldView>,
}

impl LevelSnapshot {
    pub fn hero(&self, player: PlayerId) -> Option<&VisibleHero> {
        self.heroes.iter().find(|hero| hero.player == player)
    }

    pub fn awake_boss(&self) -> Option<&EnemySnapshot> {
        self.enemies.iter().find(|enemy| enemy.boss_phase.is_some() && !enemy.asleep)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ContainerSnapshot {
    pub id: ContainerId,
    pub at: Vec2,
    /// Shared, since a floor can hold hundreds and each tick has a snapshot.
    #[serde(serialize_with = "write_shared", deserialize_with = "read_shared")]
    pub item: Arc<Item>,
    /// It is a hold's reward, and goes with the realm if it is left.
    pub is_reward: bool,
}

fn write_shared<S: Serializer>(item: &Arc<Item>, serializer: S) -> Result<S::Ok, S::Error> {
    Item::serialize(item, serializer)
}

fn read_shared<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Arc<Item>, D::Error> {
    Item::deserialize(deserializer).map(Arc::new)
}

impl ContainerSnapshot {
    /// That of the Remnant inside, if it is one.
    pub fn era(&self) -> Option<&str> {
        self.item.remnant().map(|remnant| remnant.era.as_str())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ArrowSnapshot {
    /// No other arrow of its level has it.
    pub id: u32,
    pub pose: Pose,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ConstructSnapshot {
    /// No other of its level has it.
    pub id: u32,
    pub by: PlayerId,
    /// An index into the content's powers.
    pub power: usize,
    pub form: ConstructForm,
    pub pose: Pose,
    pub radius: f32,
    /// The seconds that it has left, out of all that it had.
    pub left: Gauge,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum ConstructForm {
    /// It hurts or helps for as long as it lasts.
    Zone,
    /// It does nothing until it ends, or is stepped in.
    Waiting,
    Ally,
    Missile,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum HoldView {
    Waiting,
    Holding { progress: Ticks, target: Ticks, paused: bool, next_wave: Option<Ticks> },
    Closing { left: Ticks },
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct HazardView {
    /// An index into the spec's hazards.
    pub hazard: usize,
    /// An index into the content's hazards.
    pub kind: usize,
    /// Exactly the ground that it will hit. At rest, the whole area that it was placed on.
    pub shape: Shape,
    pub phase: HazardPhase,
}

/// Ground that a boss's attack has marked.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct EruptionView {
    /// Exactly the ground that it will hit.
    pub shape: Shape,
    pub look: EruptionLook,
    /// The whole length of its warning.
    pub warning: Ticks,
    /// Never resting.
    pub phase: HazardPhase,
}

/// Each number is how far through the phase it is, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum HazardPhase {
    Resting,
    Warning(f32),
    /// A circle hurts all over. In a lane, only the front hurts, and it is this far along.
    Active(f32),
}

/// The mark where an enemy is about to appear.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ArrivalView {
    /// `None` for a summoned enemy.
    pub spawner: Option<usize>,
    pub at: Vec2,
    pub through: f32,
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
