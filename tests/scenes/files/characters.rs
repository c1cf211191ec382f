//! Making, listing, opening and deleting characters.

use super::*;
use remnant_game::{
    profile::ProfileError,
    session::{Pilot, Setup},
};
use remnant_rules::save::LONGEST_NAME;
use std::time::{Duration, SystemTime};

fn names(profile: &Profile) -> Vec<String> {
    profile.characters().into_iter().map(|listing| listing.character.unwrap().name).collect()
}

#[test]
fn characters_are_kept_apart_and_the_last_played_is_the_one_to_continue() {
    let (_folder, profile) = profile();
    assert!(profile.characters().is_empty() && !profile.saves_folder().exists());
    for (name, gold) in [("Ash", 1), ("Bryn", 2), ("Ash", 3)] {
        profile.create(&hero(name, gold)).unwrap();
    }
    for file in contents(&profile.saves_folder()).keys() {
        let file = fs::File::options().append(true).open(file).unwrap();
        file.set_modified(SystemTime::now() - Duration::from_secs(3600)).unwrap();
    }
    profile.open(CharacterId(2)).unwrap().0.store(&hero("Bryn", 20)).unwrap();
    assert_eq!(names(&profile), ["Bryn", "Ash", "Ash"]);
    assert_eq!([1, 2, 3].map(|id| profile.load(CharacterId(id)).unwrap().save.character.belongings.gold), [1, 20, 3]);
    assert_eq!(Setup::resuming(Pilot::Person, profile, &CONTENT, 5).unwrap().save, hero("Bryn", 20));
}

#[test]
fn deleting_removes_one_character_with_their_backups_and_their_number_is_not_used_again() {
    let (_folder, profile) = profile();
    profile.create(&hero("Ash", 1)).unwrap();
    profile.create(&hero("Bryn", 1)).unwrap().store(&hero("Bryn", 2)).unwrap();
    profile.delete(CharacterId(2)).unwrap();
    assert_eq!(names(&profile), ["Ash"]);
    assert!(!contents(&profile.saves_folder()).values().any(|bytes| String::from_utf8_lossy(bytes).contains("Bryn")));
    assert!(matches!(profile.open(CharacterId(2)), Err(ProfileError::Missing(_))));
    assert_eq!(profile.create(&hero("Cole", 1)).unwrap().id(), CharacterId(3));
}

#[test]
fn a_character_in_play_can_be_read_but_not_opened_again_or_deleted() {
    let (_folder, profile) = profile();
    let playing = profile.create(&hero("Ash", 1)).unwrap();
    assert_eq!(
        (profile.open(FIRST).err(), profile.delete(FIRST)),
        (Some(ProfileError::InUse), Err(ProfileError::InUse))
    );
    assert_eq!(names(&profile), ["Ash"]);
    profile.create(&hero("Bryn", 1)).unwrap();
    drop(playing);
    profile.open(FIRST).unwrap();
}

#[test]
fn characters_made_at_the_same_moment_each_get_a_folder() {
    let (_folder, profile) = profile();
    let wanted = ["a", "b", "c", "d", "e", "f"];
    std::thread::scope(|scope| {
        for (save, profile) in wanted.map(|name| (hero(name, 1), &profile)) {
            scope.spawn(move || profile.create(&save).unwrap());
        }
    });
    let mut made = names(&profile);
    made.sort();
    assert_eq!(made, wanted);
}

#[test]
fn a_name_is_plain_text_and_never_part_of_a_path() {
    let (folder, profile) = profile();
    let typed = ["../../up", "/tmp/x", "CON", "a\\b:c*?", "{name} [b]\"x\"[/b]", "Ярослава 勇者"];
    for (id, name) in (1..).zip(typed) {
        Setup::creating(Pilot::Person, &profile, name, &CONTENT, 1).unwrap();
        assert_eq!(profile.load(CharacterId(id)).unwrap().save.character.name, name);
    }
    let files = (1..=typed.len()).flat_map(|id| [format!("{id}/save-000001.json"), format!("{id}.lock")]);
    let files = Vec::from_iter(files.map(|file| profile.saves_folder().join(file)));
    assert_eq!(Vec::from_iter(contents(folder.path()).into_keys()), files);
}

#[test]
fn a_blank_name_takes_the_default_and_a_long_or_broken_one_is_refused() {
    let (_folder, profile) = profile();
    let create = |name: &str| Setup::creating(Pilot::Person, &profile, name, &CONTENT, 1).map(|it| it.save.character);
    assert_eq!(create("  ").unwrap().name, "Wanderer");
    assert_eq!(create(&format!(" {} ", "я".repeat(LONGEST_NAME))).unwrap().name, "я".repeat(LONGEST_NAME));
    for name in ["я".repeat(LONGEST_NAME + 1), "two\nlines".into()] {
        assert_mentions(&create(&name).unwrap_err().0, &["at most 24"]);
    }
    assert_eq!(profile.characters().len(), 2);
}

#[test]
fn the_newest_four_saves_are_kept_with_the_one_that_the_run_began_from() {
    let (_folder, profile) = profile();
    profile.create(&hero("Ash", 1)).unwrap().store(&hero("Ash", 2)).unwrap();
    let (mut open, _) = profile.open(FIRST).unwrap();
    (3..=10).for_each(|gold| open.store(&hero("Ash", gold)).unwrap());
    let gold = |file: &PathBuf| Save::from_text(fs::read(file).unwrap()).unwrap().character.belongings.gold;
    assert_eq!(Vec::from_iter(saves(&profile).iter().map(gold)), [2, 7, 8, 9, 10]);
}

#[test]
fn a_character_pasted_over_another_is_moved_out_and_neither_is_lost() {
    for (theirs, saves_there) in [(hero("Bryn", 20), 2), (hero("Bryn", 20), 9), (Save::new(&CONTENT, 7).unwrap(), 9)] {
        let [(_a, here), (_b, there)] = [profile(), profile()];
        let mine = hero(&theirs.character.name.replace("Bryn", "Ash"), 10);
        for (profile, save, count) in [(&here, &mine, 7), (&there, &theirs, saves_there)] {
            let mut open = profile.create(save).unwrap();
            (0..count).for_each(|_| open.store(save).unwrap());
        }
        saves(&there).iter().for_each(|file| {
            _ = fs::copy(file, here.saves_folder().join("1").join(file.file_name().unwrap())).unwrap()
        });
        let (mut open, loaded) = here.open(FIRST).unwrap();
        (0..12).for_each(|_| open.store(&loaded.save).unwrap());
        let kept = [1, 2].map(|id| here.load(CharacterId(id)).unwrap().save);
        assert!(kept.contains(&mine) && kept.contains(&theirs));
    }
}

#[test]
fn a_folder_of_saves_by_any_name_becomes_a_character_and_a_stray_file_is_passed_over() {
    let (_folder, profile) = profile();
    ["Ash", "Bryn", "Cole"].into_iter().for_each(|name| drop(profile.create(&hero(name, 1)).unwrap()));
    let inside = |name| profile.saves_folder().join(name);
    [("2", "02"), ("3", "1 - Copy")].into_iter().for_each(|(from, to)| fs::rename(inside(from), inside(to)).unwrap());
    fs::write(inside("7"), "a note").unwrap();
    assert_eq!((names(&profile), profile.strays().len()), (vec!["Ash".into()], 2));
    drop(Setup::resuming(Pilot::Person, profile.clone(), &CONTENT, 5).unwrap());
    assert_eq!(
        std::collections::BTreeSet::from_iter(names(&profile)),
        ["Ash", "Bryn", "Cole"].map(String::from).into()
    );
    assert_eq!(fs::read(inside("7")).unwrap(), b"a note");
}
