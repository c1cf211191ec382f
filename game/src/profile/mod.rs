//! The folder that holds a player's characters, settings and logs.

pub mod crash;

mod backups;
mod error;
mod save_folder;
mod settings;

pub use crate::files::{read_at_most, read_text, write_atomically};
#[doc(hidden)]
pub use error::ProfileError as Trouble;
pub use error::{Damage, ProfileError};
pub use save_folder::OpenCharacter;
pub use settings::read_settings;

pub(crate) use backups::Backups;

use crate::{Failure, files, inbox::Inbox};
use fyrox::core::log::Log;
use remnant_rules::save::{Character, LONGEST_NAME, Save};
use save_folder::SaveFolder;
use std::{cmp::Reverse, path::PathBuf};

#[derive(Clone, Debug)]
pub struct Profile {
    folder: PathBuf,
}

/// The number of a character's folder. Their name is never part of a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CharacterId(pub u32);

impl std::fmt::Display for CharacterId {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.0.fmt(out)
    }
}

#[derive(Clone, Debug)]
pub struct Listing {
    pub id: CharacterId,
    pub character: Result<Character, ProfileError>,
}

/// A character's newest good save.
#[derive(Clone, Debug)]
pub struct Loaded {
    pub save: Save,
    /// The newer saves that were passed over, newest first.
    pub damaged: Vec<Damage>,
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

    pub fn folder(&self) -> &std::path::Path {
        &self.folder
    }

    pub fn saves_folder(&self) -> PathBuf {
        self.folder.join("saves")
    }

    pub fn logs_folder(&self) -> PathBuf {
        self.folder.join("logs")
    }

    pub fn settings_file(&self) -> PathBuf {
        self.folder.join("settings.ron")
    }

    pub fn inbox(&self) -> Inbox {
        Inbox { folder: self.folder.join("inbox") }
    }

    fn save_folder(&self, id: CharacterId) -> SaveFolder {
        SaveFolder { id, folder: self.saves_folder().join(id.to_string()) }
    }

    /// Every number that a character has had. A deleted one leaves its lock file, so its number is not used again.
    fn ids_used(&self) -> Result<Vec<CharacterId>, ProfileError> {
        let folder = self.saves_folder();
        let names = files::names_in(&folder).map_err(ProfileError::reading(&folder))?;
        let mut ids: Vec<_> = names.iter().filter_map(|name| name.trim_end_matches(".lock").parse().ok()).collect();
        ids.sort_unstable();
        ids.dedup();
        Ok(ids.into_iter().map(CharacterId).collect())
    }

    /// Last played first.
    pub fn ids(&self) -> Result<Vec<CharacterId>, ProfileError> {
        let played = self.ids_used()?.into_iter().filter_map(|id| Some((self.save_folder(id).last_played()?, id)));
        let mut played: Vec<_> = played.collect();
        played.sort_by_key(|&played| Reverse(played));
        Ok(played.into_iter().map(|(_, id)| id).collect())
    }

    /// Last played first. A saves folder that cannot be read is listed as one character in trouble.
    pub fn characters(&self) -> Vec<Listing> {
        let listing = |id| Listing { id, character: self.load(id).map(|loaded| loaded.save.character) };
        match self.ids() {
            Ok(ids) => ids.into_iter().map(listing).collect(),
            Err(error) => vec![Listing { id: CharacterId(0), character: Err(error) }],
        }
    }

    /// Reads a character without changing a file, even while a game is playing them.
    pub fn load(&self, id: CharacterId) -> Result<Loaded, ProfileError> {
        self.save_folder(id).load()
    }

    /// Takes a character for playing, and sets their damaged saves aside.
    pub fn open(&self, id: CharacterId) -> Result<(OpenCharacter, Loaded), ProfileError> {
        self.save_folder(id).open(|strangers| self.rehome(&strangers))
    }

    /// Moves saves into the folder of a new character. If that fails, they stay where they are.
    fn rehome(&self, saves: &[PathBuf]) {
        let Some(first) = saves.first().map(|file| file.display()) else { return };
        Log::warn(match self.move_out(saves) {
            Ok(folder) => format!("{first} is of another character, who is now in {}", folder.display()),
            Err(error) => format!("cannot give {first} a folder of its own: {error}"),
        });
    }

    fn move_out(&self, saves: &[PathBuf]) -> std::io::Result<PathBuf> {
        let last = self.ids_used().ok().and_then(|ids| ids.last().copied()).map_or(0, |id| id.0);
        let folder = self.save_folder(CharacterId(last.saturating_add(1))).folder;
        std::fs::create_dir(&folder)?;
        saves.iter().try_for_each(|file| std::fs::rename(file, folder.join(file.file_name().unwrap_or_default())))?;
        Ok(folder)
    }

    /// The folders of saves that are not named by a plain number, such as `02` or `1 - Copy`.
    pub fn strays(&self) -> Vec<PathBuf> {
        let is_the_games =
            |name: &str| name.parse().is_ok_and(|id: u32| id.to_string() == name) || name.ends_with(".deleted");
        let names =
            files::names_in(&self.saves_folder()).unwrap_or_default().into_iter().filter(|it| !is_the_games(it));
        let folders = names.map(|name| SaveFolder { id: CharacterId(0), folder: self.saves_folder().join(name) });
        folders.filter(|it| !it.files().is_empty()).map(|it| it.folder).collect()
    }

    /// Gives each of those a number.
    pub(crate) fn adopt_strays(&self) {
        for folder in self.strays() {
            let stray = SaveFolder { id: CharacterId(0), folder };
            self.rehome(&stray.files());
            _ = std::fs::remove_dir(stray.folder);
        }
    }

    /// Saves a new character, and takes them for playing.
    pub fn create(&self, save: &Save) -> Result<OpenCharacter, ProfileError> {
        let name = &save.character.name;
        if name.chars().count() > LONGEST_NAME || name.chars().any(char::is_control) {
            return Err(ProfileError::BadName);
        }
        let last = self.ids_used()?.last().map_or(0, |id| id.0);
        // Another copy of the game may be making a character at this moment.
        let free = (last..u32::MAX).find_map(|last| self.save_folder(CharacterId(last + 1)).create(save).transpose());
        free.unwrap_or_else(|| {
            Err(ProfileError::writing(&self.saves_folder())(std::io::ErrorKind::QuotaExceeded.into()))
        })
    }

    /// Removes a character for good, backups and all.
    pub fn delete(&self, id: CharacterId) -> Result<(), ProfileError> {
        self.save_folder(id).delete()
    }
}
