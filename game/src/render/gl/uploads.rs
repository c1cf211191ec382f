//! Puts meshes and bones on the graphics card, in the forms that the game's shaders read.

use crate::render::draw_list::{BONES_A_ROW, Instance, POOLS_SIDE};
use fyrox::{
    core::{array_as_u8_slice, math::TriangleDefinition},
    graphics::{
        buffer::{BufferUsage, GpuBuffer},
        error::FrameworkError,
        geometry_buffer::{
            AttributeDefinition, AttributeKind, ElementsDescriptor, GpuGeometryBuffer, GpuGeometryBufferDescriptor,
            VertexBufferData, VertexBufferDescriptor,
        },
        gpu_texture::{GpuTexture, GpuTextureDescriptor, GpuTextureKind, PixelKind},
        server::GraphicsServer,
    },
    graphics_gl::{buffer::GlBuffer, geometry_buffer::GlGeometryBuffer, server::GlGraphicsServer},
    scene::mesh::{
        buffer::{VertexAttributeDataType, VertexAttributeUsage},
        surface::SurfaceData,
    },
};
use glow::HasContext;

/// Which of a mesh's buffers holds its instances.
const INSTANCES: usize = 1;
const FIRST_INSTANCE_LOCATION: u32 = 5;
const COLOUR_LOCATION: u32 = 11;
/// Attributes that no shader reads still have to be stepped over.
const UNREAD_LOCATION: u32 = 15;

/// Gives a buffer new storage. Writing over what an earlier draw still reads would make some drivers wait for it.
fn orphan(server: &dyn GraphicsServer, buffer: Option<&GlBuffer>) {
    let Some((server, buffer)) = server.as_any().downcast_ref::<GlGraphicsServer>().zip(buffer) else { return };
    // SAFETY: the engine's context is current, the buffer is alive, and the engine binds it again before each use.
    unsafe {
        server.gl.bind_buffer(glow::COPY_WRITE_BUFFER, Some(buffer.id));
        server.gl.buffer_data_size(glow::COPY_WRITE_BUFFER, buffer.size.get() as i32, glow::STREAM_DRAW);
    }
}

pub(super) fn instances(server: &dyn GraphicsServer, geometry: &GpuGeometryBuffer, bytes: &[u8]) {
    orphan(server, geometry.as_any().downcast_ref::<GlGeometryBuffer>().map(|it| &it.buffers[INSTANCES]));
    geometry.set_buffer_data(INSTANCES, bytes);
}

/// A block of uniforms.
pub(super) fn block(server: &dyn GraphicsServer, buffer: &GpuBuffer, values: &[f32]) -> Result<(), FrameworkError> {
    orphan(server, buffer.as_any().downcast_ref());
    buffer.write_data(array_as_u8_slice(values))
}

fn instanced(
    server: &dyn GraphicsServer,
    attributes: &[AttributeDefinition],
    vertices: VertexBufferData,
    triangles: &[TriangleDefinition],
    instance_size: usize,
) -> Result<GpuGeometryBuffer, FrameworkError> {
    let rows = (0..instance_size / size_of::<[f32; 4]>()).map(|row| AttributeDefinition {
        location: FIRST_INSTANCE_LOCATION + row as u32,
        kind: AttributeKind::Float,
        component_count: 4,
        normalized: false,
        divisor: 1,
    });
    let (rows, blank): (Vec<_>, _) = (rows.collect(), vec![0; instance_size]);
    let instances = VertexBufferData { element_size: instance_size, bytes: Some(&blank) };
    server.create_geometry_buffer(GpuGeometryBufferDescriptor {
        name: "Instanced",
        buffers: &[
            VertexBufferDescriptor { usage: BufferUsage::StaticDraw, attributes, data: vertices },
            VertexBufferDescriptor { usage: BufferUsage::StreamDraw, attributes: &rows, data: instances },
        ],
        usage: BufferUsage::StaticDraw,
        elements: ElementsDescriptor::Triangles(triangles),
    })
}

pub(super) fn mesh(server: &dyn GraphicsServer, surface: &SurfaceData) -> Result<GpuGeometryBuffer, FrameworkError> {
    let attributes = surface.vertex_buffer.layout().iter().map(|attribute| AttributeDefinition {
        location: match attribute.usage {
            VertexAttributeUsage::Position => 0,
            VertexAttributeUsage::TexCoord0 => 1,
            VertexAttributeUsage::Normal => 2,
            VertexAttributeUsage::BoneWeight => 3,
            VertexAttributeUsage::BoneIndices => 4,
            VertexAttributeUsage::Color if attribute.data_type == VertexAttributeDataType::F32 => COLOUR_LOCATION,
            _ => UNREAD_LOCATION,
        },
        kind: match attribute.data_type {
            VertexAttributeDataType::F32 => AttributeKind::Float,
            VertexAttributeDataType::U32 => AttributeKind::UnsignedInt,
            VertexAttributeDataType::U16 => AttributeKind::UnsignedShort,
            VertexAttributeDataType::U8 => AttributeKind::UnsignedByte,
        },
        component_count: attribute.size.into(),
        normalized: attribute.normalized,
        divisor: 0,
    });
    let (element_size, bytes) = (surface.vertex_buffer.vertex_size().into(), Some(surface.vertex_buffer.raw_data()));
    let (attributes, triangles) = (attributes.collect::<Vec<_>>(), surface.geometry_buffer.triangles_ref());
    instanced(server, &attributes, VertexBufferData { element_size, bytes }, triangles, size_of::<Instance>())
}

/// From -1 to 1: every sprite, and every pass over the whole picture.
pub(super) fn quad(server: &dyn GraphicsServer, instance_size: usize) -> Result<GpuGeometryBuffer, FrameworkError> {
    let corners = [[-1.0_f32, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]];
    let corner = AttributeDefinition {
        location: 0,
        kind: AttributeKind::Float,
        component_count: 2,
        normalized: false,
        divisor: 0,
    };
    let triangles = [TriangleDefinition([0, 1, 2]), TriangleDefinition([0, 2, 3])];
    instanced(server, &[corner], VertexBufferData::new(Some(&corners)), &triangles, instance_size)
}

/// `None` where no lamp is pooled.
pub(super) fn pools(server: &dyn GraphicsServer, texels: &[[u8; 4]]) -> Result<Option<GpuTexture>, FrameworkError> {
    let kind = GpuTextureKind::Rectangle { width: POOLS_SIDE, height: POOLS_SIDE };
    let (pixel_kind, data) = (PixelKind::RGBA8, Some(texels.as_flattened()));
    let wanted = GpuTextureDescriptor { name: "Pools", kind, pixel_kind, data, ..Default::default() };
    (!texels.is_empty()).then(|| server.create_texture(wanted)).transpose()
}

/// Each bone is three texels: the rows of its matrix. The engine miscounts a texture that is resized, and then
/// panics, so this always makes a new one.
pub(super) fn bones(server: &dyn GraphicsServer, bones: &[[f32; 12]]) -> Result<GpuTexture, FrameworkError> {
    let mut padded = bones.to_vec();
    padded.resize(bones.len().max(1).next_multiple_of(BONES_A_ROW), [0.0; 12]);
    let kind = GpuTextureKind::Rectangle { width: BONES_A_ROW * 3, height: padded.len() / BONES_A_ROW };
    let (pixel_kind, data) = (PixelKind::RGBA32F, Some(array_as_u8_slice(padded.as_flattened())));
    server.create_texture(GpuTextureDescriptor { name: "Bones", kind, pixel_kind, data, ..Default::default() })
}
