//! Granted abilities: the reusable bases behind every Echo and proc affix.

use super::stat::{DamageType, Status};
use serde::{Deserialize, Serialize};

/// Chances and shares here run from 0 to 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Ability {
    /// Each landed strike builds one charge. At `hits`, a burst of `power` times the weapon's damage.
    PressureBuilder {
        hits: u32,
        around: BurstCentre,
        radius: f32,
        damage_type: DamageType,
        power: f32,
        /// Metres away from the centre. A negative one pulls.
        #[serde(default)]
        knock_back: f32,
        /// A status that the burst leaves on its victims.
        #[serde(default)]
        leaves: Option<Status>,
    },
    /// Each hit adds a stack of `status`. At `stacks`, all are spent for `power` times the weapon's damage each.
    StatusCascade { status: Status, stacks: u32, damage_type: DamageType, power: f32 },
    /// When struck, or only when the blow is blocked, a chance to give the attacker a status.
    OnDamaged {
        chance: f32,
        inflict: Status,
        #[serde(default)]
        only_blocked: bool,
    },
    /// Two independent channels: the health threshold gates the heal, never the boon.
    OnKill {
        #[serde(default)]
        heal: Option<Heal>,
        #[serde(default)]
        boon: Option<Boon>,
    },
    /// Every critical hit gives the victim a status.
    OnCrit { inflict: Status },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum BurstCentre {
    Wearer,
    Victim,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Heal {
    /// The share of maximum health at or below which a kill heals.
    pub at_or_below: f32,
    /// The share of maximum health restored.
    pub restores: f32,
}

/// A stack for each kill. A kill renews them all, and they end together.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Boon {
    pub seconds: f32,
    pub max_stacks: u32,
    /// The share added to damage dealt, for each stack.
    pub power: f32,
    /// The share of maximum health lost each second, for each stack.
    pub drain: f32,
}
