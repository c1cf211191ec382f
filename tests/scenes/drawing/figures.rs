//! The clips that enemies play.

use remnant_tests::prelude::*;
use std::collections::BTreeSet;

#[test]
fn the_camera_shows_a_bosss_head_and_a_hero_who_keeps_their_distance() {
    let mut game = Scenario::yard().open(ARENA).start();
    game.cheat(Cheat::Invulnerable(true));
    let boss = game.spawn("ash_regent", Vec2::new(0.0, 5.0));
    let at = |game: &Run| game.level().enemies.iter().find(|it| it.id == boss).unwrap().pose.at;
    for _ in 0..180 {
        let away = at(&game) - Vec2::new(0.0, 9.0);
        game.teleport(away.x, away.z);
    }
    let (feet, gap) = (game.figure().global_position(), at(&game) - game.hero().pose.at);
    let height = game.content().enemies().iter().find(|it| it.id == "ash_regent").unwrap().height.unwrap();
    let (head, hero) = (game.pixel_of(feet + Vector3::new(gap.x, height, gap.z)), game.pixel_of(feet));
    assert!(gap.z > 8.0 && head.y > 60.0 && hero.y < 600.0, "{gap:?} {head} {hero}");
}

#[test]
fn a_boss_roars_and_plays_the_clips_that_each_attack_names() {
    let mut game = Scenario::yard().open(ARENA).start();
    game.cheat(Cheat::Invulnerable(true));
    let boss = game.spawn("hollow_stag", game.hero().pose.at + Vec2::new(0.0, 5.0));
    // Its third set belongs to its second phase.
    game.damage(boss, game.level().enemies[0].health.max * 0.4);
    let mut played = BTreeSet::new();
    game.until("it has used every set", 3600, |game| {
        played.extend(game.crowd().clips());
        ["roar", "windup", "attack", "windup_2", "attack_2", "windup_3", "attack_3"]
            .iter()
            .all(|clip| played.contains(clip))
    });
}

#[test]
fn a_figure_blends_into_a_new_clip_rather_than_jumping_to_it() {
    let mut game = Scenario::yard().open(ARENA).start();
    let husk = game.spawn("husk", game.hero().pose.at + Vec2::new(0.0, 1.5));
    game.until("it is drawn back to strike", 300, |game| {
        matches!(game.level().enemies[0].doing, remnant_rules::view::Doing::WindingUp(0.9..))
    });
    let pose = |game: &Run| game.crowd().poses().next().unwrap();
    let before = pose(&game);
    game.kill(husk);
    let moved = |game: &Run| pose(game).iter().zip(&before).map(|(now, then)| (now - then).norm()).sum::<f32>();
    let at_once = moved(&game);
    game.wait(0.12);
    assert!(at_once < moved(&game) * 0.4, "{at_once} at once, and then {}", moved(&game));
}
