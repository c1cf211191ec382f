//! Heroes and enemies: their state, and how each decides what to do with a tick.

mod body;
mod crowd;
mod enemy;
mod equipment;
mod hero;

pub(crate) use body::Body;
pub(crate) use crowd::keep_apart;
pub(crate) use enemy::{Allegiance, Enemy, Senses};
pub(crate) use equipment::{Equipment, Grant};
pub(crate) use hero::{Action, Hero};
