//! Desires that ask for more than a kill.

use super::*;

/// The progress after a deed that is not the task's, and then after one that is.
fn progress(task: &str, other: impl Fn(&mut Game), deed: impl Fn(&mut Game)) -> [Option<u32>; 2] {
    let mut game = having(&["passives: [PerfectBlock(seconds: 0.1, rest: 0.0)]"]);
    game.wear(plain("arming_sword"));
    let ring = game.wear(sealed(task, 9, &[]));
    other(&mut game);
    let before = game.progress(ring);
    let enemies = game.level().enemies;
    game.world.tick(&Vec::from_iter(enemies.iter().map(|enemy| hurt(enemy.id, 1e6))));
    game.until(|game| game.hero().doing == Doing::Idle);
    deed(&mut game);
    [before, game.progress(ring)]
}

fn finish(game: &mut Game, intent: Intent) {
    let post = game.place("post", AHEAD);
    game.send(hurt(post, 999.0));
    game.tap(intent);
    game.until(|game| game.level().enemies.is_empty());
}

fn light(game: &mut Game) {
    finish(game, Intent { strike: true, ..Intent::default() });
}

/// Does this when a biter's wind-up is so far through, and sees the blow out.
fn answer(game: &mut Game, share: f32, intent: Intent) {
    let biter = game.place("biter", at(0.0, 1.2));
    game.until(|game| matches!(game.enemy(biter).doing, Doing::WindingUp(through) if through >= share));
    game.act(Intent { aim: Vec2::FORWARD, ..intent });
    game.until(|game| matches!(game.enemy(biter).doing, Doing::Recovering(_)));
    game.act(Intent::default());
}

#[test]
fn each_deed_feeds_the_desire_that_asks_for_it_and_a_like_one_does_not() {
    let [heavy, skill, dodge, block] = [0, 1, 2, 3].map(|it| Intent {
        heavy: it == 0,
        skill: it == 1,
        dodge: it == 2,
        block: it == 3,
        ..Intent::default()
    });
    let hit = |enemy| move |game: &mut Game| _ = (game.place(enemy, AHEAD), game.strike());
    let wounded = |game: &mut Game| _ = (answer(game, 0.0, Intent::default()), game.kill());
    let found = [
        progress("Desire.Kill.Heavy", light, |game| finish(game, heavy)),
        progress("Desire.Kill.Skill", light, |game| finish(game, skill)),
        progress("Desire.Kill.Swift", |game| _ = (game.kill(), game.run(70), game.kill()), |game| _ = game.kill()),
        progress("Desire.Kill.Unhurt", wounded, |game| _ = (game.run(600), game.kill())),
        progress("Desire.Dodge.Through", |game| _ = game.dodge(), |game| answer(game, 0.6, dodge)),
        progress("Desire.Block.Any", |game| answer(game, 0.0, Intent::default()), |game| answer(game, 0.0, block)),
        progress("Desire.Perfect.Any", |game| answer(game, 0.0, block), |game| answer(game, 0.85, block)),
        progress("Desire.Stagger.Any", hit("post"), hit("reed")),
    ];
    assert_eq!(found, [[Some(0), Some(1)]; 8]);
}

#[test]
fn an_elite_feeds_the_desires_that_a_plain_enemy_does_not() {
    for (task, elite) in
        ["Desire.Kill.Elite", "Desire.Stagger.Elite"].into_iter().flat_map(|it| [(it, false), (it, true)])
    {
        let mut pack = spawner("reed", 1, AHEAD, SpawnTrigger::Ambient { respawn: None });
        (pack.elite, pack.area.radius) = (elite.then(|| "brutal".into()), 0.0);
        let mut game = Game::with(load(&files_with(&[], |_| {})), LevelSpec { spawners: vec![pack], ..camp() });
        game.wear(plain("arming_sword"));
        let ring = game.wear(sealed(task, 9, &[]));
        game.until(|game| !game.level().enemies.is_empty());
        game.strike();
        game.send(slay(ME, game.level().enemies[0].id));
        assert_eq!(game.progress(ring), Some(elite.into()), "{task}");
    }
}

#[test]
fn a_deed_wakes_a_remnant_once_and_sleeps_in_a_realm() {
    let mut game = having(&["passives: [NoBlock]"]);
    game.wear(plain("arming_sword"));
    let ring = game.wear(sealed("Desire.Stagger.Any", 1, &[]));
    game.enter();
    game.place("reed", AHEAD);
    game.strike();
    assert_eq!(game.progress(ring), Some(0));
    game.leave();
    [-0.7, 0.7].into_iter().for_each(|side| _ = game.place("reed", at(side, 1.3)));
    assert_eq!(count!(game.strike(), Event::ItemAwakened { .. }), 1);
}
