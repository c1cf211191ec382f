//! Carries out a player's choices of attribute points.

use super::World;
use crate::{content::Attribute, event::Event, refusal::Refusal, units::PlayerId};

impl World {
    pub(super) fn spend_point(&mut self, player: PlayerId, attribute: Attribute) -> Result<(), Refusal> {
        let hero = self.heroes.get_mut(&player).ok_or(Refusal::NoSuchPlayer)?;
        if hero.character.growth.unspent(self.content.growth(), hero.character.level) == 0 {
            return Err(Refusal::NoPoints);
        }
        hero.character.growth.spend(attribute);
        hero.belongings_revision += 1;
        self.events.push(Event::PointSpent { player, attribute });
        Ok(())
    }

    pub(super) fn reset_points(&mut self, player: PlayerId) -> Result<(), Refusal> {
        let hero = self.heroes.get_mut(&player).ok_or(Refusal::NoSuchPlayer)?;
        if hero.level != self.home {
            return Err(Refusal::NotInCamp);
        }
        hero.character.growth.reset_points();
        hero.belongings_revision += 1;
        self.events.push(Event::PointsReset { player });
        Ok(())
    }
}
