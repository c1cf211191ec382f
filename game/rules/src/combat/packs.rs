//! A dungeon's packs: they are there from the start, sleep until disturbed, and wake together.

use super::Arena;
use crate::{
    actor::{Allegiance, Enemy},
    event::Event,
    level::{ActorIds, SpawnTrigger, SpawnerSpec},
    math::Vec2,
};

/// Sleepers look round this often, in ticks.
const WATCH_EVERY: u64 = 6;
/// How many places are drawn for each sleeper, to find one that is clear of the rest.
const PLACES_TRIED: usize = 6;

impl Arena<'_> {
    pub fn place_packs(&mut self, ids: &mut ActorIds) {
        self.level.packs_placed = true;
        for (index, spawner) in self.level.spec.clone().spawners.iter().enumerate() {
            if let SpawnTrigger::Pack { pack } = spawner.trigger {
                self.level.switches.spawners[index] = true;
                self.place_pack(ids, (index, spawner), pack);
            }
        }
    }

    fn place_pack(&mut self, ids: &mut ActorIds, (index, spawner): (usize, &SpawnerSpec), pack: u32) {
        let content = self.content;
        // An unknown kind or modifier is a problem that the level's survey has already named.
        let Some(kind) = content.enemies().iter().position(|kind| kind.id == spawner.enemy) else { return };
        let (elite, radius) = (spawner.elite.as_ref().and_then(|id| content.elite(id)), content.enemies()[kind].radius);
        let room = content.balance().combat.max_enemies.saturating_sub(self.population());
        let count = room.min((spawner.count as f32 * self.crowding(&spawner.enemy)).round() as usize);
        let places = self.level.ground.scatter(spawner.area, count * PLACES_TRIED, &mut self.streams.layout);
        for tried in places.chunks(PLACES_TRIED) {
            let is_clear = |at: &&Vec2| {
                self.level.enemies.iter().all(|it| it.body.pose.at.distance(**at) >= it.body.radius + radius)
            };
            let at = *tried.iter().find(is_clear).unwrap_or(&tried[0]);
            self.spawn(ids, kind, at, Allegiance::Pack { pack }, elite).spawner = Some(index);
        }
    }

    pub fn packs_keep_watch(&mut self, tick: u64) {
        for enemy in (0..self.level.enemies.len()).take_while(|_| tick.is_multiple_of(WATCH_EVERY)) {
            let sleeper = &self.level.enemies[enemy];
            let (at, sight) = (sleeper.body.pose.at, self.content.enemies()[sleeper.kind].sight);
            let sees = |hero: Vec2| hero.distance(at) <= sight && self.level.ground.in_line(at, hero);
            if sleeper.is_asleep() && self.heroes.iter().any(|hero| hero.body.is_alive() && sees(hero.body.pose.at)) {
                self.rouse(enemy);
            }
        }
    }

    /// Wakes the whole pack of an enemy that is asleep.
    pub fn rouse(&mut self, enemy: usize) {
        let sleeper = &self.level.enemies[enemy];
        if sleeper.is_asleep() {
            let pack = sleeper.allegiance;
            self.events.push(Event::PackWoken { level: self.level.id, at: sleeper.body.pose.at });
            self.level.enemies.iter_mut().filter(|it| it.allegiance == pack).for_each(Enemy::wake);
        }
    }
}
