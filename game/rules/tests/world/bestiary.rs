//! What each shipped kind of enemy does. Their numbers are read from the content.

use crate::harness::*;
use remnant_rules::{content::EnemyKind, math::Shape};
use std::sync::{Arc, LazyLock};

static BESTIARY: LazyLock<Arc<Content>> = LazyLock::new(|| {
    load(&tuned(|_, enemies| enemies.extend(SHIPPED.1.enemies().iter().cloned().chain(boss_blows()))))
});

/// Each blow of each boss, as the one attack of a plain enemy.
fn boss_blows() -> impl Iterator<Item = EnemyKind> {
    SHIPPED.1.enemies().iter().flat_map(|kind| {
        kind.boss.iter().flat_map(|boss| &boss.attacks).map(|attack| {
            let id = format!("{}_{}", kind.id, attack.id);
            EnemyKind { id, attack: attack.blow.clone(), boss: None, ..kind.clone() }
        })
    })
}

pub fn kind(id: &str) -> &'static EnemyKind {
    BESTIARY.enemy(id).unwrap()
}

fn fighters() -> impl Iterator<Item = &'static EnemyKind> {
    BESTIARY.enemies().iter().skip(CONTENT.enemies().len()).filter(|kind| !kind.dummy && kind.boss.is_none())
}

fn facing(enemy: &str, far: f32) -> (Game, ActorId) {
    let mut game = Game::with(BESTIARY.clone(), camp());
    let enemy = game.spawn(enemy, at(0.0, far));
    (game, enemy)
}

pub fn shown(game: &mut Game, enemy: ActorId) -> Shape {
    game.until(|game| game.enemy(enemy).telegraph.is_some());
    game.enemy(enemy).telegraph.unwrap()
}

/// Runs until the enemy's present attack can do no more.
fn see_out(game: &mut Game, enemy: ActorId) -> Vec<Event> {
    game.until(|game| {
        game.level().shots.is_empty() && !game.level().enemies.iter().any(|it| it.id == enemy && it.telegraph.is_some())
    })
}

fn blows_on(victim: ActorId, events: &[Event]) -> Vec<Hit> {
    hits(events, Origin::Strike).into_iter().filter(|hit| hit.victim == victim).collect()
}

fn of_kind(game: &Game, id: &str) -> Vec<EnemyView> {
    game.level().enemies.into_iter().filter(|it| BESTIARY.enemies()[it.kind].id == id).collect()
}

fn no_danger(game: &mut Game) {
    game.send(Input::Cheat(ME, Cheat::Invulnerable(true)));
}

#[test]
fn every_attack_hits_just_inside_each_edge_of_its_shape_and_misses_just_outside() {
    for fighter in fighters() {
        // What a summoner calls would land blows of its own.
        let content = load(&tuned(|_, enemies| enemies.push(EnemyKind { summons: None, ..fighter.clone() })));
        for (edge, inside) in (0..3).flat_map(|edge| [(edge, true), (edge, false)]) {
            let mut game = Game::with(content.clone(), camp());
            let enemy = game.spawn(&fighter.id, at(1.0, 4.0));
            let (shape, past) = (shown(&mut game, enemy), if inside { -0.03 } else { 0.03 });
            let place = match shape {
                Shape::Circle(it) => it.centre + Vec2::from_angle(2.0 + edge as f32) * (it.radius + past),
                Shape::Sector(it) if edge == 0 => it.centre + it.facing * (it.radius + past),
                Shape::Sector(it) => {
                    let side = ((it.arc_degrees * 0.5).to_radians() + past).copysign(edge as f32 - 1.5);
                    it.centre + it.facing.turned(side) * (it.radius * 0.8)
                }
                Shape::Lane(it) if edge == 0 => it.to + it.direction() * past,
                Shape::Lane(it) => {
                    it.point(0.5) + it.direction().perpendicular() * (it.half_width + past).copysign(edge as f32 - 1.5)
                }
            };
            game.teleport(place);
            let events = see_out(&mut game, enemy);
            let damage: Vec<_> = blows_on(game.hero().actor, &events).iter().map(|hit| hit.amount).collect();
            assert_eq!(damage, Vec::from_iter(inside.then_some(fighter.attack.damage)), "{} {edge}", fighter.id);
            assert_eq!(count!(events, Event::EnemyStruck { area, .. } if *area == shape), 1);
        }
    }
}

#[test]
fn every_attack_is_announced_and_shown_for_a_fair_time() {
    for fighter in fighters() {
        let mut game = Game::with(BESTIARY.clone(), LevelSpec::open_field("field", 50.0));
        let enemy = game.spawn(&fighter.id, at(0.0, 20.0));
        let heavy = fighter.attack.is_heavy(BESTIARY.balance());
        let events = game.until(|game| game.enemy(enemy).telegraph.is_some());
        assert!(count!(events, Event::EnemyWoundUp { heavy: said, .. } if *said == heavy) >= 1);
        let (shape, since) = (shown(&mut game, enemy), game.world.ticks());
        while count!(game.run(1), Event::EnemyStruck { area, .. } if *area == shape) == 0 {
            assert_eq!(game.enemy(enemy).telegraph, Some(shape));
        }
        let least = if fighter.attack.is_heavy(SHIPPED.1.balance()) { 48 } else { 24 };
        assert!(game.world.ticks() - since >= least, "{}", fighter.id);
    }
}

#[test]
fn a_husk_can_be_outwalked_and_a_mote_cannot() {
    for (enemy, gains) in [("husk", false), ("cogling", false), ("mote", true)] {
        let mut game = Game::with(SHIPPED.1.clone(), camp());
        let enemy = game.spawn(enemy, at(0.0, 6.0));
        game.run(10);
        let gap = |game: &Game| game.enemy(enemy).pose.at.distance(game.hero().pose.at);
        let before = gap(&game);
        game.act(Intent { movement: at(0.0, -1.0), ..Intent::default() });
        game.run(100);
        assert_eq!(gap(&game) < before, gains);
    }
}

#[test]
fn a_swarm_that_comes_from_one_side_surrounds_the_hero() {
    let mut game = Game::with(BESTIARY.clone(), camp());
    no_danger(&mut game);
    (0..8).for_each(|_| _ = game.spawn("cogling", at(0.0, 8.0)));
    game.run(480);
    let mut angles: Vec<_> = game.level().enemies.iter().map(|it| it.pose.at.angle().to_degrees()).collect();
    angles.sort_by(f32::total_cmp);
    angles.push(angles[0] + 360.0);
    assert!(angles.windows(2).all(|pair| pair[1] - pair[0] < 140.0), "{angles:?}");
}

#[test]
fn a_swarm_cannot_keep_the_tokens_from_an_archer() {
    let mut game = Game::with(BESTIARY.clone(), camp());
    no_danger(&mut game);
    (0..10).for_each(|_| _ = game.spawn("biter", AHEAD));
    game.run(60);
    game.spawn("bolter", at(0.0, -6.0));
    let mut shots = 0;
    for _ in 0..600 {
        shots += count!(game.run(1), Event::EnemyStruck { area: Shape::Lane(_), .. });
        assert!(game.level().enemies.iter().filter(|it| it.telegraph.is_some()).count() <= 2);
    }
    assert!(shots >= 1);
}

#[test]
fn a_foreman_shrugs_off_light_blows_and_its_slam_staggers_and_burns() {
    let (mut game, foreman) = facing("foreman", 2.0);
    game.wear(plain("arming_sword"));
    shown(&mut game, foreman);
    assert_eq!(count!(game.strikes(4), Event::PoiseBroken { .. }), 0);
    see_out(&mut game, foreman);
    assert!(matches!(game.hero().doing, Doing::Staggered(_)));
    assert_eq!(game.hero().statuses, [(Status::Ignite, 1)]);
}

#[test]
fn a_bolt_flies_down_its_lane_outlives_its_archer_and_stops_at_a_shield() {
    let (mut game, bolter) = facing("bolter", 6.0);
    game.act(Intent { block: true, aim: Vec2::FORWARD, ..Intent::default() });
    let shape = shown(&mut game, bolter);
    game.until(|game| !game.level().shots.is_empty());
    game.send(slay(ME, bolter));
    let shot = game.level().shots[0];
    assert!(Shape::Lane(shot.lane) == shape && shape.contains(shot.pose.at) && game.health() == HEALTH);
    let blows = blows_on(game.hero().actor, &game.until(|game| game.health() < HEALTH));
    assert!(blows[0].blocked && game.level().shots.is_empty());
}

#[test]
fn a_lane_ends_at_a_wall() {
    for enemy in ["bolter", "shellback"] {
        let mut game = Game::with(BESTIARY.clone(), camp_with([wall(at(-5.0, -2.0), at(5.0, -1.0))]));
        let enemy = game.spawn(enemy, at(0.0, 4.0));
        let Shape::Lane(lane) = shown(&mut game, enemy) else { panic!("it is no lane") };
        game.teleport(at(0.0, -3.0));
        see_out(&mut game, enemy);
        assert!(lane.to.z >= -1.0 && game.enemy(enemy).pose.at.z > -1.0 && game.health() == HEALTH);
    }
}

#[test]
fn a_bolter_backs_away_between_shots() {
    let (mut game, bolter) = facing("bolter", 1.5);
    no_danger(&mut game);
    game.run(180);
    assert!(game.enemy(bolter).pose.at.length() >= kind("bolter").keeps_away);
}

#[test]
fn a_fusepot_destroys_itself_and_its_neighbours_for_nobodys_credit() {
    let (mut game, fusepot) = facing("fusepot", 1.5);
    let ring = game.wear(sealed(ANY, 5, &[]));
    let post = game.spawn("post", at(1.0, 2.0));
    for target in [fusepot, post] {
        let amount = game.enemy(target).health.now - 1.0;
        game.send(Input::Cheat(ME, Cheat::Damage { target, amount, credited: true }));
    }
    let events = see_out(&mut game, fusepot);
    assert_eq!(count!(events, Event::EnemyDied { credited, .. } if credited.is_empty()), 2);
    assert_eq!((game.health(), game.progress(ring)), (HEALTH - kind("fusepot").attack.damage, Some(0)));
}

#[test]
fn killing_a_fusepot_in_time_defuses_it() {
    let (mut game, fusepot) = facing("fusepot", 1.5);
    shown(&mut game, fusepot);
    game.send(slay(ME, fusepot));
    game.run(120);
    assert_eq!(game.health(), HEALTH);
}

#[test]
fn a_shellback_runs_the_length_of_its_lane_and_then_stands_open() {
    let (mut game, shellback) = facing("shellback", 5.0);
    let Shape::Lane(lane) = shown(&mut game, shellback) else { panic!("it is no lane") };
    let events = see_out(&mut game, shellback);
    assert_eq!(blows_on(game.hero().actor, &events).len(), 1);
    assert!(game.enemy(shellback).pose.at.distance(lane.to) < 0.5);
    game.run(45);
    assert!(matches!(game.enemy(shellback).doing, Doing::Recovering(_)));
}

#[test]
fn a_charge_ends_with_the_charger() {
    let (mut game, shellback) = facing("shellback", 5.0);
    game.until(|game| matches!(game.enemy(shellback).doing, Doing::Charging(_)));
    game.send(slay(ME, shellback));
    game.run(60);
    assert_eq!(game.health(), HEALTH);
}

#[test]
fn a_tidecaller_strikes_the_ground_under_a_distant_hero_and_chills() {
    let (mut game, tidecaller) = facing("tidecaller", 12.0);
    assert_eq!(shown(&mut game, tidecaller).centre(), game.hero().pose.at);
    assert!(game.enemy(tidecaller).pose.at.length() > 5.0);
    see_out(&mut game, tidecaller);
    assert_eq!(game.hero().statuses, [(Status::Chill, 1)]);
}

#[test]
fn a_bulwark_stops_blows_from_the_front_and_turns_too_slowly_to_stop_a_flank() {
    let (mut game, bulwark) = facing("bulwark", 1.5);
    no_danger(&mut game);
    game.until(|game| matches!(game.enemy(bulwark).doing, Doing::Recovering(_)));
    game.until(|game| game.enemy(bulwark).doing == Doing::Idle);
    let front = hits(&game.strike(), Origin::Strike)[0];
    assert_near(front.amount, BLOW * (1.0 - kind("bulwark").guard.unwrap().stops / 100.0));

    let pose = game.enemy(bulwark).pose;
    game.teleport(pose.at - pose.facing * 1.5);
    game.run(20);
    game.act(Intent { strike: true, aim: pose.facing, ..Intent::default() });
    let back = hits(&game.run(5), Origin::Strike)[0];
    assert_eq!((front.blocked, back.blocked, back.amount), (true, false, BLOW));
}

#[test]
fn a_heavy_attack_drops_a_bulwarks_shield_for_a_while() {
    let (mut game, bulwark) = facing("bulwark", 1.5);
    no_danger(&mut game);
    game.wear(plain("arming_sword"));
    shown(&mut game, bulwark);
    game.act(Intent { heavy: true, aim: Vec2::FORWARD, ..Intent::default() });
    game.act(Intent::default());
    game.until(|game| !game.enemy(bulwark).guarding);
    let broken_at = game.world.ticks();
    game.run(70);
    assert!(!hits(&game.strike(), Origin::Strike)[0].blocked);
    game.until(|game| game.enemy(bulwark).guarding);
    let seconds = Ticks((game.world.ticks() - broken_at) as u32).seconds();
    assert!((seconds - kind("bulwark").guard.unwrap().broken_seconds).abs() < 0.05);
}

#[test]
fn a_starweaver_marks_and_summons_motes_up_to_its_limit_and_they_go_with_it() {
    let ((mut game, starweaver), summons) = (facing("starweaver", 6.0), kind("starweaver").summons.as_ref().unwrap());
    no_danger(&mut game);
    game.until(|game| !game.level().arrivals.is_empty());
    assert_eq!((game.level().arrivals.len(), of_kind(&game, "mote").len()), (summons.count as usize, 0));
    game.run(1800);
    assert_eq!(of_kind(&game, "mote").len(), summons.most as usize);
    let events = game.send(slay(ME, starweaver));
    assert_eq!(count!(events, Event::EnemyVanished { .. }), summons.most as usize);
    assert_eq!((count!(events, Event::EnemyDied { .. }), game.level().enemies.len()), (1, 0));
}

#[test]
fn a_summoned_enemy_gives_no_drop_no_desire_and_no_flask() {
    let mut summoner = kind("starweaver").clone();
    summoner.summons.as_mut().unwrap().enemy = "post".into();
    let files = tuned(|balance, enemies| {
        balance.flask.refill_in_camp = 0.0;
        enemies.push(summoner);
    });
    let mut game = Game::with(load(&files), camp());
    let ring = game.wear(sealed(ANY, 5, &[]));
    game.wound_to(90.0);
    game.act(Intent { flask: true, ..Intent::default() });
    game.act(Intent::default());
    game.spawn("starweaver", at(0.0, 6.0));
    game.until(|game| game.level().enemies.len() > 1);
    let flask = game.hero().flask;
    game.send(slay(ME, game.level().enemies[1].id));
    assert!(flask.now < flask.max);
    assert_eq!((game.progress(ring), game.hero().flask, game.level().containers.len()), (Some(0), flask, 0));
}

#[test]
fn the_dummy_takes_every_blow_in_full_and_never_moves_acts_or_dies() {
    let (mut game, dummy) = facing("dummy", 1.5);
    let (pose, ring) = (game.enemy(dummy).pose, game.wear(sealed(ANY, 5, &[])));
    assert_eq!(hits(&game.strike(), Origin::Strike)[0].amount, BLOW);
    game.act(Intent { skill: true, ..Intent::default() });
    let walk = Intent { movement: pose.at, ..Intent::default() };
    let events = [game.send(slay(ME, dummy)), game.act(walk), game.run(120)].concat();
    assert_eq!(count!(events, Event::EnemyDied { .. } | Event::EnemyWoundUp { .. }), 0);
    assert_eq!((game.enemy(dummy).pose, game.enemy(dummy).health.fraction()), (pose, 1.0));
    assert_eq!((game.progress(ring), game.world.character(ME).unwrap().kills), (Some(0), 0));
}

#[test]
fn the_dummy_reads_the_damage_of_the_last_five_seconds() {
    let (mut game, dummy) = facing("dummy", 1.5);
    let post = game.spawn("post", at(-9.0, 0.0));
    assert_eq!((game.enemy(dummy).damage_per_second, game.enemy(post).damage_per_second), (Some(0.0), None));
    game.act(Intent { strike: true, ..Intent::default() });
    game.run(400);
    // Bare hands land ten blows a second.
    assert!((game.enemy(dummy).damage_per_second.unwrap() - BLOW * 10.0).abs() <= 2.0);
    game.act(Intent::default());
    game.run(310);
    assert_eq!(game.enemy(dummy).damage_per_second, Some(0.0));
}
