//! Putting items in order, and finding them by their words. Neither looks behind a seal.

use super::{Category, Order, Storage, worth};
use crate::{
    belongings::{Belongings, Owned, Whereabouts},
    content::Content,
    item::{self, Item, Reveal},
    refusal::Refusal,
    units::ItemUid,
};
use std::cmp::Reverse;

fn sort(content: &Content, items: &mut [Owned], order: Order) {
    items.sort_by_cached_key(|Owned { uid, item }| {
        let name = item.sort_name(content);
        let (number, word) = match order {
            Order::Kind => (None, String::new()),
            Order::Level => (Some(u64::from(item.level.get())), String::new()),
            Order::Worth => (worth(content, item), String::new()),
            Order::Name => (None, name.clone()),
        };
        let kind = Category::of(content, item).map_or(usize::MAX, |category| category as usize);
        (item.remnant().is_none(), Reverse(number), word, kind, Reverse(item.level), name, *uid)
    });
}

/// Whether every word of the search is somewhere in what a player can read of the item, in any case.
pub fn matches_search(content: &Content, item: &Item, search: &str) -> bool {
    let lines = item::tooltip(content, item, Reveal::Player);
    let text = lines.iter().map(|line| line.text.to_lowercase()).collect::<Vec<_>>().join("\n");
    search.to_lowercase().split_whitespace().all(|word| text.contains(word))
}

impl Belongings {
    pub(crate) fn sort(&mut self, content: &Content, storage: Storage, order: Order) {
        match storage {
            Storage::Bag => sort(content, &mut self.bag, order),
            Storage::Stash => [&mut self.stash, &mut self.overflow].into_iter().for_each(|it| sort(content, it, order)),
        }
    }

    pub(crate) fn storage_of(&self, uid: ItemUid) -> Result<Storage, Refusal> {
        match self.find(uid) {
            Some((Whereabouts::Bag, _)) => Ok(Storage::Bag),
            Some((Whereabouts::Stash, _)) => Ok(Storage::Stash),
            _ => Err(Refusal::NoSuchItem),
        }
    }

    /// Swaps an item with the one at a place. Past the last item, it goes to the end.
    pub(crate) fn arrange(&mut self, uid: ItemUid, to: usize) {
        for items in [&mut self.bag, &mut self.stash] {
            match items.iter().position(|owned| owned.uid == uid) {
                Some(from) if to < items.len() => items.swap(from, to),
                Some(from) => items[from..].rotate_left(1),
                None => {}
            }
        }
    }
}
