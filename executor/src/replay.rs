//! `remnant replay`: plays a recording again. It touches no save.

use crate::{Options, Outcome, autoplay::hash_text, window};
use remnant_game::{
    Failure, Launch,
    data::DataSource,
    host::Host,
    profile::read_at_most,
    session::{Ending, Session, Setup},
    stage::Loading,
};
use remnant_rules::replay::{Recording, Verdict};
use std::{error::Error, path::PathBuf, sync::Arc};

/// Days of play.
const LARGEST_RECORDING_MB: u64 = 1024;

#[derive(clap::Args)]
pub struct Replay {
    /// A recording from `autoplay --record`, or one that a crash left
    file: PathBuf,
    /// Watch it in a window
    #[arg(long)]
    window: bool,
}

impl Replay {
    pub fn run(self, options: &Options) -> Outcome {
        let verdict = self.play(options, options.data()?);
        let Verdict { first_difference, ticks, state_hash } =
            verdict.map_err(|cause| Failure::of(format!("cannot replay {}", self.file.display()), cause))?;
        let (matched, state_hash) = (first_difference.is_none(), hash_text(state_hash));
        let words = match first_difference {
            None => format!("The replay matched for all {ticks} ticks. State hash {state_hash}."),
            Some(tick) => format!("The replay first differs from the recording at tick {tick}."),
        };
        options.print(
            serde_json::json!({"matched": matched, "ticks": ticks, "state_hash": state_hash, "first_difference": first_difference}),
            words,
        );
        Ok(matched)
    }

    fn play(&self, options: &Options, data: DataSource) -> Result<Verdict, Box<dyn Error>> {
        let recording = Recording::from_text(read_at_most(&self.file, LARGEST_RECORDING_MB)?)?;
        let (content, files) = (Arc::new(data.content()?), data.content_files()?);
        recording.check_content(&content, &files)?;
        let host = Host::new(&data);
        let mut library = host.library(&data);
        for level in recording.levels() {
            if library.survey(&level.scene).map_err(|cause| Failure::of(&level.scene, cause))?.spec != *level {
                return Err(format!("it was made with another version of {}", level.scene).into());
            }
        }
        if !self.window {
            return Ok(recording.replay(content, &files)?);
        }
        let launch =
            Launch { data, content, setup: Setup::replaying(recording), loading: Loading::Blocking, shots: None };
        Ok(window::open(options, launch, Vec::new(), |session: &Session| match session.ending() {
            Some(Ending::Replayed(verdict)) => Ok(verdict),
            _ => Err(Failure("the window was closed before the end".into())),
        })?)
    }
}
