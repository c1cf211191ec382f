//! Draws a draw_list, through the engine's graphics server: one instanced, lit and fogged pass, then effects and grading.
//!
//! The engine's deferred renderer makes a draw call for each mesh, has no fog and cannot cut scenery away, and its
//! passes over the whole picture take most of a second on a software renderer.

mod pen;
mod programs;
mod targets;
mod transparent;
mod uploads;

use super::{
    Preset,
    camera::PORTRAIT_SIDE,
    display::is_software,
    draw_list::{ALLY, Batch, Bones, DrawList, OWN},
};
use crate::render::sprites::Pictures;
use fyrox::{
    asset::manager::ResourceManager,
    core::{algebra::Vector2, color::Color},
    graphics::{
        BlendFactor, BlendFunc, BlendParameters, ColorMask, CompareFunc, CullFace, DrawParameters, StencilAction,
        StencilFunc, StencilOp, error::FrameworkError, server::GraphicsServer,
    },
    graphics_gl::server::GlGraphicsServer,
    renderer::Renderer,
    resource::texture::TextureResource,
};
use glow::HasContext;
use pen::{Drawn, Kit, Pen};
use programs::{Program, ScreenPass};
use targets::{RenderTarget, RenderTargets};
use transparent::Transparent;

/// With more enemies than this in view, their outlines would cost more than they show.
const MOST_OUTLINED: usize = 60;

pub(crate) struct SceneRenderer {
    /// OpenGL's name for what is drawing.
    pub device: String,
    pub on_software: bool,
    kit: Kit,
    transparent: Transparent,
    targets: Option<RenderTargets>,
    portrait: Option<RenderTargets>,
    /// The key of the texture that the interface is showing.
    shown_as: u64,
}

/// Where a frame goes.
pub(crate) struct Canvas<'a> {
    pub picture: &'a TextureResource,
    pub window: Vector2<f32>,
    pub preset: Preset,
}

fn device_name(server: &dyn GraphicsServer) -> String {
    let Some(server) = server.as_any().downcast_ref::<GlGraphicsServer>() else { return String::new() };
    // SAFETY: the engine's context is current on this thread, and `RENDERER` is a string in every OpenGL.
    unsafe { server.gl.get_parameter_string(glow::RENDERER) }
}

/// The oldest that has not been asked for yet.
pub(crate) fn take_error(server: &dyn GraphicsServer) -> Option<u32> {
    // SAFETY: the engine's context is current on this thread.
    Some(unsafe { server.as_any().downcast_ref::<GlGraphicsServer>()?.gl.get_error() })
        .filter(|&it| it != glow::NO_ERROR)
}

fn see_through(blend: Option<[BlendFactor; 2]>, depth_test: Option<CompareFunc>) -> DrawParameters {
    let blend = blend.map(|[new, old]| BlendParameters { func: BlendFunc::new(new, old), ..Default::default() });
    DrawParameters { cull_face: None, depth_write: false, depth_test, blend, ..Default::default() }
}

fn premultiplied(depth_test: Option<CompareFunc>) -> DrawParameters {
    see_through(Some([BlendFactor::One, BlendFactor::OneMinusSrcAlpha]), depth_test)
}

impl SceneRenderer {
    pub fn new(server: &dyn GraphicsServer) -> Result<Self, FrameworkError> {
        let device = device_name(server);
        let on_software = is_software(&device);
        let kit = Kit::new(server, on_software)?;
        Ok(Self {
            device,
            on_software,
            kit,
            transparent: Transparent::new(server),
            targets: None,
            portrait: None,
            shown_as: 0,
        })
    }

    /// Gives the draw calls made, and the triangles in them.
    pub fn draw(
        &mut self,
        renderer: &mut Renderer,
        resources: &ResourceManager,
        canvas: Canvas,
        draw_list: &DrawList,
        pictures: &Pictures,
    ) -> Result<(usize, usize), FrameworkError> {
        let server = renderer.server.clone();
        let is_same_picture = std::mem::replace(&mut self.shown_as, canvas.picture.key()) == self.shown_as;
        let targets =
            match self.targets.take().filter(|old| is_same_picture && old.made_for == (canvas.window, canvas.preset)) {
                Some(targets) => targets,
                None => {
                    renderer.unload_texture(canvas.picture);
                    self.compile_ahead(&*server, canvas.preset)?;
                    RenderTargets::new(&*server, canvas.window, canvas.preset)?
                }
            };
        let targets = &*self.targets.insert(targets);
        renderer.texture_cache.try_register(&*server, canvas.picture, targets.finished.texture.clone())?;
        self.kit.age();
        let bones = uploads::bones(&*server, &draw_list.bones)?;
        let pools = uploads::pools(&*server, &draw_list.lighting.pools.texels)?;
        // Names of deleted textures are reused, which the server's memory of what is bound would miss.
        server.invalidate_resource_bindings_cache();
        uploads::block(&*server, &self.kit.frame, &draw_list.lighting.uniforms())?;

        let mut pen =
            Pen { kit: &mut self.kit, renderer, resources, bones, pools, shadows: None, draw_calls: 0, triangles: 0 };
        shadows(&mut pen, targets, draw_list)?;
        solids(&mut pen, targets, draw_list, canvas.preset)?;
        self.transparent.draw(&mut pen, targets, &draw_list.seen, draw_list.lighting.ambient)?;
        let sprites = |pen: &mut Pen, are_overlays: bool| {
            let parameters = premultiplied((!are_overlays).then_some(CompareFunc::Less));
            draw_list.sprites.batches().filter(|it| it.0.is_overlay() == are_overlays).try_for_each(
                |(picture, quads)| {
                    let program = Program::Sprite { picture, hidden: false };
                    pen.sprites(&targets.scene, program, &parameters, pictures.texture(picture), quads)
                },
            )
        };
        sprites(&mut pen, false)?;
        foreground(&mut pen, targets, draw_list)?;
        sprites(&mut pen, true)?;
        finish(&mut pen, targets, draw_list.lighting.mood.passage.is_some())?;
        if let Some((picture, lighting)) = &draw_list.portrait {
            let (size, preset) = (Vector2::repeat(PORTRAIT_SIDE as f32), Preset::for_a_portrait());
            let targets = self.portrait.take().map_or_else(|| RenderTargets::new(&*server, size, preset), Ok)?;
            let targets = &*self.portrait.insert(targets);
            pen.renderer.texture_cache.try_register(&*server, picture, targets.finished.texture.clone())?;
            uploads::block(&*server, &pen.kit.frame, &lighting.uniforms())?;
            portrait(&mut pen, targets, draw_list)?;
        }
        Ok((pen.draw_calls, pen.triangles))
    }

    /// Gives how many there are.
    pub fn compile_every_variant(&mut self, server: &dyn GraphicsServer) -> Result<usize, FrameworkError> {
        Program::all()
            .into_iter()
            .try_for_each(|(it, is_finished)| self.kit.programs.get(server, it, is_finished).map(drop))?;
        Ok(self.kit.programs.count())
    }

    /// Compiles one that play will need, if any is left. It is for frames in which no scene is drawn.
    pub fn compile_one(&mut self, server: &dyn GraphicsServer, preset: Preset) -> Drawn {
        let next = Program::usual(preset).find(|&it| !self.kit.programs.has(it));
        next.map_or(Ok(()), |it| self.kit.programs.get(server, it, false).map(drop))
    }

    /// So that the first swing or cut-away does not wait for its shader.
    fn compile_ahead(&mut self, server: &dyn GraphicsServer, preset: Preset) -> Drawn {
        Program::usual(preset).try_for_each(|program| self.kit.programs.get(server, program, false).map(drop))
    }
}

fn shadows(pen: &mut Pen, targets: &RenderTargets, draw_list: &DrawList) -> Drawn {
    let Some(target) = &targets.shadows else { return Ok(()) };
    target.buffer.clear(target.viewport, None, Some(1.0), None);
    // What heroes hold and summon is many small meshes, whose shadows are not worth a call each.
    let is_small = |batch: &Batch| [OWN, ALLY].contains(&batch.standing()) && !is_skinned(batch) && !batch.is_cut;
    for batch in draw_list.casters.iter().filter(|batch| !batch.blends() && !is_small(batch)) {
        let program = Program::Shadow { skinned: !matches!(batch.bones, Bones::None) };
        pen.batch(target, program, &DrawParameters { cull_face: None, ..Default::default() }, batch)?;
    }
    pen.shadows = Some(target.texture.clone());
    Ok(())
}

fn solids(pen: &mut Pen, targets: &RenderTargets, draw_list: &DrawList, preset: Preset) -> Drawn {
    let (target, solid, shaded) = (&targets.scene, DrawParameters::default(), targets.shadows.is_some());
    target.buffer.clear(target.viewport, Some(draw_list.lighting.sky), Some(1.0), Some(0));
    for batch in draw_list.scenery.iter().filter(|batch| !batch.blends()) {
        pen.batch(target, Program::Scenery { cut: batch.is_cut, shaded }, &solid, batch)?;
    }
    // Before any figure is drawn, so that only scenery counts as hiding these.
    let is_an_enemy = |batch: &&Batch| matches!(batch.bones, Bones::Table(_));
    for batch in draw_list.figures.iter().filter(is_an_enemy).filter(|_| preset.is_polished()) {
        pen.batch(target, Program::Hidden { skinned: true }, &behind(), batch)?;
    }
    let figure = |batch: &Batch| Program::Figure { skinned: is_skinned(batch), shaded };
    let has_outlines = draw_list.enemies() <= MOST_OUTLINED;
    for batch in draw_list.figures.iter().filter(|batch| !batch.blends() && batch.standing() != OWN) {
        pen.batch(target, figure(batch), &solid, batch)?;
        if has_outlines && is_an_enemy(&batch) || batch.standing() == ALLY && is_skinned(batch) {
            outline(pen, targets, batch)?;
        }
    }
    let glass = DrawParameters { cull_face: solid.cull_face, ..premultiplied(Some(CompareFunc::Less)) };
    for batch in draw_list.scenery.iter().filter(|batch| batch.blends()) {
        pen.batch(target, Program::Scenery { cut: false, shaded }, &glass, batch)?;
    }
    for batch in draw_list.figures.iter().filter(|batch| batch.blends()) {
        pen.batch(target, figure(batch), &glass, batch)?;
    }
    let Some(corners) = &targets.corners else { return Ok(()) };
    pen.screen(corners, ScreenPass::Corners, &see_through(None, None), &[&targets.depth])?;
    let multiply = see_through(Some([BlendFactor::Zero, BlendFactor::SrcColor]), None);
    pen.screen(&targets.flat_scene, ScreenPass::Blur, &multiply, &[&corners.texture])
}

fn is_skinned(batch: &Batch) -> bool {
    !matches!(batch.bones, Bones::None)
}

fn behind() -> DrawParameters {
    DrawParameters { cull_face: Some(CullFace::Back), ..premultiplied(Some(CompareFunc::Greater)) }
}

/// The far side of a slightly swollen copy.
fn outline(pen: &mut Pen, targets: &RenderTargets, batch: &Batch) -> Drawn {
    pen.batch(&targets.scene, Program::Outline { skinned: is_skinned(batch) }, &far_side(), batch)
}

fn far_side() -> DrawParameters {
    DrawParameters { cull_face: Some(CullFace::Front), ..Default::default() }
}

/// What no effect or body may hide: one's own hero, and then the warnings. Scenery is faded over the first.
fn foreground(pen: &mut Pen, targets: &RenderTargets, draw_list: &DrawList) -> Drawn {
    let (target, shaded) = (&targets.scene, targets.shadows.is_some());
    let heroes = || draw_list.figures.iter().filter(|batch| !batch.blends() && batch.standing() == OWN);
    heroes().try_for_each(|it| pen.batch(target, Program::Hidden { skinned: is_skinned(it) }, &behind(), it))?;
    for batch in heroes() {
        pen.batch(target, Program::Figure { skinned: is_skinned(batch), shaded }, &Default::default(), batch)?;
        outline(pen, targets, batch)?;
        if is_skinned(batch) {
            pen.batch(target, Program::Halo { skinned: true }, &far_side(), batch)?;
        }
    }
    // Depth first, so that only the nearest of a piece's faces is seen.
    let depth = DrawParameters { color_write: ColorMask::all(false), ..Default::default() };
    let faint = DrawParameters { cull_face: depth.cull_face, ..premultiplied(Some(CompareFunc::LessOrEqual)) };
    for parameters in [depth, faint] {
        for batch in draw_list.scenery.iter().filter(|batch| batch.is_cut && !batch.blends()) {
            pen.batch(target, Program::Faded { shaded }, &parameters, batch)?;
        }
    }
    warnings(pen, target, draw_list)
}

/// One outline round all that overlap, since a tangle of lines would hide where it is safe. Each has its own on the floor.
fn warnings(pen: &mut Pen, target: &RenderTarget, draw_list: &DrawList) -> Drawn {
    let warnings = || draw_list.sprites.batches().filter(|(picture, _)| picture.is_warning());
    let where_it_is = |func| Some(StencilFunc { func, ref_value: 1, ..Default::default() });
    let marking = DrawParameters {
        color_write: ColorMask::all(false),
        stencil_test: where_it_is(CompareFunc::Always),
        stencil_op: StencilOp { zpass: StencilAction::Replace, ..Default::default() },
        ..see_through(None, None)
    };
    warnings()
        .try_for_each(|(picture, quads)| pen.sprites(target, Program::Interior(picture), &marking, None, quads))?;
    let outside = DrawParameters { stencil_test: where_it_is(CompareFunc::NotEqual), ..premultiplied(None) };
    warnings().try_for_each(|(picture, quads)| {
        pen.sprites(target, Program::Sprite { picture, hidden: true }, &outside, None, quads)
    })
}

/// One's own hero alone, on nothing.
fn portrait(pen: &mut Pen, targets: &RenderTargets, draw_list: &DrawList) -> Drawn {
    let target = &targets.scene;
    target.buffer.clear(target.viewport, Some(Color::from_rgba(0, 0, 0, 0)), Some(1.0), Some(0));
    for batch in draw_list.figures.iter().filter(|batch| batch.standing() == OWN) {
        pen.batch(target, Program::Figure { skinned: is_skinned(batch), shaded: false }, &Default::default(), batch)?;
    }
    pen.screen(&targets.finished, ScreenPass::GradeCutout, &see_through(None, None), &[&target.texture])
}

fn finish(pen: &mut Pen, targets: &RenderTargets, is_in_passage: bool) -> Drawn {
    let (replace, scene) = (see_through(None, None), &targets.scene.texture);
    let graded = targets.rough.as_ref().unwrap_or(&targets.finished);
    if is_in_passage {
        pen.screen(graded, ScreenPass::GradePassage, &replace, &[scene])?;
    } else if let Some(bloom) = targets.bloom.first() {
        pen.screen(bloom, ScreenPass::Bright, &replace, &[scene])?;
        for pair in targets.bloom.windows(2) {
            pen.screen(&pair[1], ScreenPass::Blur, &replace, &[&pair[0].texture])?;
        }
        let mix = see_through(Some([BlendFactor::OneMinusSrcAlpha, BlendFactor::SrcAlpha]), None);
        for pair in targets.bloom.windows(2).rev() {
            pen.screen(&pair[0], ScreenPass::Blur, &mix, &[&pair[1].texture])?;
        }
        pen.screen(graded, ScreenPass::GradeBloom, &replace, &[scene, &bloom.texture])?;
    } else {
        pen.screen(graded, ScreenPass::Grade, &replace, &[scene])?;
    }
    targets
        .rough
        .iter()
        .try_for_each(|rough| pen.screen(&targets.finished, ScreenPass::Smooth, &replace, &[&rough.texture]))
}
