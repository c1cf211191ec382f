//! The stage that is running, and the state of a level's logic.

use crate::{
    level::Offer,
    math::Circle,
    units::{ActorId, Gauge, Ticks},
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct StageSnapshot {
    /// An index into the logic's stages.
    pub index: usize,
    /// From 0 to 1.
    pub progress: f32,
    /// A Hunt has none.
    pub rings: Vec<RingSnapshot>,
    /// Present if it has a time limit.
    pub time_left: Option<Ticks>,
    /// Present in a Hunt, once it has come.
    pub champion: Option<ActorId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RingSnapshot {
    pub area: Circle,
    /// In kills for a Feed, and otherwise in seconds.
    pub fill: Gauge,
    /// A hero is standing in it.
    pub is_manned: bool,
}

impl RingSnapshot {
    pub fn is_full(&self) -> bool {
        self.fill.now >= self.fill.max
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct LogicSnapshot {
    /// Whether each gate is shut.
    pub gates: Vec<bool>,
    /// A gate has shut behind the party.
    pub is_shut_in: bool,
    /// Whether each trigger has fired.
    pub fired: Vec<bool>,
    /// Those that the altar offers or offered, and an index into them.
    pub vows: Vec<Offer>,
    pub vow_taken: Option<usize>,
    /// The ways on from a depth of the Descent, while its exit is open.
    pub doors: Vec<Offer>,
    /// What each shrine that the player has not used would lend, with its trigger.
    pub loans: Vec<(usize, Offer)>,
}
