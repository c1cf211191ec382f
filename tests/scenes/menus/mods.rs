//! The Mods screen, and the language setting.

use super::*;
use fyrox::keyboard::KeyCode;
use remnant_game::mods;
use std::path::Path;

fn install(game: &mut Run, file: &Path) {
    game.click_on("mods.install");
    assert_eq!(game.misfits_in_any_language(&["install_mod"]), [""; 0]);
    game.click_on("mod_path");
    (0..game.text("mod_path").len()).for_each(|_| game.key(KeyCode::Backspace));
    game.type_text(&format!("\"{}\"", file.display()));
    game.key(KeyCode::Enter);
}

#[test]
fn a_mod_is_installed_played_switched_and_removed_by_the_menus() {
    let (folder, profile) = empty_profile();
    let (file, example) =
        (folder.path().join("a.zip"), Path::new(env!("CARGO_MANIFEST_DIR")).join("../examples/mods/harvest"));
    std::fs::write(&file, mods::pack(&example).unwrap().1).unwrap();
    let mut game = at_the_title(&profile);
    game.click_on("title.mods");
    game.assert_says("No mods are installed");
    install(&mut game, &file);
    game.assert_says("The Harvest");
    assert_eq!(game.texts("mod_realm"), ["Play The Standing Corn", "Play The Miller's Year"]);
    assert_eq!((game.text("mod_replaces"), game.shows("mod_problem")), ("It replaces nothing.".into(), false));
    assert_eq!(game.misfits_in_any_language(&["mods"]), [""; 0]);

    game.click_on("mods.switch");
    assert!(game.content().era("harvest").is_none() && !game.shows("mod_realm"));
    game.click_on("mods.switch");
    game.click_on("mod_realm");
    assert_eq!(game.spec().scene, "levels/realms/harvest_corn.rgs");
    game.press(Action::Pause);
    game.assert_says("Nothing in it is saved");
    game.click_on("pause.to_title");
    assert!(profile.characters().is_empty());

    game.click_on("title.mods");
    game.click_on("mods.remove");
    game.click_on("question_yes");
    game.assert_says("No mods are installed");
    assert!(game.content().era("harvest").is_none() && file.exists());
}

#[test]
fn the_language_is_chosen_in_the_settings_and_kept() {
    let (_folder, profile) = empty_profile();
    let mut game = at_the_title(&profile);
    game.click_on("title.settings");
    game.click(&game.widgets("settings_tab")[2]);
    game.hover(&game.widget("settings.language"));
    game.key(KeyCode::ArrowRight);
    game.wait(0.1);
    assert!(game.text("settings.language").contains("Sprache") && game.text("settings.language").contains("Deutsch"));
    game.click_on("menu.back");
    game.host.close();
    assert_eq!(at_the_title(&profile).text("title.quit"), "Beenden");
}

#[test]
fn german_has_every_message() {
    let content = Scenario::shipped().data().content().unwrap();
    let german = content.languages().iter().find(|it| it.tag == "de").unwrap();
    assert_eq!((german.name.as_str(), &german.missing), ("Deutsch", &Vec::new()));
}
