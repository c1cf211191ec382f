//! Reads ordinary Fyrox colliders as solids for the ground's rasteriser.

use crate::scripts::{ESCORTED_NODE, LEAF_NODE, Surveyor, TRIGGER_NODES, enabled_nodes};
use fyrox::{
    core::{
        algebra::{Matrix4, Point3, UnitQuaternion, Vector3},
        math::Matrix4Ext,
        pool::Handle,
    },
    graph::SceneGraph,
    scene::{
        collider::{Collider, ColliderShape, GeometrySource},
        mesh::{
            Mesh,
            buffer::{VertexAttributeUsage, VertexReadTrait},
        },
        node::Node,
        rigidbody::RigidBody,
    },
};
use remnant_rules::level::{CELL, Solid};

/// Anything thinner is widened to this, or it could slip between the cells' centres and block nothing.
const MIN_WIDTH: f32 = CELL * 1.5;

/// Every node that moves in play, or comes only later. The ground cannot follow them.
fn passing_nodes(level: &Surveyor) -> Vec<Handle<Node>> {
    let (graph, logic) = (level.graph, level.logic);
    let owners = [(&logic.gates, LEAF_NODE), (&logic.goals, ESCORTED_NODE), (&logic.triggers, TRIGGER_NODES[1])];
    let tops = owners.into_iter().flat_map(|(owners, name)| {
        owners.iter().flat_map(|&owner| graph[owner].children()).filter(move |&&child| graph[child].name() == name)
    });
    tops.flat_map(|&top| enabled_nodes(graph, top)).collect()
}

pub(super) fn solids(level: &mut Surveyor, root: Handle<Node>) -> Vec<Solid> {
    let (graph, mut solids) = (level.graph, Vec::new());
    let passing = passing_nodes(level);
    for node in enabled_nodes(graph, root) {
        let is_ground = |collider: &&Collider| !collider.is_sensor() && !passing.contains(&node);
        let Some(collider) = graph[node].cast::<Collider>().filter(is_ground) else { continue };
        if graph.try_get_node(collider.parent()).is_ok_and(|parent| parent.cast::<RigidBody>().is_none()) {
            level.report(node, "the engine ignores a collider whose parent is not a rigid body", "put it under one");
            continue;
        }
        let placed = level.transform(node);
        let scale = Vector3::new(placed.side().norm(), placed.up().norm(), placed.look().norm());
        let primitive = |solid: Solid| vec![transformed(solid, &placed)];
        // Pieces are scaled along with their models, so the scale counts here, though the engine's physics ignores it.
        let wide = |width: f32, scale: f32| width.max(MIN_WIDTH / scale.max(0.01));
        let column = |radius: f32, height: f32| cylinder(wide(radius * 2.0, scale.x) * 0.5, height);
        solids.extend(match collider.shape() {
            ColliderShape::Cuboid(shape) => {
                let size = shape.half_extents * 2.0;
                primitive(Solid::cuboid([0.0; 3], [wide(size.x, scale.x), size.y, wide(size.z, scale.z)]))
            }
            ColliderShape::Cylinder(shape) => primitive(column(shape.radius, shape.half_height * 2.0)),
            ColliderShape::Cone(shape) => primitive(column(shape.radius, shape.half_height * 2.0)),
            ColliderShape::Ball(shape) => primitive(column(shape.radius, shape.radius * 2.0)),
            ColliderShape::Capsule(shape) => {
                let axis = shape.end - shape.begin;
                let turn = UnitQuaternion::rotation_between(&Vector3::y(), &axis).unwrap_or_default();
                let along = Matrix4::new_translation(&(shape.begin + axis * 0.5)) * turn.to_homogeneous();
                primitive(transformed(column(shape.radius, axis.norm() + shape.radius * 2.0), &along))
            }
            ColliderShape::Trimesh(shape) => meshes(level, node, &shape.sources),
            ColliderShape::Polyhedron(shape) => meshes(level, node, &[shape.geometry_source]),
            ColliderShape::Segment(_) | ColliderShape::Triangle(_) | ColliderShape::Heightfield(_) => {
                level.report(node, "ground cannot be read from this shape", "use a cuboid, cylinder or triangle mesh");
                continue;
            }
        });
    }
    solids
}

fn cylinder(radius: f32, height: f32) -> Solid {
    let corner =
        |side: u8| remnant_rules::math::Vec2::from_angle(f32::from(side) * std::f32::consts::TAU / 12.0) * radius;
    Solid::prism(&(0..12).map(corner).map(|at| (at.x, at.z)).collect::<Vec<_>>(), height)
}

fn transformed(solid: Solid, matrix: &Matrix4<f32>) -> Solid {
    solid.mapped(|point| matrix.transform_point(&Point3::from(point)).into())
}

fn meshes(level: &mut Surveyor, collider: Handle<Node>, sources: &[GeometrySource]) -> Vec<Solid> {
    let graph = level.graph;
    let meshes =
        sources.iter().filter_map(|source| Some((source.0, graph.try_get_node(source.0).ok()?.cast::<Mesh>()?)));
    let solids: Vec<_> = meshes.map(|(node, mesh)| transformed(triangles(mesh), &level.transform(node))).collect();
    if solids.is_empty() {
        level.report(collider, "the collider's shape names no mesh", "set its geometry source to a mesh node");
    }
    solids
}

fn triangles(mesh: &Mesh) -> Solid {
    let mut triangles = Vec::new();
    for surface in mesh.surfaces().iter().filter(|surface| surface.data_ref().is_ok()) {
        let data = surface.data_ref().data_ref();
        let corner = |index: u32| -> Option<[f32; 3]> {
            Some(data.vertex_buffer.get(index as usize)?.read_3_f32(VertexAttributeUsage::Position).ok()?.into())
        };
        triangles.extend(
            data.geometry_buffer.iter().filter_map(|it| Some([corner(it[0])?, corner(it[1])?, corner(it[2])?])),
        );
    }
    Solid { triangles, is_mesh: true }
}
