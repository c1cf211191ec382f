//! Who is credited with a kill, and which Desires it feeds.

use crate::harness::*;
use remnant_rules::item::kill_meets_desire;

const BLEEDING: &str = "Desire.Kill.Bleeding";
const LOW_HEALTH: &str = "Desire.Kill.LowHealth";

fn credited(events: &[Event]) -> Vec<Vec<PlayerId>> {
    let died =
        |event: &Event| if let Event::EnemyDied { credited, .. } = event { Some(credited.clone()) } else { None };
    events.iter().filter_map(died).collect()
}

fn wear_down(game: &mut Game, enemy: ActorId, to: f32) {
    game.send(hurt(enemy, game.enemy(enemy).health.now - to));
}

#[test]
fn a_kill_credits_everyone_who_hurt_the_victim_and_nobody_else() {
    let mut game = Game::new();
    game.join();
    let ring = game.wear(sealed(ANY, 9, &[]));
    let [shared, theirs] = [AHEAD, at(9.0, 0.0)].map(|place| game.spawn("post", place));
    game.strike();
    assert_eq!((credited(&game.send(slay(FRIEND, theirs))), game.progress(ring)), (vec![vec![FRIEND]], Some(0)));
    assert_eq!((credited(&game.send(slay(FRIEND, shared))), game.progress(ring)), (vec![vec![ME, FRIEND]], Some(1)));
}

#[test]
fn a_kill_by_damage_over_time_is_credited_and_counts_as_bleeding() {
    let mut game = Game::new();
    game.wear(item("amber_amulet", &[("bleed_chance", 100.0)]));
    let (ring, post) = (game.wear(sealed(BLEEDING, 9, &[])), game.spawn("post", AHEAD));
    wear_down(&mut game, post, BLOW + 0.1);
    game.strike();
    let events = game.until(|game| game.level().enemies.is_empty());
    assert_eq!((hits(&events, Origin::Ailment).len(), credited(&events)), (1, vec![vec![ME]]));
    assert_eq!(game.progress(ring), Some(1));
}

#[test]
fn an_ailment_alone_earns_the_credit() {
    let mut game = Game::new();
    game.wear(item("iron_ring", &[("bleed_on_block", 0.0)]));
    let biter = game.spawn("biter", AHEAD);
    wear_down(&mut game, biter, 0.1);
    game.act(Intent { block: true, ..Intent::default() });
    assert_eq!(credited(&game.until(|game| game.level().enemies.is_empty())), [[ME]]);
}

#[test]
fn a_kill_by_a_proc_alone_is_credited() {
    let mut game = Game::new();
    game.wear(echo("echo_pressure_release"));
    game.spawn("post", AHEAD);
    let behind = game.spawn("post", at(0.0, -1.5));
    wear_down(&mut game, behind, 0.1);
    assert_eq!(credited(&game.strikes(game.hero().charges[0].full)), [[ME]]);
}

#[test]
fn a_hazards_kill_credits_nobody_even_after_a_players_blow() {
    let mut game = Game::new();
    let (ring, post) = (game.wear(sealed(ANY, 9, &[])), game.spawn("post", AHEAD));
    game.strike();
    assert_eq!(credited(&game.send(hurt(post, 1e6))), [[]]);
    assert_eq!((game.progress(ring), game.level().containers.len()), (Some(0), 0));
}

#[test]
fn a_kill_feeds_every_worn_remnant_that_it_meets_and_none_in_the_bag_or_stash() {
    let mut game = Game::new();
    let worn = [ANY, ""].map(|task| game.wear(sealed(task, 9, &[])));
    let mut amulet = sealed(BLEEDING, 9, &[]);
    amulet.base = "boiler_heart".into();
    let unmet = game.wear(amulet);
    let [bagged, stashed] = [(); 2].map(|()| game.give(sealed(ANY, 9, &[])));
    game.command(Command::Store(stashed));
    assert_eq!(count!(game.kill(), Event::Fault { .. }), 0);
    assert_eq!([worn[0], worn[1], unmet, bagged, stashed].map(|it| game.progress(it).unwrap()), [1, 1, 0, 0, 0]);
}

#[test]
fn kills_past_the_target_in_one_tick_add_nothing() {
    let mut game = Game::new();
    game.wear(sealed(ANY, 2, &[]));
    let kills = [2.0, 4.0, 6.0].map(|x| slay(ME, game.spawn("post", at(x, 0.0))));
    let events = game.world.tick(&kills);
    assert_eq!((count!(events, Event::DesireAdvanced { .. }), count!(events, Event::ItemAwakened { .. })), (2, 1));
}

#[test]
fn a_victim_whose_bleeding_has_stopped_does_not_count_as_bleeding() {
    let mut game = Game::new();
    game.wear(item("amber_amulet", &[("bleed_chance", 100.0)]));
    let (ring, post) = (game.wear(sealed(BLEEDING, 9, &[])), game.spawn("post", AHEAD));
    game.strike();
    game.until(|game| game.enemy(post).statuses.is_empty());
    game.send(slay(ME, post));
    assert_eq!(game.progress(ring), Some(0));
}

#[test]
fn bleed_spent_by_the_killing_burst_still_counts() {
    let mut game = Game::new();
    game.wear(echo("echo_hemorrhage_cascade"));
    let (ring, post) = (game.wear(sealed(BLEEDING, 9, &[])), game.spawn("post", AHEAD));
    game.strikes(4);
    wear_down(&mut game, post, BLOW + 3.0);
    let events = game.strike();
    assert_eq!((hits(&events, Origin::Proc).len(), credited(&events).len(), game.progress(ring)), (1, 1, Some(1)));
}

#[test]
fn exactly_half_health_is_not_low() {
    let mut game = Game::new();
    let ring = game.wear(sealed(LOW_HEALTH, 9, &[]));
    game.wound_to(50.0);
    game.kill();
    assert_eq!(game.progress(ring), Some(0));
    game.wound_to(49.99);
    game.kill();
    assert_eq!(game.progress(ring), Some(1));
}

#[test]
fn low_health_is_read_once_for_each_kill_before_its_healing() {
    let mut game = Game::new();
    game.wear(item("amber_amulet", &[("health_on_kill", 20.0)]));
    let rings = [(); 2].map(|()| game.wear(sealed(LOW_HEALTH, 9, &[])));
    game.wound_to(45.0);
    let kills = [2.0, 4.0].map(|x| slay(ME, game.spawn("post", at(x, 0.0))));
    game.world.tick(&kills);
    assert_eq!((rings.map(|ring| game.progress(ring)), game.health()), ([Some(1); 2], 85.0));
}

#[test]
fn an_unknown_desire_counts_every_kill_and_is_reported_once_for_each_tag() {
    let mut game = Game::new();
    let rings = ["Desire.Kill.Odd", "Desire.Kill.Even"].map(|task| game.wear(sealed(task, 9, &[])));
    let events = [game.kill(), game.kill()].concat();
    assert_eq!(count!(events, Event::Fault { .. }), 2);
    assert_eq!(count!(events, Event::Fault { message } if message.contains("Desire.Kill.Odd")), 1);
    assert_eq!(rings.map(|ring| game.progress(ring)), [Some(2); 2]);
}

#[test]
fn the_test_of_a_desire_is_a_pure_function() {
    for (task, when_bleeding, when_low, otherwise) in [
        (ANY, true, true, true),
        ("", true, true, true),
        ("Desire.Kill.Odd", true, true, true),
        (BLEEDING, true, false, false),
        (LOW_HEALTH, false, true, false),
    ] {
        let met = [(true, 1.0), (false, 0.49), (false, 0.5)]
            .map(|(bleeding, health)| kill_meets_desire(task, bleeding, health));
        assert_eq!(met, [when_bleeding, when_low, otherwise], "{task}");
    }
}

#[test]
fn desires_sleep_inside_a_realm_unless_the_setting_lifts_it() {
    for grow in [false, true] {
        let mut game = Game::with(load(&tuned(|balance, _| balance.desires_grow_in_realms = grow)), camp());
        let ring = game.wear(sealed(ANY, 9, &[]));
        game.enter();
        game.kill();
        assert_eq!((game.hero().desires_sleep, game.progress(ring)), (!grow, Some(grow.into())));
        game.leave();
        game.kill();
        assert_eq!((game.hero().desires_sleep, game.progress(ring)), (false, Some(u32::from(grow) + 1)));
    }
}

#[test]
fn desires_sleep_in_realms_as_the_game_is_shipped() {
    assert!(!SHIPPED.1.balance().desires_grow_in_realms);
}
