//! The rules of Remnant Realms: everything that two players in one game would have to agree on.
//!
//! The crate has no engine, clock or file in it. [`world::World::tick`] takes inputs and gives events.

mod actor;
pub mod belongings;
pub mod bot;
pub mod camp;
mod combat;
pub mod command;
pub mod content;
pub mod dungeon;
pub mod event;
pub mod growth;
pub mod item;
pub mod level;
pub mod math;
mod realm;
pub mod replay;
pub mod rng;
pub mod save;
pub mod units;
pub mod view;
pub mod world;
