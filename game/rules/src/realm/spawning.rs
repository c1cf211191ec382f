//! How enemies come into a level: a spawner marks the ground, and a moment later they stand there.

use super::ActorIds;
use crate::{
    actor::{Allegiance, Enemy},
    combat::Arena,
    event::Event,
    level::SpawnTrigger,
    math::{Pose, Vec2},
    units::Ticks,
};
use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Arrival {
    pub spawner: usize,
    pub at: Vec2,
    pub elapsed: Ticks,
    pub allegiance: Allegiance,
}

impl Arena<'_> {
    /// Enemies that are here or on their way.
    pub fn population(&self) -> usize {
        self.level.enemies.len() + self.level.arrivals.len()
    }

    /// Fires a spawner, leaving out any enemy that would take the level past `cap`.
    pub(super) fn fire_spawner(&mut self, spawner: usize, allegiance: Allegiance, cap: usize) {
        let room = cap.min(self.content.balance().combat.max_enemies).saturating_sub(self.population());
        let Some(spec) = self.level.spec.spawners.get(spawner) else { return };
        let places = self.level.spec.ground.scatter(spec.area, room.min(spec.count as usize), &mut self.streams.layout);
        if !places.is_empty() {
            self.events.push(Event::SpawnerFired { level: self.level.id, spawner });
        }
        self.level.arrivals.extend(places.into_iter().map(|at| Arrival {
            spawner,
            at,
            elapsed: Ticks::ZERO,
            allegiance,
        }));
    }

    pub fn spawners_act(&mut self, ids: &mut ActorIds) {
        for spawner in 0..self.level.spec.spawners.len() {
            let SpawnTrigger::Ambient { respawn } = self.level.spec.spawners[spawner].trigger else { continue };
            let allegiance = Allegiance::Roaming { spawner };
            let is_out = self.level.enemies.iter().any(|enemy| enemy.allegiance == allegiance)
                || self.level.arrivals.iter().any(|arrival| arrival.allegiance == allegiance);
            match &mut self.level.packs_gone[spawner] {
                Some(_) if is_out => {}
                Some(gone) if respawn.is_none_or(|respawn| *gone < respawn) => gone.count_up(),
                due => {
                    *due = Some(Ticks::ZERO);
                    self.fire_spawner(spawner, allegiance, usize::MAX);
                }
            }
        }
        let warning = Ticks::from_seconds(self.content.balance().combat.spawn_warning_seconds);
        self.level.arrivals.iter_mut().for_each(|arrival| arrival.elapsed.count_up());
        let due: Vec<_> = self.level.arrivals.extract_if(.., |arrival| arrival.elapsed >= warning).collect();
        for arrival in due {
            let enemy = &self.level.spec.spawners[arrival.spawner].enemy;
            // An unknown kind is a problem that the level's survey has already named.
            if let Some(kind) = self.content.enemies().iter().position(|kind| kind.id == *enemy) {
                self.spawn(ids, kind, arrival.at, arrival.allegiance);
            }
        }
    }

    pub fn spawn(&mut self, ids: &mut ActorIds, kind: usize, at: Vec2, allegiance: Allegiance) {
        let facing = Vec2::from_angle(self.streams.layout.between(0.0, std::f32::consts::TAU));
        let enemy = Enemy::new(self.content, kind, self.level.level, ids.next(), Pose { at, facing }, allegiance);
        self.level.enemies.push(enemy);
    }
}
