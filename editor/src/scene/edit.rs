//! Gathers changes to a scene into one step that can be undone.

use super::{Level, turn};
use crate::project::stem;
use fyrox::{
    core::{
        algebra::{Matrix4, Vector3},
        pool::Handle,
    },
    graph::SceneGraph,
    resource::model::{ModelResource, ModelResourceExtension},
    scene::{
        base::BaseBuilder,
        light::{BaseLight, directional::DirectionalLight},
        node::Node,
        pivot::PivotBuilder,
        transform::Transform,
    },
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
use std::collections::{BTreeMap, BTreeSet};

#[derive(Default)]
pub struct Edit {
    commands: CommandGroup,
    /// New nodes, by the name of the node that they go under.
    grouped: BTreeMap<&'static str, Vec<Handle<Node>>>,
    removed: Vec<Handle<Node>>,
    names: BTreeSet<String>,
    selection: Option<Vec<Handle<Node>>>,
}

impl Edit {
    /// Puts an instance in the scene, which must then be added or linked to something that is.
    pub fn instance(
        &mut self,
        level: &mut Level,
        (model, path): (&ModelResource, &str),
        at: Vector3<f32>,
        yaw: f32,
    ) -> Handle<Node> {
        if self.names.is_empty() {
            self.names = level.scene.graph.traverse_iter(level.root).map(|(_, node)| node.name_owned()).collect();
        }
        let instance = model.begin_instantiation(level.scene).with_ids(&model.generate_ids()).finish();
        let node = &mut level.scene.graph[instance];
        node.local_transform_mut().set_position(at).set_rotation(turn(yaw));
        // Problems name their node, so each needs a name of its own.
        let mut names = [stem(path).into()].into_iter().chain((2..).map(|count| format!("{} {count}", stem(path))));
        // An imported model's nodes are matched to their file by name, so only a prefab's root may be renamed.
        if let Some(name) = names.find(|name| !self.names.contains(name)).filter(|_| path.ends_with(".rgs")) {
            node.set_name(&name);
            self.names.insert(name);
        }
        instance
    }

    /// The group is made if the level has none of that name.
    pub fn add_to_group(&mut self, node: Handle<Node>, group: &'static str) {
        self.grouped.entry(group).or_default().push(node);
    }

    /// Takes a node that has just been put in the scene out again, until the step is carried out.
    pub fn add(&mut self, level: &mut Level, node: Handle<Node>, parent: Handle<Node>) {
        level.scene.graph.link_nodes(node, parent);
        // The editor's command for adding one node would move it to the origin.
        self.commands.push(AddModelCommand::new(level.scene.graph.take_reserve_sub_graph(node)));
    }

    pub fn remove(&mut self, node: Handle<Node>) {
        self.removed.push(node);
        self.commands.push(DeleteSubGraphCommand::new(node));
    }

    pub fn set_script<S: ScriptTrait>(&mut self, node: Handle<Node>, script: S) {
        self.commands.push(Swap { node, other: script, part: |node| node.try_get_script_mut() });
    }

    pub fn set_transform(&mut self, node: Handle<Node>, transform: Transform) {
        self.commands.push(Swap { node, other: transform, part: |node| Some(node.local_transform_mut()) });
    }

    pub fn select(&mut self, nodes: Vec<Handle<Node>>) {
        self.selection = Some(nodes);
    }

    /// The colour and strength of a sun.
    pub fn set_light(&mut self, node: Handle<Node>, light: BaseLight) {
        self.commands.push(Swap {
            node,
            other: light,
            part: |node| Some(node.cast_mut::<DirectionalLight>()?.base_light_mut()),
        });
    }

    pub fn commit(mut self, name: &str, level: &mut Level) {
        for (group, nodes) in std::mem::take(&mut self.grouped) {
            let (graph, root) = (&mut level.scene.graph, level.root);
            // One that has been moved would move what is put under it.
            let is_it = |it: &Node| it.name() == group && it.local_transform().matrix() == Matrix4::identity();
            match graph[root].children().iter().copied().find(|&it| is_it(&graph[it])) {
                Some(known) => nodes.into_iter().for_each(|node| self.add(level, node, known)),
                None => {
                    let new: Handle<Node> =
                        PivotBuilder::new(BaseBuilder::new().with_name(group)).build(graph).to_base();
                    nodes.into_iter().for_each(|node| graph.link_nodes(node, new));
                    self.add(level, new, root);
                }
            }
        }
        // The editor cannot show a selection that has been deleted, so it is emptied before anything is.
        let mut step = CommandGroup::default();
        let select = |nodes| ChangeSelectionCommand::new(Selection::new(GraphSelection::from_list(nodes)));
        if level
            .selected
            .iter()
            .any(|&node| level.scene.graph.find_up(node, &mut |it| self.removed.contains(&it.handle())).is_some())
        {
            step.push(select(Vec::new()));
        }
        step.push(self.commands);
        self.selection.into_iter().for_each(|nodes| step.push(select(nodes)));
        level.sender.do_command(step.with_custom_name(name));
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
