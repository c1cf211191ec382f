//! What the bot does with items: picks them up, wears them, and keeps room in its bag.

use super::{Plan, Scene};
use crate::{
    belongings::{Owned, Slot},
    command::{Command, Target},
    content::WeaponClass,
};

/// Bag places kept free for a Remnant and whatever equipping it displaces.
const SPARE_PLACES: usize = 3;

fn is_remnant(owned: &Owned) -> bool {
    owned.item.remnant().is_some()
}

impl Scene<'_> {
    fn has_room(&self, places: usize) -> bool {
        self.belongings.bag.len() + places <= self.content.balance().bag_size
    }

    /// Remnants first, wherever they lie; then ordinary loot within `range`.
    pub(super) fn gather(&self, range: f32) -> Option<Plan> {
        let containers = || self.level.containers.iter();
        let remnant = containers().find(|container| container.era.is_some()).filter(|_| self.has_room(1));
        let loot =
            containers().filter(|container| self.distance(container.at) <= range && self.has_room(SPARE_PLACES + 1));
        let container = remnant.or(self.nearest(loot, |container| container.at))?;
        Some(Plan::Use(Target::Container(container.id), container.at))
    }

    pub(super) fn tidy(&self) -> Option<Plan> {
        let (bag, wears_remnant) = (&self.belongings.bag, self.belongings.worn.values().any(is_remnant));
        let command = if !self.has_room(SPARE_PLACES) {
            let spare = bag.iter().find(|owned| !is_remnant(owned))?.uid;
            let stash_has_room = self.belongings.stash.len() < self.content.balance().stash_size;
            if stash_has_room { Command::Store(spare) } else { Command::Drop(spare) }
        } else if let Some(waiting) = self.belongings.overflow.first().filter(|_| self.has_room(SPARE_PLACES + 1)) {
            Command::Retrieve(waiting.uid)
        } else {
            let wanted = bag.iter().find(|owned| match self.belongings.slot_for(self.content, &owned.item) {
                Some(_) if is_remnant(owned) && !wears_remnant => true,
                Some(Slot::OffHand) if self.hero.weapon != WeaponClass::OneHand => false,
                Some(slot) => !self.belongings.worn.contains_key(&slot),
                None => false,
            });
            Command::Equip { item: wanted?.uid, slot: None }
        };
        Some(Plan::Do(command))
    }
}
