//! What lasts from tick to tick, as the display and the bot see it. Positions are in their level's coordinates.

mod actors;

pub use actors::*;

use crate::{
    content::Look,
    dungeon::Destination,
    math::{Pose, Shape, Vec2},
    units::{ItemLevel, LevelId, PlayerId, Ticks},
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
    /// Whether `scene` is a folder of rooms.
    pub rooms: bool,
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
    pub look: Look,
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
