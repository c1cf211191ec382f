//! What makes a scene a room: its role, its rectangle of whole tiles, and its doors.

use crate::math::{Pose, Vec2};
use serde::{Deserialize, Serialize};

/// The side of a tile and the width of a door, in metres.
pub const TILE: f32 = 4.0;
/// In tiles.
pub const LARGEST_ROOM: u32 = 15;
/// How far a door's node may be from its proper point.
const DOOR_SLACK: f32 = 0.3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum_macros::EnumIter)]
#[non_exhaustive]
pub enum Role {
    Start,
    #[default]
    Fight,
    Passage,
    Treasure,
    Remnant,
    Exit,
    Boss,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoomSpec {
    pub node: String,
    pub role: Role,
    /// In tiles along X and Z. Both are odd, so that the origin is the middle of a tile.
    pub size: (u32, u32),
    pub doors: Vec<Marker>,
}

/// A named point.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Marker {
    pub node: String,
    pub at: Vec2,
}

impl Role {
    /// A landing, an arch and an arena are composed for the camera, so they keep the way they were made.
    pub fn may_turn(self) -> bool {
        !matches!(self, Self::Start | Self::Remnant | Self::Boss)
    }

    /// Whether a way leads on through it.
    pub fn is_a_way(self) -> bool {
        matches!(self, Self::Fight | Self::Passage)
    }
}

impl RoomSpec {
    /// From the origin to a corner.
    pub fn half_extent(&self) -> Vec2 {
        Vec2::new(self.size.0 as f32, self.size.1 as f32) * (TILE * 0.5)
    }

    /// The nearest place for a door: the middle of a tile's side on the room's edge, facing out.
    pub fn nearest_doorway(&self, at: Vec2) -> Pose {
        let half = self.half_extent();
        let along =
            |value: f32, half: f32| ((value / TILE).round() * TILE).min(half - TILE * 0.5).max(TILE * 0.5 - half);
        if half.x - at.x.abs() < half.z - at.z.abs() {
            Pose { at: Vec2::new(half.x.copysign(at.x), along(at.z, half.z)), facing: Vec2::new(at.x.signum(), 0.0) }
        } else {
            Pose { at: Vec2::new(along(at.x, half.x), half.z.copysign(at.z)), facing: Vec2::new(0.0, at.z.signum()) }
        }
    }

    pub fn doorway(&self, door: &Marker) -> Option<Pose> {
        Some(self.nearest_doorway(door.at)).filter(|doorway| doorway.at.distance(door.at) <= DOOR_SLACK)
    }

    /// The doors that are in a proper place.
    pub fn doorways(&self) -> impl Iterator<Item = Pose> {
        self.doors.iter().filter_map(|door| self.doorway(door))
    }

    /// Just inside the first door. The room's ground is whatever can be reached from there.
    pub fn threshold(&self) -> Option<Pose> {
        self.doorways()
            .next()
            .map(|door| Pose { at: door.at - door.facing * (TILE * 0.625), facing: door.facing * -1.0 })
    }
}
