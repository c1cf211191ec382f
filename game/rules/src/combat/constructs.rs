//! The zones, allies and missiles that powers make. Each lasts only while its maker is here, and has its grant.

use super::{Arena, Foe, Occasion};
use crate::{
    content::{Factor, PowerEffect},
    event::PowerEvent,
    level::Construct,
    math::{Circle, Pose, Vec2},
    units::{TICK, Ticks},
};

/// For one hero. Past it, the oldest go.
pub const MOST_CONSTRUCTS: usize = 96;
/// How far an ally or a missile that seeks looks for an enemy, in metres.
const SIGHT: f32 = 14.0;
const ALLY_RADIUS: f32 = 0.3;
/// With nothing to fight, an ally keeps this near its hero.
const HEEL: f32 = 2.0;
/// How fast a missile that seeks turns, in radians a second.
const SEEKING: f32 = 9.0;

impl Arena<'_> {
    pub(super) fn construct(&mut self, effect: &PowerEffect, occasion: &Occasion) {
        let (facing, lasting) = (occasion.here.facing, self.factor(Factor::Duration, occasion));
        let (poses, radius, seconds, strikes) = match *effect {
            PowerEffect::Zone { at, radius, seconds, ref ending, .. } => {
                // A wait for an ending is not drawn out.
                let seconds = if ending.is_empty() { seconds * lasting } else { seconds };
                let pose = Pose { at: self.spot(at, occasion), facing };
                (vec![pose], radius * self.area_factor(occasion), seconds, occasion.strikes)
            }
            PowerEffect::Allies { at, count, seconds, .. } => {
                let (at, ground) = (self.spot(at, occasion), &self.level.ground);
                let apart = facing.perpendicular() * (ALLY_RADIUS * 3.0);
                let place = |index| ground.slide(at, apart * (index as f32 - (count - 1) as f32 * 0.5), ALLY_RADIUS);
                (
                    (0..count).map(|index| Pose { at: place(index), facing }).collect(),
                    ALLY_RADIUS,
                    seconds * lasting,
                    false,
                )
            }
            PowerEffect::Missiles { at, count, fan, speed, range, width, .. } => {
                let more = self.role(occasion).map_or(1.0, |_| self.factor(Factor::MissileCount, occasion));
                let (at, count) = (self.spot(at, occasion), (count as f32 * more).round().max(1.0) as u32);
                (fanned(Pose { at, facing }, count, fan).collect(), width * 0.5, range / speed, occasion.strikes)
            }
            _ => return,
        };
        for pose in poses {
            if !self.does_work(occasion.hero) {
                return;
            }
            self.level.constructs_made += 1;
            self.level.constructs.push(Construct {
                id: self.level.constructs_made,
                maker: self.maker(occasion),
                power: occasion.power,
                lineage: occasion.lineage,
                strikes,
                scale: occasion.scale,
                effect: effect.clone(),
                pose,
                radius,
                age: Ticks::ZERO,
                length: Ticks::from_seconds(seconds).max(Ticks(1)),
                resting: Ticks::ZERO,
                pierced: Vec::new(),
                is_returning: false,
            });
        }
    }

    pub(super) fn constructs_act(&mut self) {
        let mut all = std::mem::take(&mut self.level.constructs);
        all.retain_mut(|construct| {
            let Some((hero, grant)) = self.find_maker(construct.maker) else { return false };
            let Construct { lineage, pose: here, scale, strikes, .. } = *construct;
            let occasion = Occasion { here, scale, strikes, ..self.occasion(hero, grant, lineage) };
            construct.age.count_up();
            construct.resting.count_down();
            match construct.effect {
                PowerEffect::Zone { .. } => self.zone_goes_on(construct, occasion),
                PowerEffect::Allies { .. } => self.ally_goes_on(construct, occasion),
                _ => self.missile_goes_on(construct, occasion),
            }
        });
        self.level.constructs.splice(..0, all);
    }

    /// Ends a tick, so that no snapshot has more than the limits allow.
    pub(super) fn trim_constructs(&mut self) {
        let mut kept: Vec<Construct> = Vec::with_capacity(self.level.constructs.len());
        for it in self.level.constructs.drain(..).rev() {
            let own = || kept.iter().filter(|newer| newer.maker.player == it.maker.player);
            let has_room = match it.effect {
                PowerEffect::Zone { most, .. } | PowerEffect::Allies { most, .. } => {
                    own().filter(|newer| newer.maker == it.maker && newer.effect == it.effect).count() < most as usize
                }
                _ => true,
            };
            if has_room && own().count() < MOST_CONSTRUCTS {
                kept.push(it);
            }
        }
        self.level.constructs.extend(kept.into_iter().rev());
    }

    fn zone_goes_on(&mut self, zone: &mut Construct, mut occasion: Occasion) -> bool {
        let PowerEffect::Zone { pulse, follows, trap, mends, ref hit, ref effects, ref ending, .. } = zone.effect
        else {
            return false;
        };
        if follows {
            (zone.pose, occasion.here) = (self.heroes[occasion.hero].body.pose, self.heroes[occasion.hero].body.pose);
        }
        let area = Circle { centre: zone.pose.at, radius: zone.radius };
        for hero in
            self.heroes.iter_mut().filter(|it| mends > 0.0 && it.body.is_alive() && area.contains(it.body.pose.at))
        {
            hero.change_health(hero.healing(mends * TICK));
        }
        if zone.resting == Ticks::ZERO {
            zone.resting = Ticks::from_seconds(pulse);
            hit.iter().for_each(|hit| self.hit_all(&self.enemies_within(area), hit, area.centre, &occasion));
            self.run(effects, &occasion);
        }
        let (is_over, is_sprung) = (zone.age >= zone.length, trap && !self.enemies_within(area).is_empty());
        if is_sprung || is_over && !trap {
            self.run(ending, &occasion);
        }
        !is_over && !is_sprung
    }

    fn ally_goes_on(&mut self, ally: &mut Construct, occasion: Occasion) -> bool {
        let PowerEffect::Allies { speed, reach, pulse, once, ref effects, .. } = ally.effect else { return false };
        let target = self.nearest_target(ally.pose.at, SIGHT.max(reach));
        let (goal, range) = target.map_or((self.heroes[occasion.hero].body.pose.at, HEEL), |enemy| {
            (self.level.enemies[enemy].body.pose.at, reach + self.level.enemies[enemy].body.radius)
        });
        ally.pose.facing = (goal - ally.pose.at).direction().unwrap_or(ally.pose.facing);
        if goal.distance(ally.pose.at) > range {
            // Each bears off by its own amount, so that several do not go as one.
            let way = ally.pose.facing.turned(((ally.id % 3) as f32 - 1.0) * 0.4);
            ally.pose.at = self.level.ground.slide(ally.pose.at, way * (speed * TICK), ALLY_RADIUS);
        } else if let Some(enemy) = target.filter(|_| ally.resting == Ticks::ZERO && self.does_work(occasion.hero)) {
            ally.resting = Ticks::from_seconds(pulse);
            self.tell(occasion.hero, PowerEvent::Acted { power: ally.power, at: ally.pose.at });
            self.run(effects, &Occasion { here: ally.pose, foe: Foe::Here(enemy), ..occasion });
            return !once && ally.age < ally.length;
        }
        ally.age < ally.length
    }

    fn missile_goes_on(&mut self, it: &mut Construct, occasion: Occasion) -> bool {
        let PowerEffect::Missiles { speed, pierce, seeks, returns, ref hit, .. } = it.effect else { return false };
        let sought = seeks.then(|| self.nearest_target(it.pose.at, SIGHT)).flatten();
        if let Some(way) = sought.and_then(|enemy| (self.level.enemies[enemy].body.pose.at - it.pose.at).direction()) {
            let off = libm::atan2f(way.dot(it.pose.facing.perpendicular()), way.dot(it.pose.facing));
            it.pose.facing = it.pose.facing.turned(off.clamp(-SEEKING * TICK, SEEKING * TICK));
        }
        // In short hops, so that no speed carries it over a wall or a body.
        let hops = (speed * TICK / it.radius).ceil();
        let mut is_stopped = it.age >= it.length;
        for _ in 0..hops as u32 {
            let next = it.pose.at + it.pose.facing * (speed * TICK / hops);
            if !self.level.ground.is_walkable(next) {
                is_stopped = true;
                break;
            }
            it.pose.at = next;
            for enemy in self.enemies_within(Circle { centre: next, radius: it.radius }) {
                let id = self.level.enemies[enemy].body.id;
                if !it.pierced.contains(&id) {
                    it.pierced.push(id);
                    let behind = self.level.enemies[enemy].body.pose.at - it.pose.facing * it.radius.max(1.0);
                    self.hit_all(&[enemy], hit, behind, &occasion);
                    if it.pierced.len() > pierce as usize {
                        return false;
                    }
                }
            }
        }
        if is_stopped && returns && !std::mem::replace(&mut it.is_returning, true) {
            (it.length, it.age, it.pierced, it.pose.facing) = (it.age, Ticks::ZERO, Vec::new(), it.pose.facing * -1.0);
            return true;
        }
        !is_stopped
    }

    /// The share of damage that the best zone round a place keeps off.
    pub(super) fn shelter_at(&self, at: Vec2) -> f32 {
        let round = self.level.constructs.iter().filter(|it| it.pose.at.distance(at) <= it.radius);
        round.fold(
            0.0,
            |best, it| if let PowerEffect::Zone { shelters, .. } = it.effect { shelters.max(best) } else { best },
        )
    }
}

/// Evenly across an arc. Round a whole circle, the first and the last are not one.
pub(super) fn fanned(pose: Pose, count: u32, degrees: f32) -> impl Iterator<Item = Pose> {
    let gaps = count.saturating_sub(1) as f32;
    let step = degrees / if degrees < 360.0 { gaps.max(1.0) } else { count as f32 };
    (0..count)
        .map(move |it| Pose { facing: pose.facing.turned(((it as f32 - gaps * 0.5) * step).to_radians()), ..pose })
}
