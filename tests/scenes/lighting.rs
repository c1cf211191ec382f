//! Which rig is lit, and when it changes. All of it is read from the Fyrox scene.

use remnant_game::{profile::Profile, stage::Atmosphere};
use remnant_tests::prelude::*;

/// The fixtures' rigs count up from their sky's colour, so that no two settings are alike.
fn rig((red, green, blue): (u8, u8, u8), fog_start: f32, exposure: f32, vignette: f32) -> Lighting {
    let colour = |more: u8| Color::opaque(red + more, green + more, blue + more);
    let atmosphere = Atmosphere { fog_colour: colour(2), fog_start, fog_end: fog_start + 20.0, vignette };
    Lighting { sky: colour(0), ambient: colour(1), suns: vec![colour(3)], exposure, atmosphere }
}

fn day() -> Lighting {
    rig((10, 20, 200), 10.0, 1.1, 0.1)
}

fn forge() -> Lighting {
    rig((200, 20, 10), 11.0, 1.2, 0.2)
}

fn moss() -> Lighting {
    rig((10, 200, 20), 12.0, 1.3, 0.3)
}

fn with_the_portals_rig() -> Scenario {
    Scenario::yard().edit::<Portal>(YARD, |portal| *portal.lighting_rig = MOSS.into())
}

/// Steps to the end of a journey. In every frame one sun shines, and nothing changes unless the fade is full.
#[track_caller]
fn travel_watching_the_light(game: &mut Run) -> Lighting {
    game.until("a fade begins", 600, |game| game.fade() > 0.0);
    let mut last = (game.lighting(), game.fade());
    game.until("the journey is over", 600, |game| {
        let now = (game.lighting(), game.fade());
        assert_eq!(now.0.suns.len(), 1);
        assert!(now.0 == last.0 || (last.1, now.1) == (1.0, 1.0), "{last:?} became {now:?} in plain sight");
        last = now;
        game.view().transition.is_none()
    });
    assert!(game.watch(0.1, Run::lighting).iter().all(|after| *after == last.0));
    last.0
}

/// Goes in, expecting a rig, and out by some way, expecting the yard's again.
#[track_caller]
fn assert_round_trip(scenario: Scenario, inside: Lighting, way_out: impl FnOnce(&mut Run)) {
    let mut game = scenario.start();
    assert_eq!(game.lighting(), day());
    game.use_portal();
    assert_eq!(travel_watching_the_light(&mut game), inside);
    way_out(&mut game);
    assert_eq!(game.lighting(), inside);
    assert_eq!(travel_watching_the_light(&mut game), day());
}

fn abandon(game: &mut Run) {
    game.start_hold();
    game.hold_down(Action::ReturnToCamp, 0.85);
}

#[test]
fn the_realms_rig_is_lit_under_a_full_fade_and_the_hosts_returns_on_success() {
    assert_round_trip(Scenario::yard(), forge(), Run::win_hold);
}

#[test]
fn the_hosts_rig_returns_on_death() {
    assert_round_trip(Scenario::yard(), forge(), Run::die);
}

#[test]
fn the_hosts_rig_returns_on_abandoning() {
    assert_round_trip(Scenario::yard(), forge(), abandon);
}

#[test]
fn the_portals_rig_wins_over_the_realms() {
    assert_round_trip(with_the_portals_rig(), moss(), abandon);
}

#[test]
fn the_portals_rig_lights_a_realm_that_has_none() {
    assert_round_trip(with_the_portals_rig().without::<LightingRig>(ARENA), moss(), abandon);
}

#[test]
fn with_no_other_rig_the_hosts_stays() {
    assert_round_trip(Scenario::yard().without::<LightingRig>(ARENA), day(), abandon);
}

#[test]
fn the_hosts_rig_returns_on_a_disconnect() {
    let mut game = with_the_portals_rig().start();
    game.add_player();
    game.enter_realm();
    game.disconnect(FIRST_PLAYER);
    assert_eq!(game.lighting(), day());
}

#[test]
fn the_hosts_rig_returns_on_a_disconnect_in_mid_fade() {
    let mut game = Scenario::yard().start();
    game.add_player();
    game.use_portal();
    game.until("the realm's rig is lit", 300, |game| game.lighting() == forge());
    game.disconnect(FIRST_PLAYER);
    assert!(game.watch(1.0, Run::lighting).iter().all(|lighting| *lighting == day()));
}

#[test]
fn quitting_in_a_realm_resumes_under_the_hosts_rig() {
    let folder = tempfile::tempdir().unwrap();
    let profile = Profile::at(folder.path());
    let mut game = Scenario::yard().profile(&profile).start();
    game.enter_realm();
    game.quit();
    let game = Scenario::yard().profile(&profile).start();
    assert_eq!(game.lighting(), day());
    assert!(game.instance(ARENA).is_none());
}

#[test]
fn another_players_journey_leaves_the_light_alone() {
    let mut game = Scenario::yard().start();
    let guest = game.add_player();
    game.as_player(guest, Run::use_portal);
    assert!(game.watch(2.0, Run::lighting).iter().all(|lighting| *lighting == day()));
    assert!(game.view().is_in_realm(guest));
}

#[test]
fn resting_never_shows_two_suns_or_none() {
    let mut game = Scenario::yard().start();
    game.press(Action::ReturnToCamp);
    assert_eq!(travel_watching_the_light(&mut game), day());
}

#[test]
fn a_host_with_no_rig_is_not_left_with_the_realms() {
    let mut game = Scenario::yard().without::<LightingRig>(YARD).start();
    let before = game.lighting();
    game.enter_realm();
    assert_eq!(game.lighting(), forge());
    game.return_to_camp();
    assert_eq!(game.lighting(), before);
}
