//! What each player is told: their level, their character, the others' looks, and the events that they could see.

use super::World;
use crate::{
    actor::Hero,
    client::Client,
    event::{AttributedEvent, Audience},
    level::{Blueprint, Level},
    snapshot::{LevelInstance, Snapshot},
    units::{LevelId, PlayerId},
};
use std::{collections::BTreeMap, sync::Arc};

impl World {
    /// `None` for a player who has never been in the game. One who has left looks on from the camp.
    pub fn client(&self, player: PlayerId) -> Option<Client> {
        let hero = self.present_or_departed(player)?;
        let (snapshot, character) = (self.snapshot(hero), Arc::new(hero.character.clone()));
        let ground = self.levels[&hero.level].ground.clone();
        Some(Client { content: self.content.clone(), specs: self.specs(&snapshot), ground, snapshot, character })
    }

    /// Gives the snapshot that it had before.
    ///
    /// # Panics
    /// If the client is of a player that this world has never had.
    pub fn update_client(&self, client: &mut Client) -> Snapshot {
        let hero = self.present_or_departed(client.me()).expect("a world remembers every player");
        let is_revised = client.snapshot.hero.belongings_revision != hero.belongings_revision;
        if is_revised || !client.character.is_alike_but_for_the_stash(&hero.character) {
            client.character = Arc::new(hero.character.clone());
        }
        let snapshot = self.snapshot(hero);
        (client.content, client.specs) = (self.content.clone(), self.specs(&snapshot));
        client.ground = self.levels[&hero.level].ground.clone();
        std::mem::replace(&mut client.snapshot, snapshot)
    }

    fn specs(&self, snapshot: &Snapshot) -> BTreeMap<LevelId, Arc<Blueprint>> {
        snapshot.instances.iter().map(|instance| (instance.id, self.levels[&instance.id].spec.clone())).collect()
    }

    fn snapshot(&self, hero: &Hero) -> Snapshot {
        let (me, level) = (hero.player, &self.levels[&hero.level]);
        let being_left = self.transition_of(me).map(|transition| transition.from);
        let loaded = [Some(level.id), level.host(), being_left, Some(self.home)];
        Snapshot {
            tick: self.tick,
            hero: self.hero_snapshot(hero),
            level: self.level_snapshot(level, |owner| owner == me),
            allies: self.heroes().filter(|other| other.player != me).map(|other| self.ally(other)).collect(),
            instances: self.levels().filter(|it| loaded.contains(&Some(it.id))).map(|it| self.instance(it)).collect(),
            transition: self.transition_snapshot(me),
            call: self.call_snapshot(hero),
            way_back: self.way_back_snapshot(me),
            events: self.seen_by(me).cloned().collect(),
        }
    }

    /// What a player saw happen in the last tick.
    pub fn seen_by(&self, player: PlayerId) -> impl Iterator<Item = &AttributedEvent> {
        let hero = self.present_or_departed(player);
        self.last_events.iter().filter(move |event| hero.is_some_and(|hero| self.sees(hero, event)))
    }

    fn sees(&self, hero: &Hero, AttributedEvent { by, event, .. }: &AttributedEvent) -> bool {
        match event.address().1 {
            Audience::Everyone => true,
            Audience::Level(level) => level == hero.level,
            Audience::Bystanders => by.and_then(|by| self.heroes.get(&by)).is_some_and(|it| it.level == hero.level),
            Audience::Private => *by == Some(hero.player),
        }
    }

    fn instance(&self, level: &Level) -> LevelInstance {
        let named = level.entrance.as_ref().and_then(|entrance| entrance.lighting_rig.as_ref());
        LevelInstance {
            id: level.id,
            offset: level.offset,
            host: level.host(),
            lighting_rig: named.or_else(|| self.content.lighting_rig_at(level.destination.as_ref()?)).cloned(),
            is_camp: level.entrance.is_none() && level.destination.is_none(),
        }
    }
}
