//! The plans behind "New room" and "New realm": a lit, walled floor, and whatever the level must have.

use crate::{Blockout, GridSide, KitPalette, Plan, Step, cells_between};
use remnant_game::{Failure, data::DataSource, scripts::RoomRole};
use remnant_rules::{
    content::Domain,
    level::{LARGEST_ROOM, Role, TILE},
    math::Vec2,
};

const REALM: &str = include_str!("../plans/new_realm.ron");
/// In tiles.
const REALM_SIDE: u32 = 7;
/// Lamps stand this far in from each corner, in metres.
const LAMP_INSET: f32 = 2.6;

fn walled_floor(data: &DataSource, kit: &str, size: (u32, u32), doors: &[(f32, f32)]) -> Result<Vec<Step>, Failure> {
    let palette = KitPalette::of(data, kit)?;
    if palette.tiles.is_empty() {
        return Err(Failure(format!("the kit `{kit}` has no tile: list one in {}", KitPalette::file(kit))));
    }
    let (x, z) = ((size.0 / 2) as i32, (size.1 / 2) as i32);
    let mut blockout = Blockout::default();
    cells_between((-x, -z), (x, z)).for_each(|cell| blockout.fill(cell, 0));
    blockout.walls.extend(GridSide::between((-x - 1, -z - 1), (x, z)).into_iter().map(|side| (side, 0)));
    doors.iter().for_each(|&(x, z)| _ = blockout.walls.remove(&GridSide::nearest(Vec2::new(x, z))));
    let mut steps = blockout.steps(&palette);
    steps.push(Step::Group("Props".into()));
    let (x, z) = (size.0 as f32 * TILE * 0.5 - LAMP_INSET, size.1 as f32 * TILE * 0.5 - LAMP_INSET);
    for lamp in palette.lamps.iter().take(1) {
        steps.extend([(x, z), (-x, z), (x, -z), (-x, -z)].map(|at| Step::Put(lamp.clone(), at, 180.0)));
    }
    // A room's surroundings are its domain's.
    if doors.is_empty() && !palette.backdrop.is_empty() {
        steps.push(Step::Group("Backdrop".into()));
        let set_down = |(piece, height)| [Step::Height(height), Step::Put(piece, (0.0, 0.0), 0.0)];
        steps.extend(palette.backdrop.into_iter().flat_map(set_down));
    }
    Ok(steps)
}

/// It is made of the kit that has the era's id, under the rig that has it, and else of the Factory's.
pub(crate) fn starter_realm(data: &DataSource, name: &str, era: &str, enemy: Option<&str>) -> Result<Plan, Failure> {
    let (mut plan, rig) = (Plan::parse(REALM)?, format!("levels/lighting/{era}.rgs"));
    for step in &mut plan.0 {
        match step {
            Step::Hold { era: written, .. } => *written = era.into(),
            Step::Title { name: written, .. } => *written = name.into(),
            Step::Spawner { enemy: written, .. } => enemy.into_iter().for_each(|enemy| *written = enemy.into()),
            Step::Lighting(written) if data.is_file(&rig) => written.clone_from(&rig),
            _ => {}
        }
    }
    let kit = if KitPalette::of(data, era)?.tiles.is_empty() { "factory" } else { era };
    plan.0.extend(walled_floor(data, kit, (REALM_SIDE, REALM_SIDE), &[])?);
    Ok(plan)
}

/// It is made of the kit that has the domain's id.
pub(crate) fn starter_room(
    data: &DataSource,
    domain: &Domain,
    role: RoomRole,
    size: (u32, u32),
) -> Result<Plan, Failure> {
    if let Some(side) = [size.0, size.1].into_iter().find(|side| side % 2 == 0 || !(3..=LARGEST_ROOM).contains(side)) {
        return Err(Failure(format!(
            "a new room cannot be {side} tiles across: use an odd number from 3 to {LARGEST_ROOM}"
        )));
    }
    let (x, z) = (size.0 as f32 * TILE * 0.5, size.1 as f32 * TILE * 0.5);
    let doors: &[_] = match role {
        RoomRole::Start => &[(0.0, z)],
        RoomRole::Passage => &[(0.0, -z), (0.0, z)],
        _ if Role::from(role).is_a_way() => &[(0.0, -z), (0.0, z), (x, 0.0), (-x, 0.0)],
        _ => &[(0.0, -z)],
    };
    let pack = Step::Pack { at: (0.0, 0.0), radius: 2.5, pack: None };
    let mut steps = vec![Step::Room { role, size }, Step::Group("Play".into())];
    steps.extend(doors.iter().map(|&door| Step::Door(door)));
    steps.extend(match role {
        RoomRole::Start => vec![Step::Start((0.0, 0.0), 0.0)],
        RoomRole::Treasure => vec![pack, Step::Chest { at: (0.0, z - 3.0), yaw: 180.0, rich: true }],
        RoomRole::Remnant => vec![pack, Step::Portal { at: (0.0, z - 3.0), yaw: 180.0, realm: String::new() }],
        RoomRole::Exit => vec![pack, Step::Exit((0.0, z - 3.0), 180.0)],
        RoomRole::Boss => {
            let enemy = remnant_game::scripts::Boss::default().enemy.to_string();
            vec![Step::Boss { at: (0.0, 0.0), yaw: 180.0, enemy }, Step::Exit((0.0, z - 3.0), 180.0)]
        }
        _ => vec![pack],
    });
    steps.extend(walled_floor(data, &domain.id, size, doors)?);
    Ok(Plan(steps))
}
