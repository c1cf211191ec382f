//! What a power changes for as long as it is granted, or its buff lasts.

use super::{SkillRole, Trigger, one};
use crate::content::{Attribute, Condition, Stat, range};
use garde::Validate;
use serde::{Deserialize, Serialize};

/// Stacks that a power's `Buff` effect adds. They end together.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub(crate) struct Buff {
    #[garde(custom(range::positive))]
    pub seconds: f32,
    #[serde(default = "one")]
    #[garde(custom(range::at_least_one))]
    pub most: u32,
    /// Each stack gives these. Only a `Stat` or a `Raise` can stack.
    #[serde(default)]
    #[garde(dive)]
    pub passives: Vec<Passive>,
}

/// One of a list of `passives`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub(crate) enum Passive {
    /// Adds a `value` to a stat, as a Global modifier with that `target` and `when` would: in percent to a multiplier,
    /// a maximum or armour. With `per`, it does so for each point of that attribute above what a hero starts with.
    Stat {
        #[garde(skip)]
        target: Stat,
        #[garde(custom(range::signed))]
        value: f32,
        #[serde(default)]
        #[garde(skip)]
        when: Condition,
        #[garde(skip)]
        per: Option<Attribute>,
    },
    /// Adds a `value` in percent to a `factor`. With a `role`, only for skills of that role.
    Raise {
        #[garde(skip)]
        factor: Factor,
        #[garde(custom(range::between(-1000.0, 1000.0)))]
        value: f32,
        #[garde(skip)]
        role: Option<SkillRole>,
        #[garde(skip)]
        per: Option<Attribute>,
    },
    /// A dodge is perfect if a blow falls in its first `seconds`.
    PerfectDodge {
        #[garde(custom(range::action))]
        seconds: f32,
    },
    /// A block is perfect, and stops all of the blow for no stamina, in the first `seconds` of a guard that had been
    /// down for `rest` seconds.
    PerfectBlock {
        #[garde(custom(range::action))]
        seconds: f32,
        #[garde(custom(range::wait))]
        rest: f32,
    },
    /// The flask heals over `seconds`, and not at once.
    SlowFlask {
        #[garde(custom(range::action))]
        seconds: f32,
    },
    /// After a dodge begins, the next must wait `seconds`.
    DodgeRest {
        #[garde(custom(range::action))]
        seconds: f32,
    },
    /// The wearer cannot block.
    NoBlock,
    /// In a fight, stamina does not come back by itself above this `share`.
    StaminaCap {
        #[garde(custom(range::share))]
        share: f32,
    },
    /// In a fight, health never stands above this `share`.
    HealthCap {
        #[garde(custom(range::between(0.1, 1.0)))]
        share: f32,
    },
    /// An action costs no stamina.
    Free(#[garde(skip)] Toll),
    /// The flask cannot be drunk from.
    NoFlask,
    /// Every enemy that comes into the wearer's level has the mechanics of this id.
    FoesGain(#[garde(skip)] String),
}

/// What a `Free` can name.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Toll {
    Dodge,
    Block,
    Skill,
}

/// What a `Raise` can change. Each is 1 plus the sum of its percentages, and never under a tenth.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Factor {
    LightDamage,
    HeavyDamage,
    /// Of skills and Rites.
    SkillDamage,
    /// Of Echoes and Resonances.
    EchoDamage,
    /// Against an enemy that is staggered or held.
    AgainstStaggered,
    /// Against an enemy with an ailment, or a mark that burns.
    AgainstAiling,
    /// All damage, once for each active Burden, up to three.
    PerBurden,
    /// The radius of bursts and zones, the width of beams, and the reach of swings.
    Area,
    /// Of skills and Rites.
    Cooldown,
    /// How long zones and allies last.
    Duration,
    /// How many missiles or arrows a skill looses.
    MissileCount,
    /// From the flask and from powers.
    Healing,
    DodgeDistance,
    /// How long a dodge or a block counts as perfect.
    PerfectWindow,
    /// Experience and gold.
    Spoils,
    /// The damage that enemies and hazards deal to the wearer.
    FoeDamage,
    /// This and those below change the wearer's level, by the mean over its heroes.
    FoeHealth,
    FoeSpeed,
    /// The size of waves and packs.
    FoeCount,
    /// Its `value` is the percent of ordinary enemies that are elites.
    EliteChance,
    /// How often hazards strike.
    HazardRate,
    /// The radius of a goal's rings.
    RingSize,
}

impl Passive {
    /// What it changes the rule of.
    pub fn changes(&self) -> Option<Trigger> {
        match self {
            Self::PerfectDodge { .. } | Self::DodgeRest { .. } | Self::Free(Toll::Dodge) => Some(Trigger::Dodge),
            Self::Raise { factor: Factor::DodgeDistance, .. } => Some(Trigger::Dodge),
            Self::PerfectBlock { .. } | Self::NoBlock | Self::Free(Toll::Block) => Some(Trigger::Block),
            Self::SlowFlask { .. } | Self::NoFlask => Some(Trigger::Flask),
            Self::Free(Toll::Skill) => Some(Trigger::Skill),
            Self::StaminaCap { .. } | Self::HealthCap { .. } => Some(Trigger::Second),
            Self::Stat { .. } | Self::Raise { .. } | Self::FoesGain(_) => None,
        }
    }
}
