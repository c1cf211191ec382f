//! A level: what its scene means to the rules, and its state while it is being visited.

mod construct;
mod danger;
mod encounter;
mod goal;
mod layout;
mod logic;
mod logic_problems;
mod loot;
mod pressure;
mod problems;
mod room;
mod room_problems;
mod running;
mod spec;
mod switches;
mod waves;

pub use crate::ground::{CELL, Ground, MAX_EXTENT, Solid, TooLarge};
pub use encounter::Offer;
pub use goal::Goal;
pub use layout::{Layout, PlacedRoom};
pub use logic::*;
pub use room::{LARGEST_ROOM, Marker, Role, RoomSpec, TILE};
pub use spec::*;

pub(crate) use construct::Construct;
pub(crate) use danger::{Arrow, Cause, Danger, KNOCK_BACK};
pub(crate) use encounter::{EncounterPhase, RunningStage};
pub(crate) use goal::{HUNT_PARTS, PARTS, along};
pub(crate) use loot::{Claim, Container};
pub(crate) use pressure::Pressure;
pub(crate) use running::{ActorIds, Arrival, Entrance, Level};
pub(crate) use switches::{GateOrder, Loan, Switches, TriggerState};
pub(crate) use waves::Waves;
