//! What a player can ask of the camp's services.

use crate::{
    character::{LootFilter, WareId},
    content::ModKind,
    units::{ItemLevel, ItemUid},
};
use serde::{Deserialize, Serialize};
use strum_macros::{EnumIter, IntoStaticStr};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Request {
    Buy(WareId),
    /// An item in the bag.
    Sell(ItemUid),
    BuyBack(ItemUid),
    /// An item that is worn or in the bag.
    Craft(ItemUid, Work),
    Sort(Storage, Order),
    /// Moves an item to this place among those of the bag or the stash.
    Arrange(ItemUid, usize),
    SetFilter(LootFilter),
    /// Locks or unlocks an item that is worn or in the bag. It can be asked anywhere.
    SetLock(ItemUid, bool),
    /// Everything in the bag that is neither locked nor a Remnant.
    SellUnlocked,
    /// Destroys a Remnant that is worn or in the bag, for shards of its era.
    Unmake(ItemUid),
    /// Takes one of the Echoes that a Remnant offers at rank 2. It can be done anywhere.
    ChooseEcho(ItemUid, String),
}

/// A job for the bench. An affix is named by its id.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Work {
    /// Replaces an affix with another of its channel.
    Reroll(String),
    /// Rolls an affix's tier and value again.
    Temper(String),
    /// Adds a prefix, or a suffix.
    Add(ModKind),
    Remove(String),
    /// Lifts an affix by one tier.
    Refine(String),
    /// Lifts the item to this level, which is at most the hero's.
    Raise(ItemLevel),
    /// Gives an awakened Remnant the Desire of its next rank.
    Deepen,
    NewDesire,
    NewBurden,
    /// With the shards of this era.
    Influence(String),
    /// With the shards of this era.
    Corrupt(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Storage {
    Bag,
    /// With its overflow, which is sorted by itself.
    Stash,
}

/// Remnants come first in each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Order {
    #[default]
    Kind,
    Level,
    Worth,
    Name,
}
