//! What the vendor and the crafting bench offer, and at what price. `data/content/camp.ron` explains each number.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CampRules {
    pub worth: WorthRules,
    pub vendor: VendorRules,
    pub bench: BenchRules,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WorthRules {
    pub base: f32,
    pub per_level: f32,
    pub per_affix: f32,
    pub per_tier: f32,
    pub remnant: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct VendorRules {
    pub stock: usize,
    pub levels_above: u32,
    pub renew_after_kills: u64,
    pub pays: f32,
    pub buy_back: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BenchRules {
    pub reroll: f32,
    pub temper: f32,
    pub add: f32,
    pub remove: f32,
}
