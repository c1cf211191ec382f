//! What a power does when it acts.

use super::{half, one};
use crate::content::{DamageType, Special, Status, range};
use garde::Validate;
use serde::{Deserialize, Serialize};

/// One of a list of `effects`, which run in order. Distances are metres, and a share runs from 0 to 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub(crate) enum PowerEffect {
    /// A `hit` on the foe.
    Smite {
        #[garde(dive)]
        hit: Impact,
    },
    /// A `hit` on all within a `radius`, or within an `arc` of it in degrees.
    Burst {
        #[serde(default)]
        #[garde(skip)]
        at: Spot,
        #[garde(custom(range::size))]
        radius: f32,
        #[serde(default = "whole_turn")]
        #[garde(custom(range::degrees))]
        arc: f32,
        #[garde(dive)]
        hit: Impact,
    },
    /// A `hit` on all in a lane straight ahead, as far as the first wall.
    Beam {
        #[garde(custom(range::size))]
        length: f32,
        #[garde(custom(range::size))]
        width: f32,
        #[garde(dive)]
        hit: Impact,
    },
    /// A `hit` on the foe, or else the nearest enemy, and then on the next within `range`, for up to `count` in all.
    Chain {
        #[garde(custom(range::handful))]
        count: u32,
        #[garde(custom(range::size))]
        range: f32,
        #[garde(dive)]
        hit: Impact,
    },
    /// `count` missiles across a `fan` in degrees. Each goes through `pierce` enemies. One that `seeks` turns toward the
    /// nearest, and one that `returns` comes back from the end of its `range` and hits again.
    Missiles {
        #[serde(default)]
        #[garde(skip)]
        at: Spot,
        #[serde(default = "one")]
        #[garde(custom(range::handful))]
        count: u32,
        #[serde(default)]
        #[garde(custom(range::degrees))]
        fan: f32,
        #[garde(custom(range::between(1.0, 100.0)))]
        speed: f32,
        #[garde(custom(range::between(0.1, 100.0)))]
        range: f32,
        #[serde(default = "half")]
        #[garde(custom(range::between(0.1, 10.0)))]
        width: f32,
        #[serde(default)]
        #[garde(custom(range::amount))]
        pierce: u32,
        #[serde(default)]
        #[garde(skip)]
        seeks: bool,
        #[serde(default)]
        #[garde(skip)]
        returns: bool,
        #[garde(dive)]
        hit: Impact,
    },
    /// Ground that lasts for `seconds`. At once and at each `pulse` after, it has its `hit` on enemies in it and runs its
    /// `effects`; then it runs its `ending`. It `shelters` heroes in it from a share of damage, and `mends` a share of
    /// their health a second. It may follow the wearer, or lure enemies as a hero would. A `trap` ends when an enemy
    /// steps in, and has no ending otherwise. Past the `most` of one power, the oldest goes.
    Zone {
        #[serde(default)]
        #[garde(skip)]
        at: Spot,
        #[garde(custom(range::size))]
        radius: f32,
        #[garde(custom(range::action))]
        seconds: f32,
        #[serde(default = "half")]
        #[garde(custom(range::between(0.1, 60.0)))]
        pulse: f32,
        #[serde(default = "few")]
        #[garde(custom(range::handful))]
        most: u32,
        #[serde(default)]
        #[garde(skip)]
        follows: bool,
        #[serde(default)]
        #[garde(skip)]
        lures: bool,
        #[serde(default)]
        #[garde(skip)]
        trap: bool,
        #[serde(default)]
        #[garde(custom(range::share))]
        shelters: f32,
        #[serde(default)]
        #[garde(custom(range::share))]
        mends: f32,
        #[garde(dive)]
        hit: Option<Impact>,
        #[serde(default)]
        #[garde(dive)]
        effects: Vec<PowerEffect>,
        #[serde(default)]
        #[garde(dive)]
        ending: Vec<PowerEffect>,
    },
    /// `count` allies that nothing can hurt. Each goes at `speed` to the nearest enemy that is awake, and within `reach`
    /// runs its `effects` at each `pulse`, or only `once`. With no speed it is a turret. Its hits are never strikes.
    Allies {
        #[serde(default)]
        #[garde(skip)]
        at: Spot,
        #[serde(default = "one")]
        #[garde(custom(range::handful))]
        count: u32,
        #[garde(custom(range::action))]
        seconds: f32,
        #[serde(default)]
        #[garde(custom(range::between(0.0, 30.0)))]
        speed: f32,
        #[garde(custom(range::size))]
        reach: f32,
        #[serde(default = "half")]
        #[garde(custom(range::between(0.1, 60.0)))]
        pulse: f32,
        #[serde(default = "few")]
        #[garde(custom(range::handful))]
        most: u32,
        #[serde(default)]
        #[garde(skip)]
        once: bool,
        #[garde(dive)]
        effects: Vec<PowerEffect>,
    },
    /// The wearer rushes a `distance`, backward if it is negative, untouchable and through enemies. It has its `hit` on
    /// those in the way, and runs its `ending` where it stops.
    Dash {
        #[garde(custom(range::between(-30.0, 30.0)))]
        distance: f32,
        #[garde(dive)]
        hit: Option<Impact>,
        #[serde(default)]
        #[garde(dive)]
        ending: Vec<PowerEffect>,
    },
    /// The class's own attack, whose numbers and cast are in `balance.ron`. Write it `WeaponSkill()`.
    WeaponSkill {
        #[serde(skip_deserializing)]
        #[garde(skip)]
        numbers: Option<Special>,
    },
    /// Kills the foe if it has less than this `share` of its health, and is no boss.
    Execute {
        #[garde(custom(range::share))]
        share: f32,
    },
    /// Gives the foe's ailments and marks to all within a `radius` of it.
    Spread {
        #[garde(custom(range::size))]
        radius: f32,
    },
    /// Restores a `share` of health to the wearer, and to allies within a `radius`.
    Heal {
        #[garde(custom(range::share))]
        share: f32,
        #[serde(default)]
        #[garde(custom(range::metres))]
        radius: f32,
    },
    /// Takes a `share` of the wearer's health, but never the last point.
    Hurt {
        #[garde(custom(range::share))]
        share: f32,
    },
    /// Gives the wearer an ailment, as from a blow of this `share` of their health.
    Suffer {
        #[garde(skip)]
        status: Status,
        #[garde(custom(range::share))]
        share: f32,
    },
    /// Takes damage in the wearer's place, up to a `share` of their health, for `seconds`. Each adds to the last, up
    /// to the `limit` if there is one.
    Shield {
        #[garde(custom(range::share))]
        share: f32,
        #[garde(custom(range::action))]
        seconds: f32,
        #[serde(default)]
        #[garde(custom(range::share))]
        limit: f32,
    },
    /// Nothing can hit the wearer for `seconds`.
    Vanish {
        #[garde(custom(range::action))]
        seconds: f32,
    },
    /// Restores a `share` of stamina.
    Stamina {
        #[garde(custom(range::between(-1.0, 1.0)))]
        share: f32,
    },
    /// Restores a `share` of one charge of the flask.
    Refill {
        #[garde(custom(range::share))]
        share: f32,
    },
    /// Takes `seconds` off the cooldown of every skill but this one, or of those of one `role`. Negative ones are added.
    Hasten {
        #[garde(custom(range::between(-60.0, 60.0)))]
        seconds: f32,
        #[garde(skip)]
        role: Option<super::SkillRole>,
    },
    /// Adds a stack to the power's own `buff`, and renews the rest.
    Buff,
    /// Uses up all stacks of something. The `effects` run once, with their damage and shares multiplied by the count.
    Spend {
        #[garde(skip)]
        what: Spent,
        #[serde(default)]
        #[garde(dive)]
        effects: Vec<PowerEffect>,
    },
}

/// What an effect's `hit` does to each enemy.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Validate)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Impact {
    /// Multiplies the weapon's damage.
    #[garde(custom(range::amount))]
    pub power: f32,
    /// Left out, the damage is of the weapon's own types.
    #[garde(skip)]
    pub damage_type: Option<DamageType>,
    /// Multiplies the weapon's poise damage.
    #[garde(custom(range::amount))]
    pub poise: f32,
    /// Metres away from the centre. A negative one pulls, but never past it.
    #[garde(custom(range::shove))]
    pub knock_back: f32,
    /// An ailment: `Bleed`, `Ignite`, `Chill` or `Shock`.
    #[garde(skip)]
    pub leaves: Option<Status>,
    /// The id of a power of kind `Mark`.
    #[garde(skip)]
    pub mark: Option<String>,
}

/// Where an effect happens, as its `at` says.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Spot {
    /// The default: at the wearer, or at the zone, ally or end of a dash that runs it.
    #[default]
    Here,
    Wearer,
    /// At the foe, or here if there is none.
    Foe,
    /// Where the player aims.
    Aim,
}

/// What a `Spend` uses up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Spent {
    /// The power's own buff.
    Buff,
    /// This ailment of the foe's. A foe that is killed by it keeps the stacks, and so dies with them.
    Ailment(Status),
}

fn whole_turn() -> f32 {
    360.0
}

fn few() -> u32 {
    3
}

impl PowerEffect {
    pub fn hit(&self) -> Option<&Impact> {
        use PowerEffect::*;
        match self {
            Smite { hit } | Burst { hit, .. } | Beam { hit, .. } | Chain { hit, .. } | Missiles { hit, .. } => {
                Some(hit)
            }
            Zone { hit, .. } | Dash { hit, .. } => hit.as_ref(),
            _ => None,
        }
    }

    pub fn element(&self) -> Option<DamageType> {
        self.hit().and_then(Impact::element).or_else(|| self.inner().find_map(Self::element))
    }

    /// The effects that it holds.
    pub fn inner(&self) -> impl Iterator<Item = &Self> {
        let (first, second): (&[Self], &[Self]) = match self {
            Self::Zone { effects, ending, .. } => (effects, ending),
            Self::Allies { effects, .. } | Self::Spend { effects, .. } => (effects, &[]),
            Self::Dash { ending, .. } => (ending, &[]),
            _ => (&[], &[]),
        };
        first.iter().chain(second)
    }
}

impl Impact {
    pub fn element(&self) -> Option<DamageType> {
        self.damage_type.or(self.leaves.map(Status::element))
    }
}
