//! Everything of one mesh and one material, which is drawn in one call.

use crate::render::figures::PoseTable;
use fyrox::{
    core::{algebra::Matrix4, sstorage::ImmutableString},
    material::MaterialResource,
    resource::texture::TextureResource,
    scene::mesh::surface::SurfaceResource,
};
use std::sync::{Arc, LazyLock};

/// The width of a texture of bones.
pub(crate) const BONES_A_ROW: usize = 256;

/// As `solid.vert` reads it: three rows of a transform; two poses' first bones, the second's weight and how far it
/// is cut away; a tint and a strength of emission; a glow and how far it has burnt away.
pub(crate) type Instance = [f32; 24];

#[derive(Clone)]
pub(crate) enum Bones {
    None,
    /// Posed by the engine, and listed in the draw_list.
    Animated,
    Table(Arc<PoseTable>),
}

/// The parts of a stock or imported material that the game draws.
#[derive(Clone, Debug)]
pub(crate) struct Paint {
    pub picture: Option<TextureResource>,
    pub glow: Option<TextureResource>,
    /// Red, green, blue, and the strength of `glow`.
    pub tint: [f32; 4],
}

#[derive(Clone)]
pub(crate) struct Batch {
    pub surface: SurfaceResource,
    pub paint: Paint,
    pub bones: Bones,
    pub is_cut: bool,
    pub instances: Vec<Instance>,
}

static NAMES: LazyLock<[ImmutableString; 5]> = LazyLock::new(|| {
    ["diffuseTexture", "emissionTexture", "properties", "diffuseColor", "emissionStrength"].map(ImmutableString::new)
});

impl Paint {
    pub fn of(material: &MaterialResource) -> Self {
        let [picture, glow, properties, colour, strength] = NAMES.clone();
        let material = material.data_ref();
        let Some(material) = material.as_loaded_ref() else {
            return Self { picture: None, glow: None, tint: [1.0, 1.0, 1.0, 0.0] };
        };
        let (picture, glow) = (material.texture(picture), material.texture(glow));
        let property = |name| material.property_group_ref(properties.clone())?.property_ref(name);
        let colour = property(colour).and_then(|colour| colour.as_color()).unwrap_or(fyrox::core::color::Color::WHITE);
        let strength = property(strength).and_then(|strength| strength.as_vector3()).map_or(1.0, |it| it.max());
        let [red, green, blue] = [colour.r, colour.g, colour.b].map(|part| f32::from(part) / 255.0);
        Self { tint: [red, green, blue, if glow.is_some() { strength } else { 0.0 }], picture, glow }
    }
}

/// The top three rows of a transform, moved so that `origin` is at zero.
pub(crate) fn rows(transform: &Matrix4<f32>, [left, down, back]: [f32; 3]) -> [f32; 12] {
    let [x, y, z, at] = transform.data.0;
    [x[0], y[0], z[0], at[0] - left, x[1], y[1], z[1], at[1] - down, x[2], y[2], z[2], at[2] - back]
}

pub(crate) fn instance(rows: [f32; 12], pose: [f32; 4], tint: [f32; 4], glow: [f32; 4]) -> Instance {
    let mut instance = [0.0; 24];
    instance[..12].copy_from_slice(&rows);
    instance[12..16].copy_from_slice(&pose);
    instance[16..20].copy_from_slice(&tint);
    instance[20..].copy_from_slice(&glow);
    instance
}

impl Batch {
    pub fn triangles(&self) -> usize {
        self.surface.data_ref().geometry_buffer.len() * self.instances.len()
    }
}
