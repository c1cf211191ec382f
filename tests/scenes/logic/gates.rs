//! A gate, with a hero, an enemy, a shot and a drop in its way.

use remnant_rules::command::Intent;
use remnant_tests::prelude::*;

fn gatehouse() -> Run {
    Scenario::yard().open(GATEHOUSE).start()
}

fn opened() -> Run {
    let mut game = gatehouse();
    game.use_trigger("near lever");
    game.wait(0.5);
    game
}

fn node<'a>(game: &'a Run, name: &str) -> &'a fyrox::scene::node::Node {
    &game.scene().graph[node_named(game.scene(), name)]
}

fn walk_up(game: &mut Run) -> f32 {
    game.teleport(0.0, -3.0);
    game.hold_down(Action::Up, 1.2);
    game.hero().pose.at.z
}

#[test]
fn a_lever_opens_the_gate_says_its_line_and_is_thrown() {
    let mut game = gatehouse();
    assert!(walk_up(&mut game) < -0.4 && node(&game, LEAF_NODE).global_visibility());
    game.teleport(-6.0, -6.0);
    game.wait(0.1);
    assert!(game.text("prompt").contains("Pull"));
    game.press(Action::Interact);
    game.wait(0.5);
    assert!(!game.shows("prompt") && game.sounds().contains(&"bell".into()));
    assert_eq!(game.text("caption.words"), "The gate sinks.");
    assert_eq!([LEAF_NODE, "Before", "After"].map(|name| node(&game, name).global_visibility()), [false, false, true]);
    assert!(walk_up(&mut game) > 2.0);
}

#[test]
fn a_shut_gate_stops_enemies_and_their_shots_until_it_opens() {
    let mut game = gatehouse();
    game.teleport(0.0, -2.0);
    let (walker, full) = (game.spawn("husk", Vec2::new(0.0, 3.0)), game.hero().health.now);
    game.spawn("bolter", Vec2::new(0.0, 5.0));
    game.wait(5.0);
    assert!(game.hero().health.now == full && game.level().enemies.iter().all(|it| it.pose.at.z > 0.0));
    game.cheat(Cheat::Invulnerable(true));
    game.use_trigger("near lever");
    game.until("it comes through", 600, |game| {
        game.level().enemies.iter().any(|it| it.id == walker && it.pose.at.z < -2.0)
    });
}

#[test]
fn a_heros_arrow_passes_only_an_open_gate() {
    let hurts = |mut game: Run| {
        let bow = game.give("short_bow");
        game.equip(bow);
        game.teleport(0.0, -4.0);
        let target = game.spawn("dummy", Vec2::new(0.0, 4.0));
        let aim = game.level().enemies[0].pose.at - game.hero().pose.at;
        game.command(Command::Act(Intent { aim, strike: true, ..Intent::default() }));
        game.wait(1.5);
        game.events().any(|it| matches!(it, Event::Hit(hit) if hit.victim == target))
    };
    assert!(hurts(opened()) && !hurts(gatehouse()));
}

#[test]
fn it_waits_for_a_hero_in_its_way() {
    let mut game = opened();
    game.use_trigger("far lever");
    game.teleport(0.0, 0.2);
    game.wait(1.5);
    assert!(game.has_fired("far lever") && !game.is_shut("gate"));
    game.teleport(0.0, 3.0);
    game.wait(0.5);
    assert!(game.is_shut("gate") && node(&game, LEAF_NODE).global_position().y == 0.0);
}

#[test]
fn it_waits_for_an_enemy_in_its_way() {
    let mut game = opened();
    let area = remnant_rules::math::Circle { centre: Vec2::ZERO, radius: 0.0 };
    game.cheat(Cheat::Spawn { enemy: "slagback".into(), count: 1, area });
    let enemy = game.level().enemies[0].id;
    game.use_trigger("far lever");
    game.teleport(-20.0, 6.0);
    let is_in_it = |game: &Run| game.level().enemies.iter().any(|it| it.id == enemy && it.pose.at.z.abs() < 0.9);
    let seen = game.watch(4.0, |game| (game.has_fired("far lever"), is_in_it(game), game.is_shut("gate")));
    assert!(seen.contains(&(true, true, false)) && !seen.contains(&(true, true, true)), "{seen:?}");
    game.kill(enemy);
    game.step();
    assert!(game.is_shut("gate"));
}

#[test]
fn a_drop_in_its_way_is_moved_to_its_owners_side() {
    let mut game = opened();
    game.teleport(0.0, 0.0);
    let item = game.give("iron_ring");
    game.command(Command::Drop(item));
    assert!(game.level().containers[0].at.z.abs() < 0.9);
    game.use_trigger("far lever");
    game.wait(1.0);
    let lies = game.level().containers[0].at;
    assert!(game.is_shut("gate") && lies.z > 0.9);
    game.use_what_is_at(lies);
    assert!(game.place_of(item).is_some());
}

#[test]
fn it_never_splits_a_party_or_keeps_a_player_from_leaving() {
    let mut game = opened();
    let guest = game.add_player();
    game.use_trigger("far lever");
    game.wait(1.5);
    assert!(!game.is_shut("gate"));
    game.as_player(guest, |game| game.teleport(3.0, 5.0));
    game.step();
    assert!(game.is_shut("gate"));
    let latecomer = game.add_player();
    game.step();
    assert!(!game.is_shut("gate"), "one who lands outside is let in");
    [guest, latecomer].into_iter().for_each(|player| game.disconnect(player));
    game.step();
    assert!(game.is_shut("gate"));
    game.return_to_camp();
    assert!(game.hero().pose.at.z < 0.0);
}
