//! The rules of Remnant Realms: everything that two players in one game would have to agree on.
//!
//! The crate has no engine, clock or file in it. [`world::World::tick`] takes inputs and gives events.

pub mod content;
pub mod item;
pub mod rng;
pub mod units;
