//! All that one player knows of a game. The display and the bot read nothing else, and it can change nothing.

use crate::{
    belongings::Belongings,
    character::Character,
    content::Content,
    event::{AttributedEvent, Event},
    level::LevelSpec,
    snapshot::{HeroSnapshot, LevelInstance, LevelSnapshot, Snapshot},
    units::{LevelId, PlayerId},
};
use std::{collections::BTreeMap, sync::Arc};

/// [`World::client`](crate::world::World::client) makes one, and
/// [`World::update_client`](crate::world::World::update_client) brings it up to date.
#[derive(Clone, Debug)]
pub struct Client {
    pub(crate) content: Arc<Content>,
    pub(crate) snapshot: Snapshot,
    pub(crate) character: Arc<Character>,
    /// One for each of the snapshot's instances.
    pub(crate) specs: BTreeMap<LevelId, Arc<LevelSpec>>,
}

impl Client {
    pub fn me(&self) -> PlayerId {
        self.snapshot.hero.player
    }

    pub fn content(&self) -> &Arc<Content> {
        &self.content
    }

    pub fn snapshot(&self) -> &Snapshot {
        &self.snapshot
    }

    pub fn hero(&self) -> &HeroSnapshot {
        &self.snapshot.hero
    }

    /// The one that the hero is in.
    pub fn level(&self) -> &LevelSnapshot {
        &self.snapshot.level
    }

    /// Of the hero's level.
    pub fn spec(&self) -> &LevelSpec {
        &self.specs[&self.snapshot.level.id]
    }

    /// Of any level that is to be kept loaded.
    pub fn spec_of(&self, level: LevelId) -> Option<&LevelSpec> {
        self.specs.get(&level).map(|spec| &**spec)
    }

    pub fn instance(&self, level: LevelId) -> Option<&LevelInstance> {
        self.snapshot.instances.iter().find(|instance| instance.id == level)
    }

    pub fn character(&self) -> &Character {
        &self.character
    }

    pub fn belongings(&self) -> &Belongings {
        &self.character.belongings
    }

    pub fn is_travelling(&self) -> bool {
        self.snapshot.transition.is_some()
    }

    pub fn events(&self) -> impl Iterator<Item = &Event> {
        self.snapshot.events.iter().map(|attributed| &attributed.event)
    }

    pub fn saw(&self, event: &Event) -> bool {
        self.events().any(|seen| seen == event)
    }

    /// The game as one drawn frame shows it: `through` of the way from the snapshot before to this one, with the
    /// events of however many ticks have run since the last frame.
    pub fn frame(&self, earlier: &Snapshot, through: f32, events: Vec<AttributedEvent>) -> Self {
        let mut frame = self.clone();
        frame.snapshot.blend_from(earlier, through);
        frame.snapshot.events = events;
        frame
    }
}
