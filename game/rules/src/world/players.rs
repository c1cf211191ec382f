//! Players coming and going, and what is saved for them. Here is why a Remnant is lost only by choice.

use super::World;
use crate::{
    actor::Hero,
    event::{Event, Refusal},
    realm::{Claim, Hold},
    save::{Character, Save},
    units::{LevelId, PlayerId},
};

impl World {
    pub(super) fn admit(&mut self, player: PlayerId, mut character: Character) {
        self.events.push(Event::PlayerJoined { player });
        self.events.extend(character.untold.drain(..).map(|item| Event::RemnantKept { player, item }));
        let start = self.levels[&self.home].start();
        self.departed.remove(&player);
        self.heroes
            .insert(player, Hero::new(&self.content, player, self.actor_ids.next(), character, self.home, start));
    }

    pub(super) fn join(&mut self, player: PlayerId, character: &Character) -> Result<(), Refusal> {
        if self.heroes.contains_key(&player) {
            return Err(Refusal::AlreadyJoined);
        }
        if self.transition.is_some() {
            return Err(Refusal::InTransition);
        }
        // Their uids were given out by another world, and could clash with this one's.
        let mut character = character.clone();
        let untold = std::mem::take(&mut character.untold);
        for owned in character.belongings.all_mut() {
            let old = std::mem::replace(&mut owned.uid, self.streams.next_uid());
            character.untold.extend(untold.contains(&old).then_some(owned.uid));
        }
        self.admit(player, character);
        Ok(())
    }

    pub(super) fn disconnect(&mut self, player: PlayerId) -> Result<(), Refusal> {
        let character =
            self.save(player).filter(|_| self.heroes.contains_key(&player)).ok_or(Refusal::NoSuchPlayer)?.character;
        self.heroes.remove(&player);
        self.departed.insert(player, character);
        for level in self.levels.values_mut() {
            level.containers.retain(|container| container.claim.player() != Some(player));
        }
        self.requests.retain(|&(traveller, _)| traveller != player);
        self.travel_on_without(player);
        self.events.push(Event::PlayerLeft { player });
        Ok(())
    }

    /// The player as they would resume if the game stopped now: Remnants of theirs on the ground are in the overflow.
    pub fn save(&self, player: PlayerId) -> Option<Save> {
        let mut character = self.character(player)?.clone();
        let on_the_ground = self.levels.values().flat_map(|level| &level.containers);
        for container in on_the_ground.filter(|container| container.claim.player() == Some(player)) {
            character.belongings.overflow.push(container.holds.clone());
            character.untold.push(container.holds.uid);
        }
        Some(Save { character, streams: self.streams.clone() })
    }

    /// Removes a level with all that is in it. A reward goes with it only if its winner `walked_out` with room for it.
    pub(super) fn close_level(&mut self, level: LevelId, walked_out: Option<PlayerId>) {
        let Some(level) = self.levels.remove(&level) else { return };
        // Whoever set off on the very tick of the win has seen neither the reward nor the countdown.
        let closing = level.spec.hold.as_ref().map(|hold| hold.closing);
        let walked_out = walked_out.filter(|_| matches!(level.hold, Hold::Closing { left } if Some(left) < closing));
        for container in level.containers {
            let Some(hero) = container.claim.player().and_then(|player| self.heroes.get_mut(&player)) else { continue };
            let (player, belongings) = (hero.player, &mut hero.character.belongings);
            if container.claim == Claim::Reward(player)
                && walked_out == Some(player)
                && !belongings.bag_is_full(&self.content)
            {
                self.events.push(Event::RemnantForfeited { player });
            } else {
                self.events.push(Event::RemnantKept { player, item: container.holds.uid });
                belongings.overflow.push(container.holds);
            }
            hero.belongings_revision += 1;
        }
    }
}
