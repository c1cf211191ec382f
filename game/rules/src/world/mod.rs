//! The whole state of a game, and the one function that advances it.

mod cheats;
mod commands;
mod dealing;
mod delving;
mod growing;
mod landing;
mod players;
mod portraits;
mod travel;
mod viewing;

use crate::{
    actor::Hero,
    belongings::Belongings,
    combat::Arena,
    command::Input,
    content::{Content, ContentFiles, Problem},
    event::{Event, Refusal},
    level::LevelSpec,
    realm::{ActorIds, Level},
    save::{Character, Save, Streams},
    units::{ItemLevel, LevelId, PlayerId},
};
use serde::Serialize;
use std::{collections::BTreeMap, sync::Arc};
use travel::{Route, Transition};

/// The player whose save a world starts from.
pub const FIRST_PLAYER: PlayerId = PlayerId(0);

/// What a world starts from.
#[derive(Clone, Debug, PartialEq, Serialize, serde::Deserialize)]
pub struct Opening {
    pub save: Save,
    /// The camp, or the level being playtested.
    pub home: LevelSpec,
    pub level: ItemLevel,
}

#[derive(Serialize)]
pub struct World {
    #[serde(skip)]
    content: Arc<Content>,
    tick: u64,
    heroes: BTreeMap<PlayerId, Hero>,
    /// Those who have left, as they should be saved.
    departed: BTreeMap<PlayerId, Character>,
    levels: BTreeMap<LevelId, Level>,
    home: LevelId,
    last_level: LevelId,
    transition: Option<Transition>,
    streams: Streams,
    actor_ids: ActorIds,
    unknown_desires: Vec<String>,
    /// Travel asked for in this tick, which waits until deaths have been resolved.
    #[serde(skip)]
    requests: Vec<(PlayerId, Route)>,
    #[serde(skip)]
    events: Vec<Event>,
}

impl World {
    /// Fails only if the home level has nowhere to land.
    pub fn open(content: Arc<Content>, opening: Opening) -> Result<Self, Problem> {
        if let Some(problem) = opening.home.landing_problem() {
            return Err(problem);
        }
        let home = LevelId(1);
        let mut world = Self {
            content,
            tick: 0,
            heroes: BTreeMap::new(),
            departed: BTreeMap::new(),
            levels: BTreeMap::from([(home, Level::open(home, Arc::new(opening.home), opening.level, None))]),
            home,
            last_level: home,
            transition: None,
            streams: opening.save.streams,
            actor_ids: ActorIds::default(),
            unknown_desires: Vec::new(),
            requests: Vec::new(),
            events: Vec::new(),
        };
        world.admit(FIRST_PLAYER, opening.save.character);
        world.place_packs();
        Ok(world)
    }

    /// Advances the game by a sixtieth of a second. This is the order of everything.
    pub fn tick(&mut self, inputs: &[Input]) -> Vec<Event> {
        inputs.iter().for_each(|input| self.take(input));
        if self.transition.is_some() {
            self.advance_transition();
        } else {
            // A level with no player in it is paused.
            let occupied: Vec<_> = self.levels.keys().copied().filter(|&level| self.is_occupied(level)).collect();
            for level in occupied {
                let tick = self.tick;
                let (mut arena, ids) = self.arena(level);
                arena.heroes_act();
                arena.arrows_fly();
                arena.enemies_act(tick);
                arena.dangers_act();
                arena.ailments_act();
                arena.resolve_kills();
                arena.hold_acts();
                arena.hazards_act();
                arena.spawners_act(ids);
                arena.resolve_deaths();
            }
            self.note_progress();
            self.send_home_the_dead_and_the_finished();
            self.answer_travel_requests();
        }
        self.place_packs();
        self.keep_ledgers();
        self.tick += 1;
        std::mem::take(&mut self.events)
    }

    /// In the tick that a level opens, so that its packs are there when the fade lifts.
    fn place_packs(&mut self) {
        while let Some(level) = self.levels.values().find(|level| !level.packs_placed).map(|level| level.id) {
            let (mut arena, ids) = self.arena(level);
            arena.place_packs(ids);
        }
    }

    fn take(&mut self, input: &Input) {
        if let Some(player) = input.bad_number_from() {
            return self.events.push(Event::Refused { player, why: Refusal::BadNumber });
        }
        let (player, outcome) = match input {
            Input::Command(player, command) => (*player, self.command(*player, command)),
            Input::Cheat(player, cheat) => (*player, self.cheat(*player, cheat)),
            Input::Join(player, character) => (*player, self.join(*player, character)),
            Input::Disconnect(player) => (*player, self.disconnect(*player)),
            Input::LevelLoaded(spec) => return self.answer_load(&spec.scene, Ok(std::slice::from_ref(spec))),
            Input::RoomsLoaded { folder, rooms } => return self.answer_load(folder, Ok(rooms)),
            Input::LevelFailed { scene, cause } => return self.answer_load(scene, Err(cause)),
            Input::ReloadContent(files) => return self.reload(files),
        };
        if let Err(why) = outcome {
            self.events.push(Event::Refused { player, why });
        }
    }

    fn reload(&mut self, files: &ContentFiles) {
        let content = match Content::load(files) {
            Ok(content) => content,
            Err(problems) => {
                return self
                    .events
                    .push(Event::ContentKept { problems: problems.iter().map(Problem::to_string).collect() });
            }
        };
        let old = std::mem::replace(&mut self.content, Arc::new(content));
        for level in self.levels.values_mut() {
            level.enemies.retain_mut(|enemy| {
                let same = self.content.enemies().iter().position(|kind| kind.id == old.enemies()[enemy.kind].id);
                same.map(|kind| enemy.kind = kind).is_some()
            });
        }
        self.heroes.values_mut().for_each(|hero| hero.refit(&self.content, None));
        self.events.push(Event::ContentReloaded);
    }

    fn is_occupied(&self, level: LevelId) -> bool {
        self.heroes.values().any(|hero| hero.level == level)
    }

    fn hero(&mut self, player: PlayerId) -> Result<&mut Hero, Refusal> {
        self.heroes.get_mut(&player).ok_or(Refusal::NoSuchPlayer)
    }

    fn level_mut(&mut self, level: LevelId) -> &mut Level {
        self.levels.get_mut(&level).expect("a level outlasts everything that names it")
    }

    fn arena(&mut self, level: LevelId) -> (Arena<'_>, &mut ActorIds) {
        let arena = Arena {
            content: &self.content,
            is_camp: level == self.home,
            heroes: self.heroes.values_mut().filter(|hero| hero.level == level).collect(),
            level: self.levels.get_mut(&level).expect("a level outlasts everything that names it"),
            streams: &mut self.streams,
            events: &mut self.events,
            unknown_desires: &mut self.unknown_desires,
        };
        (arena, &mut self.actor_ids)
    }

    pub fn content(&self) -> &Arc<Content> {
        &self.content
    }

    pub fn ticks(&self) -> u64 {
        self.tick
    }

    pub fn spec(&self, level: LevelId) -> Option<&LevelSpec> {
        self.levels.get(&level).map(|level| &*level.spec)
    }

    pub fn character(&self, player: PlayerId) -> Option<&Character> {
        self.heroes.get(&player).map(|hero| &hero.character).or(self.departed.get(&player))
    }

    pub fn belongings(&self, player: PlayerId) -> Option<&Belongings> {
        self.character(player).map(|character| &character.belongings)
    }

    /// A digest of everything that can change. Two worlds with one hash will go on alike.
    pub fn state_hash(&self) -> u64 {
        xxhash_rust::xxh3::xxh3_64(&serde_json::to_vec(self).expect("the state holds only maps with plain keys"))
    }
}
