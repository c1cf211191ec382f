//! What a player keeps from one game to the next: their belongings, growth, journey and ledger.

mod codex;
mod exploits;
mod filter;
mod growth;
mod journey;
mod ledger;
mod skills;
mod streams;

pub use codex::{Chapter, Codex};
pub use exploits::{DescentRun, Exploits};
pub use filter::{Category, LootFilter};
pub use growth::Growth;
pub use journey::{Destination, Expedition, Journey};
pub use ledger::{Ledger, Vendor, Ware, WareId};
pub use skills::SKILL_SLOTS;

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
    /// Those that it holds, and those that it has since unmade.
    pub fn awakened_remnants(&self) -> usize {
        let held = self.belongings.all().filter(|(_, owned)| owned.item.remnant().is_some_and(|it| it.is_awakened()));
        held.count() + self.ledger.woken_and_unmade as usize
    }

    pub(crate) fn is_alike_but_for_the_stash(&self, other: &Self) -> bool {
        fn parts(character: &Character) -> impl PartialEq {
            let Character { name, level, belongings, growth, journey, ledger, kills, deaths, realms_won, untold } =
                character;
            let Belongings { gold, worn, bag, buy_back, stash: _, overflow: _ } = belongings;
            (name, level, (gold, worn, bag, buy_back), growth, journey, ledger, kills, deaths, realms_won, untold)
        }
        parts(self) == parts(other)
    }

    /// Whether this player's loot filter lets an item on the ground be seen and picked up.
    pub fn wants_to_see(&self, content: &Content, item: &Item) -> bool {
        self.ledger.filter.shows(content, &self.belongings, item)
    }
}
