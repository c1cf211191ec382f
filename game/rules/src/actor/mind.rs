//! The mind that takes an enemy to a hero, waits its turn, shows its attack and makes it.

use super::{Allegiance, Enemy, Throng};
use crate::{
    content::{Balance, Delivery, EnemyKind},
    level::{FlowField, Ground},
    math::{Circle, Lane, Shape, Vec2},
    units::{ActorId, TICK, Ticks},
    view::Doing,
};
use serde::Serialize;

/// Within this distance an enemy walks straight at a hero it can see, which looks better than following the grid.
const DIRECT_RANGE: f32 = 4.0;
/// A roaming enemy gives up the chase at this many times its sight.
const GIVE_UP: f32 = 1.7;
/// The share of its speed at which an enemy sidesteps or backs off.
const SHUFFLE: f32 = 0.55;
/// A shot or charge starts with the hero at most this far down its lane, so that backing off is no answer.
const LANE_RANGE: f32 = 0.65;
/// A shield-bearer attacks only what is within this arc ahead of it, in degrees.
const SQUARED_UP: f32 = 50.0;

#[derive(Clone, Copy, Debug, Serialize)]
pub(super) enum Mind {
    Unaware,
    Chasing { moving: bool },
    WindingUp { elapsed: Ticks, area: Shape },
    Summoning { elapsed: Ticks },
    Charging { elapsed: Ticks, length: Ticks, lane: Lane },
    Recovering { elapsed: Ticks },
    Staggered { elapsed: Ticks },
}

const RESTED: Mind = Mind::Chasing { moving: false };

/// What an enemy did in a tick, that the level has to answer.
pub(crate) enum Deed {
    WoundUp,
    Struck(Shape),
    Summoned,
}

/// What the enemies of a level know in one tick.
pub(crate) struct Senses<'a> {
    pub balance: &'a Balance,
    pub ground: &'a Ground,
    pub flow: &'a FlowField,
    /// One for each living hero.
    pub throngs: &'a [Throng],
    /// The summoner of each summoned enemy that is here or on its way.
    pub summoners: &'a [ActorId],
    /// How many more enemies may start an attack.
    pub tokens: usize,
    /// A token goes to whoever has waited this long, so that a swarm cannot starve the rest.
    pub longest_wait: Ticks,
}

impl Lane {
    /// How long it takes to travel.
    pub(crate) fn time_at(self, speed: f32) -> Ticks {
        Ticks::from_seconds(self.length() / speed).max(Ticks(1))
    }
}

/// The next tick of a span, unless that ends it.
fn later(elapsed: Ticks, seconds: f32) -> Option<Ticks> {
    Some(elapsed + Ticks(1)).filter(|&it| it < Ticks::from_seconds(seconds))
}

impl Enemy {
    pub fn telegraph(&self) -> Option<Shape> {
        match self.mind {
            Mind::WindingUp { area, .. } => Some(area),
            Mind::Charging { lane, .. } => Some(Shape::Lane(lane)),
            _ => None,
        }
    }

    pub fn is_aware(&self) -> bool {
        !matches!(self.mind, Mind::Unaware)
    }

    pub fn is_charging(&self) -> bool {
        matches!(self.mind, Mind::Charging { .. })
    }

    pub fn holds_token(&self) -> bool {
        matches!(self.mind, Mind::WindingUp { .. } | Mind::Charging { .. } | Mind::Recovering { .. })
    }

    fn recovery_seconds(&self, kind: &EnemyKind) -> f32 {
        kind.attack.recovery_seconds * self.traits().rest
    }

    /// Lives one tick.
    pub fn act(&mut self, kind: &EnemyKind, senses: &mut Senses) -> Option<Deed> {
        self.recover(senses.balance);
        let waited = std::mem::take(&mut self.waited);
        let (mut step, mut deed) = (Vec2::ZERO, None);
        self.mind = match self.mind {
            Mind::Unaware | Mind::Chasing { .. } => match self.quarry(kind, senses.throngs) {
                Some(throng) => {
                    let begun = self.begin(kind, senses, throng.hero, waited);
                    deed = begun.map(|_| Deed::WoundUp);
                    begun.unwrap_or_else(|| {
                        step = self.manoeuvre(kind, senses, throng);
                        Mind::Chasing { moving: step != Vec2::ZERO }
                    })
                }
                None => Mind::Unaware,
            },
            Mind::WindingUp { elapsed, area } => match later(elapsed, kind.attack.windup_seconds) {
                Some(elapsed) => Mind::WindingUp { elapsed, area },
                None => {
                    deed = Some(Deed::Struck(area));
                    match (kind.attack.delivery, area) {
                        (Delivery::Charge { speed }, Shape::Lane(lane)) => {
                            Mind::Charging { elapsed: Ticks::ZERO, length: lane.time_at(speed), lane }
                        }
                        _ => self.spent(kind),
                    }
                }
            },
            Mind::Summoning { elapsed } => match later(elapsed, summoning_seconds(kind)) {
                Some(elapsed) => Mind::Summoning { elapsed },
                None => {
                    deed = Some(Deed::Summoned);
                    RESTED
                }
            },
            Mind::Charging { elapsed, length, lane } => {
                let elapsed = elapsed + Ticks(1);
                (step, self.body.knock) = (lane.point(elapsed.fraction_of(length)) - self.body.pose.at, Vec2::ZERO);
                if elapsed < length { Mind::Charging { elapsed, length, lane } } else { self.spent(kind) }
            }
            Mind::Recovering { elapsed } => {
                later(elapsed, self.recovery_seconds(kind)).map_or(RESTED, |elapsed| Mind::Recovering { elapsed })
            }
            Mind::Staggered { elapsed } => later(elapsed, senses.balance.combat.stagger_seconds)
                .map_or(RESTED, |elapsed| Mind::Staggered { elapsed }),
        };
        self.body.travel(senses.ground, step);
        deed
    }

    fn recover(&mut self, balance: &Balance) {
        for timer in [&mut self.cooldown, &mut self.summons_cooldown, &mut self.guard_down] {
            timer.count_down();
        }
        self.body.poise.add(self.body.poise.max * balance.combat.poise_regen * TICK);
        if !self.body.is_ailing() {
            self.body.health.add(self.body.health.max * self.traits().mending * TICK);
        }
        if let Some(meter) = &mut self.meter {
            meter.age();
        }
    }

    fn spent(&mut self, kind: &EnemyKind) -> Mind {
        let rest = (kind.attack.recovery_seconds + kind.attack.cooldown_seconds) * self.traits().rest;
        self.cooldown = Ticks::from_seconds(rest);
        Mind::Recovering { elapsed: Ticks::ZERO }
    }

    /// The nearest hero, if it cares about them.
    fn quarry<'a>(&self, kind: &EnemyKind, throngs: &'a [Throng]) -> Option<&'a Throng> {
        let interest = match (self.allegiance, self.is_aware()) {
            _ if self.is_dummy() => return None,
            (Allegiance::Roaming { .. }, false) => kind.sight,
            (Allegiance::Roaming { .. }, true) => kind.sight * GIVE_UP,
            _ => f32::INFINITY,
        };
        let distance = |throng: &Throng| throng.hero.distance(self.body.pose.at);
        throngs.iter().min_by(|a, b| distance(a).total_cmp(&distance(b))).filter(|it| distance(it) <= interest)
    }

    fn can_reach(&self, kind: &EnemyKind, ground: &Ground, hero: Vec2) -> bool {
        let range = match kind.attack.delivery {
            Delivery::Blow => kind.attack.reach + kind.attack.radius * 0.5,
            Delivery::Underfoot | Delivery::Blast => kind.attack.reach,
            Delivery::Shot { .. } | Delivery::Charge { .. } => kind.attack.reach * LANE_RANGE,
        };
        hero.distance(self.body.pose.at) <= range && ground.in_line(self.body.pose.at, hero)
    }

    /// Starts a summoning or an attack, if it can.
    fn begin(&mut self, kind: &EnemyKind, senses: &mut Senses, hero: Vec2, waited: Ticks) -> Option<Mind> {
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
        if senses.tokens == 0 || waited < senses.longest_wait {
            self.waited = waited + Ticks(1);
            return None;
        }
        senses.tokens -= 1;
        self.body.pose.facing = toward;
        let (reach, radius) = (kind.attack.reach, kind.attack.radius * self.traits().area);
        let area = match kind.attack.delivery {
            Delivery::Blow => Shape::Circle(Circle { centre: at + toward * reach, radius }),
            Delivery::Underfoot => Shape::Circle(Circle { centre: hero, radius }),
            Delivery::Blast => Shape::Circle(Circle { centre: at, radius }),
            Delivery::Shot { .. } | Delivery::Charge { .. } => {
                let to = at + toward * senses.ground.clear_run(at, toward, reach);
                Shape::Lane(Lane { from: at, to, half_width: radius })
            }
        };
        Some(Mind::WindingUp { elapsed: Ticks::ZERO, area })
    }

    /// Turns, and gives this tick's step: toward the hero, round them to an emptier side, or away.
    fn manoeuvre(&mut self, kind: &EnemyKind, senses: &Senses, throng: &Throng) -> Vec2 {
        let (at, hero) = (self.body.pose.at, throng.hero);
        let (distance, toward) = (hero.distance(at), (hero - at).direction().unwrap_or(self.body.pose.facing));
        let stride = kind.speed * self.traits().speed * self.body.pace(senses.balance) * TICK;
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

    pub fn doing(&self, kind: &EnemyKind, balance: &Balance) -> Doing {
        let through = |elapsed: Ticks, seconds: f32| elapsed.fraction_of(Ticks::from_seconds(seconds));
        match self.mind {
            Mind::Unaware | Mind::Chasing { moving: false } => Doing::Idle,
            Mind::Chasing { moving: true } => Doing::Moving,
            Mind::WindingUp { elapsed, .. } => Doing::WindingUp(through(elapsed, kind.attack.windup_seconds)),
            Mind::Summoning { elapsed } => Doing::WindingUp(through(elapsed, summoning_seconds(kind))),
            Mind::Charging { elapsed, length, .. } => Doing::Charging(elapsed.fraction_of(length)),
            Mind::Recovering { elapsed } => Doing::Recovering(through(elapsed, self.recovery_seconds(kind))),
            Mind::Staggered { elapsed } => Doing::Staggered(through(elapsed, balance.combat.stagger_seconds)),
        }
    }
}

fn summoning_seconds(kind: &EnemyKind) -> f32 {
    kind.summons.as_ref().map_or(0.0, |summons| summons.windup_seconds)
}
