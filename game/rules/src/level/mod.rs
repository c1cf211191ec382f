//! What a scene means to the rules: its walkable ground and the things placed on it.

mod flow;
mod ground;
mod problems;
mod raster;
mod room;
mod room_problems;
mod spec;

pub(crate) use flow::FlowField;
pub use ground::{CELL, Ground};
pub use raster::{MAX_EXTENT, Solid, TooLarge};
pub use room::{LARGEST_ROOM, Marker, Role, RoomSpec, TILE};
pub use spec::*;
