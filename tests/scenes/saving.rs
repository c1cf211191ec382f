//! Saving and resuming through a profile on disk.

use remnant_game::profile::Profile;
use remnant_tests::prelude::*;
use tempfile::TempDir;

fn profile() -> (TempDir, Profile) {
    let folder = tempfile::tempdir().unwrap();
    let profile = Profile::at(folder.path().join("not made yet"));
    (folder, profile)
}

#[test]
fn quitting_and_resuming_keeps_every_item_and_a_desires_progress() {
    let (_folder, profile) = profile();
    let mut game = Scenario::yard().profile(&profile).start();
    let (remnant, stored) = (game.give_remnant(), game.give("maul"));
    game.give("astral");
    game.equip(remnant);
    game.command(Command::Store(stored));
    game.make_kills(3);
    let (belongings, desire) = (game.belongings().clone(), game.text("hud.desire"));
    game.quit();

    let mut game = Scenario::yard().seed(99).profile(&profile).start();
    assert_eq!((game.belongings(), game.text("hud.desire")), (&belongings, desire));
    assert!(belongings.find(game.give("dagger")).is_none(), "a uid is never used twice");
    game.make_kills(game.kills_wanted(remnant));
    assert!(game.shows("awakening"));

    // No quitting this time: the awakening itself was saved.
    drop(game);
    let game = Scenario::yard().profile(&profile).start();
    assert!(game.item(remnant).remnant().unwrap().is_awakened() && !game.shows("hud.desire"));
}

#[test]
fn a_reward_survives_a_crash_before_it_is_taken_and_the_player_is_told_once() {
    let (_folder, profile) = profile();
    let mut game = Scenario::yard().profile(&profile).start();
    game.enter_realm();
    game.win_hold();
    let name = game.text("loot.name");
    drop(game);

    let mut game = Scenario::yard().profile(&profile).start();
    game.step();
    game.assert_says(&game.content().phrase("toast.kept", &[("item", &name)]));
    game.quit();
    let mut game = Scenario::yard().profile(&profile).start();
    game.step();
    assert!(!game.shows("toast") && game.belongings().overflow.len() == 1);
}

#[test]
fn a_save_that_cannot_be_read_stops_the_game_and_is_left_as_it_is() {
    let (_folder, profile) = profile();
    Scenario::yard().profile(&profile).start().quit();
    let whole = std::fs::read_to_string(profile.save_file()).unwrap();
    let newer = whole.replacen("\"format_version\": ", "\"format_version\": 90", 1);
    for (bytes, cause) in [
        (&whole.as_bytes()[..whole.len() / 2], "damaged"),
        (&[][..], "damaged"),
        (&[0xff, 0xfe][..], "UTF-8"),
        (newer.as_bytes(), "format version 90"),
    ] {
        std::fs::write(profile.save_file(), bytes).unwrap();
        let failure = Scenario::yard().profile(&profile).try_start().err().expect("it should not start").0;
        assert!(failure.contains(profile.save_file().to_str().unwrap()) && failure.contains(cause), "{failure}");
        assert_eq!(std::fs::read(profile.save_file()).unwrap(), bytes);
    }
}

#[test]
fn a_save_that_cannot_be_written_is_reported_and_play_goes_on() {
    let (_folder, profile) = profile();
    let mut game = Scenario::yard().profile(&profile).start();
    std::fs::create_dir_all(profile.save_file()).unwrap();
    let helm = game.give("iron_helm");
    let fault = game.claim_fault(&["cannot write", "hero.json"]);
    game.assert_says(&fault);

    std::fs::remove_dir(profile.save_file()).unwrap();
    game.equip(helm);
    assert_eq!(profile.load().unwrap().unwrap().character.belongings, *game.belongings());
}
