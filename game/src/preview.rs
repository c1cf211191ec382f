//! Draws any scene as the game would, with no game running: the editor's viewport and its thumbnails.

use crate::{
    Failure,
    effects::draw_hazes,
    library::Library,
    render::{
        Display, DrawList, Quality,
        camera::{self, Sight},
        draw_list::{DrawListBuilder, Subject},
        gl::{Canvas, SceneRenderer},
        recent::Recent,
        sprites::{Picture, Pictures},
    },
    scripts::{Haze, LightingRig},
};
use fyrox::{
    asset::manager::ResourceManager,
    core::{
        algebra::{Vector2, Vector3},
        color::Color,
        pool::Handle,
    },
    graph::SceneGraph,
    renderer::Renderer,
    resource::texture::TextureResource,
    scene::{
        Scene,
        camera::{Camera, Projection},
        mesh::{
            RenderPath,
            surface::{SurfaceData, SurfaceResource},
        },
        node::Node,
    },
};
use std::convert::Infallible;

/// Half the width of a line, as a share of its distance from the eye.
const LINE: f32 = 0.0008;

pub struct Preview {
    pictures: Pictures,
    builder: DrawListBuilder,
    renderer: Option<SceneRenderer>,
    /// A mesh remembers its place in one cache, which is the engine's, so see-through ones are drawn from copies.
    copies: Recent<SurfaceResource>,
}

/// What a preview shows. The scene's debug lines are drawn too.
#[non_exhaustive]
pub struct PreviewFrame<'a> {
    pub scene: &'a Scene,
    /// A perspective camera, with a rig [applied](crate::stage::apply_rig) to it.
    pub camera: Handle<Node>,
    /// Fog and lamps are reckoned from here.
    pub focus: Vector3<f32>,
    /// In pixels.
    pub size: Vector2<f32>,
    /// Whether a hero stands at the focus, for whom scenery is cut away.
    pub has_a_hero: bool,
    /// For its motes.
    pub rig: Option<&'a LightingRig>,
    /// Each node, with all under it, has a colour laid over it.
    pub marked: Vec<(Handle<Node>, Color)>,
    pub quality: Quality,
    pub seconds: f32,
}

impl<'a> PreviewFrame<'a> {
    pub fn new(scene: &'a Scene, camera: Handle<Node>, focus: Vector3<f32>, size: Vector2<f32>) -> Self {
        let (marked, quality) = (Vec::new(), Quality::Auto);
        Self { scene, camera, focus, size, has_a_hero: false, rig: None, marked, quality, seconds: 0.0 }
    }

    fn sight(&self) -> Option<Sight> {
        let camera = self.scene.graph[self.camera].cast::<Camera>()?;
        let Projection::Perspective(lens) = camera.projection() else { return None };
        let axes = (camera.look_vector().normalize(), camera.up_vector().normalize());
        Some(Sight::free(camera.global_position(), self.focus, axes, lens, self.size.x / self.size.y))
    }
}

impl Preview {
    /// The game's camera: its pitch and field of view in radians, and its distance from the hero.
    pub const CAMERA: (f32, f32, f32) = (camera::PITCH, camera::FIELD_OF_VIEW, camera::DISTANCE);

    pub fn new(library: &mut Library) -> Result<Self, Failure> {
        let pictures = Pictures::load(library)?;
        Ok(Self { pictures, builder: DrawListBuilder::default(), renderer: None, copies: Recent::default() })
    }

    fn preset(&self, frame: &PreviewFrame) -> crate::render::Preset {
        let on_software = self.renderer.as_ref().is_some_and(|it| it.on_software);
        // Lowest has no shadows, which a designer needs to see.
        let quality = if frame.quality == Quality::Auto && on_software { Quality::Low } else { frame.quality };
        Display { quality, ..Display::default() }.preset(on_software, frame.size.y)
    }

    /// `None` for a camera that has no perspective.
    pub fn draw_list(&mut self, frame: &PreviewFrame) -> Option<DrawList> {
        let (scene, sight, preset) = (frame.scene, frame.sight()?, self.preset(frame));
        let marked = frame.marked.iter().filter(|(node, _)| scene.graph.is_valid_handle(*node));
        let heroes =
            marked.map(|&(node, colour)| (node, (colour.srgb_to_linear_f32().xyz().push(0.0).into(), 0.0))).collect();
        let subject = Subject {
            scene,
            lens: frame.camera,
            sight,
            preset,
            crowd: None,
            heroes,
            cuts: frame.has_a_hero,
            is_hidden: false,
        };
        let mut list = self.builder.build(&subject);
        let hazes = scene.graph.linear_iter().filter_map(|node| node.try_get_script::<Haze>()?.shown(node));
        draw_hazes(&Vec::from_iter(hazes), &mut list.sprites, frame.rig, frame.seconds);
        for line in &scene.drawing_context.lines {
            let (width, tint) = (sight.eye.metric_distance(&line.begin) * LINE, line.color.srgb_to_linear_f32());
            list.sprites.line(Picture::Plain, line.begin, line.end, width, tint * 0.85);
        }
        list.lighting.keep_lamps(preset.lamps);
        list.lighting.clock = frame.seconds;
        list.lighting.stretch_fog(sight.eye.metric_distance(&frame.focus) / camera::DISTANCE);
        Some(list)
    }

    /// `picture` is a render target, which then shows the frame in an interface.
    pub fn draw(
        &mut self,
        renderer: &mut Renderer,
        resources: &ResourceManager,
        frame: &PreviewFrame,
        picture: &TextureResource,
    ) -> Result<(), Failure> {
        let unable = |cause| Failure::of("cannot draw the scene", cause);
        if self.renderer.is_none() {
            self.renderer = Some(SceneRenderer::new(renderer.graphics_server()).map_err(unable)?);
        }
        let canvas = Canvas { picture, window: frame.size, preset: self.preset(frame) };
        let mut list = self.draw_list(frame).ok_or(Failure("the game's renderer needs a perspective camera".into()))?;
        self.copies.age();
        for bundle in list.seen.bundles.iter_mut().filter(|it| it.render_path == RenderPath::Forward && it.data.is_ok())
        {
            let (own, data) = (bundle.data.clone(), bundle.data.data_ref().clone());
            let key = own.key().wrapping_add(data.vertex_buffer.modifications_count());
            let copy = || SurfaceResource::new_embedded(SurfaceData::new(data.vertex_buffer, data.geometry_buffer));
            let Ok(copy) = self.copies.get(key, &own, || Ok::<_, Infallible>(copy()));
            bundle.data = copy.clone();
        }
        let drawn = self.renderer.as_mut().map(|it| it.draw(renderer, resources, canvas, &list, &self.pictures));
        drawn.transpose().map(drop).map_err(unable)
    }
}
