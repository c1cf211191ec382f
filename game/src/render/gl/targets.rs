//! The textures that a frame is drawn into.

use crate::render::Preset;
use fyrox::{
    core::{algebra::Vector2, math::Rect},
    graphics::{
        error::FrameworkError,
        framebuffer::{Attachment, GpuFrameBuffer},
        gpu_texture::{GpuTexture, PixelKind},
        server::GraphicsServer,
    },
};

/// The heights of the ever softer copies of the bright parts, whatever the window's size.
const BLOOM_ROWS: [f32; 5] = [360.0, 180.0, 90.0, 45.0, 23.0];
/// At this scale, shrinking the scene to the window already smooths its edges.
const SMOOTH_ENOUGH: f32 = 1.75;

#[derive(Clone)]
pub(super) struct RenderTarget {
    pub buffer: GpuFrameBuffer,
    pub texture: GpuTexture,
    pub viewport: Rect<i32>,
}

pub(super) struct RenderTargets {
    pub made_for: (Vector2<f32>, Preset),
    /// In linear light, with depth.
    pub scene: RenderTarget,
    /// The same without its depth, for passes that must not test it.
    pub flat_scene: RenderTarget,
    pub depth: GpuTexture,
    /// For see-through materials, which may not read the depth that they are tested against.
    pub depth_copy: (GpuFrameBuffer, GpuTexture),
    pub shadows: Option<RenderTarget>,
    pub corners: Option<RenderTarget>,
    pub bloom: Vec<RenderTarget>,
    /// The graded picture, when its edges are still to be smoothed.
    pub rough: Option<RenderTarget>,
    pub finished: RenderTarget,
}

impl RenderTarget {
    fn new(server: &dyn GraphicsServer, kind: PixelKind, size: Vector2<f32>) -> Result<Self, FrameworkError> {
        let [width, height] = [size.x, size.y].map(|side| side.round().max(1.0) as usize);
        let texture = server.create_2d_render_target("Scene", kind, width, height)?;
        let buffer = match kind {
            PixelKind::D16 => server.create_frame_buffer(Some(Attachment::depth(texture.clone())), Vec::new())?,
            _ => server.create_frame_buffer(None, vec![Attachment::color(texture.clone())])?,
        };
        Ok(Self { buffer, texture, viewport: Rect::new(0, 0, width as i32, height as i32) })
    }
}

impl RenderTargets {
    pub fn new(server: &dyn GraphicsServer, window: Vector2<f32>, preset: Preset) -> Result<Self, FrameworkError> {
        let size = window * preset.scale;
        let target = |kind, size| RenderTarget::new(server, kind, size);
        let flat_scene = target(if preset.is_polished() { PixelKind::RGBA16F } else { PixelKind::RGB10A2 }, size)?;
        let (width, height) = (flat_scene.viewport.w() as usize, flat_scene.viewport.h() as usize);
        let depth = server.create_2d_render_target("Depth", PixelKind::D24S8, width, height)?;
        let colour = vec![Attachment::color(flat_scene.texture.clone())];
        let buffer = server.create_frame_buffer(Some(Attachment::depth_stencil(depth.clone())), colour)?;
        let copy = server.create_2d_render_target("Depth copy", PixelKind::D24S8, width, height)?;
        let depth_copy = (server.create_frame_buffer(Some(Attachment::depth_stencil(copy.clone())), Vec::new())?, copy);
        let shadows = Vector2::repeat(preset.shadow_size as f32);
        let bloom = BLOOM_ROWS.iter().filter(|_| preset.is_polished());
        let is_rough = preset.is_polished() && preset.scale < SMOOTH_ENOUGH;
        Ok(Self {
            made_for: (window, preset),
            scene: RenderTarget { buffer, ..flat_scene.clone() },
            flat_scene,
            depth,
            depth_copy,
            shadows: (preset.shadow_size > 0).then(|| target(PixelKind::D16, shadows)).transpose()?,
            corners: preset.shades_corners().then(|| target(PixelKind::RGBA8, size * 0.5)).transpose()?,
            bloom: bloom.map(|rows| target(PixelKind::RGBA16F, size * (rows / size.y))).collect::<Result<_, _>>()?,
            rough: is_rough.then(|| target(PixelKind::RGBA8, size)).transpose()?,
            finished: target(PixelKind::RGBA8, size)?,
        })
    }
}
