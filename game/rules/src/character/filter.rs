//! The loot filter. What it hides stays on the ground, and is seen again when the filter changes.

use crate::{
    belongings::Belongings,
    content::{Base, Content, SlotKind, Tier, WeaponClass},
    item::Item,
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use strum::IntoEnumIterator;
use strum_macros::{EnumIter, IntoStaticStr};

/// The kinds of equipment, in the order that they are sorted in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Category {
    OneHand,
    TwoHand,
    Ranged,
    OffHand,
    Helm,
    Body,
    Gloves,
    Boots,
    Amulet,
    Ring,
}

impl Category {
    /// `None` for a thing that is not equipment in this content.
    pub fn of(content: &Content, item: &Item) -> Option<Self> {
        Self::of_base(content.base(&item.base)?)
    }

    pub fn of_base(base: &Base) -> Option<Self> {
        Some(match (base.weapon.as_ref().map(|weapon| weapon.class), base.slot?) {
            (Some(WeaponClass::TwoHand), _) => Self::TwoHand,
            (Some(WeaponClass::Ranged), _) => Self::Ranged,
            (_, slot) => Self::iter().find(|category| category.slot() == slot)?,
        })
    }

    pub fn slot(self) -> SlotKind {
        match self {
            Self::OneHand | Self::TwoHand | Self::Ranged => SlotKind::Weapon,
            Self::OffHand => SlotKind::OffHand,
            Self::Helm => SlotKind::Helm,
            Self::Body => SlotKind::Body,
            Self::Gloves => SlotKind::Gloves,
            Self::Boots => SlotKind::Boots,
            Self::Amulet => SlotKind::Amulet,
            Self::Ring => SlotKind::Ring,
        }
    }
}

/// An item is hidden if any rule hides it. The default hides nothing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LootFilter {
    /// Shows everything, and keeps the rules for later.
    pub paused: bool,
    pub hidden: BTreeSet<Category>,
    /// Hides an item of a lower level than all that is worn in its slots. Nothing is hidden while one is empty.
    pub hide_outgrown: bool,
    /// Hides an item with fewer prefixes and suffixes than this.
    pub least_affixes: usize,
    /// Hides an item with no affix of this tier or a better one.
    pub least_tier: Option<Tier>,
}

impl LootFilter {
    pub fn shows(&self, content: &Content, belongings: &Belongings, item: &Item) -> bool {
        if *self == Self::default() {
            return true;
        }
        // No rule is even asked about a Remnant, or about an item that cannot be judged.
        let is_remnant = item.remnant().is_some() || content.base(&item.base).is_some_and(|base| base.remnant);
        let Some(category) = Category::of(content, item).filter(|_| !is_remnant && !self.paused) else { return true };
        let outgrown = || {
            let worn = |slot| belongings.worn.get(&slot);
            belongings.slots_for(content, item).all(|slot| worn(slot).is_some_and(|worn| worn.item.level > item.level))
        };
        let reaches = |least| item.affixes().any(|rolled| rolled.tier.is_some_and(|tier| tier <= least));
        let is_unwanted = self.hidden.contains(&category) || self.hide_outgrown && outgrown();
        !is_unwanted && item.affixes().count() >= self.least_affixes && self.least_tier.is_none_or(reaches)
    }
}
