//! Finds the file that a node is made from and that did not load. The engine loads its scene all the same.

use fyrox::{
    asset::untyped::UntypedResource,
    graph::SceneGraph,
    material::MaterialResourceBinding,
    scene::{
        mesh::{Mesh, surface::Surface},
        node::Node,
    },
};

pub(super) fn lost_file(node: &Node) -> Option<UntypedResource> {
    let lost_texture = |binding: &MaterialResourceBinding| match binding {
        MaterialResourceBinding::Texture(it) => {
            it.value.clone().filter(|it| it.is_failed_to_load()).map(|it| it.into_untyped())
        }
        MaterialResourceBinding::PropertyGroup(_) => None,
    };
    let spoilt = |surface: &Surface| match (surface.data_ref(), surface.material()) {
        (data, _) if !data.is_ok() => Some(data.clone().into_untyped()),
        (_, material) if !material.is_ok() => Some(material.clone().into_untyped()),
        (_, material) => material.data_ref().bindings().values().find_map(lost_texture),
    };
    lost_original(node).or_else(|| node.cast::<Mesh>()?.surfaces().iter().find_map(spoilt))
}

/// Follows a node through each prefab that it is an instance of, down to the model.
fn lost_original(node: &Node) -> Option<UntypedResource> {
    let file = node.resource()?;
    if !file.is_ok() {
        return Some(file.into_untyped());
    }
    lost_original(file.data_ref().get_scene().graph.try_get_node(node.original_handle_in_resource()).ok()?)
}
