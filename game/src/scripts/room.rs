//! Makes its scene a room, which dungeons are assembled from.

use super::prelude::*;
use remnant_rules::level::{LARGEST_ROOM, Marker, Role, RoomSpec};
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// Its variants are stored in scenes by their order, so new ones go last.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Visit,
    Reflect,
    TypeUuidProvider,
    serde::Deserialize,
    AsRefStr,
    EnumString,
    VariantNames,
)]
#[type_uuid(id = "6f1d2c80-7b0e-4f0a-8a55-1c9e5a3b7e01")]
#[non_exhaustive]
pub enum RoomRole {
    Start,
    #[default]
    Fight,
    Passage,
    Treasure,
    Remnant,
    Exit,
    Boss,
}

#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f1d2c80-7b0e-4f0a-8a55-1c9e5a3b7d29")]
#[visit(optional)]
pub struct Room {
    /// Where in a dungeon it may be used. Fight and Passage rooms make the ways between the others.
    pub role: InheritableVariable<RoomRole>,
    /// Along X, in 4 m tiles. An odd number, since the room is centred on its scene's origin.
    pub width: InheritableVariable<u32>,
    /// Along Z, in 4 m tiles. An odd number.
    pub depth: InheritableVariable<u32>,
}

impl Default for Room {
    fn default() -> Self {
        Self { role: Default::default(), width: 5.into(), depth: 5.into() }
    }
}

impl RoomRole {
    /// Each can be parsed back.
    pub fn names() -> Vec<String> {
        <Self as strum::VariantNames>::VARIANTS.iter().map(ToString::to_string).collect()
    }
}

impl From<RoomRole> for Role {
    fn from(role: RoomRole) -> Self {
        match role {
            RoomRole::Start => Self::Start,
            RoomRole::Fight => Self::Fight,
            RoomRole::Passage => Self::Passage,
            RoomRole::Treasure => Self::Treasure,
            RoomRole::Remnant => Self::Remnant,
            RoomRole::Exit => Self::Exit,
            RoomRole::Boss => Self::Boss,
        }
    }
}

impl Room {
    pub(crate) fn spec(&self, node: Handle<Node>, level: &mut Surveyor) -> RoomSpec {
        let mut side = |field: &str, tiles: u32| {
            if tiles.is_multiple_of(2) || tiles > LARGEST_ROOM {
                level.report(node, format!("`{field}` is {tiles}"), format!("use an odd number up to {LARGEST_ROOM}"));
            }
            (tiles | 1).min(LARGEST_ROOM)
        };
        let size = (side("width", *self.width), side("depth", *self.depth));
        let doors: Vec<Marker> = level.cast.doors.iter().map(|&door| level.marker(door)).collect();
        RoomSpec { node: level.name(node), role: (*self.role).into(), size, doors }
    }
}

impl ScriptTrait for Room {}
