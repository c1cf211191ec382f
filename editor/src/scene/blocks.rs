//! Reads a scene's kit pieces as a block-out, and changes the pieces to match another.

use super::{Edit, Level, solid::bounds_of};
use crate::project::{Project, stem};
use fyrox::{
    core::{algebra::Vector3, math::Matrix4Ext, pool::Handle},
    scene::node::Node,
};
use remnant_game::Failure;
use remnant_rules::{level::TILE, math::Vec2};
use remnant_scaffold::{
    BlockRole, BlockSlot, Blockout, GridFloor, GridSide, KitPalette, STOREY, cell_at, cell_centre, corner_near,
    corner_point, prefab_of,
};
use std::collections::{BTreeMap, BTreeSet};

/// A piece this far off the grid, in metres, was put there on purpose, and the tools leave it alone.
const SLACK: f32 = 0.3;
/// Walls and posts stand in from their lines by up to this much.
const INSET: f32 = 1.1;

#[derive(Clone, Default)]
pub struct Blocks {
    pub plan: Blockout,
    nodes: BTreeMap<BlockSlot, Vec<Handle<Node>>>,
    /// The kit that most of the level's pieces are from.
    pub kit: Option<String>,
}

/// By any kit's palette, or else by its shape, since shipped levels have floors that no palette lists.
pub fn role_of(project: &Project, path: &str, size: impl FnOnce() -> (Vector3<f32>, f32)) -> Option<BlockRole> {
    let piece = path.strip_prefix("prefabs/")?.strip_suffix(".rgs")?;
    project.palettes.values().find_map(|palette| palette.role_of(piece)).or_else(|| {
        let (size, top) = size();
        let fills_a_cell = [size.x, size.z].iter().all(|side| (TILE * 0.9..TILE * 1.2).contains(side));
        let is_named = |names: &[&str]| names.iter().any(|name| stem(path).starts_with(name));
        match fills_a_cell {
            true if is_named(&["terrace"]) => Some(BlockRole::Terrace),
            true if is_named(&["ramp"]) => Some(BlockRole::Ramp),
            true if is_named(&["tile", "floor", "deck", "grass"]) && top < 1.0 => Some(BlockRole::Tile),
            _ => None,
        }
    })
}

impl Blocks {
    pub fn of(level: &Level, project: &Project) -> Self {
        let (mut blocks, mut roles, mut kits) = (Self::default(), BTreeMap::new(), BTreeMap::<String, u32>::new());
        for (node, path) in level.pieces(project) {
            let size = || {
                let bounds = bounds_of(&level.scene.graph, node);
                (bounds.max - bounds.min, bounds.max.y)
            };
            let kit = path.strip_prefix("prefabs/").and_then(|rest| rest.split_once('/'));
            kit.into_iter().for_each(|(kit, _)| *kits.entry(kit.into()).or_default() += 1);
            let role = *roles.entry(path.clone()).or_insert_with(|| role_of(project, &path, size));
            let matrix = level.transform(node);
            if let Some(slot) = role.and_then(|role| blocks.note(role, matrix.position(), matrix.look())) {
                blocks.nodes.entry(slot).or_default().push(node);
            }
        }
        Self { kit: kits.into_iter().max_by_key(|it| it.1).map(|it| it.0), ..blocks }
    }

    fn note(&mut self, role: BlockRole, place: Vector3<f32>, facing: Vector3<f32>) -> Option<BlockSlot> {
        let (at, storey) = (Vec2::new(place.x, place.z), (place.y / STOREY).round());
        if storey < 0.0 || (place.y - storey * STOREY).abs() > SLACK {
            return None;
        }
        let (storey, side, cell) = (storey as u8, GridSide::nearest(at), cell_at(at));
        let is_on_its_side = at.distance(side.middle()) <= INSET && (facing.z.abs() > 0.9) == side.runs_along_x;
        match role {
            BlockRole::Edge | BlockRole::LowEdge => is_on_its_side.then(|| {
                self.plan.walls.insert(side, storey);
                BlockSlot::Wall(side)
            }),
            BlockRole::Rim => is_on_its_side.then_some(BlockSlot::Rim(side)),
            BlockRole::Corner => {
                (at.distance(corner_point(corner_near(at))) <= INSET).then_some(BlockSlot::Post(corner_near(at)))
            }
            _ if at.distance(cell_centre(cell)) > SLACK => None,
            _ => {
                let way = (facing.x.atan2(facing.z).to_degrees() / 90.0).round().rem_euclid(4.0) as u8;
                let ramp = (role == BlockRole::Ramp).then_some(way);
                let floor = GridFloor { storey: storey.saturating_add(u8::from(role == BlockRole::Terrace)), ramp };
                let known = self.plan.floors.entry(cell).or_insert(floor);
                *known = std::cmp::max_by_key(*known, floor, |it| (it.storey, it.ramp.is_some()));
                Some(BlockSlot::Floor(cell))
            }
        }
    }

    pub fn is_a_block(&self, node: Handle<Node>) -> bool {
        self.nodes.values().any(|nodes| nodes.contains(&node))
    }

    pub fn in_slot(&self, slot: BlockSlot) -> &[Handle<Node>] {
        self.nodes.get(&slot).map_or(&[], Vec::as_slice)
    }

    /// Replaces the pieces of each slot that differs, and no others. Gives whether any did.
    pub fn change_to(
        &self,
        plan: &Blockout,
        (kit, palette): (&str, &KitPalette),
        (level, project): (&mut Level, &mut Project),
        edit: &mut Edit,
    ) -> Result<bool, Failure> {
        let (before, after) = (self.plan.blocks(), plan.blocks());
        let slots = BTreeSet::from_iter(before.keys().chain(after.keys()).filter(|it| before.get(it) != after.get(it)));
        let mut wanted = Vec::new();
        for (&slot, block) in
            slots.iter().flat_map(|&slot| after.get(slot).into_iter().flatten().map(move |it| (slot, it)))
        {
            match (block.piece(palette), block.role) {
                (Some(piece), _) => wanted.push((slot, block, project.library.model(&prefab_of(piece))?, piece)),
                (None, BlockRole::Rim | BlockRole::Corner) => {}
                (None, role) => {
                    let what = format!("{role:?}").to_lowercase().replace("lowedge", "edge");
                    return Err(Failure(format!(
                        "The kit {kit} has no {what}. List one in {}.",
                        KitPalette::file(kit)
                    )));
                }
            }
        }
        for (slot, block, model, piece) in wanted {
            let at = Vector3::new(block.at.x, block.height, block.at.z);
            let node = edit.instance(level, (&model, &prefab_of(piece)), at, block.yaw);
            edit.add_to_group(node, slot.group());
        }
        slots.iter().flat_map(|&&slot| self.in_slot(slot)).for_each(|&node| edit.remove(node));
        self.carry_what_stands(plan, level, project, edit);
        Ok(!slots.is_empty())
    }

    /// Whatever stood on a floor rises and sinks with it.
    fn carry_what_stands(&self, plan: &Blockout, level: &Level, project: &Project, edit: &mut Edit) {
        let blocks = BTreeSet::from_iter(self.nodes.values().flatten());
        for (node, path) in level.pieces(project).into_iter().filter(|(node, _)| !blocks.contains(node)) {
            let place = level.transform(node).position();
            let at = Vec2::new(place.x, place.z);
            let size = bounds_of(&level.scene.graph, node).half_extents();
            let is_fixed = path.starts_with("levels/") || size.x.min(size.z) > TILE * 2.0;
            if let Some((was, is)) = self.plan.height(at).zip(plan.height(at))
                && was != is
                && (place.y - was).abs() < SLACK
                && !is_fixed
            {
                let mut transform = level.scene.graph[node].local_transform().clone();
                transform.offset(Vector3::y() * (is - was));
                edit.set_transform(node, transform);
            }
        }
    }
}
