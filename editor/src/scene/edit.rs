//! Gathers changes to a scene into one step that can be undone.

use super::Level;
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{node::Node, transform::Transform},
    script::ScriptTrait,
};
use fyroxed_base::{
    command::{CommandContext, CommandGroup, CommandTrait},
    scene::{
        Selection,
        commands::{
            ChangeSelectionCommand, GameSceneContext,
            graph::{AddModelCommand, DeleteSubGraphCommand},
        },
    },
    world::selection::GraphSelection,
};

#[derive(Default)]
pub struct Edit(CommandGroup);

impl Edit {
    /// Takes a node that has just been put in the scene out again, until the step is carried out.
    pub fn add(&mut self, level: &mut Level, node: Handle<Node>, parent: Handle<Node>) {
        level.scene.graph.link_nodes(node, parent);
        // The editor's command for adding one node would move it to the origin.
        self.0.push(AddModelCommand::new(level.scene.graph.take_reserve_sub_graph(node)));
    }

    pub fn remove(&mut self, node: Handle<Node>) {
        self.0.push(DeleteSubGraphCommand::new(node));
    }

    pub fn set_script<S: ScriptTrait>(&mut self, node: Handle<Node>, script: S) {
        self.0.push(Swap { node, other: script, part: |node| node.try_get_script_mut() });
    }

    pub fn set_transform(&mut self, node: Handle<Node>, transform: Transform) {
        self.0.push(Swap { node, other: transform, part: |node| Some(node.local_transform_mut()) });
    }

    pub fn select(&mut self, nodes: Vec<Handle<Node>>) {
        self.0.push(ChangeSelectionCommand::new(Selection::new(GraphSelection::from_list(nodes))));
    }

    pub fn commit(self, name: &str, level: &Level) {
        level.sender.do_command(self.0.with_custom_name(name));
    }
}

/// Exchanges a part of a node for another, which is its own undoing.
#[derive(Debug)]
struct Swap<T> {
    node: Handle<Node>,
    other: T,
    part: fn(&mut Node) -> Option<&mut T>,
}

impl<T: std::fmt::Debug + 'static> CommandTrait for Swap<T> {
    fn name(&mut self, _: &dyn CommandContext) -> String {
        "Change a node".into()
    }

    fn execute(&mut self, context: &mut dyn CommandContext) {
        let node = context.get_mut::<GameSceneContext>().scene.graph.try_get_node_mut(self.node);
        if let Some(part) = node.ok().and_then(self.part) {
            std::mem::swap(part, &mut self.other);
        }
    }

    fn revert(&mut self, context: &mut dyn CommandContext) {
        self.execute(context);
    }
}
