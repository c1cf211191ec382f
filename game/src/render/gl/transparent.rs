//! Draws whatever asks for the engine's forward path, with its own material: glowing meshes, particles and sprites.

use super::{
    pen::{Drawn, Pen},
    targets::RenderTargets,
};
use fyrox::{
    core::{color::Color, sparse::AtomicIndex, sstorage::ImmutableString},
    fxhash::FxHashMap,
    graphics::server::GraphicsServer,
    renderer::{
        bundle::{BundleRenderContext, RenderDataBundle, RenderDataBundleStorage},
        cache::{geometry::GeometryCache, shader::ShaderCache, uniform::UniformMemoryAllocator},
    },
    scene::mesh::RenderPath,
};
use std::sync::Arc;

const LARGEST_UNIFORM_PAGE: usize = 1 << 16;
/// The engine's caches age in seconds. A frame counts as this long, however slow it is.
const FRAME_SECONDS: f32 = 1.0 / 60.0;

/// The engine keeps its own three to itself.
pub(super) struct Transparent {
    geometry: GeometryCache,
    shaders: ShaderCache,
    uniforms: UniformMemoryAllocator,
    /// A shader remembers its place in one cache. These are the places in this one, by the shader's key.
    places: FxHashMap<u64, Arc<AtomicIndex>>,
}

impl Transparent {
    pub fn new(server: &dyn GraphicsServer) -> Self {
        let limits = server.capabilities();
        let page = limits.max_uniform_block_size.min(LARGEST_UNIFORM_PAGE);
        let uniforms = UniformMemoryAllocator::new(page, limits.uniform_buffer_offset_alignment);
        Self { geometry: Default::default(), shaders: Default::default(), uniforms, places: Default::default() }
    }

    pub fn draw(
        &mut self,
        pen: &mut Pen,
        targets: &RenderTargets,
        seen: &RenderDataBundleStorage,
        ambient: Color,
    ) -> Drawn {
        let is_sheer = |bundle: &RenderDataBundle| bundle.render_path == RenderPath::Forward;
        let used = seen.bundles.iter().filter(|bundle| is_sheer(bundle) && bundle.material.is_ok());
        let used = used.map(|bundle| bundle.material.data_ref().shader().clone()).filter(|shader| shader.is_ok());
        let used: FxHashMap<_, _> = used.map(|shader| (shader.key(), shader)).collect();
        let mut swap_places = || {
            for (&key, shader) in &used {
                std::mem::swap(&mut shader.data_ref().cache_index, self.places.entry(key).or_default());
            }
        };
        if !used.is_empty() {
            let [width, height] = targets.scene.viewport.size.into();
            targets.scene.buffer.blit_to(
                &targets.depth_copy.0,
                0,
                0,
                width,
                height,
                0,
                0,
                width,
                height,
                false,
                true,
                false,
            );
        }
        swap_places();
        self.geometry.update(FRAME_SECONDS);
        self.uniforms.clear();
        let context = BundleRenderContext {
            texture_cache: &mut pen.renderer.texture_cache,
            render_pass_name: &ImmutableString::new("Forward"),
            frame_buffer: &targets.scene.buffer,
            viewport: targets.scene.viewport,
            uniform_memory_allocator: &mut self.uniforms,
            resource_manager: pen.resources,
            use_pom: false,
            light_position: &Default::default(),
            ambient_light: ambient,
            scene_depth: Some(&targets.depth_copy.1),
            renderer_resources: &pen.renderer.renderer_resources,
        };
        let (server, geometry, shaders) = (&*pen.renderer.server, &mut self.geometry, &mut self.shaders);
        let drawn = seen.render_to_frame_buffer(server, geometry, shaders, is_sheer, |_| true, context);
        swap_places();
        let drawn = drawn?;
        pen.draw_calls += drawn.draw_calls;
        pen.triangles += drawn.triangles_rendered;
        Ok(())
    }
}
