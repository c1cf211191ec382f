//! The folder that holds a player's save.

use crate::{Failure, inbox::Inbox};
use atomic_write_file::AtomicWriteFile;
use remnant_rules::save::Save;
use std::{
    io::{ErrorKind, Write},
    path::{Path, PathBuf},
};

#[derive(Clone, Debug)]
pub struct Profile {
    folder: PathBuf,
}

/// Replaces a file whole or not at all, making its folder if need be.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    let write = || {
        path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(bytes)?;
        file.commit()
    };
    write().map_err(|error| Failure::of(format!("cannot write {}", path.display()), error))
}

impl Profile {
    pub fn at(folder: impl Into<PathBuf>) -> Self {
        Self { folder: folder.into() }
    }

    /// In the user's standard data folder.
    pub fn standard() -> Result<Self, Failure> {
        let folders = directories::ProjectDirs::from("", "", "remnant-realms");
        let homeless = || Failure::of("cannot find a folder for saves", "this user has no home; pass --profile DIR");
        Ok(Self::at(folders.ok_or_else(homeless)?.data_dir()))
    }

    pub fn save_file(&self) -> PathBuf {
        self.folder.join("saves").join("hero.json")
    }

    pub fn inbox(&self) -> Inbox {
        Inbox { folder: self.folder.join("inbox") }
    }

    /// `None` if there is no save yet. One that cannot be read is an error, so that it is never written over.
    pub fn load(&self) -> Result<Option<Save>, Failure> {
        let what = format!("cannot load {}, which has been left as it is", self.save_file().display());
        match std::fs::read_to_string(self.save_file()) {
            Ok(text) => Save::from_text(&text).map(Some).map_err(|error| Failure::of(what, error)),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(Failure::of(what, error)),
        }
    }

    pub fn store(&self, save: &Save) -> Result<(), Failure> {
        write_atomically(&self.save_file(), save.to_text().as_bytes())
    }
}
