//! Items on the ground, and who has a claim on them when their level goes.

use super::Level;
use crate::{
    belongings::Owned,
    math::Vec2,
    units::{ContainerId, PlayerId},
};
use serde::Serialize;

/// Containers are set at least this far apart where there is room, so that each can be picked out.
const SPACING: f32 = 0.7;

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Container {
    pub id: ContainerId,
    pub at: Vec2,
    pub holds: Owned,
    pub claim: Claim,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) enum Claim {
    /// It goes with the level.
    Nobody,
    /// An event's reward. It is lost only if its winner chooses to leave it.
    Reward(PlayerId),
    /// A Remnant that this player has held, or has reached for with a full bag. It is never lost.
    Kept(PlayerId),
}

impl Claim {
    pub fn player(self) -> Option<PlayerId> {
        match self {
            Self::Nobody => None,
            Self::Reward(player) | Self::Kept(player) => Some(player),
        }
    }
}

impl Level {
    pub fn put_down(&mut self, holds: Owned, near: Vec2, claim: Claim) {
        let ground = &self.spec.ground;
        let spiral = (0..24).map(|turn| near + Vec2::from_angle(turn as f32 * 2.4) * (SPACING * (turn as f32).sqrt()));
        let mut places = spiral.filter_map(|place| ground.standing_room(place, 3.0));
        let free = places.find(|&place| self.containers.iter().all(|other| other.at.distance(place) >= SPACING));
        self.containers_made += 1;
        self.containers.push(Container {
            id: ContainerId(self.containers_made),
            at: free.unwrap_or(near),
            holds,
            claim,
        });
    }
}
