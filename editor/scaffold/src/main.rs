//! The scaffold's command line.

mod look;

use clap::{Parser, Subcommand};
use fyrox::scene::Scene;
use remnant_game::{
    Failure,
    data::{DataSource, data_path},
};
use remnant_scaffold::{LogicPrefab, Plan, Scaffold, Scripted, scene_text, write_resource};
use std::{path::PathBuf, process::ExitCode};

/// Writes new scenes into the data folder. It replaces a scene only when told to, by name.
#[derive(Parser)]
struct Arguments {
    /// The data folder, if not this checkout's
    #[arg(long, global = true, value_name = "DIR")]
    data: Option<PathBuf>,
    /// Lay this mod's folder over the data, and write into it
    #[arg(long = "mod", global = true, value_name = "FOLDER")]
    mod_folder: Option<PathBuf>,
    /// A scene under the data folder that may be written over
    #[arg(long, global = true, value_name = "SCENE")]
    replace: Vec<String>,
    #[command(subcommand)]
    job: Job,
}

#[derive(Subcommand)]
enum Job {
    /// Wraps each model of a kit that has no prefab yet, as prefabs/KIT/PIECE.rgs
    Kit {
        /// The folder with the models and their kit.ron, such as art/kits/camp
        folder: String,
    },
    /// Writes a prefab that carries one of the game's scripts
    Prefab { prefab: Scripted },
    /// The same, for a script of a level's logic
    Logic { prefab: LogicPrefab },
    /// Lays a scene out from a plan
    Scene {
        /// The plan's RON file
        plan: PathBuf,
        /// The scene to write, such as levels/realms/forge.rgs
        scene: String,
    },
    /// Takes pictures of a scene or a dungeon in the real game
    Look(look::Look),
}

struct Writer {
    data: DataSource,
    replace: Vec<String>,
}

impl Writer {
    fn may_write(&self, path: &str) -> bool {
        !self.data.is_file(path) || self.replace.iter().any(|named| data_path(named) == path)
    }

    fn write(&self, path: &str, mut scene: Scene) -> Result<(), Failure> {
        if !path.ends_with(".rgs") || path.split('/').any(|part| part == ".." || part.is_empty()) {
            return Err(Failure(format!("{path} is not an .rgs file under the data folder")));
        }
        if !self.may_write(path) {
            return Err(Failure(format!("{path} already exists; to write over it, add --replace {path}")));
        }
        write_resource(&self.data, path, scene_text(&mut scene)?.as_bytes())?;
        println!("wrote {path}");
        Ok(())
    }
}

fn run(arguments: Arguments) -> Result<(), Failure> {
    let data = arguments.data.map_or_else(|| Ok(DataSource::built_in()), |folder| DataSource::at(&folder))?;
    let data = arguments.mod_folder.iter().try_fold(data, |data, folder| data.with_mod(folder))?;
    if let Job::Look(look) = arguments.job {
        return look::look(data, look);
    }
    let (mut scaffold, writer) = (Scaffold::new(&data), Writer { data, replace: arguments.replace });
    match arguments.job {
        Job::Kit { folder } => {
            let folder = data_path(folder.trim_end_matches('/'));
            let kit = folder.rsplit('/').next().unwrap_or_default();
            for piece in scaffold.kit(&folder)? {
                let path = format!("prefabs/{kit}/{}.rgs", piece.id);
                if writer.may_write(&path) {
                    writer.write(&path, scaffold.wrap(&folder, &piece)?)?;
                }
            }
            Ok(())
        }
        Job::Look(_) => Ok(()),
        Job::Prefab { prefab } => writer.write(prefab.path(), scaffold.scripted(prefab)?),
        Job::Logic { prefab } => writer.write(prefab.path(), scaffold.logic_prefab(prefab)?),
        Job::Scene { plan, scene } => {
            let text = std::fs::read_to_string(&plan).map_err(|error| Failure::of(plan.display(), error))?;
            let plan = Plan::parse(&text).map_err(|error| Failure::of(plan.display(), error))?;
            writer.write(&data_path(&scene), scaffold.lay_out(&plan)?)
        }
    }
}

fn main() -> ExitCode {
    fyrox::core::log::Log::enable_writing_to_stdout(false);
    match run(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            eprintln!("error: {failure}");
            ExitCode::FAILURE
        }
    }
}
