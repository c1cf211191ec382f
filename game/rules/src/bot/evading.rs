//! How the bot answers warnings: late, and not always, as a person does.

use super::{Plan, Situation};
use crate::{
    command::Intent,
    content::{Delivery, WeaponClass},
    math::{Shape, Vec2},
    rng::{Rng, Stream},
    snapshot::{Doing, HazardPhase},
};

/// It notices a warning after a time between these, in seconds.
const REACTION: (f32, f32) = (0.25, 0.55);
/// The share of warnings that it never notices: of light attacks, and of heavy ones and hazards.
const OVERLOOKED: (f32, f32) = (0.35, 0.2);
/// Each enemy within this many metres adds this much to those shares, up to the last number.
const DISTRACTION: (f32, f32, f32) = (7.0, 0.04, 0.3);
/// A dodge that it has waited for comes within this many seconds of the blow.
const DARING: f32 = 0.27;
/// It wants to be this far outside the shape.
const MARGIN: f32 = 0.3;
/// It looks this far for a way out, in this many directions.
const LOOK: (f32, u32) = (5.0, 12);

/// A warning that the bot has noticed.
pub(super) struct Threat {
    shape: Shape,
    /// Until it lands.
    seconds: f32,
    /// Where a shield would have to face, if it is light enough to be worth blocking.
    blockable_from: Option<Vec2>,
}

/// Its flaws are drawn from the shape itself, so they hold for the whole warning with nothing to remember.
fn notices(shape: Shape, shown_for: f32, overlooked: f32, salt: u64) -> bool {
    let Vec2 { x, z } = shape.centre();
    let mut rng = Rng::new((u64::from(x.to_bits()) << 32 | u64::from(z.to_bits())) ^ salt, Stream::Combat);
    !rng.chance(overlooked) && shown_for >= rng.between(REACTION.0, REACTION.1)
}

impl Situation<'_> {
    /// So that the bots of a party do not all overlook the same warning.
    fn salt(&self) -> u64 {
        u64::from(self.hero.player.0) << 24
    }

    pub(super) fn threats(&self) -> Vec<Threat> {
        let near =
            self.level.enemies.iter().filter(|it| !it.asleep && self.distance(it.pose.at) < DISTRACTION.0).count();
        let distraction = (near as f32 * DISTRACTION.1).min(DISTRACTION.2);
        let attacks = self.level.enemies.iter().filter_map(|enemy| {
            let (shape, attack) = (enemy.telegraph?, self.kind(enemy).attack_at(enemy.attack));
            let through = if let Doing::WindingUp(through) = enemy.doing { through } else { 1.0 };
            let heavy = attack.is_heavy(self.content.balance());
            let overlooked = distraction + if heavy { OVERLOOKED.1 } else { OVERLOOKED.0 };
            let blockable_from = Some(enemy.pose.at)
                .filter(|_| !heavy && matches!(attack.delivery, Delivery::Blow | Delivery::Sweep { .. }));
            let seconds = attack.windup_seconds * (1.0 - through);
            notices(shape, attack.windup_seconds * through, overlooked, self.salt()).then_some(Threat {
                shape,
                seconds,
                blockable_from,
            })
        });
        let marked = |shape: Shape, phase, warning: f32, salt| {
            let through = match phase {
                HazardPhase::Resting => return None,
                HazardPhase::Warning(through) => through,
                HazardPhase::Active(_) => 1.0,
            };
            let threat = Threat { shape, seconds: warning * (1.0 - through), blockable_from: None };
            notices(shape, warning * through, OVERLOOKED.1 + distraction, salt ^ self.salt()).then_some(threat)
        };
        // A vent's shape never changes, so the bot's luck with it changes every few seconds instead.
        let hazards = self.level.hazards.iter().filter_map(|it| {
            marked(it.shape, it.phase, self.content.hazards()[it.kind].warning_seconds, self.tick / 240)
        });
        // Rings share a centre, but not a warning.
        let eruptions = self.level.eruptions.iter();
        let eruptions =
            eruptions.filter_map(|it| marked(it.shape, it.phase, it.warning.seconds(), it.warning.0.into()));
        attacks.chain(hazards).chain(eruptions).collect()
    }

    pub(super) fn is_threatened(&self, at: Vec2) -> bool {
        self.threats.iter().any(|threat| threat.shape.clearance(at) < MARGIN)
    }

    pub(super) fn evade(&self) -> Option<Plan> {
        let (at, balance) = (self.hero.pose.at, self.content.balance());
        let over_it = || self.threats.iter().filter(|threat| threat.shape.clearance(at) < MARGIN);
        let first = over_it().min_by(|a, b| a.seconds.total_cmp(&b.seconds))?;
        let (movement, distance) = self.way_out().unwrap_or((self.hero.pose.facing, LOOK.0));
        let is_busy = match self.hero.doing {
            Doing::Idle | Doing::Moving | Doing::Blocking => false,
            Doing::Swinging { through, .. } => through < 0.6,
            _ => true,
        };
        if let Some(from) = first.blockable_from
            && self.hero.can_block
            && (self.leanings.blocking || self.hero.weapon == WeaponClass::OneHand && !self.leanings.dodging)
            && (!is_busy || (matches!(self.hero.doing, Doing::Swinging { .. }) && first.seconds > 0.2))
            && over_it().all(|threat| threat.blockable_from.is_some_and(|other| (other - at).dot(from - at) > 0.0))
            && self.hero.stamina.now > balance.block.stamina * 1.5
        {
            return Some(Plan::Act(Intent { aim: from - at, block: true, ..Intent::default() }));
        }
        let can_walk = distance / balance.hero.speed + if is_busy { 0.3 } else { 0.0 } < first.seconds;
        // Where a dodge pays, it holds its ground for the blow, and does not walk out of it.
        if self.leanings.dodging && self.hero.stamina.now > balance.dodge.stamina * 2.0 && first.seconds > 0.0 {
            return (first.seconds < DARING).then_some(Plan::Act(Intent {
                movement,
                dodge: true,
                ..Intent::default()
            }));
        }
        Some(Plan::Act(Intent { movement, dodge: !can_walk, ..Intent::default() }))
    }

    /// The direction and distance to the nearest safe ground. Ground outside the ring counts as farther.
    fn way_out(&self) -> Option<(Vec2, f32)> {
        let (at, ring) = (self.hero.pose.at, self.ring());
        let ways = (0..LOOK.1).filter_map(|turn| {
            let way = Vec2::from_angle(turn as f32 * std::f32::consts::TAU / LOOK.1 as f32);
            let mut steps = (1..=10).map(|step| step as f32 * LOOK.0 / 10.0);
            let distance = steps.find(|&far| !self.is_threatened(at + way * far))?;
            self.ground.in_open_line(at, at + way * distance).then_some((way, distance))
        });
        let cost = |&(way, distance): &(Vec2, f32)| {
            distance + ring.map_or(0.0, |ring| ring.centre.distance(at + way * distance) / ring.radius)
        };
        ways.min_by(|a, b| cost(a).total_cmp(&cost(b)))
    }
}
