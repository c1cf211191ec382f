//! What makes an enemy harder or easier: elite modifiers, the level, a first realm, and the validator's limits.

use crate::{
    bestiary::{kind, shown},
    harness::*,
};
use remnant_rules::content::{ContentFiles, Delivery, EnemyKind, Severity};

/// A biter from a spawner, after ten seconds of striking a hero who stands still.
struct Bout {
    game: Game,
    enemy: EnemyView,
    stride: f32,
    radius: f32,
    damage: f32,
    blows: usize,
}

fn bout(elite: Option<&str>) -> Bout {
    let mut pack = spawner("biter", 1, at(0.0, 4.0), SpawnTrigger::Ambient { respawn: None });
    (pack.elite, pack.area.radius) = (elite.map(String::from), 0.0);
    let files = tuned(|balance, enemies| (balance.hero.health, enemies[1].attack.cooldown_seconds) = (1000.0, 1.0));
    let mut game = Game::with(load(&files), LevelSpec { spawners: vec![pack], ..camp() });
    game.until(|game| game.level().enemies.first().is_some_and(|it| it.doing == Doing::Moving));
    let enemy = game.level().enemies[0].clone();
    game.run(1);
    let stride = game.enemy(enemy.id).pose.at.distance(enemy.pose.at);
    let shape = shown(&mut game, enemy.id);
    let events = game.run(600);
    let (radius, damage) = (-shape.clearance(shape.centre()), hits(&events, Origin::Strike)[0].amount);
    Bout { game, enemy, stride, radius, damage, blows: count!(events, Event::EnemyStruck { .. }) }
}

#[test]
fn each_elite_modifier_is_named_changes_the_fight_as_written_and_drops_an_item() {
    let plain = bout(None);
    assert!(plain.enemy.elite.is_none() && SHIPPED.1.elites().len() >= 4);
    for elite in SHIPPED.1.elites() {
        let Bout { mut game, enemy, stride, radius, damage, blows } = bout(Some(&elite.id));
        assert_eq!(enemy.elite.as_ref(), Some(&elite.name));
        assert_near(enemy.health.now, plain.enemy.health.now * elite.health);
        assert_near(stride, plain.stride * elite.speed);
        assert_near(radius, plain.radius * elite.area);
        assert_near(damage, plain.damage * elite.damage);
        assert!(elite.rest >= 1.0 || blows > plain.blows, "{}", elite.id);
        assert_eq!(game.hero().statuses.first().map(|it| it.0), elite.inflict);
        game.send(slay(ME, enemy.id));
        assert_eq!(game.level().containers.len(), 1);
    }
}

#[test]
fn a_mending_elite_heals_until_it_bleeds() {
    let Bout { mut game, enemy, .. } = bout(Some("mending"));
    let health = |game: &Game| game.enemy(enemy.id).health.fraction();
    game.send(hurt(enemy.id, enemy.health.max * 0.5));
    let hurt_to = health(&game);
    game.run(60);
    assert_near(health(&game) - hurt_to, SHIPPED.1.elite("mending").unwrap().mending);
    game.act(Intent { skill: true, ..Intent::default() });
    game.until(|game| !game.enemy(enemy.id).statuses.is_empty());
    let bleeding_at = health(&game);
    game.run(60);
    assert!(health(&game) < bleeding_at);
}

#[test]
fn menace_scales_damage_between_its_levels_and_a_first_realm_is_gentler() {
    let files = tuned(|it, _| {
        (it.combat.menace, it.combat.first_realm_damage) = (vec![(level(1), 1.0), (level(9), 3.0)], 0.25)
    });
    let mut game = Game::with(load(&files), camp());
    let bite = |game: &mut Game| {
        let (biter, before) = (game.spawn("biter", game.hero().pose.at + AHEAD), game.health());
        game.until(|game| game.health() < before);
        game.send(slay(ME, biter));
        before - game.health()
    };
    assert_near(bite(&mut game), BLOW * 2.0);
    game.enter();
    assert_near(bite(&mut game), BLOW * 0.5);
    game.command(Command::Interact(Target::Hold));
    game.win();
    assert_near(bite(&mut game), BLOW * 2.0);
}

pub fn problems(files: &ContentFiles) -> Vec<(Severity, String)> {
    let problems = Content::load(files).map_or_else(|problems| problems, |content| content.warnings().to_vec());
    problems.into_iter().map(|problem| (problem.severity, problem.message)).collect()
}

#[test]
fn the_validator_names_unfair_warnings_and_enemies_that_cannot_work() {
    type Edit = fn(&mut EnemyKind);
    let cases: [(Edit, Severity, &str); 6] = [
        (|it| it.attack.windup_seconds = 0.39, Severity::Warning, "0.39 s is too short"),
        (|it| (it.attack.poise_damage, it.attack.windup_seconds) = (30.0, 0.79), Severity::Warning, "0.79 s is too"),
        (|it| (it.attack.damage, it.attack.windup_seconds) = (20.0, 0.79), Severity::Warning, "0.79 s is too"),
        (|it| it.attack.delivery = Delivery::Shot { speed: 0.0 }, Severity::Error, "`speed` cannot be 0"),
        (|it| it.summons.as_mut().unwrap().enemy = "moat".into(), Severity::Error, "no enemy `moat`"),
        (|it| it.summons.as_mut().unwrap().enemy = it.id.clone(), Severity::Error, "summons too"),
    ];
    for (edit, severity, words) in cases {
        let mut enemy = EnemyKind { attack: kind("biter").attack.clone(), ..kind("starweaver").clone() };
        edit(&mut enemy);
        let found = problems(&tuned(|_, enemies| enemies.extend([enemy, kind("mote").clone()])));
        assert!(found.len() == 1 && found[0].0 == severity && found[0].1.contains(words), "{found:?}");
    }
    assert_eq!(problems(&SHIPPED.0), []);
}
