//! Skills by keys and by pad, the screen that fills the bar, Memories, and what allies put on the stage.

use super::*;
use remnant_game::{profile::Profile, settings::SettingsStore};

fn of_level_30() -> Run {
    let mut game = Scenario::yard().start();
    while game.hero().hero_level.get() < 30 {
        game.cheat(Cheat::Experience(2000));
    }
    game.wait(0.1);
    game
}

fn cooling(game: &Run) -> Vec<usize> {
    let skills = game.host.play().client().hero().skills;
    (0..skills.len()).filter(|&slot| skills[slot].is_some_and(|skill| skill.cooldown.now > 0.0)).collect()
}

fn choose(game: &mut Run, skill: &str) {
    let index = game.texts("powers.name").iter().position(|name| name == skill).unwrap();
    game.click(&game.widgets("powers.skill")[index]);
}

#[test]
fn each_key_uses_its_own_slot() {
    for (slot, key) in [KeyCode::KeyQ, KeyCode::Digit1, KeyCode::Digit2, KeyCode::Digit3].into_iter().enumerate() {
        let mut game = of_level_30();
        game.key(key);
        game.wait(1.2);
        assert_eq!(cooling(&game), [slot]);
    }
}

#[test]
fn a_pad_reaches_the_last_two_slots_while_it_blocks() {
    let buttons = [PadButton::LeftBumper, PadButton::West];
    for slot in 0..4 {
        let mut game = of_level_30();
        game.controls().set(Button::Pad(PadButton::LeftTrigger), slot >= 2);
        game.wait(0.1);
        game.pad(buttons[slot % 2]);
        game.wait(1.2);
        assert_eq!(cooling(&game), [slot]);
    }
}

#[test]
fn a_key_that_a_player_had_bound_keeps_its_action_when_a_new_one_wants_it() {
    let folder = tempfile::tempdir().unwrap();
    let profile = Profile::at(folder.path());
    std::fs::write(profile.settings_file(), "(bindings: [(Skill, Key(Digit1)), (Dodge, Key(KeyK))])").unwrap();
    let mut game = of_level_30();
    let settings = SettingsStore::open(profile, &game.content());
    game.host.play_mut().use_settings(settings);
    game.wait(0.1);
    game.key(KeyCode::Digit1);
    game.wait(1.2);
    assert_eq!(cooling(&game), [0]);
    let from = game.hero().pose.at;
    game.key(KeyCode::KeyK);
    game.wait(0.5);
    assert!(game.hero().pose.at.distance(from) > 2.0 && !game.shows("powers"));
}

#[test]
fn a_click_or_a_drag_puts_a_skill_in_a_slot_and_a_memory_is_taken_for_its_level() {
    let mut game = of_level_30();
    game.key(KeyCode::KeyK);
    let owed = |game: &Run| game.host.play().client().character().memories_owed(&game.content()).len();
    let before = owed(&game);
    game.click(&game.widgets("powers.memory")[0]);
    game.click(&game.widgets("powers.memory")[1]);
    assert_eq!(owed(&game), before - 1, "the second is of the same level, and takes the place of the first");

    game.click(&game.widgets("powers.tab")[0]);
    let left_out = game.texts("powers.name").into_iter().find(|it| !game.texts("powers.slotted").contains(it)).unwrap();
    game.click(&game.widgets("powers.slot")[2]);
    choose(&mut game, &left_out);
    let mut bar = game.texts("powers.slotted");
    assert_eq!(bar[2], left_out);
    game.drag(&game.widgets("powers.slot")[2], &game.widgets("powers.slot")[0]);
    bar.swap(0, 2);
    assert_eq!(game.texts("powers.slotted"), bar);
}

#[test]
fn every_tab_of_the_screen_fits_whichever_power_is_pointed_at() {
    let mut game = of_level_30();
    game.open(Screen::Powers);
    for (tab, name) in ["powers.skill", "powers.memory", "powers.tab"].into_iter().enumerate() {
        game.click(&game.widgets("powers.tab")[tab]);
        assert!(game.shows(name));
        for widget in game.widgets(name) {
            game.hover(&widget);
            assert_fits(&game, &["powers"]);
        }
    }
}

#[test]
fn an_allys_model_stands_for_as_long_as_the_ally_does() {
    let mut game = of_level_30();
    let bow = game.give("short_bow");
    game.equip(bow);
    game.command(Command::SlotSkill { slot: 1, skill: "skill_scarecrow".into() });
    game.wait(15.0);
    let before = game.node_count();
    game.key(KeyCode::Digit1);
    game.until("the decoy stands", 90, |game| !game.host.play().client().level().constructs.is_empty());
    game.wait(0.1);
    assert!(game.node_count() > before);
    game.until("it burns", 900, |game| game.host.play().client().level().constructs.is_empty());
    game.wait(0.1);
    assert_eq!(game.node_count(), before);
}
