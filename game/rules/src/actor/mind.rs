//! The mind that takes an enemy to a hero, waits its turn, shows its attack and makes it.

use super::{Allegiance, Doing, Enemy, Throng};
use crate::{
    content::{Balance, Delivery, EnemyKind},
    ground::{FlowField, Ground},
    math::{Lane, Shape, Vec2},
    units::{ActorId, TICK, Ticks},
};
use serde::Serialize;

/// A roaming enemy gives up the chase at this many times its sight.
const GIVE_UP: f32 = 1.7;
/// One of a pack falls asleep again this far from every hero, in metres.
const PACK_LEASH: f32 = 28.0;

#[derive(Clone, Copy, Debug, Serialize)]
pub(super) enum Mind {
    Asleep,
    Unaware,
    Chasing { moving: bool },
    WindingUp { elapsed: Ticks, area: Shape },
    Summoning { elapsed: Ticks },
    Charging { elapsed: Ticks, length: Ticks, lane: Lane },
    Recovering { elapsed: Ticks },
    Staggered { elapsed: Ticks },
    Roaring { elapsed: Ticks },
}

const RESTED: Mind = Mind::Chasing { moving: false };

/// What an enemy did in a tick, that the level has to answer.
#[derive(Clone, Copy)]
pub(crate) enum Deed {
    WoundUp,
    Struck(Shape),
    Summoned,
    Roared { phase: usize },
}

/// What the enemies of a level know in one tick.
pub(crate) struct Senses<'a> {
    pub balance: &'a Balance,
    pub ground: &'a Ground,
    pub flow: &'a FlowField,
    /// One for each living hero, and each lure.
    pub throngs: &'a [Throng],
    /// The summoner of each summoned enemy that is here or on its way.
    pub summoners: &'a [ActorId],
    /// The multiplier on every enemy's speed.
    pub haste: f32,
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
        !matches!(self.mind, Mind::Unaware | Mind::Asleep)
    }

    pub fn is_charging(&self) -> bool {
        matches!(self.mind, Mind::Charging { .. })
    }

    pub fn holds_token(&self) -> bool {
        matches!(self.mind, Mind::WindingUp { .. } | Mind::Charging { .. } | Mind::Recovering { .. })
            && !self.is_boss()
            && !self.is_held()
    }

    /// The multiplier on its recovery and cooldown.
    fn rest(&self, kind: &EnemyKind) -> f32 {
        self.traits().rest * self.phase(kind).map_or(1.0, |phase| phase.rest)
    }

    fn recovery_seconds(&self, kind: &EnemyKind) -> f32 {
        kind.attack_at(self.attack).recovery_seconds * self.rest(kind)
    }

    /// Lives one tick.
    pub fn act(&mut self, kind: &EnemyKind, senses: &mut Senses) -> Option<Deed> {
        self.recover(senses.balance);
        let waited = std::mem::take(&mut self.waited);
        let (mut step, mut deed) = (Vec2::ZERO, None);
        self.mind = match self.mind {
            Mind::Asleep => Mind::Asleep,
            mind if self.is_held() => mind,
            Mind::Unaware | Mind::Chasing { .. } => match self.quarry(kind, senses.throngs) {
                Some(throng) => {
                    let begun = self.roar_or_attack(kind, senses, throng.hero, waited);
                    deed = begun.map(|(_, deed)| deed);
                    begun.map(|(mind, _)| mind).unwrap_or_else(|| {
                        step = self.manoeuvre(kind, senses, throng);
                        Mind::Chasing { moving: step != Vec2::ZERO }
                    })
                }
                None if matches!(self.allegiance, Allegiance::Pack { .. }) && !self.is_dummy() => Mind::Asleep,
                None => Mind::Unaware,
            },
            Mind::WindingUp { elapsed, area } => match later(elapsed, kind.attack_at(self.attack).windup_seconds) {
                Some(elapsed) => Mind::WindingUp { elapsed, area },
                None => {
                    deed = Some(Deed::Struck(area));
                    match (kind.attack_at(self.attack).delivery, area) {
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
            Mind::Roaring { elapsed } => {
                later(elapsed, roaring_seconds(kind)).map_or(RESTED, |elapsed| Mind::Roaring { elapsed })
            }
        };
        self.body.travel(senses.ground, step);
        deed
    }

    fn roar_or_attack(
        &mut self,
        kind: &EnemyKind,
        senses: &mut Senses,
        hero: Vec2,
        waited: Ticks,
    ) -> Option<(Mind, Deed)> {
        if let Some(phase) = self.enter_due_phase(kind) {
            self.body.pose.facing = (hero - self.body.pose.at).direction().unwrap_or(self.body.pose.facing);
            return Some((Mind::Roaring { elapsed: Ticks::ZERO }, Deed::Roared { phase }));
        }
        self.choose_attack(kind);
        self.begin(kind, senses, hero, waited).map(|mind| (mind, Deed::WoundUp))
    }

    fn recover(&mut self, balance: &Balance) {
        for timer in [&mut self.cooldown, &mut self.summons_cooldown, &mut self.guard_down] {
            timer.count_down();
        }
        self.body.poise.add(self.body.poise.max * balance.combat.poise_regen * TICK);
        self.thrown.take_if(|(_, left)| left.count_down());
        if !self.is_ailing() {
            self.body.health.add(self.body.health.max * self.traits().mending * TICK);
        }
        if let Some(meter) = &mut self.meter {
            meter.age();
        }
    }

    fn spent(&mut self, kind: &EnemyKind) -> Mind {
        let attack = kind.attack_at(self.attack);
        let rest = (attack.recovery_seconds + attack.cooldown_seconds) * self.rest(kind);
        self.cooldown = Ticks::from_seconds(rest);
        Mind::Recovering { elapsed: Ticks::ZERO }
    }

    /// The nearest hero, if it cares about them.
    fn quarry<'a>(&self, kind: &EnemyKind, throngs: &'a [Throng]) -> Option<&'a Throng> {
        let interest = match (self.allegiance, self.is_aware()) {
            _ if self.is_dummy() => return None,
            (Allegiance::Roaming { .. }, false) => kind.sight,
            (Allegiance::Roaming { .. }, true) => kind.sight * GIVE_UP,
            (Allegiance::Pack { .. }, _) => PACK_LEASH.max(kind.sight),
            _ => f32::INFINITY,
        };
        let distance = |throng: &Throng| throng.hero.distance(self.body.pose.at);
        throngs.iter().min_by(|a, b| distance(a).total_cmp(&distance(b))).filter(|it| distance(it) <= interest)
    }

    pub fn doing(&self, kind: &EnemyKind, balance: &Balance) -> Doing {
        let through = |elapsed: Ticks, seconds: f32| elapsed.fraction_of(Ticks::from_seconds(seconds));
        match self.mind {
            Mind::Asleep | Mind::Unaware | Mind::Chasing { moving: false } => Doing::Idle,
            Mind::Chasing { moving: true } => Doing::Moving,
            Mind::WindingUp { elapsed, .. } => {
                Doing::WindingUp(through(elapsed, kind.attack_at(self.attack).windup_seconds))
            }
            Mind::Summoning { elapsed } => Doing::WindingUp(through(elapsed, summoning_seconds(kind))),
            Mind::Charging { elapsed, length, .. } => Doing::Charging(elapsed.fraction_of(length)),
            Mind::Recovering { elapsed } => Doing::Recovering(through(elapsed, self.recovery_seconds(kind))),
            Mind::Staggered { elapsed } => Doing::Staggered(through(elapsed, balance.combat.stagger_seconds)),
            Mind::Roaring { elapsed } => Doing::Roaring(through(elapsed, roaring_seconds(kind))),
        }
    }
}

fn summoning_seconds(kind: &EnemyKind) -> f32 {
    kind.summons.as_ref().map_or(0.0, |summons| summons.windup_seconds)
}

fn roaring_seconds(kind: &EnemyKind) -> f32 {
    kind.boss.as_ref().map_or(0.0, |boss| boss.roar_seconds)
}
