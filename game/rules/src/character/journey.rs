//! Where a character may go, and what waits there.

use crate::{
    content::{Atlas, Domain},
    units::ItemLevel,
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Destination {
    /// The id of a node of the world map.
    Node(String),
    /// A depth, from 1.
    Descent(u32),
}

/// A destination, with its domain's defaults filled in.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Expedition<'a> {
    pub name: &'a str,
    pub lore: &'a str,
    pub domain: &'a Domain,
    pub level: ItemLevel,
    pub rooms: u32,
    pub boss: bool,
    pub portal_chance: f32,
    pub eras: &'a [(String, u32)],
}

/// A character's progress over the world map.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Journey {
    /// Ids of nodes. One that the content has lost is kept.
    pub cleared: BTreeSet<String>,
    /// The deepest depth of the descent that has been cleared.
    pub depth: u32,
    /// Whether the ending has been reached.
    pub ended: bool,
}

impl Atlas {
    pub fn expedition(&self, destination: &Destination) -> Option<Expedition<'_>> {
        match destination {
            Destination::Node(id) => {
                let node = self.node(id)?;
                let domain = self.domain(&node.domain)?;
                Some(Expedition {
                    name: &node.name,
                    lore: &node.lore,
                    domain,
                    level: node.level,
                    rooms: node.rooms,
                    boss: node.boss,
                    portal_chance: node.portal_chance.unwrap_or(domain.portal_chance),
                    eras: if node.eras.is_empty() { &domain.eras } else { &node.eras },
                })
            }
            Destination::Descent(depth) => {
                let (descent, below) = (self.descent.as_ref()?, depth.checked_sub(1)?);
                let domain = &self.domains[(below as usize).checked_rem(self.domains.len())?];
                let level = below.saturating_mul(descent.levels_a_depth).saturating_add(descent.first_level.get());
                Some(Expedition {
                    name: &descent.name,
                    lore: &descent.lore,
                    domain,
                    level: level.min(descent.last_level.get()).try_into().ok()?,
                    rooms: descent.rooms,
                    boss: depth.checked_rem(descent.boss_every) == Some(0),
                    portal_chance: domain.portal_chance,
                    eras: &domain.eras,
                })
            }
        }
    }
}

impl Journey {
    pub fn is_cleared(&self, destination: &Destination) -> bool {
        match destination {
            Destination::Node(id) => self.cleared.contains(id),
            Destination::Descent(depth) => *depth <= self.depth,
        }
    }

    pub fn is_open(&self, atlas: &Atlas, destination: &Destination) -> bool {
        let is_earned = match destination {
            Destination::Node(id) => {
                let mut cleared = atlas.nodes.iter().filter(|node| self.cleared.contains(&node.id));
                atlas.nodes.first().is_some_and(|first| first.id == *id)
                    || cleared.any(|node| node.id == *id || node.unlocks.contains(id))
            }
            Destination::Descent(depth) => self.ended && *depth <= self.depth.saturating_add(1),
        };
        is_earned && atlas.expedition(destination).is_some()
    }

    /// Every open node in the atlas's order, and then the descent's next depth.
    pub fn open(&self, atlas: &Atlas) -> Vec<Destination> {
        let nodes = atlas.nodes.iter().map(|node| Destination::Node(node.id.clone()));
        nodes.chain([Destination::Descent(self.depth.saturating_add(1))]).filter(|it| self.is_open(atlas, it)).collect()
    }

    /// The first open place that has not been cleared, or else the last open one.
    pub fn next(&self, atlas: &Atlas) -> Destination {
        let open = self.open(atlas);
        open.iter().find(|it| !self.is_cleared(it)).or(open.last()).cloned().unwrap_or(Destination::Descent(1))
    }

    /// The level of the hardest open place.
    pub fn level(&self, atlas: &Atlas) -> ItemLevel {
        let open = self.open(atlas);
        open.iter().filter_map(|it| Some(atlas.expedition(it)?.level)).max().unwrap_or(ItemLevel::FIRST)
    }

    pub(crate) fn clear(&mut self, destination: &Destination) {
        match destination {
            Destination::Node(id) => _ = self.cleared.insert(id.clone()),
            Destination::Descent(depth) => self.depth = self.depth.max(*depth),
        }
    }

    pub(crate) fn has_earned_the_ending(&self, atlas: &Atlas) -> bool {
        !self.ended && atlas.nodes.iter().any(|node| node.ending && self.cleared.contains(&node.id))
    }
}
