//! The shipped realms as places to fight in, surveyed from their scenes and played on the rules alone.

use remnant_game::{
    data::{CAMP, DataSource},
    host::Host,
};
use remnant_rules::{
    bot::{Sample, Style, Trial, simulate_sample},
    command::{Cheat, Input},
    content::Content,
    level::{Blueprint, LevelSpec, SpawnTrigger, SpawnerSpec, Station},
    math::Vec2,
    save::Save,
    units::ItemLevel,
    view::EnemyView,
    world::{FIRST_PLAYER, Opening, World},
};
use std::{
    collections::BTreeSet,
    sync::{Arc, LazyLock},
};

struct Shipped {
    content: Arc<Content>,
    camp: Blueprint,
    realms: Vec<Blueprint>,
}

static SHIPPED: LazyLock<Shipped> = LazyLock::new(|| {
    let data = DataSource::built_in();
    let host = Host::new(&data);
    let mut library = host.library(&data);
    let mut survey = |scene: &str| library.survey(scene).unwrap().blueprint();
    // A designer's own realms are no concern of these tests.
    let content = Arc::new(data.content().unwrap());
    let eras = ["factory", "drowned", "astral"].map(|id| content.era(id).unwrap());
    let realms: Vec<_> = eras.iter().flat_map(|era| &era.realms[..4]).map(|scene| survey(scene)).collect();
    Shipped { content, camp: survey(CAMP), realms }
});

/// Whether one enemy from a spawner comes to do something within a minute, with every gate open and the hero at a point.
fn comes_to(
    realm: &LevelSpec,
    spawner: &SpawnerSpec,
    (hero, seed): (Vec2, u64),
    done: impl Fn(&EnemyView) -> bool,
) -> bool {
    let content = &SHIPPED.content;
    // An ambient enemy would wait until it saw the hero, so the spawn is a cheat's.
    let home = LevelSpec { spawners: Vec::new(), ..realm.clone() };
    let opening = Opening { save: Save::new(content, seed).unwrap(), home, level: ItemLevel::FIRST };
    let mut world = World::open(content.clone(), opening).unwrap();
    let spawn = Cheat::Spawn { enemy: spawner.enemy.clone(), count: 1, area: spawner.area };
    world.tick(&[Cheat::Teleport(hero), spawn].map(|cheat| Input::Cheat(FIRST_PLAYER, cheat)));
    (0..3600).any(|_| {
        world.tick(&[]);
        world.view().levels[0].enemies.iter().any(&done)
    })
}

fn holds() -> impl Iterator<Item = &'static Blueprint> {
    SHIPPED.realms.iter().filter(|realm| realm.logic.goal_names() == ["hold"])
}

#[test]
fn from_every_spawner_of_every_realm_an_enemy_reaches_the_altar_and_its_own_kind_attacks() {
    for realm in &SHIPPED.realms {
        let altar = realm.hold.as_ref().unwrap().ring.centre;
        let hero = realm.ground.standing_room(altar, 3.0).unwrap();
        for (spawner, seed) in realm.spawners.iter().flat_map(|it| (1..=4).map(move |seed| (it, seed))) {
            // Those that fight from afar stop short, so a husk makes the walk for them.
            let walker = SpawnerSpec { enemy: "husk".into(), ..spawner.clone() };
            let place = format!("{} in {}, seed {seed}", spawner.node, realm.scene);
            assert!(
                comes_to(realm, &walker, (hero, seed), |it| it.pose.at.distance(hero) < 3.0 && it.telegraph.is_some()),
                "{place}"
            );
            assert!(comes_to(realm, spawner, (hero, seed), |it| it.telegraph.is_some()), "{place}");
        }
    }
}

#[test]
fn each_era_has_four_named_realms_with_four_chief_goals_and_only_creatures_of_its_own() {
    let Shipped { content, realms, .. } = &*SHIPPED;
    let mut kinds: Vec<_> =
        content.atlas().domains.iter().flat_map(|it| &it.packs).flat_map(|it| &it.members).map(|it| &it.0).collect();
    for era in &content.eras()[..3] {
        let own: Vec<_> = realms.iter().filter(|realm| era.realms.contains(&realm.scene)).collect();
        let chief = BTreeSet::from_iter(own.iter().map(|realm| realm.logic.goal_names()[0]));
        assert!(
            chief.len() == 4
                && chief.contains("hunt")
                && own.iter().all(|it| !it.logic.name.is_empty() && !it.logic.line.is_empty())
        );
        let creatures: Vec<_> = own.iter().flat_map(|realm| &realm.spawners).map(|it| &it.enemy).collect();
        assert_eq!(creatures.iter().find(|kind| kinds.contains(kind)), None, "{}", era.id);
        kinds.extend(creatures);
    }
    let has_two_heights = |realm: &&Blueprint| realm.ground.cells().filter(|&(_, height)| height > 1.2).count() > 200;
    assert!(
        realms.iter().filter(has_two_heights).count() >= 4
            && realms.iter().filter(|it| it.logic.stages.len() > 1).count() >= 4
    );
    assert_eq!(BTreeSet::from_iter(realms.iter().flat_map(|it| it.logic.goal_names())).len(), 5);
}

#[test]
fn every_hold_has_three_peaks_a_late_elite_and_a_hazard_of_its_own() {
    let mut hazards = Vec::new();
    for realm in holds() {
        let hold = realm.hold.as_ref().unwrap();
        let (waves, seconds) = (&hold.schedule.waves, hold.target.seconds());
        let rests = waves.windows(2).filter(|pair| (pair[1].at - pair[0].at).seconds() >= 12.0).count();
        let elite = waves.iter().find(|wave| wave.spawners.iter().any(|&it| realm.spawners[it].elite.is_some()));
        assert!((60.0..=90.0).contains(&seconds) && rests == 2, "{}", realm.scene);
        assert!(elite.is_some_and(|wave| wave.at.seconds() > seconds * 0.6), "{}", realm.scene);
        assert!(!hazards.contains(&&realm.hazards[0].kind), "{}", realm.scene);
        hazards.push(&realm.hazards[0].kind);
    }
    assert_eq!(hazards.len(), 3);
}

#[test]
fn the_bot_mostly_wins_every_realm_and_standing_still_mostly_loses() {
    let (trial, sample) = (Trial::new(20.try_into().unwrap(), 10), Sample::new(1, 1));
    let mut rates = Vec::new();
    for realm in &SHIPPED.realms {
        let rate = |style| {
            simulate_sample(&SHIPPED.content, realm, Trial { style, ..trial }, &sample).unwrap().summary.win_rate()
        };
        assert!(rate(Style::Still) < 0.3, "{}", realm.scene);
        rates.push(rate(Style::Full));
    }
    // Ten runs of a realm that is won 85% of the time give under 6 wins once in a hundred.
    let mean = rates.iter().copied().map(f64::from).sum::<f64>() / rates.len() as f64;
    assert!((0.7..=0.95).contains(&mean) && rates.iter().all(|&rate| rate >= 0.6), "{rates:?}");
}

#[test]
fn a_party_of_three_wins_about_as_often_as_one_hero() {
    let trial = Trial::new(20.try_into().unwrap(), 6);
    let [one, three] = [1, 3].map(|party| {
        let rate =
            |realm| simulate_sample(&SHIPPED.content, realm, trial, &Sample::new(1, party)).unwrap().summary.win_rate();
        holds().map(rate).map(f64::from).sum::<f64>() / holds().count() as f64
    });
    assert!((one - three).abs() <= 0.25, "{one} against {three}");
}

#[test]
fn a_character_meets_every_realm_of_an_era_before_any_again() {
    let scenario = remnant_tests::Scenario::shipped();
    let (content, mut save) = (&SHIPPED.content, Save::new(&SHIPPED.content, 1).unwrap());
    let rooms: Vec<_> = scenario.specs_in("levels/rooms/forest").into_iter().map(Blueprint::from).collect();
    let mossgate = remnant_rules::dungeon::Destination::Node("mossgate".into());
    for seed in 0..4 {
        let dungeon =
            remnant_rules::dungeon::assemble_for(content, &mossgate, &rooms, (&[&save.character], seed)).unwrap();
        let realm = dungeon.portals[0].realm.clone();
        assert!(seed > 0 || realm == "levels/realms/factory.rgs");
        assert!(save.character.ledger.exploits.realms_seen.insert(realm));
        save.character.realms_won += 1;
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
