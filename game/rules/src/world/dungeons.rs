//! What a hero does on the way through the world map: setting out, finding rooms, opening chests and clearing nodes.

use super::{Route, World};
use crate::{
    character::Destination,
    content::Task,
    event::Event,
    refusal::Refusal,
    units::{LevelId, PlayerId},
};

/// A room is seen from this near one of its doors.
const SIGHT: f32 = 3.0;

impl World {
    /// Only a cheat `ignores_locks`.
    pub(super) fn embark(&mut self, player: PlayerId, to: &Destination, ignores_locks: bool) -> Result<(), Refusal> {
        let (hero, atlas) = (&self.heroes[&player], self.content.atlas());
        if hero.level != self.home {
            return Err(Refusal::NotInCamp);
        }
        if !(hero.character.journey.is_open(atlas, to) || ignores_locks && atlas.expedition(to).is_some()) {
            return Err(Refusal::NotYetOpen);
        }
        self.requests.push((player, Route::Embark { to: to.clone(), door: None }));
        Ok(())
    }

    pub(super) fn open_chest(&mut self, by: PlayerId, level: LevelId, chest: usize) {
        let (mut arena, _) = self.arena(level);
        arena.level.chests[chest] = false;
        let (pose, rich) = (arena.level.spec.chests[chest].pose, arena.level.spec.chests[chest].rich);
        arena.events.push_by(by, Event::ChestOpened { level, chest });
        arena.spill_chest(pose.at + pose.facing * 1.4, rich);
        (0..arena.heroes.len()).for_each(|hero| arena.do_deed(hero, Task::OpenChest));
    }

    pub(super) fn use_exit(&mut self, player: PlayerId) -> Result<(), Refusal> {
        let hero = &self.heroes[&player];
        let (level, route) = (hero.level, self.way_out(hero));
        if self.levels[&level].boss_lives() {
            return Err(Refusal::BossLives);
        }
        self.clear(level);
        self.requests.push((player, route));
        Ok(())
    }

    /// It counts once, for each player who has the node open and is in the dungeon or in a realm of it.
    pub(super) fn clear(&mut self, dungeon: LevelId) {
        let Some(destination) = self.levels[&dungeon].destination.clone() else { return };
        let (mut dry, mut cleared) = (Vec::new(), Vec::new());
        for hero in self.heroes.values_mut() {
            let is_there = hero.level == dungeon || self.levels[&hero.level].host() == Some(dungeon);
            let Some(visit) = self.levels.get_mut(&dungeon).filter(|_| is_there) else { continue };
            let (player, journey) = (hero.player, &mut hero.character.journey);
            let is_open = visit.opened_by == Some(player) || journey.is_open(self.content.atlas(), &destination);
            if is_open && !visit.cleared_for.contains(&player) {
                visit.cleared_for.push(player);
                journey.clear(&destination);
                self.events.push(Event::NodeCleared { player, destination: destination.clone() });
                cleared.push(player);
                dry.extend((!hero.since.has_drunk).then_some(player));
            }
        }
        cleared.into_iter().for_each(|player| self.add_to_the_haul(player, dungeon));
        let (mut arena, _) = self.arena(dungeon);
        for player in dry {
            arena.hero_index(player).into_iter().for_each(|hero| arena.do_deed(hero, Task::ClearDry));
        }
    }

    /// A boss's death clears its node at once, so that nothing after it can take the win away.
    pub(super) fn note_progress(&mut self, running: &[LevelId]) {
        let won = self.events.iter().filter_map(|event| match event {
            Event::BossFell { level, .. } if self.levels[level].spec.boss.is_some() => Some(*level),
            _ => None,
        });
        let won: Vec<_> = won.filter(|level| !self.levels[level].boss_lives()).collect();
        won.into_iter().for_each(|level| self.clear(level));
        let playing: Vec<_> =
            running.iter().flat_map(|&level| self.playing_in(level)).map(|hero| hero.player).collect();
        let at_home: Vec<_> = self.playing_in(self.home).map(|hero| hero.player).collect();
        at_home.into_iter().for_each(|player| self.bank(player));
        for hero in self.heroes.values_mut().filter(|hero| playing.contains(&hero.player)) {
            let Some(level) = self.levels.get_mut(&hero.level) else { continue };
            for (room, seen) in level.spec.layout.iter().flat_map(|it| &it.rooms).zip(&mut level.rooms_seen) {
                let at = hero.body.pose.at;
                *seen |= room.contains(at) || room.doors.iter().any(|door| door.at.distance(at) < SIGHT);
            }
            let journey = &mut hero.character.journey;
            if hero.level == self.home && journey.has_earned_the_ending(self.content.atlas()) {
                journey.ended = true;
                self.events.push(Event::EndingReached { player: hero.player });
            }
        }
    }
}
