//! One character's folder. Each save is a new numbered file, so no write can touch an older one.

use super::{Backups, CharacterId, Damage, Loaded, ProfileError};
use crate::files;
use remnant_rules::save::{Save, SaveError};
use std::{
    fs::{self, File, TryLockError},
    io::ErrorKind,
    path::{Path, PathBuf},
    time::SystemTime,
};

/// The newest save and its backups. The one that a run began from is kept as well.
const KEPT: usize = 4;
const LARGEST_SAVE_MB: u64 = 64;

pub(super) struct SaveFolder {
    pub id: CharacterId,
    pub folder: PathBuf,
}

/// Held by the operating system, which lets go of it however the process ends.
struct Lock(File);

impl Drop for Lock {
    fn drop(&mut self) {
        // Closing the file would not be enough while a child process that is just starting shares it.
        _ = self.0.unlock();
    }
}

/// The sole right to write one character.
pub struct OpenCharacter {
    save_folder: SaveFolder,
    began_from: u64,
    newest: u64,
    /// The saves that are known to be theirs, oldest first. No other is ever removed.
    own: Vec<u64>,
    _lock: Lock,
}

impl SaveFolder {
    fn file(&self, number: u64) -> PathBuf {
        self.folder.join(format!("save-{number:06}.json"))
    }

    /// Newest first.
    fn numbers(&self) -> Result<Vec<u64>, ProfileError> {
        let names = files::names_in(&self.folder).map_err(ProfileError::reading(&self.folder))?;
        let number = |name: &String| {
            let number = name.strip_prefix("save-")?.strip_suffix(".json")?.parse().ok()?;
            self.file(number).ends_with(name).then_some(number)
        };
        let mut numbers: Vec<_> = names.iter().filter_map(number).collect();
        numbers.sort_unstable_by(|a, b| b.cmp(a));
        Ok(numbers)
    }

    pub fn files(&self) -> Vec<PathBuf> {
        self.numbers().into_iter().flatten().map(|number| self.file(number)).collect()
    }

    /// `None` if there is no character here. One that cannot be looked at is still a character.
    pub fn last_played(&self) -> Option<SystemTime> {
        if self.folder.is_file() {
            return None;
        }
        let newest = self.numbers().map_or(Some(0), |numbers| numbers.first().copied())?;
        let written = fs::metadata(self.file(newest)).or_else(|_| fs::metadata(&self.folder));
        Some(written.and_then(|about| about.modified()).unwrap_or(SystemTime::UNIX_EPOCH))
    }

    pub fn load(&self) -> Result<Loaded, ProfileError> {
        self.newest_good().map(|(_, loaded)| loaded)
    }

    fn newest_good(&self) -> Result<(u64, Loaded), ProfileError> {
        let (numbers, mut damaged) = (self.numbers()?, Vec::new());
        for &number in &numbers {
            let file = self.file(number);
            let cause = match files::read_at_most(&file, LARGEST_SAVE_MB).map(Save::from_text) {
                Ok(Ok(save)) => return Ok((number, Loaded { save, damaged })),
                Ok(Err(SaveError::Newer(version))) => return Err(ProfileError::Newer { file, version }),
                Ok(Err(SaveError::Damaged(cause))) => cause,
                Err(error) if error.kind() == ErrorKind::FileTooLarge => error.to_string(),
                // A game that is playing this character has rotated it away.
                Err(error) if error.kind() == ErrorKind::NotFound && self.numbers()? != numbers => {
                    return self.newest_good();
                }
                // The file may be whole, so an older one must not take its place.
                Err(error) => return Err(ProfileError::reading(&file)(error)),
            };
            damaged.push(Damage { file, cause });
        }
        Err(damaged
            .into_iter()
            .next()
            .map_or_else(|| ProfileError::Missing(self.folder.clone()), ProfileError::Damaged))
    }

    /// Its file is beside the folder and is never removed, since removing it would let two games each lock their own.
    fn lock(&self) -> Result<Lock, ProfileError> {
        let path = self.folder.with_extension("lock");
        let made = path.parent().map_or(Ok(()), fs::create_dir_all);
        let file = made.and_then(|()| File::options().append(true).read(true).create(true).open(&path));
        let file = file.map_err(ProfileError::writing(&path))?;
        match file.try_lock() {
            Ok(()) => Ok(Lock(file)),
            Err(TryLockError::WouldBlock) => Err(ProfileError::InUse),
            Err(TryLockError::Error(error)) => Err(ProfileError::writing(&path)(error)),
        }
    }

    fn lock_existing(&self) -> Result<Lock, ProfileError> {
        if self.numbers()?.is_empty() { Err(ProfileError::Missing(self.folder.clone())) } else { self.lock() }
    }

    /// `rehome` is given the saves of other characters that have been pasted in among this one's.
    pub fn open(self, rehome: impl FnOnce(Vec<PathBuf>)) -> Result<(OpenCharacter, Loaded), ProfileError> {
        let _lock = self.lock_existing()?;
        let newest = self.numbers()?.first().copied().unwrap_or(0);
        let (began_from, mut loaded) = self.newest_good()?;
        for damage in &mut loaded.damaged {
            damage.file = set_aside(&damage.file).map_err(ProfileError::writing(&damage.file))?;
        }
        // What a crash in mid-write left behind.
        for name in files::names_in(&self.folder).into_iter().flatten().filter(|name| name.starts_with(".save-")) {
            _ = fs::remove_file(self.folder.join(name));
        }
        let (mut own, mut strangers) = (Vec::new(), Vec::new());
        for number in self.numbers()?.into_iter().rev() {
            match files::read_at_most(&self.file(number), LARGEST_SAVE_MB).map(Save::from_text) {
                Ok(Ok(save)) if save.may_have_become(&loaded.save) => own.push(number),
                Ok(Err(SaveError::Damaged(_))) => own.push(number),
                Ok(_) => strangers.push(self.file(number)),
                Err(_) => {}
            }
        }
        rehome(strangers);
        Ok((OpenCharacter { save_folder: self, began_from, newest, own, _lock }, loaded))
    }

    /// `None` if this number has just been taken.
    pub fn create(self, save: &Save) -> Result<Option<OpenCharacter>, ProfileError> {
        let _lock = match self.lock() {
            Err(ProfileError::InUse) => return Ok(None),
            Ok(_) if self.folder.exists() => return Ok(None),
            lock => lock?,
        };
        let mut open = OpenCharacter { save_folder: self, began_from: 1, newest: 0, own: Vec::new(), _lock };
        open.store(save)?;
        Ok(Some(open))
    }

    pub fn delete(&self) -> Result<(), ProfileError> {
        let _lock = self.lock_existing()?;
        // Renamed first, so that a crash cannot leave the character with only their older saves.
        let doomed = self.folder.with_extension("deleted");
        _ = fs::remove_dir_all(&doomed);
        fs::rename(&self.folder, &doomed).map_err(ProfileError::writing(&self.folder))?;
        fs::remove_dir_all(&doomed).map_err(ProfileError::writing(&doomed))
    }
}

fn set_aside(file: &Path) -> std::io::Result<PathBuf> {
    let mut names = (1..).map(|copy| file.with_extension(format!("damaged-{copy}")));
    let aside = names.find(|name| !name.exists()).expect("the numbers never end");
    fs::rename(file, &aside).map(|()| aside)
}

impl OpenCharacter {
    pub fn id(&self) -> CharacterId {
        self.save_folder.id
    }

    pub(crate) fn backups(&self) -> Backups {
        Backups(self.save_folder.folder.clone())
    }

    /// Returns once the save is on the disk. Backups rotate only after that.
    pub fn store(&mut self, save: &Save) -> Result<(), ProfileError> {
        // Past any that has been pasted in during play.
        let newest = self.save_folder.numbers().into_iter().flatten().fold(self.newest, u64::max);
        let (number, text) = (newest.saturating_add(1), save.to_text());
        let file = self.save_folder.file(number);
        // A save that would not load must not push out those that do.
        let sound = match Save::from_text(&text) {
            Ok(_) if text.len() as u64 > LARGEST_SAVE_MB << 20 => Err(ErrorKind::FileTooLarge.into()),
            read_back => read_back.map_err(std::io::Error::other),
        };
        sound.and_then(|_| files::replace(&file, text.as_bytes())).map_err(ProfileError::writing(&file))?;
        self.newest = number;
        self.own.retain(|&old| old != number);
        self.own.push(number);
        for old in self.own.extract_if(..self.own.len().saturating_sub(KEPT), |old| *old != self.began_from) {
            _ = fs::remove_file(self.save_folder.file(old));
        }
        Ok(())
    }
}
