//! The shipped bosses. The shapes of their blows are tested with the bestiary.

use super::*;
use remnant_rules::{
    content::{Boss, EnemyKind, EruptionLook},
    math::Shape,
    view::HazardPhase,
};
use std::collections::BTreeSet;

fn bosses() -> impl Iterator<Item = (&'static EnemyKind, &'static Boss)> {
    CAMPAIGN.enemies().iter().filter_map(|kind| Some((kind, kind.boss.as_ref()?)))
}

/// A boss that has just begun its first roar, and a hero who cannot be hurt.
fn facing(kind: &EnemyKind) -> (Game, ActorId) {
    let mut game = field(vec![pack(0, &kind.id, 1, at(0.0, 6.0))]);
    let boss = game.level().enemies[0].id;
    assert_eq!(count!(cheat(&mut game, Cheat::Invulnerable(true)), Event::BossRoared { phase: 0, .. }), 1);
    (game, boss)
}

fn bring_down_to(game: &mut Game, boss: ActorId, share: f32) -> Vec<Event> {
    let health = game.enemy(boss).health;
    game.send(hurt(boss, health.now - health.max * share))
}

fn helpers(game: &Game) -> Vec<ActorId> {
    game.level().enemies.iter().filter(|it| it.boss.is_none()).map(|it| it.id).collect()
}

/// In its last phase, with its helpers dead.
fn cornered(kind: &EnemyKind, boss: &Boss) -> (Game, ActorId) {
    let (mut game, id) = facing(kind);
    bring_down_to(&mut game, id, 0.1);
    game.until(|game| game.enemy(id).boss.unwrap().phase == boss.phases.len() - 1);
    game.until(|game| game.level().arrivals.is_empty());
    helpers(&game).into_iter().for_each(|helper| _ = game.send(slay(ME, helper)));
    (game, id)
}

#[test]
fn each_phase_begins_with_a_roar_at_its_mark_and_makes_just_its_own_attacks() {
    assert_eq!(bosses().count(), 7);
    for (kind, boss) in bosses() {
        let (mut game, id) = facing(kind);
        let mut clips = BTreeSet::new();
        for (number, phase) in boss.phases.iter().enumerate() {
            if number > 0 {
                let early = [bring_down_to(&mut game, id, phase.from + 0.01), game.run(240)].concat();
                assert_eq!(count!(early, Event::BossRoared { .. }), 0);
                bring_down_to(&mut game, id, phase.from - 0.001);
                game.until(|game| matches!(game.enemy(id).doing, Doing::Roaring(_)));
                assert_eq!(game.level().arrivals.len() as u32, phase.calls.iter().map(|call| call.1).sum::<u32>());
            }
            assert_eq!(game.enemy(id).boss.unwrap().phase, number);
            let mut made = BTreeSet::new();
            for _ in 0..2400 {
                if count!(game.run(1), Event::EnemyStruck { kind: by, .. } if *by == game.enemy(id).kind) > 0 {
                    made.insert(&boss.attacks[game.enemy(id).attack].id);
                    clips.insert(game.enemy(id).clip_set);
                }
            }
            assert_eq!(made, phase.attacks.iter().collect(), "{} in phase {number}", kind.id);
        }
        assert_eq!(Vec::from_iter(clips), [1, 2, 3]);
    }
}

#[test]
fn one_great_blow_skips_no_phase() {
    let (mut game, id) = facing(bosses().next().unwrap().0);
    bring_down_to(&mut game, id, 0.05);
    let roars = game
        .run(600)
        .into_iter()
        .filter_map(|it| if let Event::BossRoared { phase, .. } = it { Some(phase) } else { None });
    assert_eq!(Vec::from_iter(roars), [1, 2]);
}

#[test]
fn every_eruption_is_shown_on_its_own_ground_for_a_fair_time() {
    let mut looks = Vec::new();
    for (kind, boss) in bosses() {
        let (mut game, _) = cornered(kind, boss);
        let mut shown: Vec<(Shape, u64)> = Vec::new();
        for _ in 0..1800 {
            for event in game.run(1) {
                let Event::Erupted { area, look, .. } = event else { continue };
                let (_, since) = shown.remove(shown.iter().position(|it| it.0 == area).expect("it was never shown"));
                assert!(game.world.ticks() - since >= 48, "{look:?}");
                looks.push(look);
            }
            let marks = game.level().eruptions.into_iter();
            let new = marks.filter(|it| it.phase == HazardPhase::Warning(Ticks(1).fraction_of(it.warning)));
            shown.extend(new.map(|it| (it.shape, game.world.ticks())));
        }
    }
    assert!(
        [EruptionLook::Roots, EruptionLook::Toll, EruptionLook::Flame, EruptionLook::Meteor]
            .iter()
            .all(|look| looks.contains(look))
    );
}

#[test]
fn the_toll_hurts_in_its_rings_and_not_between_them() {
    let (kind, boss) = bosses().find(|(kind, _)| kind.id == "bellkeeper").unwrap();
    for (past_the_first_ring, hurts) in [(-0.05, 1), (0.05, 0)] {
        let (mut game, _) = cornered(kind, boss);
        game.until(|game| !game.level().eruptions.is_empty());
        let Shape::Sector(ring) = game.level().eruptions[0].shape else { panic!("it is no ring") };
        game.teleport(ring.centre + ring.facing * (ring.radius + past_the_first_ring));
        cheat(&mut game, Cheat::Invulnerable(false));
        assert_eq!(hits(&game.until(|game| game.level().eruptions.is_empty()), Origin::Hazard).len(), hurts);
    }
}

#[test]
fn its_helpers_give_nothing_and_go_with_its_eruptions_when_it_falls() {
    let (mut game, id) = facing(bosses().next().unwrap().0);
    bring_down_to(&mut game, id, 0.6);
    game.until(|game| !game.level().eruptions.is_empty() && helpers(game).len() > 1);
    let events = game.send(slay(ME, helpers(&game)[0]));
    assert_eq!((count!(events, Event::LootDropped { .. }), game.hero().experience.now), (0, 0.0));
    assert!(!game.level().exits_open);

    assert_eq!(count!(game.send(slay(ME, id)), Event::BossFell { .. }), 1);
    let (level, hoard) = (game.level(), CAMPAIGN.growth().boss);
    assert!(level.enemies.is_empty() && level.eruptions.is_empty() && level.exits_open);
    assert_eq!((level.containers.len() as u32, level.gold.len() as u32), (hoard.items, hoard.piles));
}

#[test]
fn a_hero_cannot_push_a_boss_or_walk_through_it() {
    let (kind, _) = bosses().next().unwrap();
    let (mut game, id) = facing(kind);
    let stood = game.enemy(id).pose.at;
    for _ in 0..90 {
        game.act(Intent { movement: (stood - game.hero().pose.at).direction().unwrap(), ..Intent::default() });
    }
    assert_eq!(game.enemy(id).pose.at, stood);
    assert_near(game.hero().pose.at.distance(stood), kind.radius + 0.4);
}

#[test]
fn nobody_rests_while_a_boss_is_awake() {
    let mut game =
        Game::with(SHIPPED.1.clone(), LevelSpec { spawners: vec![pack(0, "hollow_stag", 1, at(0.0, 6.0))], ..camp() });
    cheat(&mut game, Cheat::Invulnerable(true));
    game.wound_to(50.0);
    game.run(600);
    assert_near(game.health(), 50.0);
    game.send(slay(ME, game.level().enemies[0].id));
    game.run(60);
    assert!(game.health() > 55.0);
}

#[test]
fn the_validator_names_a_boss_that_cannot_work_or_is_unfair() {
    type Edit = fn(&mut Boss);
    let cases: [(Edit, &str); 8] = [
        (|it| it.phases.clear(), "down from full"),
        (|it| it.phases[2].from = 0.9, "down from full"),
        (|it| it.phases[0].attacks.clear(), "no attacks"),
        (|it| it.phases[0].attacks[0] = "antler".into(), "no attack `antler`"),
        (|it| it.phases[1].calls[0].0 = "hollow_stag".into(), "summons too"),
        (|it| it.attacks[0].clip_set = 4, "`clip_set` cannot be 4"),
        (|it| it.attacks[0].blow.windup_seconds = 0.7, "0.7 s is too short"),
        (|it| it.attacks[2].eruption.as_mut().unwrap().warning_seconds = 0.7, "0.7 s is too short"),
    ];
    for (edit, words) in cases {
        let [mut stag, thornling] = ["hollow_stag", "thornling"].map(|id| CAMPAIGN.enemy(id).unwrap().clone());
        edit(stag.boss.as_mut().unwrap());
        let found = crate::difficulty::problems(&tuned(|_, enemies| enemies.extend([stag, thornling])));
        assert!(found.len() == 1 && found[0].1.contains(words), "{found:?}");
    }
}
