//! Pictures of the palette's pieces, which the game's renderer draws a few at a time as they are asked for.

use super::{solid::bounds_of, turn};
use fyrox::{
    asset::manager::ResourceManager,
    core::{
        algebra::{UnitQuaternion, Vector2, Vector3},
        color::Color,
        pool::Handle,
    },
    renderer::Renderer,
    resource::{
        model::ModelResourceExtension,
        texture::{TextureResource, TextureResourceExtension},
    },
    scene::{
        Scene,
        base::BaseBuilder,
        camera::{CameraBuilder, PerspectiveProjection, Projection},
        light::{BaseLightBuilder, directional::DirectionalLightBuilder},
        node::Node,
    },
};
use remnant_game::{
    Failure, Preview, PreviewFrame,
    render::Quality,
    scripts::LightingRig,
    stage::{Library, apply_rig},
};
use std::collections::{BTreeMap, VecDeque};

/// In pixels: twice what is shown, for smooth edges.
const SIDE: u32 = 136;
const IN_A_FRAME: usize = 6;
const FIELD_OF_VIEW: f32 = 0.5;
const BACKGROUND: Color = Color::opaque(44, 48, 58);

type Drawing<'a> = (&'a mut Preview, &'a mut Renderer, &'a ResourceManager);

#[derive(Default)]
pub struct Thumbnails {
    /// `None` for one that is waiting, or cannot be drawn.
    made: BTreeMap<String, Option<TextureResource>>,
    waiting: VecDeque<String>,
}

impl Thumbnails {
    pub fn of(&mut self, path: &str) -> Option<TextureResource> {
        let ask = || {
            self.waiting.push_back(path.into());
            None
        };
        self.made.entry(path.into()).or_insert_with(ask).clone()
    }

    pub fn is_busy(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// Where there is nothing to draw with.
    pub fn give_up(&mut self) {
        self.waiting.drain(..).for_each(|path| _ = self.made.remove(&path));
    }

    pub fn draw_some(&mut self, library: &mut Library, (preview, renderer, resources): Drawing) -> bool {
        let some = Vec::from_iter(self.waiting.drain(..IN_A_FRAME.min(self.waiting.len())));
        for path in &some {
            self.made.insert(path.clone(), draw(path, library, (preview, renderer, resources)).ok());
        }
        !some.is_empty()
    }
}

fn draw(
    path: &str,
    library: &mut Library,
    (preview, renderer, resources): Drawing,
) -> Result<TextureResource, Failure> {
    let mut scene = Scene::new();
    let piece = library.model(path)?.instantiate(&mut scene);
    let (bounds, graph) = (bounds_of(&scene.graph, piece), &mut scene.graph);
    let distance = bounds.half_extents().norm().max(0.3) * 0.92 / (FIELD_OF_VIEW * 0.5).tan();
    let tilted = |yaw, pitch: f32| turn(yaw) * UnitQuaternion::from_axis_angle(&Vector3::x_axis(), pitch.to_radians());
    let lens = PerspectiveProjection { fov: FIELD_OF_VIEW, z_near: distance * 0.1, z_far: distance * 3.0 };
    let camera: Handle<Node> =
        CameraBuilder::new(BaseBuilder::new()).with_projection(Projection::Perspective(lens)).build(graph).to_base();
    // A piece's better face is toward +Z.
    let facing = tilted(210.0, 32.0);
    graph[camera]
        .local_transform_mut()
        .set_rotation(facing)
        .set_position(bounds.center() - facing * Vector3::z() * distance);
    let sun = DirectionalLightBuilder::new(BaseLightBuilder::new(BaseBuilder::new()).with_intensity(4.0)).build(graph);
    graph[sun].local_transform_mut().set_rotation(tilted(-25.0, 45.0));
    graph.update_hierarchical_data();
    let mut rig = LightingRig::default();
    (*rig.sky_colour, *rig.ambient_colour) = (BACKGROUND, Color::opaque(200, 200, 205));
    (*rig.fog_start, *rig.fog_end, *rig.vignette, *rig.exposure) = (1e4, 2e4, 0.0, 1.3);
    apply_rig(&rig, &mut scene, camera);
    let mut frame = PreviewFrame::new(&scene, camera, bounds.center(), Vector2::repeat(SIDE as f32));
    frame.quality = Quality::Lowest;
    let picture = TextureResource::new_render_target(SIDE, SIDE);
    preview.draw(renderer, resources, &frame, &picture).map(|()| picture)
}
