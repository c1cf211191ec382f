//! Chooses and sets down a dungeon's set pieces: happenings, things that break, an era's bleed, and the boss's arena.

use super::{PlacedRoom, assembly::Furnisher, joining::join};
use crate::{
    content::PiecePlace,
    level::{Blueprint, SetPiece, SpawnSource, TriggerAction},
    math::{Circle, Pose, Vec2},
};

/// Set pieces keep this far from each other, and from anything that is used, in metres.
const SPACING: f32 = 3.0;
/// A keg stands this far from the middle of its pack.
const BESIDE: f32 = 3.5;
/// The places that are tried in each room, for what stands by a wall.
const TRIES: usize = 40;
/// A happening stands at least this far from its room's doors, so that a hero who sets it off is inside.
const DOOR_ROOM: f32 = 5.5;

impl Furnisher<'_> {
    pub(super) fn dress(&mut self, dungeon: &mut Blueprint, rooms: &[PlacedRoom]) {
        let (content, level) = (self.content, self.level.get());
        let boss =
            dungeon.boss.as_ref().and_then(|boss| Some((content.lair(&boss.enemy)?.arena.as_ref()?, boss.pose.at)));
        boss.into_iter().for_each(|(arena, at)| _ = self.set_down(dungeon, std::slice::from_ref(arena), at, None));
        let packs: Vec<_> = dungeon.packs.iter().map(|pack| pack.area.centre).collect();
        for kind in content.tables.set_pieces.iter().filter(|kind| kind.min_level <= level) {
            match kind.place {
                PiecePlace::Happening { chance } if self.rng.chance(chance) => {
                    let free = self.free_packs(dungeon, rooms, packs.len());
                    let Some(&pack) = self.rng.pick(&free) else { continue };
                    if self.set_down(dungeon, &kind.scenes, packs[pack], Some(&kind.id)) {
                        self.displaced.push(pack);
                    }
                }
                PiecePlace::Happening { .. } => {}
                PiecePlace::ByAPack { chance } => {
                    for &pack in &packs {
                        let at = pack + Vec2::from_angle(self.rng.between(0.0, std::f32::consts::TAU)) * BESIDE;
                        if self.rng.chance(chance) && dungeon.ground.in_line(pack, at) && is_free(dungeon, rooms, at) {
                            self.set_down(dungeon, &kind.scenes, at, None);
                        }
                    }
                }
                PiecePlace::ByAWall { count } => {
                    for room in rooms {
                        let count = self.rng.below(u64::from(count) + 1) as usize;
                        self.strew(dungeon, rooms, room, (&kind.scenes, count), is_by_a_wall);
                    }
                }
            }
        }
        if let Some(bleed) = self.bleed {
            rooms
                .iter()
                .for_each(|room| self.strew(dungeon, rooms, room, (&bleed.scenes, 3), |it, at| !is_by_a_wall(it, at)));
        }
    }

    /// The rooms' own packs that a happening may take the place of. No room has two, or one beside logic of its own.
    fn free_packs(&self, dungeon: &Blueprint, rooms: &[PlacedRoom], count: usize) -> Vec<usize> {
        let is_free = |&pack: &usize| {
            let at = dungeon.packs[pack].area.centre;
            let Some(room) = rooms.iter().find(|room| room.contains(at)) else { return false };
            let is_busy = dungeon.logic.set_pieces.iter().any(|it| it.happening.is_some() && room.contains(it.at))
                || dungeon.logic.actions().any(|it| *it == TriggerAction::Spawn(SpawnSource::Pack(pack)));
            room.role.is_a_way()
                && !is_busy
                && room.doors.iter().all(|door| door.at.distance(at) >= DOOR_ROOM)
                && dungeon.ground.standing_room(at, 0.0) == Some(at)
                && !is_by_a_wall(dungeon, at)
        };
        (0..count).filter(is_free).collect()
    }

    fn strew(
        &mut self,
        dungeon: &mut Blueprint,
        rooms: &[PlacedRoom],
        room: &PlacedRoom,
        (scenes, mut count): (&[String], usize),
        suits: impl Fn(&Blueprint, Vec2) -> bool,
    ) {
        let area = Circle { centre: room.centre(), radius: room.half_extent.length() };
        for at in dungeon.ground.scatter(area, TRIES, &mut self.rng) {
            if count > 0 && room.contains(at) && suits(dungeon, at) && is_free(dungeon, rooms, at) {
                count -= usize::from(self.set_down(dungeon, scenes, at, None));
            }
        }
    }

    /// One of the scenes, if it was loaded. Says whether it was.
    fn set_down(&mut self, dungeon: &mut Blueprint, scenes: &[String], at: Vec2, happening: Option<&String>) -> bool {
        let scene = self.rng.pick(scenes);
        let Some(piece) = self.scenes.iter().find(|it| Some(&it.scene) == scene) else { return false };
        join(dungeon, piece, |own| Pose { at: at + own.at, ..own });
        dungeon.logic.set_pieces.push(SetPiece { scene: piece.scene.clone(), at, happening: happening.cloned() });
        true
    }
}

fn is_by_a_wall(dungeon: &Blueprint, at: Vec2) -> bool {
    (0..4)
        .any(|turn| !dungeon.ground.is_walkable(at + Vec2::from_angle(turn as f32 * std::f32::consts::FRAC_PI_2) * 1.4))
}

fn is_free(dungeon: &Blueprint, rooms: &[PlacedRoom], at: Vec2) -> bool {
    let mut taken = (dungeon.logic.set_pieces.iter().map(|it| it.at))
        .chain(dungeon.chests.iter().map(|it| it.pose.at))
        .chain(dungeon.portals.iter().map(|it| it.pose.at))
        .chain(dungeon.start.map(|it| it.at))
        .chain(rooms.iter().flat_map(|room| room.doors.iter().chain(&room.sealed)).map(|door| door.at));
    // The doors of the Descent stand round the exit.
    taken.all(|other| other.distance(at) >= SPACING)
        && dungeon.exits.iter().all(|exit| exit.at.distance(at) >= SPACING * 2.5)
        && dungeon.ground.standing_room(at, 0.0) == Some(at)
}
