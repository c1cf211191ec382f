//! The world map: its domains, and the nodes that dungeons are made for.

use crate::units::ItemLevel;
use serde::{Deserialize, Serialize};

/// A point of the map's picture, as fractions of its width and height from the top left.
pub type MapPoint = (f32, f32);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Atlas {
    pub picture: String,
    pub camp: MapPoint,
    pub domains: Vec<Domain>,
    /// The first is open from the start.
    pub nodes: Vec<MapNode>,
    pub descent: Option<Descent>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Domain {
    pub id: String,
    pub name: String,
    /// The folder of its room scenes.
    pub rooms: String,
    pub lighting_rig: String,
    /// The model that closes a door which leads nowhere.
    pub seal: String,
    /// Models of 4 m squares, laid round the rooms.
    pub surroundings: Vec<String>,
    pub portal_chance: f32,
    /// Each era that a portal may lead to, with its weight.
    pub eras: Vec<(String, u32)>,
    /// That a pack is led by an elite.
    pub elite_chance: f32,
    pub packs: Vec<Pack>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pack {
    pub id: String,
    pub weight: u32,
    pub min_level: u32,
    /// Enemy kinds, with how many of each. An elite is one of the first kind.
    pub members: Vec<(String, u32)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MapNode {
    pub id: String,
    pub name: String,
    pub lore: String,
    pub at: MapPoint,
    pub domain: String,
    pub level: ItemLevel,
    /// How many rooms, not counting the portal's.
    pub rooms: u32,
    /// Whether it ends in a boss's room rather than an exit.
    #[serde(default)]
    pub boss: bool,
    /// In place of the domain's.
    #[serde(default)]
    pub portal_chance: Option<f32>,
    /// In place of the domain's, unless empty.
    #[serde(default)]
    pub eras: Vec<(String, u32)>,
    #[serde(default)]
    pub unlocks: Vec<String>,
    /// Clearing it ends the story, and opens the descent.
    #[serde(default)]
    pub ending: bool,
}

/// Dungeons without end, through each domain in turn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Descent {
    pub name: String,
    pub lore: String,
    pub at: MapPoint,
    pub first_level: ItemLevel,
    pub levels_a_depth: u32,
    /// Deeper dungeons stay at this level.
    pub last_level: ItemLevel,
    pub rooms: u32,
    pub boss_every: u32,
}

impl Atlas {
    pub fn domain(&self, id: &str) -> Option<&Domain> {
        self.domains.iter().find(|domain| domain.id == id)
    }

    pub fn node(&self, id: &str) -> Option<&MapNode> {
        self.nodes.iter().find(|node| node.id == id)
    }

    /// The domain whose folder holds this room.
    pub fn domain_of(&self, scene: &str) -> Option<&Domain> {
        self.domains.iter().find(|domain| scene.strip_prefix(&domain.rooms).is_some_and(|rest| rest.starts_with('/')))
    }
}
