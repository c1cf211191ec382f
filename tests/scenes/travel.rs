//! Portals, instances and the fade.

use remnant_tests::prelude::*;

/// Where the fixtures' plans put them.
const PORTAL: Vector3<f32> = Vector3::new(0.0, 0.0, 6.0);
const ARENA_START: Vector3<f32> = Vector3::new(1.0, 0.0, -8.0);

const FACTORY: &str = "levels/realms/factory.rgs";

fn stands_by_the_portal(game: &Run) -> bool {
    (game.figure().global_position() - PORTAL).norm() < 2.0
}

#[test]
fn a_realm_is_added_beside_the_host_and_the_hero_lands_on_its_start() {
    let mut game = Scenario::yard().start();
    assert!(game.instance(ARENA).is_none());
    game.enter_realm();
    let (yard, arena) = (game.instance(YARD).unwrap(), game.instance(ARENA).unwrap());
    assert!((arena.global_position() - yard.global_position()).norm() > 500.0);
    assert!((game.figure().global_position() - arena.global_position() - ARENA_START).norm() < 0.1);
    assert!((game.camera().global_position() - game.figure().global_position()).norm() < 40.0);
    assert_eq!(game.fade(), 0.0);
}

#[test]
fn leaving_returns_to_the_portal_which_is_spent_until_the_hero_rests() {
    let mut game = Scenario::yard().start();
    assert!(game.glow::<Portal>().global_visibility());
    game.enter_realm();
    game.return_to_camp();
    assert!(stands_by_the_portal(&game) && game.instance(ARENA).is_none());
    assert!(!game.glow::<Portal>().global_visibility() && !game.shows("prompt"));
    game.press(Action::Interact);
    assert!(game.watch(0.3, Run::fade).iter().all(|&fade| fade == 0.0));

    game.return_to_camp();
    assert!(game.glow::<Portal>().global_visibility());
    game.enter_realm();
}

#[test]
fn the_hosts_nodes_are_unchanged_after_a_trip_and_none_of_the_realms_is_left() {
    let scenario = Scenario::yard().scene(
        YARD,
        r#"[
        Lighting("levels/lighting/day.rgs"), Put("fixture/floor", (0.0, 0.0), 0.0), Start((0.0, 0.0), 0.0),
        Portal(at: (0.0, 6.0), yaw: 180.0, realm: "levels/realms/factory.rgs"),
        Row(pieces: ["camp/lantern_post"], from: (-20.0, -9.0), to: (20.0, -9.0), count: 20, yaw: 0.0),
    ]"#,
    );
    let mut game = scenario.start();
    // A glow moves all the time, and the portal's goes out.
    let camp = |game: &Run| -> Vec<_> {
        let glows = game.nodes_under(game.instance(YARD).unwrap()).filter(|node| node.name() == GLOW_NODE);
        let driven: Vec<_> = glows.flat_map(|glow| game.nodes_under(glow)).map(|node| node.handle()).collect();
        let nodes = game
            .nodes_under(game.instance(YARD).unwrap())
            .filter(|node| !driven.contains(&node.handle()) && !node.is_sound());
        nodes
            .map(|it| (it.handle(), it.name_owned(), it.global_transform(), it.global_visibility(), it.is_enabled()))
            .collect()
    };
    game.wait(0.1);
    let (before, count) = (camp(&game), game.node_count());
    game.enter_realm();
    game.start_hold();
    let dagger = game.give("dagger");
    game.command(Command::Drop(dagger));
    assert!(game.node_count() > count);
    game.return_to_camp();
    assert!(before.len() > 100);
    let after = camp(&game);
    assert_eq!(before.iter().zip(&after).find(|(before, after)| before != after), None);
    assert_eq!((after.len(), game.node_count()), (before.len(), count));
}

#[test]
fn a_realms_sounds_leave_with_it_and_no_sound_outstays_its_length() {
    let mut game = Scenario::yard().start();
    game.enter_realm();
    game.make_kills(1);
    let of_the_realm: Vec<_> =
        game.nodes_under(game.level_root()).filter(|it| it.is_sound()).map(|it| it.handle()).collect();
    assert!(!of_the_realm.is_empty());
    game.add_player();
    game.disconnect(FIRST_PLAYER);
    assert!(of_the_realm.iter().all(|&sound| !game.scene().graph.is_valid_handle(sound)));
    game.until("all is quiet", 900, |game| game.sounds().is_empty());
}

#[test]
fn the_host_is_paused_while_nobody_is_in_it() {
    let mut game = Scenario::yard().start();
    game.spawn("husk", Vec2::new(0.0, -1.0));
    game.enter_realm();
    let left_behind = game.view().levels[0].enemies.clone();
    game.wait(1.5);
    assert_eq!(game.view().levels[0].enemies, left_behind);
}

#[test]
fn the_fade_closes_and_opens_smoothly_while_the_hero_is_frozen() {
    let mut game = Scenario::yard().start();
    game.use_portal();
    game.host.play_mut().controls.press(Action::Left);
    let (mut fades, mut places) = (Vec::new(), Vec::new());
    game.until("the journey is over", 600, |game| {
        fades.push(game.fade());
        places.push(game.figure().global_position());
        game.view().transition.is_none()
    });
    let (closing, opening) = fades.split_at(fades.iter().position(|&fade| fade == 1.0).expect("a full fade"));
    assert!(closing.is_sorted() && opening.iter().rev().is_sorted(), "{fades:?}");
    assert!(fades.windows(2).all(|pair| (pair[0] - pair[1]).abs() < 0.2), "{fades:?}");
    let moves: Vec<_> = (1..places.len()).filter(|&frame| places[frame] != places[frame - 1]).collect();
    assert!(matches!(moves[..], [jump] if fades[jump - 1] == 1.0 && fades[jump] == 1.0), "{moves:?}");
}

#[test]
fn a_second_request_during_a_fade_is_refused_in_words() {
    let mut game = Scenario::yard().start();
    game.use_portal();
    game.press(Action::ReturnToCamp);
    game.assert_says(&Refusal::InTransition.text(&game.content()));
    game.finish_travelling();
    assert!(game.instance(ARENA).is_some());
}

#[test]
fn death_in_the_realm_returns_the_hero_with_half_health_and_no_reward() {
    let mut game = Scenario::yard().start();
    let full = game.widget("hud.health").bounds.w();
    game.enter_realm();
    game.start_hold();
    game.wait(2.5);
    game.die();
    game.assert_says(game.content().text("death.realm"));
    game.finish_travelling();
    assert!(stands_by_the_portal(&game) && game.instance(ARENA).is_none() && !game.shows("hold"));
    assert!((game.widget("hud.health").bounds.w() / full - 0.5).abs() < 0.03);
    assert!(game.belongings().all().all(|(_, owned)| owned.item.remnant().is_none()));
}

#[test]
fn a_disconnect_in_the_realm_removes_it_and_the_figure() {
    let mut game = Scenario::yard().start();
    game.add_player();
    let count = game.node_count();
    game.add_player();
    game.enter_realm();
    game.start_hold();
    game.disconnect(FIRST_PLAYER);
    assert!(game.instance(ARENA).is_none());
    assert_eq!((game.node_count(), game.fade()), (count, 0.0));
}

#[test]
fn a_disconnect_in_mid_fade_lifts_it_and_leaves_the_portal_standing() {
    for (moment, is_staged, cover) in
        [("closing", false, 0.3..0.7), ("full", true, 1.0..1.1), ("opening", true, 0.3..0.7)]
    {
        let mut game = Scenario::yard().start();
        let count = game.node_count();
        let guest = game.add_player();
        game.use_portal();
        game.until(moment, 300, |game| game.instance(ARENA).is_some() == is_staged && cover.contains(&game.fade()));
        game.disconnect(FIRST_PLAYER);
        assert!(game.instance(ARENA).is_none() && game.glow::<Portal>().global_visibility(), "{moment}");
        assert_eq!((game.node_count(), game.fade()), (count, 0.0), "{moment}");
        game.as_player(guest, Run::enter_realm);
    }
}

#[test]
fn the_fade_waits_for_the_slower_of_two_players() {
    for first_is_slower in [true, false] {
        let mut game = Scenario::yard().start();
        let guest = game.add_player();
        let slower = if first_is_slower { FIRST_PLAYER } else { guest };
        game.set_lagging(slower, true);
        game.use_portal_together();
        game.until("the realm is on stage", 300, |game| game.instance(ARENA).is_some());
        assert!(game.watch(2.0, Run::fade).iter().all(|&fade| fade == 1.0));
        game.set_lagging(slower, false);
        game.until("the fade lifts", 120, |game| game.fade() == 0.0);
    }
}

#[test]
fn the_fade_stops_waiting_for_a_player_who_disconnects() {
    let mut game = Scenario::yard().start();
    let guest = game.add_player();
    game.set_lagging(guest, true);
    game.use_portal_together();
    game.wait(2.0);
    game.disconnect(guest);
    game.finish_travelling();
    assert!(game.instance(ARENA).is_some() && game.fade() == 0.0);
}

/// The fault names the file and the cause, the player is told, and nothing else has changed.
#[track_caller]
fn assert_turned_back(scenario: Scenario, words: &[&str]) {
    let mut game = scenario.start();
    let (count, lighting) = (game.node_count(), game.lighting());
    game.use_portal();
    let stood = game.figure().global_position();
    game.until("the journey fails", 100_000, |game| !game.session().faults().is_empty());
    game.finish_travelling();
    let fault = game.claim_fault(words);
    game.assert_says(&fault);
    assert_eq!((game.node_count(), game.lighting(), game.fade()), (count, lighting, 0.0));
    assert_eq!(game.figure().global_position(), stood);
    assert!(game.glow::<Portal>().global_visibility() && game.shows("prompt"));
}

#[test]
fn a_realm_with_no_player_start_turns_the_hero_back() {
    assert_turned_back(Scenario::yard().without::<PlayerStart>(ARENA), &[ARENA, "no player start"]);
}

#[test]
fn a_realm_file_that_will_not_load_turns_the_hero_back() {
    let whole = Scenario::yard().data().read(ARENA).unwrap();
    for (damaged, cause) in
        [(&[][..], "damaged"), (b"not a scene", "not a Fyrox scene"), (&whole[..whole.len() / 2], "damaged")]
    {
        assert_turned_back(Scenario::yard().file(ARENA, damaged), &[ARENA, cause]);
    }
}

#[test]
fn a_portal_to_something_that_is_no_scene_turns_the_hero_back() {
    for (realm, cause) in [
        ("levels/realms/lost.rgs", "no such file"),
        ("../Cargo.toml", "no such file"),
        ("content/eras.ron", "wrong kind"),
        ("art/effects/glow.png", "wrong kind"),
    ] {
        assert_turned_back(Scenario::yard().edit::<Portal>(YARD, |it| *it.realm = realm.into()), &[realm, cause]);
    }
}

#[test]
fn a_portal_whose_rig_is_unusable_turns_the_hero_back() {
    for (rig, cause) in [("levels/lighting/lost.rgs", "no such file"), ("prefabs/portal.rgs", "LightingRig")] {
        assert_turned_back(Scenario::yard().edit::<Portal>(YARD, |it| *it.lighting_rig = rig.into()), &[rig, cause]);
    }
}

#[test]
fn a_realm_loads_in_the_background_while_frames_go_on() {
    let mut game =
        Scenario::yard().edit::<Portal>(YARD, |it| *it.realm = FACTORY.into()).loading_in_the_background().start();
    game.use_portal();
    let realm = game.spec().portals[0].realm.clone();
    game.step();
    assert!(game.view().transition.as_ref().unwrap().wanted.is_some(), "the frame that asked for it did not wait");
    game.until("the realm is on stage", 1_000_000, |game| game.instance(&realm).is_some());
    assert_eq!(game.fade(), 1.0);
    game.finish_travelling();
    assert!((game.figure().global_position() - game.instance(&realm).unwrap().global_position()).norm() < 100.0);
}

#[test]
fn a_background_load_that_fails_turns_the_hero_back() {
    let scenario = Scenario::yard().file(ARENA, "not a scene").loading_in_the_background();
    assert_turned_back(scenario, &[ARENA, "not a Fyrox scene"]);
}

#[test]
fn a_playtest_of_a_realm_begins_again_after_a_win() {
    let mut game = Scenario::yard().open(ARENA).start();
    let (count, lighting) = (game.node_count(), game.lighting());
    game.win_hold();
    game.take_reward();
    game.until("the countdown ends", 240, |game| game.fade() > 0.0);
    game.finish_travelling();
    // Its second trial has the stones of its Vows.
    let stones = game.scene().graph.linear_iter().filter(|node| node.name() == "art/props/vow_stone.glb");
    let stones: usize = stones.map(|stone| game.nodes_under(stone).count()).sum();
    assert_eq!((game.node_count() - stones, game.lighting()), (count, lighting));
    assert!((game.figure().global_position() - ARENA_START).norm() < 0.1);
    game.start_hold();
}
