//! A level while it is being visited: its enemies, hazards and loot, and its hold.

use super::{Arrow, Construct, Container, Danger, LevelSpec, Waves, loot::GoldPile};
use crate::{
    actor::{Allegiance, Enemy},
    character::Destination,
    ground::FlowField,
    math::{Pose, Vec2},
    units::{ActorId, ItemLevel, LevelId, PlayerId, Ticks},
};
use serde::Serialize;
use std::sync::Arc;

/// In a dungeon, a pack goes back to sleep long before this.
const LONGEST_CHASE: f32 = 45.0;

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Level {
    pub id: LevelId,
    #[serde(skip)]
    pub spec: Arc<LevelSpec>,
    pub level: ItemLevel,
    /// Where its instance stands in the world.
    pub offset: [f32; 3],
    /// Present for a realm.
    pub entrance: Option<Entrance>,
    /// Whether each of the spec's portals still stands.
    pub portals: Vec<bool>,
    /// Present for a dungeon of the world map.
    pub destination: Option<Destination>,
    /// Whether each of the spec's chests is still shut.
    pub chests: Vec<bool>,
    pub rooms_seen: Vec<bool>,
    /// The player who set out for it. It counts for them even if only a cheat let them in.
    pub opened_by: Option<PlayerId>,
    /// Those for whom this visit has cleared its node.
    pub cleared_for: Vec<PlayerId>,
    /// Those who have left this realm. As a portal works once, they cannot come back.
    pub left_by: Vec<PlayerId>,
    pub hold: Hold,
    /// In actor order.
    pub enemies: Vec<Enemy>,
    pub arrivals: Vec<Arrival>,
    pub arrows: Vec<Arrow>,
    pub constructs: Vec<Construct>,
    pub dangers: Vec<Danger>,
    pub containers: Vec<Container>,
    pub gold: Vec<GoldPile>,
    #[serde(skip)]
    pub flow: FlowField,
    /// How far the flow field reaches, in metres of walking. A wave comes from anywhere in its realm.
    #[serde(skip)]
    pub longest_chase: f32,
    /// For each spawner, how long its pack has been gone. `None` until it first fires.
    pub packs_gone: Vec<Option<Ticks>>,
    /// How long the hazards have been running.
    pub hazard_clock: Ticks,
    /// What its enemies' health has been multiplied by, for the size of the party.
    pub party_health: f32,
    pub arrows_made: u32,
    pub constructs_made: u32,
    pub(super) containers_made: u32,
    pub(super) piles_made: u32,
    pub packs_placed: bool,
}

/// How a realm was entered.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Entrance {
    pub host: LevelId,
    pub portal: usize,
    pub return_point: Pose,
    pub lighting_rig: Option<String>,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) enum Hold {
    Waiting,
    Holding {
        progress: Ticks,
        /// The part of a tick that is left over while only some of a party are in the ring, in twelfths.
        carried: u32,
        waves: Waves,
    },
    /// At zero, the players leave.
    Closing {
        left: Ticks,
    },
    Failed,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Arrival {
    pub spawner: Option<usize>,
    pub at: Vec2,
    pub elapsed: Ticks,
    pub allegiance: Allegiance,
    pub enemy: String,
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
            opened_by: None,
            cleared_for: Vec::new(),
            left_by: Vec::new(),
            party_health: 1.0,
            arrows_made: 0,
            constructs_made: 0,
            constructs: Vec::new(),
            offset: [0.0; 3],
            hold: Hold::Waiting,
            enemies: Vec::new(),
            arrivals: Vec::new(),
            arrows: Vec::new(),
            dangers: Vec::new(),
            hazard_clock: Ticks::ZERO,
            containers: Vec::new(),
            flow: FlowField::default(),
            longest_chase: if spec.layout.is_some() { LONGEST_CHASE } else { f32::INFINITY },
            packs_gone: vec![None; spec.spawners.len()],
            containers_made: 0,
            gold: Vec::new(),
            piles_made: 0,
            packs_placed: false,
            spec,
        }
    }

    pub fn host(&self) -> Option<LevelId> {
        self.entrance.as_ref().map(|entrance| entrance.host)
    }

    /// Of the enemies that are here or on their way.
    pub fn allegiances(&self) -> impl Iterator<Item = Allegiance> {
        self.enemies.iter().map(|it| it.allegiance).chain(self.arrivals.iter().map(|it| it.allegiance))
    }

    /// The summoner of each summoned enemy that is here or on its way.
    pub fn summoners(&self) -> impl Iterator<Item = ActorId> {
        self.allegiances().filter_map(|it| if let Allegiance::Summoned { by } = it { Some(by) } else { None })
    }

    /// False where there never was one.
    pub fn boss_lives(&self) -> bool {
        self.enemies.iter().any(Enemy::is_boss)
    }

    pub fn start(&self) -> Pose {
        self.spec.start.expect("a level with no start is never opened")
    }
}
