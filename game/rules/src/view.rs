//! What lasts from tick to tick, as the display and the bot see it. Positions are in their level's coordinates.

use crate::{
    command::Target,
    content::{DamageType, Status, WeaponClass},
    math::{Lane, Pose, Shape, Vec2},
    units::{ActorId, ContainerId, ItemLevel, ItemUid, LevelId, PlayerId, Ticks},
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct View {
    pub tick: u64,
    pub heroes: Vec<HeroView>,
    pub levels: Vec<LevelView>,
    pub transition: Option<TransitionView>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TransitionView {
    /// How much of the screen the fade hides, from 0 to 1.
    pub cover: f32,
    /// The scene that the host should load and answer for.
    pub wanted: Option<WantedScene>,
    /// The players whose `Ready` the fade is waiting for.
    pub waiting_for: Vec<PlayerId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WantedScene {
    pub scene: String,
    pub lighting_rig: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Gauge {
    pub now: f32,
    pub max: f32,
}

impl Gauge {
    pub fn fraction(self) -> f32 {
        self.now / self.max
    }
}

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
pub struct LevelView {
    pub id: LevelId,
    pub scene: String,
    pub level: ItemLevel,
    pub offset: [f32; 3],
    /// For a realm, the level that it was entered from.
    pub host: Option<LevelId>,
    /// The rig that the portal named.
    pub lighting_rig: Option<String>,
    /// Whether each of the spec's portals still stands.
    pub portals: Vec<bool>,
    pub hold: Option<HoldView>,
    pub enemies: Vec<EnemyView>,
    pub arrivals: Vec<ArrivalView>,
    /// The heroes' arrows.
    pub arrows: Vec<Pose>,
    /// The enemies' projectiles.
    pub shots: Vec<ShotView>,
    /// A hazard is listed once for each patch that it threatens, or once as resting.
    pub hazards: Vec<HazardView>,
    pub containers: Vec<ContainerView>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum HoldView {
    Waiting,
    Holding { progress: Ticks, target: Ticks, paused: bool, next_wave: Option<Ticks> },
    Closing { left: Ticks },
    Over,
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
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ShotView {
    pub pose: Pose,
    /// The ground that was shown for it.
    pub lane: Lane,
    pub damage_type: DamageType,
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

impl View {
    pub fn hero(&self, player: PlayerId) -> Option<&HeroView> {
        self.heroes.iter().find(|hero| hero.player == player)
    }

    pub fn level(&self, id: LevelId) -> Option<&LevelView> {
        self.levels.iter().find(|level| level.id == id)
    }

    pub fn level_of(&self, player: PlayerId) -> Option<&LevelView> {
        self.level(self.hero(player)?.level)
    }

    pub fn active_realm(&self) -> Option<&LevelView> {
        self.levels.iter().find(|level| level.host.is_some())
    }

    pub fn is_in_realm(&self, player: PlayerId) -> bool {
        self.level_of(player).is_some_and(|level| level.host.is_some())
    }
}
