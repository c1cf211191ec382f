//! Reads what the game draws from one of the engine's materials.

use crate::data::{FINISH, GLOW_IS_A_MASK};
use fyrox::{
    core::{
        algebra::{Vector3, Vector4},
        color::Color,
        sstorage::ImmutableString,
    },
    material::MaterialResource,
    resource::texture::TextureResource,
};
use std::sync::LazyLock;

/// The parts of a stock or imported material that the game draws.
#[derive(Clone, Debug)]
pub(crate) struct Paint {
    pub picture: Option<TextureResource>,
    pub glow: Option<TextureResource>,
    /// Red, green, blue, and the strength of `glow`.
    pub tint: [f32; 4],
    /// `None` for one that is opaque, one-sided and smooth, which a cheaper shader draws.
    pub finish: Option<Finish>,
}

#[derive(Clone, Debug)]
pub(crate) struct Finish {
    /// The alpha below which it is cut out.
    cutoff: f32,
    opacity: f32,
    pub blends: bool,
    pub has_two_sides: bool,
    /// A normal map, and its depth.
    pub bumps: Option<(TextureResource, f32)>,
    /// Red, green, blue, and 1 if they multiply the base colour.
    emission: [f32; 4],
}

static NAMES: LazyLock<[ImmutableString; 9]> = LazyLock::new(|| {
    let (textures, others) =
        (["diffuseTexture", "emissionTexture", "normalTexture"], ["diffuseColor", "emissionStrength"]);
    let all = [&textures[..], &["properties"], &others, &[FINISH, GLOW_IS_A_MASK, "metallicFactor"]].concat();
    std::array::from_fn(|index| ImmutableString::new(all[index]))
});

impl Paint {
    pub fn of(material: &MaterialResource) -> Self {
        let [picture, glow, bumps, properties, colour, strength, finish, is_a_mask, metal] = NAMES.clone();
        let material = material.data_ref();
        let Some(material) = material.as_loaded_ref() else {
            return Self { picture: None, glow: None, tint: [1.0, 1.0, 1.0, 0.0], finish: None };
        };
        let (picture, glow, bumps) = (material.texture(picture), material.texture(glow), material.texture(bumps));
        let property = |name| material.property_group_ref(properties.clone())?.property_ref(name);
        let colour = property(colour).and_then(|colour| colour.as_color()).unwrap_or(Color::WHITE).as_frgba();
        let strength = property(strength).and_then(|strength| strength.as_vector3()).unwrap_or(Vector3::repeat(1.0));
        let is_a_mask = property(is_a_mask).and_then(|it| it.as_bool()).unwrap_or(true);
        let emission = if glow.is_some() || !is_a_mask { strength } else { Vector3::zeros() };
        // Only an imported material has a metallic factor. One of the engine's own cuts out by its alpha.
        let usual = if property(metal).is_some() {
            Vector4::zeros()
        } else {
            Vector4::new(0.5, 0.0, 0.0, bumps.is_some().into())
        };
        let written = property(finish).and_then(|it| it.as_vector4()).unwrap_or(usual);
        let is_plain =
            written == Vector4::zeros() && (emission.max() == 0.0 || is_a_mask && emission.min() == emission.max());
        let finish = (!is_plain).then(|| Finish {
            cutoff: written.x,
            opacity: colour.w,
            blends: written.y > 0.0,
            has_two_sides: written.z > 0.0,
            bumps: bumps.map(|texture| (texture, written.w)),
            emission: emission.push(is_a_mask.into()).into(),
        });
        Self { tint: colour.xyz().push(emission.max()).into(), picture, glow, finish }
    }

    pub fn emission(&self) -> Vector3<f32> {
        self.finish.as_ref().map_or(Vector3::repeat(self.tint[3]), |it| Vector3::from_column_slice(&it.emission[..3]))
    }
}

impl Finish {
    /// The shaders' `finish` block.
    pub fn uniforms(&self) -> [[f32; 4]; 2] {
        [self.emission, [self.cutoff, self.opacity, self.blends.into(), self.bumps.as_ref().map_or(0.0, |it| it.1)]]
    }
}
