//! What powers are seen and heard to do. Each `power` is an index into the content's powers.

use crate::math::{Lane, Shape, Vec2};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum PowerEvent {
    /// A skill took effect, a rule that is not quiet acted, or an ally did.
    Acted {
        power: usize,
        at: Vec2,
    },
    /// One of its effects, which may come long after.
    Traced {
        power: usize,
        trace: Trace,
    },
    PerfectDodge {
        at: Vec2,
    },
    PerfectBlock {
        at: Vec2,
    },
}

/// Where an effect went.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Trace {
    /// Exactly the ground that a burst or a beam hit.
    Area {
        shape: Shape,
        pulls: bool,
    },
    /// A hit on one enemy.
    Smite(Vec2),
    /// One jump of a chain, or of a spreading ailment.
    Jump {
        from: Vec2,
        to: Vec2,
    },
    Dash(Lane),
    /// A hero who stands here was healed.
    Heal(Vec2),
    /// Or given a shield, a buff or some other help.
    Aid(Vec2),
    /// Or made to pay.
    Toll(Vec2),
}
