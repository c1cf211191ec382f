//! The figures of the character sheet and of comparisons: their order, their names, and how each is written.

use remnant_rules::{
    camp::Outfit,
    content::{Attribute, Content, DamageType, Stat, Status},
};
use std::{cell::RefCell, collections::HashMap};
use strum::IntoEnumIterator;

/// Past this many outfits, the measured ones are forgotten.
const MOST_MEASURED: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::ui) enum Measure {
    DamagePerSecond,
    CrowdDamage,
    Hit,
    Stat(Stat),
}

/// Every frame asks, and measuring takes longer than one.
fn measured(outfit: &Outfit) -> (f32, f32) {
    thread_local!(static KNOWN: RefCell<HashMap<u64, (f32, f32)>> = RefCell::default());
    KNOWN.with_borrow_mut(|known| {
        if known.len() >= MOST_MEASURED {
            known.clear();
        }
        *known.entry(outfit.fingerprint()).or_insert_with(|| outfit.measured_damage())
    })
}

/// To a tenth, unless it is large, and with no trailing zero.
fn rounded(number: f32) -> f32 {
    let rounded = if number.abs() < 100.0 { (number * 10.0).round() / 10.0 } else { number.round() };
    // Adding zero turns a negative zero into a plain one.
    rounded + 0.0
}

impl Measure {
    pub fn offence() -> impl Iterator<Item = Self> {
        use Stat::*;
        let stats = [AttackSpeed, CritChance, CritDamage, PoiseDamage, StaminaCost, DamageDealt, AilmentDamage];
        let stats = (stats.into_iter().chain(DamageType::iter().map(IncreasedDamage)))
            .chain(Status::iter().map(AilmentChance))
            .chain(Status::iter().map(DamageAgainst));
        [Self::DamagePerSecond, Self::CrowdDamage, Self::Hit].into_iter().chain(stats.map(Self::Stat))
    }

    pub fn defence() -> impl Iterator<Item = Self> {
        use Stat::*;
        let stats = [MaxHealth, MaxStamina, MaxPoise, Armour, BlockStrength, DamageTaken, StaminaRegen, MoveSpeed];
        let mending = [HealthRegen, HealthRegenPercent, HealthOnKill];
        stats.into_iter().chain(mending).chain(DamageType::iter().map(Resistance)).map(Self::Stat)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        Self::offence().chain(Self::defence()).chain(Attribute::iter().map(|it| Self::Stat(Stat::Attribute(it))))
    }

    pub fn of(self, outfit: &Outfit) -> f32 {
        match self {
            Self::DamagePerSecond => measured(outfit).0,
            Self::CrowdDamage => measured(outfit).1,
            Self::Hit => outfit.hit(),
            Self::Stat(stat) => outfit.total(stat),
        }
    }

    pub fn is_better_low(self) -> bool {
        matches!(self, Self::Stat(Stat::StaminaCost | Stat::DamageTaken))
    }

    /// Its key in the string table, and the key of the word that fills its `{kind}`.
    fn key(self) -> (&'static str, String) {
        let damage = |it: DamageType| format!("item.damage.{}", <&str>::from(it));
        let status = |it: Status| format!("item.status.{}", <&str>::from(it));
        let key = match self {
            Self::DamagePerSecond => "stat.damage_per_second",
            Self::CrowdDamage => "stat.crowd_damage",
            Self::Hit => "stat.hit",
            Self::Stat(stat) => match stat {
                Stat::IncreasedDamage(it) | Stat::WeaponDamage(it) => return ("stat.increased_damage", damage(it)),
                Stat::Resistance(it) => return ("stat.resistance", damage(it)),
                Stat::AilmentChance(it) => return ("stat.ailment_chance", status(it)),
                Stat::DamageAgainst(it) => return ("stat.damage_against", status(it)),
                Stat::Attribute(it) | Stat::Scaling(it) => match it {
                    Attribute::Ferocity => "stat.ferocity",
                    Attribute::Clarity => "stat.clarity",
                    Attribute::Dread => "stat.dread",
                },
                Stat::PoiseDamage => "stat.poise_damage",
                Stat::StaminaCost => "stat.stamina_cost",
                Stat::AttackSpeed => "stat.attack_speed",
                Stat::CritChance => "stat.crit_chance",
                Stat::CritDamage => "stat.crit_damage",
                Stat::AilmentDamage => "stat.ailment_damage",
                Stat::DamageDealt => "stat.damage_dealt",
                Stat::DamageTaken => "stat.damage_taken",
                Stat::MaxHealth => "stat.health",
                Stat::MaxStamina => "stat.stamina",
                Stat::MaxPoise => "stat.poise",
                Stat::HealthRegen => "stat.health_regen",
                Stat::HealthRegenPercent => "stat.health_regen_percent",
                Stat::HealthOnKill => "stat.health_on_kill",
                Stat::StaminaRegen => "stat.stamina_regen",
                Stat::MoveSpeed => "stat.move_speed",
                Stat::Armour => "stat.armour",
                Stat::BlockStrength => "stat.block",
            },
        };
        (key, String::new())
    }

    pub fn name(self, content: &Content) -> String {
        let (key, kind) = self.key();
        content.phrase(key, &[("kind", &content.text(&kind))])
    }

    /// What a value is multiplied by to be shown, and what follows it.
    fn unit(self) -> (f32, &'static str) {
        use Stat::*;
        match self {
            Self::Stat(stat) if stat.is_multiplier() => (100.0, "%"),
            Self::Stat(MaxHealth | MaxStamina | MaxPoise | Armour | HealthRegen | HealthOnKill | Attribute(_)) => {
                (1.0, "")
            }
            Self::Stat(_) => (1.0, "%"),
            Self::DamagePerSecond | Self::CrowdDamage | Self::Hit => (1.0, ""),
        }
    }

    pub fn written(self, value: f32) -> String {
        let (scale, unit) = self.unit();
        // The HUD rounds health up, so that the living never read zero.
        let value = if self == Self::Stat(Stat::MaxHealth) { value.ceil() } else { value };
        format!("{}{unit}", rounded(value * scale))
    }

    /// With its sign. `None` if it is too small to show.
    pub fn change(self, by: f32) -> Option<String> {
        let (scale, unit) = self.unit();
        Some(rounded(by * scale)).filter(|&by| by != 0.0).map(|by| format!("{by:+}{unit}"))
    }
}
