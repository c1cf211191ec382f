//! Bases: what an item is, before anything is rolled onto it.

use super::range;
use super::stat::{Attribute, DamageType};
use garde::Validate;
use garde::error::{Kind, PathComponentKind};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use strum_macros::{Display, EnumIter, IntoStaticStr};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub struct Base {
    #[garde(skip)]
    pub id: String,
    #[garde(skip)]
    pub name: String,
    /// A picture under the data folder.
    #[garde(skip)]
    pub icon: String,
    /// The model that its wearer is seen to hold.
    #[garde(skip)]
    pub look: Option<String>,
    /// `None` for a thing that is not equipment.
    #[garde(skip)]
    pub slot: Option<SlotKind>,
    #[garde(dive)]
    pub weapon: Option<WeaponBase>,
    /// The marker, and nothing more: an era belongs to the rolled item.
    #[serde(default)]
    #[garde(skip)]
    pub remnant: bool,
    #[garde(skip)]
    pub lore: Option<String>,
    /// What affixes give their spawn weights to.
    #[serde(default)]
    #[garde(skip)]
    pub tags: Vec<String>,
    /// The modifier pools that its prefixes and suffixes come from.
    #[serde(default)]
    #[garde(skip)]
    pub pools: Vec<String>,
    /// One of these is picked.
    #[serde(default)]
    #[garde(skip)]
    pub implicits: Vec<String>,
    /// All of these are on every copy.
    #[serde(default)]
    #[garde(skip)]
    pub uniques: Vec<String>,
    #[serde(default = "yes")]
    #[garde(skip)]
    pub supports_modifiers: bool,
    /// How often it is an ordinary drop, against other bases. Means nothing on a Remnant base.
    #[serde(default = "common")]
    #[garde(custom(range::amount))]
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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub struct WeaponBase {
    #[garde(skip)]
    pub class: WeaponClass,
    /// Of one hit, at the curve's anchor level.
    #[garde(custom(range::positive))]
    pub damage: BTreeMap<DamageType, f32>,
    /// Multiplies its class's swing speed.
    #[garde(custom(range::between(0.1, 10.0)))]
    pub speed: f32,
    #[garde(custom(range::amount))]
    pub poise_damage: f32,
    #[garde(custom(range::amount))]
    pub stamina_cost: f32,
    #[garde(skip)]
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
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Display, EnumIter, IntoStaticStr,
)]
pub enum Rank {
    S,
    A,
    B,
    C,
    D,
}

/// Lets the check of ranges go into a table by rank.
impl PathComponentKind for Rank {
    fn component_kind() -> Kind {
        Kind::Key
    }
}
