//! The skills on a character's bar, and their Memories.

use super::Character;
use crate::{
    belongings::Slot,
    content::{Content, Power, PowerKind, WeaponClass},
    refusal::Refusal,
    units::ItemLevel,
};

pub const SKILL_SLOTS: usize = 4;
/// Slots that fill themselves give at most this many to Rites, so that the class keeps its own tools.
const RITES_UNASKED: usize = 2;

impl Character {
    /// Bare hands fight as a one-handed weapon does.
    pub fn weapon_class(&self, content: &Content) -> WeaponClass {
        let held = self.belongings.acting(content).find(|&(slot, _)| slot == Slot::Weapon);
        let weapon = held.and_then(|(_, worn)| content.base(&worn.item.base)?.weapon.as_ref());
        weapon.map_or(WeaponClass::OneHand, |weapon| weapon.class)
    }

    /// Those of the awakened Remnants that they wear.
    pub fn rites<'a>(&self, content: &'a Content) -> Vec<&'a Power> {
        let awake =
            self.belongings.acting(content).filter(|(_, it)| it.item.remnant().is_some_and(|it| it.is_awakened()));
        let mut rites: Vec<_> = awake.filter_map(|(_, worn)| content.rite_of(&worn.item.base)).collect();
        rites.dedup_by_key(|rite| &rite.id);
        rites
    }

    fn learned<'a>(&self, content: &'a Content) -> Vec<&'a Power> {
        let skills = content.skills_of(self.weapon_class(content)).into_iter();
        skills.filter(|&(level, _)| level <= self.level).map(|(_, skill)| skill).collect()
    }

    /// A slot that the player has not filled fills itself: with Rites from the right, and skills from the left.
    pub fn skill_bar<'a>(&self, content: &'a Content) -> [Option<&'a Power>; SKILL_SLOTS] {
        let (mut learned, mut rites) = (self.learned(content), self.rites(content));
        let chosen = self.growth.slots.get(&self.weapon_class(content)).cloned().unwrap_or_default();
        let mut bar = chosen.map(|id| {
            let take =
                |from: &mut Vec<&'a Power>| Some(from.remove(from.iter().position(|it| Some(&it.id) == id.as_ref())?));
            take(&mut learned).or_else(|| take(&mut rites))
        });
        let mut rites = rites.into_iter();
        for slot in bar.iter_mut().skip(1).rev().filter(|slot| slot.is_none()).take(RITES_UNASKED) {
            *slot = rites.next();
        }
        let mut rest = learned.into_iter().chain(rites);
        bar.iter_mut().filter(|slot| slot.is_none()).for_each(|slot| *slot = rest.next());
        bar
    }

    /// Each class of weapon has a bar of its own. A skill that is in another slot changes places.
    pub(crate) fn slot_skill(&mut self, content: &Content, slot: usize, id: &str) -> Result<(), Refusal> {
        let mut known = self.learned(content).into_iter().chain(self.rites(content));
        if slot >= SKILL_SLOTS || !known.any(|skill| skill.id == id) {
            return Err(Refusal::SkillNotKnown);
        }
        let mut bar = self.skill_bar(content).map(|skill| skill.map(|it| it.id.clone()));
        match bar.iter().position(|it| it.as_deref() == Some(id)) {
            Some(old) => bar.swap(old, slot),
            None => bar[slot] = Some(id.into()),
        }
        self.growth.slots.insert(self.weapon_class(content), bar);
        Ok(())
    }

    /// The one that they have taken of those that a level offers.
    pub fn memory_at<'a>(&self, content: &'a Content, level: ItemLevel) -> Option<&'a Power> {
        let memory = content.power(self.growth.memories.get(&level).filter(|_| level <= self.level)?)?;
        (memory.kind == PowerKind::Memory { level }).then_some(memory)
    }

    pub fn memories<'a>(&self, content: &'a Content) -> Vec<&'a Power> {
        self.growth.memories.keys().filter_map(|&level| self.memory_at(content, level)).collect()
    }

    /// The levels that they have reached, and taken no Memory of.
    pub fn memories_owed(&self, content: &Content) -> Vec<ItemLevel> {
        let reached = content.memories().into_keys().filter(|&level| level <= self.level);
        reached.filter(|&level| self.memory_at(content, level).is_none()).collect()
    }

    /// A first choice can be made anywhere.
    pub(crate) fn choose_memory(&mut self, content: &Content, id: &str, in_camp: bool) -> Result<(), Refusal> {
        match content.power(id).map(|memory| &memory.kind) {
            Some(&PowerKind::Memory { level }) if level <= self.level => {
                if !in_camp && self.memory_at(content, level).is_some() {
                    return Err(Refusal::ChosenAnewInCamp);
                }
                self.growth.memories.insert(level, id.into());
                Ok(())
            }
            _ => Err(Refusal::MemoryNotOffered),
        }
    }

    /// Those whose two Echoes are both active.
    pub fn resonances<'a>(&self, content: &'a Content) -> Vec<&'a Power> {
        let active: Vec<_> = self.belongings.acting(content).flat_map(|(_, it)| it.item.active_mods()).collect();
        let has = |id: &String| active.iter().any(|rolled| rolled.id == *id);
        let sounds = |it: &&Power| matches!(&it.kind, PowerKind::Resonance { echoes: (a, b) } if has(a) && has(b));
        content.powers().iter().filter(sounds).collect()
    }
}
