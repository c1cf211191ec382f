//! `remnant autoplay`: a bot plays the real scenes through a player's commands.

use crate::{Options, Outcome, window};
use remnant_game::{
    Failure, Launch,
    host::Host,
    profile::write_atomically,
    session::{Ending, Pilot, Session, Setup},
    stage::Loading,
};
use remnant_rules::{units::TICKS_PER_SECOND, world::FIRST_PLAYER};
use std::{path::PathBuf, sync::Arc};

/// The bot gives up after an hour of game time.
const PATIENCE: u64 = 3600 * TICKS_PER_SECOND as u64;

#[derive(clap::Args)]
pub struct Autoplay {
    /// Seeds a new character. A saved one carries on with its own random streams
    #[arg(long)]
    seed: u64,
    /// When to stop
    #[arg(long)]
    until: Goal,
    /// Write a recording that `replay` can play
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Play in a window, at the speed of real time
    #[arg(long)]
    window: bool,
    /// Save pictures of the key moments here, and draw no other frame; opens a window
    #[arg(long, value_name = "DIR")]
    shots: Option<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Goal {
    /// The character has an awakened Remnant
    Awakened,
}

#[derive(serde::Serialize)]
struct Report {
    reached: bool,
    ticks: u64,
    kills: u64,
    deaths: u64,
    realms_won: u64,
    awakened: usize,
    state_hash: String,
    /// Errors that play carried on past. They are on standard error too.
    faults: Vec<String>,
}

pub fn hash_text(hash: u64) -> String {
    format!("{hash:016x}")
}

impl Autoplay {
    pub fn run(self, options: &Options) -> Outcome {
        let Self { seed, until: Goal::Awakened, record, window, shots } = self;
        let data = options.data()?;
        let content = Arc::new(data.content()?);
        let setup = Setup::resuming(Pilot::Bot { patience: PATIENCE }, options.profile()?, &content, seed)?;
        let setup = Setup { record: record.is_some(), ..setup };
        let finish = move |session: &Session| {
            if let Some((path, recording)) = record.as_ref().zip(session.recording()) {
                write_atomically(path, recording.to_text().as_bytes())?;
            }
            Report::of(session)
        };
        let report = if window || shots.is_some() {
            window::open(options, Launch { data, content, setup, loading: Loading::Blocking, shots }, finish)?
        } else {
            let host = Host::new(&data);
            finish(&Session::open_and_play_out(setup, content, &mut host.library(&data))?)?
        };
        let Report { reached, ticks, kills, deaths, realms_won, awakened, state_hash, faults } = &report;
        let (seconds, verdict) =
            (ticks / u64::from(TICKS_PER_SECOND), if *reached { "Reached" } else { "Did not reach" });
        options.print(
            serde_json::json!(report),
            format_args!(
                "{verdict} an awakening in {}:{:02} of play ({ticks} ticks).\n\
                 Kills {kills}, deaths {deaths}, realms won {realms_won}, Remnants awakened {awakened}.\n\
                 State hash {state_hash}.",
                seconds / 60,
                seconds % 60,
            ),
        );
        Ok(*reached && faults.is_empty())
    }
}

impl Report {
    fn of(session: &Session) -> Result<Self, Failure> {
        let character = session.world().character(FIRST_PLAYER).ok_or(Failure("the bot has no character".into()))?;
        Ok(Self {
            reached: session.ending() == Some(Ending::Reached),
            ticks: session.world().ticks(),
            kills: character.kills,
            deaths: character.deaths,
            realms_won: character.realms_won,
            awakened: session.awakened_remnants(),
            state_hash: hash_text(session.world().state_hash()),
            faults: session.faults().to_vec(),
        })
    }
}
