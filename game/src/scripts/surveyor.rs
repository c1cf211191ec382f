//! What a script is handed to describe itself to the rules.

use super::{Cast, LogicCast};
use fyrox::{
    core::{algebra::Matrix4, math::Matrix4Ext, pool::Handle},
    scene::{graph::Graph, node::Node},
    script::ScriptTrait,
};
use remnant_rules::{
    content::{Place, Problem},
    level::Marker,
    math::{Pose, Vec2},
};

/// A level being read. Scripts use it to find where they stand, and to name what is wrong with them.
pub(crate) struct Surveyor<'a> {
    pub scene: &'a str,
    pub graph: &'a Graph,
    pub root: Handle<Node>,
    pub cast: &'a Cast,
    pub logic: &'a LogicCast,
    pub problems: Vec<Problem>,
    pub blamed: Vec<(Problem, Handle<Node>)>,
    /// A node's name, what it calls a file, and that file's path.
    pub files_named: Vec<(String, &'static str, String)>,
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

    pub fn only_one(&mut self, nodes: &[Handle<Node>], what: &str) -> Option<Handle<Node>> {
        for &extra in nodes.iter().skip(1) {
            self.report(
                extra,
                format!("the level already has {what}, \"{}\"", self.name(nodes[0])),
                "remove one of them",
            );
        }
        nodes.first().copied()
    }
}
