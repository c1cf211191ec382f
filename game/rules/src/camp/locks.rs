//! Locks, which keep an item from being sold or dropped, and the sale of all that is not locked.

use super::{CampEvent, sale_price};
use crate::{
    belongings::{Belongings, Owned},
    character::Character,
    content::Content,
    refusal::Refusal,
    units::ItemUid,
};

/// What [`Request::SellUnlocked`](super::Request::SellUnlocked) would sell, with the prices. Never a Remnant.
/// The cheapest goes first, so that the dearest are those that can be bought back.
pub fn bulk_sale(content: &Content, belongings: &Belongings) -> Vec<(ItemUid, u64)> {
    let spare = belongings.bag.iter().filter(|Owned { item, .. }| !item.is_locked() && item.remnant().is_none());
    let mut sale: Vec<_> = spare.filter_map(|owned| Some((owned.uid, sale_price(content, &owned.item)?))).collect();
    sale.sort_by_key(|&(_, price)| price);
    sale
}

impl Belongings {
    /// Asked before anything that parts a player from an item.
    pub(crate) fn check_unlocked(&self, item: ItemUid) -> Result<(), Refusal> {
        if self.find(item).is_some_and(|(_, owned)| owned.item.is_locked()) { Err(Refusal::Locked) } else { Ok(()) }
    }
}

impl Character {
    pub(crate) fn lock(&mut self, item: ItemUid, locked: bool) -> Result<CampEvent, Refusal> {
        self.belongings.carried_mut(item)?.set_locked(locked);
        Ok(CampEvent::LockSet { item, locked })
    }

    pub(crate) fn sell_unlocked(&mut self, content: &Content) -> Result<CampEvent, Refusal> {
        let sale = bulk_sale(content, &self.belongings);
        if sale.is_empty() {
            return Err(Refusal::NothingToSell);
        }
        let before = self.belongings.gold;
        // Checked first, so that a sale that cannot be finished is not begun.
        let after = sale.iter().try_fold(before, |gold, &(_, price)| gold.checked_add(price));
        let price = after.ok_or(Refusal::BadNumber)? - before;
        sale.iter().try_for_each(|&(item, _)| self.sell(content, item).map(drop))?;
        Ok(CampEvent::SoldUnlocked { count: sale.len(), price })
    }
}
