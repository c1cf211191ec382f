//! A recording of every input to a world, with hashes of the state along the way.

use crate::{
    command::Input,
    content::{Content, ContentFiles, Problem},
    level::{LevelSpec, Logic},
    world::{Opening, World},
};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, num::NonZeroU16, sync::Arc};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recording {
    /// By tick. Ticks with no input are left out. It comes first, so that a [`Tape`] can write it in pieces.
    pub inputs: BTreeMap<u64, Vec<Input>>,
    /// Recordings do not outlive a release.
    game_version: String,
    content_fingerprint: u64,
    /// A hash of each content file, only to say which has changed.
    content_files: BTreeMap<String, u64>,
    pub opening: Opening,
    /// That of the opening's home level.
    #[serde(default)]
    pub home_logic: Logic,
    /// The state after every `hash_every` ticks.
    hashes: Vec<u64>,
    hash_every: NonZeroU16,
    ticks_since_hash: u16,
}

#[derive(Debug, thiserror::Error)]
pub enum ReplayError {
    #[error("it is not a whole recording: {0}")]
    Damaged(#[from] serde_json::Error),
    #[error("it was made with version {0} of the game, and this is {GAME_VERSION}")]
    OtherVersion(String),
    #[error("it was made with other content; these files differ: {}", .0.join(", "))]
    OtherContent(Vec<String>),
    #[error("{0}")]
    NoLanding(Problem),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    /// Counted from 0.
    pub first_difference: Option<u64>,
    pub ticks: u64,
    pub state_hash: u64,
}

const GAME_VERSION: &str = env!("CARGO_PKG_VERSION");

fn file_hashes(files: &ContentFiles) -> BTreeMap<String, u64> {
    files.iter().map(|(path, text)| (path.clone(), xxhash_rust::xxh3::xxh3_64(text.as_bytes()))).collect()
}

/// JSON cannot hold NaN, and the world refuses such inputs anyway.
fn storable(inputs: &[Input]) -> Vec<&Input> {
    inputs.iter().filter(|input| input.bad_number_from().is_none()).collect()
}

impl Recording {
    pub fn begin(content: &Content, files: &ContentFiles, opening: Opening) -> Self {
        Self {
            game_version: GAME_VERSION.into(),
            content_fingerprint: content.fingerprint(),
            content_files: file_hashes(files),
            opening,
            home_logic: Logic::default(),
            inputs: BTreeMap::new(),
            hashes: Vec::new(),
            hash_every: NonZeroU16::MIN,
            ticks_since_hash: 0,
        }
    }

    /// Notes a tick that has just run.
    pub fn note(&mut self, inputs: &[Input], world: &World) {
        let inputs = storable(inputs);
        if !inputs.is_empty() {
            self.inputs.insert(self.ticks(), inputs.into_iter().cloned().collect());
        }
        self.ticks_since_hash += 1;
        self.hash_if_due(world);
    }

    fn hash_if_due(&mut self, world: &World) {
        if self.ticks_since_hash >= self.hash_every.get() {
            self.hashes.push(world.state_hash());
            self.ticks_since_hash = 0;
        }
    }

    pub fn ticks(&self) -> u64 {
        self.hashes.len() as u64 * u64::from(self.hash_every.get()) + u64::from(self.ticks_since_hash)
    }

    pub fn inputs_at(&self, tick: u64) -> &[Input] {
        self.inputs.get(&tick).map_or(&[], Vec::as_slice)
    }

    /// Every level as it was when the recording was made.
    pub fn levels(&self) -> impl Iterator<Item = &LevelSpec> {
        let loaded = self.inputs.values().flatten().flat_map(|input| match input {
            Input::LevelLoaded(spec) => vec![&**spec],
            Input::RoomsLoaded { rooms, .. } => rooms.iter().collect(),
            Input::ScenesLoaded { scenes, .. } => scenes.iter().map(|scene| &scene.spec).collect(),
            _ => Vec::new(),
        });
        [&self.opening.home].into_iter().chain(loaded)
    }

    /// The verdict on a world that is replaying this, once it has differed or reached the end.
    pub fn judge(&self, world: &World) -> Option<Verdict> {
        let (ticks, every) = (world.ticks(), u64::from(self.hash_every.get()));
        let index = (ticks / every).checked_sub(1).filter(|_| ticks.is_multiple_of(every));
        let expected = index.and_then(|index| self.hashes.get(index as usize));
        let first_difference = expected.filter(|&&hash| hash != world.state_hash()).map(|_| ticks - 1);
        let is_over = first_difference.is_some() || ticks >= self.ticks();
        is_over.then(|| Verdict { first_difference, ticks, state_hash: world.state_hash() })
    }

    pub fn check_content(&self, content: &Content, files: &ContentFiles) -> Result<(), ReplayError> {
        if content.fingerprint() == self.content_fingerprint {
            return Ok(());
        }
        let (then, now) = (&self.content_files, file_hashes(files));
        let paths = then.keys().chain(now.keys().filter(|&path| !then.contains_key(path)));
        Err(ReplayError::OtherContent(paths.filter(|&path| then.get(path) != now.get(path)).cloned().collect()))
    }

    /// Plays it again on the rules alone.
    pub fn replay(&self, content: Arc<Content>, files: &ContentFiles) -> Result<Verdict, ReplayError> {
        self.check_content(&content, files)?;
        let mut world = World::open_with_logic(content, self.opening.clone(), self.home_logic.clone())
            .map_err(ReplayError::NoLanding)?;
        loop {
            if let Some(verdict) = self.judge(&world) {
                return Ok(verdict);
            }
            world.tick(self.inputs_at(world.ticks()));
        }
    }

    pub fn to_text(&self) -> String {
        serde_json::to_string(self).expect("a recording holds only maps with plain keys")
    }

    pub fn from_text(text: impl AsRef<[u8]>) -> Result<Self, ReplayError> {
        Self::from_bytes(text.as_ref())
    }

    /// Not generic, so that it is compiled once, with this crate's optimisation.
    fn from_bytes(text: &[u8]) -> Result<Self, ReplayError> {
        #[derive(Deserialize)]
        struct Header {
            game_version: String,
        }
        let version = serde_json::from_slice::<Header>(text)?.game_version;
        if version != GAME_VERSION {
            return Err(ReplayError::OtherVersion(version));
        }
        let recording: Self = serde_json::from_slice(text)?;
        let has_its_ticks = recording.inputs.last_key_value().is_none_or(|(&last, _)| last < recording.ticks());
        if !has_its_ticks || recording.ticks_since_hash > recording.hash_every.get() {
            return Err(ReplayError::Damaged(serde::de::Error::custom("its inputs and its hashes differ in length")));
        }
        Ok(recording)
    }
}

/// A recording that is cheap enough to make of every game: it seldom hashes, and hands its inputs out as text.
pub struct Tape {
    recording: Recording,
    has_inputs: bool,
}

impl Tape {
    const HASH_EVERY: NonZeroU16 = NonZeroU16::new(600).unwrap();

    pub fn begin(content: &Content, files: &ContentFiles, opening: Opening) -> Self {
        Self::of(Recording::begin(content, files, opening))
    }

    /// From a recording that has only been begun.
    pub fn of(recording: Recording) -> Self {
        Self { recording: Recording { hash_every: Self::HASH_EVERY, ..recording }, has_inputs: false }
    }

    /// Counts a tick that is about to run, and gives the next piece of the recording's text.
    pub fn before_tick(&mut self, inputs: &[Input]) -> String {
        let (tick, inputs) = (self.recording.ticks(), storable(inputs));
        self.recording.ticks_since_hash += 1;
        if inputs.is_empty() {
            return String::new();
        }
        let comma = if std::mem::replace(&mut self.has_inputs, true) { "," } else { "" };
        format!("{comma}\"{tick}\":{}", serde_json::to_string(&inputs).expect("inputs hold only maps with plain keys"))
    }

    pub fn after_tick(&mut self, world: &World) {
        self.recording.hash_if_due(world);
    }

    /// The text that goes before the pieces so far, and after them, to make a [`Recording`].
    pub fn ends(&self) -> (String, String) {
        let mut head = self.recording.to_text();
        let tail = head.split_off("{\"inputs\":{".len());
        (head, tail)
    }
}
