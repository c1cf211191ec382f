//! `remnant mod`: packing a mod, and keeping the profile's installed ones.

use crate::{Options, Outcome};
use remnant_game::{
    host::Host,
    mods::{self, LeftOut, Mods},
    profile::write_atomically,
};
use serde_json::json;
use std::path::PathBuf;

#[derive(clap::Subcommand)]
pub enum ModCommand {
    /// Pack a mod's folder as one file to share
    Pack {
        folder: PathBuf,
        /// The zip to write
        #[arg(long, value_name = "FILE")]
        out: PathBuf,
    },
    /// Copy a mod into the profile, where it is on until it is turned off
    Install { file: PathBuf },
    /// List the installed mods, in order
    List,
    /// Delete an installed mod. Characters keep its items
    Remove { id: String },
}

fn left_out(options: &Options, mods: &Mods) -> Result<Vec<LeftOut>, remnant_game::Failure> {
    Ok(mods.lay_over(&options.named_data()?, &Host::try_data).1)
}

impl ModCommand {
    pub fn run(self, options: &Options) -> Outcome {
        let installed = || Mods::open(&options.profile()?);
        match self {
            Self::Pack { folder, out } => {
                let (manifest, bytes) = mods::pack(&folder)?;
                write_atomically(&out, &bytes)?;
                options.print(
                    json!({"id": manifest.id, "version": manifest.version.to_string(), "bytes": bytes.len()}),
                    format!(
                        "Packed {} {} as {} ({} KB).",
                        manifest.name,
                        manifest.version,
                        out.display(),
                        bytes.len().div_ceil(1024)
                    ),
                );
            }
            Self::Install { file } => {
                let mut mods = installed()?;
                let manifest = mods.install(&file)?;
                crate::warn_of(&left_out(options, &mods)?);
                options.print(
                    json!({"id": manifest.id, "version": manifest.version.to_string()}),
                    format!("Installed {} {}.", manifest.name, manifest.version),
                );
            }
            Self::Remove { id } => {
                installed()?.remove(&id)?;
                options.print(json!({"id": id}), format!("Removed {id}."));
            }
            Self::List => list(options, &installed()?)?,
        }
        Ok(true)
    }
}

fn list(options: &Options, mods: &Mods) -> Result<(), remnant_game::Failure> {
    let (left_out, mut rows, mut lines) = (left_out(options, mods)?, Vec::new(), Vec::new());
    for it in mods.installed() {
        let why = left_out.iter().find(|out| out.id == it.id).map(|out| &out.why);
        let version = it.manifest().ok().map(|manifest| manifest.version.to_string());
        let state = why.map_or(if it.is_enabled { "on" } else { "off" }.into(), |why| format!("left out: {why}"));
        lines.push(format!("{:<24} {:<10} {state}", it.id, version.as_deref().unwrap_or("?")));
        rows.push(json!({"id": it.id, "version": version, "enabled": it.is_enabled, "left_out": why}));
    }
    options.print(
        json!({"mods": rows}),
        if lines.is_empty() { "No mods are installed.".into() } else { lines.join("\n") },
    );
    Ok(())
}
