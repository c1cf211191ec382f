//! Heroes and enemies: their state, and how each decides what to do with a tick.

mod actions;
mod body;
mod crowd;
mod enemy;
mod equipment;
mod hero;
mod meter;
mod mind;

pub(crate) use actions::{Action, Feat};
pub(crate) use body::Body;
pub(crate) use crowd::{Throng, keep_apart};
pub(crate) use enemy::{Allegiance, Enemy};
pub(crate) use equipment::{Equipment, Grant};
pub(crate) use hero::Hero;
pub(crate) use mind::{Deed, Senses};
