//! Modifier definitions: what each does, where it may roll, and how it reads.

use super::ability::Ability;
use super::range;
use super::stat::{Condition, Operation, Scope, Stat};
use super::text::figure;
use super::tier::{Tier, ValueRange};
use crate::units::ItemLevel;
use garde::Validate;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use strum_macros::IntoStaticStr;

pub(super) const MOST_DECIMALS: u8 = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub struct Modifier {
    #[garde(skip)]
    pub id: String,
    #[garde(skip)]
    pub kind: ModKind,
    /// A prefix's goes before the base's name, and a suffix's after.
    #[garde(skip)]
    pub name: String,
    /// An item holds one modifier of a family at most. Left out, it is the id.
    #[serde(default)]
    #[garde(skip)]
    pub family: String,
    /// A template for the tooltip. Nothing is decided by reading it.
    #[serde(default)]
    #[garde(skip)]
    pub text: String,
    /// Left out, with `text`, where the [`Power`](super::Power) of the same id has them.
    #[serde(default = "super::power::stand_in")]
    #[garde(dive)]
    pub effect: Effect,
    #[serde(default = "first_level")]
    #[garde(custom(range::between(0.0, ItemLevel::MAX.get() as f32)))]
    pub min_level: u32,
    /// Zero is no cap.
    #[serde(default)]
    #[garde(custom(range::amount))]
    pub max_level: u32,
    /// By the base's tags.
    #[serde(default)]
    #[garde(custom(range::amount))]
    pub spawn_weights: BTreeMap<String, u32>,
    /// The places that a rolled value has after the point.
    #[serde(default)]
    #[garde(custom(range::between(0.0, MOST_DECIMALS.into())))]
    pub decimals: u8,
    /// What `tiers` is baked from, for flat weapon damage.
    #[garde(dive)]
    pub baked_from: Option<Fractions>,
    #[serde(default)]
    #[garde(custom(range::signed))]
    pub tiers: BTreeMap<Tier, ValueRange>,
    /// The value of a Unique modifier.
    #[garde(custom(range::signed))]
    pub fixed: Option<f32>,
    /// The pool whose file it stands in.
    #[serde(skip_deserializing)]
    #[garde(skip)]
    pub pool: String,
    #[serde(skip_deserializing)]
    #[garde(skip)]
    pub pool_kind: PoolKind,
}

fn first_level() -> u32 {
    1
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum ModKind {
    Implicit,
    Prefix,
    Suffix,
    Scaling,
    Unique,
    Echo,
    Burden,
}

impl ModKind {
    /// Prefixes and suffixes: the only kinds that are drawn by spawn weight, and that crafting may change.
    pub fn is_affix(self) -> bool {
        matches!(self, Self::Prefix | Self::Suffix)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum PoolKind {
    #[default]
    Loot,
    Dungeon,
    Echo,
    /// Holds Burdens.
    Auxiliary,
}

impl PoolKind {
    pub fn supplies_affixes(self) -> bool {
        matches!(self, Self::Loot | Self::Dungeon)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub enum Effect {
    Stat {
        #[garde(skip)]
        scope: Scope,
        #[garde(skip)]
        operation: Operation,
        #[garde(skip)]
        target: Stat,
        #[serde(default)]
        #[garde(skip)]
        when: Condition,
    },
    Ability(#[garde(dive)] Ability),
}

/// Flat damage as shares of a reference weapon's hit, so that a tier is worth the same wherever it unlocks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub struct Fractions {
    /// At the curve's anchor level.
    #[garde(custom(range::positive))]
    pub reference_damage: f32,
    #[garde(custom(range::rate))]
    pub fractions: BTreeMap<Tier, ValueRange>,
}

impl Modifier {
    pub fn rolls_at(&self, level: ItemLevel) -> bool {
        self.min_level <= level.get() && (self.max_level == 0 || level.get() <= self.max_level)
    }

    /// The sum of its weights for the tags that a base has.
    pub fn spawn_weight(&self, tags: &[String]) -> u64 {
        self.spawn_weights.iter().filter(|(tag, _)| tags.contains(tag)).map(|(_, &weight)| u64::from(weight)).sum()
    }

    /// A granted ability has no value: its numbers are its own.
    pub fn has_value(&self) -> bool {
        matches!(self.effect, Effect::Stat { .. })
    }

    /// Whether a roll of it is stamped with a tier.
    pub(crate) fn is_tiered(&self) -> bool {
        match self.kind {
            ModKind::Implicit | ModKind::Prefix | ModKind::Suffix => true,
            ModKind::Echo | ModKind::Burden => self.has_value(),
            ModKind::Scaling | ModKind::Unique => false,
        }
    }

    pub(crate) fn range(&self, tier: Tier) -> Option<ValueRange> {
        self.tiers.get(&tier).copied().filter(|_| self.has_value())
    }

    pub(crate) fn is_local(&self) -> bool {
        matches!(self.effect, Effect::Stat { scope: Scope::Local, .. })
    }

    /// The placeholders that `text` may use, with what fills them. `word` looks up a key of the string table.
    pub(crate) fn arguments(&self, value: f32, word: impl Fn(&str) -> String) -> Vec<(&'static str, String)> {
        let Effect::Ability(ability) = &self.effect else {
            let written = figure(value, 3);
            let signed = if written.starts_with('-') { written.clone() } else { format!("+{written}") };
            return vec![("value", written), ("+value", signed)];
        };
        let percent = |share: f32| figure(share * 100.0, 2);
        let damage = |name: &str| word(&format!("item.damage.{name}"));
        let ailment = |name: &str| word(&format!("item.status.{name}"));
        match *ability {
            Ability::PressureBuilder { hits, radius, damage_type, power, leaves, .. } => [
                ("hits", hits.to_string()),
                ("radius", figure(radius, 2)),
                ("damage_type", damage(damage_type.into())),
                ("power", percent(power)),
            ]
            .into_iter()
            .chain(leaves.map(|status| ("leaves", ailment(status.into()))))
            .collect(),
            Ability::StatusCascade { status, stacks, damage_type, power } => vec![
                ("status", ailment(status.into())),
                ("stacks", stacks.to_string()),
                ("damage_type", damage(damage_type.into())),
                ("power", percent(power)),
            ],
            Ability::OnDamaged { chance, inflict, .. } => {
                vec![("chance", percent(chance)), ("inflict", ailment(inflict.into()))]
            }
            Ability::OnCrit { inflict } => vec![("inflict", ailment(inflict.into()))],
            Ability::OnKill { heal, boon } => {
                let heal =
                    heal.map(|heal| [("at_or_below", percent(heal.at_or_below)), ("restores", percent(heal.restores))]);
                let boon = boon.map(|boon| {
                    [
                        ("seconds", figure(boon.seconds, 2)),
                        ("max_stacks", boon.max_stacks.to_string()),
                        ("power", percent(boon.power)),
                        ("drain", percent(boon.drain)),
                    ]
                });
                heal.into_iter().flatten().chain(boon.into_iter().flatten()).collect()
            }
        }
    }
}
