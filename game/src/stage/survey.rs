//! The one survey: reads a level's scripts and colliders into the spec that the rules play on.

use super::{colliders, lost::lost_file};
use crate::{data::why_lost, scripts::*};
use fyrox::{
    core::{algebra::Matrix4, math::Matrix4Ext, pool::Handle},
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
    script::ScriptTrait,
};
use remnant_rules::{
    content::{Content, Place, Problem},
    level::{Ground, LevelSpec, Marker},
    math::{Pose, Vec2},
};
use std::collections::BTreeSet;

/// The nodes that carry each script, in scene order. A spec lists its parts in the same order.
#[derive(Clone, Debug, Default)]
pub struct Cast {
    pub starts: Vec<Handle<Node>>,
    pub portals: Vec<Handle<Node>>,
    pub holds: Vec<Handle<Node>>,
    pub wave_spawners: Vec<Handle<Node>>,
    pub spawners: Vec<Handle<Node>>,
    pub hazards: Vec<Handle<Node>>,
    pub rigs: Vec<Handle<Node>>,
    pub rooms: Vec<Handle<Node>>,
    pub doors: Vec<Handle<Node>>,
    pub packs: Vec<Handle<Node>>,
    pub chests: Vec<Handle<Node>>,
    pub bosses: Vec<Handle<Node>>,
    pub exits: Vec<Handle<Node>>,
    pub stations: Vec<Handle<Node>>,
    pub hazes: Vec<Handle<Node>>,
}

#[derive(Clone, Debug)]
pub struct Survey {
    pub spec: LevelSpec,
    /// In the graph that was surveyed.
    pub cast: Cast,
    /// Those that only the scene shows.
    pub(super) scene_problems: Vec<Problem>,
    /// The node behind each of those that has one, since names need not be unique.
    blamed: Vec<(Problem, Handle<Node>)>,
}

/// A level being read. Scripts use it to find where they stand, and to name what is wrong with them.
pub(crate) struct Surveyor<'a> {
    scene: &'a str,
    pub graph: &'a Graph,
    root: Handle<Node>,
    pub cast: &'a Cast,
    problems: Vec<Problem>,
    blamed: Vec<(Problem, Handle<Node>)>,
}

/// Every node under `root` that is switched on, parents first.
pub(super) fn enabled_nodes(graph: &Graph, root: Handle<Node>) -> Vec<Handle<Node>> {
    let (mut found, mut stack) = (Vec::new(), vec![root]);
    while let Some(node) = stack.pop() {
        found.push(node);
        stack.extend(graph[node].children().iter().rev().filter(|&&child| graph[child].is_enabled()));
    }
    found
}

impl Cast {
    pub fn of(graph: &Graph, root: Handle<Node>) -> Self {
        let mut nodes = enabled_nodes(graph, root);
        nodes.retain(|&node| graph[node].has_scripts_assigned());
        let with = |has: fn(&Node) -> bool| nodes.iter().copied().filter(|&node| has(&graph[node])).collect();
        Self {
            starts: with(|node| node.has_script::<PlayerStart>()),
            portals: with(|node| node.has_script::<Portal>()),
            holds: with(|node| node.has_script::<HoldGround>()),
            wave_spawners: with(|node| node.has_script::<WaveSpawner>()),
            spawners: with(|node| node.has_script::<EnemySpawner>()),
            hazards: with(|node| node.has_script::<Hazard>()),
            rigs: with(|node| node.has_script::<LightingRig>()),
            rooms: with(|node| node.has_script::<Room>()),
            doors: with(|node| node.has_script::<Door>()),
            packs: with(|node| node.has_script::<EnemyPack>()),
            chests: with(|node| node.has_script::<Chest>()),
            bosses: with(|node| node.has_script::<Boss>()),
            exits: with(|node| node.has_script::<Exit>()),
            stations: with(|node| node.has_script::<Station>()),
            hazes: with(|node| node.has_script::<Haze>()),
        }
    }
}

impl<'a> Surveyor<'a> {
    /// From a node's space to the level's. The graph's own global transforms are stale in a scene that is not running.
    pub fn transform(&self, mut node: Handle<Node>) -> Matrix4<f32> {
        let mut matrix = Matrix4::identity();
        while node != self.root && node.is_some() {
            matrix = self.graph[node].local_transform().matrix() * matrix;
            node = self.graph[node].parent();
        }
        matrix
    }

    pub fn pose(&self, node: Handle<Node>) -> Pose {
        let matrix = self.transform(node);
        let facing = Vec2::new(matrix.look().x, matrix.look().z).direction().unwrap_or(Vec2::FORWARD);
        Pose { at: Vec2::new(matrix.position().x, matrix.position().z), facing }
    }

    pub fn name(&self, node: Handle<Node>) -> String {
        self.graph[node].name_owned()
    }

    pub fn marker(&self, node: Handle<Node>) -> Marker {
        Marker { node: self.name(node), at: self.pose(node).at }
    }

    pub fn script<S: ScriptTrait>(&self, node: Handle<Node>) -> &'a S {
        self.graph[node].try_get_script().expect("the cast lists nodes by their scripts")
    }

    pub fn report(&mut self, node: Handle<Node>, message: impl Into<String>, fix: impl Into<String>) {
        let problem = Problem::error(self.scene, Place::Node(self.name(node)), message, fix);
        self.blamed.push((problem.clone(), node));
        self.problems.push(problem);
    }

    /// A field's value if it is from 0 to `most`. Anything else is reported, and brought into range.
    pub fn amount(&mut self, node: Handle<Node>, field: &str, value: f32, most: f32) -> f32 {
        if !(0.0..=most).contains(&value) {
            self.report(node, format!("`{field}` is {value}"), format!("set it between 0 and {most}"));
        }
        if value.is_nan() { 0.0 } else { value.clamp(0.0, most) }
    }

    fn only_one(&mut self, nodes: &[Handle<Node>], what: &str) -> Option<Handle<Node>> {
        for &extra in nodes.iter().skip(1) {
            self.report(
                extra,
                format!("the level already has {what}, \"{}\"", self.name(nodes[0])),
                "remove one of them",
            );
        }
        nodes.first().copied()
    }

    /// A scene whose prefab, model or texture is lost still loads, with a hole in it.
    fn report_lost_files(&mut self) {
        let mut reported = BTreeSet::new();
        for node in enabled_nodes(self.graph, self.root) {
            // A lost floor tile is one problem, however many times it is laid.
            if let Some(lost) = lost_file(&self.graph[node])
                && reported.insert(self.name(node))
            {
                let which = why_lost(&lost).map_or(String::new(), |why| format!(" ({why})"));
                let fix = "restore the file, and the `.meta` beside it";
                self.report(node, format!("a file that it is made from did not load{which}"), fix);
            }
        }
    }
}

/// Reads the level under `root`. `scene` is its path under the data folder.
pub fn survey(scene: &str, graph: &Graph, root: Handle<Node>) -> Survey {
    let cast = &Cast::of(graph, root);
    let level = &mut Surveyor { scene, graph, root, cast, problems: Vec::new(), blamed: Vec::new() };
    level.report_lost_files();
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
    let spec = LevelSpec {
        scene: scene.into(),
        ground,
        start,
        portals: cast.portals.iter().map(|&node| level.script::<Portal>(node).spec(node, level)).collect(),
        spawners: cast.spawners.iter().map(|&node| level.script::<EnemySpawner>(node).spec(node, level)).collect(),
        hazards: cast.hazards.iter().map(|&node| level.script::<Hazard>(node).spec(node, level)).collect(),
        hold: level.only_one(&cast.holds, "an event").map(|node| level.script::<HoldGround>(node).spec(node, level)),
        chests: cast.chests.iter().map(|&node| level.script::<Chest>(node).spec(node, level)).collect(),
        exits: cast.exits.iter().map(|&node| level.marker(node)).collect(),
        stations: cast.stations.iter().map(|&node| level.script::<Station>(node).spec(node, level)).collect(),
        boss: level.only_one(&cast.bosses, "a boss").map(|node| level.script::<Boss>(node).spec(node, level)),
        packs: cast.packs.iter().map(|&node| level.script::<EnemyPack>(node).spec(node, level)).collect(),
        room,
        layout: None,
    };
    let (scene_problems, blamed) = (std::mem::take(&mut level.problems), std::mem::take(&mut level.blamed));
    Survey { spec, cast: cast.clone(), scene_problems, blamed }
}

impl Survey {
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
        self.scene_problems.iter().cloned().chain(self.spec.problems(content)).collect()
    }
}
