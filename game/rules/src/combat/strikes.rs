//! Who a swing, an arrow or an enemy's attack reaches.

use super::{Arena, Blow};
use crate::{
    content::{Stat, Status, Swing},
    event::{Event, Origin},
    math::{Circle, Pose, Vec2},
    units::{PlayerId, TICK},
};
use serde::Serialize;
use strum::IntoEnumIterator;

const ARROW_RADIUS: f32 = 0.25;
/// How far a blow knocks a hero back.
const HERO_KNOCK_BACK: f32 = 0.35;

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Arrow {
    pub pose: Pose,
    by: PlayerId,
    /// Its reach is the distance left to fly.
    swing: Swing,
}

impl Arena<'_> {
    pub(super) fn swing(&mut self, hero: usize, step: usize) {
        let Some(swing) = self.heroes[hero].swings(self.content.balance()).get(step) else { return };
        let pose = self.heroes[hero].body.pose;
        if swing.arc_degrees <= 0.0 {
            self.level.arrows.push(Arrow { pose, by: self.heroes[hero].player, swing: swing.clone() });
            return;
        }
        self.events.push(Event::Swung { level: self.level.id, pose, reach: swing.reach, step });
        let widest = libm::cosf((swing.arc_degrees * 0.5).to_radians());
        let mut victims = self.enemies_within(Circle { centre: pose.at, radius: swing.reach });
        victims.retain(|&enemy| {
            let toward = (self.level.enemies[enemy].body.pose.at - pose.at).direction();
            toward.is_none_or(|toward| toward.dot(pose.facing) >= widest)
        });
        self.strike(hero, &victims, swing, pose.at);
    }

    /// The living enemies that touch an area and are not behind a wall from its centre, nearest first.
    pub(super) fn enemies_within(&self, area: Circle) -> Vec<usize> {
        let gap = |enemy: usize| {
            let body = &self.level.enemies[enemy].body;
            body.pose.at.distance(area.centre) - body.radius
        };
        let mut found: Vec<_> = (0..self.level.enemies.len()).filter(|&enemy| gap(enemy) <= area.radius).collect();
        found.retain(|&enemy| {
            let body = &self.level.enemies[enemy].body;
            body.is_alive() && self.level.spec.ground.in_line(area.centre, body.pose.at)
        });
        found.sort_by(|&a, &b| gap(a).total_cmp(&gap(b)));
        found
    }

    pub fn arrows_fly(&mut self) {
        let flight = self.content.balance().combat.arrow_speed * TICK;
        // In short hops, so that no speed carries an arrow over a wall or a body.
        let hops = (flight / ARROW_RADIUS).ceil().max(1.0);
        for mut arrow in std::mem::take(&mut self.level.arrows) {
            if (0..hops as u32).all(|_| self.arrow_flies_on(&mut arrow, flight / hops)) {
                self.level.arrows.push(arrow);
            }
        }
    }

    fn arrow_flies_on(&mut self, arrow: &mut Arrow, distance: f32) -> bool {
        arrow.pose.at += arrow.pose.facing * distance;
        arrow.swing.reach -= distance;
        if !self.level.spec.ground.is_walkable(arrow.pose.at) {
            return false;
        }
        let struck = self.enemies_within(Circle { centre: arrow.pose.at, radius: ARROW_RADIUS });
        let (Some(&enemy), Some(hero)) = (struck.first(), self.hero_index(arrow.by)) else {
            return arrow.swing.reach > 0.0;
        };
        self.strike(hero, &[enemy], &arrow.swing, arrow.pose.at - arrow.pose.facing);
        false
    }

    fn strike(&mut self, hero: usize, victims: &[usize], swing: &Swing, from: Vec2) {
        let Some(&nearest) = victims.first() else { return };
        let balance = self.content.balance();
        self.heroes[hero].join_fight(balance);
        for &enemy in victims {
            let (striker, victim) = (&*self.heroes[hero], &self.level.enemies[enemy].body);
            let critical =
                self.streams.combat.chance(striker.stat(balance, Stat::CritChance, balance.hero.crit_chance) / 100.0);
            let bonus = if critical { striker.stat(balance, Stat::CritDamage, balance.hero.crit_damage) } else { 0.0 };
            let plain = striker.weapon_blow(self.content);
            let knock = (victim.pose.at - from).direction().unwrap_or_default() * swing.knock_back;
            let blow = Blow { critical, poise: plain.poise * swing.power, knock, ..plain };
            let blow =
                striker.empower(self.content, blow, victim).scaled(|_| swing.power * (1.0 + bonus / 100.0).max(0.0));
            self.hurt_enemy(enemy, &blow, Some(striker.player));
            for status in Status::iter() {
                let chance = self.heroes[hero].stat(balance, Stat::AilmentChance(status), 0.0);
                if chance > 0.0 && self.streams.combat.chance(chance / 100.0) {
                    self.afflict(hero, enemy, status);
                }
            }
            self.on_hit(hero, enemy, critical);
        }
        self.on_strike_landed(hero, nearest);
    }

    /// Gives a living enemy a stack of an ailment, as strong as the hero's weapon.
    pub(super) fn afflict(&mut self, hero: usize, enemy: usize, status: Status) {
        let (balance, hero, enemy) = (self.content.balance(), &*self.heroes[hero], &mut self.level.enemies[enemy]);
        if enemy.body.is_alive() {
            let hit = Blow::of(status.element(), hero.weapon_blow(self.content).total(), Origin::Ailment);
            let hit = hero.empower(self.content, hit, &enemy.body).total();
            let potency = (1.0 + hero.stat(balance, Stat::AilmentDamage, 0.0) / 100.0).max(0.0);
            enemy.body.inflict(balance, status, hit * potency, Some(hero.player));
            enemy.provoke(hero.player);
        }
    }

    pub(super) fn enemy_strike(&mut self, enemy: usize, area: Circle) {
        self.events.push(Event::EnemyStruck { level: self.level.id, area });
        let attack = &self.content.enemies()[self.level.enemies[enemy].kind].attack;
        let from = self.level.enemies[enemy].body.pose.at;
        let amount = attack.damage * self.content.level_scale(self.level.level);
        for hero in 0..self.heroes.len() {
            let at = self.heroes[hero].body.pose.at;
            let knock = (at - from).direction().unwrap_or_default() * HERO_KNOCK_BACK;
            let blow =
                Blow { poise: attack.poise_damage, knock, ..Blow::of(attack.damage_type, amount, Origin::Strike) };
            if area.contains(at)
                && let Some(blocked) = self.hurt_hero(hero, &blow, Some(from))
            {
                if let Some(status) = attack.inflict.filter(|_| !blocked) {
                    self.heroes[hero].body.inflict(self.content.balance(), status, amount, None);
                }
                self.on_struck(hero, enemy, blocked);
            }
        }
    }
}
