//! Items composed by hand, and the sets of them that playtests start with.

use super::range;
use super::tier::Tier;
use crate::units::ItemLevel;
use garde::Validate;
use serde::{Deserialize, Serialize};
use std::fmt;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub struct Loadout {
    #[garde(skip)]
    pub id: String,
    #[garde(dive)]
    pub items: Vec<AuthoredItem>,
}

/// The ranges of its numbers are wide, since one that merely cannot roll is a warning that a tool mends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub struct AuthoredItem {
    #[garde(skip)]
    pub base: String,
    #[garde(skip)]
    pub level: ItemLevel,
    #[garde(custom(range::signed))]
    pub quality: Option<f32>,
    /// Of every kind but Unique, which come with the base.
    #[serde(default)]
    #[garde(dive)]
    pub mods: Vec<AuthoredMod>,
    #[garde(skip)]
    pub remnant: Option<AuthoredRemnant>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub struct AuthoredMod {
    #[garde(skip)]
    pub id: String,
    #[garde(skip)]
    pub tier: Option<Tier>,
    #[garde(custom(range::signed))]
    pub value: Option<f32>,
}

/// A sealed one has its pool's first Desire.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AuthoredRemnant {
    pub pool: String,
    pub awakened: bool,
}

/// As it is written in a loadout's file.
impl fmt::Display for AuthoredMod {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "(id: {:?}", self.id)?;
        if let Some(tier) = self.tier {
            write!(out, ", tier: {tier}")?;
        }
        if let Some(value) = self.value {
            write!(out, ", value: {value}")?;
        }
        write!(out, ")")
    }
}

/// As it is written in its file.
impl fmt::Display for Loadout {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "(\n    id: {:?},\n    items: [", self.id)?;
        for item in &self.items {
            write!(out, "        (\n            base: {:?}, level: {},", item.base, item.level.get())?;
            item.quality.iter().try_for_each(|quality| write!(out, " quality: {quality:?},"))?;
            if let Some(AuthoredRemnant { pool, awakened }) = &item.remnant {
                write!(out, "\n            remnant: (pool: {pool:?}, awakened: {awakened}),")?;
            }
            writeln!(out, "\n            mods: [")?;
            item.mods.iter().try_for_each(|authored| writeln!(out, "                {authored},"))?;
            writeln!(out, "            ],\n        ),")?;
        }
        writeln!(out, "    ],\n)")
    }
}
