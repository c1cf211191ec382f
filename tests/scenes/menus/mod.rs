//! The interface round the game, driven through its real widgets by mouse, keys and pad.

mod hud;
mod input;
mod layout;
mod mods;
mod settings;
mod title;

use remnant_game::{profile::Profile, settings::SettingsStore};
use remnant_tests::prelude::*;
use tempfile::TempDir;

/// The profile lasts as long as the folder does.
fn empty_profile() -> (TempDir, Profile) {
    let folder = tempfile::tempdir().unwrap();
    let profile = Profile::at(folder.path());
    (folder, profile)
}

/// As the program starts.
fn at_the_title(profile: &Profile) -> Run {
    let mut game = Scenario::yard().start();
    let home = SettingsStore::open(profile.clone(), &game.content());
    game.host.play_mut().open_title(home);
    game.wait(0.1);
    game
}

/// As a playtest starts.
fn with_settings_of(profile: &Profile) -> Run {
    let mut game = Scenario::yard().start();
    let home = SettingsStore::open(profile.clone(), &game.content());
    game.host.play_mut().use_settings(home);
    game.wait(0.1);
    game
}

fn pad(game: &mut Run, buttons: &[PadButton]) {
    buttons.iter().for_each(|&button| game.pad(button));
}
