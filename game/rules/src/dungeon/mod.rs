//! How a dungeon is made from rooms.

mod assembly;

mod layout;

pub use crate::character::{Destination, Expedition, Journey};
pub use crate::level::{Layout, PlacedRoom};
pub use assembly::{assemble, showcase};
pub use layout::{Brief, LayoutError, lay_out};
