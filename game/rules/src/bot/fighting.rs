//! How the bot fights: onto the enemy that matters most, with the attack that suits it, and never far from the ring.

use super::{Plan, Situation};
use crate::{
    command::Intent,
    content::{EnemyKind, WeaponClass},
    level::Ground,
    math::Vec2,
    snapshot::{Doing, EnemySnapshot},
};

/// It stops attacking at this much stamina over a dodge's cost, to keep one in hand.
const STAMINA_RESERVE: f32 = 6.0;
/// It starts a heavy attack only with this share of its stamina, or the second if only a power calls for it.
const FRESH: (f32, f32) = (0.45, 0.65);
/// It drinks below this share of its health: as a rule, with a power that the flask sets off, and to stay low for a Desire.
const THIRSTY: (f32, f32, f32) = (0.4, 0.6, 0.25);
/// An enemy this near is too near for an archer.
const CLOSE: f32 = 4.0;
/// Nearer than this, a wall beside the line does not stop it shooting.
const POINT_BLANK: f32 = 1.5;
/// It walks past this many metres of others before it strikes what is warded.
const WARDED: f32 = 14.0;
/// Before anything else it fights what is awake within the first distance, or in plain view within the second.
const THREAT_RANGE: (f32, f32) = (4.5, 13.0);

impl Situation<'_> {
    pub(super) fn kind(&self, enemy: &EnemySnapshot) -> &EnemyKind {
        &self.content.enemies()[enemy.kind]
    }

    pub(super) fn foes(&self) -> impl Iterator<Item = &EnemySnapshot> {
        self.level.enemies.iter().filter(|enemy| !self.kind(enemy).dummy)
    }

    pub(super) fn defend(&self) -> Option<Plan> {
        self.fight(|enemy| {
            let (at, distance) = (enemy.pose.at, self.distance(enemy.pose.at));
            let is_coming = || self.spec.layout.is_some() && self.ground.in_line(self.hero.pose.at, at);
            !enemy.asleep
                && (distance <= THREAT_RANGE.0
                    || enemy.boss_phase.is_some()
                    || self.level.logic.is_shut_in && distance <= WARDED * 2.0
                    || (distance <= THREAT_RANGE.1 && is_coming()))
        })
    }

    pub(super) fn fight(&self, matters: impl Fn(&EnemySnapshot) -> bool) -> Option<Plan> {
        let near = || self.foes().filter(|enemy| matters(enemy));
        near().next().map_or_else(|| self.evade(), |_| self.survive()).or_else(|| self.engage(near()))
    }

    pub(super) fn smash(&self, at: Vec2) -> Plan {
        let aim = at - self.hero.pose.at;
        if aim.length() > POINT_BLANK {
            Plan::Walk(at)
        } else {
            Plan::Act(Intent { aim, strike: true, ..Intent::default() })
        }
    }

    /// The baseline that a hold must punish.
    pub(super) fn stand_and_strike(&self) -> Plan {
        let Some(enemy) = self.nearest(self.foes(), |enemy| enemy.pose.at) else { return Plan::Wait };
        let aim = enemy.pose.at - self.hero.pose.at;
        Plan::Act(Intent { aim, strike: self.can_strike(enemy), ..Intent::default() })
    }

    pub(super) fn survive(&self) -> Option<Plan> {
        let thirsty = match self.leanings {
            it if it.staying_low => THIRSTY.2,
            it if it.drinking => THIRSTY.1,
            _ => THIRSTY.0,
        };
        let drinks = self.hero.health.fraction() < thirsty
            && self.hero.can_drink
            && self.hero.flask.now >= 1.0
            && !matches!(self.hero.doing, Doing::Drinking(_));
        self.evade().or(drinks.then_some(Plan::Act(Intent { flask: true, ..Intent::default() })))
    }

    pub(super) fn engage<'a>(&self, enemies: impl Iterator<Item = &'a EnemySnapshot>) -> Option<Plan> {
        // In metres that it would walk past something else.
        let priority = |kind: &EnemyKind| if kind.summons.is_some() { 5.0 } else { kind.keeps_away * 0.5 };
        // An arrow hits only what it is aimed at, so an archer deals with what is upon it first.
        let pressed =
            self.hero.weapon == WeaponClass::Ranged && self.foes().any(|it| self.distance(it.pose.at) < CLOSE);
        let cost = |enemy: &EnemySnapshot| {
            self.distance(enemy.pose.at) - if pressed { 0.0 } else { priority(self.kind(enemy)) }
                + if enemy.is_warded { WARDED } else { 0.0 }
        };
        enemies.min_by(|a, b| cost(a).total_cmp(&cost(b))).map(|enemy| self.attack(enemy))
    }

    pub(super) fn can_strike(&self, enemy: &EnemySnapshot) -> bool {
        let reach = self.content.balance().chain(self.hero.weapon)[0].reach;
        let range = reach * if self.hero.weapon == WeaponClass::Ranged { 0.7 } else { 0.9 };
        let (ground, from, to) = (self.ground, self.hero.pose.at, enemy.pose.at);
        // An arrow can catch on a corner that the eye just clears, so a shot needs room.
        let is_clear = if self.hero.weapon == WeaponClass::Ranged && self.distance(to) > POINT_BLANK {
            Ground::in_open_line
        } else {
            Ground::in_line
        };
        self.distance(to) <= range + self.kind(enemy).radius && is_clear(ground, from, to)
    }

    pub(super) fn is_tough(&self, enemy: &EnemySnapshot) -> bool {
        enemy.elite.is_some() || self.kind(enemy).poise > self.content.balance().hero.poise
    }

    pub(super) fn attack(&self, enemy: &EnemySnapshot) -> Plan {
        if let Some(plan) = self.use_a_skill(enemy) {
            return plan;
        }
        if !self.can_strike(enemy) {
            return Plan::Walk(enemy.pose.at);
        }
        let (balance, stamina, at) = (self.content.balance(), self.hero.stamina, self.hero.pose.at);
        let aim = enemy.pose.at - at;
        let shielded = enemy.guarding && aim.dot(enemy.pose.facing) < 0.0;
        let is_open = matches!(enemy.doing, Doing::Recovering(through) if through < 0.4);
        let finishes = self.leanings.heavy_kills && enemy.health.fraction() < 0.6;
        let is_called_for = shielded || finishes || (self.is_tough(enemy) && is_open);
        let wanted = if is_called_for {
            FRESH.0
        } else if self.leanings.heavy_attacks {
            FRESH.1
        } else {
            f32::INFINITY
        };
        let heavy = !self.is_basic && stamina.fraction() >= wanted;
        if shielded && !heavy {
            let movement = aim.direction().unwrap_or_default().perpendicular();
            return Plan::Act(Intent { movement, ..Intent::default() });
        }
        let strike = stamina.now > (balance.dodge.stamina + STAMINA_RESERVE).min(stamina.max * 0.5);
        // An archer gives ground as it shoots, while that keeps it in the ring.
        let back = (aim * -1.0).direction().unwrap_or_default();
        let stays = self.ring().is_none_or(|ring| ring.contains(at + back * 1.5));
        let gives_ground = self.hero.weapon == WeaponClass::Ranged && aim.length() < CLOSE;
        let movement = match (gives_ground, stays) {
            (false, _) => Default::default(),
            (true, true) => back,
            (true, false) => back.perpendicular(),
        };
        Plan::Act(Intent { movement, aim, strike, heavy, ..Intent::default() })
    }
}
