//! The glowing mesh that several scripts drive: a portal's swirl, a hold's ring, a spawner's sigil.

use super::board::ScriptFrame;
use crate::colours::glow_tint;
use fyrox::{
    core::{
        algebra::{UnitQuaternion, Vector3},
        color::Color,
        pool::Handle,
    },
    graph::{SceneGraph, SceneGraphNode},
    material::{MaterialResource, MaterialResourceExtension},
    scene::{light::BaseLight, mesh::Mesh, node::Node},
};

/// For unlit, see-through meshes.
pub const GLOW_SHADER: &str = "shaders/glow.shader";
/// The name of that mesh, somewhere under the script's node. It is optional; lights under it take its colour.
pub const GLOW_NODE: &str = "Glow";

#[derive(Clone, Debug, Default)]
pub(super) struct Glow {
    /// `None` until it has been looked for.
    found: Option<Option<GlowMesh>>,
}

#[derive(Clone, Debug)]
struct GlowMesh {
    node: Handle<Node>,
    material: MaterialResource,
    rest: UnitQuaternion<f32>,
}

/// How a glow looks in one frame.
pub(super) struct GlowState {
    pub colour: Color,
    /// At 0 it is hidden.
    pub strength: f32,
    /// How much of what is behind it is covered, from 0 to 1.
    pub cover: f32,
    pub spin: f32,
    /// `None` keeps the authored size.
    pub width: Option<f32>,
}

impl GlowMesh {
    fn find(frame: &mut ScriptFrame) -> Option<Self> {
        let node = frame.scene.graph.find_by_name(frame.node, GLOW_NODE)?.0;
        let mesh = frame.scene.graph[node].cast_mut::<Mesh>()?;
        let rest = **mesh.local_transform().rotation();
        // Instances of a prefab share its material, and each needs a colour of its own.
        let surface = mesh.surfaces_mut().first_mut()?;
        let material = surface.material().deep_copy_as_embedded();
        surface.set_material(material.clone());
        Some(Self { node, material, rest })
    }
}

impl Glow {
    pub fn show(&mut self, frame: &mut ScriptFrame, look: GlowState) {
        let Some(parts) = self.found.get_or_insert_with(|| GlowMesh::find(frame)) else { return };
        let Ok(node) = frame.scene.graph.try_get_node_mut(parts.node) else { return };
        if node.visibility() != (look.strength > 0.0) {
            node.set_visibility(look.strength > 0.0);
        }
        if look.strength <= 0.0 {
            return;
        }
        parts.material.data_ref().set_property("tint", glow_tint(look.colour, look.strength, look.cover));
        let transform = node.local_transform_mut();
        transform.set_rotation(parts.rest * UnitQuaternion::from_axis_angle(&Vector3::z_axis(), look.spin));
        if let Some(width) = look.width {
            transform.set_scale(Vector3::new(width, width, 1.0));
        }
        for child in node.children().to_vec() {
            if let Some(light) = frame.scene.graph[child].component_mut::<BaseLight>() {
                light.set_color(look.colour);
            }
        }
    }
}
