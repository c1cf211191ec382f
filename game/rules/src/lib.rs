//! The rules of Remnant Realms: everything that two players in one game would have to agree on.
//!
//! The crate has no engine, clock or file in it. [`world::World::tick`] takes inputs and gives events, and a
//! [`client::Client`] is all that one player may know of the result.

mod actor;
pub mod belongings;
pub mod bot;
pub mod camp;
mod character;
pub mod client;
mod combat;
pub mod command;
mod compat;
pub mod content;
mod drill;
pub mod dungeon;
mod encounter;
pub mod event;
mod ground;
pub mod item;
pub mod level;
pub mod math;
mod refusal;
// For the network's crate, and free to change with it.
#[doc(hidden)]
pub mod remote;
pub mod replay;
pub mod rng;
pub mod save;
pub mod snapshot;
mod talk;
pub mod units;
pub mod world;

pub use compat::{growth, view};

/// The limits that keep a tick's work bounded, whatever powers a hero has.
pub mod limits {
    pub use crate::{
        actor::DEEPEST_CHAIN,
        combat::{MOST_CONSTRUCTS, MOST_WORK},
    };
}
