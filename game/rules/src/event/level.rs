//! What a level's logic did, and what became of a run of the Descent.

use crate::{math::Vec2, units::ActorId};
use serde::{Deserialize, Serialize};

/// Stages, gates and triggers are indices into the level's logic.
#[derive(
    Clone, Copy, Debug, PartialEq, Serialize, Deserialize, strum_macros::IntoStaticStr, strum_macros::VariantNames,
)]
#[non_exhaustive]
pub enum LevelEvent {
    /// The next begins in the same tick. After the last comes `HoldSucceeded`.
    StageWon {
        stage: usize,
    },
    /// `HoldFailed` follows.
    TimeRanOut,
    /// An anchor is full, or a place has been fed its last.
    RingFilled {
        at: Vec2,
    },
    /// An anchor was left, and starts again.
    RingLost {
        at: Vec2,
    },
    /// A kill at `from` counted for the place `at`.
    Fed {
        from: Vec2,
        at: Vec2,
    },
    /// An index into the Vows on offer, or `None` if the one that was taken has been given up.
    VowTaken {
        vow: Option<usize>,
    },
    TriggerFired {
        trigger: usize,
    },
    Lent {
        trigger: usize,
    },
    GateMoved {
        gate: usize,
        is_shut: bool,
    },
    Blinked {
        from: Vec2,
        to: Vec2,
    },
    /// A thief has got away.
    Escaped {
        enemy: ActorId,
        kind: usize,
        at: Vec2,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum RunEvent {
    /// They went through a door, and have its boon and its curse.
    Descended,
    /// The run is over, and its haul is theirs.
    Banked { depths: u32, gold: u64, shards: u32 },
}
