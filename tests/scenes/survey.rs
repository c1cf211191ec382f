//! What the survey reads from a scene, and the slips that it names.

use fyrox::scene::{
    Scene,
    base::BaseBuilder,
    collider::{ColliderBuilder, ColliderShape},
    pivot::PivotBuilder,
    rigidbody::{RigidBodyBuilder, RigidBodyType},
    transform::TransformBuilder,
};
use remnant_tests::prelude::*;

fn at(name: &str, x: f32, y: f32, z: f32) -> BaseBuilder {
    let place = TransformBuilder::new().with_local_position(Vector3::new(x, y, z)).build();
    BaseBuilder::new().with_name(name).with_local_transform(place)
}

fn add_obstacle(scene: &mut Scene, x: f32, shape: ColliderShape, is_sensor: bool) {
    let collider = ColliderBuilder::new(at("Shape", 0.0, 0.0, 0.0)).with_shape(shape).with_sensor(is_sensor);
    let body = at("Obstacle", x, 1.0, -4.0).with_child(collider.build(&mut scene.graph));
    RigidBodyBuilder::new(body).with_body_type(RigidBodyType::Static).build(&mut scene.graph);
}

/// Each line of words is found in a problem of its own, and there are no others.
#[track_caller]
fn assert_problems(problems: Vec<impl ToString>, expected: &[&[&str]]) {
    let mut problems: Vec<_> = problems.iter().map(ToString::to_string).collect();
    for words in expected {
        let found = problems.iter().position(|problem| words.iter().all(|word| problem.contains(word)));
        problems.remove(found.unwrap_or_else(|| panic!("no problem mentions {words:?} in {problems:#?}")));
    }
    assert!(problems.is_empty(), "{problems:#?}");
}

#[test]
fn the_shipped_data_and_the_fixtures_have_no_problems() {
    let scenario = Scenario::yard();
    assert_eq!(scenario.data().content().unwrap().warnings(), []);
    assert_eq!(scenario.problems(), []);
}

#[test]
fn every_shipped_realm_can_be_entered_won_and_left() {
    let realms = Scenario::shipped().data().files("levels/realms", "rgs");
    assert!(!realms.is_empty());
    for realm in realms {
        let mut game = Scenario::yard().edit::<Portal>(YARD, |portal| *portal.realm = realm.clone()).start();
        let (count, lighting) = (game.node_count(), game.lighting());
        game.cheat(Cheat::Invulnerable(true));
        game.enter_realm();
        assert!(game.lighting() != lighting && game.lighting().suns.len() == 1, "{realm} has a rig of its own");
        game.win_encounter();
        let reward = game.take_reward();
        let era = game.item(reward).remnant().unwrap().era.clone();
        assert!(game.content().era(&era).unwrap().realms.contains(&realm), "{realm} is listed under its era");
        game.return_to_camp();
        assert_eq!((game.node_count(), game.lighting()), (count, lighting), "{realm}");
    }
}

#[test]
fn check_lists_every_slip_in_the_scenes_with_its_file_and_node() {
    let scenario = Scenario::yard()
        .edit_scene(ARENA, |scene| {
            let (hold, waves, left) =
                (node_with::<HoldGround>(scene), node_with::<WaveSpawner>(scene), node_named(scene, "left"));
            let event = scene.graph[hold].try_get_script_mut::<HoldGround>().unwrap();
            (*event.era, *event.closing_seconds) = ("factroy".into(), f32::NAN);
            let schedule = scene.graph[waves].try_get_script_mut::<WaveSpawner>().unwrap();
            schedule.waves[1] = WaveEntry { at_seconds: 9.0, spawners: vec![hold, left] };
            *scene.graph[left].try_get_script_mut::<EnemySpawner>().unwrap().enemy = "coglin".into();
            scene.graph[left].local_transform_mut().set_position(Vector3::new(90.0, 0.0, 0.0));
            PivotBuilder::new(at("spare start", 2.0, 0.0, 2.0).with_script(PlayerStart::default()))
                .build(&mut scene.graph);
            ColliderBuilder::new(at("loose", 9.0, 0.0, 9.0)).build(&mut scene.graph);
        })
        .edit::<Portal>(YARD, |portal| {
            (*portal.realm, *portal.lighting_rig) =
                ("levels/realms/arean.rgs".into(), "levels/lighting/mos.rgs".into());
            *portal.offset = Vector3::new(1e9, 0.0, 0.0);
        })
        .scene("levels/realms/bare.rgs", r#"[Put("fixture/floor", (0.0, 0.0), 0.0)]"#)
        .file("levels/realms/torn.rgs", "not a scene");
    assert_problems(
        scenario.problems(),
        &[
            &[ARENA, "hold_ground", "factroy", "did you mean `factory`"],
            &[ARENA, "hold_ground", "`closing_seconds` is NaN"],
            &[ARENA, "hold_ground", "too short to take the reward"],
            &[ARENA, "wave_spawner", "not an enemy spawner"],
            &[ARENA, "wave_spawner", "after the hold can be won"],
            &[ARENA, "\"right\"", "no wave calls this spawner"],
            &[ARENA, "\"left\"", "did you mean `cogling`"],
            &[ARENA, "\"left\"", "no path leads"],
            &[ARENA, "\"spare start\"", "already has a player start"],
            &[ARENA, "\"loose\"", "not a rigid body"],
            &[YARD, "portal", "did you mean `levels/realms/arena.rgs`"],
            &[YARD, "portal", "did you mean `levels/lighting/moss.rgs`"],
            &[YARD, "portal", "`offset`"],
            &["bare.rgs", "no player start"],
            &["bare.rgs", "no hold"],
            &["torn.rgs", "not a Fyrox scene"],
            &[ARENA, "no portal can lead"],
            &["bare.rgs", "no portal can lead"],
            &["torn.rgs", "no portal can lead"],
        ],
    );
}

#[test]
fn a_rigs_unusable_numbers_are_named() {
    let scenario = Scenario::yard()
        .edit::<LightingRig>(YARD, |rig| *rig.exposure = f32::NAN)
        .edit::<LightingRig>(MOSS, |rig| (*rig.vignette, *rig.fog_start) = (7.0, -1.0));
    assert_problems(scenario.problems(), &[&[YARD, "`exposure`"], &[MOSS, "`vignette`"], &[MOSS, "`fog_start`"]]);
}

#[test]
fn a_slip_in_a_realm_is_a_fault_in_play_and_an_event_with_no_reward_will_not_start() {
    let mut game = Scenario::yard().edit::<HoldGround>(ARENA, |hold| *hold.reward_pool = "nowhere".into()).start();
    game.enter_realm();
    game.claim_fault(&[ARENA, "hold_ground", "nowhere"]);
    game.use_what_is_at(Vec2::ZERO);
    game.step();
    assert!(game.texts("toast").last().unwrap().starts_with("The altar has nothing to give"));
    assert!(game.shows("prompt") && !game.shows("hold"));
}

#[test]
fn a_home_level_that_cannot_be_played_says_why() {
    for (scenario, cause) in [
        (Scenario::yard().without::<PlayerStart>(YARD), "no player start"),
        (Scenario::yard().file(YARD, "not a scene"), "not a Fyrox scene"),
        (Scenario::shipped().open(YARD), "no such file"),
    ] {
        let failure = scenario.try_start().err().expect("it should not start").0;
        assert!(failure.contains(YARD) && failure.contains(cause), "{failure}");
    }
}

#[test]
fn a_scripts_error_is_a_fault_that_names_its_node() {
    let scenario = Scenario::yard().edit_scene("prefabs/hero.rgs", |scene| {
        let parts = scene.graph[scene.graph.root()].children().to_vec();
        parts.into_iter().for_each(|part| scene.graph.remove_node(part));
    });
    let mut game = scenario.start();
    game.step();
    game.claim_fault(&["prefabs/hero.rgs", "no animation player"]);
    game.claim_fault(&["prefabs/hero.rgs", "no bone `socket_weapon`"]);
    game.claim_fault(&["prefabs/hero.rgs", "no bone `socket_offhand`"]);
}

#[test]
fn colliders_of_each_shape_block_the_way_and_sensors_and_disabled_ones_do_not() {
    let scenario = Scenario::yard().edit_scene(YARD, |scene| {
        add_obstacle(scene, -12.0, ColliderShape::cuboid(1.0, 1.0, 0.01), false);
        add_obstacle(scene, -8.0, ColliderShape::ball(1.0), false);
        add_obstacle(scene, -4.0, ColliderShape::cylinder(1.0, 1.0), false);
        add_obstacle(scene, 4.0, ColliderShape::capsule_y(0.5, 1.0), false);
        add_obstacle(scene, 8.0, ColliderShape::ball(1.0), true);
        add_obstacle(scene, 12.0, ColliderShape::ball(1.0), false);
        let last = *scene.graph[scene.graph.root()].children().last().unwrap();
        scene.graph[last].set_enabled(false);
    });
    let game = scenario.start();
    let is_open = [-12.0, -8.0, -4.0, 4.0, 8.0, 12.0].map(|x| game.spec().ground.is_walkable(Vec2::new(x, -4.0)));
    assert_eq!(is_open, [false, false, false, false, true, true]);
}
