//! Heroes and enemies: their state, and how each decides what to do with a tick.

mod actions;
mod body;
mod boss;
mod circumstances;
mod crowd;
mod defence;
mod enemy;
mod equipment;
mod grant;
mod hero;
mod intent;
mod lineage;
mod marks;
mod meter;
mod mind;
mod motion;
mod moves;
mod quirks;
mod skills;

pub use grant::Charge;
pub use intent::{Attack, Doing, Intent};
pub use lineage::{DEEPEST_CHAIN, DamageSource};

pub(crate) use actions::{Activity, Feat};
pub(crate) use body::{Body, PULSE};
pub(crate) use circumstances::Circumstances;
pub(crate) use crowd::{Throng, give_way_to, give_way_to_the_immovable, keep_apart};
pub(crate) use enemy::{Allegiance, Enemy};
pub(crate) use equipment::WornEffects;
pub(crate) use grant::Maker;
pub(crate) use hero::{Hero, Rest};
pub(crate) use lineage::Lineage;
pub(crate) use marks::Mark;
pub(crate) use mind::{Deed, Senses};
pub(crate) use motion::Motion;
pub(crate) use quirks::Quirks;
