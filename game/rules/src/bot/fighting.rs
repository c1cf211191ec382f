//! How the bot fights: out of the red, onto the nearest enemy, and never far from the ring.

use super::{Plan, Scene};
use crate::{
    command::Intent,
    content::WeaponClass,
    math::{Circle, Vec2},
    view::{Doing, EnemyView},
};

/// It notices a wind-up once it is this far through.
const NOTICED_AT: f32 = 0.45;
/// It stops swinging at this much stamina over a dodge's cost, to keep one in hand.
const STAMINA_RESERVE: f32 = 6.0;

impl Scene<'_> {
    pub(super) fn hold_the_ring(&self, ring: Circle) -> Plan {
        let from_centre = self.distance(ring.centre);
        if let Some(escape) = self.evade() {
            return escape;
        }
        if from_centre > ring.radius * 0.9 {
            return Plan::Walk(ring.centre);
        }
        let in_ring = |enemy: &&EnemyView| ring.contains(enemy.pose.at) || self.can_strike(enemy);
        let target = self.nearest(self.level.enemies.iter().filter(in_ring), |enemy| enemy.pose.at);
        let regroup = if from_centre > ring.radius * 0.5 { Plan::Walk(ring.centre) } else { Plan::Wait };
        target.map_or(regroup, |enemy| self.attack(enemy))
    }

    pub(super) fn fight(&self, range: f32) -> Option<Plan> {
        let nearest = self.nearest(self.level.enemies.iter(), |enemy| enemy.pose.at);
        self.evade().or_else(|| nearest.filter(|enemy| self.distance(enemy.pose.at) <= range).map(|it| self.attack(it)))
    }

    fn can_strike(&self, enemy: &EnemyView) -> bool {
        let range = if self.hero.weapon == WeaponClass::Ranged { 10.0 } else { 2.0 };
        self.distance(enemy.pose.at) <= range + self.content.enemies()[enemy.kind].radius
            && self.spec.ground.in_line(self.hero.pose.at, enemy.pose.at)
    }

    fn attack(&self, enemy: &EnemyView) -> Plan {
        if !self.can_strike(enemy) {
            return Plan::Walk(enemy.pose.at);
        }
        let reserve = (self.content.balance().dodge.stamina + STAMINA_RESERVE).min(self.hero.stamina.max * 0.5);
        let aim = enemy.pose.at - self.hero.pose.at;
        Plan::Act(Intent { aim, strike: self.hero.stamina.now > reserve, ..Intent::default() })
    }

    fn evade(&self) -> Option<Plan> {
        let at = self.hero.pose.at;
        let noticed = |enemy: &&EnemyView| matches!(enemy.doing, Doing::WindingUp(through) if through >= NOTICED_AT);
        let threats = self.level.enemies.iter().filter(noticed);
        let mut threats =
            threats.filter(|enemy| enemy.telegraph.is_some_and(|it| it.centre.distance(at) < it.radius + 0.3));
        let away = (at - threats.next()?.pose.at).direction().unwrap_or(Vec2::FORWARD);
        let ways = [away.perpendicular(), away.perpendicular() * -1.0, away];
        let open = ways.into_iter().filter(|&way| self.spec.ground.in_line(at, at + way * 2.5));
        let home = self.spec.hold.as_ref().map_or(at, |hold| hold.ring.centre);
        let movement =
            open.min_by(|&a, &b| (at + a).distance(home).total_cmp(&(at + b).distance(home))).unwrap_or(away);
        Some(Plan::Act(Intent { movement, dodge: true, ..Intent::default() }))
    }
}
