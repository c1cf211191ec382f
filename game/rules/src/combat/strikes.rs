//! Who a hero's swing or arrow reaches.

use super::{Arena, Blow, Foe, constructs::fanned};
use crate::{
    actor::{Hero, Lineage},
    content::{Balance, Factor, SkillRole, Special, Stat, Status, Trigger},
    event::{Attack, Event},
    level::Arrow,
    math::{Circle, Vec2},
    units::{LevelId, TICK},
};
use strum::IntoEnumIterator;

const ARROW_RADIUS: f32 = 0.25;

impl Hero {
    pub fn attack_event(&self, balance: &Balance, level: LevelId, attack: Attack) -> Event {
        let (swing, pose) = (self.numbers(balance, attack).swing, self.body.pose);
        let role = (attack == Attack::Skill).then_some(SkillRole::Signature);
        let (reach, arc_degrees) = (swing.reach * self.equipment.factor(Factor::Area, role), swing.arc_degrees);
        match arc_degrees <= 0.0 {
            true => Event::Loosed { level, pose, attack },
            false => Event::Swung { level, pose, reach, arc_degrees, attack },
        }
    }
}

impl Arena<'_> {
    pub(super) fn attack(&mut self, hero: usize, attack: Attack, lineage: Lineage) {
        let striker = &*self.heroes[hero];
        let (by, pose) = (striker.player, striker.body.pose);
        let mut numbers = striker.numbers(self.content.balance(), attack);
        let role = (attack == Attack::Skill).then_some(SkillRole::Signature);
        self.events.push_by(by, striker.attack_event(self.content.balance(), self.level.id, attack));
        if numbers.swing.arc_degrees <= 0.0 {
            let more = role.map_or(1.0, |_| striker.equipment.factor(Factor::MissileCount, role));
            for pose in fanned(pose, (numbers.arrows as f32 * more).round() as u32, numbers.fan_degrees) {
                self.level.arrows_made += 1;
                let (id, numbers) = (self.level.arrows_made, numbers.clone());
                self.level.arrows.push(Arrow { id, pose, by, numbers, lineage, pierced: Vec::new() });
            }
            return;
        }
        numbers.swing.reach *= striker.equipment.factor(Factor::Area, role);
        let (reach, arc_degrees) = (numbers.swing.reach, numbers.swing.arc_degrees);
        let mut victims = self.enemies_within(Circle { centre: pose.at, radius: reach });
        victims.retain(|&it| (self.level.enemies[it].body.pose.at - pose.at).is_within_arc(pose.facing, arc_degrees));
        self.strike(hero, &victims, &numbers, pose.at, lineage);
    }

    /// The living enemies that touch an area and are not behind a wall from its centre, nearest first.
    pub(super) fn enemies_within(&self, area: Circle) -> Vec<usize> {
        let mut found = Vec::from_iter(self.touching(area));
        found.retain(|&(_, enemy)| self.level.ground.in_line(area.centre, self.level.enemies[enemy].body.pose.at));
        found.sort_by(|a, b| a.0.total_cmp(&b.0));
        found.into_iter().map(|(_, enemy)| enemy).collect()
    }

    /// Each living enemy that touches an area, with the gap between it and the centre.
    fn touching(&self, area: Circle) -> impl Iterator<Item = (f32, usize)> {
        let bodies = self.level.enemies.iter().map(|enemy| &enemy.body).zip(0..);
        let gaps = bodies.map(move |(body, enemy)| (body.pose.at.distance(area.centre) - body.radius, enemy));
        gaps.filter(move |&(gap, enemy)| gap <= area.radius && self.level.enemies[enemy].body.is_alive())
    }

    /// The first of [`Self::enemies_within`] that is awake, so that no ally starts a fight.
    pub(super) fn nearest_target(&self, centre: Vec2, radius: f32) -> Option<usize> {
        let mut nearest = None::<(f32, usize)>;
        for (gap, index) in self.touching(Circle { centre, radius }) {
            let enemy = &self.level.enemies[index];
            if nearest.is_none_or(|it| gap < it.0)
                && !enemy.is_asleep()
                && self.level.ground.in_line(centre, enemy.body.pose.at)
            {
                nearest = Some((gap, index));
            }
        }
        nearest.map(|it| it.1)
    }

    pub(super) fn arrows_fly(&mut self) {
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
        if !self.level.ground.is_walkable(arrow.pose.at) {
            return false;
        }
        let mut struck = self.enemies_within(Circle { centre: arrow.pose.at, radius: ARROW_RADIUS });
        struck.retain(|&enemy| !arrow.pierced.contains(&self.level.enemies[enemy].body.id));
        let (Some(&enemy), Some(hero)) = (struck.first(), self.hero_index(arrow.by)) else {
            return arrow.numbers.swing.reach > 0.0;
        };
        self.strike(hero, &[enemy], &arrow.numbers, arrow.pose.at - arrow.pose.facing, arrow.lineage);
        arrow.pierced.push(self.level.enemies[enemy].body.id);
        arrow.pierced.len() <= arrow.numbers.pierce as usize
    }

    fn strike(&mut self, hero: usize, victims: &[usize], numbers: &Special, from: Vec2, lineage: Lineage) {
        let (Some(&nearest), swing) = (victims.first(), &numbers.swing) else { return };
        for &enemy in victims {
            let plain = self.heroes[hero].weapon_blow(self.content);
            let knock =
                (self.level.enemies[enemy].body.pose.at - from).direction().unwrap_or_default() * swing.knock_back;
            let poise = plain.poise * swing.power * numbers.poise;
            let blow = Blow { poise, knock, from: Some(from), lineage, ..plain.scaled(|_| swing.power) };
            let blow = self.aimed(hero, enemy, blow);
            // Before the damage, so that a victim of the blow itself dies bleeding.
            (0..numbers.bleed).for_each(|_| self.afflict(hero, enemy, Status::Bleed, lineage));
            self.land_aimed(hero, enemy, &blow);
        }
        self.strike_landed(hero, nearest, lineage);
    }

    pub(super) fn land_strike(&mut self, hero: usize, enemy: usize, blow: Blow) {
        let blow = self.aimed(hero, enemy, blow);
        self.land_aimed(hero, enemy, &blow);
    }

    /// With the striker's stats, and a draw for a critical hit.
    fn aimed(&mut self, hero: usize, enemy: usize, blow: Blow) -> Blow {
        let (balance, striker) = (self.content.balance(), &*self.heroes[hero]);
        let chance = striker.stat(balance, Stat::CritChance, balance.hero.crit_chance) / 100.0;
        let bonus = striker.stat(balance, Stat::CritDamage, balance.hero.crit_damage);
        let critical = self.is_lucky(hero, (Some(Stat::CritChance), 0), chance);
        let bonus = if critical { bonus } else { 0.0 };
        self.empowered(hero, enemy, Blow { critical, ..blow }).scaled(|_| (1.0 + bonus / 100.0).max(0.0))
    }

    fn land_aimed(&mut self, hero: usize, enemy: usize, blow: &Blow) {
        let balance = self.content.balance();
        self.heroes[hero].join_fight(balance);
        self.hurt_enemy(enemy, blow, Some(self.heroes[hero].player));
        for status in Status::iter() {
            let chance = self.heroes[hero].stat(balance, Stat::AilmentChance(status), 0.0);
            if chance > 0.0 && self.is_lucky(hero, (Some(Stat::AilmentChance(status)), 0), chance / 100.0) {
                self.afflict(hero, enemy, status, blow.lineage);
            }
        }
        self.announce(hero, blow.fact(Trigger::Hit, Foe::Here(enemy)));
    }
}
