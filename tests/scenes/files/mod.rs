//! Saves, and files that are damaged or edited by hand.

mod autosaves;
mod characters;
mod damaged_data;
mod damaged_saves;
mod edited;
mod embedded;
mod formats;
mod layers;
mod mods;
mod outside_art;
mod processes;

use remnant_game::{
    data::DataSource,
    profile::{CharacterId, Profile},
};
use remnant_rules::{content::Content, save::Save};
use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    sync::LazyLock,
};
use tempfile::TempDir;

pub const FIRST: CharacterId = CharacterId(1);

static CONTENT: LazyLock<Content> = LazyLock::new(|| DataSource::built_in().content().unwrap());

pub fn profile() -> (TempDir, Profile) {
    let folder = tempfile::tempdir().unwrap();
    let profile = Profile::at(folder.path().join("not made yet"));
    (folder, profile)
}

fn hero(name: &str, gold: u64) -> Save {
    let mut save = Save::new(&CONTENT, 1).unwrap();
    (save.character.name, save.character.belongings.gold) = (name.into(), gold);
    save
}

/// Every file under a folder, with its bytes.
fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let read = |path: PathBuf| match path.is_dir() {
        true => contents(&path),
        false => BTreeMap::from([(path.clone(), fs::read(path).unwrap())]),
    };
    fs::read_dir(folder).unwrap().flat_map(|entry| read(entry.unwrap().path())).collect()
}

/// The first character's files, oldest first.
fn saves(profile: &Profile) -> Vec<PathBuf> {
    contents(&profile.saves_folder().join("1")).into_keys().collect()
}

/// The data as a release build would carry it, with one file replaced or left out.
fn embedded_with(path: &str, bytes: Option<&'static [u8]>) -> DataSource {
    static FILES: LazyLock<Vec<(String, Vec<u8>)>> = LazyLock::new(|| {
        let folder = DataSource::built_in().folder().unwrap().to_owned();
        let inside = |file: PathBuf| file.strip_prefix(&folder).unwrap().to_str().unwrap().replace('\\', "/");
        contents(&folder).into_iter().map(|(file, bytes)| (inside(file), bytes)).collect()
    });
    let others = FILES.iter().filter(|(other, _)| other != path).map(|(other, bytes)| (other.clone(), &bytes[..]));
    DataSource::embedded(others.chain(bytes.map(|bytes| (path.into(), bytes))))
}

#[track_caller]
fn assert_mentions(text: &str, words: &[&str]) {
    assert!(words.iter().all(|word| text.contains(word)), "not all of {words:?} are in: {text}");
}
