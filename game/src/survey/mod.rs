//! The one survey: reads a level's scripts and colliders into the spec that the rules play on.

mod colliders;
mod logic;
mod lost;

use crate::{data::why_lost, scripts::*};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};
use lost::lost_file;
use remnant_rules::{
    content::{Content, Place, Problem},
    level::{Blueprint, Ground, LevelSpec, Logic},
    math::Vec2,
};
use std::collections::BTreeSet;

#[derive(Clone, Debug)]
pub struct Survey {
    pub spec: LevelSpec,
    logic: Logic,
    /// In the graph that was surveyed.
    pub cast: Cast,
    /// Those that only the scene shows.
    pub(crate) scene_problems: Vec<Problem>,
    /// The node behind each of those that has one, since names need not be unique.
    blamed: Vec<(Problem, Handle<Node>)>,
    pub(crate) files_named: Vec<(String, &'static str, String)>,
}

/// A scene whose prefab, model or texture is lost still loads, with a hole in it.
fn report_lost_files(level: &mut Surveyor) {
    let mut reported = BTreeSet::new();
    for node in enabled_nodes(level.graph, level.root) {
        // A lost floor tile is one problem, however many times it is laid.
        if let Some(lost) = lost_file(&level.graph[node])
            && reported.insert(level.name(node))
        {
            let which = why_lost(&lost).map_or(String::new(), |why| format!(" ({why})"));
            let fix = "restore the file, and the `.meta` beside it";
            level.report(node, format!("a file that it is made from did not load{which}"), fix);
        }
    }
}

/// Reads the level under `root`. `scene` is its path under the data folder.
pub fn survey(scene: &str, graph: &Graph, root: Handle<Node>) -> Survey {
    let (cast, logic) = (&Cast::of(graph, root), &LogicCast::of(graph, root));
    let (problems, blamed, files_named) = Default::default();
    let level = &mut Surveyor { scene, graph, root, cast, logic, problems, blamed, files_named };
    report_lost_files(level);
    if let Some(rig) = level.only_one(&cast.rigs, "a lighting rig") {
        level.script::<LightingRig>(rig).check(rig, level);
    }
    let start = level.only_one(&cast.starts, "a player start").map(|node| level.pose(node));
    let room = level.only_one(&cast.rooms, "a Room script").map(|node| level.script::<Room>(node).spec(node, level));
    for &door in cast.doors.iter().filter(|_| room.is_none()) {
        level.report(door, "a door belongs in a room, and this scene is none", "remove it, or add the Room script");
    }
    cast.hazes.iter().for_each(|&node| level.script::<Haze>(node).check(node, level));
    let solids = colliders::solids(level, root);
    let origin = start.or_else(|| room.as_ref()?.threshold()).map_or(Vec2::ZERO, |pose| pose.at);
    let ground = Ground::rasterise(&solids, origin).unwrap_or_else(|too_large| {
        level.problems.push(Problem::error(scene, Place::File, too_large.to_string(), "remove or shrink the farthest"));
        Ground::default()
    });
    let (hold, logic) = logic::logic(level);
    let spec = LevelSpec {
        scene: scene.into(),
        ground,
        start,
        portals: cast.portals.iter().map(|&node| level.script::<Portal>(node).spec(node, level)).collect(),
        spawners: cast.spawners.iter().map(|&node| level.script::<EnemySpawner>(node).spec(node, level)).collect(),
        hazards: cast.hazards.iter().map(|&node| level.script::<Hazard>(node).spec(node, level)).collect(),
        hold,
        chests: cast.chests.iter().map(|&node| level.script::<Chest>(node).spec(node, level)).collect(),
        exits: cast.exits.iter().map(|&node| level.marker(node)).collect(),
        stations: cast.stations.iter().map(|&node| level.script::<Station>(node).spec(node, level)).collect(),
        boss: level.only_one(&cast.bosses, "a boss").map(|node| level.script::<Boss>(node).spec(node, level)),
        packs: cast.packs.iter().map(|&node| level.script::<EnemyPack>(node).spec(node, level)).collect(),
        room,
        layout: None,
    };
    let (scene_problems, blamed) = (std::mem::take(&mut level.problems), std::mem::take(&mut level.blamed));
    let Blueprint { spec, logic, .. } = Blueprint::new(spec, logic);
    Survey {
        spec,
        logic,
        cast: cast.clone(),
        scene_problems,
        blamed,
        files_named: std::mem::take(&mut level.files_named),
    }
}

impl Survey {
    pub fn logic(&self) -> &Logic {
        &self.logic
    }

    /// All that the rules need to play it.
    pub fn blueprint(&self) -> Blueprint {
        Blueprint::new(self.spec.clone(), self.logic.clone())
    }

    /// The nodes that a problem is about: one, unless several of one name could each be meant.
    pub fn nodes_blamed(&self, problem: &Problem, graph: &Graph) -> Vec<Handle<Node>> {
        let known: Vec<_> = self.blamed.iter().filter(|(known, _)| known == problem).map(|&(_, node)| node).collect();
        match &problem.place {
            Place::Node(name) if known.is_empty() => {
                let scripted = graph.pair_iter().filter(|(_, node)| node.name() == name && node.has_scripts_assigned());
                scripted.map(|(node, _)| node).collect()
            }
            _ if self.spec.landing_problem().as_ref() == Some(problem) => self.cast.starts.clone(),
            _ => known,
        }
    }

    /// Only such rooms go into dungeons, so that a slip in one cannot wall a player in.
    pub fn is_a_sound_room(&self, content: &Content) -> bool {
        self.spec.room.is_some() && self.problems(content).is_empty()
    }

    pub fn problems(&self, content: &Content) -> Vec<Problem> {
        // A part that a scene could not describe would only be blamed twice.
        let is_blamed = |it: &Problem| self.scene_problems.iter().any(|known| known.place == it.place);
        let is_new = |it: &Problem| !is_blamed(it) || !it.message.starts_with("this ");
        self.scene_problems
            .iter()
            .cloned()
            .chain(self.blueprint().problems(content).into_iter().filter(is_new))
            .collect()
    }
}
