//! The plan behind "New room": a floor, walls, doors, and whatever its role must have.

use crate::{Plan, Step};
use remnant_game::{Failure, scripts::RoomRole};
use remnant_rules::{
    content::Domain,
    level::{LARGEST_ROOM, Role, TILE},
};

/// It is made of the prefabs `tile` and `edge` in the kit that has the domain's id.
pub(crate) fn starter_room(domain: &Domain, role: RoomRole, size: (u32, u32)) -> Result<Plan, Failure> {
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
    steps.push(Step::Group("Floor".into()));
    steps.push(Step::Tiles { pieces: vec![format!("{}/tile", domain.id)], from: (-x, -z), to: (x, z) });
    steps.push(Step::Group("Walls".into()));
    let along = |tiles: u32| (0..tiles).map(move |tile| (tile as f32 - (tiles / 2) as f32) * TILE);
    let across = along(size.0).flat_map(|at| [((at, z), 180.0), ((at, -z), 0.0)]);
    let sides = along(size.1).flat_map(|at| [((x, at), 270.0), ((-x, at), 90.0)]);
    for (edge, yaw) in across.chain(sides).filter(|(edge, _)| !doors.contains(edge)) {
        // A wall is a metre deep, and must stay inside the room.
        let inside = (edge.0.clamp(0.5 - x, x - 0.5), edge.1.clamp(0.5 - z, z - 0.5));
        steps.push(Step::Put(format!("{}/edge", domain.id), inside, yaw));
    }
    Ok(Plan(steps))
}
