//! A level while it is being visited: its enemies, hazards and loot, and its encounter.

use super::{
    Arrow, Blueprint, Construct, Container, Danger, EncounterPhase, Ground, Offer, Pressure, Switches, loot::GoldPile,
};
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
    pub spec: Arc<Blueprint>,
    /// The spec's, without what its shut gates take.
    #[serde(skip)]
    pub ground: Arc<Ground>,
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
    pub encounter: EncounterPhase,
    pub switches: Switches,
    pub vows: Vec<Offer>,
    pub vow_taken: Option<usize>,
    /// The ways on from a depth of the Descent.
    pub doors: Vec<Offer>,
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
    pub pressure: Pressure,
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
    pub fn open(id: LevelId, spec: Arc<Blueprint>, level: ItemLevel, entrance: Option<Entrance>) -> Self {
        let shut = spec.logic.gates.iter().filter(|gate| gate.starts_shut);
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
            ground: Arc::new(spec.ground.without(shut.map(|gate| gate.span))),
            pressure: Pressure::default(),
            arrows_made: 0,
            constructs_made: 0,
            constructs: Vec::new(),
            offset: [0.0; 3],
            encounter: EncounterPhase::Waiting,
            switches: Switches::of(&spec),
            vows: Vec::new(),
            vow_taken: None,
            doors: Vec::new(),
            enemies: Vec::new(),
            arrivals: Vec::new(),
            arrows: Vec::new(),
            dangers: Vec::new(),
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

    pub fn vow(&self) -> Option<&Offer> {
        self.vows.get(self.vow_taken?)
    }

    /// Whether a spawner has fired, and none of its enemies is here or on its way.
    pub fn is_cleared_of(&self, spawner: usize) -> bool {
        let mut spawners = self.enemies.iter().map(|it| it.spawner).chain(self.arrivals.iter().map(|it| it.spawner));
        self.switches.spawners.get(spawner) == Some(&true) && spawners.all(|it| it != Some(spawner))
    }

    /// False where there never was one.
    pub fn boss_lives(&self) -> bool {
        self.enemies.iter().any(Enemy::is_boss)
    }

    pub fn start(&self) -> Pose {
        self.spec.start.expect("a level with no start is never opened")
    }
}
