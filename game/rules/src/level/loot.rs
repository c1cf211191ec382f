//! Items and gold on the ground. Each lies there for one player, and nobody else sees it.

use super::Level;
use crate::{
    belongings::Owned,
    item::Item,
    math::Vec2,
    units::{ContainerId, PlayerId, Ticks},
};
use serde::Serialize;
use std::sync::Arc;

/// Containers are set at least this far apart where there is room, so that each can be picked out.
const SPACING: f32 = 0.7;
/// In metres: how far from where it fell a thing may be set down.
const SPREAD: f32 = 4.8;
/// With this many piles that near, more gold joins one of them. With this many things, there is no room to look for.
const MOST_PILES: usize = 24;
const FULL: usize = 100;
/// Gold lies this long before it can be taken, so that it is seen to fall.
const SETTLING: Ticks = Ticks(36);

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Container {
    pub id: ContainerId,
    pub owner: PlayerId,
    pub at: Vec2,
    pub holds: Owned,
    pub claim: Claim,
    /// A copy of what it holds, for snapshots.
    #[serde(skip)]
    pub shown: Arc<Item>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) enum Claim {
    /// It goes with the level.
    Ordinary,
    /// A hold's reward. It is lost only if its winner chooses to leave it.
    Reward,
    /// A Remnant that its owner has held, or has reached for with a full bag. It is never lost.
    Kept,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct GoldPile {
    pub id: u32,
    pub owner: PlayerId,
    pub at: Vec2,
    pub amount: u64,
    /// Until it can be taken.
    pub settling: Ticks,
}

impl Level {
    pub fn put_down(&mut self, owner: PlayerId, holds: Owned, near: Vec2, claim: Claim) {
        let at = self.landing(owner, near);
        self.containers_made += 1;
        let (id, shown) = (ContainerId(self.containers_made), Arc::new(holds.item.clone()));
        self.containers.push(Container { id, owner, at, holds, claim, shown });
    }

    /// Gives where it lands.
    pub fn put_down_gold(&mut self, owner: PlayerId, amount: u64, near: Vec2) -> Vec2 {
        let is_near = |pile: &GoldPile| pile.owner == owner && pile.at.distance(near) < SPREAD;
        let mut piles = 0;
        let nearby = self.gold.iter_mut().filter(|pile| is_near(pile)).take(MOST_PILES).inspect(|_| piles += 1);
        let nearest = nearby.min_by(|a, b| a.at.distance(near).total_cmp(&b.at.distance(near)));
        if let Some(pile) = nearest.filter(|_| piles == MOST_PILES) {
            pile.amount = pile.amount.saturating_add(amount);
            return pile.at;
        }
        let at = self.landing(owner, near);
        self.piles_made += 1;
        self.gold.push(GoldPile { id: self.piles_made, owner, at, amount, settling: SETTLING });
        at
    }

    /// Always ground that a hero can stand on, and never across a wall from the nearest such ground.
    fn landing(&self, owner: PlayerId, near: Vec2) -> Vec2 {
        let ground = &self.ground;
        let room = ground.standing_room(near, 3.0).or_else(|| ground.standing_room(near, f32::MAX));
        let anchor = room.unwrap_or_else(|| self.start().at);
        // The newest are the likeliest to be near.
        let items = self.containers.iter().rev().map(|it| (it.owner, it.at));
        let taken = items
            .chain(self.gold.iter().map(|it| (it.owner, it.at)))
            .filter(|it| it.0 == owner && it.1.distance(anchor) < SPREAD + SPACING * 2.0);
        let taken = Vec::from_iter(taken.map(|it| it.1).take(FULL));
        if taken.len() == FULL {
            return anchor;
        }
        let spiral =
            (0..48).map(|turn| anchor + Vec2::from_angle(turn as f32 * 2.4) * (SPACING * (turn as f32).sqrt()));
        let mut places = spiral.filter_map(|place| ground.standing_room(place, SPACING));
        let is_free = |place: Vec2| taken.iter().all(|other| other.distance(place) >= SPACING);
        places.find(|&place| is_free(place) && ground.in_line(anchor, place)).unwrap_or(anchor)
    }
}
