//! What each mechanic asks of a player, on the shipped elites and kinds.

use crate::harness::*;
use remnant_rules::{event::LevelEvent, level::SpawnerSpec};

/// With an invulnerable hero, and one enemy that has come this far ahead.
fn facing(enemy: &str, elite: Option<&str>, far: f32) -> (Game, ActorId) {
    let mut spawner = spawner(enemy, 1, at(0.0, far), SpawnTrigger::Ambient { respawn: None });
    (spawner.area.radius, spawner.elite) = (0.0, elite.map(String::from));
    let spawners: Vec<SpawnerSpec> = vec![spawner];
    let mut game = Game::with(SHIPPED.1.clone(), LevelSpec { spawners, ..camp() });
    game.send(Input::Cheat(ME, Cheat::Invulnerable(true)));
    game.until(|game| !game.level().enemies.is_empty());
    let enemy = game.level().enemies[0].id;
    (game, enemy)
}

/// Out of sight, and still on the field.
const FAR: f32 = 14.5;

fn eruptions(events: &[Event]) -> usize {
    events.iter().filter(|it| matches!(it, Event::Erupted { .. })).count()
}

/// The mean damage of the hero's light attacks on an enemy, over this many ticks.
fn mean_blow(game: &mut Game, enemy: ActorId, ticks: u32) -> f32 {
    let mut blows = Vec::new();
    for _ in 0..ticks {
        let Some(target) = game.level().enemies.into_iter().find(|it| it.id == enemy) else { break };
        let events = game.act(Intent { aim: target.pose.at - game.hero().pose.at, strike: true, ..Intent::default() });
        blows.extend(
            hits(&events, Origin::Strike)
                .iter()
                .filter(|hit| hit.victim == enemy && !hit.critical)
                .map(|hit| hit.amount),
        );
    }
    assert!(!blows.is_empty());
    blows.iter().sum::<f32>() / blows.len() as f32
}

#[test]
fn a_volatile_elite_bursts_after_it_dies() {
    let (mut game, enemy) = facing("husk", Some("volatile"), 3.0);
    assert_eq!(eruptions(&game.run(120)), 0);
    game.send(slay(ME, enemy));
    assert_eq!(eruptions(&game.run(30)), 0, "it gives a warning first");
    assert_eq!(eruptions(&game.run(120)), 5);
}

#[test]
fn a_quaking_elite_erupts_only_near_a_hero() {
    assert!(eruptions(&facing("sporecap", Some("quaking"), 6.0).0.run(480)) >= 2);
    assert_eq!(eruptions(&facing("sporecap", Some("quaking"), FAR).0.run(480)), 0);
}

#[test]
fn a_splitting_elite_leaves_two_that_leave_none() {
    let (mut game, enemy) = facing("husk", Some("splitting"), 3.0);
    game.send(slay(ME, enemy));
    game.run(90);
    let halves = game.level().enemies;
    assert!(halves.len() == 2 && halves.iter().all(|it| it.elite.is_none()));
    halves.iter().for_each(|half| _ = game.send(slay(ME, half.id)));
    game.run(90);
    assert!(game.level().enemies.is_empty());
}

#[test]
fn a_flickering_elite_steps_to_the_heros_far_side() {
    let (mut game, _) = facing("sporecap", Some("flickering"), 6.0);
    let blink = game.run(1200).into_iter().find_map(|event| match event {
        Event::Level { news: LevelEvent::Blinked { from, to }, .. } => Some((from, to)),
        _ => None,
    });
    assert!(blink.is_some_and(|(from, to)| from.z > 0.0 && to.z < 0.0), "{blink:?}");
}

#[test]
fn a_keystone_shelters_others_until_it_falls() {
    let (mut game, keystone) = facing("keystone", None, -2.5);
    game.wear(plain("arming_sword"));
    let dummy = game.spawn("dummy", at(0.0, 1.2));
    game.run(10);
    let is_warded = |game: &Game| game.client(ME).level().enemies.iter().any(|it| it.id == dummy && it.is_warded);
    let (was_warded, sheltered) = (is_warded(&game), mean_blow(&mut game, dummy, 45));
    game.send(slay(ME, keystone));
    game.run(60);
    assert!(was_warded && !is_warded(&game) && sheltered < mean_blow(&mut game, dummy, 45) * 0.75);
}

#[test]
fn a_shell_keeps_off_arrows_from_outside_its_ring() {
    let blow = |far: f32| {
        let (mut game, enemy) = facing("dummy", Some("shelled"), far);
        game.wear(plain("short_bow"));
        mean_blow(&mut game, enemy, 300)
    };
    assert!(blow(9.0) < blow(3.0) * 0.3);
}

#[test]
fn a_lodestone_drags_a_hero_in_as_it_winds_up() {
    let (mut game, enemy) = facing("lodestone", None, 5.0);
    game.until(|game| game.enemy(enemy).telegraph.is_some());
    game.run(60);
    assert!(game.hero().pose.at.z > 1.5, "{:?}", game.hero().pose.at);
}

#[test]
fn no_weapon_kills_a_hardening_boss_in_forty_seconds() {
    let (mut game, boss) = facing("hollow_stag", None, 3.0);
    let mut sword = plain("arming_sword");
    sword.level = level(40);
    game.wear(sword);
    let (began, full) = (game.world.ticks(), game.enemy(boss).health.max);
    assert!(mean_blow(&mut game, boss, 60) > full * 0.005, "the weapon should be far too good for it");
    mean_blow(&mut game, boss, 39 * 60);
    assert!(game.world.ticks() - began >= 40 * 60 && game.enemy(boss).health.now > 0.0);
}
