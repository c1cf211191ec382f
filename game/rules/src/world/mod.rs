//! The whole state of a game, and the one function that advances it.

mod actor_snapshots;
mod calls;
mod camp;
mod cheats;
mod choices;
mod clients;
mod commands;
mod descent;
mod dungeons;
mod guests;
mod landing;
mod level_snapshots;
mod logic_snapshots;
mod players;
mod transition;
mod travel;
mod way_back;

use crate::{
    actor::{Hero, Quirks},
    belongings::Belongings,
    character::Character,
    combat::{Arena, SharedStreams},
    command::Input,
    content::{Content, ContentFiles, Problem},
    event::{AttributedEvent, Event, EventLog},
    level::{ActorIds, Blueprint, Level, LevelSpec, Logic},
    refusal::Refusal,
    rng::{Rng, Stream},
    save::Save,
    talk::Allowances,
    units::{ItemLevel, LevelId, PlayerId},
};
use calls::OpenCall;
use serde::Serialize;
use std::{collections::BTreeMap, sync::Arc};
use transition::Transition;
use travel::Route;
use way_back::ReturnPoint;

/// The player whose save a world starts from.
pub const FIRST_PLAYER: PlayerId = PlayerId(0);

pub const MOST_PLAYERS: usize = 4;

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
    departed: BTreeMap<PlayerId, Hero>,
    levels: BTreeMap<LevelId, Level>,
    home: LevelId,
    last_level: LevelId,
    /// One for each group that is travelling.
    transitions: Vec<Transition>,
    /// At most one for each level.
    calls: Vec<OpenCall>,
    ways_back: BTreeMap<PlayerId, ReturnPoint>,
    /// They go on from the first player's, and go back into that player's save.
    streams: SharedStreams,
    actor_ids: ActorIds,
    unknown_desires: Vec<String>,
    talk: Allowances,
    /// Travel asked for in this tick, which waits until deaths have been resolved.
    #[serde(skip)]
    requests: Vec<(PlayerId, Route)>,
    #[serde(skip)]
    events: EventLog,
    /// Those of the tick that has just run, for snapshots.
    #[serde(skip)]
    last_events: Vec<AttributedEvent>,
}

impl World {
    /// Fails only if the home level has nowhere to land.
    pub fn open(content: Arc<Content>, opening: Opening) -> Result<Self, Problem> {
        Self::open_with_logic(content, opening, Logic::default())
    }

    /// The same, for a home level that has logic.
    pub fn open_with_logic(content: Arc<Content>, opening: Opening, logic: Logic) -> Result<Self, Problem> {
        if let Some(problem) = opening.home.landing_problem() {
            return Err(problem);
        }
        let (home, streams) = (LevelId(1), &opening.save.streams);
        let mut world = Self {
            content,
            tick: 0,
            heroes: BTreeMap::new(),
            departed: BTreeMap::new(),
            levels: BTreeMap::from([(
                home,
                Level::open(home, Arc::new(Blueprint::new(opening.home, logic)), opening.level, None),
            )]),
            home,
            last_level: home,
            transitions: Vec::new(),
            calls: Vec::new(),
            ways_back: BTreeMap::new(),
            streams: SharedStreams { combat: streams.combat.clone(), layout: streams.layout.clone() },
            actor_ids: ActorIds::default(),
            unknown_desires: Vec::new(),
            talk: Allowances::default(),
            requests: Vec::new(),
            events: EventLog::default(),
            last_events: Vec::new(),
        };
        world.admit(FIRST_PLAYER, opening.save, world.levels[&home].start());
        world.place_packs();
        Ok(world)
    }

    /// Advances the game by a sixtieth of a second, and gives all that happened to anyone. This is the order of
    /// everything.
    pub fn tick(&mut self, inputs: &[Input]) -> Vec<Event> {
        inputs.iter().for_each(|input| self.take(input));
        // A level where nobody is playing is paused.
        let is_paused = self.heroes.len() == 1 && inputs.contains(&Input::Paused);
        let runs = |&level: &LevelId| !is_paused && self.playing_in(level).next().is_some();
        let running: Vec<_> = self.levels.keys().copied().filter(runs).collect();
        for &level in &running {
            self.run_level(level);
        }
        self.note_progress(&running);
        let under_way = self.transitions.len();
        self.send_home_the_dead_and_the_finished(&running);
        self.answer_travel_requests();
        self.advance_calls();
        self.advance_transitions(under_way);
        self.place_packs();
        self.keep_ledgers();
        self.tick += 1;
        self.last_events = self.events.take();
        self.last_events.iter().map(|attributed| attributed.event.clone()).collect()
    }

    fn run_level(&mut self, level: LevelId) {
        let tick = self.tick;
        let party: Vec<_> = self.heroes().filter(|hero| hero.level == level).map(|hero| hero.player).collect();
        let (mut arena, _) = self.arena(level);
        arena.level.fit_to(arena.content, &Vec::from_iter(arena.heroes.iter().map(|hero| &**hero)));
        arena.fight(tick);
        arena.encounter_acts();
        arena.triggers_act();
        let party: Vec<_> = party.iter().map(|player| self.heroes[player].body.pose.at).collect();
        let (mut arena, ids) = self.arena(level);
        arena.gates_act(&party);
        arena.hazards_act();
        arena.spawners_act(ids);
        let has_help = self.has_a_living_hero(level);
        let (mut arena, _) = self.arena(level);
        arena.resolve_falls(has_help);
        arena.raise_the_downed();
    }

    /// In the tick that a level opens, so that its packs are there when the fade lifts.
    fn place_packs(&mut self) {
        while let Some(level) = self.levels.values().find(|level| !level.packs_placed).map(|level| level.id) {
            let party: Vec<_> = self.heroes.values().filter(|hero| hero.level == level).collect();
            let opened = self.levels.get_mut(&level).expect("it has just been found");
            opened.fit_to(&self.content, &party);
            // From a stream of their own, so that a level that offers nothing plays the same as one that does.
            opened.draw_offers(&self.content, &party, &mut Rng::new(self.streams.layout.clone().seed(), Stream::Loot));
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
            Input::Connect(player, save) => (*player, self.connect(*player, save)),
            Input::Disconnect(player) => (*player, self.disconnect(*player)),
            Input::LevelLoaded(spec) => return self.answer_load(&spec.scene, Ok(vec![(**spec).clone().into()])),
            Input::RoomsLoaded { folder, rooms } => {
                return self.answer_load(folder, Ok(rooms.iter().cloned().map(Blueprint::from).collect()));
            }
            Input::ScenesLoaded { wanted, scenes } => return self.answer_load(wanted, Ok(scenes.clone())),
            Input::LevelFailed { scene, cause } => return self.answer_load(scene, Err(cause.clone())),
            Input::ReloadContent(files) => return self.reload(files),
            Input::Paused => return,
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
            // These name powers by their places, which may have changed.
            level.constructs.clear();
            level.pressure.mechanics.clear();
            level.arrows.iter_mut().for_each(|arrow| arrow.lineage = Default::default());
            level.enemies.retain_mut(|enemy| {
                (enemy.marks, enemy.marked, enemy.last_blow) = Default::default();
                let entries = enemy.quirks.entries.iter().map(|&entry| &old.tables.mechanics[entry].id);
                enemy.quirks =
                    Quirks::new(&self.content, entries.filter_map(|id| self.content.mechanics_index(id)).collect());
                let same = self.content.enemies().iter().position(|kind| kind.id == old.enemies()[enemy.kind].id);
                same.map(|kind| enemy.kind = kind).is_some()
            });
        }
        self.heroes.values_mut().chain(self.departed.values_mut()).for_each(|hero| hero.refit(&self.content, None));
        self.events.push(Event::ContentReloaded);
    }

    /// The heroes in a level who are not travelling.
    fn playing_in(&self, level: LevelId) -> impl Iterator<Item = &Hero> {
        self.heroes.values().filter(move |hero| hero.level == level && !self.is_travelling(hero.player))
    }

    fn hero(&mut self, player: PlayerId) -> Result<&mut Hero, Refusal> {
        self.heroes.get_mut(&player).ok_or(Refusal::NoSuchPlayer)
    }

    fn level_mut(&mut self, level: LevelId) -> &mut Level {
        self.levels.get_mut(&level).expect("a level outlasts everything that names it")
    }

    fn arena(&mut self, level: LevelId) -> (Arena<'_>, &mut ActorIds) {
        let is_playing_there =
            |hero: &&mut Hero| hero.level == level && !self.transitions.iter().any(|it| it.carries(hero.player));
        let arena = Arena {
            content: &self.content,
            is_camp: level == self.home,
            heroes: self.heroes.values_mut().filter(is_playing_there).collect(),
            level: self.levels.get_mut(&level).expect("a level outlasts everything that names it"),
            streams: &mut self.streams,
            events: &mut self.events,
            unknown_desires: &mut self.unknown_desires,
        };
        (arena, &mut self.actor_ids)
    }

    fn present_or_departed(&self, player: PlayerId) -> Option<&Hero> {
        self.heroes.get(&player).or(self.departed.get(&player))
    }

    pub(crate) fn heroes(&self) -> impl Iterator<Item = &Hero> {
        self.heroes.values()
    }

    pub(crate) fn last_events(&self) -> &[AttributedEvent] {
        &self.last_events
    }

    pub(crate) fn levels(&self) -> impl Iterator<Item = &Level> {
        self.levels.values()
    }

    pub fn content(&self) -> &Arc<Content> {
        &self.content
    }

    pub fn ticks(&self) -> u64 {
        self.tick
    }

    pub fn spec(&self, level: LevelId) -> Option<&LevelSpec> {
        self.levels.get(&level).map(|level| &level.spec.spec)
    }

    pub fn character(&self, player: PlayerId) -> Option<&Character> {
        self.present_or_departed(player).map(|hero| &hero.character)
    }

    pub fn belongings(&self, player: PlayerId) -> Option<&Belongings> {
        self.character(player).map(|character| &character.belongings)
    }

    /// A digest of everything that can change. Two worlds with one hash will go on alike.
    pub fn state_hash(&self) -> u64 {
        let stashes = Vec::from_iter(self.heroes().chain(self.departed.values()).map(Hero::stash_digest));
        let state = serde_json::to_vec(&(self, stashes)).expect("the state holds only maps with plain keys");
        xxhash_rust::xxh3::xxh3_64(&state)
    }
}
