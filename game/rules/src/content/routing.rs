//! The scopes and operations through which each stat is read. Any other would show in a tooltip and do nothing.

use super::stat::{Operation, Scope, Stat};

impl Stat {
    pub(super) fn scopes(self) -> &'static [Scope] {
        match self {
            Self::WeaponDamage(_) | Self::Scaling(_) => &[Scope::Local],
            Self::PoiseDamage | Self::StaminaCost | Self::AttackSpeed => &[Scope::Local, Scope::Global],
            _ => &[Scope::Global],
        }
    }

    /// The one that a power's value goes by: in percent, where the stat has both.
    pub(crate) fn usual_operation(self) -> Operation {
        self.operations()[self.operations().len() - 1]
    }

    pub(super) fn operations(self) -> &'static [Operation] {
        match self {
            Self::WeaponDamage(_) | Self::MaxHealth | Self::MaxStamina | Self::MaxPoise | Self::Armour => {
                &[Operation::Flat, Operation::Increased]
            }
            Self::PoiseDamage
            | Self::StaminaCost
            | Self::AttackSpeed
            | Self::DamageDealt
            | Self::DamageTaken
            | Self::StaminaRegen
            | Self::MoveSpeed => &[Operation::Increased],
            Self::Scaling(_)
            | Self::IncreasedDamage(_)
            | Self::CritChance
            | Self::CritDamage
            | Self::AilmentChance(_)
            | Self::AilmentDamage
            | Self::DamageAgainst(_)
            | Self::HealthRegen
            | Self::HealthRegenPercent
            | Self::HealthOnKill
            | Self::Resistance(_)
            | Self::BlockStrength
            | Self::Attribute(_) => &[Operation::Flat],
        }
    }
}
