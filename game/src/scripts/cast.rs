//! Which nodes of a level carry which script.

use super::*;
use fyrox::scene::graph::Graph;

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

/// Every node under `root` that is switched on, parents first.
pub(crate) fn enabled_nodes(graph: &Graph, root: Handle<Node>) -> Vec<Handle<Node>> {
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

/// The same for a level's logic.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct LogicCast {
    pub encounters: Vec<Handle<Node>>,
    pub goals: Vec<Handle<Node>>,
    /// The goals that the encounter lists, in its order, or else the hold.
    pub stages: Vec<Handle<Node>>,
    pub gates: Vec<Handle<Node>>,
    pub triggers: Vec<Handle<Node>>,
}

impl LogicCast {
    pub fn of(graph: &Graph, root: Handle<Node>) -> Self {
        let mut nodes = enabled_nodes(graph, root);
        nodes.retain(|&node| graph[node].has_scripts_assigned());
        let with = |has: fn(&Node) -> bool| Vec::from_iter(nodes.iter().copied().filter(|&node| has(&graph[node])));
        let (encounters, goals) =
            (with(|node| node.has_script::<Encounter>()), with(|node| waves_of_goal(node).is_some()));
        let stages = match encounters.first().and_then(|&node| graph[node].try_get_script::<Encounter>()) {
            Some(encounter) => encounter.stages.iter().copied().filter(|stage| goals.contains(stage)).collect(),
            None => with(|node| node.has_script::<HoldGround>()),
        };
        let (gates, triggers) =
            (with(|node| node.has_script::<Gate>()), with(|node| node.has_script::<LevelTrigger>()));
        Self { encounters, goals, stages, gates, triggers }
    }
}
