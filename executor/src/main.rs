//! The `remnant` program. With no command it opens the game; its commands need no display.

#![windows_subsystem = "windows"]

mod allocator;
mod autoplay;
mod bench;
mod check;
mod check_drawing;
mod items;
mod link;
mod mods;
mod online;
mod output;
mod playtest;
mod profile;
mod replay;
mod scene_tests;
mod simulate;
mod sweep;
mod window;

use clap::{ArgAction, Args, CommandFactory, Parser, Subcommand, value_parser};
use fyrox::core::log::{Log, LogMessage, MessageKind};
use remnant_game::{
    Failure,
    data::DataSource,
    host::Host,
    mods::{LeftOut, Mods},
    profile::{Profile, crash},
};
use remnant_rules::world::MOST_PLAYERS;
use std::{
    path::PathBuf,
    process::ExitCode,
    sync::mpsc::{Receiver, RecvTimeoutError},
    time::Duration,
};

/// Remnant Realms. With no command, opens the game.
#[derive(Parser)]
#[command(name = "remnant", version)]
struct Arguments {
    #[command(flatten)]
    options: Options,
    #[command(flatten)]
    playtest: playtest::Playtest,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Args)]
struct Options {
    /// Use this data folder in place of the built-in one
    #[arg(long, global = true, value_name = "DIR")]
    data: Option<PathBuf>,
    /// Lay this mod, a folder or a packed file, over the data; give it again for more, in order
    #[arg(long = "mod", global = true, value_name = "PATH")]
    mods: Vec<PathBuf>,
    /// Use this language for this run, as in `de`
    #[arg(long, global = true, value_name = "TAG")]
    language: Option<String>,
    /// Keep saves, settings and logs here in place of the user's standard folder
    #[arg(long, global = true, value_name = "DIR")]
    profile: Option<PathBuf>,
    /// Print results as JSON
    #[arg(long, global = true)]
    json: bool,
    /// The window's size in pixels, in place of the settings' for this run
    #[arg(long, global = true, value_name = "WxH", value_parser = window::parse_size)]
    size: Option<(u32, u32)>,
}

#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    Item(items::ItemCommand),
    /// Validate all content and every level
    Check {
        /// Instead, compile every shader on this machine's driver, and draw at each quality
        #[arg(long)]
        window: bool,
    },
    /// Run scene tests that are written in RON
    Test {
        /// Files or folders. Left out, it is the `tests` folders of the data and the mods
        #[arg(value_name = "PATH")]
        paths: Vec<PathBuf>,
    },
    /// Pack, install, list or remove mods
    #[command(subcommand)]
    Mod(mods::ModCommand),
    /// Let a bot play the real scenes, resuming and saving as a player does
    Autoplay(autoplay::Autoplay),
    /// Measure how often the bot wins one realm, and when it dies
    Simulate(simulate::Simulate),
    /// Measure every build, and what each power adds
    Sweep(sweep::Sweep),
    /// Host a game for up to four, with no display and no hero
    Serve(online::Serve),
    /// Join a game with the character last played
    Join(online::Join),
    /// Play a recording again, and name the first tick that differs
    Replay(replay::Replay),
    /// Print a saved character, and list the others
    Profile {
        /// Its number in that list, in place of the one last played
        #[arg(long, value_name = "N")]
        character: Option<u32>,
    },
    /// Measure speed
    #[command(subcommand)]
    Bench(bench::Bench),
}

fn party_size(written: &str) -> Result<usize, String> {
    let size = written.parse().ok().filter(|size| (1..=MOST_PLAYERS).contains(size));
    size.ok_or(format!("a party has from 1 to {MOST_PLAYERS} heroes"))
}

/// Whether a command found all well. A problem found is exit status 1.
type Outcome = Result<bool, Failure>;

fn warn_of(left_out: &[LeftOut]) {
    left_out
        .iter()
        .for_each(|it| output::log(format!("warning: the installed mod `{}` is left out: {}", it.id, it.why)));
}

impl Options {
    /// With the profile's installed mods, under those that are named.
    fn data(&self) -> Result<DataSource, Failure> {
        let (data, left_out) = self.data_and_left_out()?;
        warn_of(&left_out);
        Ok(data)
    }

    fn data_and_left_out(&self) -> Result<(DataSource, Vec<LeftOut>), Failure> {
        let named = self.named_data()?;
        // A system with no user's folder has no installed mods, and most commands need no profile.
        let (data, left_out) = match self.profile().map(|profile| Mods::open(&profile)) {
            Ok(Ok(mods)) => mods.lay_over(&named, &Host::try_data),
            Ok(Err(failure)) => {
                output::log(format!("warning: no installed mod is used, since {failure}"));
                (named, Vec::new())
            }
            Err(_) => (named, Vec::new()),
        };
        data.check_needs().map(|()| (data, left_out))
    }

    /// Only what the flags name.
    fn named_data(&self) -> Result<DataSource, Failure> {
        let built_in = DataSource::built_in();
        // The checkout that built a dev binary may have been moved since.
        let base = self.data.as_deref().or(built_in.folder()).map(DataSource::at).unwrap_or(Ok(built_in))?;
        let data = self.mods.iter().try_fold(base, |data, folder| data.with_mod(folder))?;
        Ok(self.language.iter().fold(data, |data, tag| data.in_language(tag)))
    }

    fn profile(&self) -> Result<Profile, Failure> {
        self.profile.as_ref().map_or_else(Profile::standard, |folder| Ok(Profile::at(folder)))
    }

    /// Prints a result in the form that was asked for.
    fn print(&self, json: serde_json::Value, for_people: impl std::fmt::Display) {
        if self.json { output::print(json) } else { output::print(for_people) }
    }
}

fn run(Arguments { options, playtest, command }: Arguments) -> Result<ExitCode, Failure> {
    let all_is_well = match command {
        None => window::play(&options, &playtest),
        Some(Command::Item(command)) => {
            // What is rewritten must not be made to suit a mod that merely happens to be installed.
            let rewrites = matches!(command, items::ItemCommand::Bake { .. } | items::ItemCommand::Loadouts { .. });
            let data = if rewrites { options.named_data() } else { options.data() }?;
            return Ok(items::run(command, &data.content_files()?, &data, options.json));
        }
        Some(Command::Check { window: false }) => check::run(&options),
        Some(Command::Check { window: true }) => check_drawing::run(&options),
        Some(Command::Test { paths }) => scene_tests::run(&options, &paths),
        Some(Command::Mod(command)) => command.run(&options),
        Some(Command::Autoplay(autoplay)) => autoplay.run(&options),
        Some(Command::Simulate(simulate)) => simulate.run(&options),
        Some(Command::Sweep(sweep)) => sweep.run(&options),
        Some(Command::Serve(serve)) => serve.run(&options),
        Some(Command::Join(join)) => join.run(&options),
        Some(Command::Replay(replay)) => replay.run(&options),
        Some(Command::Profile { character }) => profile::run(&options, character),
        Some(Command::Bench(bench)) => bench.run(&options),
    }?;
    Ok(if all_is_well && !output::has_failed() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Copies the engine's warnings and errors to standard error, until `is_done` and nothing is left.
fn forward_log(messages: Receiver<LogMessage>, is_done: impl Fn() -> bool) {
    loop {
        match messages.recv_timeout(Duration::from_millis(10)) {
            // A dev build asks the graphics driver for advice, and gets some on every frame.
            Ok(message) if message.kind == MessageKind::Warning && message.content.starts_with("OpenGL Message") => {}
            Ok(message) => {
                let kind = if message.kind == MessageKind::Error { "error" } else { "warning" };
                let line = format!("{kind}: {}", message.content.trim_end());
                output::log(&line);
                crash::remember(line);
            }
            Err(RecvTimeoutError::Timeout) if !is_done() => {}
            Err(_) => return,
        }
    }
}

/// Of a global flag that is given both before and after a command, clap keeps only the later values.
fn every_mod() -> Vec<PathBuf> {
    fn with_its_own_flag(command: clap::Command) -> clap::Command {
        let flag = clap::Arg::new("mods").long("mod").action(ArgAction::Append).value_parser(value_parser!(PathBuf));
        command.arg(flag).mut_subcommands(with_its_own_flag)
    }
    let command = Arguments::command().mut_arg("mods", |flag| flag.global(false)).mut_subcommands(with_its_own_flag);
    let matches = command.get_matches();
    let levels = std::iter::successors(Some(&matches), |level| level.subcommand().map(|(_, inner)| inner));
    levels.flat_map(|level| level.get_many::<PathBuf>("mods")).flatten().cloned().collect()
}

fn main() -> ExitCode {
    remnant_game::desktop::attach_terminal();
    std::sync::LazyLock::force(&bench::LAUNCHED);
    allocator::return_large_buffers();
    remnant_game::host::quieten_log();
    let mut arguments = Arguments::parse();
    arguments.options.mods = every_mod();
    if arguments.playtest.override_scene.is_some() && arguments.command.is_some() {
        let error = "--override-scene opens the game, and cannot be given with a command";
        Arguments::command().error(clap::error::ErrorKind::ArgumentConflict, error).exit();
    }
    if let Ok(profile) = arguments.options.profile() {
        crash::report_panics_in(profile.logs_folder());
    }
    let (sender, messages) = std::sync::mpsc::channel();
    Log::add_listener(sender);
    let running = std::sync::Arc::new(());
    let watched = std::sync::Arc::downgrade(&running);
    let logger = std::thread::spawn(move || forward_log(messages, || watched.strong_count() == 0));
    let outcome = run(arguments);
    drop(running);
    _ = logger.join();
    outcome.unwrap_or_else(|failure| {
        output::log(format!("error: {failure}"));
        remnant_game::desktop::show_unseen_error(&failure.0);
        ExitCode::FAILURE
    })
}
