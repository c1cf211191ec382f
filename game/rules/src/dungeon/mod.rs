//! The way through the world map, and how a dungeon is made from rooms.

mod assembly;
mod journey;
mod layout;
mod placing;

pub use assembly::{assemble, showcase};
pub use journey::{Destination, Expedition, Journey};
pub use layout::{Brief, LayoutError, lay_out};
pub use placing::{Layout, PlacedRoom};
