//! An enemy, and the mind that takes it to a hero and winds up a blow.

use super::Body;
use crate::{
    content::{Balance, Content, EnemyKind},
    level::{FlowField, Ground},
    math::{Circle, Pose, Vec2},
    units::{ActorId, ItemLevel, PlayerId, TICK, Ticks},
    view::Doing,
};
use serde::Serialize;

/// Within this distance an enemy walks straight at a hero it can see, which looks better than following the grid.
const DIRECT_RANGE: f32 = 4.0;
/// A roaming enemy gives up the chase at this many times its sight.
const GIVE_UP: f32 = 1.7;

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Enemy {
    /// An index into the content's enemies.
    pub kind: usize,
    pub body: Body,
    pub allegiance: Allegiance,
    /// Everyone who has hurt it, in order.
    pub contributors: Vec<PlayerId>,
    mind: Mind,
    cooldown: Ticks,
}

/// Why an enemy is here, which decides what it knows and what it is worth.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) enum Allegiance {
    /// Of an ambient spawner's pack.
    Roaming {
        spawner: usize,
    },
    Wave,
    /// Of a repeated wave. It gives nothing.
    Repeat,
    /// Called by a cheat.
    Loose,
}

#[derive(Clone, Copy, Debug, Serialize)]
enum Mind {
    Unaware,
    Chasing { moving: bool },
    WindingUp { elapsed: Ticks, area: Circle },
    Recovering { elapsed: Ticks },
    Staggered { elapsed: Ticks },
}

/// What the enemies of a level know in one tick.
pub(crate) struct Senses<'a> {
    pub balance: &'a Balance,
    pub ground: &'a Ground,
    pub flow: &'a FlowField,
    pub heroes: &'a [Vec2],
    /// How many more enemies may start an attack.
    pub tokens: usize,
}

impl Enemy {
    pub fn new(
        content: &Content,
        kind: usize,
        level: ItemLevel,
        id: ActorId,
        pose: Pose,
        allegiance: Allegiance,
    ) -> Self {
        let EnemyKind { radius, health, poise, .. } = content.enemies()[kind];
        let body = Body::new(id, pose, radius, health * content.level_scale(level), poise);
        Self { kind, body, allegiance, contributors: Vec::new(), mind: Mind::Unaware, cooldown: Ticks::ZERO }
    }

    pub fn telegraph(&self) -> Option<Circle> {
        match self.mind {
            Mind::WindingUp { area, .. } => Some(area),
            _ => None,
        }
    }

    pub fn is_aware(&self) -> bool {
        !matches!(self.mind, Mind::Unaware)
    }

    pub fn holds_token(&self) -> bool {
        matches!(self.mind, Mind::WindingUp { .. } | Mind::Recovering { .. })
    }

    pub fn provoke(&mut self, by: PlayerId) {
        if !self.contributors.contains(&by) {
            self.contributors.push(by);
        }
        if !self.is_aware() {
            self.mind = Mind::Chasing { moving: false };
        }
    }

    pub fn stagger(&mut self) {
        self.mind = Mind::Staggered { elapsed: Ticks::ZERO };
    }

    /// Lives one tick, and gives the ground that its blow lands on in it.
    pub fn act(&mut self, kind: &EnemyKind, senses: &mut Senses) -> Option<Circle> {
        let at = self.body.pose.at;
        let hero = senses.heroes.iter().copied().min_by(|a, b| a.distance(at).total_cmp(&b.distance(at)));
        let roams = matches!(self.allegiance, Allegiance::Roaming { .. });
        let interest = match (roams, self.is_aware()) {
            (false, _) => f32::INFINITY,
            (true, false) => kind.sight,
            (true, true) => kind.sight * GIVE_UP,
        };
        self.cooldown.count_down();
        self.body.poise.add(self.body.poise.max * senses.balance.combat.poise_regen * TICK);
        let (mut step, mut blow) = (Vec2::ZERO, None);
        let later =
            |elapsed: Ticks, seconds: f32| Some(elapsed + Ticks(1)).filter(|&it| it < Ticks::from_seconds(seconds));
        let rested = Mind::Chasing { moving: false };
        self.mind = match self.mind {
            Mind::Unaware | Mind::Chasing { .. } => match hero.filter(|hero| hero.distance(at) <= interest) {
                Some(hero) => self.chase(kind, senses, hero, &mut step),
                None => Mind::Unaware,
            },
            Mind::WindingUp { elapsed, area } => match later(elapsed, kind.attack.windup_seconds) {
                Some(elapsed) => Mind::WindingUp { elapsed, area },
                None => {
                    blow = Some(area);
                    self.cooldown = Ticks::from_seconds(kind.attack.recovery_seconds + kind.attack.cooldown_seconds);
                    Mind::Recovering { elapsed: Ticks::ZERO }
                }
            },
            Mind::Recovering { elapsed } => {
                later(elapsed, kind.attack.recovery_seconds).map_or(rested, |elapsed| Mind::Recovering { elapsed })
            }
            Mind::Staggered { elapsed } => later(elapsed, senses.balance.combat.stagger_seconds)
                .map_or(rested, |elapsed| Mind::Staggered { elapsed }),
        };
        self.body.travel(senses.ground, step);
        blow
    }

    fn chase(&mut self, kind: &EnemyKind, senses: &mut Senses, hero: Vec2, step: &mut Vec2) -> Mind {
        let at = self.body.pose.at;
        let (distance, toward) = (hero.distance(at), (hero - at).direction().unwrap_or(self.body.pose.facing));
        if distance <= kind.attack.reach + kind.attack.radius * 0.5 && senses.ground.in_line(at, hero) {
            self.body.pose.facing = toward;
            if self.cooldown > Ticks::ZERO || senses.tokens == 0 {
                return Mind::Chasing { moving: false };
            }
            senses.tokens -= 1;
            let area = Circle { centre: at + toward * kind.attack.reach, radius: kind.attack.radius };
            return Mind::WindingUp { elapsed: Ticks::ZERO, area };
        }
        let direct = distance < DIRECT_RANGE && senses.ground.in_open_line(at, hero);
        let heading = if direct { Some(toward) } else { senses.flow.direction(senses.ground, at) };
        if let Some(heading) = heading {
            self.body.pose.facing = (self.body.pose.facing + heading * 0.3).direction().unwrap_or(heading);
            *step = heading * (kind.speed * self.body.pace(senses.balance) * TICK);
        }
        Mind::Chasing { moving: heading.is_some() }
    }

    pub fn doing(&self, kind: &EnemyKind, balance: &Balance) -> Doing {
        let through = |elapsed: Ticks, seconds: f32| elapsed.fraction_of(Ticks::from_seconds(seconds));
        match self.mind {
            Mind::Unaware | Mind::Chasing { moving: false } => Doing::Idle,
            Mind::Chasing { moving: true } => Doing::Moving,
            Mind::WindingUp { elapsed, .. } => Doing::WindingUp(through(elapsed, kind.attack.windup_seconds)),
            Mind::Recovering { elapsed } => Doing::Recovering(through(elapsed, kind.attack.recovery_seconds)),
            Mind::Staggered { elapsed } => Doing::Staggered(through(elapsed, balance.combat.stagger_seconds)),
        }
    }
}
