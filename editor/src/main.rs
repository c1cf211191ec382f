//! The `remnant-editor` program.

use clap::Parser;
use fyrox::event_loop::EventLoop;
use remnant_game::{Failure, data::CAMP};
use std::{path::PathBuf, process::ExitCode};

/// The Fyrox editor, with the tools for authoring Remnant Realms.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// The scene to open, under the data folder
    #[arg(default_value = CAMP)]
    scene: String,
    /// Edit the `data` folder in this folder, in place of the checkout's
    #[arg(long, value_name = "DIR")]
    project: Option<PathBuf>,
}

fn run(Arguments { scene, project }: Arguments) -> Result<(), Failure> {
    let event_loop = EventLoop::new().map_err(|_| Failure("cannot open a window, since there is no display".into()))?;
    remnant_editor::open(project.as_deref(), &scene)?.run(event_loop);
    Ok(())
}

fn main() -> ExitCode {
    match run(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            eprintln!("error: {failure}");
            ExitCode::FAILURE
        }
    }
}
