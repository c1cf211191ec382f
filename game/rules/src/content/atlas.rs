//! The world map: its domains, and the nodes that dungeons are made for.

use super::range;
use crate::units::ItemLevel;
use garde::Validate;
use serde::{Deserialize, Serialize};

/// A start, an end, a treasure room and one to join them.
const FEWEST_ROOMS: f32 = 4.0;
/// Ten times a large dungeon.
const MOST_ROOMS: f32 = 150.0;
pub(super) const LARGEST_PACK: f32 = 100.0;

/// A point of the map's picture, as fractions of its width and height from the top left.
pub type MapPoint = (f32, f32);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub struct Atlas {
    #[garde(skip)]
    pub picture: String,
    #[garde(custom(range::share))]
    pub camp: MapPoint,
    #[garde(dive)]
    pub domains: Vec<Domain>,
    /// The first is open from the start.
    #[garde(dive)]
    pub nodes: Vec<MapNode>,
    #[garde(dive)]
    pub descent: Option<Descent>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub struct Domain {
    #[garde(skip)]
    pub id: String,
    #[garde(skip)]
    pub name: String,
    /// The folder of its room scenes.
    #[garde(skip)]
    pub rooms: String,
    #[garde(skip)]
    pub lighting_rig: String,
    /// The model that closes a door which leads nowhere.
    #[garde(skip)]
    pub seal: String,
    /// Models of 4 m squares, laid round the rooms.
    #[garde(skip)]
    pub surroundings: Vec<String>,
    #[garde(custom(range::share))]
    pub portal_chance: f32,
    /// Each era that a portal may lead to, with its weight.
    #[garde(custom(range::amount))]
    pub eras: Vec<(String, u32)>,
    /// That a pack is led by an elite.
    #[garde(custom(range::share))]
    pub elite_chance: f32,
    #[garde(dive)]
    pub packs: Vec<Pack>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub struct Pack {
    #[garde(skip)]
    pub id: String,
    #[garde(custom(range::amount))]
    pub weight: u32,
    #[garde(custom(range::amount))]
    pub min_level: u32,
    /// Enemy kinds, with how many of each. An elite is one of the first kind.
    #[garde(custom(range::between(0.0, LARGEST_PACK)))]
    pub members: Vec<(String, u32)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub struct MapNode {
    #[garde(skip)]
    pub id: String,
    #[garde(skip)]
    pub name: String,
    #[garde(skip)]
    pub lore: String,
    #[garde(custom(range::share))]
    pub at: MapPoint,
    #[garde(skip)]
    pub domain: String,
    #[garde(skip)]
    pub level: ItemLevel,
    /// How many rooms, not counting the portal's.
    #[garde(custom(range::between(FEWEST_ROOMS, MOST_ROOMS)))]
    pub rooms: u32,
    /// Whether it ends in a boss's room rather than an exit.
    #[serde(default)]
    #[garde(skip)]
    pub boss: bool,
    /// In place of the domain's.
    #[serde(default)]
    #[garde(custom(range::share))]
    pub portal_chance: Option<f32>,
    /// In place of the domain's, unless empty.
    #[serde(default)]
    #[garde(custom(range::amount))]
    pub eras: Vec<(String, u32)>,
    #[serde(default)]
    #[garde(skip)]
    pub unlocks: Vec<String>,
    /// Clearing it ends the story, and opens the descent.
    #[serde(default)]
    #[garde(skip)]
    pub ending: bool,
}

/// Dungeons without end, through each domain in turn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub struct Descent {
    #[garde(skip)]
    pub name: String,
    #[garde(skip)]
    pub lore: String,
    #[garde(custom(range::share))]
    pub at: MapPoint,
    #[garde(skip)]
    pub first_level: ItemLevel,
    #[garde(custom(range::amount))]
    pub levels_a_depth: u32,
    /// Deeper dungeons stay at this level.
    #[garde(skip)]
    pub last_level: ItemLevel,
    #[garde(custom(range::between(FEWEST_ROOMS, MOST_ROOMS)))]
    pub rooms: u32,
    #[garde(custom(range::amount))]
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
