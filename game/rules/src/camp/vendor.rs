//! The vendor: a stock that is rolled as the hero progresses, and a list of what was sold.

use super::{CampEvent, Vendor, Ware, WareId, sale_price, worth};
use crate::{
    belongings::Sold,
    character::{Character, Progress, Streams},
    content::{Content, SlotKind, WeaponClass},
    item::{self, Item},
    refusal::Refusal,
    rng::Rng,
    units::{ItemLevel, ItemUid},
};
use strum::IntoEnumIterator;

impl Vendor {
    /// Each ware with its price. One whose base has gone from the content, or has become a Remnant's, is held back.
    pub fn on_offer<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = (&'a Ware, u64)> {
        let ordinary = |ware: &&Ware| content.base(&ware.item.base).is_some_and(|base| !base.remnant);
        self.stock.iter().filter(ordinary).filter_map(|ware| Some((ware, worth(content, &ware.item)?)))
    }
}

/// One weapon of each class and one item for each other slot come first, so that no hero finds nothing for a need.
fn roll_stock(content: &Content, level: ItemLevel, rng: &mut Rng) -> Vec<Item> {
    let rules = &content.camp().vendor;
    let weapons = WeaponClass::iter().map(|class| (SlotKind::Weapon, Some(class)));
    let others = SlotKind::iter().filter(|&slot| slot != SlotKind::Weapon).map(|slot| (slot, None));
    let needs = weapons.chain(others).map(Some).chain(std::iter::repeat(None));
    let roll = |need: Option<(SlotKind, Option<WeaponClass>)>| {
        let level = level.get() + rng.below(u64::from(rules.levels_above) + 1) as u32;
        item::roll_among(content, ItemLevel::try_from(level).unwrap_or(ItemLevel::MAX), rng.seed(), |base| {
            let kind = base.slot.map(|slot| (slot, base.weapon.as_ref().map(|weapon| weapon.class)));
            kind.is_some() && (need.is_none() || need == kind)
        })
    };
    let mut stock: Vec<_> = needs.take(rules.stock).filter_map(roll).collect();
    stock.sort_by_key(|item| super::Category::of(content, item));
    stock
}

impl Character {
    /// How many more kills would renew the vendor's stock.
    pub fn kills_until_new_stock(&self, content: &Content) -> u64 {
        let made = |then: Progress| self.kills.saturating_sub(then.kills);
        self.ledger
            .vendor
            .stocked_at
            .map_or(0, |then| content.camp().vendor.renew_after_kills.saturating_sub(made(then)))
    }

    /// Rolls new stock if it is due, and says whether that replaced an older one.
    pub(crate) fn restock(&mut self, content: &Content, loot: &Rng) -> bool {
        let now = Progress { level: self.level, realms_won: self.realms_won, kills: self.kills };
        let unchanged = |then: Progress| (then.level, then.realms_won) == (now.level, now.realms_won);
        if self.ledger.vendor.stocked_at.is_some_and(unchanged) && self.kills_until_new_stock(content) > 0 {
            return false;
        }
        let items = roll_stock(content, self.level, &mut self.ledger.luck(loot).vendor);
        let vendor = &mut self.ledger.vendor;
        vendor.stock.clear();
        for item in items {
            vendor.last_ware.0 += 1;
            vendor.stock.push(Ware { id: vendor.last_ware, item });
        }
        vendor.stocked_at.replace(now).is_some()
    }

    pub(crate) fn buy(&mut self, content: &Content, streams: &mut Streams, id: WareId) -> Result<CampEvent, Refusal> {
        let offer = self.ledger.vendor.on_offer(content).find(|(ware, _)| ware.id == id);
        let (item, price) = offer.map(|(ware, price)| (ware.item.clone(), price)).ok_or(Refusal::NoSuchItem)?;
        self.belongings.room_in_bag(content)?;
        self.belongings.pay(price)?;
        self.ledger.vendor.stock.retain(|ware| ware.id != id);
        let owned = streams.own(item);
        let item = owned.uid;
        self.belongings.bag.push(owned);
        Ok(CampEvent::Bought { item, price })
    }

    pub(crate) fn sell(&mut self, content: &Content, item: ItemUid) -> Result<CampEvent, Refusal> {
        let belongings = &mut self.belongings;
        belongings.check_unlocked(item)?;
        let offered = belongings.bag.iter().find(|owned| owned.uid == item).ok_or(Refusal::NoSuchItem)?;
        let price = sale_price(content, &offered.item).ok_or(Refusal::Forgotten)?;
        let gold = belongings.gold.checked_add(price).ok_or(Refusal::BadNumber)?;
        let owned = belongings.take_from_bag(item)?;
        belongings.gold = gold;
        belongings.buy_back.insert(0, Sold { owned, price });
        // A sale must never be what loses some other Remnant, or an item that is waiting for its content.
        let mut ordinary = 0;
        belongings.buy_back.retain(|Sold { owned, .. }| {
            let is_kept = owned.item.remnant().is_some() || owned.item.is_inert(content);
            ordinary += usize::from(!is_kept);
            is_kept || ordinary <= content.camp().vendor.buy_back
        });
        Ok(CampEvent::Sold { item, price })
    }

    pub(crate) fn buy_back(&mut self, content: &Content, item: ItemUid) -> Result<CampEvent, Refusal> {
        let belongings = &mut self.belongings;
        let index = belongings.buy_back.iter().position(|sold| sold.owned.uid == item).ok_or(Refusal::NoSuchItem)?;
        belongings.room_in_bag(content)?;
        belongings.pay(belongings.buy_back[index].price)?;
        let Sold { owned, price } = belongings.buy_back.remove(index);
        belongings.bag.push(owned);
        Ok(CampEvent::BoughtBack { item, price })
    }
}
