//! Heroes and enemies: their state, and how each decides what to do with a tick.

mod actions;
mod body;
mod boss;
mod crowd;
mod enemy;
mod equipment;
mod hero;
mod meter;
mod mind;
mod moves;

pub(crate) use actions::{Action, Feat};
pub(crate) use body::Body;
pub(crate) use crowd::{Throng, give_way_to_bosses, keep_apart};
pub(crate) use enemy::{Allegiance, Enemy};
pub(crate) use equipment::{Equipment, Grant};
pub(crate) use hero::{Hero, Rest};
pub(crate) use mind::{Deed, Senses};
