//! Telegraphs, loot, hazes and the look of a paused hold.

use fyrox::scene::{base::BaseBuilder, pivot::PivotBuilder, transform::TransformBuilder};
use remnant_game::scripts::HazeKind;
use remnant_rules::math::Shape;
use remnant_tests::prelude::*;

#[test]
fn a_telegraph_covers_exactly_the_ground_that_will_be_hit() {
    for enemy in ["husk", "bolter", "rattler"] {
        let mut game = Scenario::yard().open(ARENA).start();
        game.spawn(enemy, game.hero().pose.at + Vec2::new(4.0, 2.0));
        game.until("it winds up", 600, |game| game.level().enemies[0].telegraph.is_some());
        let (picture, centre, half) = match game.level().enemies[0].telegraph.unwrap() {
            Shape::Circle(it) => ("disc", it.centre, [it.radius; 2]),
            Shape::Sector(it) => ("disc", it.centre, [it.radius; 2]),
            Shape::Lane(it) => ("lane", it.point(0.5), [it.half_width, it.length() * 0.5]),
        };
        let [drawn] = game.draw_list().sprites(picture)[..] else { panic!("{enemy} should have one {picture}") };
        let slips =
            [drawn.centre.x - centre.x, drawn.centre.z - centre.z, drawn.half[0] - half[0], drawn.half[1] - half[1]];
        assert!(slips.iter().all(|slip| slip.abs() < 1e-3), "{enemy}: {slips:?}");
    }
}

#[test]
fn the_picture_loses_its_colour_outside_the_ring_and_regains_it_inside() {
    let mut game = Scenario::yard().open(ARENA).start();
    game.start_hold();
    let drained = [9.0, 1.5].map(|away| {
        game.teleport(0.0, -away);
        game.wait(0.5);
        game.draw_list().mood()[1] > 0.0
    });
    assert_eq!(drained, [true, false]);
}

#[test]
fn a_remnant_stands_in_a_beam_until_it_is_taken() {
    let mut game = Scenario::yard().start();
    game.enter_realm();
    game.win_hold();
    game.wait(1.8);
    assert!(game.draw_list().sprites("beam").iter().any(|beam| beam.half[1] > 4.0));
    game.take_reward();
    assert_eq!(game.draw_list().sprites("beam"), []);
}

#[test]
fn gold_lies_on_the_floor_as_coins_until_it_is_picked_up() {
    let mut game = Scenario::yard().start();
    let coins =
        |game: &Run| game.nodes_under(game.level_root()).filter(|node| node.name() == "art/props/coins.glb").count();
    for _ in 0..60 {
        let husk = game.spawn("husk", Vec2::new(-9.0, 0.0));
        game.kill(husk);
    }
    let piles = game.level().gold.clone();
    assert!(!piles.is_empty() && coins(&game) == piles.len());
    for pile in piles {
        game.teleport(pile.at.x, pile.at.z);
        game.until("the pile is taken", 120, |game| game.level().gold.iter().all(|left| left.id != pile.id));
    }
    assert_eq!(coins(&game), 0);
}

#[test]
fn each_kind_of_haze_is_drawn_at_its_node_and_only_while_that_is_in_view() {
    use HazeKind::*;
    for (kind, picture) in
        [(Flame, "flame"), (Embers, "glow"), (Smoke, "smoke"), (Mist, "mist"), (Shaft, "shaft"), (Sparkle, "spark")]
    {
        let at = Vector3::new(-8.0, 0.0, -3.0);
        let scenario = Scenario::yard().without::<Portal>(YARD).edit::<LightingRig>(DAY, |rig| *rig.motes_amount = 0.0);
        let scenario = scenario.edit_scene(YARD, |scene| {
            let mut haze = Haze::default();
            *haze.kind = kind;
            let place = TransformBuilder::new().with_local_position(at).build();
            PivotBuilder::new(BaseBuilder::new().with_local_transform(place).with_script(haze)).build(&mut scene.graph);
        });
        let mut game = scenario.start();
        game.wait(0.1);
        let drawn = game.draw_list().sprites(picture);
        assert!(
            !drawn.is_empty() && drawn.iter().all(|it| it.centre.metric_distance(&at) < 5.0),
            "{kind:?}: {drawn:?}"
        );
        game.teleport(22.0, 20.0);
        game.wait(0.5);
        assert_eq!(game.draw_list().sprites(picture), [], "{kind:?}");
    }
}
