//! The one survey: reads a level's scripts and colliders into the spec that the rules play on.

use super::colliders;
use crate::scripts::{EnemySpawner, Hazard, HoldGround, LightingRig, PlayerStart, Portal, WaveSpawner};
use fyrox::{
    core::{algebra::Matrix4, math::Matrix4Ext, pool::Handle},
    graph::SceneGraph,
    material::MaterialResourceBinding,
    scene::{
        graph::Graph,
        mesh::{Mesh, surface::Surface},
        node::Node,
    },
    script::ScriptTrait,
};
use remnant_rules::{
    content::{Content, Place, Problem},
    level::{Ground, LevelSpec},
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
        let nodes = enabled_nodes(graph, root);
        let with = |has: fn(&Node) -> bool| nodes.iter().copied().filter(|&node| has(&graph[node])).collect();
        Self {
            starts: with(|node| node.has_script::<PlayerStart>()),
            portals: with(|node| node.has_script::<Portal>()),
            holds: with(|node| node.has_script::<HoldGround>()),
            wave_spawners: with(|node| node.has_script::<WaveSpawner>()),
            spawners: with(|node| node.has_script::<EnemySpawner>()),
            hazards: with(|node| node.has_script::<Hazard>()),
            rigs: with(|node| node.has_script::<LightingRig>()),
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
            if is_made_from_a_lost_file(&self.graph[node]) && reported.insert(self.name(node)) {
                let fix = "restore the file, and the `.meta` beside it";
                self.report(node, "a file that it is made from did not load", fix);
            }
        }
    }
}

fn is_made_from_a_lost_file(node: &Node) -> bool {
    let is_lost = |binding: &MaterialResourceBinding| match binding {
        MaterialResourceBinding::Texture(texture) => texture.value.as_ref().is_some_and(|it| it.is_failed_to_load()),
        MaterialResourceBinding::PropertyGroup(_) => false,
    };
    let is_spoilt = |surface: &Surface| {
        let material = surface.material();
        !surface.data_ref().is_ok() || !material.is_ok() || material.data_ref().bindings().values().any(is_lost)
    };
    node.cast::<Mesh>().is_some_and(|mesh| mesh.surfaces().iter().any(is_spoilt)) || has_lost_its_original(node)
}

/// Follows a node through each prefab that it is an instance of, down to the model.
fn has_lost_its_original(node: &Node) -> bool {
    node.resource().is_some_and(|file| {
        let original = node.original_handle_in_resource();
        !file.is_ok() || file.data_ref().get_scene().graph.try_get_node(original).is_ok_and(has_lost_its_original)
    })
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
    let solids = colliders::solids(level, root);
    let ground = Ground::rasterise(&solids, start.map_or(Vec2::ZERO, |start| start.at)).unwrap_or_else(|too_large| {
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

    pub fn problems(&self, content: &Content) -> Vec<Problem> {
        self.scene_problems.iter().cloned().chain(self.spec.problems(content)).collect()
    }
}
