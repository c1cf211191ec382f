//! The scene-wide half of a lighting rig: sky, ambient light, exposure, and a render pass for fog and vignette.

use crate::scripts::LightingRig;
use fyrox::{
    core::{
        algebra::{Vector3, Vector4},
        color::Color,
        pool::Handle,
        reflect::prelude::*,
        sstorage::ImmutableString,
        type_traits::prelude::*,
        visitor::prelude::*,
    },
    graph::SceneGraph,
    graphics::error::FrameworkError,
    plugin::error::GameResult,
    renderer::{
        QualitySettings, RenderPassStatistics, Renderer, SceneRenderPass, SceneRenderPassContext,
        cache::shader::{PropertyGroup, RenderMaterial, RenderPassContainer, binding, property},
        make_viewport_matrix,
    },
    scene::{
        EnvironmentLightingSource, Scene,
        camera::{Camera, Exposure},
        node::Node,
        skybox::SkyBox,
    },
    script::ScriptTrait,
};
use std::{any::TypeId, cell::RefCell, rc::Rc};

/// The engine's frame is clamped to 1, so its own threshold of 1.01 never blooms.
const BLOOM_THRESHOLD: f32 = 0.75;

/// The fog and vignette that the camera carrying it sees. The engine has neither.
#[derive(Clone, Debug, Default, PartialEq, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "0b0f6f4e-52a3-4c67-9a58-3d1f0c7e9b10")]
pub struct Atmosphere {
    pub fog_colour: Color,
    pub fog_start: f32,
    pub fog_end: f32,
    pub vignette: f32,
}

impl ScriptTrait for Atmosphere {}

/// Lights a scene, as one camera sees it, by a rig's settings.
pub fn apply_rig(rig: &LightingRig, scene: &mut Scene, camera: Handle<Node>) {
    scene.set_skybox(Some(SkyBox::from_single_color(*rig.sky_colour)));
    // Lighting by a plain colour also spares the renderer from convolving each new sky.
    scene.rendering_options.environment_lighting_source = EnvironmentLightingSource::AmbientColor;
    scene.rendering_options.ambient_lighting_color = *rig.ambient_colour;
    let camera = &mut scene.graph[camera];
    if let Some(camera) = camera.cast_mut::<Camera>() {
        camera.set_exposure(Exposure::Manual(*rig.exposure));
    }
    let (fog_colour, fog_start, fog_end, vignette) = (*rig.fog_colour, *rig.fog_start, *rig.fog_end, *rig.vignette);
    let atmosphere = Atmosphere { fog_colour, fog_start, fog_end, vignette };
    match camera.try_get_script_mut() {
        Some(old) => *old = atmosphere,
        None => camera.add_script(atmosphere),
    }
}

/// The engine's settings that come nearest to the game's own drawing, for the editor.
pub fn quality() -> QualitySettings {
    let mut quality = QualitySettings {
        point_shadows_enabled: false,
        spot_shadows_enabled: false,
        light_scatter_enabled: false,
        use_parallax_mapping: false,
        ..QualitySettings::high()
    };
    quality.hdr_settings.bloom_settings.threshold = BLOOM_THRESHOLD;
    quality
}

/// In the game the engine draws only the interface, so it need not keep large shadow maps.
pub(crate) fn prepare_renderer(renderer: &mut Renderer) -> GameResult {
    Ok(renderer.set_quality_settings(&QualitySettings::low())?)
}

/// Without it, the engine's renderer draws no fog or vignette.
pub fn add_atmosphere_pass(renderer: &mut Renderer) -> Result<(), FrameworkError> {
    let shader = RenderPassContainer::from_str(renderer.graphics_server(), include_str!("atmosphere.shader"))?;
    renderer.add_render_pass(Rc::new(RefCell::new(AtmospherePass { shader })));
    Ok(())
}

struct AtmospherePass {
    shader: RenderPassContainer,
}

impl SceneRenderPass for AtmospherePass {
    fn on_hdr_render(&mut self, context: SceneRenderPassContext) -> Result<RenderPassStatistics, FrameworkError> {
        let mut statistics = RenderPassStatistics::default();
        let camera = context.scene.graph.try_get_node(context.observer.handle).ok();
        let Some((camera, air)) = camera.and_then(|camera| Some((camera, camera.try_get_script::<Atmosphere>()?)))
        else {
            return Ok(statistics);
        };
        let to_frame = make_viewport_matrix(context.observer.viewport);
        // Working in view space keeps the fog exact however far from the origin a realm is placed.
        let to_view = context.observer.position.projection_matrix.try_inverse().unwrap_or_default();
        let focus = Vector3::new(0.0, 0.0, -camera.local_transform().position().norm());
        let colour = air.fog_colour.srgb_to_linear_f32();
        let shape = Vector4::new(air.fog_start, air.fog_end.max(air.fog_start + 0.01), air.vignette, 0.0);
        let properties = PropertyGroup::from([
            property("toFrame", &to_frame),
            property("toView", &to_view),
            property("fogColour", &colour),
            property("shape", &shape),
            property("focus", &focus),
        ]);
        let material = RenderMaterial::from([
            binding("depthTexture", (context.depth_texture, &context.renderer_resources.nearest_clamp_sampler)),
            binding("properties", &properties),
        ]);
        statistics += self.shader.run_pass(
            1,
            &ImmutableString::new("Primary"),
            context.framebuffer,
            &context.renderer_resources.quad,
            context.observer.viewport,
            &material,
            context.uniform_buffer_cache,
            Default::default(),
            None,
        )?;
        Ok(statistics)
    }

    fn source_type_id(&self) -> TypeId {
        TypeId::of::<Self>()
    }
}
