//! The folder through which the editor hands items to a playtest. Each is one JSON file, taken once.

use crate::{Failure, files::write_atomically};
use remnant_rules::item::Item;
use std::path::PathBuf;

#[derive(Clone, Debug)]
pub struct Inbox {
    pub(crate) folder: PathBuf,
}

impl Inbox {
    /// Oldest first. A file still being written is hidden, and has another ending.
    fn waiting(&self) -> Vec<PathBuf> {
        let entries = std::fs::read_dir(&self.folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let mut files: Vec<_> = entries.filter(|path| path.extension().is_some_and(|it| it == "json")).collect();
        files.sort();
        files
    }

    pub fn send(&self, item: &Item) -> Result<(), Failure> {
        let last = self.waiting().iter().filter_map(|path| path.file_stem()?.to_str()?.parse::<u32>().ok()).max();
        let text = serde_json::to_vec(item).map_err(|error| Failure::of("cannot send the item", error))?;
        write_atomically(
            &self.folder.join(format!("{:010}.json", last.map_or(1, |last| last.saturating_add(1)))),
            &text,
        )
    }

    /// Removes the oldest. One that cannot be read is kept under another ending, so that it blocks no others.
    pub(crate) fn take(&self) -> Option<Result<Item, Failure>> {
        let path = self.waiting().into_iter().next()?;
        let read = || -> Result<Item, Box<dyn std::error::Error>> {
            let item = serde_json::from_slice(&std::fs::read(&path)?)?;
            std::fs::remove_file(&path)?;
            Ok(item)
        };
        Some(read().map_err(|error| {
            std::fs::rename(&path, path.with_extension("refused")).ok();
            Failure::of(format!("cannot take the item in {}", path.display()), error)
        }))
    }
}
