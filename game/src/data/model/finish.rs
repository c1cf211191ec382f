//! Puts back what the engine's importer drops: how a material is blended and culled, vertex colours and tiling.

use super::glb::{Glb, list};
use crate::Failure;
use fyrox::{
    core::{
        algebra::{Rotation2, Vector2, Vector4},
        color::Color,
    },
    material::Material,
    resource::{model::Model, texture::TexturePixelKind},
    scene::mesh::{
        Mesh,
        buffer::{
            VertexAttributeDataType, VertexAttributeDescriptor, VertexAttributeUsage, VertexReadTrait, VertexWriteTrait,
        },
        surface::SurfaceData,
    },
};
use gltf::material::AlphaMode;
use serde_json::Value;

/// A material's property: the alpha below which it is cut out, whether it blends, whether it has two sides, and how
/// deep its normal map is.
pub(crate) const FINISH: &str = "finish";
/// A material's property, which is false where its emission is a colour of its own.
pub(crate) const GLOW_IS_A_MASK: &str = "glowIsAMask";
pub(super) const TILING: &str = "KHR_texture_transform";

impl Glb {
    /// For a model of the game's own sort, whose emissive texture is a mask.
    pub(super) fn needs_finishing(&self) -> bool {
        let is_plain = |material: &Value| {
            let colour = &material["pbrMetallicRoughness"];
            let extras =
                [&colour["baseColorFactor"], &colour["baseColorTexture"]["extensions"], &material["normalTexture"]];
            extras.iter().all(|it| it.is_null())
                && material["alphaMode"].as_str().is_none_or(|mode| mode == "OPAQUE")
                && material["doubleSided"] != true
                && material["emissiveFactor"].is_null() == material["emissiveTexture"].is_null()
        };
        let has_colours = self.primitives().any(|(_, primitive)| !primitive["attributes"]["COLOR_0"].is_null());
        has_colours || !list(&self.document["materials"]).iter().all(is_plain)
    }
}

/// `bytes` are the repaired file that `model` was imported from, in which each node has a name of its own.
pub(super) fn finish(model: &Model, bytes: &[u8]) -> Result<(), Failure> {
    let file = gltf::Gltf::from_slice(bytes).map_err(|error| Failure::of("it is damaged", error))?;
    let (written, graph) = (Glb::parse(bytes)?.document, &model.get_scene().graph);
    for node in file.nodes() {
        let imported = graph.linear_iter().filter(|it| Some(it.name()) == node.name()).find_map(|it| it.cast::<Mesh>());
        let Some((mesh, imported)) = node.mesh().zip(imported) else { continue };
        let primitives = mesh.primitives().filter(|it| it.mode() == gltf::mesh::Mode::Triangles);
        for (primitive, surface) in primitives.zip(imported.surfaces()) {
            let (material, data) = (primitive.material(), surface.data());
            finish_material(&material, &mut surface.material().data_ref());
            if let Some(colours) = primitive.reader(|_| file.blob.as_deref()).read_colors(0) {
                add_colours(&mut data.data_ref(), colours.into_rgba_f32());
            }
            let colour =
                &written["materials"][material.index().unwrap_or(0)]["pbrMetallicRoughness"]["baseColorTexture"];
            colour["extensions"].get(TILING).into_iter().for_each(|tiling| tile(&mut data.data_ref(), tiling));
        }
    }
    Ok(())
}

fn finish_material(written: &gltf::Material, material: &mut Material) {
    let (cutoff, blends) = match written.alpha_mode() {
        AlphaMode::Opaque => (0.0, false),
        AlphaMode::Mask => (written.alpha_cutoff().unwrap_or(0.5), false),
        AlphaMode::Blend => (0.0, true),
    };
    let depth = written.normal_texture().map_or(0.0, |it| it.scale());
    material.set_property(FINISH, Vector4::new(cutoff, blends.into(), written.double_sided().into(), depth));
    // glTF's factor is linear, and the engine takes it for sRGB.
    let [red, green, blue, alpha] = written.pbr_metallic_roughness().base_color_factor();
    let factor = Color::from(Vector4::new(red, green, blue, 1.0).map(|part| part.clamp(0.0, 1.0).powf(1.0 / 2.2)));
    material.set_property("diffuseColor", Color { a: (alpha * 255.0) as u8, ..factor });
    let is_grey = material.texture("emissionTexture").is_some_and(|texture| {
        let texture = texture.data_ref();
        match texture.pixel_kind() {
            TexturePixelKind::RGB8 => texture.data().as_chunks().0.iter().all(|[r, g, b]| r == g && g == b),
            TexturePixelKind::RGBA8 => texture.data().as_chunks().0.iter().all(|[r, g, b, _]| r == g && g == b),
            _ => true,
        }
    });
    material.set_property(GLOW_IS_A_MASK, is_grey && written.emissive_factor() == [1.0; 3]);
}

/// They are stored as what they take away, since a mesh with none reads as zeros.
fn add_colours(surface: &mut SurfaceData, colours: impl Iterator<Item = [f32; 4]>) {
    let (usage, mut vertices) = (VertexAttributeUsage::Color, surface.vertex_buffer.modify());
    let data_type = VertexAttributeDataType::F32;
    let attribute =
        VertexAttributeDescriptor { usage, data_type, size: 4, divisor: 0, shader_location: 11, normalized: false };
    if vertices.add_attribute(attribute, [0.0_f32; 4]).is_ok() {
        for (mut vertex, [red, green, blue, alpha]) in vertices.iter_mut().zip(colours) {
            _ = vertex.write_4_f32(usage, Vector4::new(1.0 - red, 1.0 - green, 1.0 - blue, alpha));
        }
    }
}

fn tile(surface: &mut SurfaceData, tiling: &Value) {
    let number = |value: &Value, usual: f32| value.as_f64().map_or(usual, |it| it as f32);
    let pair = |name: &str, usual| Vector2::new(number(&tiling[name][0], usual), number(&tiling[name][1], usual));
    let (scale, turn, offset) =
        (pair("scale", 1.0), Rotation2::new(-number(&tiling["rotation"], 0.0)), pair("offset", 0.0));
    for mut vertex in surface.vertex_buffer.modify().iter_mut() {
        if let Ok(place) = vertex.read_2_f32(VertexAttributeUsage::TexCoord0) {
            _ = vertex.write_2_f32(VertexAttributeUsage::TexCoord0, turn * place.component_mul(&scale) + offset);
        }
    }
}
