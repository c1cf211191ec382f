//! The item commands: `roll`, `odds`, `content`, `bake` and `loadouts`. They run the rules alone, with no engine.

mod failure;
pub mod json;
mod listing;
mod odds;
mod realms;
mod rewrite;
mod roll;
mod source;
mod table;
#[cfg(test)]
mod tests;

use failure::Failure;
use remnant_game::data::DataSource;
use remnant_rules::content::{self, Content, ContentFiles, Mending};
use remnant_rules::units::ItemLevel;
use source::Source;
use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::process::ExitCode;

#[derive(clap::Subcommand, Debug)]
pub enum ItemCommand {
    /// Roll items of a base, or sealed Remnants of an era
    Roll {
        #[command(flatten)]
        source: Source,
        /// The item level
        #[arg(long, value_parser = level)]
        level: ItemLevel,
        /// The first item's seed; each further item takes the next
        #[arg(long)]
        seed: u64,
        /// How many to roll; more than 5 give a table in place of tooltips
        #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
        count: u64,
    },
    /// Compute the exact chance that each modifier is on an item
    Odds {
        #[command(flatten)]
        source: Source,
        /// The item level
        #[arg(long, value_parser = level)]
        level: ItemLevel,
    },
    /// List the bases, modifiers, eras and enemies that are loaded
    Content,
    /// Write flat damage tiers from their fractions, keeping the files' comments
    Bake {
        /// Only report what is stale
        #[arg(long)]
        check: bool,
    },
    /// Bring the authored loadouts back into line with the content
    Loadouts {
        action: LoadoutAction,
        /// Only report what would change
        #[arg(long)]
        check: bool,
    },
}

#[derive(clap::ValueEnum, Clone, Copy, Debug)]
pub enum LoadoutAction {
    /// Snap each value outside its tier's range to the nearest edge
    Migrate,
    /// Also correct tiers and quality, and remove modifiers that cannot be there
    Repair,
}

pub fn level(written: &str) -> Result<ItemLevel, String> {
    let whole = format!("levels are whole numbers from 1 to {}", ItemLevel::MAX.get());
    ItemLevel::try_from(written.parse::<u32>().map_err(|_| whole)?).map_err(|error| error.to_string())
}

pub fn run(command: ItemCommand, files: &ContentFiles, data: &DataSource, json: bool) -> ExitCode {
    let (data_folder, realms) = (data.folders().last(), &|content: &Content| realms::list(data, content));
    let (mut out, mut log) = (BufWriter::new(io::stdout().lock()), io::stderr());
    ExitCode::from(Call { files, data_folder, realms, json, out: &mut out, log: &mut log }.run(command))
}

/// What every command is given. Results go to `out`, and all else to `log`.
struct Call<'a> {
    files: &'a ContentFiles,
    /// The last layer's. It is `None` for the built-in copy, which cannot be rewritten.
    data_folder: Option<&'a Path>,
    /// Only the engine can read a scene, so it is started only for what needs one.
    realms: &'a dyn Fn(&Content) -> Vec<realms::Realm>,
    json: bool,
    out: &'a mut dyn Write,
    log: &'a mut dyn Write,
}

impl Call<'_> {
    /// Gives the exit status.
    fn run(mut self, command: ItemCommand) -> u8 {
        let outcome = self.execute(command);
        let flushed = self.out.flush().map_err(Failure::from);
        outcome.and(flushed).map_or_else(|failure| failure.report(self.log), |()| 0)
    }

    fn execute(&mut self, command: ItemCommand) -> Result<(), Failure> {
        match command {
            ItemCommand::Roll { source, level, seed, count } => {
                let content = self.content()?;
                let rolls = roll::Rolls { content: &content, source: &source, level, seed, count };
                if self.json { rolls.print_json(self.out) } else { rolls.print(self.out) }
            }
            ItemCommand::Odds { source, level } => odds::print(&self.content()?, &source, level, self.json, self.out),
            ItemCommand::Content if self.json => {
                let content = self.content()?;
                Ok(json::print_line(self.out, &json::ContentJson::of(&content, (self.realms)(&content)))?)
            }
            ItemCommand::Content => Ok(listing::print(&self.content()?, self.out)?),
            ItemCommand::Bake { check } => rewrite::finish(self, &content::bake(self.files)?, check),
            ItemCommand::Loadouts { action, check } => {
                let mending = match action {
                    LoadoutAction::Migrate => Mending::Migrate,
                    LoadoutAction::Repair => Mending::Repair,
                };
                rewrite::finish(self, &content::mend_loadouts(self.files, mending)?, check)
            }
        }
    }

    fn content(&mut self) -> Result<Content, Failure> {
        let content = Content::load(self.files)?;
        for warning in content.warnings() {
            // A log that cannot be written is no reason to withhold the result.
            let _ = writeln!(self.log, "{warning}");
        }
        Ok(content)
    }
}
