//! The shipped realms as places to fight in, surveyed from their scenes and played on the rules alone.

use remnant_game::{
    data::{CAMP, DataSource},
    host::Host,
};
use remnant_rules::{
    bot::{Style, Trial, simulate},
    command::{Cheat, Input},
    content::Content,
    level::{LevelSpec, SpawnTrigger, SpawnerSpec, Station},
    save::Save,
    units::ItemLevel,
    view::EnemyView,
    world::{FIRST_PLAYER, Opening, World},
};
use std::sync::{Arc, LazyLock};

struct Shipped {
    content: Arc<Content>,
    camp: LevelSpec,
    realms: Vec<LevelSpec>,
}

static SHIPPED: LazyLock<Shipped> = LazyLock::new(|| {
    let data = DataSource::built_in();
    let host = Host::new(&data);
    let mut library = host.library(&data);
    let mut survey = |scene: &str| library.survey(scene).unwrap().spec.clone();
    let realms: Vec<_> = data.files("levels/realms", "rgs").iter().map(|scene| survey(scene)).collect();
    assert!(realms.len() >= 3);
    Shipped { content: Arc::new(data.content().unwrap()), camp: survey(CAMP), realms }
});

/// Whether one enemy from a spawner comes to do something within half a minute, with the hero by the altar.
fn comes_to(realm: &LevelSpec, spawner: &SpawnerSpec, seed: u64, done: impl Fn(&EnemyView) -> bool) -> bool {
    let (content, hold) = (&SHIPPED.content, realm.hold.as_ref().unwrap());
    // An ambient enemy would wait until it saw the hero, so the spawn is a cheat's.
    let home = LevelSpec { spawners: Vec::new(), ..realm.clone() };
    let opening = Opening { save: Save::new(content, seed).unwrap(), home, level: ItemLevel::FIRST };
    let mut world = World::open(content.clone(), opening).unwrap();
    let spawn = Cheat::Spawn { enemy: spawner.enemy.clone(), count: 1, area: spawner.area };
    world.tick(&[Cheat::Teleport(hold.ring.centre), spawn].map(|cheat| Input::Cheat(FIRST_PLAYER, cheat)));
    (0..1800).any(|_| {
        world.tick(&[]);
        world.view().levels[0].enemies.iter().any(&done)
    })
}

#[test]
fn from_every_spawner_of_every_realm_an_enemy_reaches_the_ring_and_its_own_kind_attacks() {
    for realm in &SHIPPED.realms {
        let ring = realm.hold.as_ref().unwrap().ring;
        for (spawner, seed) in realm.spawners.iter().flat_map(|it| (1..=8).map(move |seed| (it, seed))) {
            // Those that fight from afar stop short of the ring, so a husk makes the walk for them.
            let walker = SpawnerSpec { enemy: "husk".into(), ..spawner.clone() };
            let place = format!("{} in {}, seed {seed}", spawner.node, realm.scene);
            assert!(
                comes_to(realm, &walker, seed, |it| ring.contains(it.pose.at) && it.telegraph.is_some()),
                "{place}"
            );
            assert!(comes_to(realm, spawner, seed, |it| it.telegraph.is_some()), "{place}");
        }
    }
}

#[test]
fn every_hold_has_three_peaks_a_late_elite_and_a_hazard_of_its_own() {
    let mut hazards = Vec::new();
    for realm in &SHIPPED.realms {
        let hold = realm.hold.as_ref().unwrap();
        let (waves, seconds) = (&hold.schedule.waves, hold.target.seconds());
        let rests = waves.windows(2).filter(|pair| (pair[1].at - pair[0].at).seconds() >= 12.0).count();
        let elite = waves.iter().find(|wave| wave.spawners.iter().any(|&it| realm.spawners[it].elite.is_some()));
        assert!((60.0..=90.0).contains(&seconds) && rests == 2, "{}", realm.scene);
        assert!(elite.is_some_and(|wave| wave.at.seconds() > seconds * 0.6), "{}", realm.scene);
        assert!(!hazards.contains(&&realm.hazards[0].kind), "{}", realm.scene);
        hazards.push(&realm.hazards[0].kind);
    }
}

#[test]
fn the_bot_mostly_wins_every_hold_and_standing_still_mostly_loses() {
    let trial = Trial::new(20.try_into().unwrap(), 10);
    for realm in &SHIPPED.realms {
        let rate = |style| simulate(&SHIPPED.content, realm, Trial { style, ..trial }).unwrap().win_rate();
        assert!(rate(Style::Full) >= 0.5 && rate(Style::Still) < 0.3, "{}", realm.scene);
    }
}

#[test]
fn the_camp_has_a_dummy_and_every_station_and_nothing_that_bites() {
    let Shipped { content, camp, .. } = &*SHIPPED;
    let is_dummy = |it: &SpawnerSpec| content.enemy(&it.enemy).unwrap().dummy && it.trigger != SpawnTrigger::Wave;
    assert!(camp.spawners.iter().any(is_dummy));
    let stations: Vec<_> = camp.stations.iter().map(|it| it.station).collect();
    assert!(<Station as strum::IntoEnumIterator>::iter().all(|station| stations.contains(&station)));
    assert!(camp.portals.is_empty() && camp.spawners.iter().all(is_dummy));
}
