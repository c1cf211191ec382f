//! Rooms as they stand in a dungeon: on whole tiles, at quarter turns. All of it is exact in floats.

use super::{Role, RoomSpec};
use crate::math::{Pose, Vec2};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Layout {
    pub domain: String,
    /// The start is first.
    pub rooms: Vec<PlacedRoom>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlacedRoom {
    pub scene: String,
    pub role: Role,
    centre: Vec2,
    /// Quarter turns, from +Z toward +X.
    pub turns: u8,
    /// From its centre to a corner, after turning.
    pub half_extent: Vec2,
    /// The rooms that its doors lead to.
    pub links: Vec<usize>,
    /// The doorway of each link, facing out.
    pub doors: Vec<Pose>,
    /// Doorways that lead nowhere.
    pub sealed: Vec<Pose>,
}

fn turn(direction: Vec2, turns: u8) -> Vec2 {
    (0..turns).fold(direction, |direction, _| direction.perpendicular())
}

impl PlacedRoom {
    pub(crate) fn new(scene: &str, room: &RoomSpec, centre: Vec2, turns: u8) -> Self {
        let corner = turn(room.half_extent(), turns);
        let mut placed = Self {
            scene: scene.into(),
            role: room.role,
            centre,
            turns,
            half_extent: Vec2::new(corner.x.abs(), corner.z.abs()),
            links: Vec::new(),
            doors: Vec::new(),
            sealed: Vec::new(),
        };
        placed.sealed = room.doorways().map(|door| placed.pose(door)).collect();
        placed
    }

    /// Placed so that its doorway `own` meets another room's doorway, if it may turn that way.
    pub(crate) fn meeting(scene: &str, room: &RoomSpec, own: Pose, other: Pose) -> Option<Self> {
        let turns = (0..4).find(|&turns| turn(own.facing, turns) == other.facing * -1.0)?;
        (turns == 0 || room.role.may_turn()).then(|| Self::new(scene, room, other.at - turn(own.at, turns), turns))
    }

    /// It need not be walkable.
    pub fn centre(&self) -> Vec2 {
        self.centre
    }

    /// From the room's own coordinates to the dungeon's.
    pub fn point(&self, own: Vec2) -> Vec2 {
        self.centre + turn(own, self.turns)
    }

    pub(crate) fn pose(&self, own: Pose) -> Pose {
        Pose { at: self.point(own.at), facing: turn(own.facing, self.turns) }
    }

    /// How far a point is beyond the nearest edge. It is negative inside.
    pub fn clearance(&self, point: Vec2) -> f32 {
        let away = point - self.centre;
        (away.x.abs() - self.half_extent.x).max(away.z.abs() - self.half_extent.z)
    }

    pub fn contains(&self, point: Vec2) -> bool {
        self.clearance(point) <= 0.0
    }

    /// Sharing an edge is no overlap.
    pub fn overlaps(&self, other: &Self) -> bool {
        let (away, reach) = (other.centre - self.centre, self.half_extent + other.half_extent);
        away.x.abs() < reach.x && away.z.abs() < reach.z
    }

    pub(crate) fn open(&mut self, at: Vec2, to: usize) {
        if let Some(index) = self.sealed.iter().position(|door| door.at == at) {
            self.doors.push(self.sealed.remove(index));
            self.links.push(to);
        }
    }
}
