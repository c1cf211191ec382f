//! One draw call of each sort: a batch of meshes, a batch of sprites, and a pass over a whole picture.

use super::{
    programs::{Program, Programs, ScreenPass},
    targets::RenderTarget,
    uploads,
};
use crate::render::{
    draw_list::{Batch, Bones},
    recent::Recent,
    sprites::Quad,
};
use fyrox::{
    asset::manager::ResourceManager,
    core::array_as_u8_slice,
    graphics::{
        CullFace, DrawParameters, ElementRange,
        buffer::{BufferKind, BufferUsage, GpuBuffer, GpuBufferDescriptor},
        error::FrameworkError,
        framebuffer::{ResourceBindGroup, ResourceBinding},
        geometry_buffer::GpuGeometryBuffer,
        gpu_texture::GpuTexture,
        sampler::{GpuSampler, GpuSamplerDescriptor, MagnificationFilter, MinificationFilter, WrapMode},
        server::GraphicsServer,
    },
    renderer::Renderer,
    resource::texture::{
        Texture, TextureMagnificationFilter, TextureMinificationFilter, TextureResource, TextureWrapMode,
    },
};

pub(super) type Drawn = Result<(), FrameworkError>;

/// What stays on the graphics card from frame to frame.
pub(super) struct Kit {
    pub programs: Programs,
    /// The `frame` block of every program.
    pub frame: GpuBuffer,
    meshes: Recent<(u64, GpuGeometryBuffer)>,
    pose_tables: Recent<GpuTexture>,
    quad: GpuGeometryBuffer,
    /// The `finish` block, of the material that is being drawn.
    finish: GpuBuffer,
    samplers: Vec<(Sampling, GpuSampler)>,
    on_software: bool,
}

/// How it shrinks, whether it is enlarged in squares, and how it wraps each way.
type Sampling = (MinificationFilter, bool, WrapMode, WrapMode);

pub(super) struct Pen<'a> {
    pub kit: &'a mut Kit,
    pub renderer: &'a mut Renderer,
    pub resources: &'a ResourceManager,
    /// Those of the figures that the engine animates.
    pub bones: GpuTexture,
    pub pools: Option<GpuTexture>,
    pub shadows: Option<GpuTexture>,
    pub draw_calls: usize,
    pub triangles: usize,
}

impl Kit {
    pub fn new(server: &dyn GraphicsServer, on_software: bool) -> Result<Self, FrameworkError> {
        let block =
            |name| GpuBufferDescriptor { name, size: 0, kind: BufferKind::Uniform, usage: BufferUsage::StreamDraw };
        Ok(Self {
            programs: Programs::default(),
            frame: server.create_buffer(block("Frame"))?,
            finish: server.create_buffer(block("Finish"))?,
            meshes: Recent::default(),
            pose_tables: Recent::default(),
            quad: uploads::quad(server, size_of::<Quad>())?,
            samplers: Vec::new(),
            on_software,
        })
    }

    /// Textures' own samplers are not used: their anisotropy triples the cost of a frame on a software renderer.
    fn sampler(&mut self, server: &dyn GraphicsServer, texture: &Texture, may_repeat: bool) -> Option<GpuSampler> {
        use TextureMinificationFilter::{Linear, Nearest};
        let wrap = |asked| match asked {
            TextureWrapMode::Repeat if may_repeat => WrapMode::Repeat,
            TextureWrapMode::MirroredRepeat if may_repeat => WrapMode::MirroredRepeat,
            _ => WrapMode::ClampToEdge,
        };
        let is_sharp = texture.magnification_filter() == TextureMagnificationFilter::Nearest;
        let (min_filter, anisotropy) = match texture.minification_filter() {
            Nearest => (MinificationFilter::Nearest, 1.0),
            asked if asked == Linear || texture.mip_count() < 2 => (MinificationFilter::Linear, 1.0),
            _ if self.on_software || is_sharp => (MinificationFilter::LinearMipMapNearest, 1.0),
            _ => (MinificationFilter::LinearMipMapLinear, 4.0),
        };
        let (s_wrap_mode, t_wrap_mode) = (wrap(texture.s_wrap_mode()), wrap(texture.t_wrap_mode()));
        let key = (min_filter, is_sharp, s_wrap_mode, t_wrap_mode);
        if let Some((_, known)) = self.samplers.iter().find(|known| known.0 == key) {
            return Some(known.clone());
        }
        let mag_filter = if is_sharp { MagnificationFilter::Nearest } else { MagnificationFilter::Linear };
        let wanted =
            GpuSamplerDescriptor { min_filter, mag_filter, anisotropy, s_wrap_mode, t_wrap_mode, ..Default::default() };
        Some(self.samplers.push_mut((key, server.create_sampler(wanted).ok()?)).1.clone())
    }

    pub fn age(&mut self) {
        self.meshes.age();
        self.pose_tables.age();
    }
}

impl Pen<'_> {
    /// White if there is none. It repeats only if it asks to, or a room's far edge would draw a line along its door.
    fn texture(&mut self, slot: usize, texture: Option<&TextureResource>, may_repeat: bool) -> ResourceBinding {
        let Renderer { texture_cache, server, renderer_resources: stock, .. } = &mut *self.renderer;
        let bound = texture.and_then(|texture| {
            let uploaded = texture_cache.get(&**server, self.resources, texture)?;
            let sampler = self.kit.sampler(&**server, &texture.data_ref(), may_repeat)?;
            Some(ResourceBinding::texture(&uploaded.gpu_texture, &sampler, slot))
        });
        bound.unwrap_or_else(|| ResourceBinding::texture(&stock.white_dummy, &stock.linear_clamp_sampler, slot))
    }

    fn exact(&self, slot: usize, texture: &GpuTexture) -> ResourceBinding {
        ResourceBinding::texture(texture, &self.renderer.renderer_resources.nearest_clamp_sampler, slot)
    }

    fn draw(
        &mut self,
        (target, program, parameters): (&RenderTarget, Program, &DrawParameters),
        geometry: &GpuGeometryBuffer,
        instances: usize,
        mut bindings: Vec<ResourceBinding>,
        is_finished: bool,
    ) -> Drawn {
        bindings.push(ResourceBinding::buffer(&self.kit.frame, 0, Default::default()));
        let (program, groups) = (
            self.kit.programs.get(&*self.renderer.server, program, is_finished)?,
            [ResourceBindGroup { bindings: &bindings }],
        );
        let (viewport, all) = (target.viewport, ElementRange::Full);
        self.triangles +=
            target.buffer.draw_instances(instances, geometry, viewport, program, parameters, &groups, all)?.triangles;
        self.draw_calls += 1;
        Ok(())
    }

    pub fn batch(
        &mut self,
        target: &RenderTarget,
        program: Program,
        parameters: &DrawParameters,
        batch: &Batch,
    ) -> Drawn {
        let server = self.renderer.server.clone();
        let mesh = {
            let surface = batch.surface.data_ref();
            let version = surface.vertex_buffer.modifications_count() + surface.geometry_buffer.modifications_count();
            let upload = || uploads::mesh(&*server, &surface).map(|mesh| (version, mesh));
            let entry = self.kit.meshes.get(batch.surface.key(), &batch.surface, upload)?;
            if entry.0 != version {
                *entry = upload()?;
            }
            entry.1.clone()
        };
        uploads::instances(&*server, &mesh, array_as_u8_slice(batch.instances.as_flattened()));
        let mut bindings =
            vec![self.texture(0, batch.paint.picture.as_ref(), true), self.texture(1, batch.paint.glow.as_ref(), true)];
        bindings.extend(self.shadows.as_ref().map(|shadows| self.exact(2, shadows)));
        let smooth = &self.renderer.renderer_resources.linear_clamp_sampler;
        bindings.extend(self.pools.as_ref().map(|pools| ResourceBinding::texture(pools, smooth, 4)));
        let bones = match &batch.bones {
            Bones::None => None,
            Bones::Animated => Some(self.bones.clone()),
            Bones::Table(table) => {
                let upload = || uploads::bones(&*server, table.bones());
                Some(self.kit.pose_tables.get(std::sync::Arc::as_ptr(table) as u64, table, upload)?.clone())
            }
        };
        bindings.extend(bones.map(|bones| self.exact(3, &bones)));
        let mut parameters = parameters.clone();
        parameters.cull_face = parameters.cull_face.map(|face| match (batch.is_mirrored, face) {
            (true, CullFace::Back) => CullFace::Front,
            (true, CullFace::Front) => CullFace::Back,
            (false, face) => face,
        });
        if let Some(finish) = &batch.paint.finish {
            uploads::block(&*server, &self.kit.finish, finish.uniforms().as_flattened())?;
            bindings.push(ResourceBinding::buffer(&self.kit.finish, 1, Default::default()));
            bindings.push(self.texture(5, finish.bumps.as_ref().map(|it| &it.0), true));
            parameters.cull_face.take_if(|_| {
                finish.has_two_sides && !matches!(program, Program::Outline { .. } | Program::Halo { .. })
            });
        }
        self.draw((target, program, &parameters), &mesh, batch.instances.len(), bindings, batch.paint.finish.is_some())
    }

    pub fn sprites(
        &mut self,
        target: &RenderTarget,
        program: Program,
        parameters: &DrawParameters,
        picture: Option<&TextureResource>,
        quads: &[Quad],
    ) -> Drawn {
        let (quad, picture) = (self.kit.quad.clone(), self.texture(0, picture, false));
        uploads::instances(&*self.renderer.server, &quad, array_as_u8_slice(quads.as_flattened()));
        self.draw((target, program, parameters), &quad, quads.len(), vec![picture], false)
    }

    /// `sources` go to the samplers `picture` and `second`.
    pub fn screen(
        &mut self,
        target: &RenderTarget,
        pass: ScreenPass,
        parameters: &DrawParameters,
        sources: &[&GpuTexture],
    ) -> Drawn {
        let stock = &self.renderer.renderer_resources;
        let sampler =
            if pass == ScreenPass::Corners { &stock.nearest_clamp_sampler } else { &stock.linear_clamp_sampler };
        let bindings = sources.iter().enumerate().map(|(slot, source)| ResourceBinding::texture(source, sampler, slot));
        let (bindings, quad) = (bindings.collect(), self.kit.quad.clone());
        self.draw((target, Program::Screen(pass), parameters), &quad, 1, bindings, false)
    }
}
