//! A recording of every input to a world, with the state's hash after each tick.

use crate::{
    command::Input,
    content::{Content, ContentFiles, Problem},
    level::LevelSpec,
    world::{Opening, World},
};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, sync::Arc};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recording {
    /// Recordings do not outlive a release.
    game_version: String,
    content_fingerprint: u64,
    /// A hash of each content file, only to say which has changed.
    content_files: BTreeMap<String, u64>,
    pub opening: Opening,
    /// By tick. Ticks with no input are left out.
    pub inputs: BTreeMap<u64, Vec<Input>>,
    hashes: Vec<u64>,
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

impl Recording {
    pub fn begin(content: &Content, files: &ContentFiles, opening: Opening) -> Self {
        Self {
            game_version: GAME_VERSION.into(),
            content_fingerprint: content.fingerprint(),
            content_files: file_hashes(files),
            opening,
            inputs: BTreeMap::new(),
            hashes: Vec::new(),
        }
    }

    /// Notes a tick that has just run.
    pub fn note(&mut self, inputs: &[Input], world: &World) {
        // JSON cannot hold NaN, and the world has refused such inputs anyway.
        let inputs: Vec<_> = inputs.iter().filter(|input| input.bad_number_from().is_none()).cloned().collect();
        if !inputs.is_empty() {
            self.inputs.insert(self.ticks(), inputs);
        }
        self.hashes.push(world.state_hash());
    }

    pub fn ticks(&self) -> u64 {
        self.hashes.len() as u64
    }

    pub fn inputs_at(&self, tick: u64) -> &[Input] {
        self.inputs.get(&tick).map_or(&[], Vec::as_slice)
    }

    /// Every level as it was when the recording was made.
    pub fn levels(&self) -> impl Iterator<Item = &LevelSpec> {
        let loaded = self.inputs.values().flatten().filter_map(|input| match input {
            Input::LevelLoaded(spec) => Some(&**spec),
            _ => None,
        });
        [&self.opening.home].into_iter().chain(loaded)
    }

    /// The verdict on a world that is replaying this, once it has differed or reached the end.
    pub fn judge(&self, world: &World) -> Option<Verdict> {
        let (ticks, state_hash) = (world.ticks(), world.state_hash());
        let first_difference = ticks.checked_sub(1).filter(|&last| self.hashes.get(last as usize) != Some(&state_hash));
        (first_difference.is_some() || ticks >= self.ticks()).then_some(Verdict { first_difference, ticks, state_hash })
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
        let mut world = World::open(content, self.opening.clone()).map_err(ReplayError::NoLanding)?;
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

    pub fn from_text(text: &str) -> Result<Self, ReplayError> {
        #[derive(Deserialize)]
        struct Header {
            game_version: String,
        }
        match serde_json::from_str::<Header>(text)?.game_version {
            version if version == GAME_VERSION => Ok(serde_json::from_str(text)?),
            version => Err(ReplayError::OtherVersion(version)),
        }
    }
}
