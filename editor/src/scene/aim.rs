//! Finds the point of the level that the mouse is on.

use super::{Stroke, Tool, Workspace, painting::flat};
use fyrox::{
    core::{
        algebra::{Vector2, Vector3},
        math::ray::Ray,
    },
    scene::node::Node,
};
use fyroxed_base::{
    Editor,
    camera::{PickMethod, PickingOptions},
    scene::GameScene,
};
use remnant_game::scripts::GLOW_NODE;
use remnant_scaffold::STOREY;

/// The ray is followed between these heights, in steps of this length, in metres.
const HEIGHTS: (f32, f32) = (-20.0, 30.0);
const STEP: f32 = 0.05;
/// The engine's test of a box fails for a ray that lies exactly in one of its planes. In pixels.
const NUDGE: f32 = 0.013;

fn at_height(ray: &Ray, height: f32) -> Option<Vector3<f32>> {
    let along = (height - ray.origin.y) / ray.dir.y;
    (along.is_finite() && along > 0.0).then(|| ray.get_point(along))
}

/// Floors are found by their heights and not their meshes, so that no gap between flagstones lets a click through.
fn on_a_floor(ray: &Ray, workspace: &Workspace) -> Option<Vector3<f32>> {
    let reading = workspace.reading.as_ref()?;
    let ground = &reading.survey.spec.ground;
    let height = |at| ground.is_walkable(at).then(|| ground.height(at)).or_else(|| reading.blocks.plan.height(at));
    let (from, way) = (at_height(ray, HEIGHTS.1).unwrap_or(ray.origin), ray.dir.normalize() * STEP);
    let points = (0..20_000).map(|step| from + way * step as f32).take_while(|point| point.y > HEIGHTS.0);
    // A ray that has gone under a floor's edge is not on that floor.
    let is_on = |point: &Vector3<f32>| height(flat(*point)).is_some_and(|it| (it - STOREY..=it).contains(&point.y));
    points.into_iter().find(is_on).map(|point| Vector3::new(point.x, height(flat(point)).unwrap_or(point.y), point.z))
}

/// On a floor, or else on any mesh, or else at the working height. Floors are always laid at that.
pub fn aim(cursor: Vector2<f32>, workspace: &Workspace, editor: &mut Editor) -> Option<Vector3<f32>> {
    let scene = editor.scenes.current_scene_entry_mut().controller.downcast_mut::<GameScene>()?;
    let (graph, camera) = (&editor.engine.scenes[scene.scene].graph, &mut scene.camera_controller);
    let ray = graph[camera.camera].make_ray(cursor, camera.screen_size);
    let working = at_height(&ray, f32::from(workspace.brush.storey) * STOREY);
    match workspace.brush.tool {
        Tool::Stroke(Stroke::Floor) => working,
        Tool::Stroke(_) | Tool::Piece(_) => on_a_floor(&ray, workspace).or(working),
        _ => on_a_floor(&ray, workspace).or_else(|| {
            let options = PickingOptions {
                cursor_pos: cursor.add_scalar(NUDGE),
                editor_only: false,
                filter: Some(&mut |_, node: &Node| node.is_mesh() && node.name() != GLOW_NODE),
                ignore_back_faces: false,
                use_picking_loop: false,
                method: PickMethod::PRECISE_HULL_RAY_TEST,
                settings: &editor.settings.selection,
            };
            camera.pick(graph, options).map(|hit| hit.position).or(working)
        }),
    }
}
