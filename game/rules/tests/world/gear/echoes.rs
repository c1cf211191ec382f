//! Every Echo that is written as an `Ability`: silent while sealed, as stated once awake, gone with its item, and bounded in a crowd.

use super::carriers::*;
use crate::harness::*;
use remnant_rules::{
    content::{Boon, BurstCentre, Effect, EnemyKind, Heal, ModKind, Modifier},
    view::Charge,
};
use std::sync::{Arc, LazyLock};

/// A `pest` strikes every few ticks for next to nothing, and a `gnat` is one that dies fast.
static PESTERED: LazyLock<Arc<Content>> = LazyLock::new(|| {
    let mut files = tuned(|balance, enemies| {
        (balance.block.stamina, balance.combat.max_enemies) = (0.0, 300);
        let mut pest = EnemyKind { id: "pest".into(), ..enemies[1].clone() };
        let attack = &mut pest.attack;
        (attack.damage, attack.windup_seconds, attack.recovery_seconds) = (0.001, 0.0, 0.0);
        enemies.extend([EnemyKind { id: "gnat".into(), health: BLOW * 8.0, ..pest.clone() }, pest]);
    });
    files.remove("content/powers/resonances.ron");
    load(&files)
});

fn fired(events: &[Event]) -> usize {
    count!(events, Event::AbilityFired { .. })
}

fn shown(game: &Game) -> Vec<(u32, u32)> {
    game.hero().charges.iter().map(|Charge { count, full, .. }| (*count, *full)).collect()
}

fn clear(game: &mut Game) {
    let enemies = game.level().enemies;
    game.world.tick(&Vec::from_iter(enemies.iter().map(|enemy| hurt(enemy.id, 1e6))));
}

/// Stands so that a new enemy is straight ahead.
fn face(game: &mut Game, enemy: &str) -> ActorId {
    let enemy = game.spawn(enemy, AHEAD);
    game.teleport(game.enemy(enemy).pose.at - AHEAD);
    enemy
}

/// Blocks, is struck, kills at low health and strikes. Says whether anything but plain blows came of it.
fn answers_to_anything(game: &mut Game) -> bool {
    game.wound_to(game.health().min(20.0));
    let (health, pest) = (game.health(), face(game, "pest"));
    game.act(Intent { block: true, aim: Vec2::FORWARD, ..Intent::default() });
    let mut events = game.run(400);
    game.act(Intent::default());
    let afflicted = !game.enemy(pest).statuses.is_empty();
    events.extend(game.send(slay(ME, pest)).into_iter().filter(|event| !matches!(event, Event::Hit(_))));
    let post = face(game, "post");
    events.extend(game.strikes(12));
    let lost = game.enemy(post).health.max - game.enemy(post).health.now;
    let taken: f32 = hits(&events, Origin::Strike).iter().filter(|hit| hit.victim != post).map(|hit| hit.amount).sum();
    let plain = lost == 12.0 * BLOW && (health - taken - game.health()).abs() < 0.01;
    let afflicted = afflicted || !game.enemy(post).statuses.is_empty();
    clear(game);
    fired(&events) > 0 || afflicted || !plain
}

#[test]
fn every_echo_is_silent_while_sealed_does_what_it_states_awake_and_leaves_nothing_behind() {
    for echo in of_kind(ModKind::Echo) {
        println!("{}", echo.id);
        let mut game = Game::with(PESTERED.clone(), camp());
        let remnant = game.wear(carrier(echo, None).unwrap().with);
        assert!(!answers_to_anything(&mut game) && shown(&game).is_empty());

        feed(&mut game, remnant);
        assert_eq!(game.hero().charges[0].modifier, echo.id);
        assert_acts_as_stated(&mut game, echo);
        clear(&mut game);
        assert!(answers_to_anything(&mut game));

        game.kill();
        game.command(Command::Unequip(remnant));
        assert!(shown(&game).is_empty() && !answers_to_anything(&mut game));
        game.command(Command::Equip { item: remnant, slot: None });
        assert_eq!(shown(&game)[0].0, 0);
    }
}

fn assert_acts_as_stated(game: &mut Game, echo: &Modifier) {
    match &echo.effect {
        Effect::Ability(ability @ Ability::PressureBuilder { .. }) => assert_builds_and_bursts(game, ability),
        Effect::Ability(ability @ Ability::StatusCascade { .. }) => assert_cascades(game, ability),
        &Effect::Ability(Ability::OnDamaged { chance, inflict, only_blocked }) => {
            assert_retaliates(game, inflict, true, chance);
            assert_retaliates(game, inflict, false, if only_blocked { 0.0 } else { chance });
        }
        &Effect::Ability(Ability::OnKill { heal, boon }) => {
            boon.into_iter().for_each(|boon| assert_grants(game, boon));
            heal.into_iter().for_each(|heal| assert_heals(game, heal));
        }
        Effect::Ability(Ability::OnCrit { .. }) | Effect::Stat { .. } => panic!("{} needs a test of its own", echo.id),
    }
}

fn assert_builds_and_bursts(game: &mut Game, ability: &Ability) {
    let &Ability::PressureBuilder { hits: cap, around, radius, damage_type, power, knock_back, leaves } = ability
    else {
        unreachable!()
    };
    let struck = face(game, "post");
    let centre = if around == BurstCentre::Wearer { game.hero().pose.at } else { game.enemy(struck).pose.at };
    // A spawn lands within half a metre, and a body counts from its edge.
    let inside = game.spawn("post", centre + at(radius - 0.2, 0.0));
    let outside = game.spawn("post", centre - at(radius + 1.0, 0.0));
    for strike in 1..cap {
        assert_eq!((fired(&game.strike()), shown(game)), (0, vec![(strike, cap)]));
    }
    let gap = game.enemy(inside).pose.at.distance(centre);
    let events = game.strike();
    assert_eq!((fired(&events), shown(game)), (1, vec![(0, cap)]));
    let burst = hits(&events, Origin::Proc);
    assert!(burst.len() == 2 && burst.iter().all(|hit| hit.victim != outside && hit.damage_type == damage_type));
    burst.iter().for_each(|hit| assert_near(hit.amount, BLOW * power));
    game.run(30);
    assert_eq!(game.enemy(inside).statuses, Vec::from_iter(leaves.map(|status| (status, 1))));
    let moved = game.enemy(inside).pose.at.distance(centre) - gap;
    assert!((moved - knock_back).abs() < 0.05, "it was moved {moved} m");
}

fn assert_cascades(game: &mut Game, ability: &Ability) {
    let &Ability::StatusCascade { status, stacks, damage_type, power } = ability else { unreachable!() };
    let post = face(game, "post");
    for stack in 1..stacks {
        assert_eq!((fired(&game.strike()), shown(game)), (0, vec![(stack, stacks)]));
        assert_eq!(game.enemy(post).statuses, [(status, stack)]);
    }
    let events = game.strike();
    let [burst] = hits(&events, Origin::Proc)[..] else { panic!("one burst was due") };
    assert_near(burst.amount, BLOW * power * stacks as f32);
    assert_eq!((burst.damage_type, fired(&events), shown(game)), (damage_type, 1, vec![(0, stacks)]));
    assert_eq!(game.enemy(post).statuses, []);
}

fn assert_retaliates(game: &mut Game, inflict: Status, block: bool, chance: f32) {
    let pest = face(game, "pest");
    let (mut blows, mut answers) = (0, 0);
    while blows < 2000 {
        assert!(game.world.ticks() < 100_000, "the pest has stopped striking");
        let events = game.act(Intent { block, aim: Vec2::FORWARD, ..Intent::default() });
        blows += hits(&events, Origin::Strike).len();
        if fired(&events) > 0 {
            answers += 1;
            assert!(matches!(game.enemy(pest).statuses[..], [(status, _)] if status == inflict));
        }
    }
    let three_deviations = 3.0 * (chance * (1.0 - chance) / 2000.0).sqrt();
    assert!((answers as f32 / 2000.0 - chance).abs() <= three_deviations, "{answers} of 2000");
    assert_eq!(shown(game), [(0, 0)]);
    game.act(Intent::default());
    clear(game);
}

fn assert_grants(game: &mut Game, boon: Boon) {
    face(game, "post");
    let assert_stacks = |game: &mut Game, stacks: u32| {
        assert_eq!(shown(game), [(stacks, boon.max_stacks)]);
        assert_near(hits(&game.strike(), Origin::Strike)[0].amount, BLOW * (1.0 + boon.power * stacks as f32));
        let before = game.health();
        game.run(30);
        assert_near((before - game.health()) * 2.0, HEALTH * boon.drain * stacks as f32);
    };
    for kills in 1..=boon.max_stacks + 1 {
        game.kill();
        assert_stacks(game, kills.min(boon.max_stacks));
    }
    game.kill();
    game.run(Ticks::from_seconds(boon.seconds).0 - 1);
    assert_eq!(shown(game), [(boon.max_stacks, boon.max_stacks)]);
    game.run(1);
    assert_stacks(game, 0);
}

fn assert_heals(game: &mut Game, heal: Heal) {
    let edge = (HEALTH * heal.at_or_below).round();
    // A resumed game starts at full health.
    let mut game = game.resumed();
    for (health, restored) in [(edge + 0.25, 0.0), (edge, HEALTH * heal.restores)] {
        game.wound_to(health);
        game.kill();
        assert_near(game.health(), health + restored);
    }
}

#[test]
fn a_cascade_shows_the_stacks_on_the_last_enemy_hit_and_a_proc_affix_shows_nothing() {
    let mut game = Game::new();
    game.wear(echo("echo_hemorrhage_cascade"));
    let first = face(&mut game, "post");
    game.strikes(3);
    game.wear(item("iron_ring", &[("ignite_on_crit", 0.0), ("bleed_on_block", 0.0)]));
    assert_eq!(shown(&game), [(3, 5)]);
    let second = game.spawn("post", at(8.0, 0.0));
    game.teleport(game.enemy(second).pose.at - AHEAD);
    game.strike();
    assert_eq!(shown(&game), [(1, 5)]);
    game.send(slay(ME, second));
    assert_eq!((shown(&game), game.enemy(first).statuses), (vec![(0, 5)], vec![(Status::Bleed, 3)]));
}

#[test]
fn a_pull_stops_at_its_centre() {
    let mut game = Game::new();
    game.wear(echo("echo_event_horizon"));
    let struck = face(&mut game, "post");
    let centre = game.enemy(struck).pose.at;
    let near = game.spawn("post", centre + at(0.0, 1.3));
    game.strikes(shown(&game)[0].1 - 1);
    // The last blow kills, so that no body stands in the way.
    game.send(hurt(struck, game.enemy(struck).health.now - 1.0));
    game.strike();
    game.run(30);
    assert!(game.enemy(near).pose.at.distance(centre) < 0.05);
}

fn wear_every_echo(game: &mut Game) {
    game.wear(awakened(&Vec::from_iter(of_kind(ModKind::Echo).map(|echo| (echo.id.as_str(), 0.0)))));
    assert_eq!(shown(game).len(), of_kind(ModKind::Echo).count());
}

/// Only strikes and kills set an Echo off. So in one tick, with one swing at most, a builder fires once and hits each
/// enemy once; a cascade fires and hits once for each victim of the swing; and the rest fire once for each blow taken
/// or kill, and hit nobody.
#[test]
fn every_echo_at_once_against_200_enemies_stays_within_the_bound_in_every_tick() {
    const CROWD: usize = 200;
    let of_base = |is: fn(&Ability) -> bool| of_kind(ModKind::Echo).filter(|echo| is(&ability(&echo.id))).count();
    let builders = of_base(|it| matches!(it, Ability::PressureBuilder { .. }));
    let cascades = of_base(|it| matches!(it, Ability::StatusCascade { .. }));
    let on_damaged = of_base(|it| matches!(it, Ability::OnDamaged { .. }));
    let on_kill = of_base(|it| matches!(it, Ability::OnKill { .. }));

    let mut game = Game::with(PESTERED.clone(), camp());
    wear_every_echo(&mut game);
    game.wound_to(30.0);
    let (me, mut seen, mut most) = (game.hero().actor, std::collections::BTreeSet::new(), (0, 0));
    for tick in 0..1200 {
        let count = (CROWD - game.level().enemies.len()) as u32;
        let area = Circle { centre: game.hero().pose.at, radius: 5.0 };
        let strike = tick % 200 < 170;
        let intent = Intent { strike, block: !strike, aim: Vec2::from_angle(tick as f32 * 0.02), ..Intent::default() };
        let events = game.world.tick(&[
            Input::Cheat(ME, Cheat::Spawn { enemy: "gnat".into(), count, area }),
            Input::Command(ME, Command::Act(intent)),
        ]);
        assert_eq!(refusals(&events), []);
        let taken = count!(events, Event::Hit(Hit { origin: Origin::Strike, victim, .. }) if *victim == me);
        let victims = hits(&events, Origin::Strike).len() - taken;
        let (swings, kills) = (victims.min(1), count!(events, Event::EnemyDied { .. }));
        let (firings, procs) = (fired(&events), hits(&events, Origin::Proc).len());
        assert!(victims <= CROWD && kills <= CROWD);
        assert!(firings <= builders * swings + cascades * victims + on_damaged * taken + on_kill * kills);
        assert!(procs <= builders * swings * CROWD + cascades * victims);
        most = (most.0.max(firings), most.1.max(procs));
        seen.extend(events.into_iter().filter_map(|event| match event {
            Event::AbilityFired { modifier, .. } => Some(modifier),
            _ => None,
        }));
    }
    println!("at most {} firings and {} proc hits in a tick", most.0, most.1);
    let silent: Vec<_> = of_kind(ModKind::Echo).filter(|echo| !seen.contains(&echo.id)).map(|it| &it.id).collect();
    assert!(silent.is_empty() && most.1 > CROWD / 2, "{silent:?} never fired, or the crowd was too thin: {most:?}");
}
