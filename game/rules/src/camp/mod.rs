//! The camp's services, and what helps a player to judge items: the loot filter, sorting and the character sheet.

mod bench;
mod codex;
mod filter;
mod outfit;
mod prices;
mod sorting;
mod vendor;

pub use bench::{Work, affix_levels, affix_room, quote};
pub use codex::{Chapter, Codex};
pub use filter::{Category, LootFilter};
pub use outfit::{Outfit, Source, StatLine};
pub use prices::{sale_price, worth};
pub use sorting::{Order, Shelf, matches_search};
pub use vendor::{Vendor, Ware, WareId};

use crate::{
    content::Content,
    item::Item,
    rng::{Rng, Stream},
    save::Character,
    units::ItemUid,
};
use serde::{Deserialize, Serialize};

/// What the camp remembers of one character.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Ledger {
    pub vendor: Vendor,
    pub codex: Codex,
    pub filter: LootFilter,
    /// `None` until the character first stands in camp.
    luck: Option<Luck>,
}

/// The vendor and the bench each have a stream that only they draw from, so that nothing done after loading a save
/// changes what they give next.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Luck {
    vendor: Rng,
    bench: Rng,
}

impl Ledger {
    /// `loot` is only looked at, and only the first time.
    fn luck(&mut self, loot: &Rng) -> &mut Luck {
        self.luck.get_or_insert_with(|| {
            let mut seeds = Rng::new(loot.clone().seed(), Stream::Layout);
            let [vendor, bench] = [(); 2].map(|()| Rng::new(seeds.seed(), Stream::Loot));
            Luck { vendor, bench }
        })
    }
}

impl Character {
    /// Whether this player's loot filter lets an item on the ground be seen and picked up.
    pub fn wants_to_see(&self, content: &Content, item: &Item) -> bool {
        self.ledger.filter.shows(content, &self.belongings, item)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Request {
    Buy(WareId),
    /// An item in the bag.
    Sell(ItemUid),
    BuyBack(ItemUid),
    /// An item that is worn or in the bag.
    Craft(ItemUid, Work),
    Sort(Shelf, Order),
    /// Moves an item to this place among those of its own shelf.
    Arrange(ItemUid, usize),
    SetFilter(LootFilter),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum News {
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
