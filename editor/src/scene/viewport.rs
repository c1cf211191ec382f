//! Draws the scene view with the game's renderer, and holds its camera as the game's when that is asked for.

use super::{Level, StandIns, Workspace, painting::flat};
use fyrox::{
    core::{algebra::Vector3, color::Color, math::Matrix4Ext},
    engine::GraphicsContext,
    gui::image::Image,
    resource::texture::{TextureResource, TextureResourceExtension},
    scene::camera::{Camera, Projection},
};
use fyroxed_base::{Editor, scene::GameScene};
use remnant_game::{Failure, Preview, PreviewFrame};
use remnant_rules::math::Vec2;
use remnant_scaffold::cell_centre;
use std::time::Instant;

const SELECTED: Color = Color::opaque(190, 130, 40);
const GHOST: Color = Color::opaque(70, 130, 190);
/// A level is first seen with this much ground round it, and never less than this far across, in metres.
const MARGIN: f32 = 7.0;
const LEAST_VIEW: f32 = 40.0;

pub struct Viewport {
    preview: Option<Preview>,
    /// With its size.
    picture: Option<(TextureResource, [u32; 2])>,
    opened: Instant,
    /// The distance that the designer had, while the camera is the game's.
    own_distance: Option<f32>,
}

impl Default for Viewport {
    fn default() -> Self {
        Self { preview: None, picture: None, opened: Instant::now(), own_distance: None }
    }
}

/// The point of the floor in the middle of the view.
pub fn focus(workspace: &Workspace, editor: &mut Editor) -> Option<Vector3<f32>> {
    let level = Level::open(editor)?;
    let (camera, ground) =
        (level.scene.graph[level.camera].global_transform(), &workspace.reading.as_ref()?.survey.spec.ground);
    let along = (-camera.position().y / camera.look().y).clamp(0.0, 150.0);
    let at = camera.position() + camera.look() * if along > 0.0 { along } else { Preview::CAMERA.2 };
    Some(Vector3::new(at.x, if ground.is_walkable(flat(at)) { ground.height(flat(at)) } else { 0.0 }, at.z))
}

/// Turns the camera as the game's is, and draws it back until it sees all of the floor.
pub fn frame_level(workspace: &Workspace, editor: &mut Editor) -> Option<()> {
    let (reading, size) =
        (workspace.reading.as_ref()?, editor.scene_viewer.frame_bounds(editor.engine.user_interfaces.first()).size);
    let ground = reading.survey.spec.ground.cells().map(|cell| cell.0);
    let points = ground.chain(reading.blocks.plan.floors.keys().copied().map(cell_centre));
    let widen =
        |[low, high]: [Vec2; 2], at| [super::painting::bounds(low, at)[0], super::painting::bounds(high, at)[1]];
    let [low, high] = points.fold([Vec2::ZERO; 2], widen);
    let (pitch, field_of_view, _) = Preview::CAMERA;
    let aspect = if size.y > 0.0 { (size.x / size.y).max(1.0) } else { 1.0 };
    let tall =
        ((high.z - low.z + MARGIN * 2.0) * pitch.sin()).max((high.x - low.x + MARGIN * 2.0) / aspect).max(LEAST_VIEW);
    let scene = editor.scenes.current_scene_entry_mut().controller.downcast_mut::<GameScene>()?;
    let (camera, graph, middle) =
        (&mut scene.camera_controller, &mut editor.engine.scenes[scene.scene].graph, (low + high) * 0.5);
    camera.set_pitch(pitch);
    camera.set_yaw(0.0);
    camera.z_offset = -tall * 0.5 / (field_of_view * 0.5).tan();
    graph[camera.pivot].local_transform_mut().set_position(Vector3::new(middle.x, 0.0, middle.z - 1.0));
    Some(())
}

impl Viewport {
    pub fn hold_camera(&mut self, workspace: &Workspace, editor: &mut Editor) -> Option<()> {
        let scene = editor.scenes.current_scene_entry_mut().controller.downcast_mut::<GameScene>()?;
        let (camera, (pitch, field_of_view, distance)) = (&mut scene.camera_controller, Preview::CAMERA);
        if let Projection::Perspective(lens) = editor.engine.scenes[scene.scene].graph[camera.camera].projection_mut() {
            lens.fov = field_of_view;
        }
        if workspace.view.game_camera {
            self.own_distance.get_or_insert(camera.z_offset);
            camera.set_pitch(pitch);
            camera.set_yaw(0.0);
            camera.z_offset = -distance;
        } else if let Some(own) = self.own_distance.take() {
            camera.z_offset = own;
        }
        Some(())
    }

    /// Draws a few thumbnails too. Says whether there are new ones.
    pub fn draw(
        &mut self,
        workspace: &mut Workspace,
        stand_ins: &StandIns,
        editor: &mut Editor,
    ) -> Result<bool, Failure> {
        let (focus, selected) =
            (focus(workspace, editor), Level::open(editor).map(|it| it.selected).unwrap_or_default());
        let (engine, viewer) = (&mut editor.engine, &editor.scene_viewer);
        let GraphicsContext::Initialized(graphics) = &mut engine.graphics_context else {
            workspace.thumbnails.give_up();
            return Ok(false);
        };
        let preview = match &mut self.preview {
            Some(preview) => preview,
            none => none.insert(Preview::new(&mut workspace.project.library)?),
        };
        let (renderer, resources) = (&mut graphics.renderer, &engine.resource_manager);
        let has_thumbnails =
            workspace.thumbnails.draw_some(&mut workspace.project.library, (preview, renderer, resources));
        let Some(open) = editor.scenes.current_scene_controller_ref().downcast_ref::<GameScene>() else {
            return Ok(has_thumbnails);
        };
        let (scene, ui, camera) =
            (&mut engine.scenes[open.scene], engine.user_interfaces.first(), open.camera_controller.camera);
        let size = viewer.frame_bounds(ui).size.map(|side| side.round().max(16.0));
        let lens: &mut Camera = &mut scene.graph[camera];
        let focus = focus.filter(|_| workspace.view.game_look && lens.projection().is_perspective());
        // With no camera, the engine draws nothing.
        lens.set_enabled(focus.is_none());
        let mut shown = scene.rendering_options.render_target.clone();
        if let Some(focus) = focus {
            let pixels = [size.x as u32, size.y as u32];
            if let Some((old, _)) = self.picture.take_if(|(_, made_for)| *made_for != pixels) {
                renderer.unload_texture(&old);
            }
            let (picture, _) =
                self.picture.get_or_insert_with(|| (TextureResource::new_render_target(pixels[0], pixels[1]), pixels));
            let mut frame = PreviewFrame::new(scene, camera.to_base(), focus, size);
            frame.marked =
                selected.into_iter().filter(|&it| it != open.scene_content_root).map(|it| (it, SELECTED)).collect();
            frame.marked.extend([(stand_ins.ghost.node, GHOST), (stand_ins.hero.node, Color::BLACK)]);
            (frame.has_a_hero, frame.seconds) =
                (workspace.view.game_camera, self.opened.elapsed().as_secs_f32() % 3600.0);
            let rig = workspace.reading.as_ref().and_then(|reading| reading.rig.as_ref());
            frame.rig = rig.filter(|_| workspace.view.lighting);
            preview.draw(renderer, resources, &frame, picture)?;
            shown = Some(picture.clone());
        }
        let frame: &Image = &ui[viewer.frame()];
        if *frame.texture != shown {
            viewer.set_render_target(ui, shown);
        }
        Ok(has_thumbnails)
    }
}
