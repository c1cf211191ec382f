//! Portals, realms, and the transition that all travel shares.

use crate::harness::*;

fn camp_where(edit: impl FnOnce(&mut remnant_rules::level::PortalSpec)) -> Game {
    let mut camp = camp();
    edit(&mut camp.portals[0]);
    Game::at(camp)
}

#[test]
fn a_portal_asks_for_its_realm_and_lighting_rig_and_lands_on_the_realms_start() {
    let mut game = camp_where(|portal| portal.lighting_rig = Some("dusk".into()));
    game.step_into_portal();
    let wanted = game.view().transition.unwrap().wanted.unwrap();
    assert_eq!((wanted.scene.as_str(), wanted.lighting_rig.as_deref()), (REALM, Some("dusk")));
    assert!(!game.view().is_in_realm(ME) && game.view().active_realm().is_none());

    assert_eq!(count!(game.arrive(), Event::RealmEntered { player: ME, portal: 0, .. }), 1);
    assert!(game.view().is_in_realm(ME));
    assert_eq!(game.view().active_realm().unwrap().scene, REALM);
    assert_eq!(game.level().lighting_rig.as_deref(), Some("dusk"));
    assert_eq!(Some(game.hero().pose), realm().start);
}

#[test]
fn a_portal_works_once() {
    let mut game = Game::new();
    game.enter();
    game.leave();
    assert_eq!((game.level().portals, game.hero().focus), (vec![false], None));
    assert_eq!(refusals(&game.step_into_portal()), [Refusal::OutOfReach]);
}

#[test]
fn a_portal_cannot_be_used_from_afar() {
    assert_eq!(refusals(&Game::new().command(Command::Interact(Target::Portal(0)))), [Refusal::OutOfReach]);
}

#[test]
fn a_portals_offset_places_the_realm_and_is_no_landing_point() {
    let mut game = camp_where(|portal| portal.offset = Some([0.0, 50.0, 700.0]));
    game.enter();
    assert_eq!(game.level().offset, [0.0, 50.0, 700.0]);
    assert_eq!(Some(game.hero().pose), realm().start);
}

#[test]
fn no_offset_or_a_zero_one_puts_the_realm_clear_of_any_level() {
    for offset in [None, Some([0.0; 3])] {
        let mut game = camp_where(|portal| portal.offset = offset);
        game.enter();
        assert!(game.level().offset[0] > 2.0 * remnant_rules::level::MAX_EXTENT, "{offset:?}");
    }
}

#[test]
fn the_hero_moves_only_after_a_whole_tick_under_full_cover() {
    let mut game = Game::new();
    game.step_into_portal();
    let mut frames = Vec::new();
    while let Some(transition) = game.view().transition {
        frames.push((transition.cover, game.view().is_in_realm(ME)));
        game.world.tick(&game.answers());
    }
    let moved = frames.iter().position(|&(_, in_realm)| in_realm).unwrap();
    assert_eq!((frames[0].0, frames[moved - 1].0, frames[moved].0), (0.0, 1.0, 1.0));
    assert!(frames[..moved].is_sorted_by(|a, b| a.0 <= b.0) && frames[moved..].is_sorted_by(|a, b| a.0 >= b.0));
    assert!(frames.last().unwrap().0 < 0.5);
}

#[test]
fn the_fade_stays_down_until_the_right_scene_has_loaded() {
    let mut game = Game::new();
    game.step_into_portal();
    game.send(Input::LevelLoaded(LevelSpec::open_field("levels/other.rgs", 10.0).into()));
    game.run(100);
    assert_eq!(game.view().transition.unwrap().cover, 1.0);
    assert!(game.view().active_realm().is_none());
}

#[test]
fn the_portal_is_spent_only_when_the_fade_has_lifted() {
    let mut game = Game::new();
    game.step_into_portal();
    while game.is_travelling() {
        assert_eq!(game.view().levels[0].portals, [true]);
        game.world.tick(&game.answers());
    }
    assert_eq!(game.view().levels[0].portals, [false]);
}

#[test]
fn the_host_level_stays_loaded_and_is_paused_while_it_is_empty() {
    let mut game = Game::new();
    game.wear(item("iron_ring", &[("bleed_chance", 100.0)]));
    game.spawn("post", AHEAD);
    game.strike();
    game.enter();
    let paused = game.view().levels[0].clone();
    game.run(60);
    assert_eq!(game.view().levels[0], paused);
    game.leave();
    game.run(60);
    assert!(game.level().enemies[0].health.now < paused.enemies[0].health.now);
}

#[test]
fn no_damage_movement_or_timer_runs_during_a_transition() {
    let mut game = Game::holding(realm());
    game.win();
    game.wear(item("iron_ring", &[("bleed_chance", 100.0), ("health_regen", -5.0)]));
    game.spawn("biter", game.hero().pose.at + AHEAD);
    game.strike();
    game.act(Intent { movement: Vec2::FORWARD, ..Intent::default() });
    game.command(Command::ReturnToCamp);
    let (hero, realm) = (game.hero(), game.level());
    assert_eq!(realm.enemies[0].statuses, [(Status::Bleed, 1)]);

    assert_eq!(game.run(3), []);
    assert_eq!(game.hero(), hero);
    // Nobody says that they are ready, so this is all spent under the fade.
    assert_eq!(count!(game.run(600), news if !matches!(news, Event::Camp { .. })), 0);
    assert_eq!((game.view().active_realm(), game.health()), (Some(&realm), hero.health.now));
}

#[test]
fn a_second_request_or_an_item_move_during_a_transition_is_refused() {
    let mut game = Game::new();
    let ring = game.give(plain("iron_ring"));
    game.step_into_portal();
    for command in [Command::Interact(Target::Portal(0)), Command::ReturnToCamp, Command::Drop(ring)] {
        assert_eq!(refusals(&game.command(command)), [Refusal::InTransition]);
    }
}

#[test]
fn of_two_requests_in_one_tick_the_first_is_granted() {
    let mut game = Game::new();
    game.teleport(PORTAL.at);
    let events = game
        .world
        .tick(&[Command::Interact(Target::Portal(0)), Command::ReturnToCamp].map(|it| Input::Command(ME, it)));
    assert_eq!(refusals(&events), [Refusal::InTransition]);
    assert_eq!(count!(game.arrive(), Event::RealmEntered { .. }), 1);
}

#[test]
fn a_death_resolves_before_a_travel_request_of_the_same_tick() {
    let mut game = Game::new();
    game.teleport(PORTAL.at);
    let events =
        game.world.tick(&[Input::Command(ME, Command::Interact(Target::Portal(0))), hurt(game.hero().actor, 1e6)]);
    assert_eq!((count!(events, Event::HeroDied { .. }), refusals(&events)), (1, vec![Refusal::InTransition]));
    game.arrive();
    assert_eq!((Some(game.hero().pose), game.level().portals), (camp().start, vec![true]));
}

#[test]
fn quitting_at_any_tick_of_the_way_in_leaves_the_portal_standing_and_no_realm() {
    for ticks in 0.. {
        let mut game = Game::new();
        game.step_into_portal();
        (0..ticks).for_each(|_| drop(game.world.tick(&game.answers())));
        if !game.is_travelling() {
            return assert!(ticks > 12, "both fades were tried");
        }
        let mut events = game.send(Input::Disconnect(ME));
        events.extend(game.host_until(|game| !game.is_travelling()));
        assert_eq!(count!(events, Event::RealmEntered { .. }), 0);
        let levels = game.view().levels;
        assert_eq!((levels.len(), &levels[0].portals[..]), (1, &[true][..]), "after {ticks} ticks");
    }
}

#[test]
fn a_realm_that_fails_to_load_leaves_the_player_in_place_and_the_portal_unspent() {
    let mut game = Game::new();
    game.step_into_portal();
    let stood = game.hero().pose;
    game.send(Input::LevelFailed { scene: REALM.into(), cause: "it is torn".into() });
    let failed = Event::TravelFailed { player: ME, scene: REALM.into(), cause: "it is torn".into() };
    assert_eq!(game.arrive(), [failed]);
    assert_eq!(game.hero().pose, stood);
    assert_eq!(count!(game.enter(), Event::RealmEntered { .. }), 1);
}

#[test]
fn a_realm_with_no_player_start_is_named_and_not_entered() {
    let mut game = Game { realm: LevelSpec { start: None, ..realm() }, ..Game::new() };
    game.step_into_portal();
    let stood = game.hero().pose;
    let events = game.arrive();
    assert_eq!(
        count!(events, Event::TravelFailed { scene, cause, .. } if scene == REALM && cause.contains("start")),
        1
    );
    assert_eq!((game.hero().pose, game.level().portals, game.view().levels.len()), (stood, vec![true], 1));
}

#[test]
fn leaving_returns_to_the_portals_transform_and_removes_all_that_was_in_the_realm() {
    let mut game = Game::holding(realm());
    let ring = game.give(plain("iron_ring"));
    game.command(Command::Drop(ring));
    game.until(|game| !game.level().enemies.is_empty());
    game.leave();
    assert_eq!(game.hero().pose, PORTAL);
    assert!(!game.view().is_in_realm(ME) && game.view().levels.len() == 1);
    assert!(game.level().enemies.is_empty() && game.level().containers.is_empty());
    assert!(game.belongings().find(ring).is_none());
}

#[test]
fn a_portal_with_a_collider_returns_the_player_beside_it() {
    let mut game = Game::at(camp_with([wall(at(4.0, 4.5), at(6.0, 5.5))]));
    game.enter();
    game.leave();
    let landed = game.hero().pose.at;
    assert!(game.world.spec(game.level().id).unwrap().ground.is_walkable(landed) && landed.distance(PORTAL.at) < 1.5);
}

#[test]
fn a_realm_its_enemies_drops_and_remnant_take_the_hosts_level_unless_the_portal_names_one() {
    for (named, wanted) in [(None, anchor()), (Some(level(30)), level(30))] {
        let mut game = camp_where(|portal| portal.level = named);
        game.enter();
        game.command(Command::Interact(Target::Hold));
        game.until(|game| !game.level().enemies.is_empty());
        let enemy = game.level().enemies[0].clone();
        assert_eq!(game.level().level, wanted);
        assert_near(enemy.health.max, CONTENT.enemy("post").unwrap().health * CONTENT.level_scale(wanted));

        game.send(slay(ME, enemy.id));
        game.win();
        for container in game.level().containers {
            game.teleport(container.at);
            game.pick_up();
        }
        assert_eq!(Vec::from_iter(game.belongings().bag.iter().map(|owned| owned.item.level)), [wanted; 2]);
    }
}

#[test]
fn a_realm_can_be_abandoned_in_mid_fight() {
    let mut game = Game::holding(realm());
    game.spawn("post", game.hero().pose.at + AHEAD);
    game.strike();
    let events = game.leave();
    assert_eq!(count!(events, Event::HoldFailed { .. } | Event::RealmLeft { success: false, .. }), 2);
}

#[test]
fn a_won_realm_can_be_left_early_as_a_success() {
    let mut game = Game::holding(realm());
    game.win();
    assert_eq!(count!(game.leave(), Event::RealmLeft { success: true, .. }), 1);
}

#[test]
fn resting_renews_the_camp_through_the_same_fade_but_not_in_a_fight() {
    let mut game = Game::new();
    game.enter();
    game.leave();
    game.spawn("post", PORTAL.at + AHEAD);
    game.strike();
    assert_eq!(refusals(&game.command(Command::ReturnToCamp)), [Refusal::InCombat]);
    game.run(60);
    assert_eq!(count!(game.leave(), Event::TransitionStarted { .. } | Event::CampRenewed), 2);
    assert_eq!((game.level().portals, game.level().enemies, game.view().levels.len()), (vec![true], vec![], 1));
}
