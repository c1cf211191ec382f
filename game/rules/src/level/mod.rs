//! A level: what its scene means to the rules, and its state while it is being visited.

mod construct;
mod danger;
mod layout;
mod loot;
mod problems;
mod room;
mod room_problems;
mod running;
mod spec;
mod waves;

pub use crate::ground::{CELL, Ground, MAX_EXTENT, Solid, TooLarge};
pub use layout::{Layout, PlacedRoom};
pub use room::{LARGEST_ROOM, Marker, Role, RoomSpec, TILE};
pub use spec::*;

pub(crate) use construct::Construct;
pub(crate) use danger::{Arrow, Cause, Danger, KNOCK_BACK};
pub(crate) use loot::{Claim, Container};
pub(crate) use running::{ActorIds, Arrival, Entrance, Hold, Level};
pub(crate) use waves::Waves;
