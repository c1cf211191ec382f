//! The hero under the keys and the mouse, and the enemies round them.

use fyrox::core::algebra::Vector2;
use remnant_rules::math::Circle;
use remnant_tests::prelude::*;

const CHEST: Vector3<f32> = Vector3::new(0.0, 0.9, 0.0);

#[test]
fn the_movement_keys_walk_the_hero_their_way_on_the_screen() {
    let mut game = Scenario::yard().start();
    let ways =
        [(Action::Up, 0.0, -1.0), (Action::Left, -1.0, 0.0), (Action::Down, 0.0, 1.0), (Action::Right, 1.0, 0.0)];
    for (action, x, y) in ways {
        let from = game.figure().global_position();
        game.hold_down(action, 0.4);
        let moved = game.pixel_of(game.figure().global_position()) - game.pixel_of(from);
        assert!(moved.normalize().dot(&Vector2::new(x, y)) > 0.95, "{action:?} moved the hero by {moved:?}");
    }
}

#[test]
fn a_strike_goes_toward_the_mouse_in_a_realm_far_from_the_origin() {
    let mut game = Scenario::yard().start();
    game.enter_realm();
    let at = game.hero().pose.at;
    let [aimed_at, _behind] = [1.6, -1.6].map(|x| game.spawn("foreman", at + Vec2::new(x, 0.0)));
    game.point_at(game.pixel_of(game.figure().global_position() + CHEST + Vector3::x() * 1.6));
    game.press(Action::Strike);
    game.until("a damage number floats up", 40, |game| game.shows("number"));
    assert!(game.figure().look_vector().x > 0.9, "{:?}", game.figure().look_vector());
    let hurt = game.level().enemies.iter().filter(|enemy| enemy.health.fraction() < 1.0);
    assert_eq!(hurt.map(|enemy| enemy.id).collect::<Vec<_>>(), [aimed_at]);
}

#[test]
fn an_enemy_walks_round_a_collider_and_strikes_back() {
    let plan =
        r#"[Put("fixture/floor", (0.0, 0.0), 0.0), Start((0.0, 0.0), 0.0), Put("fixture/wall", (0.0, 2.5), 0.0)]"#;
    let mut game = Scenario::yard().scene(YARD, plan).start();
    let (husk, full) = (game.spawn("husk", Vec2::new(0.0, 4.5)), game.widget("hud.health").bounds.w());
    game.damage(husk, 1.0);
    let mut widest = 0.0_f32;
    game.until("the health bar shrinks", 900, |game| {
        widest = widest.max(game.level().enemies[0].pose.at.x.abs());
        game.widget("hud.health").bounds.w() < full
    });
    assert!(widest > 4.0, "the wall reaches 4 m to each side, and it went {widest} m");

    game.teleport(0.0, 0.0);
    game.cheat(Cheat::Invulnerable(true));
    game.kill(husk);
    game.hold_down(Action::Up, 2.0);
    assert!((1.0..2.0).contains(&game.figure().global_position().z), "the wall stops the hero too");
}

#[test]
fn only_those_who_hurt_an_enemy_are_credited_with_its_death() {
    let mut game = Scenario::yard().start();
    let players = [FIRST_PLAYER, game.add_player()];
    let remnants = players.map(|player| {
        game.as_player(player, |game| {
            let remnant = game.give_remnant();
            game.equip(remnant);
            remnant
        })
    });
    let target = game.kills_wanted(remnants[0]);
    let mut progress_after = |wounder, killer| {
        let husk = game.spawn("husk", Vec2::new(8.0, 0.0));
        game.as_player(wounder, |game| game.damage(husk, 1.0));
        game.as_player(killer, |game| game.kill(husk));
        [0, 1].map(|seat| target - game.as_player(players[seat], |game| game.kills_wanted(remnants[seat])))
    };
    assert_eq!(progress_after(players[1], players[1]), [0, 1]);
    assert_eq!(progress_after(players[0], players[1]), [1, 2]);
    assert_eq!(progress_after(players[0], players[0]), [2, 2]);
    assert!(game.text("hud.desire").ends_with(&format!("2 / {target}")));
}

#[test]
fn a_thousand_enemies_are_posed_without_a_node_among_them() {
    let mut game = Scenario::yard().open(ARENA).start();
    let count = game.node_count();
    game.cheat(Cheat::Invulnerable(true));
    game.cheat(Cheat::Spawn {
        enemy: "cogling".into(),
        count: 1000,
        area: Circle { centre: Vec2::ZERO, radius: 25.0 },
    });
    let before: Vec<_> = game.crowd().poses().collect();
    game.wait(0.3);
    assert_eq!((before.len(), game.node_count()), (1000, count));
    assert!(before[0].len() > 4, "a pose has a matrix for each bone");
    assert_eq!(game.crowd().poses().zip(&before).filter(|(now, before)| now != *before).count(), 1000);
}

#[test]
fn every_kind_of_enemy_can_be_drawn_and_its_body_goes_after_a_while() {
    let mut game = Scenario::yard().open(ARENA).start();
    let kinds = game.content().enemies().to_vec();
    let enemies: Vec<_> = kinds.iter().map(|kind| game.spawn(&kind.id, Vec2::new(0.0, 22.0))).collect();
    assert_eq!(game.crowd().poses().len(), kinds.len());
    enemies.into_iter().for_each(|enemy| game.kill(enemy));
    assert_eq!(game.crowd().poses().len(), kinds.len());
    game.until("the bodies have gone", 600, |game| game.crowd().poses().len() == game.level().enemies.len());
}

#[test]
fn one_kinds_broken_model_is_a_fault_and_hides_no_other_kind() {
    let mut game = Scenario::yard().file("art/figures/foreman.glb", "not a model").open(ARENA).start();
    ["foreman", "husk"].into_iter().for_each(|kind| _ = game.spawn(kind, Vec2::new(0.0, 20.0)));
    game.claim_fault(&["art/figures/foreman.glb", "not a whole binary glTF"]);
    assert_eq!(game.crowd().poses().len(), 1);
}

#[test]
fn pausing_stops_the_game_and_the_console_takes_the_keys() {
    let mut game = Scenario::yard().start();
    game.press(Action::Pause);
    game.hold_down(Action::Up, 0.3);
    assert!(game.shows("pause") && game.ticks() == 0);
    game.press(Action::Pause);
    game.press(Action::Console);
    game.hold_down(Action::Up, 0.3);
    assert!(game.ticks() > 0 && game.figure().global_position().norm() < 0.01);
}
