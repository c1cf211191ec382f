//! The tools that are dragged: floor, walls, ramps and the scatter brush. One drag is one undo step.

use super::{Edit, Level, Stroke, Workspace};
use fyrox::core::{algebra::Vector3, math::Matrix4Ext};
use fyroxed_base::Editor;
use remnant_game::Failure;
use remnant_rules::{
    level::MAX_EXTENT,
    math::Vec2,
    rng::{Rng, Stream},
};
use remnant_scaffold::{Blockout, GridSide, cell_at, cells_between, corner_near, prefab_of};
use std::collections::BTreeSet;

/// In tiles. A slip of the mouse toward the horizon must not make thousands.
const LONGEST_DRAG: i32 = 40;
/// The scatter brush's reach, and the least gap between two props, in metres.
pub const BRUSH_RADIUS: f32 = 2.5;
const PROP_GAP: f32 = 1.9;
const TRIES: u32 = 3;

pub fn flat(point: Vector3<f32>) -> Vec2 {
    Vec2::new(point.x, point.z)
}

/// A drag draws a line or a rectangle from corner to corner, and a click takes the nearest side.
pub fn sides_of(from: Vec2, to: Vec2) -> BTreeSet<GridSide> {
    let sides = GridSide::between(corner_near(from), corner_near(to));
    if sides.is_empty() || from.distance(to) < 1.0 { [GridSide::nearest(to)].into() } else { sides }
}

/// `path` is where the mouse went, and has at least one point.
pub fn paint(
    stroke: Stroke,
    path: &[Vector3<f32>],
    workspace: &mut Workspace,
    editor: &mut Editor,
) -> Result<String, Failure> {
    let (mut level, reading) = Level::open(editor).zip(workspace.reading.as_ref()).ok_or_else(super::no_scene)?;
    let (project, brush, mut edit) = (&mut workspace.project, &workspace.brush, Edit::default());
    let palette = project.palettes.get(&brush.kit).cloned().unwrap_or_default();
    let (from, to) = (flat(path[0]), flat(path[path.len() - 1]));
    let (first, last) = (cell_at(from), cell_at(to));
    if from.length().max(to.length()) > MAX_EXTENT
        || (first.0 - last.0).abs().max((first.1 - last.1).abs()) >= LONGEST_DRAG
    {
        return Err(Failure(format!("That is too far: one drag covers at most {LONGEST_DRAG} tiles each way.")));
    }
    let (cells, mut plan) = (BTreeSet::from_iter(cells_between(first, last)), reading.blocks.plan.clone());
    let (spec, gates) = (&reading.survey.spec, &reading.survey.logic().gates);
    let news = match stroke {
        Stroke::Floor => {
            cells.iter().for_each(|&cell| plan.fill(cell, brush.storey));
            format!("Laid {} by {} tiles", (first.0 - last.0).abs() + 1, (first.1 - last.1).abs() + 1)
        }
        Stroke::EraseFloor => format!("Erased tiles: {}", cells.iter().filter_map(|it| plan.floors.remove(it)).count()),
        Stroke::Wall => {
            let doors = spec.room.iter().flat_map(|room| room.doorways()).map(|door| door.at);
            let open =
                BTreeSet::from_iter(doors.chain(gates.iter().map(|it| it.span.point(0.5))).map(GridSide::nearest));
            let sides = sides_of(from, to);
            sides.difference(&open).for_each(|&side| _ = plan.walls.entry(side).or_insert(brush.storey));
            format!("Drew walls: {}", plan.walls.len() - reading.blocks.plan.walls.len())
        }
        Stroke::EraseWall => {
            let (sides, [low, high]) = (sides_of(from, to), bounds(from, to));
            let is_within = |at: Vec2| (low.x..=high.x).contains(&at.x) && (low.z..=high.z).contains(&at.z);
            plan.walls.retain(|side, _| !sides.contains(side) && !is_within(side.middle()));
            format!("Erased walls: {}", reading.blocks.plan.walls.len() - plan.walls.len())
        }
        Stroke::Ramp => ramps(&mut plan, &cells)?,
        Stroke::Scatter => {
            let props = Vec::from_iter(palette.props.iter().map(|prop| prefab_of(prop)));
            let props = if brush.scattered.is_empty() { props } else { brush.scattered.clone() };
            let models = props.iter().map(|path| project.library.model(path)).collect::<Result<Vec<_>, _>>()?;
            let height = |at: Vec2| spec.ground.is_walkable(at).then(|| spec.ground.height(at)).or(plan.height(at));
            let blocks = |node| reading.blocks.is_a_block(node);
            let others = level.pieces(project).into_iter().filter(|&(node, _)| !blocks(node));
            let mut taken = Vec::from_iter(others.map(|(node, _)| flat(level.transform(node).position())));
            let (before, mut luck) = (taken.len(), Rng::new(taken.len() as u64, Stream::Layout));
            for centre in evenly(path).into_iter().flat_map(|centre| (0..TRIES).map(move |_| centre)) {
                let at =
                    centre + Vec2::from_angle(luck.between(0.0, 6.3)) * luck.between(0.0, 1.0).sqrt() * BRUSH_RADIUS;
                let (which, yaw) = (luck.below(models.len() as u64) as usize, luck.between(0.0, 360.0).round());
                let is_level = plan.floors.get(&cell_at(at)).is_none_or(|it| it.ramp.is_none());
                if let Some((height, model)) = height(at).filter(|_| is_level).zip(models.get(which))
                    && taken.iter().all(|other| other.distance(at) >= PROP_GAP)
                {
                    let node = edit.instance(&mut level, (model, &props[which]), Vector3::new(at.x, height, at.z), yaw);
                    edit.add_to_group(node, "Props");
                    taken.push(at);
                }
            }
            match taken.len() - before {
                0 if props.is_empty() => {
                    return Err(Failure("This kit lists no props. Click pieces below to scatter those.".into()));
                }
                0 => return Err(Failure("There is no free floor there.".into())),
                count => format!("Scattered props: {count}"),
            }
        }
    };
    let is_changed = reading.blocks.change_to(&plan, (&brush.kit, &palette), (&mut level, project), &mut edit)?;
    if !is_changed && stroke != Stroke::Scatter {
        return Ok("That is as it was already.".into());
    }
    edit.commit(&news, &mut level);
    Ok(format!("{news}."))
}

pub fn bounds(a: Vec2, b: Vec2) -> [Vec2; 2] {
    [Vec2::new(a.x.min(b.x), a.z.min(b.z)), Vec2::new(a.x.max(b.x), a.z.max(b.z))]
}

fn ramps(plan: &mut Blockout, cells: &BTreeSet<(i32, i32)>) -> Result<String, Failure> {
    match cells.iter().filter(|&&cell| plan.add_ramp(cell, cells)).count() {
        0 => Err(Failure("A ramp goes beside a floor that is one height above it, or one below.".into())),
        count => Ok(format!("Made ramps: {count}")),
    }
}

/// Points along a path, a brush's reach apart, however fast the mouse went.
fn evenly(path: &[Vector3<f32>]) -> Vec<Vec2> {
    let mut points = vec![flat(path[0])];
    for to in path.iter().copied().map(flat).filter(|to| to.length() <= MAX_EXTENT) {
        while let Some(&last) = points.last().filter(|last| last.distance(to) >= BRUSH_RADIUS) {
            points.push(last + (to - last).capped(BRUSH_RADIUS));
        }
    }
    points
}
