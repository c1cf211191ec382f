//! Bosses, as designers write them: attacks of their own, and the phases that call for them.

use super::{DamageType, EnemyAttack, Status, range};
use garde::Validate;
use serde::{Deserialize, Serialize};

/// How many pairs of wind-up and attack clips a boss's figure has.
const CLIP_SETS: f32 = 3.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub struct Boss {
    /// It roars as it wakes, and as each later phase begins.
    #[garde(custom(range::wait))]
    pub roar_seconds: f32,
    #[garde(dive)]
    pub attacks: Vec<BossAttack>,
    #[garde(dive)]
    pub phases: Vec<BossPhase>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub struct BossAttack {
    #[garde(skip)]
    pub id: String,
    /// 1 for the figure's `windup` and `attack` clips, 2 for `windup_2` and `attack_2`, and so on.
    #[garde(custom(range::between(1.0, CLIP_SETS)))]
    pub clip_set: u8,
    #[garde(dive)]
    pub blow: EnemyAttack,
    #[serde(default)]
    #[garde(dive)]
    pub eruption: Option<Eruption>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub struct BossPhase {
    /// The share of its health at which the phase begins. The first is 1.
    #[garde(custom(range::between(range::TINY, 1.0)))]
    pub from: f32,
    /// Attack ids, made in turn. One that cannot be brought to bear is passed over.
    #[garde(skip)]
    pub attacks: Vec<String>,
    /// A multiplier on its speed.
    #[garde(custom(range::multiplier))]
    pub speed: f32,
    /// A multiplier on recovery and cooldown. The wind-up is never shortened.
    #[garde(custom(range::multiplier))]
    pub rest: f32,
    /// The enemy kinds that its roar summons, each with a count.
    #[serde(default)]
    #[garde(custom(range::handful))]
    pub calls: Vec<(String, u32)>,
}

/// Patches of ground that are marked as a blow lands, and hurt after a warning of their own. No shield stops them.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub struct Eruption {
    #[garde(skip)]
    pub look: EruptionLook,
    #[garde(dive)]
    pub spread: Spread,
    #[garde(custom(range::handful))]
    pub count: u32,
    #[garde(custom(range::amount))]
    pub damage: f32,
    #[garde(skip)]
    pub damage_type: DamageType,
    #[garde(custom(range::amount))]
    pub poise_damage: f32,
    #[serde(default)]
    #[garde(skip)]
    pub inflict: Option<Status>,
    #[garde(custom(range::wait))]
    pub warning_seconds: f32,
    /// How much longer each patch is warned of than the one before.
    #[garde(custom(range::wait))]
    pub apart_seconds: f32,
}

/// Where an eruption's patches lie.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub enum Spread {
    /// Circles: one on the hero, and the rest `within` this distance of them.
    Rain {
        #[garde(custom(range::size))]
        radius: f32,
        #[garde(custom(range::size))]
        within: f32,
    },
    /// Circles in a row, from the boss through the hero.
    Trail {
        #[garde(custom(range::size))]
        radius: f32,
    },
    /// Rings round the blow, from the inside out, with safe ground between them.
    Rings {
        #[garde(custom(range::size))]
        width: f32,
        #[garde(custom(range::size))]
        gap: f32,
    },
    /// Lanes from the boss across an arc. A front runs down each.
    Fan {
        #[garde(custom(range::degrees))]
        arc_degrees: f32,
        #[garde(custom(range::size))]
        length: f32,
        #[garde(custom(range::size))]
        half_width: f32,
        #[garde(custom(range::speed))]
        speed: f32,
    },
}

/// How an eruption is drawn and heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum EruptionLook {
    Roots,
    Toll,
    Flame,
    Meteor,
}

impl Boss {
    /// The phase that this share of health calls for.
    pub(crate) fn phase_at(&self, health: f32) -> usize {
        self.phases.iter().rposition(|phase| health <= phase.from).unwrap_or(0)
    }

    /// An index into `attacks`, for this turn of a phase.
    pub(crate) fn attack_for(&self, phase: usize, turn: usize) -> Option<usize> {
        let order = &self.phases.get(phase)?.attacks;
        let id = &order[turn.checked_rem(order.len())?];
        self.attacks.iter().position(|attack| attack.id == *id)
    }
}
