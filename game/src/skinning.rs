//! The one form of vertex that figures are merged in, whatever their files held.

use crate::Failure;
use fyrox::{
    core::math::TriangleDefinition,
    scene::mesh::{
        buffer::{
            TriangleBuffer, VertexAttributeDataType, VertexAttributeDescriptor, VertexAttributeUsage as Usage,
            VertexBuffer, VertexReadTrait, VertexTrait,
        },
        surface::{Surface, SurfaceData, SurfaceResource},
    },
};

#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(crate) struct SkinnedVertex {
    pub position: [f32; 3],
    place: [f32; 2],
    pub normal: [f32; 3],
    tangent: [f32; 4],
    weights: [f32; 4],
    bones: [u8; 4],
    pub colour: [f32; 4],
}

impl VertexTrait for SkinnedVertex {
    fn layout() -> &'static [VertexAttributeDescriptor] {
        const fn attribute(usage: Usage, size: u8, shader_location: u8) -> VertexAttributeDescriptor {
            let is_byte = matches!(usage, Usage::BoneIndices);
            let data_type = if is_byte { VertexAttributeDataType::U8 } else { VertexAttributeDataType::F32 };
            VertexAttributeDescriptor { usage, data_type, size, divisor: 0, shader_location, normalized: false }
        }
        &const {
            [
                attribute(Usage::Position, 3, 0),
                attribute(Usage::TexCoord0, 2, 1),
                attribute(Usage::Normal, 3, 2),
                attribute(Usage::Tangent, 4, 3),
                attribute(Usage::BoneWeight, 4, 4),
                attribute(Usage::BoneIndices, 4, 5),
                attribute(Usage::Color, 4, 11),
            ]
        }
    }
}

/// Several surfaces as one.
#[derive(Default)]
pub(crate) struct Merged {
    vertices: Vec<SkinnedVertex>,
    triangles: Vec<TriangleDefinition>,
}

impl Merged {
    /// `own` has the new number of each of its bones, or one number if it has none. Gives what was added.
    pub fn add(&mut self, surface: &Surface, own: &[u8]) -> (&mut [SkinnedVertex], &mut [TriangleDefinition]) {
        let (first, data) = ((self.vertices.len(), self.triangles.len()), surface.data());
        let data = data.data_ref();
        let vertices = data.vertex_buffer.iter().map(|vertex| {
            let weights =
                vertex.read_4_f32(Usage::BoneWeight).ok().filter(|it| !surface.bones().is_empty() && it.sum() > 0.0);
            let bones: [u8; 4] = weights.and(vertex.read_4_u8(Usage::BoneIndices).ok()).unwrap_or_default().into();
            SkinnedVertex {
                position: vertex.read_3_f32(Usage::Position).unwrap_or_default().into(),
                place: vertex.read_2_f32(Usage::TexCoord0).unwrap_or_default().into(),
                normal: vertex.read_3_f32(Usage::Normal).unwrap_or_default().into(),
                tangent: vertex.read_4_f32(Usage::Tangent).unwrap_or_default().into(),
                weights: weights.map_or([1.0, 0.0, 0.0, 0.0], Into::into),
                bones: bones.map(|bone| own.get(usize::from(bone)).copied().unwrap_or(own[0])),
                colour: vertex.read_4_f32(Usage::Color).map_or([0.0, 0.0, 0.0, 1.0], Into::into),
            }
        });
        self.vertices.extend(vertices);
        let moved = |it: &TriangleDefinition| TriangleDefinition(it.0.map(|corner| corner + first.0 as u32));
        self.triangles.extend(data.geometry_buffer.iter().map(moved));
        (&mut self.vertices[first.0..], &mut self.triangles[first.1..])
    }

    pub fn finish(self) -> Result<SurfaceResource, Failure> {
        let vertices = VertexBuffer::new(self.vertices.len(), self.vertices)
            .map_err(|it| Failure::of("its mesh is damaged", format!("{it:?}")))?;
        Ok(SurfaceResource::new_embedded(SurfaceData::new(vertices, TriangleBuffer::new(self.triangles))))
    }
}
