//! What one player can see at the end of a tick. It holds ids, and never sentences.

mod actors;
mod blend;
mod encounter;
mod level;

pub use crate::{
    actor::{Charge, Doing},
    units::Gauge,
};
pub use actors::*;
pub use encounter::*;
pub use level::*;

use crate::{
    character::Destination,
    event::AttributedEvent,
    units::{LevelId, PlayerId, Ticks},
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Snapshot {
    pub tick: u64,
    pub hero: HeroSnapshot,
    pub level: LevelSnapshot,
    pub allies: Vec<Ally>,
    /// The levels to keep loaded, oldest first: the player's own, the one that it was entered from, the one being
    /// left, and the camp.
    pub instances: Vec<LevelInstance>,
    /// The player's own. Others may be travelling while they play on.
    pub transition: Option<TransitionView>,
    /// The call to travel that is under way in their level, unless they have declined it.
    pub call: Option<Call>,
    pub way_back: Option<WayBack>,
    /// What they saw happen in the tick.
    pub events: Vec<AttributedEvent>,
}

/// Where a level stands in the world, and what it is made from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct LevelInstance {
    pub id: LevelId,
    pub offset: [f32; 3],
    /// For a realm, the level that it was entered from.
    pub host: Option<LevelId>,
    /// The rig that the portal named, or that of a dungeon's place on the map.
    pub lighting_rig: Option<String>,
    pub is_camp: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Call {
    pub caller: PlayerId,
    pub purpose: Purpose,
    /// Until those who have not declined set off.
    pub left: Ticks,
    pub is_accepted: bool,
}

/// A dungeon that the player left by choice, and that waits for them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct WayBack {
    pub level: LevelId,
    pub destination: Destination,
}

/// What a call to travel is for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Purpose {
    /// An index into the level's portals.
    Portal(usize),
    Dungeon(Destination),
    /// To make the camp anew.
    Rest,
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
