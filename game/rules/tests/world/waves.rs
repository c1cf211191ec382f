//! The schedule of waves, and its repeats.

use crate::harness::*;
use remnant_rules::level::Wave;

/// An event whose hero has left the ring, two ticks in.
fn stalled(waves: Vec<Wave>, repeat_every: u32, living_cap: u32) -> Game {
    let realm = realm_with(|hold| {
        (hold.schedule.waves, hold.schedule.repeat_every) = (waves, Ticks(repeat_every));
        hold.schedule.living_cap = living_cap;
    });
    // As the home level, so that Desires are awake.
    let mut game = Game::at(realm);
    game.command(Command::Interact(Target::Hold));
    game.teleport(at(10.0, -10.0));
    game
}

/// The tick, the wave, and whether it was a repeat.
fn firings(game: &mut Game, last_tick: u32) -> Vec<(u32, usize, bool)> {
    let events = (3..=last_tick).flat_map(|tick| game.run(1).into_iter().map(move |event| (tick, event)));
    let firing = |(tick, event)| match event {
        Event::WaveFired { wave, repeated, .. } => Some((tick, wave, repeated)),
        _ => None,
    };
    events.filter_map(firing).collect()
}

#[test]
fn unsorted_waves_each_fire_once_in_order_of_elapsed_time_even_while_progress_is_paused() {
    let mut game = stalled(vec![wave(50, 0), wave(10, 0), wave(30, 0), wave(10, 0)], 10_000, 0);
    assert_eq!(firings(&mut game, 300), [(10, 1, false), (10, 3, false), (30, 2, false), (50, 0, false)]);
    assert_eq!(game.level().enemies.len(), 8, "the cap binds only repeats");
}

#[test]
fn a_wave_at_zero_fires_with_the_start_and_calls_each_of_its_spawners() {
    let mut realm = realm_with(|hold| hold.schedule.waves = vec![Wave { at: Ticks::ZERO, spawners: vec![0, 1] }]);
    realm.spawners.extend([1, 5].map(|count| spawner("post", count, at(8.0, 8.0), SpawnTrigger::Wave)));
    let mut game = Game::holding(realm);
    let marks: Vec<_> = game.level().arrivals.iter().map(|arrival| arrival.at).collect();
    assert_eq!((marks.len(), game.level().enemies.len()), (3, 0));
    game.until(|game| !game.level().enemies.is_empty());
    assert_eq!(Vec::from_iter(game.level().enemies.iter().map(|enemy| enemy.pose.at)), marks);
}

#[test]
fn the_view_counts_down_to_the_next_wave() {
    let game = stalled(vec![wave(50, 0), wave(20, 0)], 100, 10);
    assert!(matches!(game.level().hold, Some(HoldView::Holding { next_wave: Some(Ticks(18)), .. })));
}

#[test]
fn the_latest_wave_repeats_at_its_interval_once_the_schedule_has_run_out() {
    let mut game = stalled(vec![wave(20, 0), wave(10, 0)], 40, 50);
    assert_eq!(firings(&mut game, 110), [(10, 1, false), (20, 0, false), (60, 0, true), (100, 0, true)]);
}

#[test]
fn repeats_fill_up_to_the_cap_on_living_enemies_and_no_further() {
    // They come faster than their marks last, so those on the way must count too.
    let mut game = stalled(vec![wave(10, 0)], 2, 5);
    game.run(200);
    assert_eq!(game.level().enemies.len(), 5);
    game.send(slay(ME, game.level().enemies[0].id));
    game.run(200);
    assert_eq!(game.level().enemies.len(), 5);
}

#[test]
fn repeated_enemies_give_no_drop_and_no_desire_progress() {
    let mut game = stalled(vec![wave(10, 0)], 20, 4);
    let ring = game.wear(sealed(ANY, 10, &[]));
    game.until(|game| game.level().enemies.len() == 4);
    let enemies = game.level().enemies;
    game.send(slay(ME, enemies[3].id));
    assert_eq!((game.progress(ring), game.level().containers.len()), (Some(0), 0));
    game.send(slay(ME, enemies[0].id));
    assert_eq!((game.progress(ring), game.level().containers.len()), (Some(1), 1));
}

#[test]
fn repeated_enemies_vanish_at_the_target_too() {
    let mut game = stalled(vec![wave(10, 0)], 20, 6);
    game.teleport(RING.centre);
    assert_eq!(count!(game.win(), Event::EnemyVanished { .. }), 6);
}
