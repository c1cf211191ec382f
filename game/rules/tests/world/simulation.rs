//! Balance measured by the bot, with the shipped numbers.

use crate::harness::*;
use remnant_rules::{
    bot::{Bot, RunEnding, SimulationError, Style, Trial, simulate, time_to_kill},
    content::WeaponClass,
    event::Attack,
};
use std::collections::BTreeSet;

/// Half a minute, with a pack of each kind at the start.
fn arena(packs: &[(&str, u32)]) -> LevelSpec {
    let waves = (0..packs.len()).map(|pack| wave(10, pack)).collect();
    let spawners = packs.iter().map(|&(enemy, count)| spawner(enemy, count, at(-8.0, 8.0), SpawnTrigger::Wave));
    let realm = realm_with(|hold| (hold.target, hold.schedule.waves) = (Ticks(1800), waves));
    LevelSpec { spawners: spawners.collect(), ..realm }
}

#[test]
fn a_simulation_repeats_exactly_and_differs_from_seed_to_seed() {
    let run = || simulate(&SHIPPED.1, &arena(&[("husk", 30)]), Trial::new(level(20), 3)).unwrap();
    let summary = run();
    assert_eq!(summary, run());
    assert_eq!(Vec::from_iter(summary.runs.iter().map(|run| run.seed)), [1, 2, 3]);
    assert!(summary.runs.iter().any(|run| run.lowest_health != summary.runs[0].lowest_health));
}

#[test]
fn standing_still_dies_to_casters_that_the_bot_beats_with_any_weapon() {
    let (realm, trial) = (arena(&[("tidecaller", 3)]), Trial::new(level(20), 4));
    let still = simulate(&SHIPPED.1, &realm, Trial { style: Style::Still, ..trial }).unwrap();
    assert_eq!((still.count(RunEnding::Died), still.win_rate()), (4, 0.0));
    assert!(still.death_seconds().is_sorted() && still.death_seconds()[3] < 30.0);
    for weapon in [WeaponClass::OneHand, WeaponClass::TwoHand, WeaponClass::Ranged] {
        assert_eq!(simulate(&SHIPPED.1, &realm, Trial { weapon: Some(weapon), ..trial }).unwrap().win_rate(), 1.0);
    }
}

#[test]
fn a_realm_that_cannot_be_played_is_an_error_and_not_a_loss() {
    let fail = |realm| simulate(&SHIPPED.1, &realm, Trial::new(level(1), 1)).unwrap_err();
    assert!(matches!(fail(camp()), SimulationError::NoEvent(_)));
    assert!(fail(LevelSpec { start: None, ..realm() }).to_string().contains("no player start"));
    assert!(fail(realm_with(|hold| hold.era = "nowhen".into())).to_string().contains("nowhen"));
    assert!(fail(realm_with(|hold| hold.ring.centre = at(90.0, 0.0))).to_string().contains("could not get"));
}

#[test]
fn the_time_to_kill_a_basic_enemy_stays_within_a_quarter_of_its_mean() {
    let basic = &SHIPPED.1.enemies()[0].id;
    let times = [1, 20, 40, 70].map(|it| time_to_kill(&SHIPPED.1, basic, Trial::new(level(it), 50)).unwrap().unwrap());
    let mean = times.iter().sum::<f32>() / 4.0;
    assert!(times.iter().all(|time| (time / mean - 1.0).abs() <= 0.25), "{times:?}");
}

/// What the bot's hero is seen to do in some ticks, and the events.
fn watch(home: LevelSpec, save: Save, ticks: u32) -> (BTreeSet<&'static str>, Vec<Event>) {
    let mut world = World::open(SHIPPED.1.clone(), Opening { save, home, level: anchor() }).unwrap();
    let (mut bot, mut seen, mut events) = (Bot::new(ME), BTreeSet::new(), Vec::new());
    for _ in 0..ticks {
        let view = world.view();
        seen.extend(match view.heroes[0].doing {
            Doing::Dodging(_) => Some("dodge"),
            Doing::Blocking => Some("block"),
            Doing::Drinking(_) => Some("flask"),
            _ => None,
        });
        events
            .extend(world.tick(&Vec::from_iter(bot.think(&world, &view).into_iter().map(|it| Input::Command(ME, it)))));
    }
    (seen, events)
}

#[test]
fn the_bot_uses_the_whole_kit() {
    let (mut seen, mut events) = (BTreeSet::new(), Vec::new());
    for (seed, packs) in (1..=6).zip([[("bulwark", 3), ("foreman", 3)], [("cogling", 8), ("husk", 8)]].iter().cycle()) {
        let bout = watch(arena(packs), Save::geared(&SHIPPED.1, seed, anchor()).unwrap(), 1800);
        seen.extend(bout.0);
        events.extend(bout.1);
    }
    assert_eq!(Vec::from_iter(seen), ["block", "dodge", "flask"]);
    for wanted in [Attack::Light(2), Attack::Heavy, Attack::Skill] {
        assert!(count!(events, Event::Swung { attack, .. } if *attack == wanted) > 0, "{wanted:?}");
    }
}

#[test]
fn the_bot_walks_past_the_dummy() {
    let mut dummy = spawner("dummy", 1, at(1.0, 2.5), SpawnTrigger::Ambient { respawn: None });
    dummy.area.radius = 0.0;
    let (_, events) = watch(LevelSpec { spawners: vec![dummy], ..camp() }, Save::new(&SHIPPED.1, 1).unwrap(), 180);
    assert_eq!((count!(events, Event::Swung { .. }), count!(events, Event::TransitionStarted { .. })), (0, 1));
}
