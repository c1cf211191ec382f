//! What the vendor and the crafting bench offer, and at what price. `data/content/camp.ron` explains each number.

use super::range;
use garde::Validate;
use serde::{Deserialize, Serialize};

/// All of it is in every save.
const MOST_WARES: f32 = 200.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub struct CampRules {
    #[garde(dive)]
    pub worth: WorthRules,
    #[garde(dive)]
    pub vendor: VendorRules,
    #[garde(dive)]
    pub bench: BenchRules,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub struct WorthRules {
    #[garde(custom(range::positive))]
    pub base: f32,
    #[garde(custom(range::amount))]
    pub per_level: f32,
    #[garde(custom(range::share))]
    pub per_affix: f32,
    #[garde(custom(range::share))]
    pub per_tier: f32,
    #[garde(custom(range::between(1.0, 100.0)))]
    pub remnant: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub struct VendorRules {
    #[garde(custom(range::between(0.0, MOST_WARES)))]
    pub stock: usize,
    #[garde(custom(range::between(0.0, 100.0)))]
    pub levels_above: u32,
    #[garde(custom(range::at_least_one))]
    pub renew_after_kills: u64,
    #[garde(custom(range::share))]
    pub pays: f32,
    #[garde(custom(range::between(1.0, MOST_WARES)))]
    pub buy_back: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub struct BenchRules {
    #[garde(custom(range::positive))]
    pub reroll: f32,
    #[garde(custom(range::positive))]
    pub temper: f32,
    #[garde(custom(range::positive))]
    pub add: f32,
    #[garde(custom(range::positive))]
    pub remove: f32,
}
