//! Dungeons and the world map, on the shipped content and plain rooms.

mod authoring;

mod going_back;
mod layouts;
mod visits;

use crate::harness::*;
use remnant_rules::{
    level::{BossSpec, ChestSpec, Ground, Marker, PackSpec, PortalSpec, Role, RoomSpec, Solid},
    math::Pose,
};
use std::sync::LazyLock;

const FOLDER: &str = "levels/rooms/forest";

fn marker(at: Vec2) -> Marker {
    Marker { node: "Marker".into(), at }
}

/// An open floor with what its role needs. It has no walls, which stitching must make up for.
fn room(name: &str, role: Role, size: (u32, u32), doors: &[(f32, f32)]) -> LevelSpec {
    let floor = Solid::cuboid([0.0, -0.25, 0.0], [size.0 as f32 * 4.0, 0.5, size.1 as f32 * 4.0]);
    let (pose, node) = (Pose { at: at(1.0, 2.0), facing: at(0.0, -1.0) }, || "Part".to_owned());
    let portal = PortalSpec { realm: String::new(), pose, ..camp().portals[0].clone() };
    let doors = doors.iter().map(|&(x, z)| marker(at(x, z))).collect();
    let only = |roles: &[Role]| roles.contains(&role);
    LevelSpec {
        scene: format!("{FOLDER}/{name}.rgs"),
        ground: Ground::rasterise(&[floor], Vec2::ZERO).unwrap(),
        room: Some(RoomSpec { node: "Room".into(), role, size, doors }),
        start: only(&[Role::Start]).then_some(pose),
        portals: Vec::from_iter(only(&[Role::Remnant]).then_some(portal)),
        chests: Vec::from_iter(only(&[Role::Treasure]).then(|| ChestSpec { node: node(), pose, rich: true })),
        exits: Vec::from_iter(only(&[Role::Exit, Role::Boss]).then(|| marker(at(-3.0, 3.0)))),
        boss: only(&[Role::Boss]).then(|| BossSpec { node: node(), pose, enemy: "hollow_stag".into() }),
        packs: Vec::from_iter(only(&[Role::Fight]).then(|| PackSpec {
            node: node(),
            area: Circle { centre: pose.at, radius: 3.0 },
            pack: None,
        })),
        ..LevelSpec::default()
    }
}

pub static ROOMS: LazyLock<Vec<LevelSpec>> = LazyLock::new(|| {
    vec![
        room("start", Role::Start, (3, 3), &[(0.0, 6.0), (6.0, 0.0)]),
        room("cross", Role::Fight, (5, 5), &[(0.0, 10.0), (0.0, -10.0), (10.0, 0.0), (-10.0, 0.0)]),
        room("hall", Role::Fight, (7, 5), &[(-8.0, -10.0), (14.0, 4.0), (4.0, 10.0)]),
        room("bend", Role::Passage, (3, 3), &[(0.0, -6.0), (6.0, 0.0)]),
        room("lane", Role::Passage, (3, 7), &[(0.0, -14.0), (0.0, 14.0), (-6.0, 4.0)]),
        room("treasure", Role::Treasure, (3, 5), &[(0.0, -10.0)]),
        room("remnant", Role::Remnant, (5, 5), &[(0.0, -10.0)]),
        room("exit", Role::Exit, (5, 7), &[(4.0, -14.0)]),
        room("lair", Role::Boss, (7, 7), &[(0.0, -14.0)]),
    ]
});
