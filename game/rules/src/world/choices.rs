//! Carries out a player's choices of attribute points, skills, Memories and difficulty.

use super::World;
use crate::{content::Attribute, event::Event, refusal::Refusal, units::PlayerId};

impl World {
    pub(super) fn spend_points(&mut self, player: PlayerId, attribute: Attribute, most: u32) -> Result<(), Refusal> {
        let hero = self.heroes.get_mut(&player).ok_or(Refusal::NoSuchPlayer)?;
        let points = hero.character.growth.unspent(self.content.growth(), hero.character.level).min(most);
        if points == 0 {
            return Err(Refusal::NoPoints);
        }
        (0..points).for_each(|_| hero.character.growth.spend(attribute));
        hero.refit(&self.content, None);
        self.events.push(Event::PointSpent { player, attribute });
        Ok(())
    }

    pub(super) fn reset_points(&mut self, player: PlayerId) -> Result<(), Refusal> {
        let hero = self.heroes.get_mut(&player).ok_or(Refusal::NoSuchPlayer)?;
        if hero.level != self.home {
            return Err(Refusal::NotInCamp);
        }
        hero.character.growth.reset_points();
        hero.refit(&self.content, None);
        self.events.push(Event::PointsReset { player });
        Ok(())
    }

    pub(super) fn slot_skill(&mut self, player: PlayerId, slot: usize, skill: &str) -> Result<(), Refusal> {
        let hero = self.heroes.get_mut(&player).ok_or(Refusal::NoSuchPlayer)?;
        if hero.level != self.home {
            return Err(Refusal::ChosenAnewInCamp);
        }
        hero.character.slot_skill(&self.content, slot, skill)?;
        hero.refit(&self.content, None);
        self.events.push(Event::PowerChosen { player });
        Ok(())
    }

    pub(super) fn choose_difficulty(&mut self, player: PlayerId, id: &str) -> Result<(), Refusal> {
        let hero = self.heroes.get_mut(&player).ok_or(Refusal::NoSuchPlayer)?;
        if hero.level != self.home || self.levels[&self.home].encounter.is_running() {
            return Err(Refusal::NotInCamp);
        }
        let chosen = self.content.difficulties().into_iter().find(|it| it.id == id).ok_or(Refusal::NoSuchDifficulty)?;
        hero.character.ledger.exploits.difficulty = chosen.acts().then(|| id.into());
        hero.refit(&self.content, None);
        self.events.push(Event::PowerChosen { player });
        Ok(())
    }

    pub(super) fn choose_memory(&mut self, player: PlayerId, memory: &str) -> Result<(), Refusal> {
        let hero = self.heroes.get_mut(&player).ok_or(Refusal::NoSuchPlayer)?;
        hero.character.choose_memory(&self.content, memory, hero.level == self.home)?;
        hero.refit(&self.content, None);
        self.events.push(Event::PowerChosen { player });
        Ok(())
    }
}
