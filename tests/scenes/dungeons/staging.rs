//! A dungeon's rooms, light and parts in the running scene.

use remnant_rules::{dungeon::Destination, level::Role};
use remnant_tests::prelude::*;

fn in_the_warren() -> Run {
    let mut game = Scenario::warren().start();
    game.embark(WARREN);
    game.cheat(Cheat::Invulnerable(true));
    game
}

#[test]
fn a_dungeon_is_lit_by_its_domain_and_leaves_nothing_behind() {
    let mut game = Scenario::warren().start();
    let (day, mut counts) = (game.lighting().sky, Vec::new());
    for _ in 0..2 {
        game.embark(WARREN);
        assert_eq!(game.lighting().sky, Color::opaque(10, 200, 20));
        game.return_to_camp();
        game.wait(3.0);
        assert!(game.lighting().sky == day && game.level_root().is_enabled());
        counts.push(game.node_count());
    }
    assert_eq!(counts[0], counts[1]);
}

#[test]
fn each_room_stands_where_the_rules_have_it_and_only_near_ones_are_switched_on() {
    for seed in 0..3 {
        let mut game = Scenario::warren().seed(seed).start();
        game.embark(WARREN);
        for (role, at) in [(Role::Treasure, game.spec().chests[0].pose.at), (Role::Exit, game.spec().exits[0].at)] {
            game.go_to_room(role);
            game.step();
            let node = if role == Role::Exit { game.node_with::<Exit>() } else { game.node_with::<Chest>() };
            let place = node.global_position() - Vector3::from(game.level().offset);
            assert!(node.is_globally_enabled() && Vec2::new(place.x, place.z).distance(at) < 0.01, "seed {seed}");
        }
        let (hero, rooms) = (game.hero().pose.at, game.level_root().children());
        for (room, &node) in game.rooms().iter().zip(rooms) {
            assert_eq!(game.scene().graph[node].is_enabled(), room.clearance(hero) < 26.0);
        }
    }
}

#[test]
fn a_chest_is_seen_to_open_and_is_still_open_after_a_realm() {
    let mut game = in_the_warren();
    let shown = |game: &Run| {
        let parts = game.nodes_under(game.node_with::<Chest>()).filter(|it| CHEST_NODES.contains(&it.name()));
        parts.filter(|part| part.visibility()).map(|part| part.name().to_owned()).collect::<Vec<_>>()
    };
    game.go_to_room(Role::Treasure);
    game.wait(0.1);
    assert_eq!(shown(&game), ["Shut"]);
    game.assert_says("Open");
    game.press(Action::Interact);
    let loot = game.level().containers.len();
    game.enter_realm();
    game.return_to_camp();
    assert!(loot > 0 && game.level().containers.len() == loot);
    assert_eq!((shown(&game), game.lighting().sky), (vec!["Open".to_owned()], Color::opaque(10, 200, 20)));
}

#[test]
fn a_faulty_room_is_named_and_left_out() {
    let broken = "levels/rooms/warren/broken.rgs";
    let plan = r#"[Room(role: Fight, size: (3, 3)), Door((0.0, 6.0)), Door((0.0, -6.0))]"#;
    let mut game = Scenario::warren().scene(broken, plan).start();
    game.embark(WARREN);
    game.claim_fault(&[broken, "nobody can walk through the door"]);
    assert!(game.rooms().iter().all(|room| room.scene != broken));
}

#[test]
fn a_damaged_room_is_named_and_the_hero_stays_in_camp() {
    let mut game = Scenario::warren().file(FIGHT_ROOM, "not a scene").start();
    game.command(Command::Embark(Destination::Node(WARREN.into())));
    game.finish_travelling();
    game.claim_fault(&[FIGHT_ROOM]);
    assert!(game.hero().in_camp);
}

#[test]
fn a_domain_of_hundreds_of_rooms_loads_only_some_for_a_visit() {
    let mut scenario = Scenario::warren();
    for room in scenario.data().files("levels/rooms/warren", "rgs") {
        let scene = scenario.data().read(&room).unwrap();
        for copy in 0..40 {
            scenario = scenario.file(&room.replace(".rgs", &format!("_{copy}.rgs")), scene.clone());
        }
    }
    let mut game = scenario.start();
    game.embark(WARREN);
    let resources = &game.host.engine.resource_manager;
    let held = resources.state().resources();
    let paths = held.iter().filter_map(|resource| resources.resource_path(resource));
    let loaded = paths.filter(|path| path.to_string_lossy().contains("warren")).count();
    assert!(game.rooms().len() > 3 && loaded == 48, "{loaded} of 246 rooms were loaded");
}
