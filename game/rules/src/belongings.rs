//! Where a character's items are. Each is in exactly one place, and a move that does not fit is refused whole.

use crate::{
    content::{Content, SlotKind, WeaponClass},
    item::Item,
    refusal::Refusal,
    rng::{Rng, Stream},
    units::ItemUid,
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use strum::IntoEnumIterator;
use strum_macros::{EnumIter, IntoStaticStr};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, EnumIter, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Slot {
    Weapon,
    OffHand,
    Helm,
    Body,
    Gloves,
    Boots,
    Amulet,
    LeftRing,
    RightRing,
}

impl Slot {
    pub fn kind(self) -> SlotKind {
        match self {
            Self::Weapon => SlotKind::Weapon,
            Self::OffHand => SlotKind::OffHand,
            Self::Helm => SlotKind::Helm,
            Self::Body => SlotKind::Body,
            Self::Gloves => SlotKind::Gloves,
            Self::Boots => SlotKind::Boots,
            Self::Amulet => SlotKind::Amulet,
            Self::LeftRing | Self::RightRing => SlotKind::Ring,
        }
    }
}

/// An item with its identity.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Owned {
    pub uid: ItemUid,
    pub item: Item,
}

/// A draw that an item makes once.
#[derive(Clone, Copy)]
pub(crate) enum Fate {
    EchoOffer,
    Corruption,
}

impl Owned {
    /// It is seeded by what never changes about the item, so nothing done after loading a save can move the draw.
    pub(crate) fn fate(&self, draw: Fate) -> Rng {
        let quality = self.item.quality.map_or(0, f32::to_bits).to_le_bytes();
        let marks = [&[draw as u8][..], &quality, self.item.base.as_bytes()].concat();
        Rng::new(xxhash_rust::xxh3::xxh3_64_with_seed(&marks, self.uid.0), Stream::Item)
    }
}

/// An item with the vendor, who gives it back for what was paid.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sold {
    pub owned: Owned,
    pub price: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Whereabouts {
    Equipped(Slot),
    Bag,
    Stash,
    Overflow,
    BuyBack,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Belongings {
    pub gold: u64,
    pub worn: BTreeMap<Slot, Owned>,
    pub bag: Vec<Owned>,
    pub stash: Vec<Owned>,
    /// Never full. Items can only be taken out of it.
    pub overflow: Vec<Owned>,
    /// The latest sale comes first.
    #[serde(default)]
    pub buy_back: Vec<Sold>,
}

fn take_from(items: &mut Vec<Owned>, uid: ItemUid) -> Option<Owned> {
    items.iter().position(|owned| owned.uid == uid).map(|index| items.remove(index))
}

fn needs_both_hands(content: &Content, item: &Item) -> bool {
    let weapon = content.base(&item.base).and_then(|base| base.weapon.as_ref());
    weapon.is_some_and(|weapon| weapon.class != WeaponClass::OneHand)
}

impl Belongings {
    pub fn all(&self) -> impl Iterator<Item = (Whereabouts, &Owned)> {
        let lists =
            [(Whereabouts::Bag, &self.bag), (Whereabouts::Stash, &self.stash), (Whereabouts::Overflow, &self.overflow)];
        let loose = lists.into_iter().flat_map(|(place, items)| items.iter().map(move |owned| (place, owned)));
        let sold = self.buy_back.iter().map(|sold| (Whereabouts::BuyBack, &sold.owned));
        self.worn.iter().map(|(&slot, owned)| (Whereabouts::Equipped(slot), owned)).chain(loose).chain(sold)
    }

    /// The worn items that do something. A change of content can leave one with no base, or in a slot that it no
    /// longer fits, or beside a weapon that now needs both hands: it stays where it is, and waits.
    pub fn acting<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = (Slot, &'a Owned)> {
        self.worn.iter().map(|(&slot, owned)| (slot, owned)).filter(move |&(slot, owned)| {
            let fits = content.base(&owned.item.base).is_some_and(|base| base.slot == Some(slot.kind()));
            fits && !(slot == Slot::OffHand && self.hands_are_full(content))
        })
    }

    fn hands_are_full(&self, content: &Content) -> bool {
        self.worn.get(&Slot::Weapon).is_some_and(|worn| needs_both_hands(content, &worn.item))
    }

    pub fn find(&self, uid: ItemUid) -> Option<(Whereabouts, &Owned)> {
        self.all().find(|(_, owned)| owned.uid == uid)
    }

    pub fn bag_is_full(&self, content: &Content) -> bool {
        self.bag.len() >= content.balance().bag_size
    }

    /// The slot that an item would go to: the first empty one that takes it, else the first that does.
    pub fn slot_for(&self, content: &Content, item: &Item) -> Option<Slot> {
        self.slots_for(content, item).min_by_key(|slot| self.worn.contains_key(slot))
    }

    pub fn slots_for(&self, content: &Content, item: &Item) -> impl Iterator<Item = Slot> + use<> {
        let kind = content.base(&item.base).and_then(|base| base.slot);
        Slot::iter().filter(move |slot| Some(slot.kind()) == kind)
    }

    /// The slots that would be emptied to wear an item in this one.
    pub fn displaced_by(&self, content: &Content, item: &Item, slot: Slot) -> Vec<Slot> {
        let other_hand = match slot {
            Slot::Weapon if needs_both_hands(content, item) => Some(Slot::OffHand),
            Slot::OffHand if self.hands_are_full(content) => Some(Slot::Weapon),
            _ => None,
        };
        [slot].into_iter().chain(other_hand).filter(|slot| self.worn.contains_key(slot)).collect()
    }

    /// For a copy that asks "what if?": wears a copy of the item, and forgets whatever that displaces.
    pub(crate) fn try_on(&mut self, content: &Content, item: &Item, slot: Slot) {
        let displaced = self.displaced_by(content, item, slot);
        self.worn.retain(|slot, _| !displaced.contains(slot));
        self.worn.insert(slot, Owned { uid: ItemUid(0), item: item.clone() });
    }

    pub(crate) fn all_mut(&mut self) -> impl Iterator<Item = &mut Owned> {
        let sold = self.buy_back.iter_mut().map(|sold| &mut sold.owned);
        self.worn.values_mut().chain(&mut self.bag).chain(&mut self.stash).chain(&mut self.overflow).chain(sold)
    }

    /// An item that is worn or in the bag.
    pub(crate) fn carried(&self, uid: ItemUid) -> Result<&Owned, Refusal> {
        self.worn.values().chain(&self.bag).find(|owned| owned.uid == uid).ok_or(Refusal::NoSuchItem)
    }

    pub(crate) fn carried_mut(&mut self, uid: ItemUid) -> Result<&mut Item, Refusal> {
        let found = self.worn.values_mut().chain(&mut self.bag).find(|owned| owned.uid == uid);
        found.map(|owned| &mut owned.item).ok_or(Refusal::NoSuchItem)
    }

    pub(crate) fn pay(&mut self, price: u64) -> Result<(), Refusal> {
        self.gold = self.gold.checked_sub(price).ok_or(Refusal::TooLittleGold)?;
        Ok(())
    }

    pub(crate) fn room_in_bag(&self, content: &Content) -> Result<(), Refusal> {
        if self.bag_is_full(content) { Err(Refusal::BagFull) } else { Ok(()) }
    }

    pub(crate) fn equip(&mut self, content: &Content, uid: ItemUid, slot: Option<Slot>) -> Result<(), Refusal> {
        let index = self.bag.iter().position(|owned| owned.uid == uid).ok_or(Refusal::NoSuchItem)?;
        let item = &self.bag[index].item;
        if item.is_inert(content) {
            return Err(Refusal::Forgotten);
        }
        let usual = self.slot_for(content, item).ok_or(Refusal::DoesNotFit)?;
        let slot = Some(slot.unwrap_or(usual)).filter(|slot| slot.kind() == usual.kind()).ok_or(Refusal::DoesNotFit)?;
        let displaced = self.displaced_by(content, item, slot);
        if displaced.len() > 1 {
            self.room_in_bag(content)?;
        }
        let taken_off: Vec<_> = displaced.iter().filter_map(|slot| self.worn.remove(slot)).collect();
        self.worn.extend(self.bag.splice(index..=index, taken_off).map(|owned| (slot, owned)));
        Ok(())
    }

    pub(crate) fn unequip(&mut self, content: &Content, uid: ItemUid) -> Result<(), Refusal> {
        let Some((Whereabouts::Equipped(slot), _)) = self.find(uid) else { return Err(Refusal::NoSuchItem) };
        self.room_in_bag(content)?;
        self.bag.extend(self.worn.remove(&slot));
        Ok(())
    }

    pub(crate) fn store(&mut self, content: &Content, uid: ItemUid) -> Result<(), Refusal> {
        if self.stash.len() >= content.balance().stash_size {
            return Err(Refusal::StashFull);
        }
        let owned = self.take_from_bag(uid)?;
        self.stash.push(owned);
        Ok(())
    }

    pub(crate) fn retrieve(&mut self, content: &Content, uid: ItemUid) -> Result<(), Refusal> {
        self.room_in_bag(content)?;
        let owned = take_from(&mut self.stash, uid).or_else(|| take_from(&mut self.overflow, uid));
        self.bag.push(owned.ok_or(Refusal::NoSuchItem)?);
        Ok(())
    }

    pub(crate) fn take_from_bag(&mut self, uid: ItemUid) -> Result<Owned, Refusal> {
        take_from(&mut self.bag, uid).ok_or(Refusal::NoSuchItem)
    }
}
