//! What the bot does with its belongings: it wears what is better, sells the rest, and spends gold where it pays.
//!
//! It judges by what a player can read, and never sells or drops a Remnant.

use crate::{
    belongings::{Belongings, Owned, Slot},
    camp::{self, Outfit, Request, Work},
    character::Character,
    command::Command,
    content::{Content, ModKind},
    item::Item,
};

/// Bag places kept free for a Remnant and whatever equipping it displaces.
pub(super) const SPARE_PLACES: usize = 3;
/// An item must raise the rating by this factor to be worn, and by the second to be bought.
pub(super) const WORTH_WEARING: f32 = 1.005;
const WORTH_BUYING: f32 = 1.03;
/// It crafts only with gold for this many such jobs, so that some is left for the next stock.
pub(super) const CRAFTING_RESERVE: u64 = 8;

pub(super) struct Shopper<'a> {
    pub content: &'a Content,
    pub character: &'a Character,
    pub belongings: &'a Belongings,
    pub outfit: Outfit<'a>,
    pub rating: f32,
}

/// The next thing to do with items or gold, or `None` when all is in order. No command of it is refused.
pub(super) fn next_step(content: &Content, character: &Character, in_camp: bool) -> Option<Command> {
    let outfit = Outfit::of(content, character);
    let shopper = Shopper { content, character, belongings: &character.belongings, rating: outfit.rating(), outfit };
    let dressing = shopper.choose_echo().or_else(|| shopper.wear());
    if !in_camp {
        return dressing.or_else(|| shopper.lighten());
    }
    (dressing.or_else(|| shopper.unmake()).or_else(|| shopper.clear_bag()).or_else(|| shopper.fetch()))
        .or_else(|| shopper.tend_remnants())
        .or_else(|| shopper.buy())
        .or_else(|| shopper.raise())
        .or_else(|| shopper.craft())
        .or_else(|| shopper.refine())
        .or_else(|| shopper.spend_shards())
}

impl Shopper<'_> {
    pub fn room(&self) -> usize {
        self.content.balance().bag_size.saturating_sub(self.belongings.bag.len())
    }

    /// What wearing an item would multiply the rating by, in the slot that suits it best, with its Desires counted.
    pub fn gain(&self, item: &Item) -> Option<(f32, Slot)> {
        let in_slot = |slot| {
            let displaced = self.belongings.displaced_by(self.content, item, slot);
            if displaced.len() > self.room() + 1 {
                return None;
            }
            let worn: Vec<_> = displaced.iter().map(|slot| &self.belongings.worn[slot].item).collect();
            let gain = self.outfit.trying(item, slot).rating() / self.rating;
            Some((gain * self.devotion(item, &worn), slot))
        };
        self.belongings.slots_for(self.content, item).filter_map(in_slot).max_by(|a, b| a.0.total_cmp(&b.0))
    }

    fn best<'b>(&self, items: impl Iterator<Item = &'b Owned>) -> Option<(&'b Owned, Slot)> {
        let judged = items.filter_map(|owned| Some((owned, self.gain(&owned.item)?)));
        let (owned, (gain, slot)) = judged.max_by(|a, b| a.1.0.total_cmp(&b.1.0))?;
        (gain > WORTH_WEARING).then_some((owned, slot))
    }

    fn wear(&self) -> Option<Command> {
        self.best(self.belongings.bag.iter()).map(|(owned, slot)| Command::Equip { item: owned.uid, slot: Some(slot) })
    }

    fn ordinary(&self) -> impl Iterator<Item = (&Owned, u64)> {
        let ordinary = self.belongings.bag.iter().filter(|it| it.item.remnant().is_none() && !it.item.is_locked());
        ordinary.filter_map(|owned| Some((owned, camp::sale_price(self.content, &owned.item)?)))
    }

    fn lighten(&self) -> Option<Command> {
        let cheapest = self.ordinary().min_by_key(|&(_, price)| price).filter(|_| self.room() < SPARE_PLACES);
        cheapest.map(|(owned, _)| Command::Drop(owned.uid))
    }

    fn clear_bag(&self) -> Option<Command> {
        if let Some((owned, _)) = self.ordinary().next() {
            return Some(Command::Camp(Request::Sell(owned.uid)));
        }
        let has_room = self.belongings.stash.len() < self.content.balance().stash_size;
        self.belongings.bag.first().filter(|_| has_room).map(|owned| Command::Store(owned.uid))
    }

    /// Takes out only what it will then wear.
    fn fetch(&self) -> Option<Command> {
        let stored = self.belongings.overflow.iter().chain(&self.belongings.stash);
        self.best(stored).filter(|_| self.room() >= SPARE_PLACES).map(|(owned, _)| Command::Retrieve(owned.uid))
    }

    fn buy(&self) -> Option<Command> {
        let offers = self.character.ledger.vendor.on_offer(self.content);
        let affordable = offers.filter(|&(_, price)| price <= self.belongings.gold && self.room() >= SPARE_PLACES);
        let judged = affordable.filter_map(|(ware, price)| Some((ware, self.gain(&ware.item)?.0, price)));
        let bargains = judged.filter(|&(_, gain, _)| gain > WORTH_BUYING);
        let (ware, _) = bargains
            .map(|(ware, gain, price)| (ware, (gain - 1.0) / price as f32))
            .max_by(|a, b| a.1.total_cmp(&b.1))?;
        Some(Command::Camp(Request::Buy(ware.id)))
    }

    /// Fills empty affix places, then rerolls affixes that do nothing for it, on gear that it has not outgrown.
    fn craft(&self) -> Option<Command> {
        let current = |item: &Item| item.level.get() + 3 >= self.character.level.get() || item.remnant().is_some();
        let mut gear = self.belongings.acting(self.content).filter(|(_, worn)| current(&worn.item));
        gear.find_map(|(slot, Owned { uid, item })| {
            let is_idle = |id: &String| {
                let mut without = item.clone();
                without.mods.retain(|rolled| rolled.id != *id);
                self.outfit.trying(&without, slot).rating() >= self.rating
            };
            let affordable = |work: &Work| {
                camp::quote(self.content, item, work)
                    .is_ok_and(|price| price * CRAFTING_RESERVE <= self.belongings.gold)
            };
            let rerolls = item.affixes().filter(|rolled| is_idle(&rolled.id)).map(|it| Work::Reroll(it.id.clone()));
            let work = [ModKind::Prefix, ModKind::Suffix].map(Work::Add).into_iter().chain(rerolls).find(affordable)?;
            Some(Command::Camp(Request::Craft(*uid, work)))
        })
    }
}
