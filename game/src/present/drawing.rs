//! Makes a frame: a sketch of what is in view, painted into the camera's picture.

use super::{
    Crowd, Display, Preset, Quality, Reading, Sketch, Volumes, active_rig,
    display::share,
    effects::Pictures,
    paint::{Canvas, Painter},
    sketch::{Sketcher, Subject},
};
use crate::{Failure, Play, stage::Library};
use fyrox::{engine::GraphicsContext, plugin::PluginContext, scene::Scene};
use remnant_rules::world::FIRST_PLAYER;

pub(super) struct Drawing {
    pictures: Pictures,
    sketcher: Sketcher,
    painter: Option<Painter>,
    is_left_to_the_engine: bool,
}

impl Drawing {
    pub fn new(library: &mut Library) -> Result<Self, Failure> {
        let pictures = Pictures::load(library)?;
        Ok(Self { pictures, sketcher: Sketcher::default(), painter: None, is_left_to_the_engine: false })
    }
}

impl Play {
    /// What frames are being drawn with.
    pub fn preset(&self) -> Preset {
        let presenter = &self.presenter;
        let best = Display { quality: Quality::High, render_scale: None, ..presenter.display };
        let on_software = presenter.drawing.painter.as_ref().is_some_and(|painter| painter.on_software);
        if presenter.is_posing { best } else { presenter.display }.preset(on_software, presenter.camera.size().y)
    }

    /// OpenGL's name for what is drawing, once a frame has been drawn.
    pub fn device(&self) -> Option<&str> {
        self.presenter.drawing.painter.as_ref().map(|painter| painter.device.as_str())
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
        let level = self.session.view().level_of(FIRST_PLAYER)?;
        scene.graph[self.presenter.levels.get(&level.id)?.crowd].cast()
    }

    /// The part of a sketch that poses the enemies in view. Gives their number.
    pub fn pose_crowd(&self, scene: &Scene) -> usize {
        let batches = self.crowd(scene).map(|crowd| crowd.batches(&self.presenter.camera.sight(), 0.0));
        std::hint::black_box(batches).iter().flatten().map(|batch| batch.instances.len()).sum()
    }

    /// All the work of a frame that is done on the processor.
    pub fn sketch(&mut self, scene: &Scene) -> Sketch {
        let crowd = self.crowd(scene);
        let (preset, presenter, view) = (self.preset(), &mut self.presenter, self.session.view());
        let (level, mood) =
            (view.level_of(FIRST_PLAYER), presenter.effects.mood.at_strength(share(presenter.display.flash)));
        let heroes = view.heroes.iter().filter_map(|hero| {
            let struck = if hero.player == FIRST_PLAYER { mood.struck } else { 0.0 };
            Some((self.stage.hero(hero.player)?, [struck, struck * 0.2, struck * 0.15, 0.0]))
        });
        let (lens, sight) = (presenter.camera.node(), presenter.camera.sight());
        let mut sketch =
            presenter.drawing.sketcher.sketch(&Subject { scene, lens, sight, preset, crowd, heroes: heroes.collect() });
        if let Some(level) = level {
            let air = (&presenter.hazes, active_rig(scene, &self.stage));
            presenter.effects.draw(&mut sketch.sprites, (&self.session, level), air, preset.shadow_size == 0);
        }
        sketch.lighting.lamps.append(&mut sketch.sprites.lamps);
        sketch.lighting.keep_lamps(preset.lamps);
        (sketch.lighting.mood, sketch.lighting.clock) = (mood, presenter.effects.clock);
        sketch
    }

    /// Draws the scene into the camera's picture, just before the engine draws the interface that shows it.
    pub(crate) fn paint_scene(&mut self, context: &mut PluginContext) -> Result<(), Failure> {
        let (GraphicsContext::Initialized(graphics), Some(picture)) =
            (&mut *context.graphics_context, self.presenter.camera.picture())
        else {
            return Ok(());
        };
        let (renderer, scene) = (&mut graphics.renderer, &mut context.scenes[self.scene()]);
        let (by_the_engine, drawing) = (renderer.get_statistics().geometry, &mut self.presenter.drawing);
        let unable = |cause| Failure::of("cannot draw the scene", cause);
        if drawing.painter.is_none() {
            drawing.painter = Some(Painter::new(renderer.graphics_server()).map_err(unable)?);
        }
        let (mut draw_calls, mut triangles) = (0, 0);
        let is_left = drawing.is_left_to_the_engine;
        self.presenter.camera.lend_to_the_engine(scene, is_left);
        if !is_left {
            let canvas = Canvas { picture: &picture, window: self.presenter.camera.size(), preset: self.preset() };
            let (sketch, drawing) = (self.sketch(scene), &mut self.presenter.drawing);
            if let Some(painter) = &mut drawing.painter {
                let painted = painter.paint(renderer, context.resource_manager, canvas, &sketch, &drawing.pictures);
                (draw_calls, triangles) = painted.map_err(unable)?;
            }
        }
        self.presenter
            .meter
            .note_frame(draw_calls + by_the_engine.draw_calls, triangles + by_the_engine.triangles_rendered);
        Ok(())
    }
}
