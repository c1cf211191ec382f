//! Copies a level's scenes in two steps, so that the slow one can run on another thread during the fade.
//!
//! The engine's own instantiation searches every field of every node for handles, which takes most of its time.

use fyrox::{
    core::pool::Handle,
    graph::{NodeHandleMap, SceneGraph},
    resource::model::{ModelResource, ModelResourceExtension},
    scene::{
        Scene,
        collider::{Collider, ColliderShape},
        graph::Graph,
        light::point::PointLight,
        mesh::Mesh,
        node::Node,
        pivot::Pivot,
        rigidbody::RigidBody,
    },
};
use std::{any::TypeId, thread::JoinHandle};

const NODES_A_FRAME: usize = 400;

/// The nodes of one scene, parents first, which belong to no graph yet.
struct LooseScene {
    path: String,
    /// Each with its handle in the scene, and its parent's.
    nodes: Vec<(Node, Handle<Node>, Handle<Node>)>,
}

fn may_name_other_nodes(node: &Node) -> bool {
    let is_made_of_nodes = |shape: &ColliderShape| {
        matches!(shape, ColliderShape::Trimesh(_) | ColliderShape::Heightfield(_) | ColliderShape::Polyhedron(_))
    };
    let is_plain = node.cast::<Pivot>().is_some()
        || node.cast::<RigidBody>().is_some()
        || node.cast::<PointLight>().is_some()
        || node.cast::<Collider>().is_some_and(|collider| !is_made_of_nodes(collider.shape()))
        || node.cast::<Mesh>().is_some_and(|mesh| mesh.surfaces().iter().all(|surface| surface.bones().is_empty()));
    !is_plain || node.has_scripts_assigned() || node.lod_group().is_some() || !node.properties.is_empty()
}

impl LooseScene {
    fn of(path: String, model: &ModelResource) -> Self {
        // Only the engine can give copies ids of their own.
        let mut scratch = Scene::new();
        let mut stack = vec![model.begin_instantiation(&mut scratch).with_ids(&model.generate_ids()).finish()];
        let (graph, mut nodes) = (&scratch.graph, Vec::new());
        while let Some(handle) = stack.pop() {
            let (original, mut node) = (&graph[handle], graph.copy_single_node(handle));
            if let Some((mesh, original)) = node.cast_mut::<Mesh>().zip(original.cast::<Mesh>()) {
                let surfaces = mesh.surfaces_mut().iter_mut().zip(original.surfaces());
                surfaces.for_each(|(surface, original)| surface.bones = original.bones.clone());
            }
            nodes.push((node, handle, original.parent()));
            stack.extend(original.children().iter().rev());
        }
        Self { path, nodes }
    }

    /// Gives its root.
    fn add_to(self, graph: &mut Graph) -> Handle<Node> {
        let (mut copies, mut linked, mut root) = (NodeHandleMap::default(), Vec::new(), Handle::NONE);
        for (node, original, mut parent) in self.nodes {
            let needs_links = may_name_other_nodes(&node);
            let copy = graph.add_node(node);
            copies.insert(original, copy);
            copies.map(&mut parent);
            if parent.is_some() {
                graph.link_nodes(copy, parent)
            } else {
                root = copy
            }
            linked.extend(needs_links.then_some(copy));
        }
        let resources = [TypeId::of::<fyrox::asset::untyped::UntypedResource>()];
        linked.into_iter().for_each(|node| copies.remap_handles(&mut graph[node], &resources));
        graph[root].set_name(self.path);
        graph[root].set_enabled(false);
        graph.update_hierarchical_data_for_descendants(root);
        root
    }
}

/// The scenes of a level that is about to be staged.
pub(super) struct Copying {
    thread: Option<JoinHandle<Vec<LooseScene>>>,
    loose: Vec<LooseScene>,
    /// The root of each that is in the graph, where it is switched off.
    pub added: Vec<(String, Handle<Node>)>,
}

impl Copying {
    pub fn begin(scenes: Vec<(String, ModelResource)>) -> Self {
        let copy = || scenes.into_iter().map(|(path, model)| LooseScene::of(path, &model)).collect();
        Self { thread: Some(std::thread::spawn(copy)), loose: Vec::new(), added: Vec::new() }
    }

    /// Does a frame's share, and says whether that was all done before.
    pub fn advance(&mut self, graph: &mut Graph) -> bool {
        let copied = self.thread.take_if(|thread| thread.is_finished());
        self.loose.extend(copied.and_then(|thread| thread.join().ok()).into_iter().flatten());
        let (is_done, mut nodes) = (self.thread.is_none() && self.loose.is_empty(), 0);
        while let Some(scene) = self.loose.pop_if(|_| nodes < NODES_A_FRAME) {
            nodes += scene.nodes.len();
            self.added.push((scene.path.clone(), scene.add_to(graph)));
        }
        is_done
    }

    /// Removes those that were not used.
    pub fn discard(self, graph: &mut Graph) {
        self.added.into_iter().for_each(|(_, root)| graph.remove_node(root));
    }
}
