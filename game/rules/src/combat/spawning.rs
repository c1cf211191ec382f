//! How enemies come into a level: a spawner or a summoner marks the ground, and a moment later they stand there.

use super::Arena;
use crate::{
    actor::{Allegiance, Enemy, Quirks},
    content::Elite,
    event::Event,
    level::{ActorIds, Arrival, SpawnTrigger},
    math::{Circle, Pose, Vec2},
    units::Ticks,
};

/// Summoned enemies appear this near to their summoner.
const SUMMONING_RADIUS: f32 = 2.0;
/// And this near to a boss that calls them.
const CALLING_RADIUS: f32 = 6.0;

impl Arena<'_> {
    /// Enemies that are here or on their way.
    pub fn population(&self) -> usize {
        self.level.enemies.len() + self.level.arrivals.len()
    }

    /// Marks places for enemies like `arrival` round its place, and says whether there was room for any.
    fn mark(&mut self, arrival: Arrival, radius: f32, count: usize) -> bool {
        let count = count.min(self.content.balance().combat.max_enemies.saturating_sub(self.population()));
        let area = Circle { centre: arrival.at, radius };
        let places = self.level.ground.scatter(area, count, &mut self.streams.layout);
        // Or a boss could call for help on the far side of its own seal, and never lose its ward.
        let is_shut_in = arrival.spawner.is_none() && self.level.switches.gates.iter().any(|gate| gate.is_shut);
        let within_sight =
            |at| if is_shut_in && !self.level.ground.in_line(area.centre, at) { area.centre } else { at };
        let places: Vec<_> = places.into_iter().map(within_sight).collect();
        self.level.arrivals.extend(places.iter().map(|&at| Arrival { at, ..arrival.clone() }));
        !places.is_empty()
    }

    /// Fires a spawner, leaving out any enemy that would take the level past `cap`.
    pub fn fire_spawner(&mut self, spawner: usize, allegiance: Allegiance, cap: usize) {
        let level = self.level.spec.clone();
        let Some(spec) = level.spawners.get(spawner) else { return };
        let is_a_wave = matches!(allegiance, Allegiance::Wave | Allegiance::Repeat);
        let share = if is_a_wave { self.level.pressure.party_waves * self.crowding(&spec.enemy) } else { 1.0 };
        self.level.switches.spawners[spawner] = true;
        let grown = |count: usize| (count as f32 * share).round() as usize;
        let room = if allegiance == Allegiance::Champion { cap } else { grown(cap).saturating_sub(self.population()) };
        let count = room.min(grown(spec.count as usize));
        // A dummy is no threat, and needs no warning.
        let is_dummy = self.content.enemy(&spec.enemy).is_some_and(|kind| kind.dummy);
        let elapsed = if is_dummy { self.spawn_warning() } else { Ticks::ZERO };
        let arrival =
            Arrival { spawner: Some(spawner), at: spec.area.centre, elapsed, allegiance, enemy: spec.enemy.clone() };
        if self.mark(arrival, spec.area.radius, count) {
            self.events.push(Event::SpawnerFired { level: self.level.id, spawner });
        }
    }

    /// The multiplier on how many of a kind come. There is never more than one of a boss.
    pub(super) fn crowding(&self, enemy: &str) -> f32 {
        if self.content.enemy(enemy).is_some_and(|kind| kind.boss.is_some()) { 1.0 } else { self.level.pressure.count }
    }

    pub(super) fn call_up(&mut self, enemy: &str, count: u32, at: Vec2, allegiance: Allegiance) {
        let arrival = Arrival { spawner: None, at, elapsed: Ticks::ZERO, allegiance, enemy: enemy.into() };
        self.mark(arrival, SUMMONING_RADIUS, count as usize);
    }

    pub fn summon(&mut self, summoner: usize) {
        let Enemy { kind, body, .. } = &self.level.enemies[summoner];
        let Some(summons) = &self.content.enemies()[*kind].summons else { return };
        let room = (summons.most as usize).saturating_sub(self.level.summoners().filter(|&by| by == body.id).count());
        let (allegiance, enemy) = (Allegiance::Summoned { by: body.id }, summons.enemy.clone());
        let arrival = Arrival { spawner: None, at: body.pose.at, elapsed: Ticks::ZERO, allegiance, enemy };
        self.mark(arrival, SUMMONING_RADIUS, room.min(summons.count as usize));
    }

    /// Summons those that a boss's new phase calls for.
    pub fn call_for_help(&mut self, boss: usize) {
        let boss = &self.level.enemies[boss];
        let (allegiance, at) = (Allegiance::Summoned { by: boss.body.id }, boss.body.pose.at);
        for (enemy, count) in boss.phase(&self.content.enemies()[boss.kind]).into_iter().flat_map(|it| &it.calls) {
            let arrival = Arrival { spawner: None, at, elapsed: Ticks::ZERO, allegiance, enemy: enemy.clone() };
            self.mark(arrival, CALLING_RADIUS, *count as usize);
        }
    }

    /// Makes some enemies vanish, with no kill.
    pub fn dismiss(&mut self, goes: impl Fn(Allegiance) -> bool) {
        self.level.arrivals.retain(|arrival| !goes(arrival.allegiance));
        for enemy in self.level.enemies.extract_if(.., |enemy| goes(enemy.allegiance)) {
            self.events.push(Event::EnemyVanished { level: self.level.id, at: enemy.body.pose.at });
        }
    }

    fn spawn_warning(&self) -> Ticks {
        Ticks::from_seconds(self.content.balance().combat.spawn_warning_seconds)
    }

    pub fn spawners_act(&mut self, ids: &mut ActorIds) {
        for spawner in 0..self.level.spec.spawners.len() {
            let SpawnTrigger::Ambient { respawn } = self.level.spec.spawners[spawner].trigger else { continue };
            let allegiance = Allegiance::Roaming { spawner };
            let is_out = self.level.allegiances().any(|it| it == allegiance);
            match &mut self.level.packs_gone[spawner] {
                Some(_) if is_out => {}
                Some(gone) if respawn.is_none_or(|respawn| *gone < respawn) => gone.count_up(),
                due => {
                    *due = Some(Ticks::ZERO);
                    self.fire_spawner(spawner, allegiance, usize::MAX);
                }
            }
        }
        let (content, warning) = (self.content, self.spawn_warning());
        self.level.arrivals.iter_mut().for_each(|arrival| arrival.elapsed.count_up());
        let due: Vec<_> = self.level.arrivals.extract_if(.., |arrival| arrival.elapsed >= warning).collect();
        for arrival in due {
            // An unknown kind or modifier is a problem that the level's survey has already named.
            let elite = arrival.spawner.and_then(|it| content.elite(self.level.spec.spawners[it].elite.as_ref()?));
            if let Some(kind) = content.enemies().iter().position(|kind| kind.id == arrival.enemy) {
                self.spawn(ids, kind, arrival.at, arrival.allegiance, elite).spawner = arrival.spawner;
            }
        }
    }

    pub fn spawn(
        &mut self,
        ids: &mut ActorIds,
        kind: usize,
        at: Vec2,
        allegiance: Allegiance,
        elite: Option<&Elite>,
    ) -> &mut Enemy {
        let facing = Vec2::from_angle(self.streams.layout.between(0.0, std::f32::consts::TAU));
        let mut enemy = Enemy::new(self.content, kind, self.level.level, ids.next(), Pose { at, facing }, allegiance);
        let deepened = self.deepened(self.content.balance().combat.depth_health);
        enemy.body.health.resize(enemy.body.health.max * deepened * self.level.pressure.health);
        let (content, pressure, rng) = (self.content, &self.level.pressure, &mut self.streams.layout);
        let is_ordinary = !enemy.is_boss() && !enemy.is_dummy();
        let is_crowned = is_ordinary && allegiance.pays() && pressure.elites > 0.0 && rng.chance(pressure.elites);
        let elite = elite.or_else(|| is_crowned.then(|| content.draw_elite(rng)).flatten());
        elite.into_iter().for_each(|elite| enemy.promote(elite));
        let own = elite.map(|it| &it.id).into_iter().chain([&content.enemies()[kind].id]);
        let given = pressure.mechanics.iter().copied().filter(|_| is_ordinary);
        enemy.quirks = Quirks::new(content, own.filter_map(|id| content.mechanics_index(id)).chain(given).collect());
        self.level.enemies.push_mut(enemy)
    }
}
