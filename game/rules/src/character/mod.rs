//! What a player keeps from one game to the next: their belongings, growth, journey and ledger.

mod codex;
mod filter;
mod growth;
mod journey;
mod ledger;
mod streams;

pub use codex::{Chapter, Codex};
pub use filter::{Category, LootFilter};
pub use growth::Growth;
pub use journey::{Destination, Expedition, Journey};
pub use ledger::{Ledger, Vendor, Ware, WareId};

pub(crate) use ledger::Progress;
pub(crate) use streams::Streams;

use crate::{
    belongings::Belongings,
    content::Content,
    item::Item,
    units::{ItemLevel, ItemUid},
};
use serde::{Deserialize, Serialize};

/// In characters.
pub const LONGEST_NAME: usize = 24;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Character {
    /// Plain text of the player's choosing.
    pub name: String,
    pub level: ItemLevel,
    pub belongings: Belongings,
    pub growth: Growth,
    pub journey: Journey,
    pub ledger: Ledger,
    pub kills: u64,
    pub deaths: u64,
    pub realms_won: u64,
    /// Remnants that went to the overflow while the player was away, and that they have not been told of.
    pub(crate) untold: Vec<ItemUid>,
}

impl Character {
    pub fn awakened_remnants(&self) -> usize {
        self.belongings.all().filter(|(_, owned)| owned.item.remnant().is_some_and(|it| it.is_awakened())).count()
    }

    /// Whether this player's loot filter lets an item on the ground be seen and picked up.
    pub fn wants_to_see(&self, content: &Content, item: &Item) -> bool {
        self.ledger.filter.shows(content, &self.belongings, item)
    }
}
