//! What the camp remembers of a character.

use super::{Codex, Exploits, LootFilter};
use crate::{
    item::Item,
    rng::{Rng, Stream},
    units::ItemLevel,
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// What the camp remembers of one character.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Ledger {
    pub vendor: Vendor,
    pub codex: Codex,
    pub filter: LootFilter,
    #[serde(skip_serializing_if = "Exploits::is_empty")]
    pub exploits: Exploits,
    /// `None` until the character first stands in camp.
    luck: Option<Luck>,
    /// By era. It keeps those of an era that the content has lost.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    shards: BTreeMap<String, u32>,
    /// The awakened Remnants that are gone for shards.
    #[serde(skip_serializing_if = "is_none_yet")]
    pub(crate) woken_and_unmade: u32,
}

fn is_none_yet(count: &u32) -> bool {
    *count == 0
}

/// The vendor and the bench each have a stream that only they draw from, so that nothing done after loading a save
/// changes what they give next.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Luck {
    pub vendor: Rng,
    pub bench: Rng,
}

impl Ledger {
    pub fn shards(&self, era: &str) -> u32 {
        self.shards.get(era).copied().unwrap_or(0)
    }

    /// Each era that it has shards of, with their number.
    pub fn all_shards(&self) -> &BTreeMap<String, u32> {
        &self.shards
    }

    pub(crate) fn add_shards(&mut self, era: &str, count: u32) {
        self.set_shards(era, self.shards(era).saturating_add(count));
    }

    pub(crate) fn set_shards(&mut self, era: &str, count: u32) {
        self.shards.insert(era.into(), count);
        self.shards.retain(|_, count| *count > 0);
    }

    /// `loot` is only looked at, and only the first time.
    pub(crate) fn luck(&mut self, loot: &Rng) -> &mut Luck {
        self.luck.get_or_insert_with(|| {
            let mut seeds = Rng::new(loot.clone().seed(), Stream::Layout);
            let [vendor, bench] = [(); 2].map(|()| Rng::new(seeds.seed(), Stream::Loot));
            Luck { vendor, bench }
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Vendor {
    pub(crate) stock: Vec<Ware>,
    pub(crate) stocked_at: Option<Progress>,
    pub(crate) last_ware: WareId,
}

/// No two wares of one vendor share one, so a request made before a renewal cannot buy something else.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct WareId(pub u64);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ware {
    pub id: WareId,
    pub item: Item,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Progress {
    pub level: ItemLevel,
    pub realms_won: u64,
    pub kills: u64,
}
