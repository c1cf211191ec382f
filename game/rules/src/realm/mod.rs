//! A level while it is being visited: its enemies, hazards and loot, and its Hold-the-Ground event.

mod hazards;
mod hold;
mod loot;
mod packs;
mod spawning;
mod waves;

pub(crate) use hold::Hold;
pub(crate) use loot::{Claim, Container};

use crate::{
    actor::Enemy,
    combat::{Arrow, Danger},
    dungeon::Destination,
    level::{FlowField, LevelSpec},
    math::Pose,
    units::{ActorId, ItemLevel, LevelId, Ticks},
};
use serde::Serialize;
use spawning::Arrival;
use std::sync::Arc;

/// Clear of the camp, and of the place that is reserved for realms.
const DUNGEON_OFFSET: [f32; 3] = [-1200.0, 0.0, 0.0];

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Level {
    pub id: LevelId,
    #[serde(skip)]
    pub spec: Arc<LevelSpec>,
    pub level: ItemLevel,
    /// Present for a realm.
    pub entrance: Option<Entrance>,
    /// Whether each of the spec's portals still stands.
    pub portals: Vec<bool>,
    /// Present for a dungeon of the world map.
    pub destination: Option<Destination>,
    /// Whether each of the spec's chests is still shut.
    pub chests: Vec<bool>,
    pub rooms_seen: Vec<bool>,
    pub is_cleared: bool,
    pub hold: Hold,
    /// In actor order.
    pub enemies: Vec<Enemy>,
    pub arrivals: Vec<Arrival>,
    pub arrows: Vec<Arrow>,
    pub dangers: Vec<Danger>,
    pub containers: Vec<Container>,
    pub gold: Vec<loot::GoldPile>,
    #[serde(skip)]
    pub flow: FlowField,
    /// For each spawner, how long its pack has been gone. `None` until it first fires.
    packs_gone: Vec<Option<Ticks>>,
    /// How long the hazards have been running.
    hazard_clock: Ticks,
    containers_made: u32,
    piles_made: u32,
    pub packs_placed: bool,
}

/// How a realm was entered.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Entrance {
    pub host: LevelId,
    pub portal: usize,
    pub return_point: Pose,
    pub offset: [f32; 3],
    pub lighting_rig: Option<String>,
}

/// Hands out actor ids in rising order.
#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct ActorIds(u32);

impl ActorIds {
    pub fn next(&mut self) -> ActorId {
        self.0 += 1;
        ActorId(self.0)
    }
}

impl Level {
    pub fn open(id: LevelId, spec: Arc<LevelSpec>, level: ItemLevel, entrance: Option<Entrance>) -> Self {
        Self {
            id,
            level,
            entrance,
            portals: vec![true; spec.portals.len()],
            destination: None,
            chests: vec![true; spec.chests.len()],
            rooms_seen: vec![false; spec.layout.as_ref().map_or(0, |layout| layout.rooms.len())],
            is_cleared: false,
            hold: Hold::Waiting,
            enemies: Vec::new(),
            arrivals: Vec::new(),
            arrows: Vec::new(),
            dangers: Vec::new(),
            hazard_clock: Ticks::ZERO,
            containers: Vec::new(),
            flow: FlowField::default(),
            packs_gone: vec![None; spec.spawners.len()],
            containers_made: 0,
            gold: Vec::new(),
            piles_made: 0,
            packs_placed: false,
            spec,
        }
    }

    pub fn offset(&self) -> [f32; 3] {
        let of_a_host = if self.destination.is_some() { DUNGEON_OFFSET } else { [0.0; 3] };
        self.entrance.as_ref().map_or(of_a_host, |entrance| entrance.offset)
    }

    pub fn start(&self) -> Pose {
        self.spec.start.expect("a level with no start is never opened")
    }
}
