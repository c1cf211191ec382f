//! Dressing a character as a build plans, at whatever level they are.

use super::Save;
use crate::{
    character::SKILL_SLOTS,
    content::{Build, Content, RollError},
    item,
};

impl Save {
    pub(super) fn follow(&mut self, content: &Content, build: &Build) -> Result<(), RollError> {
        let (level, character) = (self.character.level, &mut self.character);
        let gear = build.gear.iter().map(|base| (base, None));
        for (base, planned) in gear.chain(build.remnants.iter().map(|it| (&it.base, Some(it)))) {
            let seed = self.streams.loot.seed();
            let rolled = match planned {
                Some(planned) => item::roll_planned(content, planned, level, seed)?,
                None => item::roll(content, base, level, seed)?,
            };
            // A second ring of the plan must not take the first one's place.
            let slots = character.belongings.slots_for(content, &rolled);
            let slot = slots.min_by_key(|slot| character.belongings.worn.get(slot).map(|worn| worn.uid));
            let owned = self.streams.own(rolled);
            let uid = owned.uid;
            character.belongings.bag.push(owned);
            character.belongings.equip(content, uid, slot).ok();
        }
        character.growth.reset_points();
        (0..character.growth.unspent(content.growth(), level)).for_each(|_| character.growth.spend(build.attribute));
        // What the level does not yet allow is refused, and left out.
        for (slot, skill) in (0..SKILL_SLOTS).zip(&build.skills) {
            character.slot_skill(content, slot, skill).ok();
        }
        build.memories.iter().for_each(|memory| _ = character.choose_memory(content, memory, true));
        Ok(())
    }
}
