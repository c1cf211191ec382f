//! Finding nodes in a scene.

use crate::sound;
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{Scene, node::Node},
    script::ScriptTrait,
};
use std::any::type_name;

/// The first node that carries a script.
#[track_caller]
pub fn node_with<S: ScriptTrait>(scene: &Scene) -> Handle<Node> {
    let found = scene.graph.find_from_root(&mut |node| node.has_script::<S>());
    sound(found.ok_or_else(|| format!("no node has the script {}", type_name::<S>()))).0
}

#[track_caller]
pub fn node_named(scene: &Scene, name: &str) -> Handle<Node> {
    sound(scene.graph.find_by_name_from_root(name).ok_or_else(|| format!("no node is named \"{name}\""))).0
}
