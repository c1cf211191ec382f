//! What each effect does.

use super::*;

#[test]
fn a_burst_hits_within_its_radius_and_arc_for_its_share_of_the_weapon() {
    let mut game = on_dodge("Burst(radius: 4.0, arc: 180.0, hit: (power: 1.5, damage_type: Fire))");
    let posts = [at(0.0, 3.0), at(0.0, -3.0), at(0.0, 6.0)].map(|offset| game.place("post", offset));
    let hit = hits(&game.dodge(), Origin::Proc)[0];
    assert_eq!(posts.map(|post| game.lost(post)), [BLOW * 1.5, 0.0, 0.0]);
    assert_eq!(hit.damage_type, DamageType::Fire);
}

#[test]
fn a_beam_hits_all_along_it_and_stops_at_a_wall() {
    let power =
        written("p0", "Innate", "rules: [(on: Heavy, effects: [Beam(length: 12.0, width: 2.0, hit: (power: 1.0))])]");
    let mut game = Game::with(load(&files_with(&[power], |_| {})), camp_with([wall(at(-5.0, 9.0), at(5.0, 10.0))]));
    let posts = [at(0.0, 5.0), at(0.0, 7.5), at(3.0, 6.0), at(0.0, 11.5)].map(|offset| game.place("post", offset));
    game.tap(Intent { heavy: true, ..Intent::default() });
    game.run(60);
    assert_eq!(posts.map(|post| game.lost(post)), [BLOW, BLOW, 0.0, 0.0]);
}

#[test]
fn a_chain_jumps_to_the_nearest_new_enemy_in_range_up_to_its_count() {
    let lost = |count| {
        let mut game = on_dodge(&format!("Chain(count: {count}, range: 3.5, hit: (power: 1.0))"));
        let posts = [2.0, 4.5, 7.0, 13.0].map(|far| game.place("post", at(0.0, far)));
        game.dodge();
        posts.map(|post| game.lost(post) / BLOW)
    };
    assert_eq!([lost(2), lost(9)], [[1.0, 1.0, 0.0, 0.0], [1.0, 1.0, 1.0, 0.0]]);
}

#[test]
fn a_missile_pierces_seeks_and_returns_as_it_is_told() {
    let lost = |more: &str, places: &[Vec2]| {
        let mut game = on_dodge(&format!("Missiles(speed: 10.0, range: 9.0, width: 1.5, {more} hit: (power: 1.0))"));
        let posts = Vec::from_iter(places.iter().map(|&offset| game.place("post", offset)));
        game.dodge();
        game.run(150);
        assert_eq!(game.constructs(), []);
        Vec::from_iter(posts.into_iter().map(|post| game.lost(post) / BLOW))
    };
    let line = [at(0.0, 2.0), at(0.0, 4.0), at(0.0, 6.0)];
    assert_eq!(lost("", &line), [1.0, 0.0, 0.0]);
    assert_eq!(lost("pierce: 1,", &line), [1.0, 1.0, 0.0]);
    assert_eq!(lost("pierce: 9, returns: true,", &line), [2.0, 2.0, 2.0]);
    assert_eq!([lost("", &[at(5.0, 2.0)]), lost("seeks: true,", &[at(5.0, 2.0)])], [[0.0], [1.0]]);
}

#[test]
fn a_zone_pulses_for_its_time_and_then_has_its_ending() {
    let ending = "ending: [Burst(radius: 3.0, hit: (power: 10.0))]";
    let mut game = on_dodge(&format!("Zone(radius: 3.0, seconds: 2.0, pulse: 0.5, hit: (power: 1.0), {ending})"));
    let post = game.place("post", AHEAD);
    game.dodge();
    game.run(110);
    assert_eq!((game.lost(post), game.constructs().len()), (BLOW * 4.0, 1));
    game.run(10);
    assert_eq!((game.lost(post), game.constructs().len()), (BLOW * 14.0, 0));
}

#[test]
fn past_its_most_a_power_loses_its_oldest_zone() {
    let mut game = on_dodge("Zone(radius: 1.0, seconds: 30.0, most: 2)");
    (0..3).for_each(|_| _ = game.dodge());
    assert_eq!(Vec::from_iter(game.constructs().iter().map(|it| it.id)), [2, 3]);
}

#[test]
fn a_trap_waits_for_an_enemy_and_does_nothing_if_none_comes() {
    let mut game =
        on_dodge("Zone(radius: 2.0, seconds: 1.0, trap: true, ending: [Burst(radius: 9.0, hit: (power: 1.0))])");
    let far = game.place("post", at(0.0, 6.0));
    game.dodge();
    game.run(70);
    assert_eq!((game.lost(far), game.constructs().len()), (0.0, 0));
    game.dodge();
    game.place("post", AHEAD);
    assert_eq!((game.lost(far), game.constructs().len()), (BLOW, 0));
}

#[test]
fn a_lure_draws_the_blows_that_the_hero_would_have_taken() {
    let mut game = on_dodge("Zone(radius: 1.0, seconds: 30.0, lures: true)");
    game.dodge();
    game.teleport(at(0.0, -3.0));
    game.spawn("biter", at(0.0, 1.5));
    assert!(count!(game.run(200), Event::EnemyStruck { .. }) >= 3);
    assert_eq!(game.health(), HEALTH);
}

#[test]
fn a_zone_shelters_and_mends_an_ally_in_it() {
    let mut game = on_dodge("Zone(radius: 9.0, seconds: 30.0, shelters: 0.5, mends: 0.1)");
    game.join();
    let friend = game.client(FRIEND).hero().actor;
    game.dodge();
    game.send(hurt(friend, 50.0));
    let health = |game: &Game| game.client(FRIEND).hero().health.now;
    let before = health(&game);
    game.run(60);
    assert_near(health(&game) - before, HEALTH * 0.1);
    game.spawn("biter", AHEAD);
    let scaled = game.world.content().party().scaling(2).enemy_damage;
    assert_near(hits(&game.run(60), Origin::Strike)[0].amount, BLOW * scaled * 0.5);
}

#[test]
fn a_turret_stays_and_a_walker_goes_to_its_enemy() {
    let lost = |speed| {
        let smite = "effects: [Smite(hit: (power: 1.0))]";
        let mut game = on_dodge(&format!("Allies(seconds: 4.0, speed: {speed:?}, reach: 2.0, pulse: 1.0, {smite})"));
        let posts = [game.place("post", at(0.0, 7.0))];
        game.dodge();
        game.run(300);
        assert_eq!(game.constructs(), []);
        game.lost(posts[0]) / BLOW
    };
    assert_eq!([lost(0.0), lost(10.0)], [0.0, 4.0]);
}

#[test]
fn a_dash_goes_through_enemies_hits_them_and_stops_at_a_wall() {
    let mut game = on_dodge("Dash(distance: 6.0, hit: (power: 2.0))");
    let post = game.place("post", at(0.0, 3.0));
    let (from, stood) = (game.hero().pose.at, game.enemy(post).pose.at);
    game.dodge();
    game.run(30);
    assert_near(game.hero().pose.at.distance(from), 6.0);
    assert_eq!((game.lost(post), game.enemy(post).pose.at), (BLOW * 2.0, stood));
    game.teleport(at(0.0, 13.0));
    game.dodge();
    game.run(30);
    assert!((14.0..15.0).contains(&game.hero().pose.at.z));
}

#[test]
fn a_shield_takes_blows_in_the_heros_place_until_it_is_spent_or_its_time_is_up() {
    let mut game = on_dodge("Shield(share: 0.15, seconds: 3.0)");
    game.dodge();
    game.run(30);
    let biter = game.spawn("biter", AHEAD);
    game.until(|game| game.health() < HEALTH);
    assert_near(game.health(), HEALTH + 15.0 - BLOW * 2.0);
    game.send(slay(ME, biter));
    game.dodge();
    assert_near(game.own().shield, 15.0);
    game.run(180);
    assert_eq!(game.own().shield, 0.0);
}

#[test]
fn a_hurt_never_takes_the_last_point_and_a_heal_restores_its_share() {
    let mut game = on_dodge("Hurt(share: 0.6)");
    let left = [(); 2].map(|()| (game.dodge(), game.health()).1.round());
    assert_eq!(left, [40.0, 1.0]);
    let mut game = on_dodge("Heal(share: 0.25), Refill(share: 0.5), Stamina(share: -0.3)");
    game.wound_to(10.0);
    game.dodge();
    assert_eq!((game.health(), game.hero().stamina.now.round()), (35.0, 70.0));
}

#[test]
fn an_execution_takes_only_those_under_its_share() {
    let mut game = having(&["rules: [(on: Hit, effects: [Execute(share: 0.5)])]"]);
    let post = game.place("post", AHEAD);
    game.send(hurt(post, 500.0 - BLOW * 1.5));
    assert_eq!(count!(game.strike(), Event::EnemyDied { .. }), 0);
    assert_eq!(count!(game.strike(), Event::EnemyDied { .. }), 1);
}

#[test]
fn a_spend_multiplies_its_effects_by_the_stacks_and_uses_them_up() {
    let spend = "(on: Dodge, effects: [Spend(what: Buff, effects: [Burst(radius: 9.0, hit: (power: 1.0))])])";
    let mut game =
        having(&[&format!("rules: [(on: Landed, effects: [Buff]), {spend}], buff: (seconds: 9.0, most: 3)")]);
    game.place("post", AHEAD);
    game.strikes(5);
    assert_eq!(hits(&game.dodge(), Origin::Proc)[0].amount, BLOW * 3.0);
    assert_eq!((game.own().buffs, hits(&game.dodge(), Origin::Proc)), (vec![], vec![]));
}

fn marking(numbers: &str, effects: &str) -> Game {
    let rules = format!("rules: [(on: Dodge, effects: [Burst(radius: 3.0, hit: (mark: \"mark\"))]), {effects}]");
    let powers = [written("mark", &format!("Mark({numbers})"), ""), written("p0", "Innate", &rules)];
    Game::with(load(&files_with(&powers, |it| (it.dodge.distance, it.dodge.stamina) = (0.0, 0.0))), camp())
}

#[test]
fn a_mark_burns_and_weakens_by_the_stack_for_its_time() {
    let mut game = marking("seconds: 2.0, most: 2, burns: 0.2, damage_type: Poison, takes: 0.25", "");
    let post = game.place("post", AHEAD);
    (0..3).for_each(|_| _ = game.dodge());
    let events = game.run(130);
    assert_near(hits(&events, Origin::Ailment)[0].amount, BLOW * 0.2 * 2.0 * 0.5 * 1.5);
    assert_eq!(game.client(ME).level().enemies[0].marks, []);
    let before = game.lost(post);
    game.strike();
    assert_near(game.lost(post) - before, BLOW);
}

#[test]
fn a_held_enemy_does_nothing_and_a_dazzled_one_deals_less() {
    let first_blow = |numbers| {
        let mut game = marking(numbers, "");
        game.place("biter", at(0.0, 2.8));
        game.dodge();
        let began = game.world.ticks();
        game.until(|game| game.health() < HEALTH);
        (game.world.ticks() - began, HEALTH - game.health())
    };
    let (held, dazzled) = (first_blow("seconds: 3.0, holds: true"), first_blow("seconds: 3.0, deals: 0.5"));
    assert!(held.0 > 180 && dazzled.0 < 90, "{held:?} {dazzled:?}");
    assert_eq!((held.1, dazzled.1), (BLOW, BLOW * 0.5));
}

#[test]
fn a_spread_passes_a_dead_enemys_ailments_and_marks_to_its_neighbours() {
    let rules = "(on: Hit, effects: [Smite(hit: (leaves: Bleed))]), (on: Kill, effects: [Spread(radius: 4.0)])";
    let mut game = marking("seconds: 9.0", rules);
    let posts = [1.5, 4.5, 9.0].map(|far| game.place("post", at(0.0, far)));
    game.strikes(2);
    game.dodge();
    game.send(slay(ME, posts[0]));
    let caught =
        game.client(ME).level().enemies.iter().map(|it| (it.statuses.clone(), it.marks.len())).collect::<Vec<_>>();
    assert_eq!(caught, [(vec![(Status::Bleed, 2)], 1), (vec![], 0)]);
}
