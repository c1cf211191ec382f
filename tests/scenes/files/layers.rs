//! The data source with mods over it, and under a data folder of an older release.

use super::*;
use remnant_game::profile::write_atomically;
use remnant_tests::prelude::*;

const ICON: &str = "art/icons/dagger.png";

pub fn folder_of(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(path, text)| write_atomically(&folder.path().join(path), text.as_bytes()).unwrap());
    folder
}

pub fn mod_of(id: &str, files: &[(&str, &str)]) -> TempDir {
    folder_of(&[files, &[("mod.ron", &format!(r#"(id: "{id}", name: "A mod", version: "1.0.0")"#))]].concat())
}

#[test]
fn a_file_comes_from_the_last_layer_that_has_it_and_a_folder_lists_them_all() {
    let tin = mod_of("tin", &[(ICON, "tin"), ("art/icons/tin.png", "tin"), ("content/eras.ron", "[]")]);
    let zinc = mod_of("zinc", &[(ICON, "zinc")]);
    let plain = DataSource::built_in();
    for base in [DataSource::built_in(), embedded_with("resources.registry", None)] {
        let data = base.with_mod(tin.path()).unwrap().with_mod(zinc.path()).unwrap();
        assert_eq!([ICON, "art/icons/tin.png"].map(|path| data.read_text(path).unwrap()), ["zinc", "tin"]);
        assert_eq!([data.name_of(ICON), data.name_of(CAMP)], [format!("mod:zinc/{ICON}"), CAMP.into()]);
        assert_eq!(data.files("art/icons", "png").len(), plain.files("art/icons", "png").len() + 1);
        assert_eq!(data.read(&format!("{ICON}.meta")).unwrap(), plain.read(&format!("{ICON}.meta")).unwrap());
        assert_eq!(data.content().unwrap().eras(), CONTENT.eras());
        assert_eq!(data.folders().last().unwrap(), zinc.path().canonicalize().unwrap());
    }
}

#[test]
fn a_data_folder_takes_only_what_it_lacks_under_added_from_the_built_in_data() {
    const NOTE: &str = "added/README.md";
    let folder = folder_of(&[("content/eras.ron", "[]")]);
    let data = DataSource::at(folder.path()).unwrap();
    assert_eq!(
        (data.files("", "md"), data.read(NOTE).unwrap()),
        (vec![NOTE.into()], DataSource::built_in().read(NOTE).unwrap())
    );
    assert!(!data.is_file(CAMP) && data.read(ICON).is_err());
    assert_eq!(Vec::from_iter(data.content_files().unwrap().into_keys()), ["content/eras.ron"]);
    write_atomically(&folder.path().join(NOTE), b"its own").unwrap();
    assert_eq!(data.read_text(NOTE).unwrap(), "its own");
}

#[test]
fn a_reload_takes_up_an_edit_to_a_mod_and_keeps_the_language() {
    const GERMAN: &str = "content/text/de/places.ftl";
    let tin = mod_of("tin", &[(GERMAN, "place-camp = Das Lager")]);
    let mut game = Scenario::on(DataSource::built_in().with_mod(tin.path()).unwrap().in_language("de")).start();
    game.wait(0.1);
    assert_eq!(game.text("hud.place"), "Das Lager");
    fs::write(tin.path().join(GERMAN), "place-camp = Daheim").unwrap();
    assert_eq!(game.console("reload"), "content reloaded");
    assert_eq!(game.text("hud.place"), "Daheim");
}

#[test]
fn every_english_file_is_sound_and_compiled_in() {
    let mut files = DataSource::built_in().content_files().unwrap();
    let english = Vec::from_iter(files.extract_if(.., |path, _| path.starts_with("content/text/en/")));
    let bare = Content::load(&files).unwrap();
    let messages =
        english.iter().flat_map(|(_, text)| text.lines()).filter(|line| line.starts_with(char::is_alphabetic));
    let keys = Vec::from_iter(messages.map(|line| line.split_once(" =").unwrap().0.replace('-', ".")));
    assert!(keys.len() > 400 && CONTENT.warnings().is_empty());
    for key in keys {
        assert!(bare.text(&key) != key && bare.text(&key) == CONTENT.text(&key), "{key}");
    }
}
