//! Copies of a character from before each visit to another machine's game. The game never loads one by itself.

use super::ProfileError;
use crate::files;
use remnant_rules::save::Save;
use std::path::PathBuf;

const PREFIX: &str = "before-joining-";
const KEPT: usize = 10;

/// In the character's own folder.
pub(crate) struct Backups(pub(super) PathBuf);

impl Backups {
    pub fn keep(&self, save: &Save) -> Result<(), ProfileError> {
        let file = |number: u64| self.0.join(format!("{PREFIX}{number:04}.json"));
        let names = files::names_in(&self.0).map_err(ProfileError::reading(&self.0))?;
        let number = |name: &String| name.strip_prefix(PREFIX)?.strip_suffix(".json")?.parse().ok();
        let mut numbers: Vec<u64> = names.iter().filter_map(number).collect();
        numbers.sort_unstable();
        let newest = file(numbers.last().map_or(1, |last| last.saturating_add(1)));
        files::replace(&newest, save.to_text().as_bytes()).map_err(ProfileError::writing(&newest))?;
        numbers.iter().rev().skip(KEPT - 1).for_each(|&old| _ = std::fs::remove_file(file(old)));
        Ok(())
    }
}
