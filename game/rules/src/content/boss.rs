//! Bosses, as designers write them: attacks of their own, and the phases that call for them.

use super::{DamageType, EnemyAttack, Status};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Boss {
    /// It roars as it wakes, and as each later phase begins.
    pub roar_seconds: f32,
    pub attacks: Vec<BossAttack>,
    pub phases: Vec<BossPhase>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BossAttack {
    pub id: String,
    /// 1 for the figure's `windup` and `attack` clips, 2 for `windup_2` and `attack_2`, and so on.
    pub clip_set: u8,
    pub blow: EnemyAttack,
    #[serde(default)]
    pub eruption: Option<Eruption>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BossPhase {
    /// The share of its health at which the phase begins. The first is 1.
    pub from: f32,
    /// Attack ids, made in turn. One that cannot be brought to bear is passed over.
    pub attacks: Vec<String>,
    /// A multiplier on its speed.
    pub speed: f32,
    /// A multiplier on recovery and cooldown. The wind-up is never shortened.
    pub rest: f32,
    /// The enemy kinds that its roar summons, each with a count.
    #[serde(default)]
    pub calls: Vec<(String, u32)>,
}

/// Patches of ground that are marked as a blow lands, and hurt after a warning of their own. No shield stops them.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Eruption {
    pub look: Look,
    pub spread: Spread,
    pub count: u32,
    pub damage: f32,
    pub damage_type: DamageType,
    pub poise_damage: f32,
    #[serde(default)]
    pub inflict: Option<Status>,
    pub warning_seconds: f32,
    /// How much longer each patch is warned of than the one before.
    pub apart_seconds: f32,
}

/// Where an eruption's patches lie.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Spread {
    /// Circles: one on the hero, and the rest `within` this distance of them.
    Rain { radius: f32, within: f32 },
    /// Circles in a row, from the boss through the hero.
    Trail { radius: f32 },
    /// Rings round the blow, from the inside out, with safe ground between them.
    Rings { width: f32, gap: f32 },
    /// Lanes from the boss across an arc. A front runs down each.
    Fan { arc_degrees: f32, length: f32, half_width: f32, speed: f32 },
}

/// How an eruption is drawn and heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Look {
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
