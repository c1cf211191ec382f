//! The camp's services, and what helps a player to judge items: the loot filter, sorting and the character sheet.

mod bench;
mod locks;
mod outfit;
mod prices;
mod remaking;
mod respec;
mod sorting;
mod vendor;

pub use crate::{
    character::{Category, Chapter, Codex, Ledger, LootFilter, Vendor, Ware, WareId},
    command::{Order, Request, Storage, Work},
    event::CampEvent,
};
pub use bench::{affix_levels, affix_room, foresee, quote};
pub use locks::bulk_sale;
pub use outfit::{Outfit, StatLine, StatSource};
pub use prices::{sale_price, worth};
pub use remaking::{shard_price, unmaking_yield};
pub use respec::respec_for;
pub use sorting::matches_search;

#[doc(hidden)]
pub use self::{CampEvent as News, StatSource as Source, Storage as Shelf};
