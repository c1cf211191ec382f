//! All that one player knows of a game. The display and the bot read nothing else, and it can change nothing.

use crate::{
    belongings::Belongings,
    character::Character,
    content::Content,
    event::{AttributedEvent, Event},
    item::Item,
    level::{Blueprint, Ground, LevelSpec, Logic},
    snapshot::{HeroSnapshot, LevelInstance, LevelSnapshot, Snapshot},
    units::{ItemUid, LevelId, PlayerId},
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
    pub(crate) specs: BTreeMap<LevelId, Arc<Blueprint>>,
    pub(crate) ground: Arc<Ground>,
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

    pub fn into_snapshot(self) -> Snapshot {
        self.snapshot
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
        self.specs.get(&level).map(|it| &it.spec)
    }

    /// Of the hero's level.
    pub fn logic(&self) -> &Logic {
        &self.specs[&self.snapshot.level.id].logic
    }

    pub fn logic_of(&self, level: LevelId) -> Option<&Logic> {
        self.specs.get(&level).map(|it| &it.logic)
    }

    /// Of the hero's level, without what its shut gates take.
    pub fn ground(&self) -> &Ground {
        &self.ground
    }

    pub fn instance(&self, level: LevelId) -> Option<&LevelInstance> {
        self.snapshot.instances.iter().find(|instance| instance.id == level)
    }

    pub fn character(&self) -> &Character {
        &self.character
    }

    /// The same, to keep.
    pub fn shared_character(&self) -> Arc<Character> {
        self.character.clone()
    }

    pub fn is_solo(&self) -> bool {
        self.snapshot.allies.is_empty()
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

    /// Seals an item again, in this copy only, for a display that has not shown its awakening yet. `awake` is the item
    /// as it woke, and `earlier` its owner before then. Whatever is drawn from the copy cannot name what was sealed.
    pub fn hide_awakening(&mut self, uid: ItemUid, awake: &Item, earlier: &Character) {
        let was = earlier.belongings.find(uid).and_then(|(_, owned)| owned.item.remnant());
        let Some(mut sealed) = was.filter(|it| !it.is_awakened()).cloned() else { return };
        let wanted = sealed.desire().map_or(0, |desire| desire.target.saturating_sub(desire.progress));
        (0..wanted).for_each(|_| _ = sealed.feed());

        let (character, snapshot) = (Arc::make_mut(&mut self.character), &mut self.snapshot);
        character.ledger.codex = earlier.ledger.codex.clone();
        let held = character.belongings.all_mut().filter(|owned| owned.uid == uid).map(|owned| &mut owned.item);
        let lying = snapshot.level.containers.iter_mut().map(|container| &mut container.item);
        let dropped = lying.filter(|item| item.remnant() == awake.remnant()).map(Arc::make_mut);
        held.chain(dropped).filter_map(Item::remnant_mut).for_each(|state| *state = sealed.clone());
        let own = snapshot.level.heroes.iter_mut().filter(|hero| hero.player == snapshot.hero.player);
        own.flat_map(|hero| hero.worn.values_mut()).filter(|worn| worn.uid == uid).for_each(|worn| worn.rank = None);
        snapshot.hero.charges.retain(|charge| charge.item != uid);
        let is_secret = |id: &String| awake.all_mods().skip(awake.mods.len()).any(|rolled| rolled.id == *id);
        snapshot.events.retain(|it| !matches!(&it.event, Event::AbilityFired { modifier, .. } if is_secret(modifier)));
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
