//! Players coming and going, and what is saved for them. Here is why a Remnant is lost only by choice.

use super::{MOST_PLAYERS, World};
use crate::{
    actor::Hero,
    character::{Character, Streams},
    event::Event,
    level::{Claim, Container},
    math::Pose,
    refusal::Refusal,
    save::Save,
    units::{LevelId, PlayerId},
};

impl World {
    pub(super) fn admit(&mut self, player: PlayerId, Save { mut character, streams }: Save, pose: Pose) {
        self.events.push(Event::PlayerJoined { player });
        self.events.extend(character.untold.drain(..).map(|item| Event::RemnantKept { player, item }));
        self.departed.remove(&player);
        let hero = Hero::new(&self.content, player, self.actor_ids.next(), (character, streams), self.home, pose);
        self.heroes.insert(player, hero);
    }

    fn room_for(&self, player: PlayerId) -> Result<(), Refusal> {
        match self.heroes.contains_key(&player) {
            true => Err(Refusal::AlreadyJoined),
            false if self.heroes.len() >= MOST_PLAYERS => Err(Refusal::PartyFull),
            false => Ok(()),
        }
    }

    pub(super) fn connect(&mut self, player: PlayerId, save: &Save) -> Result<(), Refusal> {
        self.room_for(player)?;
        self.admit(player, save.clone(), self.free_place(player, self.home, self.levels[&self.home].start()));
        Ok(())
    }

    /// For a character who comes without the rest of their save.
    pub(super) fn join(&mut self, player: PlayerId, character: &Character) -> Result<(), Refusal> {
        self.room_for(player)?;
        // Each player's items are numbered in a range of their own.
        let seed = self.streams.layout.clone().seed() ^ u64::from(player.0);
        let fresh = Streams { last_uid: u64::from(player.0) << 40, ..Streams::new(seed) };
        let mut streams = self.departed.get(&player).map_or(fresh, |hero| hero.streams.clone());
        let mut character = character.clone();
        let untold = std::mem::take(&mut character.untold);
        for owned in character.belongings.all_mut() {
            let old = std::mem::replace(&mut owned.uid, streams.next_uid());
            character.untold.extend(untold.contains(&old).then_some(owned.uid));
        }
        self.admit(player, Save { character, streams }, self.levels[&self.home].start());
        Ok(())
    }

    pub(super) fn disconnect(&mut self, player: PlayerId) -> Result<(), Refusal> {
        let save = self.save(player);
        let (mut hero, save) = self.heroes.remove(&player).zip(save).ok_or(Refusal::NoSuchPlayer)?;
        hero.character = save.character;
        // Dropping out while down is giving up, or it would be a way to get back up.
        if hero.is_down() {
            hero.die();
        }
        if !hero.body.is_alive() {
            self.level_mut(hero.level).left_by.push(player);
        }
        hero.land(self.home, self.levels[&self.home].start(), false);
        hero.circumstances = Default::default();
        self.departed.insert(player, hero);
        for level in self.levels.values_mut() {
            level.containers.retain(|container| container.owner != player);
            level.gold.retain(|pile| pile.owner != player);
            // Another character may take this player's place.
            level.cleared_for.retain(|&other| other != player);
            level.opened_by.take_if(|by| *by == player);
        }
        self.requests.retain(|&(traveller, _)| traveller != player);
        self.ways_back.remove(&player);
        self.travel_on_without(player);
        self.events.push(Event::PlayerLeft { player });
        Ok(())
    }

    /// The player as they would resume if the game stopped now: Remnants of theirs on the ground are in the overflow.
    pub fn save(&self, player: PlayerId) -> Option<Save> {
        Some(self.save_extras(player)?.with(self.character(player)?.clone()))
    }

    /// Clears a level of what lies there for a player who will not see it again. A reward is lost only if they
    /// `walked_out` on it with room in their bag.
    pub(super) fn settle_loot(&mut self, level: LevelId, player: PlayerId, walked_out: bool) {
        let Some((level, hero)) = self.levels.get_mut(&level).zip(self.heroes.get_mut(&player)) else { return };
        level.gold.retain(|pile| pile.owner != player);
        let own = level.containers.extract_if(.., |container| container.owner == player);
        for Container { holds, claim, .. } in own.filter(|container| container.claim != Claim::Ordinary) {
            let belongings = &mut hero.character.belongings;
            if claim == Claim::Reward && walked_out && !belongings.bag_is_full(&self.content) {
                self.events.push(Event::RemnantForfeited { player });
            } else {
                self.events.push(Event::RemnantKept { player, item: holds.uid });
                belongings.overflow.push(holds);
            }
            hero.note_stash_changed();
        }
    }

    /// Removes each level that nobody is in, is leaving, or can come back to from a realm or the camp.
    pub(super) fn close_unused_levels(&mut self) {
        // The newest first, so that a realm has gone before its host is asked about.
        for level in self.levels.keys().copied().rev().collect::<Vec<_>>() {
            let is_needed = level == self.home
                || self.heroes().any(|hero| hero.level == level)
                || self.transitions.iter().any(|transition| transition.from == level)
                || self.ways_back.values().any(|way| way.dungeon == level)
                || self.levels().any(|realm| realm.host() == Some(level));
            if !is_needed {
                let players: Vec<_> = self.heroes.keys().copied().collect();
                players.into_iter().for_each(|player| self.settle_loot(level, player, false));
                self.levels.remove(&level);
            }
        }
    }
}
