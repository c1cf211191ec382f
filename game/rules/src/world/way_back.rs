//! The way back to a dungeon that a player left by choice. It keeps that dungeon open, and there is one for each player
//! at most, so that no more levels can stay open than there are players.

use super::{Route, World};
use crate::{
    math::Pose,
    refusal::Refusal,
    snapshot::WayBack,
    units::{LevelId, PlayerId},
};
use serde::Serialize;

#[derive(Clone, Copy, Debug, Serialize)]
pub(super) struct ReturnPoint {
    pub dungeon: LevelId,
    pub pose: Pose,
}

impl World {
    pub(super) fn ask_to_go_back(&mut self, player: PlayerId) -> Result<(), Refusal> {
        if self.heroes[&player].level != self.home {
            return Err(Refusal::NotInCamp);
        }
        if !self.ways_back.contains_key(&player) {
            return Err(Refusal::NoWayBack);
        }
        self.requests.push((player, Route::GoBack));
        Ok(())
    }

    /// After a journey that began at `stood` in the level `from`. Reaching any dungeon ends the way back.
    pub(super) fn note_way_back(&mut self, player: PlayerId, route: &Route, from: LevelId, stood: Pose) {
        let is_a_dungeon = |level: LevelId| self.levels[&level].destination.is_some();
        let here = &self.levels[&self.heroes[&player].level];
        if is_a_dungeon(here.host().unwrap_or(here.id)) {
            self.ways_back.remove(&player);
        } else if is_a_dungeon(from) && matches!(route, Route::Withdraw | Route::Follow(_)) {
            self.ways_back.insert(player, ReturnPoint { dungeon: from, pose: stood });
        }
    }

    pub(super) fn way_back_snapshot(&self, player: PlayerId) -> Option<WayBack> {
        let level = &self.levels[&self.ways_back.get(&player)?.dungeon];
        Some(WayBack { level: level.id, destination: level.destination.clone()? })
    }
}
