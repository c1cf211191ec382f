//! Enemies' figures: which clip each plays, and the tables of poses that they are drawn from.

mod crowd;
mod enemies;
mod poses;
mod tables;

pub(super) use crowd::CROWD_MASK;
pub use crowd::Crowd;
pub(crate) use enemies::{Enemies, colour_of, head_height};
pub(super) use poses::PoseTable;
