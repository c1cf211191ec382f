//! What powers have put into a level: zones, allies and missiles.

use crate::{
    actor::{Lineage, Maker},
    content::PowerEffect,
    math::Pose,
    units::{ActorId, Ticks},
};
use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Construct {
    /// No other of its level has it.
    pub id: u32,
    pub maker: Maker,
    /// An index into the content's powers.
    pub power: usize,
    pub lineage: Lineage,
    /// Whether its hits are strikes.
    pub strikes: bool,
    /// Multiplies its damage.
    pub scale: f32,
    /// The `Zone`, `Allies` or `Missiles` that made it.
    pub effect: PowerEffect,
    pub pose: Pose,
    pub radius: f32,
    pub age: Ticks,
    pub length: Ticks,
    /// Until its next pulse.
    pub resting: Ticks,
    /// Those that a missile has gone through.
    pub pierced: Vec<ActorId>,
    pub is_returning: bool,
}
