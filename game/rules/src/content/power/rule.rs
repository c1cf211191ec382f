//! When a power acts: a trigger, and what must be true as well.

use super::{PowerEffect, SkillRole, one};
use crate::content::{DamageType, Status, WearerTag, range};
use garde::Validate;
use serde::{Deserialize, Serialize};
use strum_macros::{EnumIter, IntoStaticStr};

/// One of a power's `rules`. Any trigger goes with any effect.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub(crate) struct PowerRule {
    #[garde(skip)]
    pub on: Trigger,
    /// All of these must hold.
    #[serde(default)]
    #[garde(dive)]
    pub when: Vec<Requirement>,
    /// It counts the times that they do, and acts on each this many.
    #[serde(default = "one")]
    #[garde(custom(range::at_least_one))]
    pub every: u32,
    #[serde(default = "certain")]
    #[garde(custom(range::share))]
    pub chance: f32,
    /// Seconds after acting, in which it neither counts nor acts.
    #[serde(default)]
    #[garde(custom(range::seconds))]
    pub rest: f32,
    /// It makes no sound, and is no `PowerActs`: for a rule that only builds toward another.
    #[serde(default)]
    #[garde(skip)]
    pub quiet: bool,
    #[garde(dive)]
    pub effects: Vec<PowerEffect>,
}

fn certain() -> f32 {
    1.0
}

impl PowerRule {
    pub fn new(on: Trigger, when: Vec<Requirement>, effects: Vec<PowerEffect>) -> Self {
        Self { on, when, every: 1, chance: 1.0, rest: 0.0, quiet: false, effects }
    }
}

/// Something that a hero does, or that befalls them. A *strike* is a light attack, a heavy attack or a skill's hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Trigger {
    /// A strike hits an enemy, who lives through it: once for each.
    Hit,
    /// A strike hits anything: once, however many it hits. The foe is the nearest.
    Landed,
    /// An enemy takes damage from the hero by any means, and lives.
    Damage,
    /// The hero gives an enemy an ailment.
    Afflict,
    /// The hero breaks an enemy's poise.
    Stagger,
    /// An enemy that the hero has hurt dies.
    Kill,
    /// A heavy attack falls, whether or not it hits.
    Heavy,
    /// A skill or a Rite takes effect.
    Skill,
    /// A dodge begins.
    Dodge,
    /// A blow falls where a dodging hero is, or where they set off from. Once for each dodge.
    DodgeThrough,
    /// The same, in the dodge's first moment. It is a `DodgeThrough` too.
    PerfectDodge,
    /// A blow is blocked. The foe is the attacker.
    Block,
    /// The same, with a guard that has only just been raised. It is a `Block` too.
    PerfectBlock,
    /// The flask is drunk from.
    Flask,
    /// An attack or a hazard reaches the hero, blocked or not. The foe is the attacker.
    Struck,
    /// The last of a shield is used up.
    ShieldBreaks,
    /// The hero has run out of health. A `Heal` saves them.
    Dying,
    /// Each second of a fight.
    Second,
    /// A rule of another power acts. Name it with `By`.
    PowerActs,
}

/// One of a rule's `when`. Those about the foe fail where there is none.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub(crate) enum Requirement {
    /// The wearer is `LowHealth`, `FullHealth`, `LowStamina`, `Moving`, `Blocking`, `InRealm` or `Ailing`.
    Wearer(#[garde(skip)] WearerTag),
    /// The wearer had at most this `share` of their health, before any power answered.
    HealthAtOrBelow {
        #[garde(custom(range::share))]
        share: f32,
    },
    /// The wearer has neither walked nor dodged for these `seconds`.
    Still {
        #[garde(custom(range::seconds))]
        seconds: f32,
    },
    /// No strike of the wearer's has landed for these `seconds`.
    Idle {
        #[garde(custom(range::seconds))]
        seconds: f32,
    },
    /// The wearer has a shield from any power.
    Shielded,
    /// The flask has no whole charge.
    FlaskEmpty,
    /// The power's own buff has at least this many `stacks`.
    Buffed {
        #[garde(custom(range::handful))]
        stacks: u32,
    },
    /// It was done by this means.
    By(#[garde(skip)] Means),
    /// The strike was critical.
    Critical,
    /// Some of the damage was of this type. An ailment counts as its own type.
    Deals(#[garde(skip)] DamageType),
    /// There is a foe.
    Foe,
    /// The foe has at least this many `stacks` of a `status`.
    FoeHas {
        #[garde(skip)]
        status: Status,
        #[serde(default = "one")]
        #[garde(custom(range::at_least_one))]
        stacks: u32,
    },
    /// The foe has any ailment, or a mark that burns.
    FoeAiling,
    /// The foe has the mark of this id.
    FoeMarked(#[garde(skip)] String),
    /// The foe is an elite or a boss.
    FoeElite,
    /// The opposite of another.
    Not(#[garde(dive)] Box<Requirement>),
}

/// What a `By` can name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Means {
    Light,
    Heavy,
    /// Any skill or Rite.
    Skill,
    /// A skill or Rite of this role.
    Role(SkillRole),
    Rite,
    Echo,
    /// The power of this id.
    Power(String),
}

impl Requirement {
    /// Without any `Not` round it.
    pub fn plain(&self) -> &Self {
        if let Self::Not(inner) = self { inner.plain() } else { self }
    }
}
