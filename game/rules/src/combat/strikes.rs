//! Who a hero's swing or arrow reaches.

use super::{Arena, Blow};
use crate::{
    content::{Special, Stat, Status, Swing},
    event::{Attack, Event, Origin},
    level::Arrow,
    math::{Circle, Pose, Vec2},
    units::TICK,
};
use strum::IntoEnumIterator;

const ARROW_RADIUS: f32 = 0.25;

impl Arena<'_> {
    pub(super) fn attack(&mut self, hero: usize, attack: Attack) {
        let (by, numbers) = (self.heroes[hero].player, self.heroes[hero].numbers(self.content.balance(), attack));
        let (level, pose, Swing { reach, arc_degrees, .. }) =
            (self.level.id, self.heroes[hero].body.pose, numbers.swing.clone());
        if arc_degrees <= 0.0 {
            self.events.push_by(by, Event::Loosed { level, pose, attack });
            return self.loose(hero, &numbers);
        }
        self.events.push_by(by, Event::Swung { level, pose, reach, arc_degrees, attack });
        let mut victims = self.enemies_within(Circle { centre: pose.at, radius: reach });
        victims.retain(|&it| (self.level.enemies[it].body.pose.at - pose.at).is_within_arc(pose.facing, arc_degrees));
        self.strike(hero, &victims, &numbers, pose.at);
    }

    fn loose(&mut self, hero: usize, numbers: &Special) {
        let (by, pose) = (self.heroes[hero].player, self.heroes[hero].body.pose);
        let gaps = numbers.arrows.saturating_sub(1) as f32;
        for arrow in 0..numbers.arrows {
            let degrees = (arrow as f32 - gaps * 0.5) * numbers.fan_degrees / gaps.max(1.0);
            let pose = Pose { facing: pose.facing.turned(degrees.to_radians()), ..pose };
            self.level.arrows_made += 1;
            self.level.arrows.push(Arrow {
                id: self.level.arrows_made,
                pose,
                by,
                numbers: numbers.clone(),
                pierced: Vec::new(),
            });
        }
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
        arrow.numbers.swing.reach -= distance;
        if !self.level.spec.ground.is_walkable(arrow.pose.at) {
            return false;
        }
        let mut struck = self.enemies_within(Circle { centre: arrow.pose.at, radius: ARROW_RADIUS });
        struck.retain(|&enemy| !arrow.pierced.contains(&self.level.enemies[enemy].body.id));
        let (Some(&enemy), Some(hero)) = (struck.first(), self.hero_index(arrow.by)) else {
            return arrow.numbers.swing.reach > 0.0;
        };
        self.strike(hero, &[enemy], &arrow.numbers, arrow.pose.at - arrow.pose.facing);
        arrow.pierced.push(self.level.enemies[enemy].body.id);
        arrow.pierced.len() <= arrow.numbers.pierce as usize
    }

    fn strike(&mut self, hero: usize, victims: &[usize], numbers: &Special, from: Vec2) {
        let Some(&nearest) = victims.first() else { return };
        let (balance, swing) = (self.content.balance(), &numbers.swing);
        self.heroes[hero].join_fight(balance);
        for &enemy in victims {
            let (striker, victim) = (&*self.heroes[hero], &self.level.enemies[enemy].body);
            let critical =
                self.streams.combat.chance(striker.stat(balance, Stat::CritChance, balance.hero.crit_chance) / 100.0);
            let bonus = if critical { striker.stat(balance, Stat::CritDamage, balance.hero.crit_damage) } else { 0.0 };
            let plain = striker.weapon_blow(self.content);
            let knock = (victim.pose.at - from).direction().unwrap_or_default() * swing.knock_back;
            let poise = plain.poise * swing.power * numbers.poise;
            let blow = Blow { critical, poise, knock, from: Some(from), ..plain };
            let blow =
                striker.empower(self.content, blow, victim).scaled(|_| swing.power * (1.0 + bonus / 100.0).max(0.0));
            let player = striker.player;
            // Before the damage, so that a victim of the blow itself dies bleeding.
            (0..numbers.bleed).for_each(|_| self.afflict(hero, enemy, Status::Bleed));
            self.hurt_enemy(enemy, &blow, Some(player));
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
        self.rouse(enemy);
        let (balance, hero, enemy) = (self.content.balance(), &*self.heroes[hero], &mut self.level.enemies[enemy]);
        if enemy.body.is_alive() {
            let hit = Blow::of(status.element(), hero.weapon_blow(self.content).total(), Origin::Ailment);
            let hit = hero.empower(self.content, hit, &enemy.body).total();
            let potency = (1.0 + hero.stat(balance, Stat::AilmentDamage, 0.0) / 100.0).max(0.0);
            enemy.body.inflict(balance, status, hit * potency, Some(hero.player));
            enemy.provoke(hero.player);
        }
    }
}
