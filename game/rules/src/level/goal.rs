//! The goals that a stage can have. A goal owns only its progress: one count for each of its parts.

use crate::{
    math::{Circle, Vec2},
    units::Ticks,
};
use serde::{Deserialize, Serialize};

/// Time in a ring is counted in this many parts of a tick, which a party of any size divides evenly.
pub(crate) const PARTS: u32 = 12;
/// A Hunt is counted in this many parts of its champion's health.
pub(crate) const HUNT_PARTS: u32 = 1000;
/// What a goal with no time of its own is reckoned to take.
const USUAL_LENGTH: Ticks = Ticks(60 * 60);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum_macros::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Goal {
    /// Stay in the ring for `target`. Leaving only pauses it.
    Hold { ring: Circle, target: Ticks },
    /// A ring that goes along the path, at `speed` metres a second, while it is stood in.
    Escort { path: Vec<Vec2>, radius: f32, speed: f32 },
    /// Stay in each ring for `target`. One that is left before it is full starts again.
    Anchors { rings: Vec<Circle>, target: Ticks },
    /// Kill this many enemies in each ring.
    Feed { rings: Vec<Circle>, kills: u32 },
    /// Kill the one enemy of this spawner, which the stage fires.
    Hunt { spawner: usize },
}

fn length(path: &[Vec2]) -> f32 {
    path.windows(2).map(|leg| leg[0].distance(leg[1])).sum()
}

/// The point that is this share of the way along.
pub(crate) fn along(path: &[Vec2], share: f32) -> Vec2 {
    let mut left = length(path) * share;
    for leg in path.windows(2) {
        let long = leg[0].distance(leg[1]);
        if left < long {
            return leg[0] + (leg[1] - leg[0]) * (left / long);
        }
        left -= long;
    }
    path.last().copied().unwrap_or_default()
}

impl Goal {
    /// `hold`, `escort`, `anchors`, `feed` or `hunt`.
    pub fn name(&self) -> &'static str {
        self.into()
    }

    /// The least time that it takes, where it has one, and otherwise a guess.
    pub fn length(&self) -> Ticks {
        match self {
            Self::Hold { target, .. } => *target,
            Self::Escort { path, speed, .. } => Ticks::from_seconds(length(path) / speed.max(0.01)),
            Self::Anchors { rings, target } => Ticks(target.0.saturating_mul(rings.len() as u32)),
            Self::Feed { .. } | Self::Hunt { .. } => USUAL_LENGTH,
        }
    }

    /// Whether it is met by standing in rings.
    pub fn is_timed(&self) -> bool {
        matches!(self, Self::Hold { .. } | Self::Escort { .. } | Self::Anchors { .. })
    }

    pub(crate) fn parts(&self) -> usize {
        match self {
            Self::Anchors { rings, .. } | Self::Feed { rings, .. } => rings.len(),
            _ => 1,
        }
    }

    /// The count that fills each part. `crowd` multiplies the size of waves.
    pub(crate) fn needed(&self, crowd: f32) -> u32 {
        match self {
            Self::Anchors { target, .. } => target.0.saturating_mul(PARTS),
            Self::Feed { kills, .. } => (*kills as f32 * crowd).round() as u32,
            Self::Hunt { .. } => HUNT_PARTS,
            _ => self.length().0.saturating_mul(PARTS),
        }
    }

    /// Where each part is, when the goal is this share of the way to being met. A Hunt has no rings.
    pub fn rings(&self, share: f32) -> Vec<Circle> {
        match self {
            Self::Hold { ring, .. } => vec![*ring],
            Self::Escort { path, radius, .. } => vec![Circle { centre: along(path, share), radius: *radius }],
            Self::Anchors { rings, .. } | Self::Feed { rings, .. } => rings.clone(),
            Self::Hunt { .. } => Vec::new(),
        }
    }
}
