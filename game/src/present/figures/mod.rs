//! Enemies' figures: which clip each plays, and the tables of poses that they are drawn from.

mod clips;
mod crowd;
mod enemies;
mod poses;
mod tables;

pub(crate) use clips::{Clip, Playhead};
pub(super) use crowd::CROWD_MASK;
pub use crowd::Crowd;
pub(super) use enemies::{Enemies, colour_of, height_of};
pub(super) use poses::PoseTable;
