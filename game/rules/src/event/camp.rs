//! What came of a request to the camp's services.

use crate::units::ItemUid;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum CampEvent {
    Bought {
        item: ItemUid,
        price: u64,
    },
    Sold {
        item: ItemUid,
        price: u64,
    },
    BoughtBack {
        item: ItemUid,
        price: u64,
    },
    /// `affix` is the id of the one that was made, if one was.
    Crafted {
        item: ItemUid,
        price: u64,
        affix: Option<String>,
    },
    /// `price` is for them all.
    SoldUnlocked {
        count: usize,
        price: u64,
    },
    LockSet {
        item: ItemUid,
        locked: bool,
    },
    Arranged,
    FilterSet,
    Restocked,
    ResonanceFound {
        power: String,
    },
    /// The codex has a new Echo.
    EchoFound {
        modifier: String,
    },
    EchoChosen {
        item: ItemUid,
        modifier: String,
    },
    /// The item is gone, and these shards have been gained.
    Unmade {
        item: ItemUid,
        era: String,
        shards: u32,
    },
}
