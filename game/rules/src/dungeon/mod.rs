//! How a dungeon is made from rooms.

mod assembly;
mod dressing;
mod joining;
mod layout;

pub use crate::character::{Destination, Expedition, Journey};
pub use crate::level::{Layout, PlacedRoom};
pub use assembly::{assemble, assemble_for, showcase, showcase_with_logic};
pub use layout::{Brief, LayoutError, lay_out};
