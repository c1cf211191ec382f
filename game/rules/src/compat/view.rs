//! The whole world at once, with every player's secrets in it: for tests and tools. A display reads a
//! [`Client`](crate::client::Client).

pub use crate::{
    snapshot::{
        ArrivalView, Charge, Doing, EruptionView, GoldView, HazardPhase, HazardView, HoldView, ShotView,
        TransitionView, WantedScene,
    },
    units::Gauge,
};

use crate::{
    character::Destination,
    command::Target,
    content::{Status, WeaponClass},
    math::{Pose, Shape, Vec2},
    units::{ActorId, ContainerId, ItemLevel, LevelId, PlayerId},
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct View {
    pub tick: u64,
    pub heroes: Vec<HeroView>,
    pub levels: Vec<LevelView>,
    /// One of those under way, with everyone that any of them is waiting for.
    pub transition: Option<TransitionView>,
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
    /// Present for a dungeon of the world map.
    pub destination: Option<Destination>,
    /// Whether each of the spec's chests is still shut.
    pub chests: Vec<bool>,
    /// Whether a hero has found each room of the spec's layout.
    pub rooms_seen: Vec<bool>,
    /// Not while the boss lives.
    pub exits_open: bool,
    pub hold: Option<HoldView>,
    pub enemies: Vec<EnemyView>,
    pub arrivals: Vec<ArrivalView>,
    /// The heroes' arrows.
    pub arrows: Vec<Pose>,
    /// The enemies' projectiles.
    pub shots: Vec<ShotView>,
    /// A hazard is listed once for each patch that it threatens, or once as resting.
    pub hazards: Vec<HazardView>,
    pub eruptions: Vec<EruptionView>,
    pub containers: Vec<ContainerView>,
    pub gold: Vec<GoldView>,
}

impl LevelView {
    pub fn is_camp(&self) -> bool {
        self.host.is_none() && self.destination.is_none()
    }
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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ContainerView {
    pub id: ContainerId,
    pub at: Vec2,
    pub name: String,
    /// The era of the Remnant inside, if it is one.
    pub era: Option<String>,
    /// It is a hold's reward, and goes with the realm if it is left.
    pub is_reward: bool,
}
