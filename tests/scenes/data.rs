//! The data folder: nothing is written into it, nothing in it is lost unnoticed, and no line of text is missing.

use remnant_game::data::DataSource;
use remnant_tests::prelude::*;
use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};
use strum::IntoEnumIterator;
use tempfile::TempDir;

fn checkout(folder: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name(folder)
}

fn files(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

fn copy_of_the_data_without(left_out: &str) -> TempDir {
    let (data, copy) = (checkout("data"), tempfile::tempdir().unwrap());
    for file in files(&data).iter().filter(|file| !file.ends_with(left_out) && !file.ends_with("resources.registry")) {
        let to = copy.path().join(file.strip_prefix(&data).unwrap());
        fs::create_dir_all(to.parent().unwrap()).unwrap();
        fs::copy(file, to).unwrap();
    }
    copy
}

fn on(folder: &TempDir) -> Scenario {
    Scenario::on(DataSource::at(folder.path()).unwrap())
}

#[test]
fn playing_writes_nothing_into_the_data_or_the_working_folder() {
    // The engine would write a new id for this picture, as well as its registry.
    let copy = copy_of_the_data_without("art/icons/dagger.png.meta");
    let stamps = || -> BTreeMap<_, _> {
        files(copy.path())
            .into_iter()
            .map(|file| (file.clone(), fs::metadata(file).unwrap().modified().unwrap()))
            .collect()
    };
    let before = stamps();
    let mut game = on(&copy).start();
    game.give("dagger");
    game.press(Action::Bag);
    game.embark(&game.content().atlas().nodes[0].id);
    game.quit();
    assert_eq!(stamps(), before);
    assert!(!Path::new("data").exists());
}

#[test]
fn a_missing_meta_is_a_fault_that_says_what_to_restore() {
    for lost in ["prefabs/portal.rgs.meta", "art/props/portal.glb.meta", "art/effects/swirl.png.meta"] {
        // The engine treats one that it cannot read as missing.
        let mut game = Scenario::yard().file(lost, "").start();
        let faults = game.session().faults().to_vec();
        assert!(!faults.is_empty(), "nothing was said of {lost}");
        faults.iter().for_each(|_| _ = game.claim_fault(&[YARD, "`.meta`"]));
    }
}

#[test]
fn every_shipped_scene_model_picture_and_sound_has_a_meta_of_its_own() {
    let mut ids = BTreeMap::new();
    for file in files(&checkout("data")) {
        match file.extension().and_then(|extension| extension.to_str()) {
            Some("meta") => {
                assert!(file.with_extension("").exists(), "{file:?} belongs to nothing");
                assert_eq!(ids.insert(fs::read_to_string(&file).unwrap(), file.clone()), None, "{file:?} has its id");
            }
            Some("rgs" | "glb" | "png" | "shader" | "wav" | "ogg") => {
                assert!(file.with_added_extension("meta").exists(), "{file:?} has no .meta");
            }
            _ => {}
        }
    }
    assert!(ids.len() > 100);
}

/// Keys that are put together as the game runs are caught by the harness, which proofreads every screen.
#[test]
fn every_text_key_in_the_plugins_source_is_in_the_string_table() {
    let (content, mut keys) = (DataSource::built_in().content().unwrap(), Vec::new());
    for file in files(&checkout("game/src")) {
        let source = fs::read_to_string(&file).unwrap();
        let pieces: Vec<_> = source.split('"').collect();
        for [before, literal] in pieces.array_windows() {
            let Some((group, _)) = literal.split_once('.') else { continue };
            let is_dotted = literal.chars().all(|it| it.is_ascii_alphabetic() || it == '_' || it == '.');
            let follows = |calls: [&str; 2]| calls.iter().any(|call| before.trim_end().ends_with(call));
            // Widgets' names are written alike, and share some of the groups.
            let names_a_widget = follows(["named(", "bar("]) || literal.ends_with(".cell");
            let is_in_a_group = ["era", "prompt", "refusal"].contains(&group) && !names_a_widget;
            if is_dotted && (follows([".text(", ".phrase("]) || is_in_a_group) {
                keys.push(literal.to_string());
            }
        }
    }
    assert!(keys.len() > 25, "the search has stopped finding keys: {keys:?}");
    keys.extend(Refusal::iter().map(|refusal| format!("refusal.{}", <&str>::from(refusal))));
    keys.extend(remnant_rules::content::Status::iter().map(|status| format!("hud.status.{}", <&str>::from(status))));
    keys.retain(|key| content.text(key) == key);
    assert_eq!(keys, [""; 0], "these are missing from data/content/text");
}
