//! Saves that are damaged, from a newer game, or cannot be written.

use super::*;
use remnant_game::{
    profile::ProfileError,
    session::{Pilot, Setup},
};
use remnant_tests::prelude::*;

/// One character, with three saves that hold 1, 2 and 3 gold.
fn played_profile() -> (TempDir, Profile) {
    let (folder, profile) = profile();
    let mut open = profile.create(&hero("Ash", 1)).unwrap();
    (2..=3).for_each(|gold| open.store(&hero("Ash", gold)).unwrap());
    (folder, profile)
}

fn resume(profile: &Profile) -> Result<Setup, String> {
    Setup::resuming(Pilot::Person, profile.clone(), &CONTENT, 9).map_err(|failure| failure.0)
}

#[test]
fn a_damaged_save_gives_way_to_the_newest_good_one_and_is_kept_aside_for_good() {
    let whole = hero("Ash", 3).to_text();
    let richer = whole.replace("\"gold\": 3", "\"gold\": 9");
    for damaged in [&whole.as_bytes()[..whole.len() / 2], &[], &[0; 4096], &[0xff, 0xfe], richer.as_bytes()] {
        let (_folder, profile) = played_profile();
        fs::write(&saves(&profile)[2], damaged).unwrap();
        let mut setup = resume(&profile).unwrap();
        assert_eq!(setup.save, hero("Ash", 2));
        (10..20).for_each(|gold| setup.character.as_mut().unwrap().store(&hero("Ash", gold)).unwrap());
        let aside = profile.saves_folder().join("1").join("save-000003.damaged-1");
        assert_eq!((fs::read(&aside).unwrap().as_slice(), setup.notices.len()), (damaged, 1));
        assert_mentions(&setup.notices[0], &["damaged", "backup", aside.to_str().unwrap()]);
        drop(setup);
        assert_eq!(resume(&profile).map(|it| (it.save, it.notices)), Ok((hero("Ash", 19), vec![])));
    }
}

#[test]
fn the_player_is_told_on_the_screen_that_a_backup_was_loaded() {
    let (_folder, profile) = played_profile();
    saves(&profile)[1..].iter().for_each(|file| fs::write(file, "{").unwrap());
    let mut game = Scenario::yard().profile(&profile).start();
    game.step();
    game.assert_says("the newest good backup was loaded");
    assert_eq!(game.belongings().gold, 1);
}

#[test]
fn a_character_with_no_good_save_is_refused_and_left_as_they_are() {
    let (folder, profile) = played_profile();
    saves(&profile).iter().for_each(|file| fs::write(file, "{").unwrap());
    let before = contents(folder.path());
    assert_mentions(&resume(&profile).err().unwrap(), &["damaged", "save-000003.json"]);
    assert!(matches!(profile.characters()[0].character, Err(ProfileError::Damaged(_))));
    assert_eq!(contents(folder.path()), before);
}

#[test]
fn a_save_from_a_newer_game_is_refused_untouched_and_no_backup_takes_its_place() {
    let (folder, profile) = played_profile();
    fs::write(&saves(&profile)[2], r#"{"format_version": 90, "anything": []}"#).unwrap();
    let before = contents(folder.path());
    assert_mentions(&resume(&profile).err().unwrap(), &["newer", "version 90", "save-000003.json"]);
    assert_eq!(contents(folder.path()), before);
}

#[test]
fn a_save_past_the_size_limit_is_passed_over_unread() {
    let (_folder, profile) = played_profile();
    fs::File::create(profile.saves_folder().join("1/save-000004.json")).unwrap().set_len(65 << 20).unwrap();
    let loaded = profile.load(FIRST).unwrap();
    assert_eq!((loaded.save, loaded.damaged[0].cause.as_str()), (hero("Ash", 3), "it is larger than 64 MB"));
}

#[test]
fn a_save_that_would_not_load_is_not_written() {
    let (folder, profile) = played_profile();
    let (before, mut doubled) = (contents(folder.path()), hero("Ash", 4));
    doubled.character.belongings.stash.extend(doubled.character.belongings.worn.values().cloned());
    let refusal = profile.open(FIRST).unwrap().0.store(&doubled).unwrap_err();
    assert_mentions(&refusal.text(&CONTENT), &["cannot write", "two places"]);
    assert_eq!(contents(folder.path()), before);
}

#[test]
fn a_failed_write_is_shown_leaves_the_old_saves_whole_and_is_made_up_for() {
    let (folder, profile) = played_profile();
    let mut game = Scenario::yard().profile(&profile).start();
    game.session().save().unwrap();
    let (shelf, away) = (profile.saves_folder().join("1"), folder.path().join("away"));
    let before = contents(&shelf);
    fs::rename(&shelf, &away).unwrap();
    fs::write(&shelf, "in the way").unwrap();
    game.give("iron_helm");
    assert!(game.session().save().is_err());
    game.step();
    let fault = game.claim_fault(&["cannot write", shelf.to_str().unwrap()]);
    assert_eq!(game.session().save_failure(), Some(&*fault));
    game.assert_says(&fault);

    fs::remove_file(&shelf).unwrap();
    fs::rename(&away, &shelf).unwrap();
    assert_eq!(contents(&shelf), before);
    game.until("it has tried again by itself", 30_000, |game| game.session().save_failure().is_none());
    assert_eq!(profile.load(FIRST).unwrap().save.character.belongings, *game.belongings());
}
