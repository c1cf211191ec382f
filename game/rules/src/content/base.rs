//! Bases: what an item is, before anything is rolled onto it.

use super::stat::{Attribute, DamageType};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use strum_macros::{EnumIter, IntoStaticStr};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Base {
    pub id: String,
    pub name: String,
    /// A picture under the data folder.
    pub icon: String,
    /// The model that its wearer is seen to hold.
    pub look: Option<String>,
    /// `None` for a thing that is not equipment.
    pub slot: Option<SlotKind>,
    pub weapon: Option<WeaponBase>,
    /// The marker, and nothing more: an era belongs to the rolled item.
    #[serde(default)]
    pub remnant: bool,
    pub lore: Option<String>,
    /// What affixes give their spawn weights to.
    #[serde(default)]
    pub tags: Vec<String>,
    /// The modifier pools that its prefixes and suffixes come from.
    #[serde(default)]
    pub pools: Vec<String>,
    /// One of these is picked.
    #[serde(default)]
    pub implicits: Vec<String>,
    /// All of these are on every copy.
    #[serde(default)]
    pub uniques: Vec<String>,
    #[serde(default = "yes")]
    pub supports_modifiers: bool,
    /// How often it is an ordinary drop, against other bases. Means nothing on a Remnant base.
    #[serde(default = "common")]
    pub drop_weight: u32,
}

fn yes() -> bool {
    true
}

fn common() -> u32 {
    100
}

impl Base {
    /// Whether an implicit, prefixes and suffixes roll on it.
    pub fn rolls_modifiers(&self) -> bool {
        self.slot.is_some() && self.supports_modifiers
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum SlotKind {
    Weapon,
    OffHand,
    Helm,
    Body,
    Gloves,
    Boots,
    Amulet,
    Ring,
}

impl SlotKind {
    pub fn is_armour(self) -> bool {
        matches!(self, Self::Helm | Self::Body | Self::Gloves | Self::Boots)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WeaponBase {
    pub class: WeaponClass,
    /// Of one hit, at the curve's anchor level.
    pub damage: BTreeMap<DamageType, f32>,
    /// Multiplies its class's swing speed.
    pub speed: f32,
    pub poise_damage: f32,
    pub stamina_cost: f32,
    pub ranks: BTreeMap<Attribute, Rank>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum WeaponClass {
    OneHand,
    TwoHand,
    Ranged,
}

/// How well a weapon suits an attribute. S is the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, EnumIter, IntoStaticStr)]
pub enum Rank {
    S,
    A,
    B,
    C,
    D,
}
