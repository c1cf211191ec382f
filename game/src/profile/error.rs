//! What can go wrong with a character's files, and how a player is told.

use crate::Failure;
use remnant_rules::{
    content::Content,
    save::{FORMAT_VERSION, LONGEST_NAME},
};
use std::path::{Path, PathBuf};

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum ProfileError {
    BadName,
    Missing(PathBuf),
    /// Another running copy of the game has the character.
    InUse,
    Newer {
        file: PathBuf,
        version: u32,
    },
    /// Every save is damaged, and this is the newest.
    Damaged(Damage),
    CannotRead {
        file: PathBuf,
        cause: String,
    },
    CannotWrite {
        file: PathBuf,
        cause: String,
    },
}

/// A save that is not as it was written.
#[derive(Clone, Debug, PartialEq)]
pub struct Damage {
    pub file: PathBuf,
    pub cause: String,
}

impl Damage {
    /// Says that an older save was loaded in its place.
    pub fn text(&self, content: &Content) -> String {
        about(content, "saves.fell_back", &self.file, &self.cause)
    }
}

fn about(content: &Content, key: &str, file: &Path, cause: &str) -> String {
    content.phrase(key, &[("file", &file.display()), ("cause", &cause)])
}

impl ProfileError {
    pub(super) fn reading(file: &Path) -> impl FnOnce(std::io::Error) -> Self {
        move |error| Self::CannotRead { file: file.into(), cause: error.to_string() }
    }

    pub(super) fn writing(file: &Path) -> impl FnOnce(std::io::Error) -> Self {
        move |error| Self::CannotWrite { file: file.into(), cause: error.to_string() }
    }

    /// The sentence that a player reads.
    pub fn text(&self, content: &Content) -> String {
        match self {
            Self::BadName => content.phrase("saves.bad_name", &[("longest", &LONGEST_NAME)]),
            Self::Missing(folder) => content.phrase("saves.missing", &[("folder", &folder.display())]),
            Self::InUse => content.text("saves.in_use").into(),
            Self::Newer { file, version } => content
                .phrase("saves.newer", &[("file", &file.display()), ("version", version), ("ours", &FORMAT_VERSION)]),
            Self::Damaged(Damage { file, cause }) => about(content, "saves.damaged", file, cause),
            Self::CannotRead { file, cause } => about(content, "saves.cannot_read", file, cause),
            Self::CannotWrite { file, cause } => about(content, "saves.cannot_write", file, cause),
        }
    }

    pub fn failure(&self, content: &Content) -> Failure {
        Failure(self.text(content))
    }
}
