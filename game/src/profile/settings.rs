//! Reading a settings file that a person may have edited.

use crate::files::{decode, read_at_most};
use remnant_rules::content::{Content, Place, Problem, read_alone};
use serde::de::DeserializeOwned;
use std::{
    io::ErrorKind,
    path::{Path, PathBuf},
};

const LARGEST_SETTINGS_MB: u64 = 1;

/// The settings, if the file is there and sound. If it is there and is not, a sentence for the player.
pub fn read_settings<T: DeserializeOwned>(path: &Path, content: &Content) -> (Option<T>, Option<String>) {
    let file = path.display().to_string();
    let read = |bytes: Vec<u8>| read_alone(&file, &decode(&bytes).map_err(|error| error.in_file(&file))?);
    let (place, cause) = match read_at_most(path, LARGEST_SETTINGS_MB).map(read) {
        Ok(Ok(settings)) => return (Some(settings), None),
        Err(error) if error.kind() == ErrorKind::NotFound => return (None, None),
        Err(error) => (file, error.to_string()),
        Ok(Err(Problem { place: Place::Line(line), message, fix, .. })) => {
            (format!("{file}:{line}"), format!("{message}; {fix}"))
        }
        Ok(Err(Problem { message, .. })) => (file, message),
    };
    let kept = keep_a_copy(path).unwrap_or_else(|| path.into());
    let kept = kept.file_name().unwrap_or_default().display();
    (None, Some(content.phrase("saves.broken_settings", &[("place", &place), ("cause", &cause), ("kept", &kept)])))
}

/// The file stays where it is, to be put right. The copy outlasts the game's next write to it.
fn keep_a_copy(path: &Path) -> Option<PathBuf> {
    let bytes = |path: &Path| read_at_most(path, LARGEST_SETTINGS_MB).ok();
    let mut names = (1..).map(|copy| path.with_extension(format!("broken-{copy}.ron")));
    let copy = names.find(|name| !name.exists() || bytes(name) == bytes(path))?;
    (path.is_file() && std::fs::copy(path, &copy).is_ok()).then_some(copy)
}
