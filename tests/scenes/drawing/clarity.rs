//! What keeps a fight readable: merged numbers, quieter allies, the row of powers, and the player's options.

use remnant_game::{
    controls::{Button, PadButton},
    profile::Profile,
    settings::SettingsStore,
};
use remnant_rules::view::Doing;
use remnant_tests::prelude::*;

fn with_settings(text: &str) -> (tempfile::TempDir, Run) {
    let (folder, mut game) = (tempfile::tempdir().unwrap(), Scenario::yard().open(ARENA).start());
    let profile = Profile::at(folder.path());
    std::fs::write(profile.settings_file(), text).unwrap();
    let store = SettingsStore::open(profile, &game.content());
    game.host.play_mut().use_settings(store);
    game.cheat(Cheat::Invulnerable(true));
    (folder, game)
}

#[test]
fn the_numbers_of_one_victim_add_up_and_a_crowds_keep_apart_and_off_the_hero() {
    let (_folder, mut game) = with_settings("()");
    let at = game.hero().pose.at;
    let victim = game.spawn("foreman", at + Vec2::new(3.0, 0.0));
    [2.0, 3.0, 4.0].into_iter().for_each(|amount| game.damage(victim, amount));
    assert_eq!(game.texts("number"), ["9"]);

    let crowd = Vec::from_iter((0..14).map(|it| game.spawn("foreman", at + Vec2::from_angle(it as f32) * 1.2)));
    crowd.into_iter().for_each(|victim| game.damage(victim, 21.0));
    let (numbers, chest) = (game.widgets("number"), game.pixel_of(game.figure().global_position() + Vector3::y()));
    assert!(numbers.len() > 3);
    for (index, it) in numbers.iter().enumerate() {
        assert!(
            !it.bounds.contains(chest)
                && numbers[..index].iter().all(|other| !other.bounds.deflate(2.0, 2.0).intersects(it.bounds))
        );
    }
}

#[test]
fn a_drops_label_keeps_off_the_hero_from_whichever_side_they_come() {
    let mut game = Scenario::yard().start();
    let helm = game.give("iron_helm");
    game.command(Command::Drop(helm));
    let at = game.level().containers[0].at;
    for side in (0..8).map(|turn| at + Vec2::from_angle(turn as f32 * 0.785) * 1.3) {
        game.teleport(side.x, side.z);
        game.wait(1.0);
        let chest = game.pixel_of(game.figure().global_position() + Vector3::y());
        let label = game.widget("loot.name").bounds;
        assert!(!label.inflate(10.0, 26.0).contains(chest), "{label:?} is over {chest:?}");
    }
}

#[test]
fn drops_lose_their_labels_to_an_enemy_that_attacks_from_afar() {
    let mut game = Scenario::yard().start();
    let helm = game.give("iron_helm");
    game.command(Command::Drop(helm));
    assert!(game.shows("loot.name"));
    game.spawn("bolter", game.hero().pose.at + Vec2::new(0.0, 9.0));
    assert!(game.level().enemies.iter().all(|it| it.pose.at.distance(game.hero().pose.at) > 8.0));
    assert!(!game.shows("loot.name"));
}

#[test]
fn the_labels_of_a_row_of_drops_keep_apart() {
    let mut game = Scenario::yard().start();
    let start = game.hero().pose.at;
    for place in 0..12 {
        game.teleport(start.x + place as f32 * 0.8 - 4.4, start.z);
        let gauntlets = game.give("iron_gauntlets");
        game.command(Command::Drop(gauntlets));
    }
    game.teleport(start.x, start.z - 3.0);
    game.wait(2.0);
    let parts = ["loot.name", "loot.tier", "loot.upgrade"].map(|name| game.widgets(name)).concat();
    assert!(game.widgets("loot.name").len() > 1);
    for (index, it) in parts.iter().enumerate() {
        assert!(parts[..index].iter().all(|other| !other.bounds.intersects(it.bounds)), "{:?}", it.bounds);
    }
}

#[test]
fn an_allys_swing_is_fainter_than_ones_own_and_a_kill_leaves_remains_for_a_while() {
    let mut game = Scenario::yard().open(ARENA).start();
    let ally = game.add_player();
    let swing = |game: &mut Run, player| {
        let act = |strike| Command::Act(remnant_rules::command::Intent { strike, ..Default::default() });
        [true, false].into_iter().for_each(|strike| _ = game.send(Input::Command(player, act(strike))));
        let tints = (0..60).flat_map(|_| {
            game.step();
            game.draw_list().sprites("swipe")
        });
        tints.map(|it| it.tint.max()).fold(0.0, f32::max)
    };
    let (own, theirs) = (swing(&mut game, FIRST_PLAYER), swing(&mut game, ally));
    assert!(theirs > 0.0 && theirs < own * 0.5, "{theirs} against {own}");

    let before = game.draw_list().sprites("chip").len();
    game.kill_at(game.hero().pose.at + Vec2::new(3.0, 0.0));
    let left = [8.0, 8.0].map(|seconds: f32| {
        (0..seconds as u32 * 4).for_each(|_| game.frame(0.25));
        game.draw_list().sprites("chip").len() - before
    });
    assert_eq!(left, [4, 0]);
}

#[test]
fn echoes_and_burdens_are_one_icon_each_and_give_their_words_on_demand() {
    let mut game = Scenario::yard().start();
    let content = game.content();
    let rolls = (0..).map(|seed| remnant_rules::item::give(&content, "factory", ItemLevel::FIRST, seed).unwrap());
    let mut ring = rolls.into_iter().find(|it| it.base == "governor_ring").unwrap();
    ring.remnant_mut().unwrap().awaken();
    for item in [ring.clone(), ring] {
        let item = game.receive(item);
        game.equip(item);
    }
    game.step();
    assert_eq!((game.texts("hud.echo"), game.texts("hud.burden")), (vec!["2".into(), "2".into()], vec!["2".into()]));
    game.controls().press(Action::Details);
    game.wait(0.1);
    assert_eq!((game.widgets("hud.power_card").len(), game.misfits_in_any_language(&["hud_vitals"])), (3, vec![]));
}

#[test]
fn the_warnings_colour_the_brightness_and_toggled_blocking_follow_the_settings() {
    let [usual, chosen] = ["()", "(clarity: (brightness: 1.0, warnings: Yellow), toggles: true)"].map(|settings| {
        let (_folder, mut game) = with_settings(settings);
        let blocks = [(); 2].map(|()| {
            game.tap(Button::Pad(PadButton::LeftTrigger));
            game.wait(0.5);
            game.hero().doing == Doing::Blocking
        });
        game.spawn("husk", game.hero().pose.at + Vec2::new(2.0, 0.0));
        game.until("it winds up", 600, |game| game.level().enemies[0].telegraph.is_some());
        let frame = game.draw_list();
        (frame.exposure(), frame.sprites("disc")[0].tint.y > 0.5, blocks)
    });
    assert_eq!([usual, chosen], [(usual.0, false, [false; 2]), (usual.0 * 2.0, true, [true, false])]);
}
