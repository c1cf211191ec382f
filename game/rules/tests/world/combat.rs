//! The hero's swings, arrows, dodge and block.

use crate::harness::*;

fn victims(events: &[Event]) -> Vec<ActorId> {
    hits(events, Origin::Strike).iter().map(|hit| hit.victim).collect()
}

fn shoot(game: &mut Game) -> Vec<Event> {
    [game.strike(), game.until(|game| game.level().arrows.is_empty())].concat()
}

/// Spawns an enemy and moves the hero to stand straight behind it, this far off.
fn face(game: &mut Game, place: Vec2, distance: f32) -> ActorId {
    let post = game.spawn("post", place);
    game.teleport(game.enemy(post).pose.at - at(0.0, distance));
    post
}

fn next_blow(game: &mut Game) -> Hit {
    let health = game.health();
    hits(&game.until(|game| game.health() < health), Origin::Strike)[0]
}

#[test]
fn a_swing_hits_once_what_is_in_its_arc_and_reach() {
    let mut game = Game::new();
    let [ahead, ..] = [AHEAD, at(0.0, -1.5), at(2.0, 0.0), at(0.0, 3.5)].map(|place| game.spawn("post", place));
    assert_eq!(victims(&game.strike()), [ahead]);
    assert_eq!(game.enemy(ahead).health.now, game.enemy(ahead).health.max - BLOW);
}

#[test]
fn a_swing_does_not_reach_through_a_wall() {
    let mut game = Game::at(camp_with([wall(at(-3.0, 0.5), at(3.0, 1.0))]));
    game.spawn("post", AHEAD);
    assert_eq!(victims(&game.strike()), []);
}

#[test]
fn quick_swings_run_through_the_chain_and_a_pause_restarts_it() {
    let chained = tuned(|balance, _| {
        balance.one_hand.push(balance.one_hand[0].clone());
        balance.one_hand[1].power = 2.0;
    });
    let mut game = Game::with(load(&chained), camp());
    game.spawn("post", AHEAD);
    let events = [game.strikes(3), game.run(60), game.strike()].concat();
    assert_eq!(Vec::from_iter(hits(&events, Origin::Strike).iter().map(|hit| hit.amount / BLOW)), [1.0, 2.0, 1.0, 1.0]);
}

#[test]
fn a_weapon_deals_what_its_tooltip_is_built_from() {
    let sword = item("arming_sword", &[("weapon_physical", 50.0)]);
    let wanted = remnant_rules::item::weapon_stats(&CONTENT, &sword).unwrap().total_damage();
    let mut game = Game::new();
    game.wear(sword);
    game.spawn("post", AHEAD);
    assert_near(hits(&game.strike(), Origin::Strike)[0].amount, wanted);
}

#[test]
fn increased_damage_adds_up_and_the_multiplier_comes_after() {
    let mut game = Game::new();
    game.wear(item("iron_ring", &[("increased_physical", 30.0), ("increased_fire", 500.0), ("bleed_chance", 100.0)]));
    game.wear(item("iron_ring", &[("increased_physical", 20.0), ("against_bleed", 50.0), ("damage_dealt", 100.0)]));
    game.spawn("post", AHEAD);
    let blows = hits(&game.strikes(2), Origin::Strike);
    assert_near(blows[0].amount, BLOW * 1.5 * 2.0);
    assert_near(blows[1].amount, BLOW * 2.0 * 2.0);
}

#[test]
fn shock_raises_the_damage_that_follows() {
    let mut game = Game::new();
    game.wear(item("iron_ring", &[("shock_chance", 100.0)]));
    game.spawn("post", AHEAD);
    assert_eq!(Vec::from_iter(hits(&game.strikes(2), Origin::Strike).iter().map(|hit| hit.amount)), [BLOW, BLOW * 1.5]);
}

#[test]
fn chill_slows_its_victim() {
    let mut game = Game::with(load(&tuned(|_, enemies| enemies[1].attack.inflict = Some(Status::Chill))), camp());
    let biter = game.spawn("biter", AHEAD);
    next_blow(&mut game);
    game.send(slay(ME, biter));
    game.act(Intent { movement: at(1.0, 0.0), ..Intent::default() });
    let from = game.hero().pose.at.x;
    game.run(30);
    assert!((game.hero().pose.at.x - from - 1.5).abs() < 0.2);
}

#[test]
fn a_proc_affix_fires_whenever_its_condition_is_met() {
    for (crit_chance, wanted) in [(0.0, 0), (100.0, 3)] {
        let mut game = Game::new();
        game.wear(item("iron_ring", &[("ignite_on_crit", 0.0), ("crit_chance", crit_chance)]));
        game.spawn("post", AHEAD);
        assert_eq!(count!(game.strikes(3), Event::AbilityFired { element: Some(DamageType::Fire), .. }), wanted);
    }
}

#[test]
fn an_arrow_takes_time_to_fly_and_stops_in_the_first_enemy() {
    let mut game = Game::new();
    game.wear(plain("short_bow"));
    let first = face(&mut game, at(0.0, 8.0), 8.0);
    game.spawn("post", game.enemy(first).pose.at + at(0.0, 1.5));
    assert_eq!((victims(&game.strike()), game.level().arrows.len()), (vec![], 1));
    assert_eq!(victims(&game.run(60)), [first]);
}

#[test]
fn an_arrow_falls_at_the_end_of_its_range() {
    let mut game = Game::new();
    game.wear(plain("short_bow"));
    face(&mut game, at(0.0, 8.0), 14.0);
    assert_eq!(victims(&shoot(&mut game)), []);
}

#[test]
fn no_arrow_passes_a_wall_or_skips_a_body_at_any_speed() {
    for speed in [24.0, 400.0] {
        let content = load(&tuned(|balance, _| balance.combat.arrow_speed = speed));
        for distance in [4.0, 4.1, 4.2, 4.3] {
            for (walls, wanted) in [(vec![], 1), (vec![wall(at(-3.0, 4.0), at(3.0, 4.5))], 0)] {
                let mut game = Game::with(content.clone(), camp_with(walls));
                game.wear(plain("short_bow"));
                face(&mut game, at(0.0, 4.6), distance);
                assert_eq!(victims(&shoot(&mut game)).len(), wanted, "from {distance} m at {speed} m/s");
            }
        }
    }
}

#[test]
fn a_dodge_covers_its_distance_and_needs_stamina() {
    let mut game = Game::new();
    game.act(Intent { dodge: true, ..Intent::default() });
    game.run(70);
    assert_near(game.hero().pose.at.z, 6.0);
    assert_eq!((game.hero().stamina.now, game.hero().doing), (20.0, Doing::Idle));
}

#[test]
fn only_the_start_of_a_dodge_is_safe() {
    let on_the_spot = load(&tuned(|balance, _| balance.dodge.distance = 0.0));
    for (dodge_at, wanted) in [(0.5, HEALTH), (0.1, HEALTH - BLOW)] {
        let mut game = Game::with(on_the_spot.clone(), camp());
        let biter = game.spawn("biter", AHEAD);
        game.until(|game| matches!(game.enemy(biter).doing, Doing::WindingUp(through) if through >= dodge_at));
        game.act(Intent { dodge: true, ..Intent::default() });
        game.act(Intent::default());
        game.until(|game| game.enemy(biter).telegraph.is_none());
        assert!(matches!(game.hero().doing, Doing::Dodging(_)));
        assert_eq!(game.health(), wanted);
    }
}

#[test]
fn a_block_softens_a_blow_from_the_front_and_a_shield_does_it_better() {
    for (shield, aim, wanted) in [(false, 1.0, 5.0), (true, 1.0, 2.0), (true, -1.0, BLOW)] {
        let mut game = Game::new();
        if shield {
            game.wear(plain("buckler"));
        }
        game.spawn("biter", AHEAD);
        game.act(Intent { block: true, aim: at(0.0, aim), ..Intent::default() });
        let blow = next_blow(&mut game);
        assert_near(blow.amount, wanted);
        assert_eq!((blow.blocked, game.hero().stamina.now < 100.0), (aim > 0.0, aim > 0.0));
    }
}

#[test]
fn bleed_on_block_answers_only_a_blocked_blow() {
    for (block, wanted) in [(false, vec![]), (true, vec![(Status::Bleed, 1)])] {
        let mut game = Game::new();
        game.wear(item("iron_ring", &[("bleed_on_block", 0.0)]));
        let biter = game.spawn("biter", AHEAD);
        game.act(Intent { block, ..Intent::default() });
        next_blow(&mut game);
        assert_eq!(game.enemy(biter).statuses, wanted);
    }
}

#[test]
fn a_block_fails_without_the_stamina_for_it() {
    let mut game = Game::with(load(&tuned(|balance, _| balance.block.stamina = 60.0)), camp());
    game.spawn("biter", AHEAD);
    game.act(Intent { block: true, ..Intent::default() });
    assert_eq!([(); 2].map(|()| next_blow(&mut game).blocked), [true, false]);
}

#[test]
fn armour_and_resistance_each_lessen_a_blow_but_never_to_nothing() {
    let half = CONTENT.balance().combat.armour_half;
    for (defence, wanted) in
        [(("armour", half), 5.0), (("resist_physical", 30.0), 7.0), (("resist_physical", 500.0), 1.0)]
    {
        let mut game = Game::new();
        game.wear(item("iron_ring", &[defence]));
        game.spawn("biter", AHEAD);
        assert_near(next_blow(&mut game).amount, wanted);
    }
}

#[test]
fn a_long_movement_vector_is_no_faster_than_a_walk() {
    let mut game = Game::new();
    game.act(Intent { movement: at(0.0, 50.0), ..Intent::default() });
    game.run(59);
    assert_near(game.hero().pose.at.z, 6.0);
}

#[test]
fn no_speed_takes_the_hero_through_a_wall() {
    let mut game = Game::at(camp_with([wall(at(-5.0, 4.0), at(5.0, 4.5))]));
    game.wear(item("iron_ring", &[("move_speed", 1e9)]));
    game.act(Intent { movement: Vec2::FORWARD, ..Intent::default() });
    game.run(60);
    assert_near(game.hero().pose.at.z, 3.6);
}
