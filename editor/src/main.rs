//! The `remnant-editor` program.

#![windows_subsystem = "windows"]

use clap::Parser;
use fyrox::event_loop::EventLoop;
use remnant_game::{
    Failure,
    data::{CAMP, DataSource},
    profile::Profile,
};
use std::{path::PathBuf, process::ExitCode};

/// In the profile.
const FIRST_MOD: &str = "workshop/my_mod";

/// The Fyrox editor, with the tools for authoring Remnant Realms.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// The scene to open, under the data folder. Left out, it is the camp, or a mod's first level
    scene: Option<String>,
    /// Edit this mod's folder, over the game's data. One that is missing is made
    #[arg(long = "mod", value_name = "FOLDER", conflicts_with = "project")]
    mod_folder: Option<PathBuf>,
    /// Edit the `data` folder in this folder, in place of the checkout's
    #[arg(long, value_name = "DIR")]
    project: Option<PathBuf>,
}

fn run(Arguments { scene, mod_folder, project }: Arguments) -> Result<(), Failure> {
    let event_loop = EventLoop::new().map_err(|_| Failure("cannot open a window, since there is no display".into()))?;
    // An installed editor has no data of its own to change.
    let first_mod = || Profile::standard().map(|profile| profile.folder().join(FIRST_MOD));
    let is_installed = project.is_none() && DataSource::built_in().folder().is_none();
    let editor = match mod_folder.map(Ok).or_else(|| is_installed.then(first_mod)).transpose()? {
        Some(folder) => remnant_editor::open_mod(&folder, scene.as_deref())?,
        None => remnant_editor::open(project.as_deref(), scene.as_deref().unwrap_or(CAMP))?,
    };
    editor.run(event_loop);
    Ok(())
}

fn main() -> ExitCode {
    remnant_game::desktop::attach_terminal();
    match run(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            eprintln!("error: {failure}");
            remnant_game::desktop::show_unseen_error(&failure.0);
            ExitCode::FAILURE
        }
    }
}
