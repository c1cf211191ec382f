//! The developer console, typed into as a developer would.

use remnant_rules::{
    content::{Mending, Rewrite, bake, mend_loadouts},
    item,
};
use remnant_tests::prelude::*;

const CURVE: &str = "content/curve.ron";

fn level(level: u32) -> ItemLevel {
    level.try_into().unwrap()
}

/// The tooltip of the first item in the bag.
fn tooltip(game: &mut Run) -> String {
    game.press(Action::Bag);
    game.hover(&game.widget("bag.cell"));
    let tooltip = game.text("tooltip");
    game.press(Action::Bag);
    tooltip
}

#[test]
fn give_rolls_the_item_that_the_generator_gives_for_that_id_level_and_seed() {
    let mut game = Scenario::yard().start();
    for (id, item_level, seed) in [("bastard_sword", 40, 7), ("iron_helm", 1, u64::MAX), ("drowned", 70, 3)] {
        let answer = game.console(&format!("give {id} {item_level} {seed}"));
        let expected = item::give(&game.content(), id, level(item_level), seed).unwrap();
        assert_eq!(game.belongings().bag.last().unwrap().item, expected);
        assert!(answer.contains(&expected.name(&game.content())), "{answer}");
    }
}

#[test]
fn a_wrong_line_names_its_cause_and_changes_nothing() {
    let mut game = Scenario::yard().open(ARENA).start();
    let before = game.belongings().clone();
    for (line, cause) in [
        ("give bastard_swrod", "did you mean `bastard_sword`"),
        ("give dagger 0", "level 0 is out of range"),
        ("give dagger ten", "`ten` is not a level"),
        ("give dagger 1 -4", "`-4` is not a seed"),
        ("give", "usage: give"),
        ("spawn hsuk", "did you mean `husk`"),
        ("spawn husk 4000000000", "at most"),
        ("relaod", "did you mean `reload`"),
    ] {
        let answer = game.console(line);
        assert!(answer.contains(cause), "`{line}` was answered with: {answer}");
    }
    assert!(*game.belongings() == before && game.crowd().poses().len() == 0);
    game.fill_bag();
    assert_eq!(game.console("give dagger"), Refusal::BagFull.text(&game.content()));
}

#[test]
fn spawn_adds_enemies_and_invulnerable_keeps_the_hero_whole() {
    let mut game = Scenario::yard().open(ARENA).start();
    let full = game.widget("hud.health").bounds.w();
    game.console("invulnerable on");
    game.console("spawn husk 6");
    assert_eq!(game.crowd().poses().len(), 6);
    game.until("an enemy has struck", 600, |game| game.events().any(|it| matches!(it, Event::EnemyStruck { .. })));
    game.wait(0.5);
    assert_eq!(game.widget("hud.health").bounds.w(), full);
    game.console("invulnerable off");
    game.until("the hero is hurt", 600, |game| game.widget("hud.health").bounds.w() < full);
}

#[test]
fn reload_takes_up_new_text_and_a_new_curve() {
    let mut game = Scenario::yard().start();
    game.empty_bag();
    game.console("give bastard_sword 40 7");
    let (before, sword) = (tooltip(&mut game), game.belongings().bag[0].item.clone());
    let damage = |game: &Run| item::weapon_stats(&game.content(), &sword).unwrap().total_damage();
    let old_damage = damage(&game);

    let (table, old_name) = ("content/text/en/dungeons.ftl", format!("= {}", game.text("hud.place")));
    game.data().overlay_file(table, game.data().read_text(table).unwrap().replace(&old_name, "= Elsewhere"));
    game.data().overlay_file(CURVE, "(anchor_level: 5, growth: 0.28, exponent: 1.5, quality_variance: 0.15)");
    assert_eq!(tooltip(&mut game), before, "nothing changes until it is asked for");

    let answer = game.console("reload");
    assert!(answer.contains("run `remnant bake`") && answer.contains("content reloaded"), "{answer}");
    assert!(damage(&game) > old_damage * 1.5, "the curve counts at once");

    // Flat damage is baked from the curve, and loadouts hold flat damage, so both have to follow it.
    let store =
        |rewrite: Rewrite| rewrite.files.into_iter().for_each(|(path, text)| game.data().overlay_file(&path, text));
    store(bake(&game.data().content_files().unwrap()).unwrap());
    store(mend_loadouts(&game.data().content_files().unwrap(), Mending::Migrate).unwrap());
    assert_eq!(game.console("reload"), "content reloaded");
    assert_eq!(game.text("hud.place"), "Elsewhere");
    assert!(damage(&game) > old_damage * 1.5 && tooltip(&mut game) != before);
    assert_eq!(game.belongings().bag[0].item, sword, "what was rolled is kept");
}

#[test]
fn a_reload_that_fails_keeps_the_old_content_and_says_why() {
    let mut game = Scenario::yard().start();
    let (file, before) = ("content/bases/weapons.ron", game.content().fingerprint());
    let sound = game.data().read_text(file).unwrap();
    game.data().overlay_file(file, sound.replacen("slot: Weapon", "slot: Wepon", 1));
    let answer = game.console("reload");
    let line = sound.lines().position(|line| line.contains("slot: Weapon")).unwrap() + 1;
    assert!(answer.contains(&format!("{file}:{line}")) && answer.contains("Wepon"), "{answer}");
    assert!(answer.contains("old content is still in use"), "{answer}");

    game.data().overlay_file(file, [0xc3, 0x28]);
    let answer = game.console("reload");
    assert!(answer.contains(file) && answer.contains("UTF-8"), "{answer}");
    assert_eq!(game.content().fingerprint(), before);
    game.give("short_sword");

    game.data().overlay_file(file, sound);
    assert_eq!(game.console("reload"), "content reloaded");
}
