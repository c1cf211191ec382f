//! Makes any model floor or wall, by giving it the collider that the survey reads ground from.

use super::{Edit, Level};
use fyrox::{
    core::{algebra::Matrix4, math::aabb::AxisAlignedBoundingBox, pool::Handle},
    graph::SceneGraph,
    scene::{
        base::BaseBuilder,
        collider::{ColliderBuilder, ColliderShape, GeometrySource},
        graph::Graph,
        node::Node,
        rigidbody::{RigidBody, RigidBodyBuilder, RigidBodyType},
        transform::TransformBuilder,
    },
};
use fyroxed_base::Editor;
use remnant_game::{Failure, scripts::GLOW_NODE};

/// A wall is at least this tall, in metres, so that even a low model cannot be stepped onto.
const LEAST_WALL: f32 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// Walked on, following its triangles, so that ramps and stairs work.
    Floor,
    /// Blocks the whole box round it.
    Wall,
}

impl Role {
    pub fn name(self) -> &'static str {
        match self {
            Self::Floor => "Floor",
            Self::Wall => "Wall",
        }
    }
}

/// Each mesh under a node, with its transform into that node's space.
fn meshes(graph: &Graph, root: Handle<Node>) -> Vec<(Handle<Node>, Matrix4<f32>)> {
    let (mut found, mut stack) = (Vec::new(), vec![(root, Matrix4::identity())]);
    while let Some((node, matrix)) = stack.pop() {
        if graph[node].is_mesh() && graph[node].name() != GLOW_NODE {
            found.push((node, matrix));
        }
        stack.extend(graph[node].children().iter().map(|&it| (it, matrix * graph[it].local_transform().matrix())));
    }
    found
}

/// The box round a node's meshes, in its own space.
pub(super) fn bounds_of(graph: &Graph, root: Handle<Node>) -> AxisAlignedBoundingBox {
    let boxes =
        meshes(graph, root).into_iter().map(|(mesh, matrix)| graph[mesh].local_bounding_box().transform(&matrix));
    let joined = boxes.reduce(|mut all, one| {
        all.add_box(one);
        all
    });
    joined.unwrap_or(AxisAlignedBoundingBox::collapsed())
}

/// A static body to put under the model. `None` if the model has no mesh.
pub(super) fn body_for(graph: &mut Graph, model: Handle<Node>, role: Role) -> Option<Handle<Node>> {
    let sources: Vec<_> = meshes(graph, model).into_iter().map(|(mesh, _)| GeometrySource(mesh)).collect();
    if sources.is_empty() {
        return None;
    }
    let mut bounds = bounds_of(graph, model);
    bounds.max.y =
        bounds.max.y.max(bounds.min.y + LEAST_WALL / graph[model].local_transform().scale().y.abs().max(0.01));
    let (half, centred) = (bounds.half_extents(), TransformBuilder::new().with_local_position(bounds.center()));
    let (shape, transform) = match role {
        Role::Floor => (ColliderShape::trimesh(sources), TransformBuilder::new()),
        Role::Wall => (ColliderShape::cuboid(half.x, half.y, half.z), centred),
    };
    let collider = BaseBuilder::new().with_name("Collider").with_local_transform(transform.build());
    let collider = ColliderBuilder::new(collider).with_shape(shape).build(graph);
    let body = RigidBodyBuilder::new(BaseBuilder::new().with_name(role.name()).with_child(collider));
    Some(body.with_body_type(RigidBodyType::Static).build(graph).to_base())
}

/// Gives each selected model this role, in place of any that it was given before.
pub fn make_solid(role: Role, editor: &mut Editor) -> Result<String, Failure> {
    let mut level = Level::open(editor).ok_or(super::no_scene())?;
    let (mut edit, mut models) = (Edit::default(), Vec::new());
    for &selected in &level.selected {
        // A click in the scene selects a mesh inside the model.
        let graph = &level.scene.graph;
        let model = graph.find_up(selected, &mut |node| node.is_resource_instance_root()).map_or(selected, |it| it.0);
        if model != level.root && !models.contains(&model) {
            models.push(model);
        }
    }
    let mut made = 0;
    for &model in &models {
        let graph = &mut level.scene.graph;
        let was_made = |node: &Node| {
            node.cast::<RigidBody>().is_some()
                && [Role::Floor, Role::Wall].iter().any(|role| role.name() == node.name())
        };
        let old: Vec<_> = graph[model].children().iter().copied().filter(|&child| was_made(&graph[child])).collect();
        if let Some(body) = body_for(graph, model, role) {
            old.into_iter().for_each(|old| edit.remove(old));
            edit.add(&mut level, body, model);
            made += 1;
        }
    }
    if made == 0 {
        return Err(Failure("Select a model first: nothing that is selected has a mesh.".into()));
    }
    let name = role.name().to_lowercase();
    edit.commit(&format!("Make {name}"), &mut level);
    Ok(format!("Models made {name}: {made}."))
}
