//! Granted abilities: the reusable bases behind every Echo and proc affix.

use super::range;
use super::stat::{DamageType, Status};
use garde::Validate;
use serde::{Deserialize, Serialize};

/// Chances and shares here run from 0 to 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub enum Ability {
    /// Each landed strike builds one charge. At `hits`, a burst of `power` times the weapon's damage.
    PressureBuilder {
        #[garde(custom(range::at_least_one))]
        hits: u32,
        #[garde(skip)]
        around: BurstCentre,
        #[garde(custom(range::size))]
        radius: f32,
        #[garde(skip)]
        damage_type: DamageType,
        #[garde(custom(range::positive))]
        power: f32,
        /// Metres away from the centre. A negative one pulls.
        #[serde(default)]
        #[garde(custom(range::shove))]
        knock_back: f32,
        /// A status that the burst leaves on its victims.
        #[serde(default)]
        #[garde(skip)]
        leaves: Option<Status>,
    },
    /// Each hit adds a stack of `status`. At `stacks`, all are spent for `power` times the weapon's damage each.
    StatusCascade {
        #[garde(skip)]
        status: Status,
        #[garde(custom(range::at_least_one))]
        stacks: u32,
        #[garde(skip)]
        damage_type: DamageType,
        #[garde(custom(range::positive))]
        power: f32,
    },
    /// When struck, or only when the blow is blocked, a chance to give the attacker a status.
    OnDamaged {
        #[garde(custom(range::share))]
        chance: f32,
        #[garde(skip)]
        inflict: Status,
        #[serde(default)]
        #[garde(skip)]
        only_blocked: bool,
    },
    /// Two independent channels: the health threshold gates the heal, never the boon.
    OnKill {
        #[serde(default)]
        #[garde(dive)]
        heal: Option<Heal>,
        #[serde(default)]
        #[garde(dive)]
        boon: Option<Boon>,
    },
    /// Every critical hit gives the victim a status.
    OnCrit {
        #[garde(skip)]
        inflict: Status,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum BurstCentre {
    Wearer,
    Victim,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub struct Heal {
    /// The share of maximum health at or below which a kill heals.
    #[garde(custom(range::share))]
    pub at_or_below: f32,
    /// The share of maximum health restored.
    #[garde(custom(range::share))]
    pub restores: f32,
}

/// A stack for each kill. A kill renews them all, and they end together.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub struct Boon {
    #[garde(custom(range::positive))]
    pub seconds: f32,
    #[garde(custom(range::at_least_one))]
    pub max_stacks: u32,
    /// The share added to damage dealt, for each stack.
    #[garde(custom(range::amount))]
    pub power: f32,
    /// The share of maximum health lost each second, for each stack.
    #[garde(custom(range::share))]
    pub drain: f32,
}
