//! The shipped happenings and things that break, each set down alone in the fixture domain's dungeon.

use super::{circumstances, kill_everything};
use remnant_rules::level::Role;
use remnant_tests::prelude::*;

/// With no other enemy left in the dungeon. Gives where the piece stands.
fn visit(scene: &str, place: &str) -> (Run, Vec2) {
    let list = format!("[(id: \"only\", place: {place}, scenes: [\"prefabs/set_pieces/{scene}.rgs\"])]");
    let mut game = Scenario::warren().file("content/set_pieces.ron", list).scene(FIGHT_ROOM, ROOMY).start();
    game.embark(WARREN);
    game.cheat(Cheat::Invulnerable(true));
    kill_everything(&mut game);
    let at = game.client().logic().set_pieces.first().expect("it should have been set down").at;
    (game, at)
}

const ROOMY: &str = r#"[
    Room(role: Fight, size: (5, 5)), Put("fixture/floor", (0.0, 0.0), 0.0),
    Door((0.0, -10.0)), Door((0.0, 10.0)), Door((10.0, 0.0)), Door((-10.0, 0.0)), Pack(at: (0.0, 0.0), radius: 1.0),
]"#;
const HAPPENING: &str = "Happening(chance: 1.0)";

fn is_sealed(game: &Run) -> bool {
    game.client().level().logic.is_shut_in
}

#[test]
fn a_leak_seals_its_room_for_two_waves_and_then_pays() {
    let (mut game, at) = visit("drowned_leak", HAPPENING);
    let lying = game.level().containers.len();
    game.stand_near(at);
    game.wait(0.5);
    assert!(is_sealed(&game));
    game.assert_says("The doors are sealed");
    kill_everything(&mut game);
    game.wait(1.2);
    assert!(is_sealed(&game) && game.has_fired("widens"));
    while is_sealed(&game) {
        kill_everything(&mut game);
    }
    assert!(game.has_fired("closes") && game.level().containers.len() > lying);
}

#[test]
fn a_shrine_lends_each_player_an_echo_and_a_burden_until_they_leave() {
    let (mut game, at) = visit("shrine", HAPPENING);
    game.stand_near(at);
    game.wait(0.1);
    assert_eq!(game.widgets("offer.power").len(), 2);
    let offered = game.client().level().logic.loans[0].1.powers.clone();
    game.press(Action::Interact);
    game.wait(0.1);
    assert!(circumstances(&game) == offered && !game.shows("offer"));
    game.wait(5.0);
    game.return_to_camp();
    assert_eq!(circumstances(&game), [""; 0]);
}

#[test]
fn a_cursed_chest_opens_only_when_its_guards_are_dead() {
    let (mut game, at) = visit("cursed_chest", HAPPENING);
    game.stand_near(at);
    game.wait(1.5);
    assert!(game.level().enemies.is_empty());
    game.use_trigger("touched");
    game.wait(4.0);
    assert!(game.level().enemies.iter().any(|it| it.elite.is_some()) && !game.has_fired("opened") && !is_sealed(&game));
    assert!(game.events().any(|it| matches!(it, Event::HazardFired { .. })));
    kill_everything(&mut game);
    game.step();
    assert!(game.has_fired("opened"));
}

#[test]
fn a_thief_runs_and_pays_only_if_it_is_caught() {
    let gains = |is_caught: bool| {
        let (mut game, at) = visit("thief", HAPPENING);
        let lying = game.level().containers.len();
        game.stand_near(at);
        game.wait(4.0);
        let thief = game.level().enemies[0].clone();
        assert!(thief.pose.at.distance(at) > 4.0);
        if is_caught {
            game.kill(thief.id)
        } else {
            _ = game.until("it is gone", 1800, |it| it.level().enemies.is_empty())
        }
        game.level().containers.len() - lying
    };
    assert!(gains(true) > 1 && gains(false) == 0);
}

#[test]
fn a_duel_begins_only_when_it_is_taken_up() {
    let (mut game, at) = visit("duel_foreman", HAPPENING);
    game.stand_near(at);
    game.wait(1.5);
    assert!(!is_sealed(&game));
    game.use_trigger("challenge");
    game.wait(1.5);
    assert!(is_sealed(&game) && game.level().enemies.len() == 1);
    game.assert_says("Steps behind you");
    kill_everything(&mut game);
    game.step();
    assert!(!is_sealed(&game));
}

#[test]
fn a_keg_that_is_struck_hurts_the_enemies_near_it() {
    let (mut game, at) = visit("keg", "ByAPack(chance: 1.0)");
    game.stand_near(at);
    let enemy = game.spawn("dummy", at + Vec2::new(0.0, -3.2));
    game.wait(0.5);
    assert!(!game.has_fired("lit"));
    game.press(Action::Dodge);
    game.wait(1.5);
    assert!(game.has_fired("burst") && game.events().any(|it| matches!(it, Event::Hit(hit) if hit.victim == enemy)));
}

#[test]
fn a_boss_seals_its_room_speaks_changes_its_floor_and_drops_its_own_item() {
    let mut game = Scenario::warren().start();
    game.embark(LAIR);
    game.cheat(Cheat::Invulnerable(true));
    game.go_to_room(Role::Boss);
    game.wait(1.0);
    assert!(is_sealed(&game) && game.text("caption").contains(game.content().boss_line("hollow_stag").unwrap()));
    let boss = game.level().enemies.iter().find(|it| game.content().enemies()[it.kind].boss.is_some()).unwrap().clone();
    assert!(!game.has_fired("phase 1.1"));
    game.damage(boss.id, boss.health.max * 0.4);
    game.until("the roots strike", 900, |game| game.events().any(|it| matches!(it, Event::HazardFired { .. })));
    game.kill(boss.id);
    game.wait(0.2);
    assert!(!is_sealed(&game));
    let drops = game.client().level().containers.clone();
    drops.into_iter().for_each(|drop| game.use_what_is_at(drop.at));
    assert_eq!(game.belongings().bag.iter().filter(|owned| owned.item.base == "antler_crown").count(), 1);
}
