//! Faults in levels, and content that changes under a running game.

use crate::harness::*;
use remnant_rules::{content::Place, math::Pose};

#[track_caller]
fn assert_only_problem(spec: &LevelSpec, node: Option<&str>, says: &str) {
    let problems = spec.problems(&CONTENT);
    let [problem] = &problems[..] else { panic!("{problems:#?}") };
    let place = node.map_or(Place::File, |node| Place::Node(node.into()));
    assert_eq!((&problem.file, &problem.place), (&spec.scene, &place));
    assert!(problem.to_string().contains(says) && !problem.fix.is_empty(), "{problem}");
}

fn edited(mut spec: LevelSpec, edit: impl FnOnce(&mut LevelSpec)) -> LevelSpec {
    edit(&mut spec);
    spec
}

#[test]
fn sound_levels_have_no_problems() {
    assert_eq!([camp().problems(&CONTENT), realm().problems(&CONTENT)], [[], []]);
}

#[test]
fn a_level_with_nowhere_to_land_is_named_and_cannot_be_opened() {
    let off = |at| Some(Pose { at, facing: Vec2::FORWARD });
    for (start, says) in
        [(None, "no player start"), (off(at(99.0, 0.0)), "walkable"), (off(at(f32::NAN, 0.0)), "walkable")]
    {
        let spec = LevelSpec { start, ..realm() };
        assert_only_problem(&spec, None, says);
        assert!(World::open(CONTENT.clone(), opening(&CONTENT, spec)).is_err());
    }
}

#[test]
fn whatever_cannot_be_walked_to_is_named() {
    let far = at(99.0, 0.0);
    assert_only_problem(&camp_with([wall(at(-15.0, 1.0), at(15.0, 2.0))]), Some("Portal"), "no path");
    assert_only_problem(&realm_with(|hold| hold.ring.centre = far), Some("Altar"), "no path");
    assert_only_problem(&edited(realm(), |it| it.spawners[0].area.centre = far), Some("Spawner"), "no path");
}

#[test]
fn a_number_that_is_not_finite_is_named() {
    assert_only_problem(&edited(camp(), |it| it.portals[0].offset = Some([f32::NAN; 3])), Some("Portal"), "finite");
    assert_only_problem(&realm_with(|hold| hold.ring.radius = f32::NAN), Some("Altar"), "finite");
    assert_only_problem(&edited(realm(), |it| it.spawners[0].area.radius = f32::INFINITY), Some("Spawner"), "finite");
}

#[test]
fn a_spawner_with_an_unknown_enemy_or_no_wave_is_named() {
    assert_only_problem(&edited(realm(), |it| it.spawners[0].enemy = "bitter".into()), Some("Spawner"), "mean `biter`");
    assert_only_problem(&realm_with(|hold| hold.schedule.waves.clear()), Some("Spawner"), "no wave calls");
}

#[test]
fn an_event_with_no_reward_room_or_time_is_named() {
    assert_only_problem(&realm_with(|hold| hold.era = "factroy".into()), Some("Altar"), "mean `factory`");
    assert_only_problem(&realm_with(|hold| hold.reward_pool = Some("gold".into())), Some("Altar"), "pool `gold`");
    let own_pool = realm_with(|hold| (hold.era, hold.reward_pool) = ("bronze".into(), Some("astral".into())));
    assert_only_problem(&own_pool, Some("Altar"), "era `bronze`");
    assert_only_problem(&realm_with(|hold| hold.ring.radius = 0.0), Some("Altar"), "no room");
    assert_only_problem(&realm_with(|hold| hold.closing = Ticks(10)), Some("Altar"), "too short");
}

#[test]
fn a_late_wave_or_a_repeat_with_no_interval_is_named() {
    assert_only_problem(&realm_with(|hold| hold.schedule.waves.push(wave(TARGET, 0))), Some("Waves"), "comes after");
    assert_only_problem(&realm_with(|hold| hold.schedule.repeat_every = Ticks::ZERO), Some("Waves"), "no interval");
}

#[test]
fn a_faulty_realm_still_plays_to_its_end() {
    let mut realm = realm_with(|hold| {
        hold.schedule.waves.push(wave(20, 9));
        hold.schedule.repeat_every = Ticks::ZERO;
    });
    realm.spawners[0].enemy = "nobody".into();
    assert_eq!(count!(Game::holding(realm).wait_to_be_sent_home(), Event::RealmLeft { success: true, .. }), 1);
}

#[test]
fn a_content_reload_takes_effect_at_once_and_enemies_keep_their_kind() {
    let mut game = Game::new();
    let [_, biter] = ["post", "biter"].map(|kind| game.spawn(kind, at(-9.0, -9.0)));
    game.wound_to(50.0);
    let files = tuned(|balance, enemies| {
        balance.hero.health = 200.0;
        enemies.remove(0);
    });
    assert_eq!(game.send(Input::ReloadContent(files)), [Event::ContentReloaded]);
    assert_eq!(game.health(), 100.0);
    assert_eq!(Vec::from_iter(game.level().enemies.iter().map(|enemy| (enemy.id, enemy.kind))), [(biter, 0)]);
}

#[test]
fn a_content_reload_reaches_what_is_already_worn() {
    let mut game = Game::new();
    game.wear(echo("echo_static_charge"));
    let mut files = FILES.clone();
    let echoes = files.get_mut("content/modifiers/echoes.ron").unwrap();
    *echoes = echoes.replace("hits: 4,", "hits: 9,");
    game.send(Input::ReloadContent(files));
    assert_eq!(game.hero().charges[0].full, 9);
}

#[test]
fn a_failed_content_reload_keeps_the_old_content_and_names_the_file() {
    let mut files = tuned(|balance, _| balance.hero.health = 200.0);
    files.insert("content/eras.ron".into(), "[(".into());
    let mut game = Game::new();
    let events = game.send(Input::ReloadContent(files));
    assert_eq!(count!(events, Event::ContentKept { problems } if problems.concat().contains("content/eras.ron")), 1);
    assert_eq!((game.world.content().fingerprint(), game.hero().health.max), (CONTENT.fingerprint(), HEALTH));
}
