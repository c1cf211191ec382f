//! Heroes and enemies: their state, and how each decides what to do with a tick.

mod actions;
mod body;
mod boss;
mod crowd;
mod enemy;
mod equipment;
mod hero;
mod intent;
mod meter;
mod mind;
mod moves;

pub use equipment::Charge;
pub use intent::{Attack, Doing, Intent};

pub(crate) use actions::{Activity, Feat};
pub(crate) use body::Body;
pub(crate) use crowd::{Throng, give_way_to_bosses, keep_apart};
pub(crate) use enemy::{Allegiance, Enemy};
pub(crate) use equipment::{Grant, WornEffects};
pub(crate) use hero::{Hero, Rest};
pub(crate) use mind::{Deed, Senses};
