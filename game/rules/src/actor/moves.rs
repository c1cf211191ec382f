//! Where an enemy steps, and when and on what ground it begins an attack.

use super::{Enemy, Senses, Throng, mind::Mind};
use crate::{
    content::{Delivery, EnemyKind},
    ground::Ground,
    math::{Circle, Lane, Sector, Shape, Vec2},
    units::{TICK, Ticks},
};

/// Within this distance an enemy walks straight at a hero it can see, which looks better than following the grid.
const DIRECT_RANGE: f32 = 4.0;
/// The share of its speed at which an enemy sidesteps or backs off.
const SHUFFLE: f32 = 0.55;
/// A shot or charge starts with the hero at most this far down its lane, so that backing off is no answer.
const LANE_RANGE: f32 = 0.65;
/// A shield-bearer attacks only what is within this arc ahead of it, in degrees.
const SQUARED_UP: f32 = 50.0;
/// How far ahead one that flees looks, in metres.
const FLIGHT: f32 = 5.0;

impl Enemy {
    fn can_reach(&self, kind: &EnemyKind, ground: &Ground, hero: Vec2) -> bool {
        let attack = kind.attack_at(self.attack);
        let range = match attack.delivery {
            Delivery::Blow => attack.reach + attack.radius * 0.5,
            Delivery::Underfoot | Delivery::Blast | Delivery::Sweep { .. } => attack.reach,
            Delivery::Shot { .. } | Delivery::Charge { .. } => attack.reach * LANE_RANGE,
        };
        hero.distance(self.body.pose.at) <= range && ground.in_line(self.body.pose.at, hero)
    }

    /// Starts a summoning or an attack, if it can.
    pub(super) fn begin(&mut self, kind: &EnemyKind, senses: &mut Senses, hero: Vec2, waited: Ticks) -> Option<Mind> {
        if self.cooldown > Ticks::ZERO || !self.can_reach(kind, senses.ground, hero) {
            return None;
        }
        if let Some(summons) = kind.summons.as_ref().filter(|_| self.summons_cooldown == Ticks::ZERO)
            && senses.summoners.iter().filter(|&&by| by == self.body.id).count() < summons.most as usize
        {
            self.summons_cooldown = Ticks::from_seconds(summons.windup_seconds + summons.cooldown_seconds);
            return Some(Mind::Summoning { elapsed: Ticks::ZERO });
        }
        let at = self.body.pose.at;
        let toward = (hero - at).direction().unwrap_or(self.body.pose.facing);
        if kind.guard.is_some() && !toward.is_within_arc(self.body.pose.facing, SQUARED_UP) {
            return None;
        }
        // A boss waits for nobody.
        if !self.is_boss() {
            if senses.tokens == 0 || waited < senses.longest_wait {
                self.waited = waited + Ticks(1);
                return None;
            }
            senses.tokens -= 1;
        }
        self.end_turn();
        self.body.pose.facing = toward;
        let attack = kind.attack_at(self.attack);
        let (reach, radius) = (attack.reach, attack.radius * self.traits().area);
        let area = match attack.delivery {
            Delivery::Blow => Shape::Circle(Circle { centre: at + toward * reach, radius }),
            Delivery::Underfoot => Shape::Circle(Circle { centre: hero, radius }),
            Delivery::Sweep { arc_degrees } if arc_degrees < 360.0 => {
                Shape::Sector(Sector { centre: at, facing: toward, arc_degrees, inner: 0.0, radius })
            }
            Delivery::Blast | Delivery::Sweep { .. } => Shape::Circle(Circle { centre: at, radius }),
            Delivery::Shot { .. } | Delivery::Charge { .. } => {
                let to = at + toward * senses.ground.clear_run(at, toward, reach);
                Shape::Lane(Lane { from: at, to, half_width: radius })
            }
        };
        Some(Mind::WindingUp { elapsed: Ticks::ZERO, area })
    }

    /// Turns, and gives this tick's step: toward the hero, round them to an emptier side, or away.
    pub(super) fn manoeuvre(&mut self, kind: &EnemyKind, senses: &Senses, throng: &Throng) -> Vec2 {
        let (at, hero) = (self.body.pose.at, throng.hero);
        let (distance, toward) = (hero.distance(at), (hero - at).direction().unwrap_or(self.body.pose.facing));
        let haste = senses.haste * self.traits().speed * self.phase(kind).map_or(1.0, |phase| phase.speed);
        let stride = kind.speed * haste * self.body.pace(senses.balance) * (1.0 - self.marked.slows) * TICK;
        if self.quirks.flees {
            return self.flee(senses.ground, hero) * stride;
        }
        let round = throng.way_round(at).unwrap_or_default();
        if self.can_reach(kind, senses.ground, hero) {
            self.turn(kind, toward);
            return (if distance < kind.keeps_away { toward * -1.0 } else { round }) * (stride * SHUFFLE);
        }
        let direct = distance < DIRECT_RANGE && senses.ground.in_open_line(at, hero);
        let heading = if direct { (toward + round).direction() } else { senses.flow.direction(senses.ground, at) };
        let Some(heading) = heading else { return Vec2::ZERO };
        self.turn(kind, (self.body.pose.facing + heading * 0.3).direction().unwrap_or(heading));
        heading * stride
    }

    /// The way to the farthest point from the hero that a short run reaches. It favours the way that it is going.
    fn flee(&mut self, ground: &Ground, hero: Vec2) -> Vec2 {
        let (at, facing) = (self.body.pose.at, self.body.pose.facing);
        let gain = |way: &Vec2| (at + *way * ground.clear_run(at, *way, FLIGHT)).distance(hero) + way.dot(facing);
        let ways = (0..12).map(|turn| Vec2::from_angle(turn as f32 * std::f32::consts::TAU / 12.0));
        let way = ways.max_by(|a, b| gain(a).total_cmp(&gain(b))).filter(|_| hero.distance(at) < FLIGHT * 1.5);
        self.body.pose.facing = way.unwrap_or(facing);
        way.unwrap_or_default()
    }

    fn turn(&mut self, kind: &EnemyKind, to: Vec2) {
        let facing = self.body.pose.facing;
        self.body.pose.facing = match kind.guard.map(|guard| guard.turn_degrees * TICK) {
            Some(most) if !to.is_within_arc(facing, most * 2.0) => {
                let turned = facing.turned(most.to_radians().copysign(to.dot(facing.perpendicular())));
                turned.direction().unwrap_or(to)
            }
            _ => to,
        };
    }
}
