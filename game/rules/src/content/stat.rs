//! The numbers that modifiers can change, and how a modifier says which one it changes.

use serde::{Deserialize, Serialize};
use strum_macros::{EnumCount, EnumDiscriminants, EnumIter, IntoStaticStr};

macro_rules! vocabulary {
    ($($(#[$doc:meta])* $name:ident { $($(#[$word_doc:meta])* $word:ident),* $(,)? })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[derive(EnumCount, EnumIter, IntoStaticStr)]
        #[strum(serialize_all = "snake_case")]
        pub enum $name { $($(#[$word_doc])* $word),* }
    )*};
}

vocabulary! {
    DamageType { Physical, Fire, Cold, Electric, Poison, Arcane, Radiant, Void }

    /// An ailment on an actor.
    Status {
        /// Stacks, and deals Physical damage over time.
        Bleed,
        /// Deals Fire damage over time.
        Ignite,
        /// Slows.
        Chill,
        /// Raises damage taken.
        Shock,
    }

    Attribute { Ferocity, Clarity, Dread }

    /// A fact about the wearer that a modifier can depend on.
    WearerTag { LowHealth, FullHealth, LowStamina, Moving, Blocking, InRealm, Ailing }

    Scope {
        /// Changes the weapon that carries it, and nothing else.
        Local,
        /// Changes the wearer.
        Global,
    }

    Operation {
        /// Adds to the stat's base.
        Flat,
        /// Adds to the percentage by which base plus flat is raised.
        Increased,
    }
}

/// Every stat is `(base + flat) x (1 + increased / 100)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, EnumDiscriminants)]
#[strum_discriminants(name(StatKind), vis(pub(crate)), derive(EnumCount))]
pub enum Stat {
    /// Local only; flat or increased.
    WeaponDamage(DamageType),
    /// Local only; flat percent of the hit for each point of the attribute, by a table in data.
    Scaling(Attribute),
    /// Local or global; increased.
    PoiseDamage,
    /// Of attacks when local, of everything when global; increased.
    StaminaCost,
    /// Local or global; increased.
    AttackSpeed,
    /// Flat percent.
    IncreasedDamage(DamageType),
    /// Flat percent.
    CritChance,
    /// Flat percent.
    CritDamage,
    /// Flat percent chance that a hit inflicts it.
    AilmentChance(Status),
    /// Flat percent.
    AilmentDamage,
    /// Flat percent, while the victim has the status.
    DamageAgainst(Status),
    /// A multiplier; increased.
    DamageDealt,
    /// A multiplier; increased.
    DamageTaken,
    /// Flat or increased.
    MaxHealth,
    /// Flat or increased.
    MaxStamina,
    /// Flat or increased.
    MaxPoise,
    /// Flat health a second. A negative total drains.
    HealthRegen,
    /// Flat percent of maximum health a second, which is felt alike at every level.
    HealthRegenPercent,
    /// Flat health.
    HealthOnKill,
    /// Increased.
    StaminaRegen,
    /// Increased.
    MoveSpeed,
    /// Flat or increased.
    Armour,
    /// Flat percent.
    Resistance(DamageType),
    /// Flat percent of a blocked hit that is stopped.
    BlockStrength,
    /// Flat points.
    Attribute(Attribute),
}

/// What must be true of the wearer. The empty condition always holds.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Condition {
    pub require: Vec<WearerTag>,
    pub ignore: Vec<WearerTag>,
}

impl Condition {
    pub fn holds(&self, has: impl Fn(WearerTag) -> bool) -> bool {
        self.require.iter().all(|&tag| has(tag)) && !self.ignore.iter().any(|&tag| has(tag))
    }
}

impl Status {
    pub(crate) fn element(self) -> DamageType {
        match self {
            Self::Bleed => DamageType::Physical,
            Self::Ignite => DamageType::Fire,
            Self::Chill => DamageType::Cold,
            Self::Shock => DamageType::Electric,
        }
    }
}
