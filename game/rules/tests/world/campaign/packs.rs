//! Packs sleep where they were put, and wake together.

use super::*;
use remnant_rules::level::HazardSpec;

fn asleep(game: &Game) -> Vec<bool> {
    game.level().enemies.iter().map(|enemy| enemy.asleep).collect()
}

/// One pack from two spawners far apart, and another pack.
fn two_packs() -> Game {
    field(vec![
        pack(0, "biter", 1, at(0.0, 12.0)),
        pack(0, "biter", 1, at(12.0, 12.0)),
        pack(1, "biter", 1, at(-12.0, 12.0)),
    ])
}

#[test]
fn a_pack_is_there_before_the_first_tick_stands_apart_and_does_not_stir() {
    let mut game = field(vec![pack(0, "husk", 4, at(0.0, 20.0)), pack(0, "slagback", 1, at(0.0, 20.0))]);
    let before = game.level().enemies;
    assert_eq!(asleep(&game), [true; 5]);
    for (index, one) in before.iter().enumerate() {
        assert!(before[..index].iter().all(|other| other.pose.at.distance(one.pose.at) >= 0.8), "{before:#?}");
    }
    assert_eq!(count!(game.run(120), Event::SpawnerFired { .. } | Event::PackWoken { .. }), 0);
    assert_eq!((game.level().enemies, game.level().arrivals), (before, vec![]));
}

#[test]
fn one_that_sees_the_hero_wakes_its_whole_pack_and_no_other() {
    let mut game = two_packs();
    game.teleport(game.level().enemies[0].pose.at + at(0.0, -5.2));
    game.run(20);
    assert_eq!(asleep(&game), [true; 3]);
    game.act(Intent { movement: Vec2::FORWARD, ..Intent::default() });
    assert_eq!(count!(game.run(20), Event::PackWoken { .. }), 1);
    assert_eq!(asleep(&game), [false, false, true]);
    assert_eq!(game.level().enemies[1].doing, Doing::Moving);
}

#[test]
fn harm_wakes_a_pack_even_when_it_kills() {
    let mut game = two_packs();
    assert_eq!(count!(game.send(slay(ME, game.level().enemies[0].id)), Event::PackWoken { .. }), 1);
    assert_eq!(asleep(&game), [false, true]);
}

#[test]
fn a_sleeper_does_not_see_through_a_wall() {
    let mut sleeper = pack(0, "biter", 1, at(0.0, 4.0));
    sleeper.area.radius = 0.0;
    let mut game = Game::at(LevelSpec { spawners: vec![sleeper], ..camp_with([wall(at(-3.0, 1.5), at(3.0, 2.5))]) });
    game.run(30);
    assert_eq!(asleep(&game), [true]);
    game.teleport(at(4.0, 4.0));
    game.run(10);
    assert_eq!(asleep(&game), [false]);
}

#[test]
fn a_pack_that_is_left_far_behind_sleeps_again_and_a_dead_one_never_returns() {
    let mut game = field(vec![pack(0, "biter", 2, at(0.0, 12.0))]);
    game.send(slay(ME, game.level().enemies[0].id));
    game.teleport(at(0.0, -30.0));
    game.run(600);
    assert_eq!(asleep(&game), [true]);
}

#[test]
fn a_hazard_neither_hurts_nor_wakes_a_sleeper() {
    let area = Circle { centre: at(0.0, 10.0), radius: 3.0 };
    let vent = HazardSpec { node: "Vent".into(), kind: "steam_vent".into(), area, delay: Ticks::ZERO };
    let mut game =
        Game::at(LevelSpec { spawners: vec![pack(0, "biter", 1, area.centre)], hazards: vec![vent], ..camp() });
    assert_eq!(count!(game.run(200), Event::HazardFired { .. }), 1);
    assert_eq!((asleep(&game), game.level().enemies[0].health.fraction()), (vec![true], 1.0));
}
