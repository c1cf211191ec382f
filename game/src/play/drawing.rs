//! Makes a frame: a list of what is in view, drawn into the camera's picture.

use super::Play;
use crate::{
    Failure,
    audio::Volumes,
    colours::{glow_tint, hero_colour},
    library::Library,
    render::{
        Crowd, Display, DrawList, Preset, Quality, Reading,
        draw_list::{ALLY, DrawListBuilder, Lighting, OWN, Subject},
        gl::{self, Canvas, SceneRenderer},
        share,
        sprites::Pictures,
    },
    scripts::Board,
};
use fyrox::{engine::GraphicsContext, plugin::PluginContext, scene::Scene};

pub(super) struct SceneDrawing {
    pictures: Pictures,
    builder: DrawListBuilder,
    scene_renderer: Option<SceneRenderer>,
    is_left_to_the_engine: bool,
    variants_checked: Option<usize>,
}

impl SceneDrawing {
    pub fn new(library: &mut Library) -> Result<Self, Failure> {
        let pictures = Pictures::load(library)?;
        Ok(Self {
            pictures,
            builder: DrawListBuilder::default(),
            scene_renderer: None,
            is_left_to_the_engine: false,
            variants_checked: None,
        })
    }

    /// Its shaders and meshes serve the next session too.
    pub fn take_over_from(&mut self, earlier: Self) {
        self.scene_renderer = earlier.scene_renderer;
    }
}

impl Play {
    /// What frames are being drawn with.
    pub fn preset(&self) -> Preset {
        let presenter = &self.presenter;
        let best = Display { quality: Quality::High, render_scale: None, ..presenter.display };
        let on_software =
            presenter.drawing.scene_renderer.as_ref().is_some_and(|scene_renderer| scene_renderer.on_software);
        let quality = Some(presenter.display.quality).filter(|&it| it != Quality::Auto);
        let own = Display { quality: quality.unwrap_or(self.window.governor.quality()), ..presenter.display };
        if presenter.is_posing { best } else { own }.preset(on_software, presenter.camera.size().y)
    }

    /// OpenGL's name for what is drawing, once a frame has been drawn.
    pub fn device(&self) -> Option<&str> {
        self.presenter.drawing.scene_renderer.as_ref().map(|scene_renderer| scene_renderer.device.as_str())
    }

    pub fn reading(&self) -> Reading {
        self.presenter.meter.reading()
    }

    /// As the settings screen does.
    pub fn set_display(&mut self, display: Display) {
        self.interface.settings.display = display;
    }

    /// As the settings screen does.
    pub fn set_volumes(&mut self, volumes: Volumes) {
        self.interface.settings.volumes = volumes;
    }

    /// Hands the scene to the engine's own renderer, with no effects, fog or cut-away, to compare the two. It can be
    /// taken back once, but not handed over again.
    pub fn draw_with_the_engine(&mut self, is_left: bool) {
        self.presenter.drawing.is_left_to_the_engine = is_left;
    }

    fn crowd<'a>(&self, scene: &'a Scene) -> Option<&'a Crowd> {
        self.presenter.crowd(scene, self.shown.level().id)
    }

    /// The part of a draw list that poses the enemies in view. Gives their number.
    pub fn pose_crowd(&self, scene: &Scene) -> usize {
        let batches = self.crowd(scene).map(|crowd| crowd.batches(&self.presenter.camera.sight(), 0.0));
        std::hint::black_box(batches).iter().flatten().map(|batch| batch.instances.len()).sum()
    }

    /// All the work of a frame that is done on the processor.
    pub fn draw_list(&mut self, scene: &Scene) -> DrawList {
        let crowd = self.crowd(scene);
        let (preset, presenter, client) = (self.preset(), &mut self.presenter, &*self.shown);
        let mood = presenter.effects.mood.at_strength(share(presenter.display.flash));
        let heroes = client.level().heroes.iter().filter_map(|hero| {
            let mark = match hero.player == client.me() {
                true => ([mood.struck, mood.struck * 0.2, mood.struck * 0.15, 0.0], OWN),
                false => (glow_tint(hero_colour(client, hero.player), 1.0, 0.0).into(), ALLY),
            };
            Some((self.stage.hero(hero.player)?, mark))
        });
        let summoned = presenter.allies(client.level().id).filter_map(|(id, node)| {
            let by = client.level().constructs.iter().find(|it| it.id == id)?.by;
            Some((node, (glow_tint(hero_colour(client, by), 1.0, 0.0).into(), ALLY)))
        });
        let (lens, sight) = (presenter.camera.node(), presenter.camera.sight());
        // A portal's passage is drawn over the scene, so only a fade to black hides it.
        let is_hidden =
            mood.passage.is_none() && client.snapshot().transition.as_ref().is_some_and(|it| it.cover >= 1.0);
        let subject = Subject {
            scene,
            lens,
            sight,
            preset,
            crowd,
            heroes: heroes.chain(summoned).collect(),
            cuts: true,
            is_hidden,
        };
        let mut draw_list = presenter.drawing.builder.build(&subject);
        let air = (Board::hazes(scene), self.stage.active_rig(scene));
        let placing = (&presenter.enemies.spacing, &presenter.appraisals);
        presenter.effects.draw(&mut draw_list.sprites, client, air, placing, preset.shadow_size == 0);
        draw_list.lighting.lamps.append(&mut draw_list.sprites.lamps);
        draw_list.lighting.keep_lamps(preset.lamps);
        draw_list.lighting.exposure *= presenter.effects.clarity.exposure();
        (draw_list.lighting.mood, draw_list.lighting.clock) = (mood, presenter.effects.clock);
        draw_list.portrait = self.interface.shows_the_portrait.then(|| {
            let (camera, seconds) = (&presenter.camera, self.interface.clock);
            (camera.portrait(), Lighting::studio(camera.portrait_sight(client.hero().pose.facing, seconds), seconds))
        });
        draw_list
    }

    /// From the next frame on, every variant of every shader is compiled, and any error of OpenGL's is a fault.
    /// Gives the number of variants, once that is known.
    #[doc(hidden)]
    pub fn check_drawing(&mut self) -> Option<usize> {
        Some(*self.presenter.drawing.variants_checked.get_or_insert(0)).filter(|&count| count > 0)
    }

    /// Uses a frame behind a backdrop to ready the shaders.
    pub(crate) fn prepare_to_draw(&mut self, context: &mut PluginContext) -> Result<(), Failure> {
        let GraphicsContext::Initialized(graphics) = &*context.graphics_context else { return Ok(()) };
        let (server, preset) = (graphics.renderer.graphics_server(), self.preset());
        match &mut self.presenter.drawing.scene_renderer {
            Some(scene_renderer) => scene_renderer.compile_one(server, preset),
            empty => SceneRenderer::new(server).map(|new| *empty = Some(new)),
        }
        .map_err(|cause| Failure::of("cannot draw the scene", cause))
    }

    /// Draws the scene into the camera's picture, just before the engine draws the interface that shows it.
    pub(crate) fn draw_scene(&mut self, context: &mut PluginContext) -> Result<(), Failure> {
        let (GraphicsContext::Initialized(graphics), Some(picture)) =
            (&mut *context.graphics_context, self.presenter.camera.picture())
        else {
            return Ok(());
        };
        let (renderer, scene) = (&mut graphics.renderer, &mut context.scenes[self.scene()]);
        let (by_the_engine, drawing) = (renderer.get_statistics().geometry, &mut self.presenter.drawing);
        let unable = |cause| Failure::of("cannot draw the scene", cause);
        if drawing.scene_renderer.is_none() {
            drawing.scene_renderer = Some(SceneRenderer::new(renderer.graphics_server()).map_err(unable)?);
        }
        if let Some((count, scene_renderer)) = drawing.variants_checked.as_mut().zip(drawing.scene_renderer.as_mut()) {
            *count = scene_renderer.compile_every_variant(renderer.graphics_server()).map_err(unable)?;
            if let Some(code) = gl::take_error(renderer.graphics_server()) {
                return Err(Failure(format!("OpenGL reported the error {code:#06x}")));
            }
        }
        let (mut draw_calls, mut triangles) = (0, 0);
        let is_left = drawing.is_left_to_the_engine;
        self.presenter.camera.lend_to_the_engine(scene, is_left);
        if !is_left {
            let canvas = Canvas { picture: &picture, window: self.presenter.camera.size(), preset: self.preset() };
            let (draw_list, drawing) = (self.draw_list(scene), &mut self.presenter.drawing);
            if let Some(scene_renderer) = &mut drawing.scene_renderer {
                let painted =
                    scene_renderer.draw(renderer, context.resource_manager, canvas, &draw_list, &drawing.pictures);
                (draw_calls, triangles) = painted.map_err(unable)?;
            }
        }
        self.presenter
            .meter
            .note_frame(draw_calls + by_the_engine.draw_calls, triangles + by_the_engine.triangles_rendered);
        Ok(())
    }
}
