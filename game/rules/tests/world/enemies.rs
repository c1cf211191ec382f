//! How enemies arrive, find their way and attack.

use crate::harness::*;
use remnant_rules::level::Solid;

/// Follows a biter until it lands a blow, checking each step, and gives the path that it took.
#[track_caller]
fn chase(camp: LevelSpec, from: Vec2) -> Vec<Vec2> {
    let mut game = Game::at(camp.clone());
    let biter = game.spawn("biter", from);
    let mut path = Vec::new();
    while game.health() == HEALTH {
        path.push(game.enemy(biter).pose.at);
        assert!(path.len() < 1200 && camp.ground.is_walkable(path[path.len() - 1]), "stuck at {:?}", path.last());
        game.run(1);
    }
    path
}

fn ambient(enemy: &str, count: u32, centre: Vec2, respawn: Option<Ticks>, camp: LevelSpec) -> Game {
    Game::at(LevelSpec { spawners: vec![spawner(enemy, count, centre, SpawnTrigger::Ambient { respawn })], ..camp })
}

#[test]
fn an_enemy_finds_its_way_round_a_wall_and_out_of_a_dead_end() {
    let cup = [wall(at(-5.0, 2.0), at(5.0, 3.0)), wall(at(-5.0, 2.0), at(-4.0, 9.0)), wall(at(4.0, 2.0), at(5.0, 9.0))];
    assert!(chase(camp_with(cup), at(0.0, 4.0)).iter().any(|step| step.z > 9.0));
}

#[test]
fn an_enemy_passes_a_one_metre_gap_wherever_it_lies_on_the_grid() {
    for gap in [3.0, 3.1, 3.25, 3.4] {
        let walls = [wall(at(-15.0, 4.0), at(gap, 5.0)), wall(at(gap + 1.0, 4.0), at(15.0, 5.0))];
        let path = chase(camp_with(walls), at(-6.0, 7.0));
        assert!(path.iter().any(|step| (step.z - 4.5).abs() < 0.2 && (gap..gap + 1.0).contains(&step.x)), "{gap}");
    }
}

#[test]
fn a_fence_thinner_than_a_cell_blocks_at_any_angle() {
    for slope in [0.0, 0.3, 1.0] {
        let fence = Solid::cuboid([0.0, 0.5, 4.0], [8.0, 1.0, 0.1]).mapped(|[x, y, z]| [x, y, z + x * slope]);
        let path = chase(camp_with([fence.clone()]), at(0.0, 8.0));
        assert!(path.iter().any(|step| step.x.abs() > 4.0), "an enemy passed at slope {slope}");

        let mut game = Game::at(camp_with([fence]));
        game.act(Intent { movement: at(-slope, 1.0), ..Intent::default() });
        game.run(60);
        let stopped = game.hero().pose.at;
        assert!(stopped.z < 4.0 + stopped.x * slope, "the hero passed at slope {slope}");
    }
}

#[test]
fn enemies_never_spawn_in_a_wall_or_a_closed_room() {
    let room = [(6.0, 6.0, 10.0, 6.5), (6.0, 9.5, 10.0, 10.0), (6.0, 6.0, 6.5, 10.0), (9.5, 6.0, 10.0, 10.0)];
    let camp = camp_with(room.map(|(left, near, right, far)| wall(at(left, near), at(right, far))));
    let mut game = ambient("post", 60, at(6.0, 8.0), None, camp);
    game.run(1);
    let marks = game.level().arrivals;
    assert!(marks.len() == 60 && marks.iter().all(|mark| mark.at.x <= 5.6), "{marks:?}");
    game.run(120);
    assert!(game.level().enemies.iter().all(|it| it.pose.at.x < 6.0 || !(6.0..10.0).contains(&it.pose.at.z)));
}

#[test]
fn a_crowd_spawned_on_one_spot_spreads_out() {
    let mut game = Game::new();
    (0..12).for_each(|_| _ = game.spawn("post", at(-8.0, -8.0)));
    game.run(120);
    let enemies = game.level().enemies;
    for (index, enemy) in enemies.iter().enumerate() {
        assert!(enemies[..index].iter().all(|other| other.pose.at.distance(enemy.pose.at) > 0.7));
    }
}

#[test]
fn a_roaming_enemy_waits_until_a_hero_comes_into_sight() {
    let mut game = ambient("biter", 1, at(-10.0, 0.0), None, camp());
    game.run(120);
    let resting = game.level().enemies[0].clone();
    assert_eq!(resting.doing, Doing::Idle);
    game.teleport(resting.pose.at + at(4.0, 0.0));
    game.run(20);
    assert_eq!(game.enemy(resting.id).doing, Doing::Moving);
}

#[test]
fn a_pack_comes_back_only_after_all_of_it_has_been_dead_for_its_time() {
    for (respawn, wanted) in [(Some(Ticks(60)), 1), (None, 0)] {
        let mut game = ambient("post", 2, at(-10.0, 0.0), respawn, camp());
        game.run(10);
        let pack = game.level().enemies;
        let early = [game.send(slay(ME, pack[0].id)), game.run(200), game.send(slay(ME, pack[1].id)), game.run(58)];
        assert_eq!(count!(early.concat(), Event::SpawnerFired { .. }), 0);
        assert_eq!(count!(game.run(200), Event::SpawnerFired { .. }), wanted);
    }
}

#[test]
fn a_blow_lands_on_exactly_the_ground_that_was_shown() {
    for (past_the_edge, wanted) in [(-0.02, HEALTH - BLOW), (0.02, HEALTH)] {
        let mut game = Game::new();
        let biter = game.spawn("biter", AHEAD);
        game.until(|game| game.enemy(biter).telegraph.is_some());
        let (shown, since) = (game.enemy(biter).telegraph.unwrap(), game.world.ticks());
        game.teleport(shown.centre() + at(past_the_edge - shown.clearance(shown.centre()), 0.0));
        let events = game.until(|game| game.enemy(biter).telegraph != Some(shown));
        assert_eq!(count!(events, Event::EnemyStruck { area, .. } if *area == shown), 1);
        assert_eq!((game.health(), game.world.ticks() - since), (wanted, 24));
    }
}

#[test]
fn only_a_few_enemies_attack_at_once_for_each_hero() {
    for heroes in [1, 2] {
        let mut game = Game::new();
        if heroes == 2 {
            game.join();
        }
        let area = Circle { centre: Vec2::ZERO, radius: 2.0 };
        game.send(Input::Cheat(ME, Cheat::Spawn { enemy: "biter".into(), count: 12, area }));
        let attacking = (0..60).map(|_| {
            game.run(1);
            game.level()
                .enemies
                .iter()
                .filter(|it| matches!(it.doing, Doing::WindingUp(_) | Doing::Recovering(_)))
                .count()
        });
        assert_eq!(attacking.max(), Some(2 * heroes));
    }
}

#[test]
fn breaking_an_enemys_poise_cancels_its_attack() {
    let mut game = Game::with(load(&tuned(|_, enemies| enemies[1].poise = 0.1)), camp());
    game.wear(plain("arming_sword"));
    let biter = game.spawn("biter", AHEAD);
    game.until(|game| game.enemy(biter).telegraph.is_some());
    game.strike();
    assert!(matches!(game.enemy(biter).doing, Doing::Staggered(_)));
    assert_eq!(count!(game.run(30), Event::EnemyStruck { .. }), 0);
}

#[test]
fn a_hero_who_walks_straight_at_a_small_thing_steps_round_it_but_stops_at_a_wall() {
    let end = |half_width: f32| {
        let mut game = Game::at(camp_with([wall(at(-half_width, 3.0), at(half_width, 4.0))]));
        game.act(Intent { movement: at(0.0, 1.0), ..Intent::default() });
        game.run(120);
        game.hero().pose.at
    };
    assert!(end(0.5).z > 5.0, "{:?}", end(0.5));
    assert!(end(4.0).z < 3.0 && end(4.0).x == 0.0, "{:?}", end(4.0));
}
