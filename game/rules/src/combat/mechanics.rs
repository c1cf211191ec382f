//! What enemies' mechanics do in a fight.

use super::Arena;
use crate::{
    actor::{Allegiance, Enemy},
    content::Mechanic,
    event::LevelEvent,
    level::Spoil,
    math::{Circle, Shape, Vec2},
    units::{PlayerId, TICK, Ticks},
};

/// A mechanic that goes by the clock waits while no hero is this near, in metres.
const FIGHT_RANGE: f32 = 14.0;
/// How far beyond a hero a blink lands.
const BLINK_GAP: f32 = 2.0;
/// The seconds over which a loss of health counts as late.
const STRAIN_SECONDS: f32 = 3.0;
/// An exponent. It is steep, so that hardening costs almost nothing until the limit is near.
const HARDENING: usize = 5;

impl Arena<'_> {
    pub(super) fn mechanics_act(&mut self) {
        self.level.enemies.iter_mut().for_each(|enemy| enemy.quirks.spared = 0.0);
        let (content, mut escaped) = (self.content, Vec::new());
        for index in 0..self.level.enemies.len() {
            let enemy = &mut self.level.enemies[index];
            if enemy.quirks.entries.is_empty() || !enemy.is_aware() || !enemy.body.is_alive() {
                continue;
            }
            let (id, at, entries) = (enemy.body.id, enemy.body.pose.at, enemy.quirks.entries.clone());
            let heroes = self.heroes.iter().filter(|hero| hero.body.is_alive()).map(|hero| hero.body.pose.at);
            let hero = heroes.min_by(|a, b| a.distance(at).total_cmp(&b.distance(at)));
            let hero = hero.filter(|hero| hero.distance(at) <= FIGHT_RANGE && !enemy.is_held());
            enemy.quirks.clock = enemy.quirks.clock + Ticks(u32::from(hero.is_some() || enemy.quirks.flees));
            enemy.quirks.strain *= 1.0 - TICK / STRAIN_SECONDS;
            let clock = enemy.quirks.clock;
            // Each keeps a beat of its own, so that a pack does not act as one.
            let is_due =
                |every: f32| hero.is_some() && (clock.0 + id.0 * 37).is_multiple_of(Ticks::from_seconds(every).0);
            for mechanic in content.mechanics_at(&entries) {
                match *mechanic {
                    Mechanic::Erupts { every, ref eruption } if is_due(every) => {
                        let enemy = self.level.enemies[index].clone();
                        self.erupt_from(&enemy, eruption, Shape::Circle(Circle { centre: at, radius: 0.0 }));
                    }
                    Mechanic::Blinks { every, range } if is_due(every) => {
                        hero.into_iter().filter(|it| it.distance(at) <= range).for_each(|it| self.blink(index, it));
                    }
                    Mechanic::Shelters { radius, share } => {
                        let near = self.level.enemies.iter_mut().filter(|it| it.body.pose.at.distance(at) <= radius);
                        near.filter(|it| !it.quirks.shelters).for_each(|it| it.quirks.spare(share));
                    }
                    Mechanic::Warded { share } if self.level.summoners().any(|by| by == id) => {
                        self.level.enemies[index].quirks.spare(share);
                    }
                    Mechanic::Draws { radius, speed } if self.level.enemies[index].telegraph().is_some() => {
                        self.draw_in(Circle { centre: at, radius }, speed);
                    }
                    Mechanic::Flees { seconds } if clock.seconds() >= seconds => escaped.push(id),
                    _ => {}
                }
            }
        }
        for gone in self.level.enemies.extract_if(.., |it| escaped.contains(&it.body.id)).collect::<Vec<_>>() {
            self.tell_level(LevelEvent::Escaped { enemy: gone.body.id, kind: gone.kind, at: gone.body.pose.at });
        }
    }

    fn blink(&mut self, enemy: usize, hero: Vec2) {
        let (ground, enemy) = (&self.level.ground, &mut self.level.enemies[enemy]);
        let (from, way) = (enemy.body.pose.at, (hero - enemy.body.pose.at).direction().unwrap_or(Vec2::FORWARD));
        let to = ground.standing_room(hero + way * BLINK_GAP, 1.0).filter(|&to| ground.in_line(from, to));
        // One that has shown its attack must make it from there.
        if let Some(to) = to.filter(|_| enemy.telegraph().is_none() && !enemy.is_staggered()) {
            (enemy.body.pose.at, enemy.body.pose.facing) = (to, way * -1.0);
            self.tell_level(LevelEvent::Blinked { from, to });
        }
    }

    fn draw_in(&mut self, area: Circle, speed: f32) {
        for hero in self.heroes.iter_mut().filter(|hero| hero.body.is_alive() && hero.is_solid()) {
            let way = area.centre - hero.body.pose.at;
            if area.contains(hero.body.pose.at) && self.level.ground.in_line(area.centre, hero.body.pose.at) {
                hero.body.knock += way.capped(speed * TICK) * f32::from(way.length() > 1.5);
            }
        }
    }

    /// The multiplier that mechanics put on a blow of this `amount`.
    pub(super) fn past_mechanics(&self, enemy: &Enemy, by: Option<PlayerId>, amount: f32) -> f32 {
        let from = by.and_then(|by| self.hero_index(by)).map(|hero| self.heroes[hero].body.pose.at);
        let each = self.content.mechanics_at(&enemy.quirks.entries).map(|mechanic| match *mechanic {
            Mechanic::Shell { radius, share } if from.is_some_and(|it| it.distance(enemy.body.pose.at) > radius) => {
                1.0 - share
            }
            Mechanic::Hardens { share } => {
                // One great blow would land before any strain, so it counts as no more than the limit.
                let limit = share * STRAIN_SECONDS;
                let cut = (limit * enemy.body.health.max / amount.max(f32::EPSILON)).min(1.0);
                cut / (1.0 + std::iter::repeat_n(enemy.quirks.strain / limit, HARDENING).product::<f32>())
            }
            _ => 1.0,
        });
        each.product::<f32>() * (1.0 - enemy.quirks.spared)
    }

    pub(super) fn mechanics_of_death(&mut self, enemy: &Enemy, is_credited: bool) {
        let (content, at) = (self.content, enemy.body.pose.at);
        for mechanic in content.mechanics_at(&enemy.quirks.entries) {
            match *mechanic {
                Mechanic::Throes { ref eruption } if !enemy.is_boss() => {
                    self.erupt_from(enemy, eruption, Shape::Circle(Circle { centre: at, radius: 0.0 }));
                }
                Mechanic::Splits { count } if enemy.allegiance.pays() && !enemy.is_boss() => {
                    self.call_up(&content.enemies()[enemy.kind].id, count, at, Allegiance::Repeat);
                }
                Mechanic::Hoards if is_credited && enemy.allegiance.pays() => {
                    (0..self.heroes.len()).for_each(|hero| self.spill(hero, Spoil::RichChest, at));
                }
                _ => {}
            }
        }
    }
}
