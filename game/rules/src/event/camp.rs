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
    Arranged,
    FilterSet,
    Restocked,
    /// The codex has a new Echo.
    EchoFound {
        modifier: String,
    },
}
