//! One scene node that draws all of a level's marks and effects, in one batch for each picture.
//!
//! The engine's own sprites cache a buffer for every view depth that they are seen at, and never free it.

use super::camera::screen_axes;
use crate::{Failure, stage::Library};
use fyrox::{
    core::{
        algebra::{Point3, Vector2, Vector3, Vector4},
        math::{TriangleDefinition, aabb::AxisAlignedBoundingBox},
        reflect::prelude::*,
        type_traits::prelude::*,
        visitor::prelude::*,
    },
    material::{Material, MaterialResource},
    renderer::{bundle::RenderContext, is_shadow_pass},
    scene::{
        base::{Base, BaseBuilder},
        mesh::{
            RenderPath,
            buffer::{VertexAttributeDataType, VertexAttributeDescriptor, VertexAttributeUsage},
        },
        node::{Node, NodeTrait, RdcControlFlow},
    },
};
use strum::{EnumCount, IntoEnumIterator};
use strum_macros::{EnumCount, EnumIter, IntoStaticStr};

pub const GLOW_SHADER: &str = "shaders/glow.shader";
/// Marks on the floor are raised this far, to clear its rivets and flagstones.
const FLOOR_CLEARANCE: f32 = 0.09;
const DISC_SIDES: usize = 32;

/// The files in `art/effects`, in the order that they are drawn.
#[derive(Clone, Copy, Debug, PartialEq, EnumCount, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(super) enum Picture {
    /// No picture: a flat colour.
    Plain,
    Sigil,
    Shock,
    Smoke,
    Slash,
    Bolt,
    Beam,
    Glow,
    Spark,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Materials(Vec<MaterialResource>);

impl Materials {
    pub fn load(library: &mut Library) -> Result<Self, Failure> {
        let load = |picture: Picture| {
            let mut material = Material::from_shader(library.load(GLOW_SHADER)?);
            material.set_property("useVertexColour", true);
            if picture != Picture::Plain {
                material
                    .bind("diffuseTexture", library.texture(&format!("art/effects/{}.png", <&str>::from(picture)))?);
            }
            Ok(MaterialResource::new_embedded(material))
        };
        Picture::iter().map(load).collect::<Result<_, _>>().map(Self)
    }
}

#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider)]
#[reflect(derived_type = "Node")]
pub struct Sprites {
    base: Base,
    #[visit(skip)]
    #[reflect(hidden)]
    materials: Materials,
    #[visit(skip)]
    #[reflect(hidden)]
    quads: [Vec<Quad>; Picture::COUNT],
}

/// Corners run clockwise from the picture's top left, in the level's coordinates.
#[derive(Clone, Copy, Debug)]
struct Quad {
    corners: [Vector3<f32>; 4],
    tint: Vector4<f32>,
}

const fn attribute(usage: VertexAttributeUsage, size: u8, shader_location: u8) -> VertexAttributeDescriptor {
    let data_type = VertexAttributeDataType::F32;
    VertexAttributeDescriptor { usage, data_type, size, divisor: 0, shader_location, normalized: false }
}

const LAYOUT: [VertexAttributeDescriptor; 3] = [
    attribute(VertexAttributeUsage::Position, 3, 0),
    attribute(VertexAttributeUsage::TexCoord0, 2, 1),
    attribute(VertexAttributeUsage::Color, 4, 2),
];

impl Sprites {
    pub(super) fn new(name: &str, materials: &Materials) -> Self {
        Self { base: BaseBuilder::new().with_name(name).build_base(), materials: materials.clone(), ..Self::default() }
    }

    /// How many quads it is drawing.
    pub fn count(&self) -> usize {
        self.quads.iter().map(Vec::len).sum()
    }

    pub(super) fn clear(&mut self) {
        self.quads.iter_mut().for_each(Vec::clear);
    }

    /// `right` and `up` reach from the centre to the edges.
    fn quad(
        &mut self,
        picture: Picture,
        centre: Vector3<f32>,
        right: Vector3<f32>,
        up: Vector3<f32>,
        tint: Vector4<f32>,
    ) {
        let corners = [centre - right + up, centre + right + up, centre + right - up, centre - right - up];
        self.quads[picture as usize].push(Quad { corners, tint });
    }

    /// Facing the camera.
    pub(super) fn billboard(&mut self, picture: Picture, centre: Vector3<f32>, half: Vector2<f32>, tint: Vector4<f32>) {
        let (right, up) = screen_axes();
        self.quad(picture, centre, right * half.x, up * half.y, tint);
    }

    /// Lying flat, with the picture's top toward `angle`. `half` is across, then along.
    pub(super) fn flat(
        &mut self,
        picture: Picture,
        centre: Vector3<f32>,
        half: Vector2<f32>,
        angle: f32,
        tint: Vector4<f32>,
    ) {
        let (up, right) = (Vector3::new(angle.sin(), 0.0, angle.cos()), Vector3::new(-angle.cos(), 0.0, angle.sin()));
        self.quad(picture, centre + Vector3::y() * FLOOR_CLEARANCE, right * half.x, up * half.y, tint);
    }

    /// Standing on a point. `size` is its width and height.
    pub(super) fn beam(&mut self, foot: Vector3<f32>, size: Vector2<f32>, tint: Vector4<f32>) {
        let up = Vector3::y() * size.y * 0.5;
        self.quad(Picture::Beam, foot + up, screen_axes().0 * size.x * 0.5, up, tint);
    }

    /// A flat band between two radii. From 0, it is a disc.
    pub(super) fn band(&mut self, centre: Vector3<f32>, radii: [f32; 2], tint: Vector4<f32>) {
        let point = |side: usize, radius: f32| {
            let angle = side as f32 * std::f32::consts::TAU / DISC_SIDES as f32;
            centre + Vector3::new(angle.sin() * radius, FLOOR_CLEARANCE, angle.cos() * radius)
        };
        self.quads[Picture::Plain as usize].extend((0..DISC_SIDES).map(|side| Quad {
            corners: [
                point(side, radii[1]),
                point(side + 1, radii[1]),
                point(side + 1, radii[0]),
                point(side, radii[0]),
            ],
            tint,
        }));
    }
}

impl std::ops::Deref for Sprites {
    type Target = Base;
    fn deref(&self) -> &Base {
        &self.base
    }
}

impl std::ops::DerefMut for Sprites {
    fn deref_mut(&mut self) -> &mut Base {
        &mut self.base
    }
}

impl NodeTrait for Sprites {
    fn local_bounding_box(&self) -> AxisAlignedBoundingBox {
        self.base.local_bounding_box()
    }

    fn world_bounding_box(&self) -> AxisAlignedBoundingBox {
        self.base.world_bounding_box()
    }

    fn id(&self) -> Uuid {
        uuid!("0b0f6f4e-52a3-4c67-9a58-3d1f0c7e9b12")
    }

    fn collect_render_data(&self, context: &mut RenderContext) -> RdcControlFlow {
        if is_shadow_pass(context.render_pass_name) || !self.global_visibility() {
            return RdcControlFlow::Continue;
        }
        let level = self.global_transform();
        for (picture, (quads, material)) in
            self.quads.iter().zip(&self.materials.0).enumerate().filter(|(_, it)| !it.0.is_empty())
        {
            // A fixed order, after everything else, is what keeps the engine's buffer cache from growing.
            let order = u64::MAX - (Picture::COUNT - picture) as u64;
            let (cache, node) = (&mut *context.dynamic_surface_cache, self.handle());
            context.storage.push_triangles(
                cache,
                &LAYOUT,
                material,
                RenderPath::Forward,
                order,
                node,
                &mut |mut vertices, mut triangles| {
                    for Quad { corners, tint } in quads {
                        let first = vertices.vertex_count();
                        for (corner, [u, v]) in corners.iter().zip([[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]]) {
                            let at = level.transform_point(&Point3::from(*corner));
                            let vertex = [at.x, at.y, at.z, u, v, tint.x, tint.y, tint.z, tint.w].map(f32::to_ne_bytes);
                            vertices.push_vertex_raw(vertex.as_flattened()).expect("a vertex matches the layout");
                        }
                        let halves =
                            [[0, 1, 2], [0, 2, 3]].map(|half| TriangleDefinition(half.map(|corner| first + corner)));
                        triangles.push_triangles(&halves);
                    }
                },
            );
        }
        RdcControlFlow::Continue
    }
}
