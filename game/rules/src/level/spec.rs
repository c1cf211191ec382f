//! The plain description of one scene file, in that file's own coordinates.

use super::{Ground, Layout, Marker, RoomSpec};
use crate::{
    math::{Circle, Pose, Vec2},
    units::{ItemLevel, Ticks},
};
use serde::{Deserialize, Serialize};

/// Each `node` is the name of the scene node that a part came from, for messages.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LevelSpec {
    /// The scene's path under the data folder. For a dungeon, the folder of its rooms.
    pub scene: String,
    pub ground: Ground,
    pub start: Option<Pose>,
    pub portals: Vec<PortalSpec>,
    pub spawners: Vec<SpawnerSpec>,
    pub hazards: Vec<HazardSpec>,
    pub hold: Option<HoldSpec>,
    pub chests: Vec<ChestSpec>,
    pub exits: Vec<Marker>,
    pub stations: Vec<StationSpec>,
    pub boss: Option<BossSpec>,
    /// A room's packs. In a dungeon they have become spawners.
    pub packs: Vec<PackSpec>,
    /// Present for a room.
    pub room: Option<RoomSpec>,
    /// Present for a dungeon.
    pub layout: Option<Layout>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChestSpec {
    pub node: String,
    pub pose: Pose,
    pub rich: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BossSpec {
    pub node: String,
    pub pose: Pose,
    pub enemy: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PackSpec {
    pub node: String,
    pub area: Circle,
    /// The id of one of the domain's packs. `None` draws one by weight.
    pub pack: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StationSpec {
    pub node: String,
    pub at: Vec2,
    pub station: Station,
}

/// A service of the camp.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum_macros::IntoStaticStr, strum_macros::EnumIter,
)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Station {
    Vendor,
    Stash,
    Bench,
    Codex,
    Map,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PortalSpec {
    pub node: String,
    pub pose: Pose,
    /// In a Remnant room it may be empty, for the dungeon to fill in.
    pub realm: String,
    /// Where the realm's instance goes. `None` or zero is the reserved offset.
    pub offset: Option<[f32; 3]>,
    pub lighting_rig: Option<String>,
    /// `None` takes the level of the place where the portal stands.
    pub level: Option<ItemLevel>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SpawnerSpec {
    pub node: String,
    pub area: Circle,
    pub enemy: String,
    /// The id of an elite modifier for each of its enemies.
    pub elite: Option<String>,
    pub count: u32,
    pub trigger: SpawnTrigger,
}

/// It runs while the level's hold does, or always in a level with none.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HazardSpec {
    pub node: String,
    pub kind: String,
    pub area: Circle,
    /// Until its first warning.
    pub delay: Ticks,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum SpawnTrigger {
    /// Only when a wave calls it.
    Wave,
    /// When the level opens, and again this long after the whole pack has died.
    Ambient { respawn: Option<Ticks> },
    /// Asleep from when the level opens. Spawners with one number wake together.
    Pack { pack: u32 },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HoldSpec {
    pub node: String,
    pub ring: Circle,
    pub era: String,
    pub reward_pool: Option<String>,
    pub target: Ticks,
    pub closing: Ticks,
    pub schedule: Schedule,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Schedule {
    pub node: String,
    /// In the designer's order. They are sorted when the hold starts.
    pub waves: Vec<Wave>,
    pub repeat_every: Ticks,
    /// Repeats add no enemy beyond this many living.
    pub living_cap: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Wave {
    pub at: Ticks,
    /// Indices into the level's spawners.
    pub spawners: Vec<usize>,
}

impl LevelSpec {
    /// An open square of flat ground with a start in the middle, for tests and tools that need no scene.
    pub fn open_field(scene: &str, side: f32) -> Self {
        let floor = super::Solid::cuboid([0.0, -0.25, 0.0], [side, 0.5, side]);
        Self {
            scene: scene.into(),
            ground: Ground::rasterise(&[floor], Vec2::ZERO).unwrap_or_default(),
            start: Some(Pose { at: Vec2::ZERO, facing: Vec2::FORWARD }),
            ..Self::default()
        }
    }
}
